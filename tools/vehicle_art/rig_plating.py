"""The upgrades that are cut to fit a rig's hull."""

from itertools import pairwise
from random import Random

from tools.figure_art.paints import BLACK, BONE, GOLD, HAZARD, RED, STEEL, Paint
from tools.figure_art.sculpt import Solid, ball, cord, decal, limb, paired, slab, stud
from tools.vehicle_art.cycle_parts import CHROME, COLOURS
from tools.vehicle_art.fittings import ARMOUR, DRAB, GUNMETAL, LAMP, METAL, RUST, SUNKEN, hazard
from tools.vehicle_art.rig_hulls import Hull, bolts, patch, spaced
from tools.vehicle_art.shapes import both_sides, enlarged, panel, placed, plate, tilted

_FIRE = Paint((255, 132, 30))
_NEON = Paint((255, 110, 220), glow=True)


def upgrades(hull: Hull) -> dict[str, list[Solid]]:
    return {
        "hull-blades": _blades(hull),
        "boarding-spikes": _spikes(hull),
        "drag-claws": _claws(hull, 2, 55, RUST),
        "enhanced-drag-claws": _claws(hull, 4, 68, METAL),
        "trencher-claws": _claws(hull, 6, 84, HAZARD),
        "ramming-prow": _bull_bar(hull),
        "reinforced-ramming-prow": _cowcatcher(hull),
        "military-grade-ramming-prow": _plough(hull),
        "gang-paint-job": _flames(hull),
        "extra-armor": _armour(hull),
        "pimped-out": _trim(hull),
        "head-lights": paired(*_lamp(hull, hull.nose - 16 * hull.scale, hull.snout * 0.9, 1.1)),
        "flood-lights": _light_bar(hull),
        "enclosed-crew": _cage(hull),
    }


def _blades(hull: Hull) -> list[Solid]:
    blade = enlarged(
        [plate([(22, -14), (14, 14), (-6, 32), (-38, 42), (-18, 20), (-16, -14)], 10, STEEL, 9)], hull.scale
    )
    along = spaced(40 * hull.scale - hull.nose, hull.dash, 50 * hull.scale)
    return paired(*(solid for x in along for solid in placed(blade, (x, hull.side - 2))))


def _spikes(hull: Hull) -> list[Solid]:
    dice, reach = Random(1), 30 * hull.scale
    roots = [((x, hull.side - 14), (0, 1)) for x in spaced(16 - hull.nose, hull.dash, 24 * hull.scale)]
    roots += [((8 - hull.nose, y), (-1, 0)) for y in spaced(hull.side * 0.3, hull.side - 16, 24 * hull.scale)]
    spikes = []
    for (x, y), (out_x, out_y) in roots:
        length, lean = reach * dice.uniform(0.9, 1.4), reach * dice.uniform(-0.4, 0.4)
        tip = (x + out_x * length + out_y * lean, y + out_y * length + out_x * lean)
        spikes.append(limb((x, y), tip, 5 * hull.scale, 0.6, 10, dice.choice((STEEL, STEEL, RUST))))
    return paired(*spikes)


def _claws(hull: Hull, count: int, reach: float, paint: Paint) -> list[Solid]:
    half = hull.side * (0.35 + 0.07 * count)
    claw = [
        limb((10, 0), (-reach * 0.6, 0), 5, 7, 10, paint),
        plate(
            [(-reach * 0.45, -11), (-reach * 0.45, 11), (-reach * 0.7, 9), (-reach, 0), (-reach * 0.7, -9)],
            22,
            STEEL,
            8,
        ),
    ]
    rows = [-half + 2 * half * index / (count - 1) for index in range(count)]
    bar = limb((-hull.nose - 12 * hull.scale, -half), (-hull.nose - 12 * hull.scale, half), 6, 6, 24, GUNMETAL)
    return [bar, *(solid for y in rows for solid in placed(enlarged(claw, hull.scale), (-hull.nose, y)))]


def _bull_bar(hull: Hull) -> list[Solid]:
    nose, half, size = hull.nose, hull.side * 0.8, hull.scale
    front = nose + 22 * size
    return [
        cord(both_sides([(front, half * 0.6), (nose - 2, half), (nose - 40 * size, half)][::-1]), 7 * size, 14, RUST),
        *(
            limb((nose - 30, y), (front + 26 * size, y), 7 * size, 1, 18, STEEL)
            for y in spaced(-half * 0.6, half * 0.6, 34 * size)
        ),
    ]


def _cowcatcher(hull: Hull) -> list[Solid]:
    nose, half, reach = hull.nose, hull.side * 0.95, 62 * hull.scale
    root = nose - 34 * hull.scale
    bars = [
        limb((root, y * 0.75), (nose + reach * (1 - abs(y) / half), y), 5 * hull.scale, 5 * hull.scale, 10, METAL)
        for y in spaced(0, half, 17 * hull.scale)
    ]
    rim = cord([(nose + reach, 0), (nose, half), (root, half * 0.75)], 6.5 * hull.scale, 16, RED)
    return paired(*bars, rim, limb((nose + reach - 10, 0), (nose + reach * 1.35, 0), 8 * hull.scale, 1, 22, STEEL))


