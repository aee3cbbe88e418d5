"""The swing bridge, its pier, and the towers' tops. The third storey is red-lead steel, edged in yellow."""

from functools import cache

import numpy as np

from tools.terrain_art import finish
from tools.terrain_art.canvas import Canvas, Colour, dim, repeat, rounded_box
from tools.terrain_art.noise import between
from tools.terrain_art.palette import BONE, CONCRETE, COPPER, IRON, OCHRE, SOOT, STEEL, YELLOW
from tools.terrain_art.prop import Prop, ring_of
from tools.terrain_art.stencil import lettering

_RED_LEAD: Colour = (176, 70, 44)
_DECK: Colour = (132, 124, 116)


def deck(width: float, length: float) -> Prop:
    """It runs up and down the picture. Its girders are flush, as nothing stops a fall."""
    canvas = Canvas("bridge", width, length)
    canvas.solid(canvas.whole(), dim(IRON, 0.6), 0.04)
    for y in np.arange(0.5 - length / 2, length / 2):
        plate = canvas.box(0, y, width - 1.2, 0.95, 0.03)
        canvas.solid(plate, dim(_DECK, canvas.dice.uniform(0.85, 1.1)), 0.1, 0.03)
    finish.tread(canvas, canvas.box(0, 0, width - 1.4, length))
    side = abs(canvas.x) - (width / 2 - 0.33)
    lattice = np.maximum(abs(abs(repeat(canvas.y, 1)) - 0.25 - side) - 0.07, abs(side) - 0.3)
    canvas.solid(lattice, dim(_RED_LEAD, 0.9), 0.12, 0.03)
    canvas.solid(abs(abs(side) - 0.25) - 0.08, _RED_LEAD, 0.17, 0.03)
    canvas.solid(np.hypot(abs(side) - 0.25, repeat(canvas.y, 0.5)) - 0.035, STEEL, 0.2, 0.03)
    hub = canvas.disc(0, 0, 1.25)
    teeth = np.maximum(canvas.spokes(0, 0, 24) - 0.08, hub - 0.16)
    canvas.solid(hub - 0.22, SOOT, 0.08)
    canvas.solid(np.minimum(hub, teeth), dim(OCHRE, 0.9), 0.15, 0.03)
    canvas.solid(hub + 0.25, dim(_DECK, 0.85), 0.12, 0.03)
    canvas.groove(abs(hub + 0.75) - 0.02)
    chevrons = abs(repeat(abs(canvas.y) - abs(canvas.x) * 0.7, 0.7)) - 0.12
    canvas.paint(np.maximum(chevrons, rounded_box(canvas.x, abs(canvas.y) - 2.45, 1.3, 1.4)), YELLOW, 0.4)
    for end in (-1, 1):
        canvas.paint(lettering(canvas, "TOLL", 0, end * (length / 2 - 1.5), 0.85), BONE, 0.3)
    finish.weather(canvas, 0.2)
    ends = length / 2 - 0.5 - abs(canvas.y)
    canvas.solid(ends, IRON, 0.18, 0.03)
    finish.hazard(canvas, ends + 0.04)
    return Prop("Swing bridge", "floor", canvas, properties={"swings": True})


@cache
def gatepost(length: float) -> Prop:
    """Half of the bulkhead, with the doorway past its right end."""
    canvas = Canvas("gatepost", length, 0.7)
    canvas.solid(canvas.whole(0, 0.04), SOOT, 0.1)
    canvas.solid(canvas.whole(0.05, 0.04), dim(BONE, 0.95), 0.3, 0.08)
    canvas.paint(abs(canvas.y) - 0.08, _RED_LEAD, 0.3)
    canvas.solid(np.hypot(repeat(canvas.x, 0.25), abs(canvas.y) - 0.2) - 0.03, IRON, 0.33, 0.03)
    jamb = canvas.box(length / 2 - 0.19, 0, 0.38, 0.7, 0.04)
    canvas.solid(jamb, IRON, 0.4, 0.05)
    finish.hazard(canvas, jamb + 0.04, period=0.3)
    finish.mottle(canvas)
    return Prop("Bridge bulkhead", "wall", canvas, 2.5, properties={"swings": True})


def pier(radius: float, tall: float) -> Prop:
    canvas = Canvas("pier", 2 * radius + 0.2, 2 * radius + 0.2)
    outline = ring_of(12, radius)
    canvas.solid(canvas.polygon(outline), dim(CONCRETE, 0.8), 0.1, 0.1)
    canvas.groove(canvas.spokes(0, 0, 12) - 0.015)
    canvas.stain(between(canvas.noise(0.4) + 3 * canvas.disc(0, 0, radius), -1.2, 0.6) * 0.7, (62, 84, 40))
    wheel = canvas.disc(0, 0, radius * 0.62)
    canvas.solid(wheel - 0.22, SOOT, 0.05)
    canvas.solid(np.minimum(wheel, np.maximum(canvas.spokes(0, 0, 18) - 0.07, wheel - 0.16)), COPPER, 0.2)
    canvas.groove(np.maximum(abs(wheel + 0.38) - 0.2, 0.08 - canvas.spokes(0, 0, 6)), 0.1, 0.7)
    finish.bolts(canvas, [(0, 0)], 0.2, 0.2)
    finish.mottle(canvas)
    return Prop("Bridge pier", "wall", canvas, tall, outline)


def tower_top(width: float, depth: float, label: str) -> Prop:
    canvas = Canvas(f"tower-{label.lower()}", width, depth)
    canvas.solid(canvas.whole(), dim(_RED_LEAD, 0.86), 0.1)
    finish.tread(canvas, canvas.whole())
    canvas.groove(np.minimum(abs(repeat(canvas.x, width / 4)), abs(canvas.y)) - 0.02)
    canvas.paint(lettering(canvas, label, 0, 0, 0.95), BONE, 0.3)
    canvas.paint(abs(canvas.box(0, 0, width - 0.9, 1.6, 0.1)) - 0.04, BONE, 0.5)
    finish.weather(canvas, 0.15)
    rim = abs(canvas.whole(0.12)) - 0.12
    canvas.solid(rim, IRON, 0.16, 0.03)
    finish.hazard(canvas, rim + 0.025)
    return Prop("Toll tower", "floor", canvas)
