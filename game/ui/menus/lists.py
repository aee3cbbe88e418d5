"""Lists to choose from: their rows, and moving through them."""

import pygame
from pygame import Rect

from game.ui.kit import Touch, Ui, theme


def row(
    ui: Ui, id: str, rect: Rect, *, chosen: bool = False, tooltip: str = "", barred: str = "", sound: str = ""
) -> Touch:
    """A blank row that can be clicked, for the caller to write on."""
    touch = ui.hotspot(id, rect, tooltip=tooltip, barred=barred)
    draw_row(ui, rect, chosen=chosen, hovered=touch.hovered)
    if touch.clicked and sound:
        ui.play(sound)
    return touch


def draw_row(ui: Ui, rect: Rect, *, chosen: bool, hovered: bool) -> None:
    if chosen:
        ui.box(rect, theme.mix(theme.PANEL, theme.SELECTED, 0.2), theme.SELECTED)
    else:
        ui.box(rect, theme.HOVER if hovered else theme.RAISED)


def draw_icon(ui: Ui, rect: Rect, icon: str, *, faulty: bool = False, colour: theme.Colour = theme.ACCENT) -> None:
    """At the left of a tall row."""
    ui.icon("warning" if faulty else icon, (rect.x + 16, rect.centery - 13, 26, 26), theme.BAD if faulty else colour)


class DoubleClick:
    def __init__(self) -> None:
        self._target: object = None
        self._until = 0.0

    def __call__(self, ui: Ui, target: object) -> bool:
        """Call it for each click. Returns whether this one completes a pair on one target."""
        second = target == self._target and ui.seconds < self._until
        self._target, self._until = target, ui.seconds + 0.45
        return second


def arrow_step(ui: Ui) -> int:
    """-1 for the up arrow, 1 for the down arrow."""
    return int(ui.key(pygame.K_DOWN)) - int(ui.key(pygame.K_UP))


def reveal_row(ui: Ui, scroll: str, top: float, view_height: int) -> None:
    """Scrolls so that the row which lies `top` below the content's start is near the middle."""
    ui.scroll_to(scroll, top - view_height / 2)
