"""Paints the tank park's pictures and writes its map, over any changes made in Tiled."""

from pathlib import Path

import pygame

from game.core.views import Chassis
from game.folders import MAPS
from game.ui.art.lean import LEAN
from game.ui.art.night import Light, NightArt
from game.ui.art.vehicles import draw_vehicle
from tools.tank_park import clutter, dressing, structures
from tools.terrain_art.mapfile import MapFile
from tools.terrain_art.poster import Poster

_WIDTH, _DEPTH = 72, 48
_ZONE = 8
_MOONLIGHT = (190, 204, 240)


def lay_out() -> MapFile:
    sheet = MapFile("tank-park", "The Tank Park", _WIDTH, _DEPTH, inch=40)
    marks, spills, ground = sheet.layer("Markings", 0), sheet.layer("Mud", 0), sheet.layer("Ground", 0)
    lookout = sheet.layer("Watchtower", structures.TOWER_HEIGHT)
    dressing.pave(sheet)
    dressing.weather(marks)
    dressing.mark(marks)
    dressing.light(spills, lookout)
    structures.build(ground, lookout)
    clutter.scatter(spills, ground)
    sheet.markers = structures.markers()
    sheet.zone("north", 0, 0, _WIDTH, _ZONE)
    sheet.zone("south", 0, _DEPTH - _ZONE, _WIDTH, _ZONE)
    return sheet


def write_poster(map_path: Path) -> None:
    """By night."""
    poster = Poster(map_path, (12.6, 13.4), 27)
    lights = [Light((26, 33.5), 2.2, kind="spot"), Light((36, 26.3), 14, kind="headlights", facing=90)]
    night = NightArt(poster.table.size, poster.scenery.lamps)
    night.draw(poster.picture, poster.pixel((0, 0)), poster.zoom, 1, lights, LEAN)
    tanks = pygame.Surface(poster.picture.size, pygame.SRCALPHA)
    for index, (name, spot) in enumerate(structures.TANKS.items()):
        turret = 62 if name == "hellhammer" else 90
        chassis = Chassis(name.rstrip("-12"), (), turret, variant=index // 2)
        draw_vehicle(tanks, poster.pixel(spot), poster.zoom, chassis, 90)
    tanks.fill(_MOONLIGHT, special_flags=pygame.BLEND_RGB_MULT)
    poster.picture.blit(tanks)
    poster.save()


if __name__ == "__main__":
    write_poster(lay_out().write(MAPS))
