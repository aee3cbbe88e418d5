"""The sump wolf spider, skating and dead."""

from random import Random

from game.core.space import Point
from game.ui.art.figures.rig import SPIDER_SWINGS
from tools.figure_art.paints import BLACK, BONE, LASER, WHITE, Paint
from tools.figure_art.sculpt import Solid, ball, cord, decal, limb, paired, polar, slab, stud

_PELT = Paint((112, 80, 62), grain=0.3)
_DARK_PELT = Paint((56, 42, 42), grain=0.25)
_BANDS = Paint((232, 184, 116), grain=0.2)
_BELLY = Paint((226, 206, 176), grain=0.2)
_SCUM = Paint((196, 224, 160), glow=True)
_SLICK = Paint((22, 36, 24), glow=True)
_TOKEN = Paint((240, 206, 150), glow=True, grain=0)
_INK = Paint((22, 16, 16), glow=True, grain=0)

_WAIST = (10, 0)
# Of each leg on the right: the headings of its knee and of its foot.
_LEGS = ((42, 24), (76, 62), (108, 112), (136, 152))


def _leg(knee_turn: float, foot_turn: float) -> list[Solid]:
    hip, knee = polar(12, knee_turn, _WAIST), polar(43, knee_turn, _WAIST)
    ankle, foot = polar(64, (knee_turn + foot_turn * 2) / 3, (5, 0)), polar(81, foot_turn)
    return [
        limb(ankle, foot, 3.4, 1.4, 0, _DARK_PELT),
        limb(knee, ankle, 4.8, 3.4, 4, _PELT),
        limb(hip, knee, 5.4, 5, 8, _PELT),
        *(limb(knee, polar(10, knee_turn + lean, knee), 1.6, 0.4, 6, _DARK_PELT) for lean in (-70, 70)),
        stud(*knee, 5.4, 10, _BANDS),
        stud(*ankle, 3.9, 6, _BANDS),
    ]


def _fur(centre: Point, rx: float, ry: float) -> list[Solid]:
    dice = Random(3)
    roots = [(centre[0] + polar(rx, a)[0], centre[1] + polar(ry, a)[1], a) for a in range(50, 311, 11)]
    return [
        limb((x, y), polar(dice.uniform(5, 9), (a + 180) / 2 + (a - 180) / 4, (x, y)), 2.4, 0.5, 12, _DARK_PELT)
        for x, y, a in roots
    ]


def _alive(swing: float) -> list[Solid]:
    """Every other leg swings forward while the rest push back."""
    legs = [
        solid
        for side in (-1, 1)
        for index, (knee, foot) in enumerate(_LEGS)
        for solid in _leg(side * knee + 7 * swing * (-1) ** index, side * foot + 12 * swing * (-1) ** index)
    ]
    return [
        *legs,
        *paired(limb((28, 5), (40, 7), 5, 4, 10, _DARK_PELT), limb((40, 7), (50, 3), 3, 0.6, 12, BONE)),
        *_fur((-28, 0), 25, 19),
        ball(-28, 0, 28, 21, 14, _PELT),
        decal(limb((-8, 0), (-48, 0), 8, 3, 0, _DARK_PELT)),
        *(decal(cord([(x - 7, -w), (x, 0), (x - 7, w)], 2, 0, _BANDS)) for x, w in ((-12, 13), (-24, 12), (-36, 9))),
        ball(13, 0, 20, 16, 14, _PELT),
        *paired(decal(limb((0, 7), (22, 7), 3, 3, 0, _DARK_PELT))),
        decal(limb((-4, 0), (20, 0), 2.2, 1.6, 0, _BANDS)),
        *paired(stud(27, 4.6, 3.6, 26, LASER), stud(21, 10, 2.2, 26, LASER)),
    ]


def _dead() -> list[Solid]:
    """Belly up in its own slick, which shows on bright sludge as the belly does on dark ground."""
    edge = [polar(57 + 3 * (index % 3), angle, (-4, 0)) for index, angle in enumerate(range(0, 360, 18))]
    legs = []
    for turn, _ in _LEGS:
        knee, ankle = polar(39, turn - 8, _WAIST), polar(32, turn - 32, _WAIST)
        legs += [
            limb(polar(10, turn, _WAIST), knee, 5, 4.6, 16, _PELT),
            limb(knee, ankle, 4.4, 3.4, 22, _BANDS),
            limb(ankle, polar(14, turn - 34, _WAIST), 3.2, 1.2, 26, _DARK_PELT),
        ]
    return [
        slab(edge, 0, _SLICK),
        *(decal(cord(edge[first : first + 4], 1.8, 0, _SCUM)) for first in range(0, 20, 5)),
        *_fur((-27, 0), 22, 18),
        ball(-27, 0, 26, 21, 6, _BELLY),
        *(decal(cord([(x, -12), (x - 3, 0), (x, 12)], 1, 0, _PELT)) for x in (-22, -31, -40)),
        ball(12, 0, 19, 15, 4, _BELLY),
        *paired(*legs, limb((30, 5), (44, 3), 3.6, 0.8, 12, BONE)),
    ]


def _token() -> list[Solid]:
    legs = [cord([(6, 0), polar(27, knee, (4, 0)), polar(45, foot)], 3.6, 0, _INK) for knee, foot in _LEGS]
    marks = [*paired(*legs), ball(-16, 0, 18, 13, 0, _INK), stud(10, 0, 11, 0, _INK)]
    point = slab([(40, -20), (70, 0), (40, 20)], -9, WHITE)
    return [point, stud(0, 0, 55, -2, BLACK), decal(stud(0, 0, 51, 0, _TOKEN)), *map(decal, marks)]


def spiders() -> dict[str, list[Solid]]:
    walking = {
        f"spider-{SPIDER_SWINGS + swing}": _alive(swing / SPIDER_SWINGS)
        for swing in range(-SPIDER_SWINGS, SPIDER_SWINGS + 1)
    }
    return walking | {"spider-dead": _dead(), "spider-token": _token()}
