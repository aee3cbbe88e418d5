"""Units that terrain stands in front of: the terrain goes back over them, and they show through as outlines."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache

import pygame
import shapely
from pygame import Rect, Surface

from game.core.space import Point, Pos
from game.core.views import Model
from game.table.surfaces import Shape
from game.ui.art.figures import emblem
from game.ui.art.lean import leaned
from game.ui.battle.controls.camera import Camera
from game.ui.battle.controls.solids import Solids
from game.ui.kit import theme
from game.ui.kit.surface_cache import SurfaceCache
from game.ui.kit.theme import Colour

_OPACITY = 185  # of the terrain over a unit
_AROUND = 0.55  # inches beyond a base or hull that its picture may reach

_masks = SurfaceCache(megabytes=4)


@dataclass(eq=False)  # a key by its identity, which is cheaper than its shapes
class Cover:
    parts: tuple[Shape, ...]  # in the picture
    middle: Point  # the unit's own place
    reach: float
    hides: bool  # its middle


def cover_of(camera: Camera, model: Model) -> Cover | None:
    assert model.pos
    reach = max(math.hypot(*corner) for corner in model.chassis.outline) if model.chassis else model.radius
    return _cover(camera.solids, model.pos, reach + _AROUND)


@lru_cache(maxsize=128)
def _cover(solids: Solids, pos: Pos, reach: float) -> Cover | None:
    parts, middle = solids.in_front_of(pos, reach), leaned(pos, solids.lean)
    hides = any(shapely.distance(parts, shapely.Point(middle)) == 0) if parts else False
    return Cover(tuple(parts), middle, reach, hides) if parts else None


@contextmanager
def behind(target: Surface, centre: tuple[float, float], zoom: float, cover: Cover | None) -> Iterator[None]:
    """What is drawn inside ends up behind the cover."""
    if cover is None:
        yield
        return
    mask = _masks.get((cover, zoom), lambda: _mask(cover, zoom))
    place = mask.get_rect(center=centre)
    terrain = Surface(mask.size, pygame.SRCALPHA)
    terrain.blit(target, (0, 0), place)
    terrain.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    yield
    target.blit(terrain, place)


def _mask(cover: Cover, zoom: float) -> Surface:
    half = math.ceil(cover.reach * zoom)
    mask = Surface((2 * half, 2 * half), pygame.SRCALPHA)
    for part in cover.parts:
        for number, ring in enumerate(shapely.get_rings(part)):
            corners = ((shapely.get_coordinates(ring) - cover.middle) * zoom + half).tolist()
            pygame.draw.polygon(mask, (255, 255, 255, 0 if number else _OPACITY), corners)
    return mask


@lru_cache(maxsize=16)
def outline(side: int | None, colour: Colour, size: int) -> Surface:
    """A side's shape, hollow. A creature of no side has a circle."""
    large = 3 * size
    picture = Surface((large + 24, large + 24), pygame.SRCALPHA)
    shape = Surface(picture.size, pygame.SRCALPHA)
    if side is None:
        pygame.draw.circle(shape, colour, shape.get_rect().center, large / 2)
    else:
        shape.blit(emblem(side, large), Rect(12, 12, large, large))
    rim = pygame.mask.from_surface(shape).outline()
    for shade, width in ((theme.INK, 8), (colour, 4.8)):
        for point in rim:
            pygame.draw.circle(picture, shade, point, width)
    return pygame.transform.smoothscale(picture, (size + 8, size + 8))
