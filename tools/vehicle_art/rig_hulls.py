"""The bare hulls of the rigs: an open deck, a bonnet with a bay for the engine, and flanks in the gang's colour."""

import math
from itertools import pairwise
from random import Random
from typing import NamedTuple

import numpy as np

from game.core.space import Point
from game.ui.art.vehicles.kinds import RigKind
from tools.figure_art.paints import BLACK, Paint
from tools.figure_art.sculpt import Field, Solid, box, cord, decal, limb, paired, slab, stud
from tools.vehicle_art.cycle_parts import CHROME, COLOURS, TAIL_LIGHT, paintwork
from tools.vehicle_art.fittings import ARMOUR, GUNMETAL, METAL, RUST, SUNKEN, VOID, exhaust, hazard
from tools.vehicle_art.shapes import both_sides, enlarged, panel, placed, plate, tilted

FADED = Paint((196, 196, 196), gloss=0.2, tint="team")
_CHASSIS = Paint((52, 50, 54))
_DECKS = (Paint((118, 116, 114), gloss=0.3), Paint((138, 108, 78)), Paint((104, 100, 98), gloss=0.2))
_PATCHES = (ARMOUR, RUST, SUNKEN, METAL)


class Hull(NamedTuple):
    """In hundredths of an inch from its centre."""

    nose: float
    side: float
    scale: float

    @classmethod
    def of(cls, kind: RigKind) -> "Hull":
        return cls(kind.length * 50, kind.width * 50, kind.scale)

    @property
    def dash(self) -> float:
        """Where the deck ends and the bonnet begins."""
        return self.nose * 0.53

    @property
    def rail(self) -> float:
        """The deck's edge."""
        return self.side - 36 * self.scale

    @property
    def snout(self) -> float:
        """Half the width of the bonnet's tip."""
        return self.side * (0.3 if self.is_bike else 0.66)

    @property
    def is_bike(self) -> bool:
        return self.scale < 1


def spaced(start: float, end: float, gap: float) -> list[float]:
    return [float(at) for at in np.linspace(start, end, max(2, round(abs(end - start) / gap) + 1))]


def bolts(a: Point, b: Point, z: float, gap: float = 22) -> list[Solid]:
    return [stud(x, y, 3, z, METAL) for x, y in np.linspace(a, b, max(2, round(math.dist(a, b) / gap) + 1))]


def patch(at: Point, length: float, width: float, turn: float, z: float, paint: Paint) -> list[Solid]:
    x, y = length / 2, width / 2
    return placed([panel(-x, -y, x, y, 0, paint, 3), *paired(*bolts((6 - x, y - 6), (x - 6, y - 6), 0))], at, turn, z)


def body(hull: Hull, variant: int) -> list[Solid]:
    if hull.is_bike:
        return _bike(hull, variant)
    dice = Random(round(hull.nose) + variant)
    frame = panel(6 - hull.nose, 22 - hull.side, hull.dash + 20, hull.side - 22, 0, _CHASSIS)
    return [frame, *_deck(hull, variant, dice), *_flanks(hull, dice), *_bonnet(hull, variant, dice), *_tail(hull)]


def _flooring(left: float, top: float, right: float, bottom: float, variant: int, paint: Paint) -> Solid:
    """Tread plate, planks or corrugated iron."""
    flat = panel(left, top, right, bottom, 14, paint, 3)

    def form(x: Field, y: Field) -> tuple[Field, Field]:
        inside, rise = flat.form(x, y)
        treads = np.clip(np.sin((x + y) * 0.3) * np.sin((x - y) * 0.3) * 4 - 1.6, 0, 1.1)
        planks = -2.5 * (np.abs((y - top) % 19 - 9.5) > 8.3)
        return inside, rise + (treads, planks, np.sin(x * 0.5) * 1.3)[variant]

    return Solid(form, flat.bounds, flat.floor, paint)


def _deck(hull: Hull, variant: int, dice: Random) -> list[Solid]:
    solids = []
    for left, right in pairwise(spaced(12 - hull.nose, hull.dash, 105)):
        for top, bottom in pairwise(spaced(-hull.rail, hull.rail, 100)):
            style = variant if dice.random() < 0.75 else dice.randrange(3)
            wear = dice.uniform(0.82, 1.08)
            red, green, blue = (round(level * wear) for level in _DECKS[style].colour)
            solids.append(_flooring(left + 1, top + 1, right - 1, bottom - 1, style, Paint((red, green, blue))))
    stripe = decal(box(12 - hull.nose, -9 * hull.scale, hull.dash, 9 * hull.scale, 0, FADED))
    return [*solids, stripe]


