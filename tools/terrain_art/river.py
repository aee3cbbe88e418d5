"""The Sump River, and what lines its banks."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from scipy import ndimage

from game.core.space import Point
from tools.terrain_art import finish
from tools.terrain_art.canvas import Canvas, Colour, coverage, dim, repeat, rounded_box
from tools.terrain_art.noise import Field, between
from tools.terrain_art.palette import CONCRETE, IRON, SOOT, STEEL, TIMBER, YELLOW
from tools.terrain_art.prop import Prop, ring_of

Eddy = tuple[float, float, float, float]  # x and y from the river's middle, its radius, and its twist in radians

_DEEP: Colour = (8, 44, 38)
_MURK: Colour = (30, 104, 48)
_BRIGHT: Colour = (112, 186, 38)
_FROTH: Colour = (214, 244, 120)
_SCUM: Colour = (70, 78, 34)


def sludge(length: float, width: float, eddies: Sequence[Eddy], pier: float, outfalls: Sequence[Point]) -> Prop:
    """It flows toward +x, and parts round a pier of this radius in its middle."""
    canvas = Canvas("river", length, width)
    along, across = _stream(canvas, eddies, pier)

    def streaks(feature: float, roughness: float, stretch: float) -> Field:
        fine = canvas.x.shape[1] / length
        places = [across * fine, along * fine / stretch]
        return np.asarray(ndimage.map_coordinates(canvas.noise(feature, roughness), places, order=1, mode="grid-wrap"))

    shore = np.minimum(width / 2 - abs(canvas.y), canvas.disc(0, 0, pier))
    spill = np.maximum.reduce([between(canvas.disc(x, y, 0), 2.6, 0) for x, y in outfalls])
    current = streaks(1.3, 2.1, 4)
    heat = 0.55 * current + 1.5 * between(shore, 0, 2.6) - 1 + 2.2 * spill
    canvas.wash(np.ones_like(shore), _DEEP)
    canvas.stain(between(heat, -1.5, 0.1), _MURK)
    canvas.stain(between(heat, -0.1, 1.6) * 0.9, _BRIGHT)
    canvas.shade(1 + 0.07 * streaks(0.15, 1.5, 9))
    veins = between(abs(np.sin(current * 3.2)), 0.26, 0) * between(streaks(1, 2, 3) + heat, -0.6, 1.8)
    canvas.stain(veins * 0.7, _FROTH)
    canvas.stain(between(heat + 0.3 * canvas.noise(0.12), 1.7, 3) * 0.7, _FROTH)
    rafts = streaks(0.7, 1.6, 2.2) + 0.22 * canvas.noise(0.1) + 2.1 * between(shore, 1.1, -0.2) - 3 * spill
    canvas.stain(between(rafts, 1.35, 1.65) * 0.45, (168, 190, 84))
    canvas.stain(between(rafts, 1.65, 1.8) * 0.9, _SCUM)
    canvas.stain(between(rafts + 0.4 * canvas.noise(0.08), 2.1, 3) * 0.7, dim(_SCUM, 0.5))
    canvas.relief += 0.02 * between(rafts, 1.6, 1.9)
    _bubbles(canvas, between(heat, -0.5, 2) * (rafts < 1.4))
    canvas.shade(0.3 + 0.7 * between(shore + spill, -0.15, 0.5))
    return Prop("Sump River", "river", canvas)


def _stream(canvas: Canvas, eddies: Sequence[Eddy], pier: float) -> tuple[Field, Field]:
    """How far along and across the current each point is."""
    along, across = canvas.x, canvas.y
    for x, y, radius, twist in eddies:
        east, south = along - x, across - y
        turn = twist * np.exp(-(east**2 + south**2) / radius**2)
        cos, sin = np.cos(turn), np.sin(turn)
        along, across = x + east * cos - south * sin, y + east * sin + south * cos
    parted = 1 - pier**2 / np.maximum(canvas.x**2 + canvas.y**2, pier**2)
    return along, across * parted + 0.22 * canvas.noise(4, 3)


def _bubbles(canvas: Canvas, likelihood: Field) -> None:
    """At most one to each square of a grid, so that all are painted at once."""
    cell = 0.5
    columns, rows = (np.rint(axis / cell).astype(int) for axis in (canvas.x, canvas.y))
    chance, size, east, south = canvas.dice.random((4, *(round(side / cell) + 2 for side in canvas.size)), np.float32)
    radius = 0.035 + 0.1 * size[columns, rows] ** 2
    across = repeat(canvas.x, cell) + 0.22 * (east[columns, rows] - 0.5)
    down = repeat(canvas.y, cell) + 0.22 * (south[columns, rows] - 0.5)
    bubble = np.hypot(across, down) - radius
    shown = coverage(bubble) * between(0.02 + 0.3 * likelihood - chance[columns, rows], 0, 0.03)
    canvas.stain(shown * (0.12 + 0.65 * between(bubble, -0.04, 0)), _FROTH)


@cache
def kerb(length: float) -> Prop:
    """The quay's edge, with the river past the bottom of the picture."""
    canvas = Canvas(f"kerb-{length:g}", length, 0.9)
    canvas.solid(canvas.whole(-1), dim(CONCRETE, 0.95))
    canvas.shade(canvas.dice.uniform(0.82, 1.08, 64).astype(np.float32)[np.floor(canvas.x / 1.5).astype(int)])
    finish.hazard(canvas, abs(canvas.y - 0.17) - 0.13, dim(YELLOW, 0.9), period=0.75)
    canvas.groove(np.minimum(abs(repeat(canvas.x, 1.5)) - 0.02, canvas.y + 0.41))
    canvas.solid(0.34 - canvas.y, IRON, 0.14)
    canvas.stain(between(canvas.noise(0.6) + canvas.y * 2.5, 0.4, 2) * 0.7, (62, 84, 40))
    finish.mottle(canvas, 0.08)
    return Prop("Quayside", "decal", canvas)


