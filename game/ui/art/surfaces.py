"""What every kind of art does with a picture. None of it needs a window."""

from pathlib import Path

import pygame
from pygame import Surface, Vector2

Colour = tuple[int, int, int]

WHITE = (255, 255, 255)


def load_picture(path: Path) -> Surface:
    """Copied to the usual pixel format, for fast blits; `convert_alpha` would need a window."""
    file = pygame.image.load(path)
    picture = Surface(file.size, pygame.SRCALPHA)
    picture.blit(file)
    return picture


def multiplied(picture: Surface, colour: Colour, alpha: int = 255) -> Surface:
    # A blended blit is many times faster than a blended fill.
    result = Surface(picture.size, pygame.SRCALPHA)
    result.fill((*colour, alpha))
    result.blit(picture, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return result


def rotozoomed(picture: Surface, facing: float, scale: float) -> Surface:
    """Turned clockwise. At exactly no turn rotozoom takes another route, which centres the picture differently."""
    return pygame.transform.rotozoom(picture, -facing or 0.01, scale)


def stamp(target: Surface, picture: Surface, centre: Vector2 | tuple[float, float], blend: int = 0) -> None:
    corner = (round(centre[0] - picture.width / 2), round(centre[1] - picture.height / 2))
    target.blit(picture, corner, special_flags=blend)
