"""Paints the Open Highway's pictures and writes its map, over any changes made in Tiled.

The ground comes round again as it rolls, so its east end must meet its west.
"""

from dataclasses import replace

from game.folders import MAPS
from game.table.rolling import PACE_LINE
from game.table.terrain import Marker
from tools.highway.poster import write_poster
from tools.highway.surface import six_lanes
from tools.terrain_art import cargo, decals, highway, wastes
from tools.terrain_art.mapfile import Layer, MapFile
from tools.terrain_art.noise import dice_for
from tools.terrain_art.palette import BLUE, RED, TEAL

WIDTH, DEPTH = 60, 32
_REPEAT = 20
_AHEAD = 12
_STAINS = ((176, 124, 78), (84, 82, 90), (216, 210, 198))


def _dress(marks: Layer) -> None:
    dice = dice_for("open highway")
    for index in range(12):
        x, y = dice.uniform(9, WIDTH - 9), (1.5, DEPTH - 1.5)[index % 2]
        marks.put(wastes.stain(_STAINS[index % 3]), round(x, 1), y, round(dice.uniform(-8, 8)), 2.4)
    for index in range(22):
        x, y = 2.6 + index * 2.6, dice.uniform(0.4, 2.2)
        marks.put(wastes.scree(index % 3), round(x, 1), round(DEPTH - y if index % 2 else y, 1), index * 67 % 360)
    for index, (x, y, turn) in enumerate([(7, 4.6, 12), (26, 27.4, -8), (41, 5, 6), (53, 26.8, 14), (16, 26.6, 5)]):
        marks.put(wastes.drift(index % 2), x, y, turn, 1.3)
    for x, y, turn in [(9, 13.6, 174), (23, 21.5, 8), (33, 10, 190), (46, 18.6, -6), (54, 9.4, 172), (5, 22, 5)]:
        marks.put(decals.skid(), x, y, turn, 1.3)
    for index, (x, y) in enumerate([(4, 9), (14, 18.6), (27, 7), (36, 23), (44, 13.4), (56, 21.6)]):
        marks.put(decals.oil(index % 3), x, y, index * 50)
        marks.put(decals.litter(index % 3), x + 1, y + 1, index * 80, 1.3)
    for x, y in [(19, 10), (19, 22), (49, 14), (49, 18)]:
        marks.put(decals.arrow(), x, y, 0, 1.2)
    marks.put(decals.sign("HIVE", 1.3), 31, 14, 90, 0.7)
    marks.put(decals.sign("90", 1.3), 31, 18, 90, 0.7)
    marks.put(wastes.bones(), 34, 1.7, 12)
    marks.put(wastes.bones(), 9, 30.2, 190)
    marks.put(highway.fallen_sign("NO STOP"), 14, 1.9, -9)
    marks.put(highway.fallen_sign("NO FUEL"), 43, 30.2, 11)


def _hazards(ground: Layer) -> None:
    """Six names, in the order of the die that brings each on again. None is much wider than a lane."""
    ground.put(highway.car(TEAL), 41, 10, 24)
    ground.put(wastes.crag(3, 2.4, 1.6), 37, 1.8, 30)
    ground.put(cargo.barrels(0), 45, 18, 20)
    ground.put(wastes.dune(7, 4.5), 36, 26.5)
    ground.put(highway.collapse(6, 4.5), 54, 14, 0)
    ground.put(replace(highway.tanker(), name="Truck wreck"), 55, 26, -12)
    ground.put(highway.car(RED), 53, 6, -35)
    ground.put(highway.car(BLUE), 5, 26, 160)
    ground.put(wastes.crag(4, 2.6, 2.0), 45, 30, 160)
    ground.put(cargo.barrels(2), 8, 11, 65)
    ground.put(replace(highway.bus(), name="Truck wreck"), 4.5, 5.6, 188)


def lay_out() -> MapFile:
    sheet = MapFile("highway", "The Open Highway", WIDTH, DEPTH, inch=40, step=2)
    sheet.properties["daylight"] = True
    tiles, road = sheet.sheet(six_lanes(_REPEAT, DEPTH)), sheet.ground("Road")
    for column in range(WIDTH):
        road[:, column] = tiles[:, column % _REPEAT]
    _dress(sheet.layer("Markings", 0))
    _hazards(sheet.layer("Hazards", 0))
    sheet.zone("north", 12, 3, 16, 11)
    sheet.zone("south", 12, DEPTH - 14, 16, 11)
    sheet.markers.append(Marker(PACE_LINE, (WIDTH - _AHEAD, DEPTH / 2, 0.0)))
    return sheet


if __name__ == "__main__":
    write_poster(lay_out().write(MAPS))
