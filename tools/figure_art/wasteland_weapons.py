"""The weapons of the Ash Wastes."""

from tools.figure_art.gun_parts import BORE, barrel, grip, ribs, stock
from tools.figure_art.paints import (
    BLACK,
    BONE,
    COPPER,
    FLAK,
    GOLD,
    HAZARD,
    IRON,
    KHAKI,
    LEATHER,
    OLIVE,
    OPTIC,
    RED,
    STEEL,
    WOOD,
    Paint,
)
from tools.figure_art.sculpt import Solid, box, cord, decal, limb, polar, slab, stud, tube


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


def _hand_weapons() -> dict[str, list[Solid]]:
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


def _guns() -> dict[str, list[Solid]]:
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
            *ribs(20, 44, 10, 8, COPPER),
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


def wasteland_weapons() -> dict[str, list[Solid]]:
    return _hand_weapons() | _guns()
