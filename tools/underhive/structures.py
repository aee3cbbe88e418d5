"""Everything that can be stood on or climbed.

The main road runs east to west, and a side road leaves it for the north and another for the south. Eight platforms
and roofs ring the middle. Their links match under a half turn, which keeps opposite zones fair.
"""

from game.core.space import Point
from tools.terrain_art import buildings, gantries
from tools.terrain_art.mapfile import Layer
from tools.terrain_art.raising import Area, hang_ladder, size_of, span, stand

_PLATFORMS: list[Area] = [(4, 14, 11.5, 20.5), (19.5, 14.5, 29, 21), (37, 27.5, 44, 34), (4, 38, 11, 44)]
_HIGH_DECKS: dict[str, Area] = {
    "W": (7.5, 14, 11.5, 18),
    "N": (24, 14.5, 29, 19),
    "S": (19, 29, 24, 33.5),
    "E": (37, 30, 41, 34),
}
_WALKWAYS: list[tuple[Point, Point]] = [
    ((5.5, 9), (5.5, 14)),
    ((11.5, 19.5), (19.5, 19.5)),
    ((40, 10), (40, 27.5)),
    ((31, 16.5), (39, 16.5)),
    ((28, 28.5), (37, 28.5)),
    ((43, 34), (43, 39)),
    ((7.5, 20.5), (7.5, 38)),
    ((8.5, 31.25), (17, 31.25)),
]
_WALKWAY_PILLARS = [(40, 16.5), (40, 21), (32, 16.5), (7.5, 31.25), (7.5, 27), (16, 31.25), (36, 28.5), (12.2, 19.5)]

_LOW_LADDERS = [
    (10, 6, "east"), (8.3, 9, "south"), (4, 17.5, "west"), (11.5, 16, "east"),
    (19.5, 16.8, "west"), (26.5, 14.5, "north"), (36.5, 6.5, "west"), (43.5, 6.5, "east"),
    (41, 19, "east"), (21.5, 33.5, "south"), (28, 31.5, "east"), (44, 30.5, "east"),
    (37, 32, "west"), (37.5, 42, "west"), (11, 41, "east"), (6.5, 29, "west"),
]  # fmt: skip
_HIGH_LADDERS = [(7.5, 16, "west"), (24, 16.3, "west"), (24, 31.7, "east"), (41, 32, "east")]

# The middle of each parapet, its length and its turn.
_LOW_PARAPETS = [
    (8.4, 3.125, 3, 0), (9.875, 8, 2, 90), (3.125, 7, 3, 90), (5.2, 20.375, 2, 0), (10.3, 20.375, 3, 0),
    (15.5, 18.625, 3, 0), (22, 20.875, 4, 0), (27.4, 20.875, 3, 0), (35.5, 15.625, 3, 0), (39.125, 24, 4, 90),
    (37.8, 8.7, 2, 45), (42.2, 8.7, 2, -45), (26, 27.625, 3, 0), (20.6, 27.625, 3, 0), (32.5, 29.375, 3, 0),
    (42.6, 27.625, 2, 0), (39.6, 39.125, 4, 0), (44.875, 42, 3, 90), (9.8, 38.125, 2, 0), (5.2, 38.125, 2, 0),
    (8.375, 24, 4, 90), (12.5, 32.125, 3, 0),
]  # fmt: skip
_HIGH_PARAPETS = [
    (11.375, 16, 3, 90), (9.5, 17.875, 2, 0), (26.8, 14.625, 3, 0), (28.875, 17.4, 3, 90),
    (19.125, 30.6, 3, 90), (21.2, 33.375, 3, 0), (37.125, 32, 3, 90), (39, 30.125, 2, 0),
]  # fmt: skip


def build(ground: Layer, gantry: Layer, top: Layer) -> None:
    _raise_buildings(ground)
    for start, end in _WALKWAYS:
        span(gantry, start, end)
    for x, y in _WALKWAY_PILLARS:
        ground.put(gantries.pillar(), x, y)
    for area in _PLATFORMS:
        stand(gantries.platform(*size_of(area)), area, gantry, ground)
    span(top, (26.3, 18.4), (21.7, 29.6), high=True)
    for label, area in _HIGH_DECKS.items():
        stand(gantries.high_deck(*size_of(area), label), area, top, gantry)
    for layer, ladders in ((ground, _LOW_LADDERS), (gantry, _HIGH_LADDERS)):
        for x, y, side in ladders:
            hang_ladder(layer, x, y, side)
    for layer, parapets in ((gantry, _LOW_PARAPETS), (top, _HIGH_PARAPETS)):
        for x, y, length, turn in parapets:
            layer.put(gantries.parapet(length), x, y, turn)


def _raise_buildings(ground: Layer) -> None:
    ground.put(buildings.blockhouse("Pump house", 7, 6, "PUMP 4", (92, 112, 102)), 6.5, 6)
    ground.put(buildings.cistern(), 40, 6.5)
    ground.put(buildings.blockhouse("Turbine hall", 9, 6, "", (104, 108, 114)), 23.5, 30.5)
    ground.put(buildings.blockhouse("Hab block", 7.5, 6, "HAB 19", (124, 92, 76)), 41.25, 42)
    ground.put(gantries.ramp(), 21.4, 11, 180)
    ground.put(gantries.ramp(), 26.2, 37)
