"""The set-up screen's scenario cards, and its list of scenario files."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.folders import ASSETS
from game.scenarios import SCENARIOS
from game.ui.kit import Ui, theme
from game.ui.menus import backdrops
from game.ui.setup.draft import ScenarioOffer, title_of

CARD_ART = ASSETS / "art/cards"
BROWSE = "browse"
_TALLEST_CARD = 104
_GOAL_HEIGHT = 48
_CARD_SHADE = (0.9, 0.76, 0.35, 0.0)
_TITLE_SIZES = (23, 19)


def cards(
    ui: Ui, rect: Rect, offers: Sequence[ScenarioOffer], chosen: ScenarioOffer | None
) -> tuple[ScenarioOffer | None, int]:
    """The one that was clicked, and where they end."""
    rows, width, clicked = -(-len(offers) // 2), (rect.width + theme.GAP) // 2, None
    height = min((rect.height - _GOAL_HEIGHT) // rows, _TALLEST_CARD)
    for number, offer in enumerate(offers):
        card = Rect(rect.x + number % 2 * width, rect.y + number // 2 * height, width - theme.GAP, height - theme.GAP)
        if _card(ui, card, offer, offer == chosen):
            ui.play("select")
            clicked = offer
    goal = Rect(rect.x + 2, rect.y + rows * height - 2, rect.width, _GOAL_HEIGHT - 4)
    if chosen:
        with ui.scroll("setup.goal", goal) as lines:
            text = f"{chosen.title}: {chosen.goal}" if chosen.setup.file else chosen.goal
            lines.y += ui.paragraph(text, (lines.x, lines.y), lines.width, "body", theme.BRIGHT)
    return clicked, goal.y + 2 + _GOAL_HEIGHT


def file_list(ui: Ui, rect: Rect, files: Sequence[Path]) -> str:
    """The path of the one that was picked, or BROWSE, or nothing."""
    choices = {"": "From a file", **{str(path): title_of(path) for path in files}, BROWSE: "Browse…"}
    return ui.dropdown("setup.files", rect, choices, "")


@lru_cache(maxsize=16)
def _picture(offer: str, map_path: str) -> Surface:
    """Its own if it has one, and otherwise its map's."""
    if (own := CARD_ART / f"{offer}.jpg").is_file():
        return pygame.image.load(own)
    return backdrops.poster(map_path) if offer in SCENARIOS else backdrops.poster_detail(map_path)


def _card(ui: Ui, rect: Rect, offer: ScenarioOffer, chosen: bool) -> bool:
    touch = ui.hotspot(f"setup.scenario.{offer.id}", rect, tooltip="" if chosen else offer.goal)
    ui.picture(_picture(offer.id, offer.setup.played.map), rect, cover=True, radius=8)
    ui.picture(backdrops.fade(theme.BACKDROP, _CARD_SHADE), rect, cover=True, radius=8)
    if chosen:
        ui.box(rect, None, theme.ACCENT, radius=8, thickness=2)
    else:
        ui.box(rect, None if touch.hovered else theme.faded(theme.BACKDROP, 0.25), theme.LINE, radius=8)
    ink, room = theme.ACCENT if chosen else None, rect.width - 20
    size = _TITLE_SIZES[ui.text_size(offer.title, "title", size=_TITLE_SIZES[0])[0] > room]
    ui.text(offer.title, (rect.x + 12, rect.centery), "title", ink, anchor="midleft", width=room, size=size)
    return touch.clicked
