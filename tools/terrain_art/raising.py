"""Puts up floors, walkways and ladders from their measurements."""

import math

from game.core.space import Point
from tools.terrain_art import gantries
from tools.terrain_art.mapfile import Layer
from tools.terrain_art.prop import Prop

Area = tuple[float, float, float, float]  # left, top, right, bottom

_OUTWARD = {"south": (0, 1, 0), "west": (-1, 0, 90), "north": (0, -1, 180), "east": (1, 0, 270)}


def size_of(area: Area) -> Point:
    left, top, right, bottom = area
    return right - left, bottom - top


def cover(layer: Layer, prop: Prop, area: Area) -> None:
    left, top, right, bottom = area
    layer.put(prop, (left + right) / 2, (top + bottom) / 2)


def stand(floor: Prop, area: Area, layer: Layer, below: Layer) -> None:
    """A floor with a pillar under each corner."""
    left, top, right, bottom = area
    cover(layer, floor, area)
    inset = gantries.pillar().canvas.size[0] / 2
    for x in (left + inset, right - inset):
        for y in (top + inset, bottom - inset):
            below.put(gantries.pillar(), x, y)


def span(layer: Layer, start: Point, end: Point, *, high: bool = False) -> None:
    turn = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    walkway = gantries.walkway(round(math.dist(start, end) * 4) / 4, high)
    layer.put(walkway, (start[0] + end[0]) / 2, (start[1] + end[1]) / 2, turn)


def hang_ladder(layer: Layer, x: float, y: float, side: str) -> None:
    """(x, y) is where it meets the edge, and `side` is the side of the floor that it hangs on."""
    out_x, out_y, turn = _OUTWARD[side]
    reach = gantries.ladder().canvas.size[1] / 2
    layer.put(gantries.ladder(), x + out_x * reach, y + out_y * reach, turn)
