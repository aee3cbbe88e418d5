"""Colours, text styles and spacing."""

from typing import Literal, NamedTuple

from game.core.views import Tone

Colour = tuple[int, int, int] | tuple[int, int, int, int]

BACKDROP: Colour = (8, 10, 14)
PANEL: Colour = (14, 18, 24)
WELL: Colour = (9, 12, 16)
RAISED: Colour = (26, 33, 43)
HOVER: Colour = (38, 48, 62)
LINE: Colour = (46, 57, 72)
BRIGHT: Colour = (245, 247, 250)
TEXT: Colour = (203, 212, 223)
MUTED: Colour = (143, 157, 174)
FAINT: Colour = (95, 107, 123)
INK: Colour = (16, 16, 18)  # text on a bright fill
ACCENT: Colour = (233, 168, 62)
SELECTED: Colour = (84, 186, 236)
GOOD: Colour = (118, 208, 132)
WARNING: Colour = (242, 190, 76)
BAD: Colour = (240, 100, 84)
TEACHING: Colour = (250, 132, 228)  # of lessons and the coach: nothing else on the table or the panels has it
TONES: dict[Tone, Colour] = {"plain": TEXT, "good": GOOD, "warning": WARNING, "bad": BAD}

RADIUS = 5
GAP = 8
PAD = 16

Family = Literal["text", "display"]
StyleName = Literal["title", "heading", "label", "body", "small", "number"]


class Style(NamedTuple):
    family: Family
    size: float
    colour: Colour
    capitals: bool = False


STYLES: dict[StyleName, Style] = {
    "title": Style("display", 30, BRIGHT, capitals=True),
    "heading": Style("display", 18, ACCENT, capitals=True),
    "label": Style("display", 14, MUTED, capitals=True),
    "body": Style("text", 15, TEXT),
    "small": Style("text", 13, MUTED),
    "number": Style("display", 24, BRIGHT),
}


def mix(start: Colour, end: Colour, share: float) -> Colour:
    """The opaque colour that lies `share` of the way from `start` to `end`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start[:3], end[:3], strict=True))
    return red, green, blue


def faded(colour: Colour, opacity: float) -> Colour:
    return colour[0], colour[1], colour[2], round(255 * opacity)
