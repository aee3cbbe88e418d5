"""A vehicle's damage: marks that lie on it, and the smoke and flames that rise from it."""

import math
from collections.abc import Iterable
from random import Random

import pygame
from pygame import Surface, Vector2

from game.core.views import Scar
from game.ui.art.effects import draw_burning
from game.ui.art.effects.brushes import glow, heading, puff
from game.ui.art.effects.colours import EMBER
from game.ui.kit.surface_cache import SurfaceCache

MARKS = ("hole", "gun", "track", "wire")
_CHAR, _TORN, _HOT = (14, 11, 10), (168, 162, 150), (200, 84, 28)
_LINK, _WIRE, _SMOKE = (132, 126, 118), (206, 210, 214), (128, 122, 122)
_REACH = 3.2  # inches that a mark may spread from its place
_PUFFS = 5

_sheets = SurfaceCache(megabytes=4)


def marks(scars: tuple[Scar, ...], level: int) -> Surface:
    """Centred on the vehicle, which faces +x."""
    return _sheets.drawn(_marks, scars, level)


def _marks(scars: tuple[Scar, ...], level: int) -> Surface:
    half = [math.ceil((max(abs(scar.at[axis]) for scar in scars) + _REACH) * level) for axis in (0, 1)]
    sheet = Surface((2 * half[0], 2 * half[1]), pygame.SRCALPHA)
    for scar in scars:
        draw = {"hole": _hole, "gun": _dead_gun, "track": _thrown_track, "wire": _wire}[scar.kind]
        draw(sheet, Vector2(half) + Vector2(scar.at) * level, level * scar.size, scar, Random(repr(scar.at)))
    used = sheet.get_bounding_rect()
    spare = (min(used.left, sheet.width - used.right), min(used.top, sheet.height - used.bottom))
    return sheet.subsurface(sheet.get_rect().inflate(-2 * spare[0], -2 * spare[1])).copy()


def _hole(sheet: Surface, at: Vector2, inch: float, scar: Scar, dice: Random) -> None:
    """Soot, torn bright metal, and a dark hole with a hot lip."""
    for shape in range(2):
        puff(sheet, at, inch * 0.85, _CHAR, 0.85, shape + dice.randrange(4))
    jags = [heading(26 * n + dice.uniform(-9, 9)) * dice.uniform(0.7, 1.05) for n in range(14)]
    for colour, radius, aside in ((_TORN, 0.33, -0.03), (_HOT, 0.27, 0.0), (_CHAR, 0.25, 0.04)):
        points = [at + (jag * radius + Vector2(aside)) * inch for jag in jags]
        pygame.draw.polygon(sheet, colour, points)
        pygame.draw.aalines(sheet, colour, True, points)


def _dead_gun(sheet: Surface, at: Vector2, inch: float, scar: Scar, dice: Random) -> None:
    """Burnt black along its length, with its barrel bent aside."""
    along = heading(scar.facing) * inch
    for step in range(-1, 4):
        puff(sheet, at + along * step * 0.3, inch * 0.5, _CHAR, 0.9, step)
    barrel = [at, at + along * 0.55, at + along * 0.55 + along.rotate(62) * 0.65]
    for colour, width in ((_CHAR, 0.28), (_LINK, 0.15)):
        pygame.draw.lines(sheet, colour, False, barrel, max(2, round(inch * width)))
    _hole(sheet, at, inch * 0.75, scar, dice)


def _thrown_track(sheet: Surface, at: Vector2, inch: float, scar: Scar, dice: Random) -> None:
    """Bare road wheels, and the links that came off them snaking away behind."""
    pygame.draw.rect(sheet, _CHAR, pygame.FRect(0, 0, inch * 1.9, inch * 0.55).move_to(center=at))
    for wheel in (-0.6, 0, 0.6):
        pygame.draw.aacircle(sheet, _LINK, at + Vector2(wheel * inch, 0), inch * 0.2, max(1, round(inch * 0.08)))
    outward, place = math.copysign(1, scar.at[1]), at - Vector2(0.5 * inch, 0)
    for link in range(10):
        way = heading(180 - outward * (70 - 9 * link + 25 * math.sin(link * 0.9))) * inch
        place += way * 0.25
        corners = [
            place + way * x + way.rotate(90) * y for x, y in ((-0.1, -0.3), (0.1, -0.3), (0.1, 0.3), (-0.1, 0.3))
        ]
        pygame.draw.polygon(sheet, _LINK, corners)
        pygame.draw.aalines(sheet, _CHAR, True, corners)


def _wire(sheet: Surface, at: Vector2, inch: float, scar: Scar, dice: Random) -> None:
    for _ in range(9):
        loop = at + Vector2(dice.uniform(-0.7, 0.7), dice.uniform(-0.35, 0.35)) * inch
        pygame.draw.aacircle(sheet, _WIRE, loop, inch * dice.uniform(0.2, 0.4), max(1, round(inch * 0.04)))


def draw_fumes(
    target: Surface, centre: tuple[float, float], zoom: float, facing: float, scars: Iterable[Scar], seconds: float
) -> None:
    """Smoke drifts the same way as a burning wreck's."""
    for number, scar in enumerate(scar for scar in scars if scar.kind in ("smoke", "fire")):
        at, inch = Vector2(centre) + Vector2(scar.at).rotate(facing) * zoom, zoom * scar.size
        if scar.kind == "fire":
            draw_burning(target, (at.x, at.y), inch * 1.3, seconds)
            continue
        glow(target, at, inch * 0.6, EMBER, 0.4 + 0.15 * math.sin(seconds * 7))
        for index in range(_PUFFS):
            age = (seconds / 2.6 + index / _PUFFS + number * 0.37) % 1
            rise = Vector2(1.2 * age**1.3, -2 * age) * inch
            puff(target, at + rise, inch * (0.35 + 0.6 * age), _SMOKE, 0.8 * math.sin(age**0.6 * math.pi), index)
