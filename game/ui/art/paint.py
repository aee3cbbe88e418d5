"""Lines, rings, areas and tags on the table, in real pixels."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.core.views import Tone
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour

Pixel = tuple[float, float]


class Label(NamedTuple):
    centre: Pixel
    text: str
    tone: Tone


def stroke(ui: Ui, points: Sequence[Pixel], colour: Colour, width: float = 2, *, closed: bool = False) -> None:
    thickness = max(1, round(width * ui.scale))
    for a, b in pairwise((*points, points[0]) if closed else points):
        pygame.draw.aaline(ui.surface, colour, a, b, thickness)


def dashes(ui: Ui, points: Sequence[Pixel], colour: Colour, width: float = 2, *, crawl: float = 0) -> None:
    """`crawl` slides the dashes along, in logical units."""
    period = 12 * ui.scale
    offset = crawl * ui.scale % period - period
    for a, b in pairwise(map(Vector2, points)):
        length = a.distance_to(b)
        while offset < length and length:
            start, end = max(0.0, offset), min(length, offset + period * 0.6)
            if end > start:
                dash = [tuple(a.lerp(b, start / length)), tuple(a.lerp(b, end / length))]
                pygame.draw.aaline(ui.surface, theme.INK, dash[0], dash[1], round(width * ui.scale) + 2)
                pygame.draw.aaline(ui.surface, colour, dash[0], dash[1], round(width * ui.scale))
            offset += period
        offset -= length + period


def ring(ui: Ui, centre: Pixel, radius: float, colour: Colour, width: float = 2) -> None:
    pygame.draw.aacircle(ui.surface, colour, centre, radius, max(1, round(width * ui.scale)))


def tint(
    ui: Ui, outline: Sequence[Pixel], colour: Colour, opacity: float, holes: Sequence[Sequence[Pixel]] = ()
) -> None:
    xs, ys = zip(*outline, strict=True)
    box = Rect(min(xs), min(ys), max(xs) - min(xs) + 2, max(ys) - min(ys) + 2).clip(ui.surface.get_clip())
    if box:
        layer = Surface(box.size, pygame.SRCALPHA)
        for points, fill in ((outline, theme.faded(colour, opacity)), *((hole, (0, 0, 0, 0)) for hole in holes)):
            pygame.draw.polygon(layer, fill, [(x - box.x, y - box.y) for x, y in points])
        ui.surface.blit(layer, box)


def arc(ui: Ui, centre: Pixel, radius: float, facing: float, degrees: float, colour: Colour, opacity: float) -> None:
    angles = [math.radians(facing + degrees * (n / 16 - 0.5)) for n in range(17)]
    rim = [(centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)) for angle in angles]
    tint(ui, [centre, *rim], colour, opacity)
    stroke(ui, [rim[0], centre, rim[-1]], theme.mix(theme.PANEL, colour, 0.75), 1)


def shade(ui: Ui, centre: Pixel, radius: float) -> None:
    """A soft dark pool, which lifts a figure off busy ground."""
    pool = _pool(round(radius))
    ui.surface.blit(pool, pool.get_rect(center=centre))


@lru_cache(maxsize=8)
def _pool(radius: int) -> Surface:
    pool = Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    for size in range(radius, 0, -1):
        pygame.draw.circle(pool, (0, 0, 0, min(190, round(520 * (1 - size / radius) ** 1.3))), (radius, radius), size)
    return pool


def cross(ui: Ui, centre: Pixel, colour: Colour) -> None:
    (x, y), arm = centre, 6 * ui.scale
    for shade, width in ((theme.INK, 5), (colour, 3)):
        stroke(ui, [(x - arm, y - arm), (x + arm, y + arm)], shade, width)
        stroke(ui, [(x - arm, y + arm), (x + arm, y - arm)], shade, width)


def _plate(ui: Ui, centre: Pixel, text: str, size: float) -> Rect:
    """In logical units."""
    width, height = ui.text_size(text, "body", size=size)
    return Rect(0, 0, width + size * 0.8, height + 2).move_to(center=(centre[0] / ui.scale, centre[1] / ui.scale))


def tag(ui: Ui, centre: Pixel, text: str, colour: Colour = theme.BRIGHT, size: float = 13) -> None:
    """A word or two on a dark plate."""
    plate = _plate(ui, centre, text, size)
    ui.box(plate, theme.faded(theme.WELL, 0.88), radius=4)
    ui.text(text, plate.center, "body", colour, anchor="center", size=size)


def stacked_tags(ui: Ui, labels: Sequence[Label], size: float = 13) -> None:
    """Each is pushed clear of the frame's other labels. One about something out of view is left out of view."""
    view = Rect([edge / ui.scale for edge in ui.surface.get_clip()])
    for centre, text, tone in labels:
        plate = _plate(ui, centre, text, size)
        plate = ui.placer.label(plate, view if view.colliderect(plate) else None)
        tag(ui, ui.px(plate.center), text, theme.BRIGHT if tone == "plain" else theme.TONES[tone], size)
