"""The motorcycle, trike and ATV. The side's colour is at the ends and edges, which riders do not cover."""

from tools.figure_art.paints import BLACK, BONE
from tools.figure_art.sculpt import Solid, ball, box, cord, decal, limb, paired, slab, stud
from tools.vehicle_art import cycle_parts as part
from tools.vehicle_art import fittings as fit
from tools.vehicle_art.cycle_parts import CHROME, COLOURS, TAIL_LIGHT
from tools.vehicle_art.fittings import GUNMETAL, METAL, OXIDE
from tools.vehicle_art.shapes import both_sides, panel, plate

# Of each tyre: x, y, radius and half its width.
_TYRES = {
    "motorcycle": [(86, 0, 34, 11), (-84, 0, 36, 15)],
    "trike": [(94, 0, 36, 13), *((-84, y, 46, 21) for y in (-74, 74))],
    "atv": [(x, y, 43, 22) for x in (-87, 87) for y in (-78, 78)],
}


def wheels(kind: str, phase: float) -> list[Solid]:
    return [part.tyre(*tyre, phase) for tyre in _TYRES[kind]]


def _nose(variant: int, x: float) -> list[Solid]:
    """Bare forks, a racer's fairing, or a horned shield. `x` is the steering head."""
    forks = paired(limb((x, 14), (x + 32, 15), 3.6, 3, 40, CHROME))
    if variant == 0:
        return [*forks, *part.mudguard(0, x + 2, x + 46, 0, 15), *part.lamp(x + 8), *part.handlebars(x, 44, 18)]
    if variant == 1:
        fairing = slab(both_sides([(x - 22, 36), (x + 4, 35), (x + 28, 22), (x + 43, 7)]), 46, COLOURS, 13)
        screen = decal(ball(x + 6, 0, 11, 16, 0, BLACK))
        return [*forks, fairing, screen, *part.lamp(x + 30), *part.handlebars(x - 6, 42, 6)]
    shield = plate(both_sides([(x - 8, 33), (x + 14, 30), (x + 38, 11)]), 56, COLOURS, 7)
    horns = paired(
        limb((x + 16, 6), (x + 20, 21), 5, 3.6, 60, BONE), limb((x + 20, 21), (x + 36, 27), 3.6, 1, 60, BONE)
    )
    skull = [limb((x + 17, 0), (x + 31, 0), 10, 5, 60, BONE), *paired(decal(stud(x + 22, 4.4, 2.6, 0, BLACK)))]
    return [*forks, shield, *horns, *skull, *part.handlebars(x - 2, 44, 10)]


def _tank(variant: int, back: float, front: float, half_width: float) -> list[Solid]:
    middle = (back + front) / 2
    shell = ball(middle, 0, (front - back) / 2, half_width, 34, COLOURS)
    return [shell, *part.paintwork(variant, back + 4, front - 4, 0, half_width * 0.75)]


def motorcycle(variant: int) -> list[Solid]:
    return [
        panel(-80, -14, 62, 14, 28, GUNMETAL),
        *part.engine(14, 40),
        *paired(*part.pipe([(0, 36), (-24, 39), (-60, 30), (-114, 24)])),
        *paired(*part.mudguard(variant, -104, -40, 31, 14)),
        *part.mudguard(variant, -115, -70, 0, 17),
        *_tank(variant, -52, 16, 29),
        box(2, -24, 62, 24, 36, BLACK, 10),
        *part.saddle(20, 0, 22, 17),
        *part.saddle(-72, 0, 22, 17),
        ball(-113, 0, 4, 8, 52, TAIL_LIGHT),
        *_nose(variant, 68),
    ]


def _bench(variant: int) -> list[Solid]:
    """Two seats over the back axle, with stowage between them."""
    stowage = (
        fit.drum((-92, 0), 44, 14, 44, OXIDE, 0),
        fit.grille(-116, -19, -62, 19, 44),
        fit.crate(-114, -17, -66, 17, 40),
    )
    return [
        *paired(box(-100, 24, -42, 76, 46, BLACK, 6)),
        *paired(*part.saddle(-70, 50, 25, 21), cord([(-92, 30), (-100, 40), (-100, 60), (-92, 70)], 3.4, 62, CHROME)),
        *stowage[variant],
        *paired(ball(-121, 40, 4, 9, 50, TAIL_LIGHT)),
    ]


def trike(variant: int) -> list[Solid]:
    body = both_sides([(-122, 54), (-40, 60), (-8, 44), (40, 33), (72, 20)])
    return [
        *part.engine(22, 48),
        *paired(*part.pipe([(10, 44), (-12, 55), (-34, 62)], 5.5), *part.pipe([(-100, 24), (-126, 24)], 6)),
        slab(body, 30, COLOURS, 10),
        *paired(*part.mudguard(variant, -112, -46, 78, 17)),
        *_tank(variant, -56, 14, 26),
        box(4, -28, 66, 28, 38, BLACK, 10),
        *part.saddle(25, 0),
        *_bench(variant),
        *_nose(variant, 76),
    ]


def atv(variant: int) -> list[Solid]:
    body = both_sides([(-122, 56), (-38, 62), (-14, 36), (40, 34), (58, 58), (104, 54), (120, 28)])
    boards = [
        panel(-36, 30, 44, 74, 22, GUNMETAL),
        *(panel(x, 42, x + 5, 69, 26, METAL, 2) for x in range(-26, 40, 12)),
    ]
    return [
        *paired(*boards, cord([(110, 44), (125, 34), (126, 0)], 4.4, 34, CHROME)),
        *paired(*part.pipe([(-100, 24), (-126, 24)], 6)),
        slab(body, 30, COLOURS, 9),
        *paired(*part.mudguard(variant, -112, -44, 78, 17), *part.mudguard(variant, 46, 102, 72, 18)),
        *_tank(variant, -56, 14, 26),
        box(62, -28, 114, 28, 42, COLOURS, 8),
        *part.paintwork(variant, 66, 112, 0, 26),
        *paired(*part.lamp(106, 40)),
        box(4, -30, 62, 30, 38, BLACK, 10),
        *part.saddle(25, 0),
        *_bench(variant),
        *part.handlebars(66, 46, 10),
    ]
