"""What a gang bolts on to a bike. Each has its own place and colour, clear of the riders and of the others."""

import math
from typing import NamedTuple

import numpy as np
import pygame

from game.core.space import Point
from game.ui.art.vehicles.layers import PIXELS_PER_INCH
from tools.figure_art.paints import BLACK, FLAME, HAZARD, WHITE, Paint
from tools.figure_art.sculpt import Solid, ball, box, cord, decal, limb, paired, polar, slab, stud, tube
from tools.vehicle_art import cycle_parts as part
from tools.vehicle_art import fittings as fit
from tools.vehicle_art.cycle_parts import CHROME, COLOURS
from tools.vehicle_art.fittings import BRASS, GUNMETAL, METAL, OXIDE, VOID
from tools.vehicle_art.shapes import disc, panel, placed, plate

_PLATE = Paint((176, 180, 178), gloss=0.3)
_GRENADE = Paint((128, 176, 76), gloss=0.5)
_BLAZE = Paint((255, 116, 30), glow=True)
_BEAM = 85


class Mounts(NamedTuple):
    """Where things go, on the right-hand side."""

    nose: float
    gun: Point
    waist: float  # how far out the exhausts start
    springs: tuple[tuple[Point, Point], ...]
    plates: tuple[tuple[Point, Point], ...]
    spikes: tuple[tuple[float, float, float], ...]  # x, y and heading


MOUNTS = {
    "motorcycle": Mounts(
        120,
        (74, 45),
        24,
        (((80, 19), (112, 19)), ((-98, 27), (-132, 31))),
        (((2, 45), (56, 42)), ((-108, 48), (-48, 50))),
        ((108, 8, 35), (38, 34, 80), (16, 36, 95), (-62, 40, 100), (-84, 40, 110), (-100, 38, 130)),
    ),
    "trike": Mounts(
        130,
        (76, 50),
        38,
        (((86, 21), (122, 21)), ((-104, 36), (-140, 46))),
        (((4, 55), (60, 42)), ((-122, 96), (-44, 96))),
        ((118, 8, 35), (44, 36, 72), (22, 42, 80), (-56, 86, 75), (-84, 88, 90), (-110, 86, 115)),
    ),
    "atv": Mounts(
        130,
        (84, 47),
        42,
        (((62, 74), (106, 78)), ((-104, 36), (-140, 46))),
        (((28, 98), (116, 100)), ((-122, 99), (-40, 99))),
        ((120, 24, 10), (120, 76, 25), (98, 92, 75), (68, 92, 90), (-66, 92, 90), (-104, 92, 105)),
    ),
}


def _gun(length: float) -> list[Solid]:
    vents = [decal(stud(x, 0, 2.4, 0, VOID)) for x in (26, 35, 44)]
    return [
        panel(-14, -10, 20, 10, 22, GUNMETAL, 3),
        tube(20, 50, 0, 8, 10, CHROME),
        *vents,
        tube(50, length, 0, 4.6, 10, METAL),
        tube(length - 10, length, 0, 7, 10, CHROME),
    ]


def _fixed_gun(x: float, y: float) -> list[Solid]:
    belt = [limb((-9, -out), (7, -out), 2.8, 2, 8, BRASS) for out in (13, 19, 25)]
    return placed([panel(-8, -6, 10, 26, 0, GUNMETAL), *belt, *_gun(76)], (x, -y))


def _swivel_gun(x: float, y: float) -> list[Solid]:
    shield = cord([polar(26, angle) for angle in range(-60, 61, 15)], 4.4, 6, OXIDE)
    ring = [disc(0, 0, 22, 4, BRASS), decal(disc(0, 0, 14, 0, VOID))]
    return [panel(x - 8, y - 26, x + 8, y, 0, GUNMETAL), *placed([*ring, shield, *_gun(68)], (x + 4, y + 2), 18)]


def _dropper(tail: float) -> list[Solid]:
    left, right = tail - 36, tail + 12
    bombs = [stud(x, y, 7, 8, _GRENADE) for x in (left + 7, left + 21) for y in (-7, 7)]
    pit = decal(box(left, -14, left + 29, 14, 0, VOID))
    return [panel(left, -20, right, 20, 10, GUNMETAL), *fit.hazard(left, -20, right, 20), pit, *bombs]