@cache
def landing() -> Prop:
    """Planks let into the quay, where boats tie up."""
    canvas = Canvas("landing", 5, 2.4)
    canvas.solid(canvas.whole(), SOOT, 0)
    for x in np.arange(-2.3, 2.4, 0.418):
        colour = dim(TIMBER, canvas.dice.uniform(0.62, 0.9))
        canvas.solid(canvas.box(x, 0, 0.38, canvas.dice.uniform(2.25, 2.4), 0.03), colour, 0.1, 0.03)
    canvas.solid(np.hypot(repeat(canvas.x + 2.3, 0.418), abs(canvas.y) - 0.85) - 0.035, IRON, 0.12, 0.02)
    canvas.shade(1 + 0.05 * np.sin(canvas.x * 70 + 2 * canvas.noise(0.8, 2)))
    canvas.stain(between(canvas.noise(0.6) + canvas.y, 0.4, 2.2) * 0.7, (56, 80, 38))
    finish.mottle(canvas)
    return Prop("Landing", "decal", canvas)


@cache
def outfall() -> Prop:
    """A grated channel that empties past the bottom of the picture."""
    canvas = Canvas("outfall", 1.5, 3.5)
    canvas.solid(canvas.whole(), IRON, 0.1)
    channel = canvas.box(0, 0.2, 1.1, 3.5)
    canvas.solid(channel, _BRIGHT, 0.02, 0.01)
    canvas.stain(coverage(channel) * between(canvas.noise(0.4, 2) + canvas.y * 0.6, -0.5, 2), _FROTH)
    bars = rounded_box(canvas.x, repeat(canvas.y, 0.28), 1.3, 0.12)
    canvas.solid(np.minimum(bars, abs(canvas.x) - 0.05), dim(IRON, 0.9), 0.1, 0.02)
    finish.mottle(canvas)
    return Prop("Outfall", "decal", canvas)


@cache
def bollard() -> Prop:
    canvas = Canvas("bollard", 0.65, 0.65)
    canvas.solid(canvas.whole(0, 0.1), dim(IRON, 0.7), 0.05)
    canvas.solid(canvas.disc(0, 0, 0.3), dim(TIMBER, 0.9), 0.12, 0.05)
    canvas.groove(np.maximum(canvas.spokes(0, 0, 14, 3) - 0.012, canvas.disc(0, 0, 0.3)))
    canvas.solid(canvas.disc(0, 0, 0.21), dim(STEEL, 1.2), 0.3, 0.14)
    finish.mottle(canvas)
    return Prop("Bollard", "wall", canvas, 0.5, ring_of(4, 0.3))
