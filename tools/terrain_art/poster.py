"""A crop of a map, for screens that should not wait for a bake."""

from pathlib import Path

import pygame

from game.core.space import Point
from game.table.tiled import load_table
from game.ui.art.scenery import Scenery


class Poster:
    def __init__(self, map_path: Path, corner: Point, zoom: float) -> None:
        """`corner` is the spot on the table that is at the picture's top left."""
        self._path, self._corner, self.zoom = map_path.with_suffix(".jpg"), corner, zoom
        self.table = load_table(map_path)
        self.scenery, self.picture = Scenery(self.table), pygame.Surface((1280, 720), depth=32)
        self.scenery.draw(self.picture, self.pixel((0, 0)), zoom, self.scenery.storeys[-1])

    def pixel(self, spot: Point) -> Point:
        return ((spot[0] - self._corner[0]) * self.zoom, (spot[1] - self._corner[1]) * self.zoom)

    def save(self) -> None:
        pygame.image.save(self.picture, self._path)
