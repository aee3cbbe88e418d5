"""A picture with a place on the table, and the height of what each of its pixels shows."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pygame
import shapely

from game.core.space import Point

_FINENESS = 3


class Block(NamedTuple):
    picture: pygame.Surface
    corner: Point  # its top left, in inches
    scale: float  # pixels per inch
    heights: np.ndarray | float = 0.0

    @property
    def box(self) -> pygame.Rect:
        """In pixels from the table's top left."""
        return self.picture.get_rect(topleft=[round(each * self.scale) for each in self.corner])

    def moved(self, across: float, down: float) -> "Block":
        return self._replace(corner=(self.corner[0] + across, self.corner[1] + down))

    def places(self) -> tuple[np.ndarray, np.ndarray]:
        """The middles of its columns and of its rows in inches, shaped to broadcast."""
        xs, ys = ((np.arange(count, dtype=np.float32) + 0.5) / self.scale for count in self.picture.size)
        return xs[:, None] + self.corner[0], ys[None, :] + self.corner[1]

    def pixels(self, points: Sequence[Point] | np.ndarray) -> list[Point]:
        (left, top), scale = self.corner, self.scale
        return [(float(x - left) * scale, float(y - top) * scale) for x, y in points]

    def cover(self, shape: shapely.Geometry) -> np.ndarray:
        """How much of each pixel lies in the shape, from 0 to 1."""
        fine = pygame.Surface((self.picture.width * _FINENESS, self.picture.height * _FINENESS), depth=8)
        for part in polygons(shape):
            corners = self.pixels(shapely.get_coordinates(part.exterior))
            pygame.draw.polygon(fine, 1, [(x * _FINENESS, y * _FINENESS) for x, y in corners])
        marks = pygame.surfarray.pixels2d(fine)
        total = sum(marks[x::_FINENESS, y::_FINENESS] for x, y in np.ndindex(_FINENESS, _FINENESS))
        return np.asarray(total, np.float32) / _FINENESS**2


def blank(points: Sequence[Point] | np.ndarray, scale: float, margin: float = 0.0) -> Block:
    """A clear picture round these points, whose pixels line up with the table's."""
    left, top = (math.floor((each - margin) * scale) - 1 for each in np.min(points, axis=0))
    right, bottom = (math.ceil((each + margin) * scale) + 1 for each in np.max(points, axis=0))
    return Block(pygame.Surface((right - left, bottom - top), pygame.SRCALPHA), (left / scale, top / scale), scale)


def polygons(shape: shapely.Geometry) -> list[shapely.Polygon]:
    parts = shapely.get_parts(shapely.get_parts(shape))
    return [part for part in parts if isinstance(part, shapely.Polygon) and part.area > 1e-6]
