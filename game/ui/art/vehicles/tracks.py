"""The marks that tracks and tyres leave on the ground."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Surface, Vector2

from game.core.space import Point
from game.ui.art.surfaces import rotozoomed
from game.ui.kit.surface_cache import SurfaceCache

_PITCH = 0.36
_SMALLEST_PITCH = 5  # pixels; any closer and the prints blur into a stripe
_TRACK_SHARE = 0.19
_ANGLE_STEP = 3
_MUD = (10, 9, 10)
_TYRE = 0.24
_SKID_FADE = 0.8  # inches over which the rubber starts to bite

_prints = SurfaceCache(megabytes=2)


def _print(length: int, width: int, angle: int) -> Surface:
    def make() -> Surface:
        link = Surface((2 * length + 4, 2 * width + 4), pygame.SRCALPHA)
        link.fill((*_MUD, 0))
        link.fill((*_MUD, 40), (2, 2, 2 * length, 2 * width))
        link.fill((*_MUD, 115), (2 + length // 2, 2, length, 2 * width))
        return rotozoomed(link, angle, 0.5)

    return _prints.get((length, width, angle), make)


def draw_tracks(target: Surface, points_px: Sequence[Point], width_inches: float, zoom: float) -> None:
    """`points_px` is the path of the hull's centre, and `width_inches` the hull's width without sponsons."""
    pitch = max(_PITCH * zoom, _SMALLEST_PITCH)
    track = width_inches * _TRACK_SHARE * zoom
    gauge = (width_inches * zoom - track) / 2
    visible = target.get_clip().inflate(2 * width_inches * zoom, 2 * width_inches * zoom)
    owed = 0.0  # carried round corners, so that prints stay evenly spaced however short the legs are
    for start, end in pairwise(map(Vector2, points_px)):
        length, angle = (end - start).as_polar()
        count = max(0, math.ceil((length - owed) / pitch))
        if count and visible.clipline(start, end):
            forward = (end - start) / length
            link = _print(round(pitch), max(1, round(track)), round(angle / _ANGLE_STEP) * _ANGLE_STEP)
            for aside in (-gauge, gauge):
                first = start + forward * owed + forward.rotate(90) * aside - Vector2(link.size) / 2
                target.fblits([(link, first + forward * (pitch * index)) for index in range(count)])
        owed += count * pitch - length


def _smear(width: int, strength: int) -> Surface:
    def make() -> Surface:
        dab = Surface((width + 3, width + 3), pygame.SRCALPHA)
        dab.fill((*_MUD, 0))
        pygame.draw.aacircle(dab, (*_MUD, strength), dab.get_rect().center, width / 2)
        return dab

    return _prints.get((width, strength), make)


def draw_skid(target: Surface, points_px: Sequence[Point], zoom: float) -> None:
    """One tyre's streak of rubber, which darkens from its first point."""
    width = max(3, round(_TYRE * zoom))
    pitch = width / 3
    visible = target.get_clip().inflate(2 * width, 2 * width)
    gone = 0.0
    for start, end in pairwise(map(Vector2, points_px)):
        length = start.distance_to(end)
        if length and visible.clipline(start, end):
            for index in range(math.ceil(gone / pitch), math.ceil((gone + length) / pitch)):
                inches = index * pitch / zoom
                judder = 1 + 0.2 * math.sin(inches * 9) + 0.15 * math.sin(inches * 2.3)
                dab = _smear(width, 6 * round(12 * judder * min(1, 0.15 + inches / _SKID_FADE)))
                at = start + (end - start) * (index * pitch - gone) / length
                target.blit(dab, dab.get_rect(center=(round(at.x), round(at.y))))
        gone += length
