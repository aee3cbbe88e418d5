"""Weapons from the side, with the hand at the origin. Figures hold them canted, so the shape shows from above."""

from tools.figure_art.paints import (
    BLACK,
    BONE,
    COPPER,
    FLAK,
    FLAME,
    GOLD,
    HAZARD,
    IRON,
    KHAKI,
    LASER,
    LEATHER,
    OLIVE,
    OPTIC,
    PLASMA,
    RED,
    STEEL,
    WOOD,
    Paint,
)
from tools.figure_art.sculpt import Solid, ball, box, cord, decal, limb, polar, slab, stud, tube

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


def _ribs(left: int, right: int, step: int, radius: float, paint: Paint) -> list[Solid]:
    return [tube(x, x + step * 0.55, BORE, radius, 1, paint) for x in range(left, right, step)]


def _vents(left: int, right: int, step: int, radius: float = 1.2) -> list[Solid]:
    return [decal(stud(x, BORE, radius, 0, BLACK)) for x in range(left, right, step)]


def _coils(left: int, right: int, top: float, bottom: float) -> list[Solid]:
    fins = [decal(box(x, top, x + 0.9, bottom, 0, IRON)) for x in range(left + 2, right - 1, 3)]
    return [box(left, top, right, bottom, 7, PLASMA), *fins]


def _curved_magazine(x: float, width: float, drop: float, paint: Paint) -> Solid:
    near = [(x, -4), (x + 1, drop * 0.5), (x + 4, drop)]
    return slab([*near, (x + 3 + width, drop - 3), (x + 1 + width, drop * 0.3), (x + width, -4)], 0, paint)


def _flame_nozzle(left: float, right: float, radius: float) -> list[Solid]:
    return [
        barrel(left, right, radius, COPPER),
        *_vents(int(left) + 3, int(right) - 1, 4),
        cord([(left - 2, -3), (left + 2, BORE + radius + 2), (right + 1, BORE + radius + 2)], 0.9, 0, IRON),
        limb((right + 3, BORE + radius + 1), (right + 6, BORE + 1), 2, 0.5, 0, FLAME),
    ]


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
            *_vents(8, 17, 3, 0.9),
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
            *_vents(22, 23, 1),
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
            *_flame_nozzle(13, 25, 4),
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
            *_vents(38, 39, 1, 1.6),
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
            *_flame_nozzle(30, 47, 5.5),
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
            *_vents(30, 57, 5, 1.6),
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
            *_vents(60, 61, 1, 2.2),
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
            *_ribs(32, 52, 5, 5.6, COPPER),
            box(-8, -9, 20, -5.5, 5, LASER),
            slab([(60, -12), (82, -12), (74, -2), (60, -2)], 2, STEEL, 3),
            box(8, -1, 21, 9, 0, HAZARD),
            tube(-4, 14, -17, 2.6, 0, IRON),
        ],
    }


def _lance(charge: Paint) -> list[Solid]:
    return [
        tube(-26, 50, 0, 1.8, 0, WOOD),
        tube(44, 60, 0, 5.4, 0, charge),
        decal(box(49, -6, 52, 6, 0, BLACK)),
        limb((60, 0), (68, 0), 2.4, 0.6, 0, STEEL),
        limb((43, 0), (33, 8), 2, 0.8, 0, BONE),
    ]


def _prod(x: float, span: float, nock: float) -> list[Solid]:
    """A bow's limbs, its string drawn back to `nock`, and its arrow."""
    arc = [(x - span * 0.45 * (step / 4) ** 2, BORE + span * step / 4) for step in range(-4, 5)]
    return [
        cord(arc, 2, 2, IRON),
        cord([arc[0], (nock, BORE), arc[-1]], 0.7, 2, BONE),
        tube(nock, x + 8, BORE, 1.1, 6, BONE),
        slab([(x + 6, BORE - 3), (x + 15, BORE), (x + 6, BORE + 3)], 6, STEEL),
    ]


def _barb(x: float, half: float) -> Solid:
    return slab([(x, BORE - half), (x + half * 2.6, BORE), (x, BORE + half), (x + half * 0.7, BORE)], 2, STEEL, 2)


