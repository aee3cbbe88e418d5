"""The concrete that a rig stands on. `tools/floor_art.py` paints it."""

from functools import cache

import pygame
from pygame import Surface

from game.folders import ASSETS

FILE = ASSETS / "art" / "floor.png"


@cache
def floor() -> Surface:
    return pygame.image.load(FILE)
