"""Each house's clothes, standing and lying, and the gear that marks a role."""

from dataclasses import dataclass

from game.core.space import Point
from game.ui.art.figures.rig import HANDS
from tools.figure_art.paints import (
    BLACK,
    BONE,
    COPPER,
    DENIM,
    DUSTCLOTH,
    FLAK,
    FLAME,
    FUR,
    GOLD,
    HAZARD,
    IRON,
    KHAKI,
    LEATHER,
    LEATHERS,
    OLIVE,
    OPTIC,
    OVERALLS,
    ROBE,
    SACKING,
    SKIN,
    SLATE,
    STEEL,
    TEAM,
    TEAM_DARK,
    TEAM_PLATE,
    Paint,
)
from tools.figure_art.sculpt import Solid, ball, box, cord, decal, drape, limb, paired, polar, slab, stud


@dataclass(frozen=True)
class Outfit:
    sleeve: Paint
    forearm: Paint
    legs: Paint
    arm_radius: float


OUTFITS = {
    "plain": Outfit(TEAM, SKIN, SLATE, 7),
    "cawdor": Outfit(SACKING, SACKING, SACKING, 7.5),
    "delaque": Outfit(TEAM_DARK, SLATE, SLATE, 7),
    "escher": Outfit(SKIN, SKIN, HAZARD, 5.6),
    "goliath": Outfit(SKIN, SKIN, OLIVE, 9.5),
    "orlock": Outfit(BONE, SKIN, SLATE, 7.2),
    "van-saar": Outfit(TEAM_DARK, SLATE, TEAM_DARK, 6.6),
    "biker": Outfit(LEATHERS, SKIN, DENIM, 7.6),
    "cultist": Outfit(ROBE, ROBE, ROBE, 8),
    "prisoner": Outfit(OVERALLS, SKIN, OVERALLS, 6.4),
    "nomad": Outfit(DUSTCLOTH, SACKING, DUSTCLOTH, 7.4),
    "warboy": Outfit(SKIN, SKIN, LEATHERS, 6.8),
    "scav": Outfit(OLIVE, COPPER, DENIM, 7.2),
    "pdf": Outfit(KHAKI, KHAKI, KHAKI, 7),
    "squat": Outfit(TEAM_DARK, LEATHER, OLIVE, 9),
    "kommando": Outfit(SKIN, SKIN, OLIVE, 10),
    "arbitrator": Outfit(LEATHERS, LEATHERS, LEATHERS, 7.8),
}
ELBOWS = {"aim": (13, 30), "rest": (4, 33), "trigger": (6, 32), "brace": (22, -20), "hip": (0, 34)}


def _hem(radius: float, spread: int, ragged: float, step: int = 10) -> list[Point]:
    angles = range(180 - spread, 181 + spread, step)
    return [polar(radius - ragged * (index % 2), angle) for index, angle in enumerate(angles)]


def _collar(radius: float, thickness: float, z: float, paint: Paint) -> Solid:
    return cord([polar(radius, angle, (2, 0)) for angle in range(60, 301, 15)], thickness, z, paint)


def skirts() -> dict[str, list[Solid]]:
    """What hangs below the arms."""
    tail: list[Point] = [(6, 0), (8, 27), (-18, 34), (-43, 24), (-46, 6), (-22, 0)]
    return {
        "cawdor": [drape([(12, 20), *_hem(38, 90, 7), (12, -20)], 0, SACKING)],
        "cultist": [
            drape([(14, 22), *_hem(42, 90, 4), (14, -22)], 0, ROBE, 14),
            decal(cord(_hem(38, 90, 0), 1.6, 0, BONE)),
        ],
        "nomad": [
            drape([(10, 24), *_hem(47, 70, 9), (10, -24)], 0, DUSTCLOTH, 20),
            decal(cord(_hem(33, 70, 0), 2.2, 0, TEAM)),
        ],
        "delaque": paired(drape(tail, 0, SLATE, 12), decal(cord(tail[2:], 2.2, 0, TEAM))),
    }


