"""Three heads for each house, from above. Hoods and bandanas take the hair's tint."""

import random

from tools.figure_art.paints import (
    BLACK,
    BONE,
    FLAK,
    FLAME,
    GOLD,
    HAIR,
    HAIR_DARK,
    IRON,
    LASER,
    LEATHER,
    LEATHERS,
    OPTIC,
    PLASMA,
    RED,
    SKIN,
    SKIN_DARK,
    STEEL,
    TEAM,
    Paint,
)
from tools.figure_art.sculpt import Solid, ball, box, cord, decal, limb, paired, polar, slab, stud


def _skull() -> list[Solid]:
    return [ball(0, 0, 13.5, 12, 0, SKIN), ball(13, 0, 3.2, 2.4, 0, SKIN), *paired(ball(1, 12, 2.8, 2, 0, SKIN))]


def _goggles(lens: Paint) -> list[Solid]:
    strap = decal(cord([(2, -12), (7.5, -7), (9, 0), (7.5, 7), (2, 12)], 1.4, 0, BLACK))
    return [strap, *paired(ball(10, 4.8, 3.6, 4.4, 7, BLACK), ball(10.6, 4.8, 2, 2.8, 10, lens))]


def _locks(count: int, spread: float, length: float, thickness: float, root_x: float = 2) -> list[Solid]:
    """Hair swept back in a fan `spread` degrees to each side."""
    dice = random.Random(count)
    locks = []
    for index in range(count):
        turn = spread * (2 * index / (count - 1) - 1)
        reach = length * dice.uniform(0.85, 1.1) * (1 - abs(turn) / 420)
        root, tip = polar(4, 180 + turn, (root_x, 0)), polar(reach, 180 + turn, (root_x, 0))
        locks.append(limb(root, tip, thickness, 1, 10 + dice.uniform(0, 2), HAIR_DARK if index % 3 == 0 else HAIR))
    return locks


def _mohawk(y: float, width: float, tail: float) -> list[Solid]:
    tufts = [
        limb((x, y), (x - 8, y + lean * width), width * 0.7, 0.6, 14 + x / 9, HAIR)
        for x in (9, 3, -3, -9)
        for lean in (-1, 1)
    ]
    return [*tufts, limb((10, y), (-tail, y), width * 0.8, 1.5, 16, HAIR)]


def _hood(point: float) -> list[Solid]:
    return [
        ball(8, 0, 9, 8.5, -2, GOLD),
        *paired(decal(ball(14, 3.6, 1.4, 2, 0, BLACK))),
        limb((-1, 0), (-point, 2), 13.5, 2, 0, HAIR),
        cord([polar(12.5, angle, (-1, 0)) for angle in range(-90, 91, 15)], 2.2, 5, HAIR_DARK),
        decal(cord([(9, 0), (-point, 2)], 0.6, 0, LEATHER)),
    ]


def _cowl(mask: Paint) -> list[Solid]:
    return [
        limb((-3, 0), (-24, 0), 13.5, 3, 0, HAIR),
        *paired(cord([(10, 11), (3, 11), (0, 6), (-1, 0)], 3, 9, HAIR_DARK)),
        ball(9, 0, 10, 9, 5, mask),
        *paired(decal(limb((12, 2.5), (9, 6), 1.6, 1.9, 0, BLACK))),
    ]


def _helmet() -> list[Solid]:
    return [*_skull(), ball(-2, 0, 15.5, 14.5, 0, FLAK), ball(-2, 0, 12.5, 11.8, 5, FLAK)]


def officer() -> list[Solid]:
    return [
        ball(9, 0, 12, 11.5, -4, BLACK),
        decal(cord([polar(10, angle, (9, 0)) for angle in range(-70, 71, 20)], 1, 0, GOLD)),
        slab([polar(15.5, angle, (-3, 0)) for angle in range(0, 360, 15)], 8, RED, 2),
        slab([polar(13, angle, (-3, 0)) for angle in range(0, 360, 15)], 10, BONE, 4),
        stud(8, 0, 3.4, 14, GOLD),
    ]


