"""The underhive's common weapons."""

from tools.figure_art.gun_parts import barrel, flame_nozzle, grip, ribs, stock, vents
from tools.figure_art.paints import (
    BLACK,
    BONE,
    COPPER,
    GOLD,
    HAZARD,
    IRON,
    KHAKI,
    LASER,
    LEATHER,
    OLIVE,
    PLASMA,
    RED,
    STEEL,
    WOOD,
    Paint,
)
from tools.figure_art.sculpt import Solid, ball, box, cord, decal, limb, polar, slab, stud, tube


def _coils(left: int, right: int, top: float, bottom: float) -> list[Solid]:
    fins = [decal(box(x, top, x + 0.9, bottom, 0, IRON)) for x in range(left + 2, right - 1, 3)]
    return [box(left, top, right, bottom, 7, PLASMA), *fins]


def _curved_magazine(x: float, width: float, drop: float, paint: Paint) -> Solid:
    near = [(x, -4), (x + 1, drop * 0.5), (x + 4, drop)]
    return slab([*near, (x + 3 + width, drop - 3), (x + 1 + width, drop * 0.3), (x + width, -4)], 0, paint)


def _hilt(guard: float, paint: Paint) -> list[Solid]:
    return [
        tube(-7, 6, 0, 2.3, 0, LEATHER),
        stud(-8, 0, 3, 0, paint),
        limb((6, -guard), (6, guard), 1.8, 1.8, 4, paint),
    ]


def _hand_weapons() -> dict[str, list[Solid]]:
    links = [(7 + 5 * i, (0, -1, -3, -5, -5.5, -4, -1, 2)[i]) for i in range(8)]
    return {
        "knife": [*_hilt(4, IRON), slab([(7, -3), (20, -3), (24, -1.5), (31, -2.5), (25, 3), (7, 3.5)], 0, STEEL, 3)],
        "club": [
            limb((-7, 0), (36, 0), 2.2, 6, 0, WOOD),
            *(limb((x, 0), (x + 1, y), 2.4, 0.4, 0, STEEL) for x in (24, 31, 38) for y in (-10, 10)),
            tube(26, 29, 0, 5.8, 1, IRON),
            tube(33, 36, 0, 6.3, 1, IRON),
        ],
        "chain": [
            tube(-7, 6, 0, 2.4, 0, LEATHER),
            *(cord([polar(2.6, a, at) for a in range(0, 361, 45)], 1.1, i % 2, STEEL) for i, at in enumerate(links)),
            stud(47, 6, 5.5, 2, IRON),
            *(limb((47, 6), polar(9.5, a, (47, 6)), 2.6, 0.3, 1, STEEL) for a in range(0, 360, 45)),
        ],
        "massive-weapon": [
            tube(-18, 54, 0, 2.4, 0, WOOD),
            slab([(40, -2), (48, -2), (50, 6), (59, 12), (52, 18), (44, 20), (36, 18), (29, 12), (38, 6)], 1, STEEL, 4),
            slab([(39, 0), (44, -15), (49, 0)], 1, STEEL, 3),
            box(38, -4, 50, 4, 5, IRON),
            tube(-20, -16, 0, 3.2, 0, IRON),
        ],
        "sword": [*_hilt(7.5, GOLD), slab([(7, -3.4), (45, -3.4), (55, 0), (45, 3.4), (7, 3.4)], 0, STEEL, 3.4)],
        "power-sword": [
            *_hilt(8.5, GOLD),
            slab([(9, -5.2), (48, -5.2), (61, 0), (48, 5.2), (9, 5.2)], 0, PLASMA),
            slab([(7, -2.4), (46, -2.4), (54, 0), (46, 2.4), (7, 2.4)], 1, STEEL, 2.4),
            box(7, -4, 16, 4, 4, GOLD),
            stud(12, 0, 2, 6, PLASMA),
        ],
        "chainsword": [
            *_hilt(7, GOLD),
            *(slab([(x, 2), (x + 5, 2), (x + 1, 8.5)], 0, STEEL, 1) for x in range(14, 48, 5)),
            slab([(7, -5.5), (46, -5.5), (53, -2), (50, 3.5), (7, 3.5)], 2, HAZARD),
            *(decal(slab([(x, -6), (x + 4, -6), (x + 8, 3.5), (x + 4, 3.5)], 0, BLACK)) for x in (18, 27, 36)),
            box(7, -6.5, 16, 5.5, 3, IRON),
        ],
        "frag-grenades": [
            ball(5, 1, 8, 9.5, 0, OLIVE),
            *(decal(box(-3, y, 13, y + 0.9, 0, BLACK)) for y in (-4, 0.5, 5)),
            *(decal(box(x, -8, x + 0.9, 10, 0, BLACK)) for x in (1.5, 7.5)),
            box(2, -13, 8, -7, 5, IRON),
            cord([(4, -13), (10, -12), (15, -4), (15, 3)], 1.1, 7, STEEL),
            cord([polar(3, a, (-1, -11)) for a in range(0, 361, 45)], 0.7, 0, GOLD),
        ],
        "krak-grenades": [
            tube(-10, 6, 0, 2.4, 0, IRON),
            slab([(-12, -5), (-7, -2), (-7, 2), (-12, 5)], 0, STEEL),
            tube(5, 18, 0, 6.5, 0, STEEL),
            slab([(18, -6.5), (26, -2), (26, 2), (18, 6.5)], 0, RED, 5),
            decal(box(9, -7, 12, 7, 0, HAZARD)),
        ],
    }


