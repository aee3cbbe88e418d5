"""A hull or a turret put together from its files, then turned and sized. Every file is centred on the part's pivot."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.folders import ASSETS
from game.ui.figures import SIDE_COLOURS, emblem
from game.ui.figures.parts import multiplied
from game.ui.surface_cache import SurfaceCache
from game.ui.vehicles.kinds import KINDS, model_name

FOLDER = ASSETS / "art" / "vehicles"
PIXELS_PER_INCH = 96

# Parts are put together at these few zooms only. Turning one shrinks it a little, which keeps it crisp.
_LEVELS = (12, 17, 24, 32, 42, 56, 74, PIXELS_PER_INCH)
_SHADOW_LEVEL = 16
_SHADOW_BLUR = 2
_SHADOW_ALPHA = {"hull": 190, "turret": 150}

_files = SurfaceCache(megabytes=32)
_assembled = SurfaceCache(megabytes=32)


class Part(NamedTuple):
    kind: str
    name: str  # hull or turret
    variant: int = 0
    side: int | None = None
    wrecked: bool = False
    hatch_open: bool = False
    frame: int = 0


def load(name: str) -> Surface:
    def make() -> Surface:
        # Copied to the usual pixel format, for fast blits; `convert_alpha` would need a window.
        file = pygame.image.load(FOLDER / f"{name}.png")
        picture = Surface(file.size, pygame.SRCALPHA)
        picture.blit(file, (0, 0))
        return picture

    return _files.get(name, make)


def scaled(name: str, level: int) -> Surface:
    def make() -> Surface:
        file = load(name)
        # Even sizes keep the pivot on a pixel's corner, so that layers of different sizes line up.
        size = [2 * round(length * level / PIXELS_PER_INCH / 2) for length in file.size]
        return pygame.transform.smoothscale(file, size)

    return _assembled.get((name, level), make)


def _stem(kind: str, variant: int, name: str) -> str:
    return f"{model_name(kind, variant)}-{name}"


def _add_badge(turret: Surface, kind: str, side: int, level: int) -> None:
    at = Vector2(turret.size) / 2 + Vector2(KINDS[kind].badge) * level
    size = max(4, round(KINDS[kind].badge_size * level))
    pygame.draw.aacircle(turret, (16, 18, 22), at, size / 2)
    mark = emblem(side, round(size * 0.76))
    turret.blit(mark, mark.get_rect(center=(round(at.x), round(at.y))))


def _assemble(part: Part, level: int) -> Surface:
    stem = _stem(part.kind, part.variant, part.name)
    if part.wrecked:
        return scaled(f"{stem}-wrecked", level)
    picture = scaled(stem, level).copy()
    if part.frame:
        picture.blit(scaled(f"{stem}-{part.frame}", level), (0, 0))
    if part.side is not None:
        picture.blit(multiplied(scaled(f"{stem}-marks", level), SIDE_COLOURS[part.side]), (0, 0))
        if part.name == "turret":
            _add_badge(picture, part.kind, part.side, level)
    if part.hatch_open:
        picture.blit(scaled(f"{stem}-open", level), (0, 0))
    return picture


def level_for(zoom: float) -> int:
    return next((level for level in _LEVELS if level >= zoom * 1.25), PIXELS_PER_INCH)


def turned(part: Part, zoom: float, facing: float) -> Surface:
    level = level_for(zoom)
    whole = _assembled.get((part, level), lambda: _assemble(part, level))
    # At exactly no turn rotozoom takes another route, which centres the picture differently.
    return pygame.transform.rotozoom(whole, -facing or 0.01, zoom / level)


def blurred_shadow(shape_at: Callable[[int], Surface], alpha: int) -> Surface:
    shape, margin = shape_at(_SHADOW_LEVEL), 2 * _SHADOW_BLUR
    padded = Surface((shape.width + 2 * margin, shape.height + 2 * margin), pygame.SRCALPHA)
    padded.blit(multiplied(shape, (0, 0, 0), alpha), (margin, margin))
    return pygame.transform.gaussian_blur(padded, _SHADOW_BLUR)


def sized_shadow(key: Hashable, blurred: Callable[[], Surface], zoom: float) -> Surface:
    def sized() -> Surface:
        return pygame.transform.smoothscale_by(_assembled.get(("shadow", key), blurred), zoom / _SHADOW_LEVEL)

    return _assembled.get(("shadow", key, zoom), sized)


def shadow(part: Part, zoom: float, facing: float) -> Surface:
    def blurred() -> Surface:
        name = _stem(part.kind, part.variant, part.name) + "-wrecked" * part.wrecked
        return blurred_shadow(lambda level: scaled(name, level), _SHADOW_ALPHA[part.name])

    # A blur shows no jagged edge, so the fast, unfiltered turn will do.
    return pygame.transform.rotate(sized_shadow(part, blurred, zoom), -facing)