def torsos() -> dict[str, list[Solid]]:
    chest = ball(-4, 0, 18, 28, 0, TEAM)
    return {
        "plain": [chest, *paired(ball(-2, 24, 11, 10, 6, TEAM), decal(cord([(12, 13), (-22, 11)], 2, 0, LEATHER)))],
        "cawdor": [
            drape([(13, 14), *_hem(33, 100, 6), (13, -14)], 4, TEAM, 20),
            ball(-3, 0, 16, 29, 0, TEAM),
            _collar(16, 2, 14, SACKING),
            *(
                solid
                for x, y in ((-9, -25), (-1, -28), (-15, -19))
                for solid in (stud(x, y, 3.6, 14, BONE), stud(x, y, 1.7, 18, FLAME))
            ),
        ],
        "delaque": [
            ball(-4, 0, 17, 27, 0, TEAM),
            *paired(slab([(9, 14), (7, 31), (-6, 35), (-16, 27), (-14, 12)], 11, TEAM, 5)),
            _collar(15, 3.6, 18, BLACK),
            *paired(limb((7, 14), (16, 11), 3.2, 1, 18, BLACK)),
        ],
        "escher": [
            ball(-2, 0, 15, 24, 0, TEAM),
            *paired(ball(-2, 24, 11, 10, 7, TEAM_PLATE), decal(cord([(7, 30), (-2, 33), (-10, 30)], 1.6, 0, HAZARD))),
            *(limb((-6, -26), polar(17, angle, (-6, -26)), 3, 0.8, 4, BONE) for angle in (190, 220, 250)),
        ],
        "goliath": [
            ball(-5, 0, 21, 31, 0, SKIN),
            *paired(ball(-13, 11, 13, 12, 9, SKIN), cord([(14, 12), (-6, 16), (-26, 3)], 3, 19, TEAM)),
            *paired(ball(-3, 29, 14.5, 12.5, 12, TEAM_PLATE)),
            *paired(*(limb((x, 33), (x * 1.4, 47), 3, 0.4, 22, STEEL) for x in (-10, -3, 4))),
            stud(-24, 0, 4.4, 20, STEEL),
        ],
        "orlock": [
            ball(-5, 0, 20, 28, 0, TEAM),
            decal(box(-26, -10, -12, 10, 0, LEATHER)),
            decal(stud(-20, 0, 3.2, 0, BONE)),
            *paired(box(-13, 17, 8, 33, 13, TEAM_PLATE, 6), *(stud(x, 28, 1.5, 19, STEEL) for x in (-8, -2.5, 3))),
            _collar(14.5, 3.2, 18, LEATHER),
        ],
        "van-saar": [
            ball(-4, 0, 17, 27, 0, TEAM),
            *paired(
                ball(-2, 25, 11.5, 10, 7, TEAM_PLATE),
                *(decal(box(-15, y, 11, y + 1.2, 0, BLACK)) for y in (21, 26, 31)),
            ),
            *paired(cord([(10, 9), (4, 16), (-12, 17), (-23, 9)], 2, 17, STEEL)),
            box(-29, -9, -15, 9, 16, SLATE, 3),
            *paired(box(-26, 2, -19, 5.5, 20, OPTIC)),
        ],
        "cultist": [
            drape(
                [(14, 12), (8, 31), (-8, 33), (-20, 20), (-32, 0), (-20, -20), (-8, -33), (8, -31), (14, -12)], 10, TEAM
            ),
            ball(-3, 0, 15, 28, 0, TEAM),
            *paired(*(limb(polar(17, a), polar(26, a), 2.2, 0.6, 15, BONE) for a in (70, 95, 120))),
        ],
        "biker": [
            ball(-5, 0, 21, 28, 0, LEATHERS),
            decal(cord([polar(21, angle, (2, 0)) for angle in range(130, 231, 10)], 4.4, 0, TEAM)),
            decal(stud(-20, 0, 3.6, 0, BONE)),
            *paired(ball(-2, 25, 12.5, 10.5, 10, TEAM_PLATE), *(stud(x, 27, 1.9, 20, STEEL) for x in (-8, -2, 4))),
            *paired(slab([(4, 11), (17, 7), (13, 18)], 17, LEATHERS), stud(12, 13, 1.3, 19, STEEL)),
        ],
        "nomad": [
            ball(-3, 0, 17, 28, 0, DUSTCLOTH),
            drape([(15, 8), (6, 32), (-10, 30), (-27, 0), (-10, -30), (6, -32), (15, -8)], 17, TEAM, 12),
            limb((-25, -12), (-25, 6), 5, 5, 14, COPPER),
            _collar(15, 3.4, 19, DUSTCLOTH),
        ],
        "warboy": [
            ball(-4, 0, 17, 27, 0, SKIN),
            *paired(ball(-11, 10, 10, 10, 8, SKIN), decal(cord([(12, 13), (-8, 15), (-22, 4)], 3.4, 0, TEAM))),
            *paired(ball(-2, 25, 10.5, 9.5, 7, SKIN), decal(box(-14, 24, 10, 36, 0, TEAM))),
            decal(stud(-19, 0, 3, 0, BLACK)),
        ],
        "scav": [
            ball(-4, 0, 19, 28, 0, TEAM),
            box(-26, -13, -14, 1, 14, COPPER),
            box(-24, 2, -13, 14, 15, IRON),
            box(-13, 16, 10, 35, 13, TEAM_PLATE, 3),
            *(stud(x, 31, 1.6, 16, STEEL) for x in (-9, -2, 6)),
            *(limb((x, -17), (x, -34), 3.8, 3.8, 13, LEATHERS) for x in (-9, -2, 5)),
            limb((-2, -28), (-7, -45), 3, 0.5, 19, STEEL),
            decal(box(-13, 18, -6, 27, 0, HAZARD)),
        ],
        "mamma": [
            ball(-3, 0, 16, 24, 0, LEATHERS),
            *paired(ball(-1, 22, 10, 9, 6, TEAM), *(limb((x, 27), (x - 5, 37), 1.6, 1, 4, BONE) for x in (-7, -2, 3))),
        ],
        "prisoner": [
            drape([(6, 20), *_hem(31, 70, 9), (6, -20)], 0, OVERALLS, 22),
            ball(-4, 0, 17, 26, 0, OVERALLS),
            decal(box(-24, -9, -15, 9, 0, BONE)),
            *(decal(box(-22, y, -17, y + 2, 0, BLACK)) for y in (-6, -1, 4)),
            *paired(ball(-2, 23, 11, 9.5, 7, TEAM), limb((-8, 26), (-20, 33), 3.4, 1, 6, TEAM)),
            _collar(14, 2.4, 17, IRON),
        ],
        "squat": [
            ball(-5, 0, 25, 32, 0, TEAM),
            *(decal(cord([(x + 4, -30), (x, 0), (x + 4, 30)], 0.7, 0, BLACK)) for x in (-24, -17)),
            *paired(ball(-3, 28, 13, 11, 12, TEAM_PLATE), decal(cord([(8, 33), (-3, 37), (-14, 33)], 2, 0, GOLD))),
            _collar(15.5, 3.6, 22, FUR),
        ],
        "kommando": [
            ball(-7, 0, 23, 32, 0, OLIVE),
            *(
                decal(ball(x, y, 6, 4, 0, paint))
                for x, y, paint in ((-20, 14, LEATHER), (-14, -19, KHAKI), (6, 15, KHAKI))
            ),
            box(-36, -13, -19, 13, 18, TEAM, 4),
            limb((-37, -15), (-37, 15), 4.4, 4.4, 19, SACKING),
            *paired(slab([(-15, 19), (9, 18), (12, 33), (-2, 40), (-17, 34)], 18, TEAM_PLATE, 3)),
            *paired(*(decal(slab([(x, 38), (x + 3.5, 29), (x + 7, 38)], 0, BONE)) for x in (-13, -6, 1))),
        ],
        "arbitrator": [
            ball(-4, 0, 19, 28, 0, LEATHERS),
            box(-25, -13, -13, 13, 14, TEAM_PLATE, 4),
            box(-14, 16, 10, 36, 13, TEAM_PLATE, 7),
            *(limb((x, -18), (x * 1.3 - 2, -38), 4.2, 2.8, 14 + x / 9, GOLD) for x in (-11, -5, 1, 7)),
            decal(box(-4, 17, 0, 36, 0, BONE)),
            _collar(15, 3, 18, BLACK),
        ],
        "pdf": [
            ball(-4, 0, 18, 27, 0, KHAKI),
            box(-23, -16, 13, 16, 11, FLAK, 7),
            *paired(box(-13, 16, 9, 34, 13, TEAM_PLATE, 7), decal(box(-4, 19, 0, 34, 0, BONE))),
            _collar(14.5, 2.4, 18, BLACK),
        ],
    }


