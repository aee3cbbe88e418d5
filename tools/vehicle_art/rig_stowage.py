"""What is strapped to a rig, and what is built out from it."""

from tools.figure_art.paints import BLACK, BLOOD, BONE, COPPER, GOLD, HAZARD, LASER, OPTIC, RED, STEEL, WOOD, Paint
from tools.figure_art.sculpt import Solid, ball, box, cord, decal, limb, paired, polar, stud, tube
from tools.vehicle_art.cycle_parts import CHROME, COLOURS, HIDE, RUBBER
from tools.vehicle_art.fittings import (
    BRASS,
    DRAB,
    GUNMETAL,
    LAMP,
    METAL,
    OXIDE,
    RUST,
    STENCIL,
    TREAD,
    VOID,
    crate,
    hazard,
)
from tools.vehicle_art.shapes import both_sides, disc, enlarged, panel, placed, plate

_WYRD = Paint((196, 120, 255), glow=True)
_NITRO = Paint((60, 130, 226), gloss=0.7)


def _skull(x: float, y: float, size: float = 1, eyes: Paint = VOID) -> list[Solid]:
    face = paired(decal(stud(1, 4.2, 2.9, 0, eyes)), decal(box(-14, 1, -9, 2, 0, VOID)))
    return placed(
        enlarged([ball(2, 0, 10, 9.5, 0, BONE), box(-13, -5.5, -3, 5.5, 2, BONE, 3), *face], size), (x, y), lift=20
    )


def _ring(radius: float, thickness: float, z: float, paint: Paint) -> Solid:
    return cord([polar(radius, turn) for turn in range(0, 361, 15)], thickness, z, paint)


def _thrusters(paint: Paint, rows: tuple[int, ...]) -> list[Solid]:
    bottle = [
        limb((-12, 0), (20, 0), 10, 10, 0, paint),
        decal(box(2, -10, 9, 10, 0, STENCIL)),
        plate(both_sides([(-18, 5), (-36, 10)]), 8, COPPER, 5),
        decal(box(-37, -8, -33, 8, 0, VOID)),
    ]
    return [solid for y in rows for solid in placed(bottle, (0, y))]


def _periscope(lens: Paint) -> list[Solid]:
    return [disc(0, 0, 13, 4, GUNMETAL), panel(-7, -8, 20, 8, 16, DRAB), ball(20, 0, 5, 7, 16, lens)]


