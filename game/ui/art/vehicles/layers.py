"""A vehicle's files, and the turning and shading of what is put together from them. Each is centred on its pivot."""

from collections.abc import Callable, Hashable
from typing import TypeVar

import pygame
from pygame import Surface, Vector2

from game.core.space import Point
from game.folders import ASSETS
from game.ui.art.figures import emblem
from game.ui.art.surfaces import load_picture, multiplied, rotozoomed
from game.ui.kit.surface_cache import SurfaceCache

B = TypeVar("B", bound=Hashable)
Picture = Callable[[B, int], Surface]  # of a build that faces +x, at so many pixels per inch

FOLDER = ASSETS / "art" / "vehicles"
PIXELS_PER_INCH = 96

# Parts are put together at these few zooms only. Turning one shrinks it a little, which keeps it crisp.
_LEVELS = (12, 17, 24, 32, 42, 56, 74, PIXELS_PER_INCH)
_SHADOW_LEVEL = 16
_SHADOW_BLUR = 2

_files = SurfaceCache(megabytes=32)
_sized = SurfaceCache(megabytes=24)


def load(name: str) -> Surface:
    return _files.drawn(load_picture, FOLDER / f"{name}.png")


def scaled(name: str, level: int) -> Surface:
    def make() -> Surface:
        file = load(name)
        # Even sizes keep the pivot on a pixel's corner, so that layers of different sizes line up.
        size = [2 * round(length * level / PIXELS_PER_INCH / 2) for length in file.size]
        return pygame.transform.smoothscale(file, size)

    return _sized.get((name, level), make)


def add_badge(whole: Surface, at: Point, inches: float, side: int, level: int) -> None:
    """The crew's emblem on a dark disc."""
    centre, size = Vector2(whole.size) / 2 + Vector2(at) * level, max(4, round(inches * level))
    pygame.draw.aacircle(whole, (16, 18, 22), centre, size / 2)
    mark = emblem(side, round(size * 0.76))
    whole.blit(mark, mark.get_rect(center=(round(centre.x), round(centre.y))))


def turned(picture: Picture[B], build: B, zoom: float, facing: float) -> Surface:
    level = next((level for level in _LEVELS if level >= zoom * 1.25), PIXELS_PER_INCH)
    return rotozoomed(picture(build, level), facing, zoom / level)


def shadow(picture: Picture[B], build: B, alpha: int, zoom: float, facing: float) -> Surface:
    def blurred() -> Surface:
        shape, margin = picture(build, _SHADOW_LEVEL), 2 * _SHADOW_BLUR
        padded = Surface((shape.width + 2 * margin, shape.height + 2 * margin), pygame.SRCALPHA)
        padded.blit(multiplied(shape, (0, 0, 0), alpha), (margin, margin))
        return pygame.transform.gaussian_blur(padded, _SHADOW_BLUR)

    def sized() -> Surface:
        return pygame.transform.smoothscale_by(_sized.get((picture, build), blurred), zoom / _SHADOW_LEVEL)

    # A blur shows no jagged edge, so the fast, unfiltered turn will do.
    return pygame.transform.rotate(_sized.get((picture, build, zoom), sized), -facing)
