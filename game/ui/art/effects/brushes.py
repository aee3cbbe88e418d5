"""The few soft marks that every effect is painted with."""

import math
from functools import cache, lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface, Vector2
from scipy import ndimage

from game.ui.art.surfaces import WHITE, Colour, multiplied, stamp
from game.ui.kit.surface_cache import SurfaceCache

Field = NDArray[np.float64]

# Effects stay this large when the table is far off, so that they can still be seen.
SMALLEST_ZOOM = 22
_TEXTURE = 96
_CLOUDS = 4
_LEVELS = 16
_FINE_RADIUS = 8
_LARGEST_RADIUS = 500
_FIRE_RAMP = np.array([(34, 28, 28), (120, 30, 14), (226, 78, 16), (255, 160, 40), (255, 226, 130), (255, 252, 232)])

_stamps = SurfaceCache(megabytes=32)


def heading(degrees: float) -> Vector2:
    return Vector2(1, 0).rotate(degrees)


def ease_out(t: float) -> float:
    return 1 - (1 - min(max(t, 0), 1)) ** 3


def _distance() -> Field:
    axis = np.linspace(-1, 1, _TEXTURE)
    return np.asarray(np.hypot(*np.meshgrid(axis, axis)))


def _texture(colour: Field, alpha: Field) -> Surface:
    surface = Surface((_TEXTURE, _TEXTURE), pygame.SRCALPHA)
    pygame.surfarray.pixels3d(surface)[:] = np.clip(colour, 0, 255)
    pygame.surfarray.pixels_alpha(surface)[:] = np.clip(alpha * 255, 0, 255)
    return surface


@cache
def _light(ring: bool) -> Surface:
    distance = _distance()
    rim = np.clip(1 - distance, 0, 1)
    strength = distance**7 * np.clip(rim * 12, 0, 1) * 1.8 if ring else rim**2.2
    return _texture(strength[..., None] * np.array(WHITE), np.ones_like(strength))


@cache
def _billows(shape: int) -> tuple[Field, Field]:
    """A cloud's lumps, and its density."""
    noise = np.random.default_rng(shape).normal(size=(_TEXTURE, _TEXTURE))
    lumps = sum(ndimage.gaussian_filter(noise, size, mode="wrap") * size**1.5 for size in (2, 4, 8))
    lumps = (lumps - np.mean(lumps)) / np.std(lumps)
    rim = np.clip(1 - _distance(), 0, 1)
    return lumps, np.clip(rim * (1.9 + 0.5 * lumps) - 0.12, 0, 1)


@cache
def _cloud(shape: int) -> Surface:
    lumps, density = _billows(shape)
    return _texture((215 + 20 * lumps)[..., None] * np.ones(3), density**1.3)


@cache
def _flame(shape: int, heat: int) -> Surface:
    lumps, density = _billows(shape)
    temperature = heat / _LEVELS * (0.5 + 0.5 * density + 0.09 * lumps)
    stops = np.linspace(0, 1, len(_FIRE_RAMP))
    return _texture(np.dstack([np.interp(temperature, stops, channel) for channel in _FIRE_RAMP.T]), density)


def _size(radius: float) -> tuple[int, int]:
    """Large stamps come in coarser steps, so that a growing one is seldom made again."""
    radius = min(max(radius, 1), _LARGEST_RADIUS)
    diameter = 2 * round(radius if radius < 12 else 1.08 ** round(math.log(radius, 1.08)))
    return (diameter, diameter)


def _level(share: float) -> int:
    return round(min(max(share, 0), 1) * _LEVELS)


def _light_stamp(radius: float, colour: Colour, strength: float, ring: bool = False) -> Surface:
    size, level = _size(radius), _level(strength)

    def make() -> Surface:
        red, green, blue = (channel * level // _LEVELS for channel in colour)
        return pygame.transform.smoothscale(multiplied(_light(ring), (red, green, blue)), size)

    return _stamps.get(("light", size, colour, level, ring), make)


def glow(target: Surface, at: Vector2, radius: float, colour: Colour, strength: float = 1.0) -> None:
    if _level(strength):
        stamp(target, _light_stamp(radius, colour, strength), at, pygame.BLEND_RGB_ADD)


def shockwave(target: Surface, at: Vector2, radius: float, colour: Colour, strength: float) -> None:
    if _level(strength):
        stamp(target, _light_stamp(radius, colour, strength, ring=True), at, pygame.BLEND_RGB_ADD)


def puff(target: Surface, at: Vector2, radius: float, colour: Colour, opacity: float, shape: int = 0) -> None:
    size, level, shape = _size(radius), _level(opacity), shape % _CLOUDS
    if level:
        picture = _stamps.get(
            ("puff", size, colour, level, shape),
            lambda: pygame.transform.smoothscale(multiplied(_cloud(shape), colour, 255 * level // _LEVELS), size),
        )
        stamp(target, picture, at)


def fire(target: Surface, at: Vector2, radius: float, heat: float, opacity: float, shape: int = 0) -> None:
    """A ball of flame: white at heat 1, through yellow and red, to soot at 0."""
    size, level, shape, warmth = _size(radius), _level(opacity), shape % _CLOUDS, _level(heat)
    if level:
        picture = _stamps.get(
            ("fire", size, warmth, level, shape),
            lambda: pygame.transform.smoothscale(
                multiplied(_flame(shape, warmth), WHITE, 255 * level // _LEVELS), size
            ),
        )
        stamp(target, picture, at)


@lru_cache(maxsize=2048)
def _dot(radius: float, colour: Colour, level: int, third_x: int, third_y: int) -> Surface:
    """A glow placed to a third of a pixel, so that a row of them makes a smooth line."""
    axis = np.arange(-math.ceil(radius), math.ceil(radius) + 1) + 0.5
    distance = np.hypot(axis[:, None] - third_x / 3, axis - third_y / 3) / radius
    light = np.maximum(1 - distance, 0) ** 2.2 * level / _LEVELS
    surface = Surface(light.shape, pygame.SRCALPHA)
    surface.fill(WHITE)
    pygame.surfarray.pixels3d(surface)[:] = light[..., None] * colour
    return surface


def streak(
    target: Surface,
    tail: Vector2,
    head: Vector2,
    radius: float,
    colour: Colour,
    strength: float = 1.0,
    taper: bool = True,
) -> None:
    """A line of light with a white core, made of glows so that no large surface is needed."""
    if not _level(strength):
        return
    strength = min(strength, 1)
    for width, tint, falloff in ((max(radius, 2.5), colour, 1), (max(radius * 0.4, 1.8), WHITE, 3)):
        visible = target.get_clip().inflate(2 * width, 2 * width)
        count = max(1, round(tail.distance_to(head) / (width * 0.45)))
        size, dots = round(width * 2) / 2, []
        reach, across, down = math.ceil(size), head.x - tail.x, head.y - tail.y
        for index in range(count + 1):
            share = index / count
            x, y = tail.x + across * share, tail.y + down * share
            if not visible.collidepoint(x, y):
                continue
            light = strength * ((0.2 + 0.8 * share) ** falloff if taper else 0.8)
            if width > _FINE_RADIUS:
                glow(target, Vector2(x, y), width, tint, light)
            elif level := round(light * _LEVELS):
                (left, third_x), (top, third_y) = divmod(round(x * 3), 3), divmod(round(y * 3), 3)
                dots.append((_dot(size, tint, level, third_x, third_y), (left - reach, top - reach)))
        target.fblits(dots, pygame.BLEND_RGB_ADD)