def arm(outfit: Outfit, hold: str) -> list[Solid]:
    """A right arm; only the bracing arm is a left one."""
    shoulder = (-2, -25) if hold == "brace" else (-2, 25)
    elbow, hand = ELBOWS[hold], (HANDS[hold][0] * 100, HANDS[hold][1] * 100)
    cuff = (hand[0] * 0.7 + elbow[0] * 0.3, hand[1] * 0.7 + elbow[1] * 0.3)
    radius = outfit.arm_radius
    return [
        limb(shoulder, elbow, radius * 1.15, radius * 0.9, 2, outfit.sleeve),
        limb(elbow, cuff, radius * 0.9, radius * 0.7, 1, outfit.forearm),
        limb(cuff, hand, radius * 0.72, radius * 0.6, 2, LEATHER),
        stud(*hand, 5, 3, SKIN),
    ]


def lying(outfit: Outfit, face_up: bool) -> list[Solid]:
    """On his back his feet point forwards; on his face, backwards."""
    legs = [[(8, 7), (25, 20), (41, 15)], [(8, -7), (27, -11), (46, -16)]]
    arms = [[(-19, 15), (-9, 29), (5, 27)], [(-19, -15), (-20, -32), (-35, -35)]]
    way = 1 if face_up else -1
    radius = outfit.arm_radius * 0.8
    solids = [
        ball(-10 * way, 0, 20, 16, 0, TEAM),
        ball(7 * way, 0, 9, 14, 2, outfit.legs),
        decal(box(3 * way - 2, -16, 3 * way + 2, 16, 0, LEATHER)),
        decal(cord([(-22 * way, -10), (2 * way, 9)], 1.8, 0, LEATHER)),
        *paired(stud(-19 * way, 15, 8, 5, TEAM_PLATE)),
    ]
    for hip, knee, foot in ([(x * way, y) for x, y in leg] for leg in legs):
        solids += [limb(hip, knee, 7.5, 6.4, 2, outfit.legs), limb(knee, foot, 6, 4.6, 1, outfit.legs)]
        solids.append(limb(foot, (foot[0] + 4 * way, foot[1] * 1.35), 5.2, 4.4, 3, LEATHER))
    for shoulder, elbow, hand in ([(x * way, y) for x, y in joints] for joints in arms):
        solids += [limb(shoulder, elbow, radius, radius * 0.9, 2, outfit.sleeve), stud(*hand, 4.6, 2, SKIN)]
        solids.append(limb(elbow, hand, radius * 0.9, 3.6, 1, outfit.forearm))
    return solids