def _bandana() -> list[Solid]:
    tails = [limb((-13, 0), (-27, 8), 2, 3.4, 3, HAIR), limb((-13, 0), (-24, -8), 2, 3, 3, HAIR)]
    return [*tails, stud(-14, 0, 3.6, 6, HAIR_DARK)]


def _wraps() -> list[Solid]:
    folds = [cord([(x + 4, -11), (x, 0), (x - 3, 11)], 2, 9, HAIR_DARK) for x in (-6, 1)]
    return [ball(0, 0, 15, 13.5, 0, HAIR), *folds]


def _crop() -> list[Solid]:
    return [ball(-2.5, 0, 12, 12, 1.5, HAIR), *_locks(9, 100, 19, 4, 6)]


def _beard(forks: tuple[float, ...]) -> list[Solid]:
    """It juts forward over the chest, so that it shows from above."""
    plaits = [limb((9, y), (29, y * 1.2), 8 - len(forks), 2, 0, HAIR) for y in forks]
    rings = [stud(24, y * 1.15, 2.6, 3, GOLD) for y in forks]
    return [ball(8, 0, 13, 15, -3, HAIR_DARK), *plaits, *rings, *_skull(), stud(14, 0, 4, 8, SKIN)]


def _ork() -> list[Solid]:
    return [
        ball(14, 0, 12, 13, -2, SKIN),
        decal(cord([(17, -10), (21, -4), (21, 4), (17, 10)], 1.4, 0, BLACK)),
        *paired(limb((19, 8), (28, 11), 2.8, 0.6, 9, BONE), limb((3, 10), (-5, 26), 4.6, 0.6, 4, SKIN)),
        ball(4, 0, 13.5, 12, 2, SKIN),
        *paired(limb((13, 2), (10, 9), 2.4, 2, 11, SKIN_DARK), stud(15, 5.4, 1.7, 11, LASER)),
    ]


def _judge() -> list[Solid]:
    return [
        ball(12, 0, 6, 7, 0, SKIN),
        ball(-1, 0, 16, 14.5, 0, LEATHERS),
        decal(cord([(5, -11), (11, -5), (11, 5), (5, 11)], 2.4, 0, RED)),
    ]


