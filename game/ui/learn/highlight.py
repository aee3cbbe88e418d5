"""The ring or frame that points at a control, a unit or a spot."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from pygame import FRect, Rect

from game.ui.art import paint
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour

HIGHLIGHT = "lesson.marker"  # among `ui.widgets`: where the next click goes
FLAG = "lesson.flag"
_PULSE = 1.3  # seconds
_OWNER_WEIGHT = 5  # in lines of text


class Highlight(NamedTuple):
    real: Rect
    words: str = ""
    round: bool = False


def widget(ui: Ui, id: str, words: str = "") -> Highlight | None:
    return Highlight(ui.widgets[id], words) if id in ui.widgets else None


def draw_highlight(ui: Ui, highlight: Highlight, within: Rect) -> None:
    """It pulses, as the next thing to click. `within` is the room for its words, in logical units."""
    ui.widgets[HIGHLIGHT] = highlight.real
    swell = ui.seconds % _PULSE / _PULSE
    _outline(ui, highlight, theme.INK, 0, 7)
    _outline(ui, highlight, theme.TEACHING, 0, 3)
    _outline(ui, highlight, theme.TEACHING, 12 * swell, 2 - swell)
    if highlight.words:
        _flag(ui, highlight, within)


def draw_pointed_out(ui: Ui, highlight: Highlight, colour: Colour = theme.BRIGHT) -> None:
    """Something to look at, and not to click."""
    _outline(ui, highlight, colour, 0, 2)
    if highlight.words:
        paint.tag(ui, (highlight.real.centerx, highlight.real.top - 14 * ui.scale), highlight.words)


def veil(ui: Ui, ids: Iterable[str], why: str) -> None:
    """Dims those of these controls that are on screen, and keeps clicks from them."""
    for id in ids:
        if real := ui.widgets.get(id):
            ui.box(_logical(ui, real), theme.faded(theme.PANEL, 0.75))
            ui.hotspot(f"lesson.veil.{id}", _logical(ui, real), barred=why)


def _outline(ui: Ui, highlight: Highlight, colour: Colour, out: float, width: float) -> None:
    if highlight.round:
        paint.ring(ui, highlight.real.center, highlight.real.width / 2 + (out + width / 2) * ui.scale, colour, width)
    else:
        grown = 2 * (round(out / 3) * 3 + 1) + width
        ui.box(_logical(ui, highlight.real).inflate(grown, grown), None, colour, radius=7, thickness=round(width))


def _flag(ui: Ui, highlight: Highlight, within: Rect) -> None:
    """As near the marker as it can be without covering any text, and joined to it."""
    owner, size = Rect(_logical(ui, highlight.real)), (ui.text_size(highlight.words, "heading", size=16)[0] + 20, 26)
    avoid = [owner.inflate(8, 8)] * _OWNER_WEIGHT + ui.written()
    flag = ui.placer.panel(f"flag.{highlight.words}", size, within, avoid, near=owner.center, anchors=())
    flag = flag.move(0, 2 * math.sin(ui.seconds * 5))
    ui.widgets[FLAG] = ui.px(flag)
    if inside := owner.clipline(flag.center, owner.center):
        paint.stroke(ui, [ui.px(flag.center), ui.px(inside[0])], theme.TEACHING)
    ui.box(flag, theme.TEACHING, theme.INK)
    ui.text(highlight.words, flag.center, "heading", theme.INK, anchor="center", size=16)


def _logical(ui: Ui, real: Rect) -> FRect:
    return FRect([each / ui.scale for each in real])
