"""Pools of coloured light, cut off by the walls round each lamp."""

from typing import NamedTuple

import numpy as np
import pygame

from game.core.space import Point, Pos
from game.table.terrain import Piece
from game.table.tiled import Lamp, Placed
from game.ui.art.scenery.relief import Field, Relief

_HUNG_AT = 1.4  # above its floor: lower walls do not stop its light
_BOUNCE = 0.22  # what still arrives behind a wall


class Pool(NamedTuple):
    """The light of one of a map's lamps."""

    pos: Point | Pos
    radius: float
    colour: tuple[int, int, int]


def falloff(squared: np.ndarray, radius: float) -> Field:
    """A lamp's brightness at these squared distances."""
    return np.asarray(np.clip(1 - squared / radius**2, 0, 1) ** 2 / (1 + 5 * squared / radius**2))


def shine(light: Field, heights: Field, relief: Relief, placed: Placed, lamp: Lamp, pieces: tuple[Piece, ...]) -> None:
    (x, y), scale, radius = placed.centre, relief.scale, lamp.radius
    reach = pygame.Rect((x - radius) * scale, (y - radius) * scale, 2 * radius * scale, 2 * radius * scale)
    box = reach.clip((0, 0), relief.size)
    if not box:
        return
    window = np.s_[box.top : box.bottom, box.left : box.right]
    across = (np.arange(box.left, box.right, dtype=np.float32) + 0.5) / scale - x
    down = (np.arange(box.top, box.bottom, dtype=np.float32)[:, None] + 0.5) / scale - y
    squared = across**2 + down**2
    pool = falloff(squared, radius)
    rise = heights[window] - placed.base
    pool *= np.clip(1 - 0.2 * abs(rise), 0, 1)
    hidden = relief.blur(_hidden(box, scale, placed, radius, pieces), 0.12) * (rise < _HUNG_AT)
    pool *= 1 - (1 - _BOUNCE) * hidden
    if placed.picture:
        pool += 0.7 / (1 + squared * 5) ** 2 * (abs(rise) < _HUNG_AT)
    light[window] += pool[..., None] * (np.array(lamp.colour, np.float32) / 255 * lamp.strength)


def _hidden(box: pygame.Rect, scale: float, placed: Placed, radius: float, pieces: tuple[Piece, ...]) -> Field:
    mask = pygame.Surface(box.size, depth=8)
    bulb = pygame.Vector2(placed.centre)
    near = pygame.FRect(bulb.x - radius, bulb.y - radius, 2 * radius, 2 * radius)
    for piece in pieces:
        if piece.kind not in ("wall", "building") or not piece.base < placed.base + _HUNG_AT < piece.top:
            continue
        left, top, right, bottom = piece.bounds
        body = pygame.FRect(left, top, right - left, bottom - top)
        if not body.colliderect(near) or body.collidepoint(bulb):
            continue
        rays = [pygame.Vector2(corner) - bulb for corner in piece.outline]
        for first, second in zip(rays, [*rays[1:], rays[0]], strict=True):
            far = [_stretched(ray, radius * 3) for ray in (second, _stretched(first, 1) + _stretched(second, 1), first)]
            pygame.draw.polygon(mask, 1, [(bulb + ray) * scale - box.topleft for ray in (first, second, *far)])
    return np.ascontiguousarray(pygame.surfarray.array2d(mask).T, np.float32)


def _stretched(ray: pygame.Vector2, length: float) -> pygame.Vector2:
    return ray * (length / max(ray.length(), 1e-6))
