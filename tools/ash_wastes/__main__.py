"""Paints the Ash Wastes' pictures and writes their map, over any changes made in Tiled."""

from pathlib import Path

import pygame

from game.folders import MAPS
from game.table.tiled import load_table
from game.ui.scenery import Scenery
from tools.ash_wastes import dressing, structures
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


def write_poster(map_path: Path) -> None:
    """A crop, for screens that should not wait for a bake."""
    scenery, poster = Scenery(load_table(map_path)), pygame.Surface((1280, 720), depth=32)
    left, top, zoom = 13, 7, 27
    scenery.draw(poster, (-left * zoom, -top * zoom), zoom, scenery.storeys[-1])
    pygame.image.save(poster, map_path.with_suffix(".jpg"))


if __name__ == "__main__":
    write_poster(lay_out().write(MAPS))
