"""Paints the toll bridge's pictures and writes its map, over any changes made in Tiled."""

from pathlib import Path

import pygame

from game.folders import MAPS
from game.table.tiled import load_table
from game.ui.scenery import Scenery
from tools.terrain_art.mapfile import MapFile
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


def write_poster(map_path: Path) -> None:
    """A lit crop, for screens that should not wait for a bake."""
    scenery, poster = Scenery(load_table(map_path)), pygame.Surface((1280, 720), depth=32)
    left, top, zoom = 4, 12.75, 32
    scenery.draw(poster, (-left * zoom, -top * zoom), zoom, scenery.storeys[-1])
    pygame.image.save(poster, map_path.with_suffix(".jpg"))


if __name__ == "__main__":
    write_poster(lay_out().write(MAPS))
