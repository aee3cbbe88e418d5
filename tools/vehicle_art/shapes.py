"""Hard-edged solids, in the figures' units: hundredths of an inch, facing +x."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pygame
from scipy import ndimage

from game.core.space import Point
from game.folders import ASSETS
from tools.figure_art.paints import Paint
from tools.figure_art.sculpt import Field, Solid, polar, slab


def plate(points: Sequence[Point], z: float, paint: Paint, slope: float = 4) -> Solid:
    """Armour whose top is at `z`, and whose sides fall away over `slope`."""
    flat = slab(points, z, paint)

    def form(x: Field, y: Field) -> tuple[Field, Field]:
        inside = flat.form(x, y)[0]
        return inside, (np.minimum(inside, slope) - slope) * 0.85

    return replace(flat, form=form)


def panel(left: float, top: float, right: float, bottom: float, z: float, paint: Paint, slope: float = 4) -> Solid:
    return plate([(left, top), (right, top), (right, bottom), (left, bottom)], z, paint, slope)


def both_sides(half: Sequence[Point]) -> list[Point]:
    return [*half, *((x, -y) for x, y in reversed(half))]


def disc(x: float, y: float, radius: float, z: float, paint: Paint, slope: float = 4) -> Solid:
    def form(px: Field, py: Field) -> tuple[Field, Field]:
        inside = radius - np.hypot(px - x, py - y)
        return inside, (np.minimum(inside, slope) - slope) * 0.85

    return Solid(form, (x - radius, y - radius, x + radius, y + radius), z, paint)


def tilted(solid: Solid, from_x: float, fall: float) -> Solid:
    """Slopes down ahead of `from_x`, or behind it if `fall` is negative."""

    def form(x: Field, y: Field) -> tuple[Field, Field]:
        inside, rise = solid.form(x, y)
        return inside, rise - np.maximum((x - from_x) * fall, 0)

    return replace(solid, form=form)


def placed(solids: Sequence[Solid], at: Point, turn: float = 0, lift: float = 0) -> list[Solid]:
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))

    def moved(solid: Solid) -> Solid:
        def form(x: Field, y: Field) -> tuple[Field, Field]:
            dx, dy = x - at[0], y - at[1]
            return solid.form(dx * cos + dy * sin, dy * cos - dx * sin)

        corners = [polar(y, turn + 90, polar(x, turn, at)) for x in solid.bounds[::2] for y in solid.bounds[1::2]]
        xs, ys = zip(*corners, strict=True)
        return replace(solid, form=form, bounds=(min(xs), min(ys), max(xs), max(ys)), floor=solid.floor + lift)

    return [moved(solid) for solid in solids]


def enlarged(solids: Sequence[Solid], factor: float) -> list[Solid]:
    def grown(solid: Solid) -> Solid:
        def form(x: Field, y: Field) -> tuple[Field, Field]:
            inside, rise = solid.form(x / factor, y / factor)
            return inside * factor, rise * factor

        left, top, right, bottom = (bound * factor for bound in solid.bounds)
        return replace(solid, form=form, bounds=(left, top, right, bottom), floor=solid.floor * factor)

    return [grown(solid) for solid in solids]


def stripes(left: float, top: float, right: float, bottom: float, paint: Paint, pitch: float = 36) -> Solid:
    def form(x: Field, y: Field) -> tuple[Field, Field]:
        within = (x > left) & (x < right) & (y > top) & (y < bottom)
        return np.where(within, np.sin((x + np.abs(y)) * math.tau / pitch), -1.0), np.zeros_like(x)

    return Solid(form, (left, top, right, bottom), 0, paint, decal=True)


def lettering(text: str, at: Point, tall: float, paint: Paint, turn: float = 90) -> list[Solid]:
    """By default it reads with the vehicle's front up."""
    pygame.font.init()
    line = pygame.Font(ASSETS / "fonts" / "BarlowCondensed-SemiBold.ttf", 160).render(text, True, "white")
    ink = pygame.surfarray.array_alpha(line.subsurface(line.get_bounding_rect())) / 255
    scale = ink.shape[1] / tall
    half = ink.shape[0] / scale / 2

    def form(x: Field, y: Field) -> tuple[Field, Field]:
        return ndimage.map_coordinates(ink, [(x + half) * scale, (y + tall / 2) * scale], order=1) - 0.4, x * 0

    return placed([Solid(form, (-half, -tall / 2, half, tall / 2), 0, paint, decal=True)], at, turn)