def _overcharger(waist: float) -> list[Solid]:
    stacks = []
    for x, turn in ((-6, 100), (-16, 110), (-26, 120)):
        root = (x, waist)
        mouth = polar(32, turn, root)
        stacks += [
            limb(mouth, polar(54, turn, root), 5.6, 1, 0, _BLAZE),
            limb(mouth, polar(42, turn, root), 3.4, 1, 4, FLAME),
            limb(root, mouth, 4.6, 5.6, 8, CHROME),
        ]
    throats = [solid for y in (-14, 0, 14) for solid in (disc(-18, y, 7, 26, OXIDE), decal(disc(-18, y, 3, 0, VOID)))]
    return [*paired(*stacks), box(-34, -waist - 2, -2, waist + 2, 14, CHROME, 7), *throats]


def _along(a: Point, b: Point, solids: list[Solid]) -> list[Solid]:
    return paired(*placed(solids, a, math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))))


def _spring(a: Point, b: Point) -> list[Solid]:
    length = math.dist(a, b)
    coils = [limb((x - 1.5, -7.5), (x + 1.5, 7.5), 3.2, 3.2, 8, HAZARD) for x in range(4, int(length), 8)]
    return _along(a, b, [limb((0, 0), (length, 0), 6, 6, 0, BLACK), *coils, stud(length + 2, 0, 5, 6, CHROME)])


def _armour(a: Point, b: Point) -> list[Solid]:
    length = math.dist(a, b)
    sheet = plate([(-3, -11), (length + 3, -11), (length + 3, 3), (length - 6, 12), (6, 12), (-3, 3)], 10, _PLATE, 5)
    bolts = [stud(x, 0, 3, 10, GUNMETAL) for x in np.linspace(8, length - 8, 4)]
    return _along(a, b, [sheet, decal(box(length / 2 - 1, -11, length / 2 + 1, 12, 0, BLACK)), *bolts])


def _spike(x: float, y: float, turn: float) -> list[Solid]:
    return paired(limb((x, y), polar(46, turn, (x, y)), 8, 0.8, 0, CHROME))


def _halogens(nose: float) -> list[Solid]:
    lamps = [
        solid
        for y in (-17, 0, 17)
        for solid in (stud(nose, y, 9.5, 4, CHROME), decal(ball(nose + 3, y, 6, 7, 0, WHITE)))
    ]
    return [panel(nose - 12, -24, nose - 2, 24, 4, BLACK), *lamps]


def side_car() -> list[Solid]:
    tub = [(-78, 76), (-66, 68), (10, 68), (42, 80), (58, 100), (42, 120), (10, 132), (-66, 132), (-78, 124)]
    return [
        *(limb((x, 10), (x, 80), 4.4, 4.4, 4, METAL) for x in (-48, 22)),
        part.tyre(-30, 139, 32, 11, 0),
        limb((-44, 139), (-18, 139), 10, 10, 22, COLOURS),
        slab(tub, 20, COLOURS, 14),
        *part.paintwork(0, 16, 56, 100, 24),
        decal(limb((-38, 100), (-10, 100), 24, 22, 0, VOID)),
        *part.saddle(-28, 100, 24, 19),
        cord([polar(27, angle, (-10, 100)) for angle in range(-60, 61, 20)], 2.8, 40, CHROME),
    ]


def customisations(kind: str) -> dict[str, list[Solid]]:
    at = MOUNTS[kind]
    return {
        "weapon-mount": _fixed_gun(*at.gun),
        "swivel-mount": _swivel_gun(*at.gun),
        "dropper": _dropper(-at.nose),
        "overcharged-engine": _overcharger(at.waist),
        "enhanced-suspension": [solid for ends in at.springs for solid in _spring(*ends)],
        "heavy-armour": [solid for ends in at.plates for solid in _armour(*ends)],
        "spikes": [solid for spike in at.spikes for solid in _spike(*spike)],
        "halogen-headlight": _halogens(at.nose),
    } | ({"side-car": side_car()} if kind == "motorcycle" else {})


def beam(kind: str) -> pygame.Surface:
    """The halogens' light on the ground."""
    nose, scale = MOUNTS[kind].nose, PIXELS_PER_INCH / 100
    halves = round((nose + _BEAM) * scale), round(_BEAM * scale)
    x, y = np.meshgrid(*((np.arange(-half, half) + 0.5) / scale for half in halves), indexing="ij")
    ahead = np.clip((x - nose) / _BEAM, 0, 1)
    within = np.clip((26 + 55 * ahead - np.abs(y)) / (6 + 24 * ahead), 0, 1) * (x > nose)
    picture = pygame.Surface(x.shape, pygame.SRCALPHA)
    picture.fill((255, 250, 214))
    pygame.surfarray.pixels_alpha(picture)[:] = 190 * within * (1 - ahead) ** 1.4
    return picture
