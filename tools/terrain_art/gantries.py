"""Raised steelwork. The first storey is blue grating edged in yellow; the second is pale plate edged in red."""

from functools import cache

import numpy as np

from tools.terrain_art import finish
from tools.terrain_art.canvas import Canvas, Colour, dim, repeat, rounded_box
from tools.terrain_art.noise import between
from tools.terrain_art.palette import IRON, RED, SOOT, STEEL, YELLOW
from tools.terrain_art.prop import Prop
from tools.terrain_art.stencil import lettering

_LOW: Colour = (98, 130, 138)
_HIGH: Colour = (190, 160, 112)
_WHITE: Colour = (228, 220, 200)
_TRIM = 0.22


@cache
def platform(width: float, depth: float) -> Prop:
    canvas = Canvas(f"platform-{width:g}x{depth:g}", width, depth)
    _panels(canvas, _LOW, plated=0.35)
    finish.weather(canvas, 0.5)
    rim = abs(canvas.whole(_TRIM / 2)) - _TRIM / 2
    canvas.solid(rim, IRON, 0.16, 0.03)
    finish.hazard(canvas, rim + 0.025)
    return Prop("Platform", "floor", canvas)


@cache
def high_deck(width: float, depth: float, label: str) -> Prop:
    canvas = Canvas(f"deck-{width:g}x{depth:g}-{label.lower()}".rstrip("-"), width, depth)
    _panels(canvas, _HIGH, plated=1)
    if label:
        canvas.paint(abs(canvas.disc(0, 0, 1.05)) - 0.07, dim(RED, 0.7), 0.5)
        canvas.paint(lettering(canvas, label, 0, 0, 1.2), dim(RED, 0.7), 0.4)
    finish.weather(canvas, 0.3)
    rim = abs(canvas.whole(_TRIM / 2)) - _TRIM / 2
    canvas.solid(rim, IRON, 0.16, 0.03)
    finish.hazard(canvas, rim + 0.025, RED, _WHITE)
    return Prop("High deck", "floor", canvas)


@cache
def walkway(length: float, high: bool = False) -> Prop:
    canvas = Canvas(f"walkway-{length:g}{'-high' * high}", length, 2)
    _panels(canvas, _HIGH if high else _LOW, plated=1 if high else 0.15)
    finish.weather(canvas, 0.45)
    kerbs = abs(abs(canvas.y) - 0.91) - 0.09
    canvas.solid(kerbs, dim(YELLOW, 0.88), 0.16, 0.03)
    if high:
        finish.hazard(canvas, kerbs, RED, _WHITE)
    else:
        canvas.paint(np.maximum(kerbs, abs(repeat(canvas.x, 1)) - 0.09), SOOT, 0.3)
    finish.mottle(canvas, 0.04)
    return Prop("High walkway" if high else "Walkway", "floor", canvas)


def _panels(canvas: Canvas, colour: Colour, plated: float) -> None:
    """A frame of beams, whose bays are plate or else grating."""
    width, depth = canvas.size
    columns, rows = max(1, round(width / 2)), max(1, round(depth / 2))
    bay_x, bay_y = width / columns, depth / rows
    canvas.solid(canvas.whole(), dim(colour, 0.72), 0.1, 0.02)
    for column, row in np.ndindex(columns, rows):
        x, y = (column + 0.5) * bay_x - width / 2, (row + 0.5) * bay_y - depth / 2
        bay = canvas.box(x, y, bay_x - 0.09, bay_y - 0.09, 0.04)
        is_plate = canvas.dice.random() < plated
        canvas.solid(bay, dim(colour, canvas.dice.uniform(0.86, 1.0) * (1 if is_plate else 1.12)), 0.13, 0.03)
        (finish.tread if is_plate else finish.grating)(canvas, bay + 0.12)
    across, along = (abs(repeat(canvas.x + width / 2, bay_x)), abs(repeat(canvas.y + depth / 2, bay_y)))
    canvas.solid(np.hypot(across - 0.15, along - 0.15) - 0.04, STEEL, 0.17)


@cache
def ladder() -> Prop:
    """Seen from above, it widens and brightens toward its top, at the picture's top edge."""
    canvas = Canvas("ladder", 1, 1.25)
    canvas.wash(between(canvas.whole(0, 0.1), 0, -0.08) * 0.9, SOOT)
    spread = 0.33 - canvas.y * 0.1
    for y in (-0.47, -0.19, 0.06, 0.28, 0.47):
        canvas.solid(np.maximum(abs(canvas.y - y) - 0.055, abs(canvas.x) - spread), _WHITE, 0.06, 0.02)
    canvas.solid(np.maximum(abs(abs(canvas.x) - spread) - 0.075, canvas.y - 0.59), (255, 208, 48), 0.1, 0.03)
    canvas.shade(0.95 - canvas.y * 0.25)
    return Prop("Ladder", "ladder", canvas, 3)


@cache
def ramp(width: float = 3, length: float = 7) -> Prop:
    canvas = Canvas(f"ramp-{width:g}x{length:g}", width, length)
    canvas.solid(canvas.whole(), _LOW, 0.1, 0.02)
    finish.tread(canvas, canvas.whole())
    canvas.groove(abs(repeat(canvas.y + length / 2, 0.7)) - 0.025)
    chevrons = abs(repeat(canvas.y - abs(canvas.x) * 0.8 + 0.35, 1.75)) - 0.22
    canvas.paint(np.maximum(chevrons, canvas.box(0, 0, width * 0.55, length - 0.6)), _WHITE, 0.3)
    finish.weather(canvas, 0.2)
    sides = width / 2 - 0.22 + canvas.y / length * 0.2 - abs(canvas.x)
    canvas.solid(sides, IRON, 0.2)
    finish.hazard(canvas, sides + 0.03)
    canvas.shade(0.82 - canvas.y / length * 0.5)
    return Prop("Ramp", "ramp", canvas, 3)


@cache
def pillar() -> Prop:
    canvas = Canvas("pillar", 0.625, 0.625)
    canvas.solid(canvas.whole(0, 0.04), dim(IRON, 0.9), 0.1)
    flanges = rounded_box(canvas.x, abs(canvas.y) - 0.19, 0.5, 0.11)
    canvas.solid(np.minimum(flanges, canvas.box(0, 0, 0.12, 0.4)), dim(STEEL, 1.3), 0.2, 0.02)
    finish.weather(canvas, 0.1)
    return Prop("Pillar", "wall", canvas, 3)


@cache
def parapet(length: float) -> Prop:
    canvas = Canvas(f"parapet-{length:g}", length, 0.375)
    canvas.solid(canvas.whole(0, 0.04), SOOT, 0.02)
    canvas.solid(canvas.whole(0.04, 0.04), (200, 92, 40), 0.1, 0.07)
    posts = rounded_box(repeat(canvas.x + length / 2 - 0.12, (length - 0.24) / round(length)), canvas.y, 0.22, 0.375)
    canvas.solid(posts, IRON, 0.16)
    finish.weather(canvas, 0.1)
    return Prop("Parapet", "wall", canvas, 0.7)
