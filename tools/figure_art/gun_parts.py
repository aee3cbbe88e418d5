"""What guns share. They are drawn from the side, with the hand at the origin, and figures hold them canted."""

from tools.figure_art.paints import (
    BLACK,
    COPPER,
    FLAME,
    IRON,
    LEATHER,
    STEEL,
    Paint,
)
from tools.figure_art.sculpt import Solid, cord, decal, limb, slab, stud, tube

BORE = -7


def grip(paint: Paint = LEATHER) -> list[Solid]:
    return [
        slab([(-2, -5), (4, -5), (2, 7), (-5, 7)], 0, paint),
        cord([(3, 1), (7, 1), (8, -3)], 0.7, 0, IRON),
    ]


def stock(paint: Paint) -> Solid:
    return slab([(-23, -10), (-4, -10), (-4, -4), (-11, -3), (-23, 2)], 0, paint, 2.5)


def barrel(left: float, right: float, radius: float, paint: Paint = STEEL) -> Solid:
    return tube(left, right, BORE, radius, 0, paint)


def ribs(left: int, right: int, step: int, radius: float, paint: Paint) -> list[Solid]:
    return [tube(x, x + step * 0.55, BORE, radius, 1, paint) for x in range(left, right, step)]


def vents(left: int, right: int, step: int, radius: float = 1.2) -> list[Solid]:
    return [decal(stud(x, BORE, radius, 0, BLACK)) for x in range(left, right, step)]


def flame_nozzle(left: float, right: float, radius: float) -> list[Solid]:
    return [
        barrel(left, right, radius, COPPER),
        *vents(int(left) + 3, int(right) - 1, 4),
        cord([(left - 2, -3), (left + 2, BORE + radius + 2), (right + 1, BORE + radius + 2)], 0.9, 0, IRON),
        limb((right + 3, BORE + radius + 1), (right + 6, BORE + 1), 2, 0.5, 0, FLAME),
    ]