def stowage() -> dict[str, list[Solid]]:
    horn = [plate(both_sides([(-8, 4), (8, 6), (26, 14)]), 12, CHROME, 7), decal(box(22, -11, 27, 11, 0, VOID))]
    aerials = [limb((0, 0), (-52, 16), 2.2, 1.2, 20, STEEL), stud(-52, 16, 3.4, 20, LASER)]
    return {
        "gang-totem": [
            plate([(0, -20), (-62, -24), (-48, -8), (-70, 2), (-50, 9), (-60, 24), (0, 20)], 6, COLOURS, 3),
            limb((0, -26), (0, 26), 3.6, 3.6, 10, WOOD),
            *paired(cord([(4, 8), (10, 22), (24, 24)], 3, 20, BONE)),
            *_skull(0, 0, 1.3),
        ],
        "wyrd-totem": [
            *(limb((0, 0), polar(34, turn), 5, 1, 0, BONE) for turn in range(0, 360, 45)),
            _ring(21, 3, 8, _WYRD),
            *_skull(0, 0, 1.2, _WYRD),
        ],
        "war-trophies": [
            limb((-30, 0), (30, 0), 3, 3, 0, RUST),
            *_skull(-19, 3),
            ball(2, -2, 11, 10, 6, DRAB),
            *_skull(22, 3),
        ],
        "gruesome-war-trophies": [
            *(ball(x, y, 15, 11, -8, BLOOD) for x, y in ((-14, 2), (10, 6), (0, -4))),
            *(limb((x, -6), (x * 1.5, 40), 4, 0.6, 6, STEEL) for x in (-20, 0, 20)),
            *(solid for x, y in ((-22, 8), (0, 16), (22, 8)) for solid in _skull(x, y, 1, BLOOD)),
        ],
        "wyrd-charms": [
            cord([(-26, 0), (-12, 9), (12, 9), (26, 0)], 1.8, 0, GOLD),
            *(limb((x, 8), (x - 5, 27), 3.6, 1, 0, BONE) for x in (-18, 0, 18)),
            *(stud(x, 9, 5, 4, _WYRD) for x in (-9, 9)),
        ],
        "ammo-cache": [*crate(-26, -16, 26, 16, 0), *(limb((x, -8), (x, 8), 2.4, 1.6, 18, GOLD) for x in (-6, 0, 6))],
        "weapons-cache": [
            panel(-30, -16, 30, 16, 6, WOOD),
            *(limb((-24, y), (36, y), 2.6, 2, 10, STEEL) for y in (-9, 0, 9)),
            *(limb((-24, y), (-6, y), 4, 3, 11, BLACK) for y in (-9, 0, 9)),
        ],
        "tool-locker": [
            panel(-24, -14, 24, 14, 14, OXIDE),
            limb((-13, -3), (13, 3), 2.6, 2.6, 14, CHROME),
            stud(14, 3, 5.5, 14, CHROME),
        ],
        "spare-parts-chest": [
            panel(-26, -17, 26, 17, 10, RUST),
            decal(box(-21, -12, 21, 12, 0, VOID)),
            *(limb((-8, 0), polar(11, turn, (-8, 0)), 3, 2.4, 10, BRASS) for turn in range(0, 360, 45)),
            limb((8, -7), (16, 7), 4, 4, 10, METAL),
        ],
        "spot-light": [disc(0, 0, 12, 0, GUNMETAL), tube(-13, 14, 0, 16, 4, CHROME), ball(15, 0, 7, 15, 14, LAMP)],
        "night-vision-periscope": _periscope(OPTIC),
        "infrared-periscope": _periscope(LASER),
        "loud-speakers": [panel(-14, -20, 6, 20, 4, BLACK), *paired(*placed(horn, (0, 11), 24))],
        "comms": [panel(-14, -11, 14, 11, 12, DRAB), stud(7, 4, 3, 12, OPTIC), *aerials],
        "comms-network": [
            disc(0, 0, 23, 8, STENCIL, 10),
            _ring(12, 1.2, 8, GUNMETAL),
            stud(0, 0, 5, 20, RED),
            *paired(*aerials),
        ],
        "thruster-tank": _thrusters(OXIDE, (0,)),
        "nitro-thruster-tank": _thrusters(_NITRO, (-10, 10)),
        "witness-me-thruster-tank": _thrusters(CHROME, (-19, 0, 19)),
        "spare-tires": [
            *(stud(*polar(25, turn), 5, 4, RUBBER) for turn in range(0, 360, 24)),
            _ring(19, 9, 4, RUBBER),
            disc(0, 0, 12, 8, METAL),
            stud(0, 0, 4, 8, BLACK),
        ],
        "spare-hydraulics": paired(
            tube(-28, 4, 8, 7, 0, HAZARD), tube(4, 30, 8, 3.6, 0, CHROME), stud(30, 8, 5.5, 0, GUNMETAL)
        ),
        "spare-tracks": [
            panel(-28, -13, 28, 13, 0, VOID),
            *(panel(x, -17, x + 12, 17, 10, TREAD) for x in range(-28, 20, 15)),
        ],
        "smoke-launcher": [
            panel(-18, -10, 18, 6, 4, GUNMETAL),
            *(
                solid
                for turn in (55, 90, 125)
                for solid in placed([tube(2, 30, 0, 6, 6, DRAB), tube(26, 32, 0, 6.6, 6, STENCIL)], (0, -4), turn)
            ),
        ],
        "autoloader": [disc(0, 0, 15, 8, DRAB), *(stud(*polar(9, turn), 2.6, 8, GOLD) for turn in range(0, 360, 45))],
    }


def _boom(reach: float) -> list[Solid]:
    return [
        disc(-10, 0, 22, 8, GUNMETAL),
        plate(both_sides([(-22, 13), (reach, 7)]), 26, HAZARD),
        *hazard(10, -12, reach - 10, 12),
        limb((-14, 0), (reach * 0.5, 0), 4, 3, 27, CHROME),
        stud(reach, 0, 10, 22, GUNMETAL),
    ]