def _wasteland_hand_weapons() -> dict[str, list[Solid]]:
    blade = [(6, -3), (20, -4), (31, 2), (18, 3), (6, 3)]
    return {
        "axe": [
            tube(-8, 36, 0, 2.2, 0, WOOD),
            slab([(26, -5), (34, -5), (35, 4), (41, 14), (21, 14), (26, 4)], 1, STEEL, 3),
        ],
        "grab-hook": [
            cord([(8, 0), (-4, 0), (-12, 5), (-8, 11), (2, 9)], 1.4, 0, KHAKI),
            tube(6, 40, 0, 2, 0, IRON),
            *(cord([(38, 0), (39, 7 * way), (33, 12 * way), (25, 11 * way)], 1.8, 1, STEEL) for way in (-1, 1)),
        ],
        "man-catcher": [
            tube(-22, 42, 0, 2, 0, WOOD),
            cord([polar(11, angle, (52, 0)) for angle in range(40, 321, 20)], 2, 1, IRON),
            *(limb(polar(10, a, (52, 0)), polar(4, a, (52, 0)), 1.8, 0.4, 1, STEEL) for a in (50, 110, 250, 310)),
        ],
        "buzzard-bull": [
            tube(-14, 36, 0, 2.4, 0, IRON),
            slab([polar(16 - 3.5 * (step % 2), step * 11.25, (42, 0)) for step in range(32)], 1, STEEL),
            box(12, -5, 26, 5, 3, RED),
            limb((26, 0), (42, 0), 3, 4, 3, COPPER),
        ],
        "double-bladed-knife": [
            tube(-7, 7, 0, 2.4, 1, LEATHER),
            *(slab([(x * way, y * way) for x, y in blade], 0, STEEL, 3) for way in (-1, 1)),
        ],
        "boom-sticks": _lance(OLIVE),
        "thunder-sticks": _lance(HAZARD),
        "burner-sticks": _lance(RED),
        "smoke-grenade": [
            box(-2, -8, 11, 10, 0, STEEL, 5),
            decal(box(-2, -2, 11, 3, 0, BONE)),
            box(2, -13, 8, -7, 1, IRON),
        ],
        "tox-bomb": [stud(5, 2, 9, 0, FLAK), decal(stud(5, 3, 4.5, 0, OPTIC)), box(2, -13, 8, -5, 4, COPPER)],
        "discus": [
            slab([polar(15 - 7 * (step % 3) / 2, step * 20, (10, 0)) for step in range(18)], 0, STEEL, 3),
            stud(10, 0, 4, 2, LEATHER),
        ],
        "mines": [box(-6, -4, 22, 5, 0, OLIVE, 3), box(2, -8, 14, -3, 1, IRON), decal(box(-6, 0, 22, 2, 0, HAZARD))],
    }


def _wasteland_guns() -> dict[str, list[Solid]]:
    return {
        "sawn-off": [
            *grip(WOOD),
            box(-4, -11, 8, -3, 1, IRON),
            *(tube(8, 29, y, 2.3, 0, STEEL) for y in (-9.4, -4.8)),
        ],
        "crossbow-pistol": [*grip(WOOD), box(-4, -10, 22, -4, 1, WOOD), *_prod(20, 12, 4)],
        "crossbow": [*grip(), stock(WOOD), box(-6, -10, 40, -4, 1, WOOD), *_prod(38, 19, 10)],
        "bow": _prod(26, 27, -4),
        "blunderbuss": [
            *grip(),
            stock(WOOD),
            box(-6, -10, 22, -2, 1, WOOD),
            slab([(6, -11), (34, -11), (47, -16), (47, 2), (34, -4), (6, -5)], 2, GOLD, 3),
        ],
        "spear-gun": [
            *grip(BLACK),
            stock(IRON),
            box(-6, -10, 34, -4, 1, IRON),
            tube(8, 28, 0, 3.4, 0, COPPER),
            barrel(34, 52, 1.3),
            _barb(48, 5),
        ],
        "scatter-cannon": [
            *grip(),
            box(-18, -14, 14, 0, 3, WOOD, 2),
            slab([(12, -14), (44, -14), (62, -21), (62, 7), (44, 0), (12, 0)], 1, IRON, 6),
            *_ribs(20, 44, 10, 8, COPPER),
        ],
        "harpoon-cannon": [
            *grip(BLACK),
            barrel(-16, 46, 6.5, GOLD),
            barrel(42, 48, 8, IRON),
            barrel(48, 68, 2),
            _barb(62, 8),
            cord([(20, 10), (44, 9), (58, -6)], 1, 0, BONE),
            stud(18, 5, 8, 1, KHAKI),
            stud(18, 5, 3, 8, IRON),
        ],
    }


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
            *_ribs(30, 32, 6, 12.5, GOLD),
            *(decal(box(x, -16, x + 2, 2, 0, RED)) for x in (52, 57)),
            *_brake(66, 85, 12),
        ],
        "demolisher-cannon": [
            *_mantlet(10, 18, OLIVE),
            barrel(10, 22, 15, IRON),
            barrel(22, 44, 12),
            *_ribs(29, 30, 5, 12.5, GOLD),
            barrel(42, 49, 14.5, IRON),
        ],
        "battle-cannon": [*_mantlet(8, 13, IRON), barrel(8, 30, 7.5, IRON), barrel(30, 76, 5), *_brake(72, 86, 7.5)],
        "inferno-cannon": [
            *_mantlet(10, 14, RED),
            barrel(10, 38, 5),
            *_flame_nozzle(36, 66, 9),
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


def weapons() -> dict[str, list[Solid]]:
    unknown = [*grip(), box(-8, -11, 20, -3, 1, IRON), barrel(20, 36, 2.2)]
    wasteland = _wasteland_hand_weapons() | _wasteland_guns()
    return {**_hand_weapons(), **_pistols(), **_rifles(), **_heavy_weapons(), **wasteland, "unknown": unknown}
