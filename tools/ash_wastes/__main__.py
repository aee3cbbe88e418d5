"""Paints the Ash Wastes' pictures and writes their map, over any changes made in Tiled."""

from game.folders import MAPS
from tools.ash_wastes import dressing, structures
from tools.ash_wastes.poster import write_poster
from tools.ash_wastes.structures import DEPTH, WIDTH
from tools.terrain_art.mapfile import MapFile

_ZONE = 12


def lay_out() -> MapFile:
    sheet = MapFile("ash-wastes", "The Ash Wastes", WIDTH, DEPTH, inch=40, step=2)
    sheet.properties["daylight"] = True
    marks, flat, ground = sheet.layer("Markings", 0), sheet.layer("Dunes", 0), sheet.layer("Ground", 0)
    dressing.cover(sheet, marks)
    dressing.pave(marks)
    dressing.litter(marks)
    structures.build(flat, ground)
    sheet.zone("west", 0, 0, _ZONE, DEPTH)
    sheet.zone("east", WIDTH - _ZONE, 0, _ZONE, DEPTH)
    return sheet


if __name__ == "__main__":
    write_poster(lay_out().write(MAPS))
