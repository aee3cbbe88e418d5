"""Effects that stay: a fighter or a wreck on fire, and the mark that a blast leaves."""

import math
from random import Random

import pygame
from pygame import Surface, Vector2

from game.core.space import Point
from game.ui.art.effects.brushes import SMALLEST_ZOOM, fire, glow, heading, puff
from game.ui.art.effects.colours import EMBER, FLASH, SOOT
from game.ui.kit.surface_cache import SurfaceCache

_SCORCH_SIZE = 192
_CHAR = (12, 10, 10)
_WRECK_SMOKE = (84, 78, 78)  # paler than soot, to show at night

_scorches = SurfaceCache(megabytes=24)


def draw_burning(target: Surface, centre: Point, zoom: float, seconds: float) -> None:
    inch, middle, dice = max(zoom, SMALLEST_ZOOM), Vector2(centre), Random(0)
    glow(target, middle, inch * 1.5, EMBER, 0.55 + 0.12 * math.sin(seconds * 4 * math.tau))
    for index in range(4):
        age = (seconds / 2 + index / 4) % 1
        at = middle + Vector2(0.45 * age, -0.4 - age) * inch
        puff(target, at, inch * (0.25 + 0.3 * age), SOOT, 0.6 * math.sin(age * math.pi), index)
    for index in range(16):
        age = (seconds * 1.5 + index / 16) % 1
        root = heading(dice.uniform(0, 360)) * dice.uniform(0.1, 0.34)
        at = middle + Vector2(root.x * (1 - 0.6 * age), root.y + 0.1 - 0.65 * age) * inch
        fire(target, at, inch * 0.27 * (1 - 0.6 * age), 1.05 - 0.6 * age, 1.1 * math.sin(age * math.pi), index)
        glow(target, at + Vector2(root.y, -age) * age * inch * 0.7, inch * 0.08, FLASH, 1 - age)


def draw_wreck_fire(target: Surface, centre: Point, radius_px: float, seconds: float, seed: int) -> None:
    """Flames break out within `radius_px` of the centre, and their smoke drifts up and to the right."""
    middle, dice = Vector2(centre), Random(seed)
    if not target.get_clip().inflate(8 * radius_px, 8 * radius_px).collidepoint(middle):
        return
    seconds += dice.uniform(0, 10)
    flicker = 0.06 * math.sin(seconds * 2.5 * math.tau) + 0.04 * math.sin(seconds * 4 * math.tau)
    glow(target, middle, radius_px * 2, EMBER, 0.45 + flicker)
    for index in range(9):
        age = (seconds / 4 + index / 9) % 1
        at = middle + Vector2(1.4 * age + dice.uniform(-0.3, 0.3), -0.3 - 1.8 * age) * radius_px
        puff(target, at, radius_px * (0.4 + 0.55 * age), _WRECK_SMOKE, 0.6 * math.sin(age**0.7 * math.pi), index)
    first = dice.uniform(0, 360)
    for blaze, (away, size) in enumerate(((0.1, 1.0), (0.6, 0.65), (0.65, 0.5))):
        seat, width = middle + heading(first + 130 * blaze) * away * radius_px, size * radius_px
        for index in range(9):
            age = (seconds * 1.25 + index / 9 + blaze / 3) % 1
            root = heading(dice.uniform(0, 360)) * dice.uniform(0.05, 0.3)
            at = seat + (root * (1 - 0.5 * age) + Vector2(0.3 * age * age, 0.1 - 0.8 * age)) * width
            fire(target, at, width * 0.4 * (1 - 0.55 * age), 1.05 - 0.65 * age, 1.2 * math.sin(age * math.pi), index)
    for index in range(8):
        age = (seconds / 2 + index / 8) % 1
        at = middle + Vector2(dice.uniform(-0.5, 0.5) + age * dice.uniform(0.2, 1.2), -2 * age) * radius_px
        glow(target, at, max(2, radius_px * 0.06), FLASH, 1.3 * (1 - age))


def _scorch(seed: int) -> Surface:
    mark = Surface((_SCORCH_SIZE, _SCORCH_SIZE), pygame.SRCALPHA)
    radius, dice = _SCORCH_SIZE / 2, Random(seed)
    middle = Vector2(radius)
    for ray in range(20):
        throw = heading(ray * 18 + dice.uniform(-8, 8)) * radius * dice.uniform(0.55, 0.95)
        for step in range(3, 11):
            puff(mark, middle + throw * step / 10, radius * (0.2 - 0.016 * step), _CHAR, 0.22, ray + step)
    puff(mark, middle, radius * 0.7, _CHAR, 0.7, seed)
    for _ in range(30):
        at = middle + heading(dice.uniform(0, 360)) * radius * dice.uniform(0.05, 0.6)
        puff(mark, at, dice.uniform(2, 5), (96, 88, 82), 0.45)
    return mark


def draw_scorch(target: Surface, centre: Point, radius_px: float, seed: int) -> None:
    diameter = 2 * max(1, round(radius_px))
    place = pygame.Rect(round(centre[0] - diameter / 2), round(centre[1] - diameter / 2), diameter, diameter)
    if place.colliderect(target.get_clip()):
        mark = _scorches.get(seed, lambda: _scorch(seed))
        target.blit(_scorches.get((seed, diameter), lambda: pygame.transform.smoothscale(mark, place.size)), place)
