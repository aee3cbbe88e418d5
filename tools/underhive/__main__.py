"""Paints the underhive's pictures and writes its map, over any changes made in Tiled."""

from game.folders import MAPS
from tools.terrain_art.mapfile import MapFile
from tools.terrain_art.poster import Poster
from tools.underhive import clutter, dressing, structures

_SIDE = 48
_ZONE = 8


def lay_out() -> MapFile:
    sheet = MapFile("underhive", "The Underhive", _SIDE, _SIDE)
    marks, spills, ground = sheet.layer("Markings", 0), sheet.layer("Spills", 0), sheet.layer("Ground", 0)
    gantry, top = sheet.layer("First storey", 3), sheet.layer("Second storey", 6)
    dressing.pave(sheet)
    dressing.mark(marks)
    structures.build(ground, gantry, top)
    clutter.scatter(spills, ground, gantry)
    dressing.light(spills, gantry, top)
    sheet.zone("north", 0, 0, _SIDE, _ZONE)
    sheet.zone("south", 0, _SIDE - _ZONE, _SIDE, _ZONE)
    sheet.zone("west", 0, 0, _ZONE, _SIDE)
    sheet.zone("east", _SIDE - _ZONE, 0, _ZONE, _SIDE)
    return sheet


if __name__ == "__main__":
    Poster(lay_out().write(MAPS), (10.4, 10.6), 36).save()
