"""What lies on the table and is no unit: loot, mines, clouds, a goal, and a harpoon's chain."""

import math
from random import Random

import pygame
from pygame import Surface, Vector2

from game.core.space import Point
from game.core.views import Token
from game.ui.art.effects.brushes import glow, puff
from game.ui.art.surfaces import Colour
from game.ui.art.vehicles.kinds import RIG_PART_ENLARGEMENT
from game.ui.art.vehicles.layers import scaled

_SMALLEST = 9  # pixels of radius, so that a token can be seen from far off
_GOLD, _DANGER, _GOAL, _INK = (255, 208, 84), (255, 70, 44), (120, 226, 150), (18, 18, 22)
_SMOKES = ((132, 132, 140), (196, 196, 200), (232, 232, 234))
_GASES = ((84, 122, 44), (140, 182, 62), (198, 224, 110))
_PLASMAS = ((40, 96, 220), (96, 196, 255), (226, 250, 255))
_CLOUDS = {"smoke": _SMOKES, "gas": _GASES, "plasma": _PLASMAS}
_PUFFS = 7
_LINK = 0.2
_STEEL, _DARK_STEEL = (204, 208, 214), (140, 142, 150)


def draw_token(target: Surface, centre: Point, zoom: float, token: Token, seconds: float) -> None:
    """`centre` is the pixel of the token's `pos`."""
    middle, radius = Vector2(centre), max(_SMALLEST, token.radius * zoom)
    if not target.get_clip().inflate(4 * radius, 4 * radius).collidepoint(middle):
        return
    match token.kind:
        case "smoke" | "gas" | "plasma":
            _draw_cloud(target, middle, radius, seconds, Random(repr(token.pos)), _CLOUDS[token.kind])
            if token.kind == "plasma":
                glow(target, middle, radius * 1.5, _PLASMAS[1], 0.6 + 0.2 * math.sin(seconds * 9))
        case "loot":
            _ring(target, middle, radius * (1.14 + 0.05 * math.sin(seconds * 3)), _GOLD)
            _draw_picture(target, middle, radius, "loot")
        case "mine":
            body = max(_SMALLEST, min(token.radius, 0.5) * zoom)
            _ring(target, middle, max(radius, body * 1.1), _DANGER)
            _draw_picture(target, middle, body, "mine")
            glow(target, middle, body, _DANGER, max(0, math.sin(seconds * 5)))
        case "goal":
            _ring(target, middle, radius, _GOAL)


def _ring(target: Surface, middle: Vector2, radius: float, colour: Colour) -> None:
    pygame.draw.aacircle(target, _INK, middle, radius + 1, 4)
    pygame.draw.aacircle(target, colour, middle, radius, 2)


def _draw_picture(target: Surface, middle: Vector2, radius: float, name: str) -> None:
    puff(target, middle + Vector2(0.15, 0.2) * radius, radius * 1.3, _INK, 0.7)
    picture = scaled(f"rig-token-{name}", round(2 * radius / RIG_PART_ENLARGEMENT))
    target.blit(picture, picture.get_rect(center=(round(middle.x), round(middle.y))))


def _draw_cloud(
    target: Surface, middle: Vector2, radius: float, seconds: float, dice: Random, tiers: tuple[Colour, ...]
) -> None:
    """Rings of puffs that turn against each other, paler toward the light. Its true edge is ruled."""
    pygame.draw.aacircle(target, tiers[2], middle, radius, 1)
    for tier, colour in enumerate(tiers):
        lift = Vector2(-0.05, -0.07) * radius * (tier - 1)
        for index in range(_PUFFS):
            swell = math.sin(seconds * dice.uniform(0.6, 1.2) + dice.uniform(0, math.tau))
            turn = 360 * index / _PUFFS + dice.uniform(-15, 15) + seconds * (7, -9, 12)[tier]
            out = Vector2(radius * (0.62 - 0.17 * tier + 0.06 * swell), 0).rotate(turn)
            puff(target, middle + lift + out, radius * (0.56 - 0.06 * tier), colour, 0.7 - 0.17 * tier, index + tier)


def draw_tether(target: Surface, start: Point, end: Point, zoom: float) -> None:
    """A taut chain, with its barb at `end`. Both ends are pixels."""
    tail, head = Vector2(start), Vector2(end)
    if tail.distance_to(head) < 1:
        return
    link = max(5.0, _LINK * zoom)
    step = (head - tail).normalize() * link
    aside, wire = step.rotate(90) * 0.3, max(1, round(link / 6))
    pygame.draw.line(target, _INK, tail, head, round(link * 0.6) + wire + 1)
    for index in range(int(tail.distance_to(head) / link)):
        at = tail + step * index
        if index % 2:
            pygame.draw.line(target, _DARK_STEEL, at - step * 0.2, at + step * 1.2, wire + 1)
        else:
            near, far = at + step * 0.2, at + step * 0.8
            pygame.draw.polygon(
                target, _STEEL, [at, near + aside, far + aside, at + step, far - aside, near - aside], wire
            )
    barb = [head + step * 0.6, head - step * 1.6 + aside * 3, head - step, head - step * 1.6 - aside * 3]
    pygame.draw.polygon(target, _STEEL, barb)
    pygame.draw.aalines(target, _INK, True, barb)
