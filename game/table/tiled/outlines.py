"""From Tiled's shapes, in pixels, to outlines on the table, in inches."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from game.core.space import Outline, Point

_ELLIPSE_CORNERS = 12


def rounded(x: float, y: float) -> Point:
    """Rounds twice, so that a turn's float error cannot tip a tie such as 0.0625. Adding zero clears a -0.0."""
    return (round(round(x, 9), 3) + 0.0, round(round(y, 9), 3) + 0.0)


@dataclass(frozen=True)
class Frame:
    """An object's own axes: Tiled turns it clockwise about its position."""

    x: float
    y: float
    degrees: float

    def place(self, points: Iterable[Point]) -> list[Point]:
        cos, sin = math.cos(math.radians(self.degrees)), math.sin(math.radians(self.degrees))
        return [(self.x + x * cos - y * sin, self.y + x * sin + y * cos) for x, y in points]


def frame_of(shape: Any) -> Frame:
    return Frame(shape.x, shape.y, shape.rotation)


def rectangle(width: float, height: float) -> list[Point]:
    return [(0, 0), (width, 0), (width, height), (0, height)]


def own_corners(shape: Any) -> list[Point]:
    """The corners of a pytmx object, in its own axes."""
    match shape.shape:
        case "polygon" | "polyline":
            return [(x - shape.x, y - shape.y) for x, y in shape.points]
        case "ellipse":
            return _rounded_box(shape.width, shape.height, shape.width / 2, shape.height / 2)
        case "capsule":
            radius = min(shape.width, shape.height) / 2
            return _rounded_box(shape.width, shape.height, radius, radius)
        case _:
            return rectangle(shape.width, shape.height)


def _rounded_box(width: float, height: float, across: float, down: float) -> list[Point]:
    """Four quarter ellipses. Where two meet they share a corner, which `tidy` drops."""
    steps = _ELLIPSE_CORNERS // 4
    centres = [(width - across, height - down), (across, height - down), (across, down), (width - across, down)]
    corners = []
    for quarter, (x, y) in enumerate(centres):
        for step in range(steps + 1):
            angle = (quarter + step / steps) * math.pi / 2
            corners.append((x + across * round(math.cos(angle), 12), y + down * round(math.sin(angle), 12)))
    return corners


def tidy(pixels: list[Point], pixels_per_inch: float) -> Outline:
    """In inches, with no corner repeated, and clockwise on the screen however it was drawn or flipped."""
    points = [rounded(x / pixels_per_inch, y / pixels_per_inch) for x, y in pixels]
    edges = [(a, b) for a, b in pairwise([*points, points[0]]) if a != b]
    corners = [a for a, _ in edges]
    if sum(a[0] * b[1] - b[0] * a[1] for a, b in edges) < 0:
        corners[1:] = corners[:0:-1]
    return tuple(corners)
