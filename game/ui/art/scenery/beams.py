"""The shapes of lights at night, as pictures whose alpha is their brightness."""

import math
from functools import lru_cache
from typing import Literal

import numpy as np
import pygame

from game.ui.art.scenery.relief import Field
from game.ui.art.surfaces import WHITE, Colour, multiplied
from game.ui.kit.surface_cache import SurfaceCache

Shape = Literal["lamp", "spot", "glow", "flare", "headlights"]

_SIDE = 256
_STEP = 1.04  # between the sizes of soft lights, so that zooming or flickering seldom makes a new picture
_TURN = 2  # degrees
_LEVELS = 12
_LARGEST = 3_000_000  # pixels in a picture worth keeping


class Beams:
    def __init__(self) -> None:
        self._kept = SurfaceCache(megabytes=32)
        self._alpha = 255

    def dim(self, strength: float) -> None:
        """Strength goes into the pictures, in steps, since `set_alpha` would make them five times slower to draw."""
        alpha = round(strength * _LEVELS) * 255 // _LEVELS
        if alpha != self._alpha:
            self._alpha = alpha
            self._kept.empty()

    def fit(
        self, shape: Shape, colour: Colour, centre: pygame.Vector2, radius: float, facing: float, seen: pygame.Rect
    ) -> tuple[pygame.Surface, pygame.Rect] | None:
        """A light's picture and where it goes, unless it is out of sight. Lengths are in pixels."""
        if radius < 1 or not self._alpha:
            return None
        if shape != "spot":
            radius = _STEP ** round(math.log(radius, _STEP))
        turn = round(facing / _TURN) * _TURN % 360 if shape == "headlights" else 0
        master, corner = _turned(shape, colour, turn)
        ratio = 2 * radius / _SIDE
        size = (math.ceil(master.width * ratio), math.ceil(master.height * ratio))
        box = pygame.Rect((centre + corner * ratio) // 1, size)
        if not box.colliderect(seen):
            return None
        if box.width * box.height > _LARGEST:
            return _part_in_sight(multiplied(master, WHITE, self._alpha), box, seen)
        resize = pygame.transform.smoothscale if shape == "spot" else pygame.transform.scale
        key = (shape, colour, turn, box.size)
        return self._kept.get(key, lambda: resize(multiplied(master, WHITE, self._alpha), box.size)), box


def _part_in_sight(master: pygame.Surface, box: pygame.Rect, seen: pygame.Rect) -> tuple[pygame.Surface, pygame.Rect]:
    ratio, wanted = box.width / master.width, box.clip(seen).move(-box.x, -box.y)
    part = pygame.Rect([length / ratio for length in wanted]).inflate(4, 4).clip(master.get_rect())
    place = pygame.Rect([length * ratio for length in part]).move(box.topleft)
    return pygame.transform.scale(master.subsurface(part), place.size), place


@lru_cache(maxsize=48)
def _turned(shape: Shape, colour: Colour, turn: int) -> tuple[pygame.Surface, pygame.Vector2]:
    """Cropped to what shines, with the offset of its top left from the light."""
    picture = pygame.Surface((_SIDE, _SIDE), pygame.SRCALPHA)
    picture.fill(colour)
    pygame.surfarray.pixels_alpha(picture)[:] = _brightness(shape)
    if turn:
        picture = pygame.transform.rotate(picture, -turn)
    box = picture.get_bounding_rect(2)
    return picture.subsurface(box).copy(), box.topleft - pygame.Vector2(picture.size) / 2


@lru_cache
def _brightness(shape: Shape) -> Field:
    """Indexed by x, then y. The light is in the middle and faces +x."""
    axis = np.linspace(-1, 1, _SIDE)
    x, y = axis[:, None], axis[None, :]
    reach = np.hypot(x, y)
    match shape:
        case "spot":
            level = _ramp(reach, 1, 0.95) * (0.74 + 0.14 * np.maximum(_ramp(reach, 0.8, 0), _ramp(reach, 0.85, 0.95)))
        case "headlights":
            cones = [_ramp(abs(y - side) / (0.04 + 0.36 * np.maximum(x, 0)), 1, 0.25) for side in (-0.11, 0.11)]
            level = (1 - (1 - 0.9 * cones[0]) * (1 - 0.9 * cones[1])) * _ramp(x, 0, 0.03) * _ramp(reach, 1, 0.4)
        case "flare":
            level = 0.42 * _ramp(reach, 1, 0) ** 2
        case "glow":
            level = _ramp(reach, 1, 0.15)
        case "lamp":
            level = 0.95 * _ramp(reach, 1, 0)
    return np.asarray(level * 255, np.float32)


def _ramp(field: np.ndarray, none: float, full: float) -> np.ndarray:
    part = np.clip((field - none) / (full - none), 0, 1)
    return np.asarray(part * part * (3 - 2 * part))