def gear() -> dict[str, list[Solid]]:
    hem = _hem(53, 40, 2, 8)
    shells = [polar(19, angle, (-17, 23)) for angle in range(170, 40, -13)]
    return {
        "boot": [
            limb((-6, 0), (3, 0), 6, 6.5, 2, SLATE),
            limb((4, 0), (12, 0), 6, 5.2, 0, LEATHER),
            ball(14, 0, 4, 5, 1, IRON),
        ],
        "astride": paired(limb((22, 29), (6, 35), 6, 5.4, 0, LEATHER), limb((-10, 11), (22, 27), 10, 7.5, 4, SLATE)),
        "fist": [ball(0, 0, 5, 4.6, 0, SKIN), *(limb((x, -1), (x, -4), 1.5, 1.3, 2, SKIN) for x in (-2.6, 0, 2.6))],
        "cloak": [drape([(0, 30), *hem, (0, -30)], 0, TEAM), decal(cord(hem, 6, 0, GOLD))],
        "mantle": [
            *(limb(polar(15, a), polar(24 + 2 * (a % 2), a), 4.6, 1.6, a % 3, FUR) for a in range(85, 280, 13)),
            *paired(stud(8, 18, 4.2, 6, GOLD)),
        ],
        "epaulettes": paired(
            *(limb((x, 29), (x * 1.2, 38), 1.7, 1.3, 0, GOLD) for x in range(-10, 8, 4)),
            box(-10, 17, 6, 31, 3, GOLD, 4),
        ),
        "ammo-pack": [
            *(stud(x, y, 2.8, 0, GOLD) for x, y in shells),
            box(-43, -22, -19, 22, 3, OLIVE, 3),
            box(-40, -12, -21, 12, 6, HAZARD),
            *(decal(slab([(-40, y), (-40, y + 4), (-21, y + 9), (-21, y + 5)], 0, BLACK)) for y in (-12, -4, 4)),
            *paired(limb((-39, 20), (-22, 20), 5.4, 5.4, 4, TEAM_PLATE)),
            ball(-1, -29, 14, 12, 0, TEAM_PLATE),
            decal(box(-15, -32, 13, -27, 0, BONE)),
        ],
        "kit-0": [limb((-25, -13), (-25, 13), 5.6, 5.6, 0, OLIVE), *paired(decal(box(-32, 6, -18, 8.5, 0, LEATHER)))],
        "kit-1": [*paired(box(-30, 2, -20, 13, 0, LEATHER, 3), stud(-26, 7.5, 1.3, 3, GOLD))],
        "kit-2": [limb((-27, -10), (-24, 6), 5, 5, 0, COPPER), stud(-22, 13, 2.6, 0, STEEL)],
    }
