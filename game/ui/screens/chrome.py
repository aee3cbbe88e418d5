"""What the menu screens share: backdrops, headers, cards and the sides' colours."""

from functools import lru_cache

import numpy as np
import pygame
from msgspec.structs import replace
from pygame import Rect, Surface

from game.core.views import Model
from game.folders import ROOT
from game.ui.figures import SIDE_COLOURS, emblem
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour
from game.ui.portraits import portrait_of

TITLE_MAP = "maps/underhive.tmx"
WASTES_MAP = "maps/ash-wastes.tmx"
MARGIN = 32
GLASS = theme.faded(theme.PANEL, 0.92)


@lru_cache(maxsize=8)
def poster(map_path: str) -> Surface:
    """The picture that lies beside a map, or a plain one if it has none."""
    try:
        return pygame.image.load((ROOT / map_path).with_suffix(".jpg"))
    except (OSError, pygame.error):
        plain = Surface((320, 180))
        plain.fill(theme.HOVER)
        return plain


@lru_cache(maxsize=8)
def poster_detail(map_path: str) -> Surface:
    """A close-up, for a second card on the same map."""
    whole = poster(map_path)
    return whole.subsurface(whole.width * 0.35, 0, whole.width * 0.5, whole.height * 0.4)


@lru_cache(maxsize=8)
def blurred_poster(map_path: str) -> Surface:
    return blurred(poster(map_path), 84)


def blurred(surface: Surface, light: int = 130) -> Surface:
    """A small, soft, dark copy, for `ui.picture` to stretch."""
    small = pygame.transform.gaussian_blur(pygame.transform.smoothscale(surface, (480, 270)), 5)
    small.fill((light, light, light + 10), special_flags=pygame.BLEND_RGB_MULT)
    return small


@lru_cache(maxsize=24)
def fade(colour: Colour, stops: tuple[float, ...]) -> Surface:
    """A colour whose opacity passes evenly through `stops` from left to right."""
    strip = Surface((640, 360), pygame.SRCALPHA)
    strip.fill(colour)
    opacity = np.interp(np.linspace(0, 1, strip.width), np.linspace(0, 1, len(stops)), stops)
    pygame.surfarray.pixels_alpha(strip)[:] = (255 * opacity)[:, None]
    return strip


def page(ui: Ui, width: int, height: int) -> Rect:
    """The middle of the window, up to this size."""
    return Rect(0, 0, width, height).move_to(center=ui.area.center).clip(ui.area.inflate(-2 * MARGIN, -40))


def card(ui: Ui, rect: Rect, title: str, note: str = "") -> Rect:
    """A panel with a title. Returns the room under the title."""
    ui.panel(rect)
    inner = rect.inflate(-2 * MARGIN, 0)
    ui.box((inner.x, rect.y, 56, 3), theme.ACCENT, radius=0)
    written = ui.text(title, (inner.x, rect.y + 48), "title", anchor="midleft", size=36)
    ui.text(note, (inner.right, rect.y + 52), "small", anchor="midright", width=inner.right - written.right - MARGIN)
    return Rect(inner.x, rect.y + 88, inner.width, rect.height - 112)


def above_footer(room: Rect) -> tuple[Rect, Rect]:
    """The room divided into a body and a row for buttons."""
    return room.move_to(height=room.height - 58), room.move_to(height=44, bottom=room.bottom)


def list_row(ui: Ui, row: Rect, *, chosen: bool, hovered: bool) -> None:
    if chosen:
        ui.box(row, theme.mix(theme.PANEL, theme.SELECTED, 0.2), theme.SELECTED)
    else:
        ui.box(row, theme.HOVER if hovered else theme.RAISED)


class DoubleClick:
    def __init__(self) -> None:
        self._target: object = None
        self._until = 0.0

    def __call__(self, ui: Ui, target: object) -> bool:
        """Call it for each click. Returns whether this one completes a pair on one target."""
        second = target == self._target and ui.seconds < self._until
        self._target, self._until = target, ui.seconds + 0.45
        return second


def rule_line(ui: Ui, x: float, y: float, width: float) -> None:
    ui.box((x, y, width, 1), theme.HOVER, radius=0)


def back(ui: Ui, id: str, rect: Rect, label: str = "Back") -> bool:
    return ui.button(id, rect, label, key_hint="Esc") or ui.key(pygame.K_ESCAPE)


def arrow_step(ui: Ui) -> int:
    """-1 for the up arrow, 1 for the down arrow."""
    return int(ui.key(pygame.K_DOWN)) - int(ui.key(pygame.K_UP))


def reveal_row(ui: Ui, scroll: str, top: float, view_height: int) -> None:
    """Scrolls so that the row which lies `top` below the content's start is near the middle."""
    ui.scroll_to(scroll, top - view_height / 2)


def side_colour(side: int) -> Colour:
    return SIDE_COLOURS[side % len(SIDE_COLOURS)]


def side_panel(ui: Ui, rect: Rect, side: int) -> None:
    """A panel with the side's colour and emblem in a band 60 tall."""
    colour = side_colour(side)
    ui.panel(rect, GLASS)
    ui.box((rect.x + 1, rect.y + 1, rect.width - 2, 59), theme.mix(theme.PANEL, colour, 0.16), radius=7)
    ui.box((rect.x + theme.PAD, rect.y, 56, 3), colour, radius=0)
    ui.picture(emblem(side, ui.px(32)), (rect.x + theme.PAD, rect.y + 15, 32, 32))


def draw_portrait(ui: Ui, rect: Rect, model: Model, side: int) -> None:
    ui.picture(portrait_of(replace(model, pose="standing"), side, ui.px(rect.height)), rect)
    if model.pose in ("down", "out"):
        ui.box(rect, theme.faded(theme.PANEL, 0.7), radius=rect.height)
        ui.icon(model.pose, rect.inflate(-rect.width * 0.45, -rect.height * 0.45), theme.BAD)
