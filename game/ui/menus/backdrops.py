"""The pictures behind the menus."""

import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import numpy as np
import pygame
from pygame import Surface

from game.folders import ROOT
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour

TITLE_MAP = "maps/underhive.tmx"
WASTES_MAP = "maps/ash-wastes.tmx"


@lru_cache(maxsize=8)
def poster(map_path: str) -> Surface:
    """The picture that lies beside a map, or that of one like it."""
    try:
        return pygame.image.load((ROOT / with_a_poster(map_path, "")).with_suffix(".jpg"))
    except (OSError, pygame.error):
        plain = Surface((320, 180))
        plain.fill(theme.HOVER)
        return plain


@lru_cache(maxsize=32)
def with_a_poster(map_path: str, rules: str) -> str:
    """That map, or else the usual one for its light or its rule set."""
    with suppress(OSError):
        if map_path and (ROOT / map_path).with_suffix(".jpg").is_file():
            return map_path
        if (ROOT / map_path).is_file() and _is_in_daylight(ROOT / map_path):
            return WASTES_MAP
    return WASTES_MAP if rules == "roadwar" else TITLE_MAP


def _is_in_daylight(path: Path) -> bool:
    """From the head of a map alone, since a list of cards cannot wait for every map to load."""
    with path.open("rb") as file:
        return bool(re.search(rb'name="daylight"[^>]*value="true"', file.read(4096)))


@lru_cache(maxsize=8)
def poster_detail(map_path: str) -> Surface:
    """A close-up, for a second card on the same map."""
    whole = poster(map_path)
    return whole.subsurface(whole.width * 0.35, 0, whole.width * 0.5, whole.height * 0.4)


@lru_cache(maxsize=8)
def _blurred_poster(map_path: str) -> Surface:
    return blurred(poster(map_path), 84)


def draw(ui: Ui, map_path: str) -> None:
    ui.picture(_blurred_poster(map_path), ui.area, cover=True)


def blurred(surface: Surface, light: int = 130) -> Surface:
    """A small, soft, dark copy, for `ui.picture` to stretch."""
    small = pygame.transform.gaussian_blur(pygame.transform.smoothscale(surface, (480, 270)), 5)
    small.fill((light, light, light + 10), special_flags=pygame.BLEND_RGB_MULT)
    return small


@lru_cache(maxsize=24)
def fade(colour: Colour, stops: tuple[float, ...]) -> Surface:
    """A colour whose opacity passes evenly through `stops` from left to right."""
    strip = Surface((640, 360), pygame.SRCALPHA)
    strip.fill(colour)
    opacity = np.interp(np.linspace(0, 1, strip.width), np.linspace(0, 1, len(stops)), stops)
    pygame.surfarray.pixels_alpha(strip)[:] = (255 * opacity)[:, None]
    return strip
