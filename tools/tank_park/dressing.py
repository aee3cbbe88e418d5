"""What has no rules: the ground, its markings and the lamps."""

from tools.terrain_art import wilds, ground
from tools.terrain_art.mapfile import Layer, MapFile


def pave(sheet: MapFile) -> None:
    ground.lay(sheet.ground("Dirt"), sheet.sheet(wilds.dirt()), (0, 0, 72, 48), 16)
