"""The scout walker. Its hull is its base and legs, and its turret is its cab."""

import math

from tools.figure_art.paints import LEATHER, Paint
from tools.figure_art.sculpt import Solid, ball, box, cord, decal, limb, paired, polar, stud
from tools.vehicle_art import fittings as fit
from tools.vehicle_art.design import Design, Livery, Piece
from tools.vehicle_art.fittings import ARMOUR, BRASS, GLASS, GUNMETAL, MARK, METAL, RAISED, VOID
from tools.vehicle_art.shapes import both_sides, disc, panel, plate

_RIM = Paint((72, 76, 84))
_BASE = Paint((34, 36, 42), glow=True)  # unlit, so that it takes no rust


def _leg(side: int, stride: float) -> list[Solid]:
    hip, knee, foot = (-14, 48 * side), (stride * 0.7 - 42, 76 * side), (stride + 6, 70 * side)
    return [
        *(limb(foot, polar(reach, turn, foot), 11, 6, 8, METAL) for turn, reach in ((-26, 36), (26, 36), (180, 24))),
        disc(*foot, 19, 24, ARMOUR, 7),
        limb(foot, knee, 8, 10, 28, GUNMETAL),
        limb(knee, hip, 13, 16, 44, RAISED),
        stud(*knee, 9, 54, BRASS),
    ]


def _legs(phase: float) -> list[Solid]:
    # It stands with one foot forward; the sine keeps the two passing frames apart.
    stride = 30 * math.cos(phase * math.tau) + 8 * math.sin(phase * math.tau)
    return [*_leg(-1, stride), *_leg(1, -stride)]


def sentinel() -> Design:
    base = [disc(0, 0, 120, 0, _RIM, 6), decal(disc(0, 0, 108, 0, _BASE)), panel(-34, -50, 6, 50, 56, GUNMETAL)]
    ring = decal(cord([polar(113, angle) for angle in range(0, 361, 5)], 6.5, 0, MARK))
    cab = [
        *fit.grille(-88, -30, -44, 30, 40),
        *paired(*fit.exhaust(-80, 38, 11, 26)),
        plate(both_sides([(-52, 44), (30, 46), (72, 24)]), 60, RAISED, 11),
        decal(box(-38, -29, 18, 29, 0, VOID)),
        panel(-37, -20, -8, 20, 62, LEATHER),
        *(decal(box(9, y - 4, 15, y + 4, 0, GLASS)) for y in (-14, 0, 14)),
        *paired(cord([(24, 31), (-42, 33)], 3.6, 84, METAL)),
        cord([(-42, -33), (-42, 33)], 3.6, 84, METAL),
        panel(0, 40, 26, 56, 44, GUNMETAL),
        *fit.multi_laser(4, 145, 58, 30),
        *fit.headlamp(44, -50, 40),
    ]
    pilot = [ball(-18, 0, 13, 24, 64, fit.CANVAS), stud(-14, 0, 12, 74, fit.DRAB)]
    return Design(
        Livery((98, 158, 146), ((58, 104, 104),), 50, seed=4),
        _legs,
        Piece(base, [ring], []),
        Piece([*cab, *pilot], [decal(box(-52, 36, 0, 45, 0, MARK)), decal(box(-52, -45, 0, -36, 0, MARK))], []),
    )
