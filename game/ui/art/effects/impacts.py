"""What happens where a shot or a blow lands."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import pygame
from pygame import Surface, Vector2

from game.core.space import Point
from game.ui.art.effects.brushes import SMALLEST_ZOOM, ease_out, fire, glow, heading, puff, shockwave, streak
from game.ui.art.effects.colours import EMBER, FLASH, HOT, PLASMA, SMOKE, SOOT
from game.ui.art.surfaces import Colour

_SLUDGE = (132, 216, 56)


@dataclass(frozen=True)
class Impact:
    target: Surface
    centre: Vector2
    radius: float
    t: float
    inch: float
    dice: Random  # rolled in the same order whatever `t` is, so that a particle keeps its path

    def throw(self, nearest: float, furthest: float) -> Vector2:
        """A random direction and distance, in radii."""
        return heading(self.dice.uniform(0, 360)) * self.radius * self.dice.uniform(nearest, furthest)


def _sparks(hit: Impact, count: int, reach: float, colour: Colour) -> None:
    for _ in range(count):
        throw, age = hit.throw(0.4, 1) * reach, hit.t / hit.dice.uniform(0.5, 1)
        if age < 1:
            tail, head = (hit.centre + throw * ease_out(share) for share in (age * 0.7 - 0.08, age))
            streak(hit.target, tail, head, hit.inch * 0.09, colour, min(1, (1 - age) * 2))


def _cloud(hit: Impact, count: int, colour: Colour, opacity: float) -> None:
    for index in range(count):
        at = hit.centre + hit.throw(0.1, 0.8) * ease_out(hit.t)
        puff(hit.target, at, hit.radius * (0.3 + 0.4 * ease_out(hit.t)), colour, opacity * (1 - hit.t), index)


def _specks(hit: Impact, count: int, reach: float, colour: Colour) -> None:
    for _ in range(count):
        at = hit.centre + hit.throw(0.3, 1) * reach * ease_out(hit.t)
        radius = hit.inch * hit.dice.uniform(0.03, 0.08) * min(1, (1 - hit.t) * 3)
        if radius > 0.5:
            pygame.draw.aacircle(hit.target, colour, at, radius)


def _spark(hit: Impact) -> None:
    _cloud(hit, 3, SMOKE, 0.35)
    glow(hit.target, hit.centre, hit.radius * 2, FLASH, 1 - hit.t * 2)
    glow(hit.target, hit.centre, hit.radius * 0.7, HOT, 1 - hit.t * 3)
    _sparks(hit, 12, 1.9, FLASH)


def _blood(hit: Impact) -> None:
    _cloud(hit, 6, (196, 20, 24), 0.9)
    _specks(hit, 22, 1.8, (184, 16, 22))
    glow(hit.target, hit.centre, hit.radius * 1.3, (255, 130, 100), 1 - hit.t * 4)


def _dust(hit: Impact) -> None:
    _cloud(hit, 8, (184, 168, 146), 0.65)
    _specks(hit, 9, 1.5, (128, 116, 102))


def _explosion(hit: Impact) -> None:
    t, spread = hit.t, ease_out(hit.t * 1.8)
    glow(hit.target, hit.centre, hit.radius * 2.4, EMBER, 1 - t * 1.4)
    shockwave(hit.target, hit.centre, hit.radius * 1.4 * ease_out(t * 2.5), FLASH, 0.7 - t * 1.9)
    for index in range(12):
        at = hit.centre + hit.throw(0.5, 0.85) * ease_out(t * 1.3)
        puff(hit.target, at, hit.radius * (0.2 + 0.35 * spread), (92, 84, 82), min(t * 5, (1 - t) * 1.3), index)
    for index in range(22):
        outward = 1 - index / 22
        at = hit.centre + hit.throw(0.55, 0.75) * outward**0.6 * spread
        heat = 1.25 - t * hit.dice.uniform(1.15, 1.7) - 0.3 * outward
        fire(hit.target, at, hit.radius * (0.22 + 0.3 * spread), heat, (1 - t) * 1.5, index)
    _specks(hit, 12, 1.5, SOOT)
    _sparks(hit, 18, 1.7, EMBER)
    glow(hit.target, hit.centre, hit.radius * 1.5, HOT, 1 - t * 4)


def _plasma(hit: Impact) -> None:
    t = hit.t
    _cloud(hit, 7, (90, 160, 235), 0.55)
    glow(hit.target, hit.centre, hit.radius * 2.4, PLASMA, 1 - t)
    shockwave(hit.target, hit.centre, hit.radius * 1.2 * ease_out(t * 1.5), PLASMA, 1 - t * 1.2)
    glow(hit.target, hit.centre, hit.radius * 1.1, HOT, 1.2 - t * 2)
    for index in range(6):
        throw, fork = heading(60 * index + hit.dice.uniform(0, 40)) * hit.radius * ease_out(t * 3), hit.centre
        flicker = Random(index + 6 * int(t * 12))
        for step in range(1, 5):
            tip = hit.centre + throw.rotate(flicker.uniform(-30, 30) / step**0.7) * step / 4
            streak(hit.target, fork, tip, hit.inch * 0.1, PLASMA, 1 - t * 1.4, taper=False)
            fork = tip


def _clash(hit: Impact) -> None:
    tilt = hit.dice.uniform(20, 60)
    for delay, angle in ((0.0, tilt), (0.18, tilt + 95)):
        if (age := (hit.t - delay) / 0.6) > 0:
            stroke = heading(angle) * hit.radius * 1.3
            tail, head = (hit.centre + stroke * (2 * ease_out(share) - 1) for share in (age - 0.45, age * 2))
            streak(hit.target, tail, head, hit.inch * 0.17, (170, 205, 255), 1.6 - age * 1.6)
    glow(hit.target, hit.centre, hit.radius * 1.6, FLASH, 0.9 - hit.t * 1.6)
    _sparks(hit, 10, 1.7, FLASH)


def _splash(hit: Impact) -> None:
    t = hit.t
    for delay in (0.0, 0.2, 0.4):
        if t > delay:
            shockwave(hit.target, hit.centre, hit.radius * 2 * ease_out(t - delay), _SLUDGE, (1 - t) * (0.9 - delay))
    _cloud(hit, 7, (62, 128, 30), 1.0)
    for index in range(14):
        throw = hit.throw(0.7, 1.5)
        for share in (0.55, 0.7, 0.85, 1.0):
            at = hit.centre + throw * share * ease_out(t * 1.4)
            puff(hit.target, at, hit.radius * 0.3 * (1.4 - share), _SLUDGE, 1.5 - t * 2, index)
    _specks(hit, 20, 1.9, (190, 244, 104))
    glow(hit.target, hit.centre, hit.radius * 1.3, _SLUDGE, 0.7 - t * 1.5)


_STYLES: dict[str, Callable[[Impact], None]] = {
    "spark": _spark,
    "blood": _blood,
    "explosion": _explosion,
    "plasma": _plasma,
    "dust": _dust,
    "clash": _clash,
    "splash": _splash,
}
IMPACT_STYLES = tuple(_STYLES)


def draw_impact(target: Surface, style: str, centre: Point, radius_px: float, t: float, zoom: float, seed: int) -> None:
    """`radius_px` is a blast's radius, or about half an inch for a single hit. An unknown style is drawn as a spark."""
    if 0 <= t < 1:
        inch = max(zoom, SMALLEST_ZOOM)
        _STYLES.get(style, _spark)(Impact(target, Vector2(centre), max(radius_px, inch * 0.6), t, inch, Random(seed)))
