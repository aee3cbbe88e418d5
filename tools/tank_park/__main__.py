"""Paints the tank park's pictures and writes its map, over any changes made in Tiled."""

from game.folders import MAPS
from tools.tank_park import clutter, dressing, structures
from tools.terrain_art.mapfile import MapFile

_WIDTH, _DEPTH = 72, 48
_ZONE = 8


def lay_out() -> MapFile:
    sheet = MapFile("tank-park", "The Tank Park", _WIDTH, _DEPTH, inch=40)
    marks, spills, ground = sheet.layer("Markings", 0), sheet.layer("Mud", 0), sheet.layer("Ground", 0)
    lookout = sheet.layer("Watchtower", structures.TOWER_HEIGHT)
    dressing.pave(sheet)
    structures.build(ground, lookout)
    clutter.scatter(spills, ground)
    sheet.markers = structures.markers()
    sheet.zone("north", 0, 0, _WIDTH, _ZONE)
    sheet.zone("south", 0, _DEPTH - _ZONE, _WIDTH, _ZONE)
    return sheet


if __name__ == "__main__":
    lay_out().write(MAPS)
