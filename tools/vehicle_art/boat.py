"""A rowing boat knocked together from planks, roofing sheet and oil drums."""

import math
from random import Random

import numpy as np

from tools.figure_art.paints import BLACK, Paint
from tools.figure_art.sculpt import Solid, ball, box, cord, decal, limb, paired, polar, stud
from tools.vehicle_art import fittings as fit
from tools.vehicle_art.cycle_parts import COLOURS, RUBBER
from tools.vehicle_art.fittings import BRASS, CANVAS, DRAB, LAMP, METAL, OXIDE, RUST
from tools.vehicle_art.shapes import both_sides, disc, panel, placed, plate

_GUNWALE = [(-143, 68), (-100, 85), (-40, 93), (20, 93), (64, 84), (100, 60), (126, 30), (143, 0)]
_TIMBERS = [Paint(colour) for colour in ((132, 98, 66), (110, 84, 62), (146, 116, 80), (104, 96, 84))]
_PALE_TIMBER = Paint((204, 166, 112))
_BILGE = Paint((84, 140, 48), gloss=0.5)


def _floor(dice: Random) -> list[Solid]:
    xs, ys = zip(*reversed(_GUNWALE[3:]), strict=True)
    planks = []
    for top in range(-90, 90, 20):
        far = max(abs(top), abs(top + 18))
        stern, bow = np.interp(far, (68, 85, 93), (-143, -100, -40)), np.interp(far, ys, xs)
        joint = dice.uniform(-30, 20)
        for left, right in ((float(stern), joint), (joint + 2, float(bow))):
            planks.append(panel(left, top, right, top + 18, 4, dice.choice(_TIMBERS), 2))
    return [plate(both_sides(_GUNWALE[:-1]), 0, _TIMBERS[1]), *planks]


def boat(variant: int) -> list[Solid]:
    dice = Random(variant)
    outline = [*_GUNWALE, *((x, -y) for x, y in reversed(_GUNWALE[:-1]))]
    sheets = [
        limb(a, b, 7, 7, 34 + index % 2, COLOURS if index % 2 else dice.choice((METAL, RUST, METAL, DRAB)))
        for index, (a, b) in enumerate(zip(outline, [*outline[1:], outline[0]], strict=True))
    ]
    thwarts = [
        solid
        for x, reach in ((55, 82), (-55, 88))
        for solid in (panel(x - 16, -reach, x + 16, reach, 24, _PALE_TIMBER), decal(box(x - 1, -80, x, 80, 0, BLACK)))
    ]
    rope = [polar(4 + angle / 75, angle, (-116, -34)) for angle in range(0, 1000, 25)]
    fender = cord([polar(10, angle, (-96, 87)) for angle in range(0, 361, 30)], 4.6, 42, RUBBER)
    return [
        *_floor(dice),
        decal(ball(-4, 14 - 30 * variant, 24, 34, 0, _BILGE)),
        decal(ball(12, 30 * variant - 8, 15, 20, 0, _BILGE)),
        *thwarts,
        plate([(96, -60), (126, -30), (143, 0), (126, 30), (96, 60)], 30, COLOURS),
        *(limb((99, y), (136 - abs(y) * 0.6, y), 3, 3, 29, COLOURS) for y in range(-36, 37, 12)),
        *sheets,
        *(stud(x, y, 3, 41, METAL) for x, y in outline),
        *paired(fender, stud(0, 93, 7, 42, BRASS)),
        disc(120, 0, 11, 46, BRASS),
        decal(disc(120, 0, 7, 0, LAMP)),
        cord(rope, 2.2, 8, CANVAS),
        *(fit.crate(-134, 8, -96, 52, 6) if variant else fit.drum((-116, 28), 52, 17, 6, OXIDE)),
    ]


def oars(phase: float) -> list[Solid]:
    blade = plate([(34, -5), (44, -12), (72, -12), (72, 12), (44, 12), (34, 5)], 4, METAL, 3)
    oar = [limb((-62, 0), (46, 0), 4, 4, 4, _PALE_TIMBER), blade, decal(box(58, -12, 72, 12, 0, OXIDE))]
    # The second term keeps the pull and the recovery apart.
    turn = 98 + 24 * math.sin(phase * math.tau) + 8 * math.cos(phase * math.tau)
    return paired(*placed(oar, (0, 93), turn))
