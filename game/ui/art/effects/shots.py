"""What flies from a muzzle to its target."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

import pygame
from pygame import Surface, Vector2

from game.core.space import Point
from game.ui.art.effects.brushes import SMALLEST_ZOOM, ease_out, fire, glow, heading, puff, shockwave, streak
from game.ui.art.effects.colours import EMBER, FLASH, HOT, PLASMA, SMOKE, SOOT
from game.ui.art.surfaces import Colour

_LAS = (255, 50, 40)


@dataclass(frozen=True)
class ShotEffect:
    target: Surface
    start: Vector2
    end: Vector2
    t: float
    inch: float
    dice: Random  # rolled in the same order whatever `t` is, so that a particle keeps its path

    @property
    def length(self) -> float:
        return max(self.start.distance_to(self.end), 1)

    @property
    def forward(self) -> Vector2:
        return (self.end - self.start) / self.length

    def at(self, share: float, aside: float = 0.0) -> Vector2:
        return self.start + (self.end - self.start) * share + self.forward.rotate(90) * aside


def _muzzle_flash(shot: ShotEffect, size: float, colour: Colour = FLASH, lasts: float = 0.35) -> None:
    strength = 1 - shot.t / lasts
    if strength <= 0:
        return
    reach = shot.inch * size
    glow(shot.target, shot.start, reach * 2.6, colour, strength * 0.6)
    for turn, length in ((0, 1.1), (-48, 0.5), (48, 0.5)):
        tip = shot.start + shot.forward.rotate(turn) * reach * length * (0.6 + 0.4 * strength)
        streak(shot.target, tip, shot.start, reach * 0.3 * (0.4 + length / 2), colour, strength)


def _gun_smoke(shot: ShotEffect, size: float) -> None:
    for index in range(3):
        at = shot.start + shot.forward * shot.inch * size * shot.t * (0.3 + 0.45 * index)
        puff(shot.target, at, shot.inch * size * (0.2 + 0.35 * shot.t), SMOKE, 0.35 * (1 - shot.t), index)


def _tracer(shot: ShotEffect, inches: float, width: float, colour: Colour = FLASH) -> None:
    tail = max(0.0, shot.t - inches * shot.inch / shot.length)
    streak(shot.target, shot.at(tail), shot.at(shot.t), shot.inch * width, colour)


def _trail(shot: ShotEffect, size: float, opacity: float, weave: float = 0.0) -> None:
    count = min(70, round(shot.length / (shot.inch * size * 0.7)) + 1)
    for index in range(count):
        share, drift = index / count, shot.dice.uniform(-1, 1)
        age = shot.t - share
        if age > 0:
            at = shot.at(share, shot.inch * (drift * age * size + weave * math.sin(share * math.tau)))
            fade = (1 - age) * min(1, (1 - shot.t) * 6)
            puff(shot.target, at, shot.inch * size * (0.7 + 1.6 * age), SMOKE, opacity * fade, index)


def _bullet(shot: ShotEffect) -> None:
    _gun_smoke(shot, 0.7)
    _muzzle_flash(shot, 0.65)
    _tracer(shot, 2.4, 0.15)


def _burst(shot: ShotEffect) -> None:
    _gun_smoke(shot, 1.0)
    for index in range(6):
        end = shot.at(1, shot.dice.uniform(-0.4, 0.4) * shot.inch)
        t = (shot.t - index * 0.12) / 0.4
        if 0 <= t <= 1:
            single = replace(shot, end=end, t=t)
            _muzzle_flash(single, 0.7 + 0.2 * (index % 2))
            _tracer(single, 1.6, 0.14)


def _shotgun(shot: ShotEffect) -> None:
    _gun_smoke(shot, 1.4)
    _muzzle_flash(shot, 1.0)
    for _ in range(9):
        end = shot.at(shot.dice.uniform(0.85, 1.03), shot.dice.uniform(-0.8, 0.8) * shot.inch)
        _tracer(replace(shot, end=end), 0.8, 0.09)


def _las(shot: ShotEffect) -> None:
    strength = min(1, (1 - shot.t) * 1.6)
    head = shot.at(min(1, shot.t * 6))
    streak(shot.target, shot.start, head, shot.inch * (0.1 + 0.14 * strength), _LAS, strength, taper=False)
    glow(shot.target, head, shot.inch * 0.9, _LAS, strength)
    _muzzle_flash(shot, 0.6, _LAS, 0.8)


def _bolt(shot: ShotEffect) -> None:
    _trail(shot, 0.16, 0.4)
    _muzzle_flash(shot, 0.9)
    _tracer(shot, 1.3, 0.26, EMBER)
    glow(shot.target, shot.at(shot.t), shot.inch * 0.9, FLASH, 0.6)


def _cannon(shot: ShotEffect) -> None:
    blast = ease_out(shot.t * 2)
    shockwave(shot.target, shot.start, shot.inch * 3 * blast, FLASH, 0.5 - shot.t * 1.3)
    _trail(shot, 0.26, 0.35)
    _gun_smoke(shot, 3.0)
    # A muzzle brake throws part of the blast out sideways.
    for turn, reach, count in ((-80, 1.1, 3), (80, 1.1, 3), (0, 2.6, 7)):
        for index in range(count, 0, -1):
            share = index / count
            at = shot.start + shot.forward.rotate(turn) * shot.inch * reach * share * (0.4 + 0.6 * blast)
            radius = shot.inch * reach * (0.14 + 0.2 * share) * shot.dice.uniform(0.8, 1.2)
            fire(shot.target, at, radius, 1.2 - shot.t * 2 - 0.2 * share, 1.3 - shot.t * 2.2, index)
    _muzzle_flash(shot, 2.0)
    _tracer(shot, 3.0, 0.36)
    glow(shot.target, shot.at(shot.t), shot.inch * 1.2, EMBER, 0.7)


def _plasma(shot: ShotEffect) -> None:
    _muzzle_flash(shot, 0.9, PLASMA)
    for _ in range(26):
        share, drift = shot.dice.random(), shot.dice.uniform(-1.6, 1.6)
        age = shot.t - share
        if age > 0:
            glow(shot.target, shot.at(share, drift * age * shot.inch), shot.inch * 0.18, (170, 230, 255), 1 - age * 2.2)
    _tracer(shot, 2.2, 0.36, PLASMA)
    glow(shot.target, shot.at(shot.t), shot.inch * 1.6, PLASMA, 0.7)
    glow(shot.target, shot.at(shot.t), shot.inch * 0.55, HOT)


def _melta(shot: ShotEffect) -> None:
    strength, reach = min(1, (1 - shot.t) * 2.5), min(1, shot.t * 4)
    streak(shot.target, shot.start, shot.at(reach), shot.inch * 0.5, EMBER, strength * 0.8, taper=False)
    for _ in range(24):
        share, drift = (shot.dice.random() + shot.t) % 1, shot.dice.uniform(-0.55, 0.55)
        glow(shot.target, shot.at(share * reach, drift * share * shot.inch), shot.inch * 0.3, FLASH, strength * 0.7)
    glow(shot.target, shot.at(reach), shot.inch * 1.5, EMBER, strength)
    _muzzle_flash(shot, 0.8, EMBER, 0.9)


def _missile(shot: ShotEffect) -> None:
    weave = shot.dice.uniform(-0.3, 0.3)
    _gun_smoke(replace(shot, end=shot.at(-1)), 2.0)
    _trail(shot, 0.3, 0.6, weave)
    _muzzle_flash(shot, 1.1)
    nose = shot.at(shot.t, shot.inch * weave * math.sin(shot.t * math.tau))
    length = shot.forward * shot.inch * 0.55
    glow(shot.target, nose - length, shot.inch * 1.4, EMBER, 0.7)
    streak(shot.target, nose - length * 3, nose - length, shot.inch * 0.3, EMBER)
    width = length.rotate(90) * 0.17
    hull = [
        nose,
        nose - length * 0.3 + width,
        nose - length + width,
        nose - length - width,
        nose - length * 0.3 - width,
    ]
    pygame.draw.polygon(shot.target, (206, 208, 200), hull)
    pygame.draw.aalines(shot.target, SOOT, True, hull)


def _grenade(shot: ShotEffect) -> None:
    def lobbed(t: float) -> Vector2:
        return shot.at(t) - Vector2(0, min(shot.length * 0.2, shot.inch * 2) * 4 * t * (1 - t))

    _muzzle_flash(shot, 0.4, lasts=0.15)
    puff(shot.target, shot.at(shot.t), shot.inch * 0.3, (0, 0, 0), 0.7)
    for index in range(1, 16):
        if (earlier := shot.t - index * 0.018) > 0:
            puff(shot.target, lobbed(earlier), shot.inch * (0.14 + index * 0.012), SMOKE, 0.5 - index * 0.03, index)
    at, radius = lobbed(shot.t), shot.inch * (0.14 + 0.36 * shot.t * (1 - shot.t))
    pygame.draw.aacircle(shot.target, (16, 18, 14), at, radius + 1)
    pygame.draw.aacircle(shot.target, (116, 132, 80), at, radius)
    glow(shot.target, at - Vector2(radius * 0.3), radius, HOT, 0.5)
    glow(shot.target, at + heading(shot.t * 900) * radius, shot.inch * 0.3, EMBER)


def _flame(shot: ShotEffect) -> None:
    width, count = shot.length * 0.16, 90
    blaze = math.sin(shot.t * math.pi)
    for share in (0.25, 0.5, 0.75):
        glow(shot.target, shot.at(share * min(1, shot.t * 3)), width * (1.6 + 2 * share), EMBER, blaze * 0.45)
    for index in range(count):
        aside, reach = shot.dice.uniform(-1, 1), shot.dice.uniform(0.78, 0.94)
        age = (shot.t - 0.58 * index / count) / 0.42
        if 0 < age < 1:
            share = min(age * 1.2, 1) * reach
            at = shot.at(share, aside * width * 0.6 * share)
            radius = shot.inch * 0.16 + width * 0.85 * age
            fire(shot.target, at, radius, 1.12 - 0.85 * age * age, min(0.9, (1 - age) * 4), index)
            glow(shot.target, at, radius * 1.2, EMBER, 0.25 * (1 - age))
    if shot.t < 0.6:
        streak(shot.target, shot.at(min(0.3, shot.t * 2)), shot.start, shot.inch * 0.22, FLASH)
    _muzzle_flash(shot, 0.5, PLASMA, 0.6)


_STYLES: dict[str, Callable[[ShotEffect], None]] = {
    "bullet": _bullet,
    "burst": _burst,
    "shotgun": _shotgun,
    "las": _las,
    "bolt": _bolt,
    "cannon": _cannon,
    "plasma": _plasma,
    "melta": _melta,
    "missile": _missile,
    "grenade": _grenade,
    "flame": _flame,
}
SHOT_STYLES = tuple(_STYLES)


def draw_shot(target: Surface, style: str, start: Point, end: Point, t: float, zoom: float, seed: int) -> None:
    """`start` is the muzzle. An unknown style is drawn as a bullet."""
    if 0 <= t < 1:
        shot = ShotEffect(target, Vector2(start), Vector2(end), t, max(zoom, SMALLEST_ZOOM), Random(seed))
        _STYLES.get(style, _bullet)(shot)