def _pistols() -> dict[str, list[Solid]]:
    return {
        "stub-gun": [
            *grip(WOOD),
            box(-3, -10, 11, -3, 1, IRON),
            barrel(9, 26, 2.2),
            barrel(2, 10, 4.2),
            box(23, -11, 25, -8, 0, IRON, 0.5),
            limb((-2, -9), (-5, -12), 1, 1, 0, IRON),
        ],
        "autopistol": [
            *grip(BLACK),
            box(-6, -11, 18, -3, 1, STEEL),
            barrel(18, 26, 1.8, IRON),
            *vents(8, 17, 3, 0.9),
            box(9, -4, 13.5, 12, 0, IRON),
            box(15, -13, 17, -10, 0, IRON, 0.5),
        ],
        "laspistol": [
            *grip(),
            slab([(-6, -8), (-3, -11), (15, -11), (18, -4), (-6, -3)], 1, OLIVE),
            barrel(16, 26, 1.6),
            slab([(23, -9.6), (31, -9.6), (27, -4.4), (23, -4.4)], 1, STEEL),
            box(3, -8.5, 12, -6.5, 3, LASER),
        ],
        "bolt-pistol": [
            *grip(BLACK),
            box(-6, -13, 19, -2, 2, KHAKI),
            barrel(19, 25, 3.8),
            *vents(22, 23, 1),
            _curved_magazine(9, 6, 9, STEEL),
            box(-3, -14.5, 17, -11, 3, IRON),
            stud(6, -6, 2.2, 3, GOLD),
        ],
        "plasma-pistol": [
            *grip(BLACK),
            limb((-2, -7), (17, -7), 5, 5, 0, IRON),
            *_coils(2, 16, -14, -7),
            barrel(18, 26, 4.6, COPPER),
            stud(-3, -8, 3, 4, GOLD),
        ],
        "hand-flamer": [
            *grip(BLACK),
            box(-5, -11, 13, -3, 1, IRON),
            *flame_nozzle(13, 25, 4),
            limb((7, -12), (7, -17), 3.4, 3.4, 0, RED),
        ],
    }


def _rifles() -> dict[str, list[Solid]]:
    return {
        "autogun": [
            *grip(),
            stock(WOOD),
            box(-6, -11, 20, -3, 1, STEEL),
            _curved_magazine(10, 6, 13, IRON),
            box(20, -10.5, 35, -3.5, 1, WOOD, 3),
            barrel(35, 53, 1.9),
            box(46, -13, 48, -7, 0, IRON, 0.5),
        ],
        "lasgun": [
            *grip(BLACK),
            stock(IRON),
            slab([(-6, -12), (32, -12), (36, -4), (-6, -3)], 1, OLIVE),
            box(11, -4, 18, 6, 0, STEEL),
            barrel(34, 50, 1.9),
            box(6, -9, 26, -7, 3, LASER),
            slab([(46, -10), (57, -10), (52, -4), (46, -4)], 1, STEEL),
            tube(2, 16, -14, 1.9, 0, STEEL),
        ],
        "boltgun": [
            *grip(BLACK),
            box(-12, -14, 33, -1, 2, KHAKI),
            barrel(33, 42, 4.2),
            *vents(38, 39, 1, 1.6),
            _curved_magazine(13, 8, 13, STEEL),
            box(-9, -16, 31, -12, 3, IRON),
            box(22, -4, 33, 1, 3, IRON),
            box(2, -9, 12, -6, 3, GOLD),
            box(28, -19, 30, -15, 0, IRON, 0.5),
        ],
        "shotgun": [
            slab([(-22, -6), (-2, -10), (2, -4), (-6, -1), (-21, 5)], 0, WOOD, 3),
            box(-3, -11, 13, -2, 2, IRON),
            tube(13, 48, -9, 2.4, 0, STEEL),
            tube(13, 44, -4, 2.1, 0, IRON),
            tube(20, 35, -3, 3.5, 1, WOOD),
            cord([(1, -2), (2, 2), (7, 2), (8, -2)], 0.7, 0, IRON),
            *(decal(box(x, -6, x + 0.8, 1, 0, LEATHER)) for x in (23, 26, 29, 32)),
        ],
        "flamer": [
            *grip(BLACK),
            box(-12, -11, 18, -3, 1, IRON),
            barrel(18, 32, 2.6),
            *flame_nozzle(30, 47, 5.5),
            limb((13, 4), (24, 4), 5, 5, 0, RED),
            decal(box(17, -1, 20, 9, 0, BONE)),
        ],
        "plasma-gun": [
            *grip(BLACK),
            limb((-9, -7), (32, -7), 6, 6.5, 0, IRON),
            *_coils(6, 30, -16, -7),
            barrel(33, 43, 6, COPPER),
            barrel(43, 47, 3.6),
            stud(-2, -9, 4, 4, GOLD),
            stud(15, 2, 3.6, 0, STEEL),
        ],
        "meltagun": [
            *grip(BLACK),
            box(-12, -13, 19, -2, 2, STEEL),
            barrel(19, 26, 3, IRON),
            barrel(25, 46, 6, GOLD),
            *(decal(box(x, -11, x + 1.8, -3, 0, BLACK)) for x in range(28, 44, 4)),
            barrel(46, 49, 3.4, IRON),
            limb((12, 2), (20, 2), 3.4, 3.4, 0, COPPER),
            cord([(-6, -13), (0, -17), (15, -17), (22, -9)], 1.2, 0, RED),
        ],
        "grenade-launcher": [
            *grip(),
            stock(LEATHER),
            box(-6, -12, 26, -3, 1, IRON),
            barrel(24, 44, 5, OLIVE),
            *(tube(8, 24, y, 3.4, 4 - abs(y + 4) / 3, STEEL) for y in (-10, -4, 2)),
            barrel(42, 46, 5.8, IRON),
            box(30, -3, 34, 7, 0, LEATHER),
        ],
    }


