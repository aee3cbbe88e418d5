"""The banks' roofs, platforms and terraces.

Each bank has a stepped tower with a ramp to its first terrace, and a walkway to a lookout on either hand. They differ
in shape, but their links match under a half turn, which keeps the banks fair.
"""

from game.core.space import Point
from tools.terrain_art import buildings, gantries
from tools.terrain_art.canvas import Colour
from tools.terrain_art.mapfile import Layer
from tools.terrain_art.raising import Area, cover, hang_ladder, size_of, span, stand

_HOUSES: list[tuple[str, Area, str, Colour]] = [
    ("Toll house", (18, 9, 30, 15.5), "", (92, 108, 124)),
    ("Winch house", (17.5, 32.5, 29.5, 39.5), "", (96, 116, 104)),
    ("Bonded store", (36, 9.5, 46, 15.5), "", (128, 96, 76)),
]
_PLATFORMS: list[Area] = [(0.5, 10.5, 6, 17), (2, 32, 11.5, 38)]
_TERRACES: list[tuple[Area, str]] = [
    ((19, 11.5, 29, 15.5), ""),
    ((21, 32.5, 29.5, 37.25), ""),
    ((41.5, 11.5, 46, 15.5), "1"),
    ((2, 32, 6.5, 36), "2"),
]
_WALKWAYS: list[tuple[Point, Point]] = [
    ((6, 14.5), (18, 14.5)),
    ((30, 11), (36, 11)),
    ((11.5, 37), (17.5, 37)),
    ((29.5, 34.3), (41, 34.3)),
]
_LOW_LADDERS = [
    (24, 9, "north"), (30, 13.9, "east"), (3.2, 10.5, "north"), (38.2, 15.5, "south"), (39, 9.5, "north"),
    (23.4, 39.5, "south"), (17.5, 34, "west"), (44.5, 38.2, "south"), (9.4, 32, "north"), (8.8, 38, "south"),
]  # fmt: skip
_HIGH_LADDERS = [
    (20.5, 11.5, "north"), (27.5, 11.5, "north"), (41.5, 13.5, "west"),
    (21, 36, "west"), (27.4, 37.25, "south"), (6.5, 34, "east"),
]  # fmt: skip

# The middle of each parapet, its length and its turn.
_LOW_PARAPETS = [
    (3.25, 16.81, 4, 0), (12, 15.31, 4, 0), (33, 11.81, 3, 0), (40.2, 15.31, 2, 0),
    (35.5, 33.49, 4, 0), (44.5, 31.39, 2, 0), (14.5, 36.19, 3, 0), (7.6, 32.19, 2, 0), (19.3, 32.69, 2, 0),
]  # fmt: skip
_HIGH_PARAPETS = [(43.75, 15.31, 4, 0), (4.25, 32.19, 4, 0), (19.19, 14, 3, 90), (29.31, 34, 3, 90)]


def build(ground: Layer, first: Layer, second: Layer) -> None:
    for name, area, label, colour in _HOUSES:
        cover(ground, buildings.blockhouse(name, *size_of(area), label, colour), area)
    ground.put(buildings.cistern(), 44.5, 34.7)
    ground.put(gantries.ramp(), 14.5, 10.5, 90)
    ground.put(gantries.ramp(), 33, 38, 270)
    for start, end in _WALKWAYS:
        span(first, start, end)
    for x, y in [(12, 14.5), (35.5, 34.3)]:
        ground.put(gantries.pillar(), x, y)
    for area in _PLATFORMS:
        stand(gantries.platform(*size_of(area)), area, first, ground)
    for area, label in _TERRACES:
        stand(gantries.high_deck(*size_of(area), label), area, second, first)
    for layer, ladders in ((ground, _LOW_LADDERS), (first, _HIGH_LADDERS)):
        for x, y, side in ladders:
            hang_ladder(layer, x, y, side)
    for layer, parapets in ((first, _LOW_PARAPETS), (second, _HIGH_PARAPETS)):
        for x, y, length, turn in parapets:
            layer.put(gantries.parapet(length), x, y, turn)
