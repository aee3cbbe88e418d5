"""Details that many props share: rust, bolts, hazard stripes, grating, valves and fans."""

from collections.abc import Iterable

import numpy as np

from game.core.space import Point
from tools.terrain_art.canvas import Canvas, Colour, coverage, dim, repeat, rounded_box
from tools.terrain_art.noise import Field, between
from tools.terrain_art.palette import IRON, RED, RUST, SOOT, STEEL, YELLOW


def weather(canvas: Canvas, rust: float = 0.5) -> None:
    """Rust takes hold in patches and along the edges."""
    rim = between(canvas.whole(), -0.3, 0)
    patches = canvas.noise(1.2, 1.3) + 0.6 * rim + 1.5 * rust
    canvas.stain(between(patches, 0.4, 2.2) * 0.45, (150, 96, 52))
    canvas.stain(between(patches, 2.0, 2.35) * 0.8, RUST)
    canvas.stain(between(patches, 2.6, 3.1) * 0.7, dim(RUST, 0.5))
    canvas.stain(between(canvas.noise(1.2, 1.25), -0.2, 2) * 0.4, (46, 40, 34))
    mottle(canvas)


def mottle(canvas: Canvas, amount: float = 0.06) -> None:
    canvas.shade(1 + amount * canvas.noise(1.0) + 0.5 * amount * canvas.noise(0.05, 0.6))


def bolts(canvas: Canvas, points: Iterable[Point], top: float, radius: float = 0.045) -> None:
    heads = np.minimum.reduce([canvas.disc(x, y, radius) for x, y in points])
    canvas.solid(heads, STEEL, top + radius, radius)


def corners(across: float, along: float) -> list[Point]:
    return [(x, y) for x in (-across, across) for y in (-along, along)]


def hazard(canvas: Canvas, shape: Field, colour: Colour = YELLOW, other: Colour = SOOT, period: float = 0.6) -> None:
    canvas.paint(shape, other, 0.15)
    canvas.paint(np.maximum(shape, abs(repeat(canvas.x + canvas.y, period)) - period * 0.28), colour, 0.25)


def grating(canvas: Canvas, shape: Field, cell: float = 0.2) -> None:
    holes = rounded_box(repeat(canvas.x, cell), repeat(canvas.y, cell), cell * 0.56, cell * 0.56, 0.015)
    canvas.groove(np.maximum(holes, shape), 0.02, 0.62)


def tread(canvas: Canvas, shape: Field, cell: float = 0.25) -> None:
    """The raised lozenges of non-slip plate."""
    across, along = repeat(canvas.x, cell), repeat(canvas.y, cell)
    lean = np.where((np.rint(canvas.x / cell) + np.rint(canvas.y / cell)) % 2 == 0, along, -along)
    lozenges = coverage(np.maximum(np.hypot((across + lean) * 0.3, across - lean) - cell * 0.17, shape))
    canvas.relief += lozenges * 0.012
    canvas.shade(1 + 0.2 * lozenges)


def louvres(canvas: Canvas, shape: Field, top: float, colour: Colour = IRON) -> None:
    canvas.solid(shape, colour, top)
    canvas.groove(np.maximum(shape + 0.08, abs(repeat(canvas.x, 0.16)) - 0.04), 0.04, 0.8)


def valve(canvas: Canvas, x: float, y: float, radius: float, top: float) -> None:
    wheel = canvas.disc(x, y, radius)
    canvas.solid(wheel + 0.04, SOOT, top - 0.06)
    spokes = np.maximum(canvas.spokes(x, y, 5) - 0.025, wheel)
    canvas.solid(np.minimum(abs(wheel + 0.04) - 0.04, spokes), dim(RED, 1.25), top, 0.03)
    bolts(canvas, [(x, y)], top)


def rotor(canvas: Canvas, x: float, y: float, radius: float, top: float) -> None:
    well = canvas.disc(x, y, radius)
    canvas.solid(well, SOOT, top - 0.1)
    blades = canvas.spokes(x, y, 7, 0.8 / radius) - canvas.disc(x, y, 0) * 0.27
    canvas.solid(np.maximum(blades, well + 0.1), dim(STEEL, 0.8), top - 0.04, 0.03)
    canvas.solid(abs(well + 0.03) - 0.045, STEEL, top + 0.03)
    canvas.solid(canvas.disc(x, y, radius * 0.22), YELLOW, top + 0.03, 0.08)


def hatch(canvas: Canvas, x: float, y: float, radius: float, top: float, colour: Colour = IRON) -> None:
    canvas.solid(canvas.disc(x, y, radius), dim(colour, 0.7), top)
    canvas.solid(canvas.disc(x, y, radius * 0.82), colour, top + 0.05, 0.06)
    valve(canvas, x, y, radius * 0.5, top + 0.12)