def heads() -> dict[str, list[list[Solid]]]:
    plaits = [
        stud(-12 - 5 * i, side * (9 + 3 * i - 0.4 * i * i), 5.4 - 0.6 * i, 6, HAIR)
        for i in range(5)
        for side in (-1, 1)
    ]
    spots = [decal(stud(*polar(7, angle, (-2, 0)), 1.3, 0, BLACK)) for angle in range(0, 360, 60)]
    headband = cord([polar(11.5, angle) for angle in range(0, 361, 20)], 2.6, 6, HAIR)
    cable = cord([(2, 11), (-8, 13), (-17, 8), (-20, 0)], 1.7, 4, STEEL)
    visor = decal(cord([(6, -10), (11, -5), (11, 5), (6, 10)], 3, 0, BLACK))
    return {
        "squat": [
            [*_beard((0,)), ball(-3, 0, 13, 13.5, 2, STEEL), limb((8, 0), (-15, 0), 2.4, 2.4, 14, GOLD)],
            [*_beard((-6, 6)), ball(-3, 0, 13, 13.5, 2, GOLD), stud(7, 0, 3.6, 13, FLAME)],
            [*_beard((-8, 0, 8)), decal(cord([polar(12, a) for a in range(90, 271, 20)], 4, 0, HAIR)), *_goggles(GOLD)],
        ],
        "kommando": [
            [
                *_ork(),
                decal(cord([(6, -11), (2, 0), (6, 11)], 1.6, 0, BLACK)),
                limb((-3, 0), (-20, 3), 3.6, 1, 14, BLACK),
            ],
            [*_ork(), ball(-1, 0, 11.5, 12, 5, RED), stud(6, -5, 2.2, 15, GOLD)],
            [*_ork(), ball(-1, 0, 12, 12.6, 5, FLAK), *paired(stud(8, 4.8, 3, 14, OPTIC))],
        ],
        "arbitrator": [
            [*_judge(), stud(5, 0, 2.8, 14, GOLD)],
            [*_judge(), limb((6, 0), (-15, 0), 2.2, 2.2, 14, GOLD)],
            [*_judge(), *paired(limb((5, 0), (-4, 8), 2.2, 1, 14, GOLD))],
        ],
        "biker": [
            [*_skull(), ball(-2, 0, 14, 13.5, 1, STEEL), stud(-3, 0, 3, 15, GOLD), *_goggles(FLAME)],
            [*_skull(), ball(-2, 0, 12.4, 12.6, 1.5, HAIR), *_bandana(), *_goggles(PLASMA)],
            [ball(0, 0, 15.5, 14, 0, HAIR), decal(box(-16, -2.6, 8, 2.6, 0, BLACK)), visor],
        ],
        "nomad": [
            [*_cowl(IRON), *paired(ball(18, 7, 4, 3.4, 6, GOLD))],
            [*_wraps(), *_goggles(FLAME), limb((14, 0), (23, 0), 4, 3, 3, IRON)],
            [*_wraps(), *_bandana(), visor, *paired(ball(14, 7, 4, 4, 2, STEEL))],
        ],
        "warboy": [
            [*_skull(), decal(ball(12, 0, 8, 12, 0, BLACK))],
            [*_skull(), *_goggles(RED), decal(cord([(3, 0), (-13, 0)], 1.6, 0, TEAM))],
            [*_skull(), *paired(decal(stud(8, 5, 3.6, 0, BLACK))), ball(14, 0, 4, 6, 2, STEEL)],
        ],
        "scav": [
            [*_skull(), *_crop(), box(6, -10, 16, 10, 12, IRON, 3), decal(box(10, -7, 13, 7, 0, OPTIC))],
            [*_skull(), ball(-2, 0, 14, 13.5, 1, GOLD), decal(box(-12, 1, -1, 12, 0, IRON)), *_goggles(PLASMA)],
            [
                *_skull(),
                *_locks(7, 70, 24, 4.5),
                ball(1, -5, 10, 8, 8, STEEL),
                limb((1, -8), (6, -23), 3, 0.5, 13, BONE),
            ],
        ],
        "mamma": [
            [*_skull(), *_locks(13, 75, 35, 6.5), *_goggles(GOLD)],
            [*_skull(), *_locks(11, 110, 22, 6, 4), *plaits, decal(cord([(3, -11), (7, 0), (3, 11)], 2.4, 0, RED))],
            [*_skull(), *_crop(), *_locks(5, 18, 36, 6, -6), stud(-11, 0, 3.4, 18, RED), *_goggles(PLASMA)],
        ],
        "plain": [
            [*_skull(), *_crop()],
            [*_skull(), *_crop(), *_goggles(GOLD)],
            [*_skull(), ball(-2, 0, 13, 13, 2, IRON)],
        ],
        "cawdor": [
            _hood(27),
            [*_hood(20), *(limb(polar(12, a), polar(21, a), 2, 0.5, 4, GOLD) for a in (-110, -75, 75, 110))],
            [*_hood(32), decal(cord([(1, -13), (3, 0), (1, 13)], 2, 0, RED))],
        ],
        "delaque": [
            [*_skull(), *_goggles(PLASMA)],
            [*_skull(), *_goggles(RED), cable, stud(-4, 5, 3, 9, STEEL)],
            [*_skull(), *_goggles(OPTIC), decal(cord([(4, 0), (-13, 0)], 1.2, 0, BLACK)), ball(14, 0, 4, 4, 2, IRON)],
        ],
        "escher": [
            [*_skull(), *_locks(15, 115, 31, 6)],
            [*_skull(), *_locks(9, 42, 40, 6.5, 6), stud(5, 0, 2.6, 18, GOLD)],
            [*_skull(), *_locks(11, 110, 22, 6, 4), *plaits],
        ],
        "goliath": [
            [*_skull(), *_mohawk(0, 5, 24)],
            [*_skull(), *_mohawk(-5, 3, 17), *_mohawk(5, 3, 17)],
            [*_skull(), *_mohawk(0, 4, 30), ball(13, 0, 5, 8, 1, STEEL)],
        ],
        "orlock": [
            [*_skull(), ball(-2, 0, 12.4, 12.6, 1.5, HAIR), *spots, *_bandana()],
            [*_skull(), ball(-1, 0, 10, 10, 4, LEATHER), headband, *_bandana()],
            [*_skull(), ball(-2, 0, 12.4, 12.6, 1.5, HAIR), *_bandana(), *_goggles(GOLD)],
        ],
        "cultist": [
            _cowl(BONE),
            [*_cowl(BONE), *paired(limb((6, 8), (8, 18), 3, 2, 13, BONE), limb((8, 18), (17, 20), 2, 0.5, 13, BONE))],
            [*_cowl(STEEL), limb((15, 0), (26, 0), 3.6, 0.8, 11, STEEL)],
        ],
        "prisoner": [
            [*_skull(), *(decal(box(-8, y, 1, y + 1.3, 0, BLACK)) for y in (-5, -2.4, 1, 3.4))],
            [*_skull(), decal(ball(-3, 0, 10, 10, 0, SKIN_DARK)), decal(cord([(7, -6), (0, -2), (-6, 5)], 1, 0, RED))],
            [*_skull(), decal(cord([(7, -11), (2, 0), (-7, 11)], 3, 0, BONE)), decal(stud(2, 0, 2, 0, RED))],
        ],
        "pdf": [
            [*_helmet(), decal(box(-15, -2, 11, 2, 0, BONE))],
            [*_helmet(), *paired(ball(8, 4.8, 3.6, 4.4, 12, BLACK), ball(8.4, 4.8, 2, 2.8, 15, GOLD))],
            [*_helmet(), decal(cord([(-5, -7), (3, 0), (-5, 7)], 2, 0, TEAM)), ball(-2, 14, 5, 3, 4, IRON)],
        ],
        "van-saar": [
            [*_skull(), *_crop(), limb((6, 7), (14, 7), 3, 3, 12, IRON), stud(15, 7, 2.4, 14, OPTIC), cable],
            [
                ball(0, 0, 14, 13, 0, STEEL),
                decal(cord([(7, -9), (10, -4), (10, 4), (7, 9)], 2, 0, OPTIC)),
                limb((4, 0), (-13, 0), 2.4, 2.4, 12, IRON),
                *paired(ball(-1, 13, 5, 3, 3, IRON)),
            ],
            [*_skull(), *_crop(), *_goggles(OPTIC)],
        ],
    }


def upturned_face() -> list[Solid]:
    """Laid over the head of a fighter on his back. The chin is towards +x."""
    return [
        ball(0, 0, 11.5, 10, 0, SKIN),
        limb((-2, 0), (2, 0), 1, 1.8, 9.5, SKIN),
        *paired(
            decal(ball(-2, 4.4, 1.5, 2.3, 0, BONE)),
            decal(stud(-2, 4.2, 1.1, 0, BLACK)),
            decal(cord([(-3.8, 2), (-5, 7)], 0.7, 0, BLACK)),
        ),
        decal(ball(6.5, 0, 2, 4, 0, SKIN_DARK)),
        decal(ball(6.5, 0, 1, 3, 0, BLACK)),
    ]
