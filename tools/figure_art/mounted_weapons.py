"""The weapons that only a vehicle carries, which need a picture but no figure's hand."""

from tools.figure_art.gun_parts import BORE, barrel, flame_nozzle, ribs
from tools.figure_art.paints import (
    BLACK,
    COPPER,
    FLAME,
    GOLD,
    HAZARD,
    IRON,
    KHAKI,
    LASER,
    OLIVE,
    RED,
    STEEL,
    Paint,
)
from tools.figure_art.sculpt import Solid, box, cord, decal, limb, polar, slab, stud, tube


def _mantlet(right: float, half: float, paint: Paint) -> list[Solid]:
    top, bottom = BORE - half, BORE + half
    shield = slab([(-16, top), (right - 6, top), (right, top + 6), (right, bottom), (-16, bottom)], 8, paint, 2.5)
    return [shield, *(stud(x, y, 1.3, 11, STEEL) for x in (-11, right - 8) for y in (top + 5, bottom - 5))]


def _brake(left: int, right: int, radius: float) -> list[Solid]:
    slots = [box(x, BORE - radius * 0.6, x + 2, BORE + radius * 0.6, 0, BLACK) for x in range(left + 3, right - 3, 5)]
    return [barrel(left, right, radius, IRON), *map(decal, slots)]


def mounted_weapons() -> dict[str, list[Solid]]:
    return {
        "hellhammer-cannon": [
            *_mantlet(12, 18, OLIVE),
            barrel(12, 32, 12, OLIVE),
            barrel(32, 70, 9),
            *ribs(30, 32, 6, 12.5, GOLD),
            *(decal(box(x, -16, x + 2, 2, 0, RED)) for x in (52, 57)),
            *_brake(66, 85, 12),
        ],
        "demolisher-cannon": [
            *_mantlet(10, 18, OLIVE),
            barrel(10, 22, 15, IRON),
            barrel(22, 44, 12),
            *ribs(29, 30, 5, 12.5, GOLD),
            barrel(42, 49, 14.5, IRON),
        ],
        "battle-cannon": [*_mantlet(8, 13, IRON), barrel(8, 30, 7.5, IRON), barrel(30, 76, 5), *_brake(72, 86, 7.5)],
        "inferno-cannon": [
            *_mantlet(10, 14, RED),
            barrel(10, 38, 5),
            *flame_nozzle(36, 66, 9),
            cord([(4, 6), (14, 11), (30, 10), (40, 1)], 2.2, 0, COPPER),
            slab([(64, -14), (72, -18), (72, 4), (64, 0)], 8, IRON, 3),
        ],
        "multi-laser": [
            *_mantlet(16, 11, KHAKI),
            *(tube(16, 72, BORE + y, 2.2, 0, STEEL) for y in (-5.5, 0, 5.5)),
            *(barrel(x, x + 4, 9, IRON) for x in (20, 42, 62)),
            box(-8, -9, 8, -5, 11, LASER),
        ],
        "heavy-flamer": [
            box(-14, -18, 22, 2, 3, IRON, 2),
            *(tube(22, 36, y, 2.6, 0, STEEL) for y in (-14, -2)),
            *(tube(34, 56, y, 5.4, 0, COPPER) for y in (-14, -2)),
            *(decal(stud(x, y, 1.3, 0, BLACK)) for x in range(38, 55, 5) for y in (-14, -2)),
            limb((-6, 8), (16, 8), 6, 6, 0, RED),
            limb((59, -6), (66, -9), 2.6, 0.5, 0, FLAME),
        ],
        "grabbing-claw": [
            *_jib(),
            *(
                slab(
                    [(x, y * side - 4) for x, y in ((42, 2), (52, 17), (68, 18), (82, 4), (66, 10), (56, 8))], 4, STEEL
                )
                for side in (1, -1)
            ),
            stud(46, -4, 5.5, 8, IRON),
        ],
        "wrecking-ball": [
            *_jib(),
            *(stud(46 + 4.5 * link, -4 + link, 2.6, 6, STEEL) for link in range(4)),
            *(limb((72, 0), polar(19, turn, (72, 0)), 4.5, 0.5, 0, STEEL) for turn in range(22, 382, 45)),
            stud(72, 0, 12.5, 2, STEEL),
        ],
    }


def _jib() -> list[Solid]:
    return [
        box(-12, 8, 8, 16, 0, IRON),
        limb((-2, 9), (16, -12), 4.5, 4, 2, HAZARD),
        limb((16, -12), (44, -4), 4, 3, 2, HAZARD),
        stud(16, -12, 4, 7, IRON),
    ]