def _heavy_weapons() -> dict[str, list[Solid]]:
    belt = [
        limb((10 + i * 0.6 - i * i * 0.3, 3.2 * i), (19 + i * 0.6 - i * i * 0.3, 3.6 * i), 1.6, 1.1, 0, GOLD)
        for i in range(5)
    ]
    handle = cord([(4, -13), (6, -19), (20, -19), (22, -13)], 1.4, 0, IRON)
    return {
        "heavy-stubber": [
            *grip(),
            stock(WOOD),
            box(-8, -13, 26, -1, 2, IRON),
            barrel(26, 58, 4.4),
            *vents(30, 57, 5, 1.6),
            barrel(58, 70, 2),
            slab([(67, -9), (74, -11), (74, -3), (67, -5)], 1, IRON),
            *belt,
            handle,
        ],
        "heavy-bolter": [
            *grip(BLACK),
            box(-18, -16, 40, 1, 3, KHAKI, 2),
            barrel(40, 56, 4.6, IRON),
            barrel(54, 65, 6.4),
            *vents(60, 61, 1, 2.2),
            box(-14, -18, 37, -13, 5, IRON),
            box(6, -9, 22, -3, 5, GOLD),
            *belt,
            box(27, -10, 40, 3, 5, STEEL),
        ],
        "missile-launcher": [
            *grip(BLACK),
            tube(-32, 50, -9, 7, 0, OLIVE),
            tube(-37, -29, -9, 8.6, 0, IRON),
            tube(44, 52, -9, 8.4, 0, IRON),
            slab([(52, -15), (60, -13), (67, -9), (60, -5), (52, -3)], 0, RED, 5),
            decal(box(32, -16, 37, -2, 0, HAZARD)),
            box(10, -22, 22, -15, 0, STEEL),
            box(22, -3, 26, 7, 0, BLACK),
        ],
        "heavy-plasma-gun": [
            *grip(BLACK),
            limb((-12, -7), (42, -7), 8, 9, -3, IRON),
            *_coils(6, 42, -19, -5),
            barrel(45, 58, 8.5, COPPER),
            barrel(58, 64, 5),
            stud(-6, -8, 5.5, 4, GOLD),
            cord([(-14, 0), (-8, 10), (12, 10), (22, 0)], 1.7, 0, COPPER),
        ],
        "autocannon": [
            *grip(BLACK),
            box(-20, -14, 26, 0, 3, OLIVE, 2),
            barrel(26, 44, 4.8, IRON),
            barrel(44, 78, 2.8),
            box(73, -12.5, 84, -1.5, 2, STEEL),
            *(decal(box(x, -11, x + 1.6, -3, 0, BLACK)) for x in (76, 80)),
            stud(16, 4, 9, -2, STEEL),
            stud(16, 4, 3, 6, GOLD),
            handle,
        ],
        "lascannon": [
            *grip(BLACK),
            slab([(-22, -14), (24, -14), (31, -7), (24, 0), (-22, 0)], 3, STEEL, 2),
            barrel(26, 70, 3.4, IRON),
            *ribs(32, 52, 5, 5.6, COPPER),
            box(-8, -9, 20, -5.5, 5, LASER),
            slab([(60, -12), (82, -12), (74, -2), (60, -2)], 2, STEEL, 3),
            box(8, -1, 21, 9, 0, HAZARD),
            tube(-4, 14, -17, 2.6, 0, IRON),
        ],
    }


def weapons() -> dict[str, list[Solid]]:
    unknown = [*grip(), box(-8, -11, 20, -3, 1, IRON), barrel(20, 36, 2.2)]
    return {**_hand_weapons(), **_pistols(), **_rifles(), **_heavy_weapons(), "unknown": unknown}
