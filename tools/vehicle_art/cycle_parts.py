"""The paints, wheels, saddles and engines that the bikes share."""

import math

import numpy as np

from game.core.space import Point
from game.ui.art.vehicles.kinds import SMALL_KINDS
from tools.figure_art.paints import BLACK, Paint
from tools.figure_art.sculpt import Field, Solid, ball, box, cord, decal, limb, paired, slab, stud
from tools.vehicle_art.fittings import GUNMETAL, LAMP, METAL, STENCIL, VOID
from tools.vehicle_art.shapes import panel

COLOURS = Paint((255, 255, 255), gloss=0.4, tint="team")
CHROME = Paint((214, 222, 232), gloss=0.9)
RUBBER = Paint((74, 74, 80), gloss=0.15)
HIDE = Paint((104, 66, 44), gloss=0.3)
TAIL_LIGHT = Paint((255, 60, 40), glow=True)

_LUG = SMALL_KINDS["motorcycle"].cycle * 100


def tyre(x: float, y: float, radius: float, half_width: float, phase: float) -> Solid:
    def form(px: Field, py: Field) -> tuple[Field, Field]:
        along, across = np.abs(px - x), np.abs(py - y)
        inside = half_width * 0.7 - np.hypot(
            np.maximum(along - radius + half_width * 0.7, 0), np.maximum(across - half_width * 0.3, 0)
        )
        lugs = np.clip(np.sin((px + across * 0.7 - phase * _LUG) * math.tau / _LUG) * 4 + 1.5, -2, 2)
        return inside, np.minimum(inside, 5) + lugs - along**2 / radius / 3

    return Solid(form, (x - radius, y - half_width, x + radius, y + half_width), 14, RUBBER)


def saddle(x: float, y: float, length: float = 24, width: float = 19) -> list[Solid]:
    seams = [decal(box(x + at, y - width * 0.7, x + at + 1.5, y + width * 0.7, 0, BLACK)) for at in (-10, -1, 8)]
    return [limb((x - length + width, y), (x + length - width, y), width, width * 0.85, 42, HIDE), *seams]


def engine(x: float, reach: float) -> list[Solid]:
    fins = [panel(x - 15, y, x + 15, y + 3.5, 38, CHROME, 1) for y in range(14, int(reach) - 2, 6)]
    return [panel(x - 18, -reach, x + 18, reach, 30, GUNMETAL), *paired(*fins)]


def pipe(points: list[Point], radius: float = 5) -> list[Solid]:
    return [cord(points, radius, 26, CHROME), decal(stud(*points[-1], radius * 0.6, 0, VOID))]


def handlebars(x: float, reach: float, sweep: float) -> list[Solid]:
    grip = (x - sweep, reach)
    return paired(
        cord([(x, 0), (x + 2, reach * 0.5), grip], 3, 74, CHROME),
        limb((x - sweep * 0.55, reach * 0.78), grip, 4.4, 4.4, 76, BLACK),
    )


def lamp(x: float, y: float = 0) -> list[Solid]:
    return [ball(x, y, 10, 9, 64, CHROME), decal(ball(x + 6, y, 4, 7, 0, LAMP))]


def paintwork(variant: int, back: float, front: float, y: float, half_width: float) -> list[Solid]:
    """A racing stripe, chequers or chevrons, on a panel that runs from `back` to `front`."""
    if variant == 0:
        return [decal(box(back, y - half_width * 0.22, front, y + half_width * 0.22, 0, STENCIL))]
    middle, size = (back + front) / 2, half_width / 2
    if variant == 1:
        cells = [(middle + i * size, y + j * size, (i + j) % 2) for i in (-1, 0) for j in (-2, -1, 0, 1)]
        return [decal(box(x, top, x + size, top + size, 0, BLACK if dark else STENCIL)) for x, top, dark in cells]
    chevron = [(7, 0), (-5, half_width), (-11, half_width), (1, 0), (-11, -half_width), (-5, -half_width)]
    return [decal(slab([(middle + at + dx, y + dy) for dx, dy in chevron], 0, BLACK)) for at in (-5, 8)]


def mudguard(variant: int, back: float, front: float, y: float, half_width: float) -> list[Solid]:
    left, right = back + half_width, front - half_width
    shell = (
        limb((left, y), (right, y), half_width, half_width, 34, COLOURS)
        if variant == 0
        else box(back, y - half_width, front, y + half_width, 40, COLOURS, 11 if variant == 1 else 4)
    )
    bolts = [stud(x, y + aside * (half_width - 5), 2.4, 46, METAL) for x in (back + 6, front - 6) for aside in (-1, 1)]
    return [shell, *paintwork(variant, back + 3, front - 3, y, half_width * 0.9), *bolts * (variant == 2)]