def _flanks(hull: Hull, dice: Random) -> list[Solid]:
    solids = []
    for way in (-1, 1):
        for left, right in pairwise(spaced(4 - hull.nose, hull.dash + 6, 72 * hull.scale)):
            outer, z = hull.side - dice.uniform(0, 7), dice.uniform(34, 40)
            corners = [(left, hull.rail), (right, hull.rail), (right - dice.uniform(0, 8), outer), (left + 3, outer)]
            paint = dice.choice((COLOURS, COLOURS, COLOURS, FADED, FADED, ARMOUR))
            solids.append(plate([(x, y * way) for x, y in corners], z, paint, 7))
            solids += bolts((left + 14, (outer - 13) * way), (right - 16, (outer - 13) * way), z)
    posts = [stud(x, hull.rail, 7, 46, GUNMETAL) for x in spaced(14 - hull.nose, hull.dash, 80 * hull.scale)]
    return [*solids, *paired(limb((14 - hull.nose, hull.rail), (hull.dash, hull.rail), 4.5, 4.5, 46, METAL), *posts)]


def _bonnet(hull: Hull, variant: int, dice: Random) -> list[Solid]:
    nose, dash, snout, scale = hull.nose, hull.dash, hull.snout, hull.scale
    tip, length = nose - 12, nose - dash
    outlines: tuple[list[Point], ...] = (
        [(dash, hull.side - 6), (dash + length * 0.5, hull.side - 12), (tip, snout)],
        [(dash, hull.side - 6), (tip - 20, hull.side - 14), (tip, hull.side - 34)],
        [(dash, hull.side - 4), (dash + length * 0.3, hull.side - 4), (tip - 14, snout + 8), (nose, snout * 0.4)],
    )
    shell = tilted(plate(both_sides(outlines[variant]), 52, COLOURS, 14 * scale), dash + length * 0.55, 0.2)
    bay = hull.side * 0.3
    markings = enlarged(paintwork(variant, -length * 0.36 / scale, length * 0.36 / scale, 0, 17), scale)
    solids = [
        limb((nose - 7, -snout - 6), (nose - 7, snout + 6), 8, 8, 14, METAL),
        shell,
        *paired(*placed(markings, (dash + length * 0.46, hull.side * 0.56))),
        decal(box(dash + length * 0.14, -bay, tip - length * 0.12, bay, 0, _CHASSIS)),
        *(panel(tip - 13 * scale, y - 3, nose, y + 3, 48, CHROME, 2) for y in spaced(-bay, bay, 13)),
        panel(dash - 6, -hull.rail - 6, dash + 9, hull.rail + 6, 58, GUNMETAL),
        *bolts((dash + 2, -hull.rail), (dash + 2, hull.rail), 58),
        *patch(
            (dash + length * 0.3, dice.choice((-1, 1)) * hull.side * 0.76),
            40 * scale,
            26 * scale,
            12,
            54,
            dice.choice(_PATCHES),
        ),
    ]
    if scale > 1:
        stacks = enlarged([*exhaust(0, 0, 12, 30), *exhaust(-25, 0, 12, 26)], scale)
        solids += paired(*placed(stacks, (dash - 8, hull.rail + 8)))
    return solids


def _tail(hull: Hull) -> list[Solid]:
    back, deep = -hull.nose, 22 * hull.scale
    return [
        panel(back, -hull.rail - 4, back + deep, hull.rail + 4, 42, COLOURS, 5),
        *paired(
            *hazard(back + 3, hull.rail * 0.55, back + deep - 3, hull.rail),
            decal(box(back + 3, hull.rail + 9, back + 11, hull.side - 14, 0, TAIL_LIGHT)),
        ),
    ]


def _bike(hull: Hull, variant: int) -> list[Solid]:
    fairings: tuple[list[Point], ...] = (
        [(20, 34), (8, 72), (48, 68), (92, 34), (112, 16), (60, 16)],
        [(26, 32), (26, 70), (74, 64), (104, 40), (110, 16), (60, 16)],
        [(30, 32), (-6, 74), (56, 58), (122, 22), (100, 16), (60, 16)],
    )
    pannier = plate([(-122, 22), (-112, 60), (-84, 73), (-26, 70), (-10, 36), (-40, 22)], 36, COLOURS, 9)
    return [
        panel(-108, -26, 92, 26, 20, _CHASSIS),
        *paired(
            _flooring(-30, 20, 36, 62, 0, _DECKS[0]),
            cord([(70, 22), (20, 50), (-10, 66), (-120, 66)], 6, 18, CHROME),
            decal(stud(-122, 66, 4, 0, VOID)),
            pannier,
            *paintwork(variant, -104, -34, 50, 16),
            *bolts((-106, 30), (-36, 30), 36),
            plate(fairings[variant], 40, COLOURS, 9),
            decal(slab([(30, 60), (38, 60), (62, 34), (54, 34)], 0, BLACK)),
            decal(box(-119, 26, -113, 40, 0, TAIL_LIGHT)),
            cord([(62, 0), (62, 22), (50, 40)], 3.4, 70, CHROME),
        ),
        limb((-46, 0), (52, 0), 16, 19, 26, COLOURS),
    ]