def _plough(hull: Hull) -> list[Solid]:
    nose, half, size = hull.nose, hull.side * 1.04, hull.scale
    tip, wing = nose + 72 * size, nose + 8 * size
    shield = both_sides([(nose - 6, 0), (nose - 36 * size, half), (wing, half), (tip, 0)])[:-1]
    edge = [(wing + (tip - wing) * (1 - y / half), y) for y in spaced(half * 0.12, half * 0.92, 26 * size)]
    return [
        *paired(limb((nose - 50, half * 0.4), (nose + 10, half * 0.5), 9 * size, 9 * size, 0, GUNMETAL)),
        *paired(*(limb((x - 12, y), (x + 20 * size, y + 4), 8 * size, 1, 4, STEEL) for x, y in edge)),
        tilted(plate(shield, 50, DRAB, 12 * size), nose, 0.25),
        *paired(
            *hazard(nose - 40 * size, half * 0.62, tip, half),
            *bolts((nose + 14 * size, 12), (nose - 4 * size, half * 0.55), 48),
        ),
        limb((nose, 0), (tip + 10, 0), 8 * size, 3, 50, STEEL),
    ]


def _flames(hull: Hull) -> list[Solid]:
    length, size = hull.nose - hull.dash, hull.scale
    root = hull.nose - (length * 0.55 if hull.is_bike else 24 * size)
    solids = []
    for paint, share, z in ((BLACK, 1.12, 0), (_FIRE, 1, 0.1), (HAZARD, 0.6, 0.2)):
        for index, y in enumerate(spaced(hull.side * 0.38, hull.side * 0.66, 13 * size)):
            reach, wide = length * (0.72 - 0.16 * (index % 2)) * share, 9 * size * share
            out = (y - hull.side * 0.3) * 0.5
            tongue = [
                (root, y - wide),
                (root - reach * 0.4, y - wide * 0.4),
                (root - reach, y + out),
                (root - reach * 0.45, y + wide * 1.3),
                (root - 8, y + wide * 0.5),
            ]
            solids.append(slab(tongue, z, paint, 0.1))
    for x in spaced(24 * size - hull.nose, hull.dash - 40, 19 * size):
        y = hull.rail + 7 * size
        solids.append(slab([(x - 8 * size, y), (x + 8 * size, y), (x, y + 20 * size)], 0, BONE, 0.1))
    return paired(*solids)


def _armour(hull: Hull) -> list[Solid]:
    dice, size = Random(2), hull.scale
    solids = []
    for way in (-1, 1):
        for index, x in enumerate(spaced(26 * size - hull.nose, hull.dash + 10, 46 * size)):
            paint = dice.choice((ARMOUR, SUNKEN, GUNMETAL, METAL))
            solids += patch(
                (x, way * (hull.side + 1)), 54 * size, 24 * size, dice.uniform(-7, 7), 6 * (index % 2), paint
            )
        solids += patch((hull.nose - 34 * size, way * (hull.snout + 8)), 56 * size, 24 * size, -way * 38, 8, METAL)
    return solids


def _trim(hull: Hull) -> list[Solid]:
    back, y = 14 - hull.nose, hull.rail
    gems = [stud(x, y, 4.6 * hull.scale, 6, _NEON) for x in spaced(back, hull.dash, 42 * hull.scale)]
    fin = plate(
        [(back + 50 * hull.scale, y), (back - 34 * hull.scale, y + 18 * hull.scale), (back - 8, y - 8)], 12, GOLD, 6
    )
    return paired(cord([(back, y), (hull.dash, y), (hull.dash, 0)], 5.5 * hull.scale, 0, GOLD), *gems, fin)


def _lamp(hull: Hull, x: float, y: float, size: float) -> list[Solid]:
    return placed(enlarged([ball(0, 0, 13, 11, 4, CHROME), ball(8, 0, 7, 9.5, 12, LAMP)], hull.scale * size), (x, y))


def _light_bar(hull: Hull) -> list[Solid]:
    half, x = hull.rail * 0.85, hull.dash + 4
    lamps = [solid for y in spaced(-half, half, 27 * hull.scale) for solid in _lamp(hull, x, y, 0.85)]
    return [panel(x - 10, -half - 12, x + 2, half + 12, 4, BLACK), *lamps]


def _cage(hull: Hull) -> list[Solid]:
    """Bars and shutters, open enough for the crew to be seen."""
    back, y, size = 16 - hull.nose, hull.rail + 2, hull.scale
    hoops = spaced(back, hull.dash, 112)
    solids = [limb((x, -y), (x, y), 5 * size, 5 * size, 20, GUNMETAL) for x in hoops]
    for left, right in pairwise(hoops):
        solids += paired(
            limb((left, -y), (right, y), 2.4, 2.4, 16, METAL),
            panel(left + 3, y - 20 * size, right - 3, y + 6, 30, COLOURS, 6),
            decal(slab([(left + 22, y - 9), (right - 22, y - 9), (right - 22, y - 3), (left + 22, y - 3)], 0, BLACK)),
        )
    return solids
