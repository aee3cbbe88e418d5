"""The classic armoury's rare weapons."""

from tools.figure_art.gun_parts import BORE, barrel, grip, stock
from tools.figure_art.paints import (
    BLACK,
    BONE,
    COPPER,
    GOLD,
    HAZARD,
    IRON,
    LEATHER,
    OPTIC,
    PLASMA,
    RED,
    ROBE,
    SLATE,
    STEEL,
    WHITE,
    Paint,
)
from tools.figure_art.sculpt import Solid, ball, box, cord, decal, limb, paired, polar, slab, stud, tube


def _canister(band: Paint, stripes: int) -> list[Solid]:
    return [
        box(-2, -8, 12, 11, 0, SLATE, 5),
        *(decal(box(-3, y, 13, y + 9 / stripes - 1, 0, band)) for y in (-3 + 10 * n / stripes for n in range(stripes))),
        box(2, -13, 8, -7, 5, IRON),
        cord([(4, -13), (10, -12), (14, -5), (14, 2)], 1.1, 7, STEEL),
        cord([polar(3, a, (-1, -11)) for a in range(0, 361, 45)], 0.7, 0, GOLD),
    ]


def _needler(length: int) -> list[Solid]:
    return [
        *grip(BLACK),
        slab([(-6, -9), (-2, -11), (length * 0.5, -10), (length * 0.55, -4), (-6, -3)], 1, BONE),
        barrel(length * 0.5, length, 1.3),
        tube(length * 0.5, length * 0.8, BORE + 3.4, 1, 0, IRON),
        limb((3, -13), (13, -13), 2.6, 2.6, 3, OPTIC),
    ]


def rare_weapons() -> dict[str, list[Solid]]:
    return {
        "power-axe": [
            tube(-10, 44, 0, 2.3, 0, IRON),
            tube(-8, 6, 0, 2.8, 1, LEATHER),
            slab([(33, 3), (42, 3), (53, 13), (46, 20), (37, 22), (28, 20), (22, 13)], 0, PLASMA),
            slab([(33, -2), (42, -2), (43, 5), (48, 13), (37, 17), (27, 13), (32, 5)], 2, STEEL, 3),
            box(31, -6, 44, 3, 5, GOLD),
            cord([(4, -3), (16, -7), (32, -5)], 1, 1, COPPER),
        ],
        "power-fist": [
            limb((-10, 0), (8, 0), 7, 9.5, 0, HAZARD),
            box(8, -11, 22, 11, 3, IRON, 5),
            *(limb((20, y), (29, y), 2.9, 2.6, 6, STEEL) for y in (-8.2, -2.7, 2.7, 8.2)),
            limb((10, -11), (19, -15), 3.2, 2.6, 4, STEEL),
            stud(14, 0, 3.4, 9, PLASMA),
            *(decal(box(x, -10, x + 2.5, 10, 0, BLACK)) for x in (-7, -1)),
        ],
        "power-maul": [
            tube(-9, 30, 0, 2.4, 0, BLACK),
            stud(-10, 0, 3.2, 0, GOLD),
            limb((28, 0), (44, 0), 5, 5, 0, PLASMA),
            *(tube(x, x + 3, 0, 7, 2, IRON) for x in (25, 32, 39)),
            *paired(limb((46, 2), (52, 4), 1.6, 0.5, 2, STEEL)),
        ],
        "needle-pistol": _needler(33),
        "needle-rifle": [stock(BONE), *_needler(66), tube(16, 32, -14, 2.2, 2, BLACK)],
        "web-pistol": [
            *grip(BLACK),
            box(-5, -11, 15, -3, 1, SLATE),
            slab([(14, -9.5), (27, -15), (27, 1), (14, -4.5)], 1, STEEL, 3),
            ball(11, 3, 5, 6, 0, BONE),
        ],
        "plasma-grenades": [
            ball(5, 1, 9, 9, 0, IRON),
            decal(box(-5, -1.5, 15, 3.5, 0, PLASMA)),
            box(2, -12, 8, -6, 5, GOLD),
        ],
        "smoke-grenades": _canister(BONE, 1),
        "choke-grenades": _canister(OPTIC, 1),
        "scare-grenades": _canister(RED, 2),
        "hallucinogen-grenades": _canister(ROBE, 3),
        "flash-grenades": _canister(WHITE, 3),
    }
