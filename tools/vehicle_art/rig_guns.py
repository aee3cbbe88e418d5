"""A rig's mounts, and the guns on them, from above and centred on the pivot."""

from tools.figure_art.paints import BLACK, BONE, COPPER, FLAME, GOLD, HAZARD, LASER, PLASMA, RED, STEEL, WOOD, Paint
from tools.figure_art.sculpt import Solid, box, cord, decal, limb, paired, polar, stud, tube
from tools.vehicle_art.cycle_parts import COLOURS
from tools.vehicle_art.fittings import ARMOUR, BRASS, DRAB, GUNMETAL, METAL, RUST, VOID, muzzle
from tools.vehicle_art.shapes import both_sides, disc, panel, plate


def mounts() -> dict[str, list[Solid]]:
    turret = [
        disc(0, 0, 46, 4, GUNMETAL),
        plate([polar(43, turn) for turn in range(22, 382, 45)], 26, COLOURS, 12),
        *(stud(*polar(29, turn), 3, 26, METAL) for turn in range(22, 382, 45)),
        panel(24, -25, 44, 25, 28, ARMOUR),
    ]
    stump = [cord([(-6, 0), (16, 2), (28, 14)], 5, 12, BLACK), cord([(-4, 4), (-16, 16), (-12, 26)], 2, 8, COPPER)]
    return {
        "hull-mount": [
            plate(both_sides([(-28, 22), (14, 24), (28, 14)]), 12, ARMOUR, 7),
            *paired(stud(-19, 16, 3, 12, METAL), stud(10, 17, 3, 12, METAL)),
        ],
        "pintle-mount": [
            disc(0, 0, 19, 6, GUNMETAL),
            *paired(plate([(18, 6), (27, 6), (23, 26), (11, 38), (5, 33), (14, 23)], 24, COLOURS, 3)),
        ],
        "turret-mount": turret,
        "hull-mount-wrecked": [plate([(-28, -22), (4, -24), (-2, -6), (16, 2), (6, 22), (-28, 20)], 8, RUST), *stump],
        "pintle-mount-wrecked": [disc(0, 0, 19, 6, RUST), *stump],
        "turret-mount-wrecked": turret + stump,
    }


def _receiver(paint: Paint = GUNMETAL, half: float = 10) -> list[Solid]:
    return [panel(-20, -half, 22, half, 16, paint), *paired(limb((-20, 6), (-29, 8), 2.6, 2.6, 8, WOOD))]


def _holes(start: int, end: int, step: int = 8) -> list[Solid]:
    return [decal(stud(x, 0, 2.4, 0, VOID)) for x in range(start, end, step)]


def _harpoon(line: Paint, reel: float) -> list[Solid]:
    coils = [limb((x, -reel), (x, reel), 2.8, 2.8, 20, line) for x in range(-26, -5, 5)]
    return [
        tube(-14, 48, 0, 9, 0, BRASS),
        tube(42, 50, 0, 11, 0, GUNMETAL),
        tube(48, 74, 0, 3, 0, METAL),
        plate(both_sides([(70, 3), (60, 14), (94, 0.1)]), 8, STEEL, 5),
        *paired(panel(-31, reel, -1, reel + 5, 26, GUNMETAL, 2)),
        *coils,
    ]


def guns() -> dict[str, list[Solid]]:
    belt = [limb((-3, y), (11, y), 2.2, 1.6, 8, GOLD) for y in (12, 16, 20)]
    found = {
        "stubber": [
            *_receiver(),
            *belt,
            tube(22, 62, 0, 6.5, 0, METAL),
            *_holes(28, 60),
            tube(62, 82, 0, 3.4, 0, GUNMETAL),
        ],
        "bolt": [*_receiver(DRAB, 12), *belt, tube(22, 52, 0, 7, 0, METAL), *muzzle(70, 22, 10.5, 0)],
        "las": [*_receiver(DRAB, 8), tube(22, 68, 0, 3.6, 0, METAL), decal(box(-10, -2, 16, 2, 0, LASER))],
        "lascannon": [
            *_receiver(METAL),
            decal(box(-12, -3, 16, 3, 0, LASER)),
            tube(22, 90, 0, 4.6, 0, GUNMETAL),
            *(tube(x, x + 4, 0, 8.5, 0, COPPER) for x in range(26, 54, 7)),
            tube(78, 100, 0, 7, 0, STEEL),
        ],
        "plasma": [
            *_receiver(),
            tube(0, 46, 0, 10, 10, PLASMA),
            *(decal(box(x, -10, x + 1.6, 10, 0, GUNMETAL)) for x in range(4, 46, 5)),
            tube(46, 62, 0, 11, 8, COPPER),
        ],
        "melta": [
            *_receiver(METAL),
            tube(22, 60, 0, 10, 4, GOLD),
            *(decal(box(x, -7, x + 2.5, 7, 0, VOID)) for x in range(28, 58, 6)),
        ],
        "flamer": [
            *_receiver(RED),
            tube(22, 40, 0, 5, 0, METAL),
            tube(36, 64, 0, 10, 0, COPPER),
            *_holes(42, 62),
            limb((67, 0), (76, 0), 3.6, 0.6, 0, FLAME),
        ],
        "launcher": [
            *_receiver(),
            tube(-2, 22, 0, 14, 8, METAL),
            tube(22, 56, 0, 9, 0, DRAB),
            tube(46, 51, 0, 9.5, 0, HAZARD),
        ],
        "scatter": [
            *_receiver(WOOD),
            plate(both_sides([(18, 7), (46, 8), (66, 17)]), 14, BRASS, 9),
            decal(box(62, -13, 66, 13, 0, VOID)),
        ],
        "bow": [
            tube(-26, 52, 0, 5, 4, WOOD),
            *paired(cord([(44, 0), (40, 18), (26, 36)], 3.4, 6, METAL), limb((26, 36), (-6, 0), 1.2, 1.2, 8, BONE)),
            limb((0, 0), (68, 0), 2.6, 1.4, 12, STEEL),
        ],
        "spear": [*_receiver(WOOD, 7), tube(20, 70, 0, 3, 0, METAL), plate(both_sides([(64, 8), (88, 0.1)]), 6, STEEL)],
        "harpoon": _harpoon(BONE, 9),
        "cable-winch": _harpoon(STEEL, 14),
        "chain-winch": _harpoon(RUST, 19),
    }
    return {f"gun-{name}": solids for name, solids in found.items()}