def structures() -> dict[str, list[Solid]]:
    """But for the seat and the nest, each points outward along +x."""
    return {
        "seat": [
            box(-22, -22, 22, 22, 0, HIDE, 9),
            *(decal(box(x, -15, x + 1.4, 15, 0, BLACK)) for x in (-8, 2, 12)),
            cord([(-8, -23), (-24, -18), (-27, 0), (-24, 18), (-8, 23)], 6, 10, COLOURS),
        ],
        "fighting-platform": [
            panel(-22, -56, 34, 56, 0, VOID),
            *(limb((-20, y), (32, y), 2, 2, 2, METAL) for y in range(-50, 51, 10)),
            *(limb((x, -54), (x, 54), 2, 2, 2, METAL) for x in range(-16, 31, 11)),
            cord([(-20, -56), (34, -56), (34, 56), (-20, 56)], 4.6, 14, HAZARD),
        ],
        "crows-nest": [
            disc(0, 0, 56, 0, WOOD),
            *(decal(box(-56, y, 56, y + 1.6, 0, BLACK)) for y in range(-42, 50, 14)),
            _ring(56, 5.5, 14, COLOURS),
            *(limb(polar(54, turn), polar(70, turn), 5, 1, 18, STEEL) for turn in range(22, 382, 45)),
        ],
        "pole-cat-boarding-pikes": [
            limb((-34, 0), (118, 0), 5, 2.6, 10, STEEL),
            *(decal(box(x, -5, x + 9, 5, 0, RED)) for x in range(30, 110, 20)),
            panel(-48, -14, -24, 14, 22, RUST),
            limb((104, -13), (104, 13), 3, 3, 12, WOOD),
            plate([(116, 0), (104, 30), (126, 24)], 8, COLOURS, 2),
        ],
        "boarding-plank": [
            *(panel(x, -21, x + 13, 21, 8, WOOD, 2) for x in range(-20, 56, 14)),
            *paired(limb((-22, 20), (62, 20), 3.4, 3.4, 10, GUNMETAL), limb((60, 16), (80, 16), 5, 1, 10, STEEL)),
        ],
        "grabbing-claw": [
            *_boom(66),
            *paired(plate([(64, 4), (76, 28), (100, 30), (120, 8), (98, 18), (82, 14), (76, 0)], 20, STEEL, 5)),
        ],
        "wrecking-ball": [
            *_boom(56),
            *(stud(x, 0, 4.6, 14, METAL) for x in (68, 75, 82)),
            *(limb((104, 0), polar(36, turn, (104, 0)), 8, 0.6, 4, STEEL) for turn in range(22, 382, 45)),
            stud(104, 0, 24, 0, GUNMETAL),
        ],
        "mine-dropper": [
            plate(both_sides([(-16, 24), (16, 24), (38, 18)]), 8, GUNMETAL),
            *hazard(-16, -24, -2, 24),
            disc(18, 0, 15, 16, DRAB, 6),
            stud(18, 0, 4.6, 16, LASER),
        ],
    }


def tokens() -> dict[str, list[Solid]]:
    """What falls off a rig. Each is an inch across."""
    bands = [panel(x - 5, -33, x + 5, 33, 26, GUNMETAL, 2) for x in (-27, 27)]
    return {
        "token-loot": [
            panel(-42, -32, 42, 32, 20, HAZARD, 8),
            *(decal(box(-42, y, 42, y + 1.6, 0, RUST)) for y in (-12, 11)),
            *bands,
            *(stud(x, y, 3, 26, CHROME) for x in (-27, 27) for y in (-24, 0, 24)),
            *placed([disc(0, 0, 18, 23, BLACK), *_skull(1, 0, 1.05)], (0, 0), -90),
        ],
        "token-mine": [
            *(limb((0, 0), polar(45, turn), 7, 4, 0, METAL) for turn in range(0, 360, 60)),
            disc(0, 0, 36, 14, DRAB, 8),
            *hazard(-36, -36, 36, 36),
            disc(0, 0, 24, 22, GUNMETAL, 5),
            stud(0, 0, 8, 22, LASER),
        ],
    }
