"""The set-up screen's scenario cards, and its list of scenario files."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.folders import ASSETS
from game.scenarios import SCENARIOS
from game.ui.kit import Scroll, Ui, theme
from game.ui.menus import backdrops
from game.ui.menus.file_cards import FileCard
from game.ui.setup.draft import ScenarioOffer

CARD_ART = ASSETS / "art/cards"
BROWSE = "browse"
_PITCHES = (36, 72)  # the least and the most
_GAP = 5
_THUMBNAIL = (400, 225)
_CARD_SHADE = (0.9, 0.76, 0.35, 0.0)
_TITLE_SIZES = (22, 18)


def cards(
    ui: Ui, rect: Rect, offers: Sequence[ScenarioOffer], files: Sequence[FileCard], chosen: str
) -> ScenarioOffer | Path | None:
    """The one that was clicked. The game's own all show if they can, with the first of the files peeping below."""
    pitch = min(max(int(rect.height / (-(-len(offers) // 2) + 0.6)), _PITCHES[0]), _PITCHES[1])
    clicked: ScenarioOffer | Path | None = None
    with ui.scroll("setup.cards", rect) as rows:
        for offer, card in zip(offers, _places(rows, len(offers), pitch), strict=True):
            if _card(ui, card, offer.id, offer.title, offer.goal, offer.setup.played.map, offer.id == chosen):
                clicked = offer
        ui.text(f"Scenario files ({len(files)})", rows.row(22).move(2, -2).midleft, "label", anchor="midleft")
        for file, card in zip(files, _places(rows, len(files), pitch), strict=True):
            id, tip = str(file.path), f"{file.about}\n{file.path.name}".strip()
            if card.colliderect(rect) and _card(ui, card, id, file.title, tip, file.map, id == chosen):
                clicked = file.path
    if clicked:
        ui.play("select")
    return clicked


def _places(rows: Scroll, count: int, pitch: int) -> list[Rect]:
    block, across = rows.row(-(-count // 2) * pitch), (rows.width + _GAP) // 2
    first = block.move_to(size=(across - _GAP, pitch - _GAP))
    return [first.move(number % 2 * across, number // 2 * pitch) for number in range(count)]


def file_list(ui: Ui, rect: Rect, files: Sequence[FileCard]) -> str:
    """The path of the one that was picked, or BROWSE, or nothing."""
    choices = {"": "From a file", **{str(file.path): file.title for file in files}, BROWSE: "Browse…"}
    return ui.dropdown("setup.files", rect, choices, "")


@lru_cache(maxsize=32)
def _picture(offer: str, map_path: str) -> Surface:
    """Its own if it has one, and otherwise its map's. `offer` is empty for a file."""
    if (own := CARD_ART / f"{offer}.jpg").is_file():
        return pygame.image.load(own)
    whole = backdrops.poster(map_path) if offer in SCENARIOS else backdrops.poster_detail(map_path)
    return pygame.transform.smoothscale(whole, whole.get_rect().fit(Rect((0, 0), _THUMBNAIL)).size)


def _card(ui: Ui, rect: Rect, id: str, title: str, tip: str, map_path: str, chosen: bool) -> bool:
    touch = ui.hotspot(f"setup.scenario.{id}", rect, tooltip="" if chosen else tip)
    ui.picture(_picture(id if id in SCENARIOS else "", map_path), rect, cover=True, radius=8)
    ui.picture(backdrops.fade(theme.BACKDROP, _CARD_SHADE), rect, cover=True, radius=8)
    if chosen:
        ui.box(rect, None, theme.ACCENT, radius=8, thickness=2)
    else:
        ui.box(rect, None if touch.hovered else theme.faded(theme.BACKDROP, 0.25), theme.LINE, radius=8)
    ink, room = theme.ACCENT if chosen else None, rect.width - 20
    size = _TITLE_SIZES[ui.text_size(title, "title", size=_TITLE_SIZES[0])[0] > room]
    ui.text(title, (rect.x + 12, rect.centery), "title", ink, anchor="midleft", width=room, size=size)
    return touch.clicked
