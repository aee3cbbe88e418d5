"""The ring or frame that points at a control, a unit or a spot."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from pygame import FRect, Rect

from game.ui.battle.table import paint
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour

MARK: Colour = (250, 132, 228)  # nothing else on the table or the panels has it
MARKER = "lesson.marker"  # among `ui.widgets`: where the next click goes
_PULSE = 1.3  # seconds


class Marker(NamedTuple):
    real: Rect
    words: str = ""
    round: bool = False


def widget(ui: Ui, id: str, words: str = "") -> Marker | None:
    return Marker(ui.widgets[id], words) if id in ui.widgets else None


def draw_marker(ui: Ui, marker: Marker, within: Rect) -> None:
    """It pulses, as the next thing to click. `within` is the room for its words, in logical units."""
    ui.widgets[MARKER] = marker.real
    swell = ui.seconds % _PULSE / _PULSE
    _outline(ui, marker, theme.INK, 0, 7)
    _outline(ui, marker, MARK, 0, 3)
    _outline(ui, marker, MARK, 12 * swell, 2 - swell)
    if marker.words:
        _flag(ui, marker, within)


def draw_pointed_out(ui: Ui, marker: Marker, colour: Colour = theme.BRIGHT) -> None:
    """Something to look at, and not to click."""
    _outline(ui, marker, colour, 0, 2)
    if marker.words:
        paint.tag(ui, (marker.real.centerx, marker.real.top - 14 * ui.scale), marker.words)


def veil(ui: Ui, ids: Iterable[str], why: str) -> None:
    """Dims those of these controls that are on screen, and keeps clicks from them."""
    for id in ids:
        if real := ui.widgets.get(id):
            ui.box(_logical(ui, real), theme.faded(theme.PANEL, 0.75))
            ui.hotspot(f"lesson.veil.{id}", _logical(ui, real), barred=why)


def _outline(ui: Ui, marker: Marker, colour: Colour, out: float, width: float) -> None:
    if marker.round:
        paint.ring(ui, marker.real.center, marker.real.width / 2 + (out + width / 2) * ui.scale, colour, width)
    else:
        grown = 2 * (round(out / 3) * 3 + 1) + width
        ui.box(_logical(ui, marker.real).inflate(grown, grown), None, colour, radius=7, thickness=round(width))


def _flag(ui: Ui, marker: Marker, within: Rect) -> None:
    """Above the marker if there is room, or else to its right."""
    owner, bob = _logical(ui, marker.real), 2 * math.sin(ui.seconds * 5)
    flag = FRect(0, 0, ui.text_size(marker.words, "heading", size=16)[0] + 20, 26)
    flag.midbottom = (owner.centerx, owner.top - (12 if marker.round else 6) + bob)
    if flag.top < within.top or (not marker.round and owner.width < 40):
        flag.midleft = (owner.right + 12 + bob, owner.centery)
    flag.clamp_ip(within)
    ui.box(flag, MARK, theme.INK)
    ui.text(marker.words, flag.center, "heading", theme.INK, anchor="center", size=16)


def _logical(ui: Ui, real: Rect) -> FRect:
    return FRect([each / ui.scale for each in real])
