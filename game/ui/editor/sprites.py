"""Terrain drawn at once and unlit: its own picture on plain sides."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Surface

from game.core.space import Point
from game.play.editor.shapes import top_of
from game.table.tiled import Flips, Picture, Placed
from game.ui.art.lean import leaned
from game.ui.art.surfaces import load_picture
from game.ui.kit import theme
from game.ui.kit.surface_cache import SurfaceCache

_RAISED = ("wall", "building", "ramp", "floor")
_SLAB = 0.3  # inches: a floor's edge
_RUNG = 0.8
_PLAIN = (110, 114, 122)
_RAIL = (214, 172, 60)
_LARGEST = 6_000_000  # pixels

_pictures = SurfaceCache(megabytes=32)


def picture_of(picture: Picture) -> Surface:
    return _pictures.drawn(_loaded, picture)


def _loaded(picture: Picture) -> Surface:
    try:
        whole = load_picture(picture.path)
    except (OSError, pygame.error):
        whole = Surface((8, 8), pygame.SRCALPHA)
        whole.fill(_PLAIN)
    part = whole.get_rect().clip(picture.rect or whole.get_rect())
    return whole.subsurface(part).copy() if part else whole


def _top(picture: Picture, size: tuple[int, int], flips: Flips, turn: float, light: int) -> Surface:
    image = pygame.transform.flip(picture_of(picture), flips.horizontal, flips.vertical)
    image = pygame.transform.smoothscale(image, size)
    image.fill((light, light, light), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.rotozoom(image, -turn, 1) if turn % 90 else pygame.transform.rotate(image, -turn)


@lru_cache(maxsize=256)
def _colour(picture: Picture | None) -> theme.Colour:
    return mean_colour(picture_of(picture)) if picture else _PLAIN


def mean_colour(picture: Surface) -> theme.Colour:
    """Taken from a small copy, since pygame's sum overflows on a large one."""
    return pygame.transform.average_color(pygame.transform.scale(picture, (48, 48)), consider_alpha=True)[:3]


def draw_things(target: Surface, things: Iterable[Placed], origin: Point, scale: float, light: int) -> None:
    """`origin` is the pixel of the table's corner, and `light` runs up to 255."""
    for placed in sorted(things, key=lambda each: (each.base, each.kind != "floor", each.tall > 0, each.centre[1])):
        if placed.visible and placed.kind not in ("zone", "marker"):
            _draw(target, placed, origin, scale, light)


def _draw(target: Surface, placed: Placed, origin: Point, scale: float, light: int) -> None:
    def pixel(point: Point, z: float) -> Point:
        x, y = leaned((*point, z))
        return (origin[0] + x * scale, origin[1] + y * scale)

    def height_at(point: Point) -> float:
        if not placed.uphill:
            return top
        along = [x * placed.uphill[0] + y * placed.uphill[1] for x, y in (point, *placed.outline)]
        return placed.base + placed.tall * (along[0] - min(along)) / max(0.01, max(along) - min(along))

    top, colour = top_of(placed), theme.mix((0, 0, 0), _colour(placed.picture), light / 255)
    if placed.kind == "ladder":
        (x, y), half = placed.centre, pygame.Vector2(_RUNG / 2, 0).rotate(placed.rotation)
        ends = ((x - half.x, y - half.y), (x + half.x, y + half.y))
        rungs = [placed.base + step / 2 for step in range(1, round(2 * placed.tall) + 1)]
        lines = [(pixel(end, placed.base), pixel(end, top + 0.6)) for end in ends]
        for start, end in (*lines, *((pixel(ends[0], z), pixel(ends[1], z)) for z in rungs)):
            pygame.draw.aaline(target, _RAIL, start, end, max(1, round(scale / 12)))
        return
    foot = top - _SLAB if placed.kind == "floor" else placed.base
    for outline in placed.outlines if placed.kind in _RAISED else ():
        for a, b in sorted(pairwise((*outline, outline[0])), key=lambda edge: edge[0][1] + edge[1][1]):
            side = theme.mix((10, 12, 18), colour, 0.45 if abs(a[0] - b[0]) < abs(a[1] - b[1]) else 0.7)
            corners = (pixel(a, foot), pixel(b, foot), pixel(b, height_at(b)), pixel(a, height_at(a)))
            pygame.draw.polygon(target, side, corners)
        if placed.uphill or not placed.picture:
            pygame.draw.polygon(target, colour, [pixel(corner, height_at(corner)) for corner in outline])
    size = (max(1, round(placed.size[0] * scale)), max(1, round(placed.size[1] * scale)))
    if placed.picture and size[0] * size[1] < _LARGEST:
        image = _pictures.drawn(_top, placed.picture, size, placed.flips, round(placed.rotation, 1), light)
        image.set_alpha(round(255 * max(placed.opacity, 0.5 * (placed.kind != "decal"))))
        target.blit(image, image.get_rect(center=pixel(placed.centre, height_at(placed.centre))))
