"""Paints the toll bridge's pictures and writes its map, over any changes made in Tiled."""

from game.folders import MAPS
from tools.terrain_art.mapfile import MapFile
from tools.terrain_art.poster import Poster
from tools.toll_bridge import clutter, crossing, dressing, structures

_SIDE = 48
_ZONE = 8


def lay_out() -> MapFile:
    sheet = MapFile("toll-bridge", "The Toll Bridge", _SIDE, _SIDE, inch=40, step=3)
    marks, spills, ground = sheet.layer("Markings", 0), sheet.layer("River and spills", 0), sheet.layer("Ground", 0)
    first, second, third = sheet.layer("First storey", 3), sheet.layer("Second storey", 6), sheet.layer("Bridge", 9)
    dressing.pave(sheet)
    dressing.mark(marks)
    crossing.flood(marks, spills, ground)
    structures.build(ground, first, second)
    crossing.build(ground, second, third)
    clutter.scatter(spills, ground, first)
    dressing.light(spills, first, second, third)
    sheet.zone("north", 0, 0, _SIDE, _ZONE)
    sheet.zone("south", 0, _SIDE - _ZONE, _SIDE, _ZONE)
    return sheet


if __name__ == "__main__":
    Poster(lay_out().write(MAPS), (4, 9.6), 32).save()
