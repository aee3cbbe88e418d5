"""Gas that wells up through a river: a glow swells, bursts, and leaves a ring."""

import random

import numpy as np
import pygame
import shapely

from game.table.predicates import contains_xy
from game.table.terrain import Table
from game.ui.art.lean import LEAN
from game.ui.art.scenery.solid.shapes import footprint, silhouette

_RADIUS = 0.8
_AREA_EACH = 5  # square inches
_MOST = 200
_FRAMES = 40
_SIDE = 64  # pixels
_GLOW = (70, 96, 26)


class Shimmer:
    def __init__(self, table: Table) -> None:
        rivers = [shapely.Polygon(piece.outline) for piece in table.pieces if piece.sort == "river"]
        standing = [piece for piece in table.pieces if rivers and piece.sort not in ("river", "bridge")]
        others = [shape for piece in standing for shape in (footprint(piece), silhouette(piece, LEAN))]
        water = shapely.union_all(rivers) & shapely.box(0, 0, *table.size)
        clear = (water - shapely.union_all(others)).buffer(-_RADIUS) if rivers else water
        dice = random.Random(0)
        left, top, right, bottom = clear.bounds
        count = min(_MOST, round(clear.envelope.area / _AREA_EACH))
        places = [(dice.uniform(left, right), dice.uniform(top, bottom)) for _ in range(count)]
        # Each has a place, a period in seconds, and a head start.
        self._wells = [(x, y, dice.uniform(3, 6), dice.random()) for x, y in places if contains_xy(clear, x, y)]
        self._frames = [_frame(index / _FRAMES) for index in range(_FRAMES)] if self._wells else []
        self._side = 0
        self._scaled: dict[int, pygame.Surface] = {}

    @property
    def has_wells(self) -> bool:
        return bool(self._wells)

    def draw(self, target: pygame.Surface, place: pygame.Rect, zoom: float, seconds: float) -> None:
        side, seen = round(2 * _RADIUS * zoom), target.get_clip()
        if side != self._side:
            self._side, self._scaled = side, {}
        for x, y, period, start in self._wells:
            box = pygame.Rect(place.x + (x - _RADIUS) * zoom, place.y + (y - _RADIUS) * zoom, side, side)
            if box.colliderect(seen):
                index = int((seconds / period + start) * _FRAMES) % _FRAMES
                if index not in self._scaled:
                    self._scaled[index] = pygame.transform.smoothscale(self._frames[index], box.size)
                target.blit(self._scaled[index], box, special_flags=pygame.BLEND_RGB_ADD)


def _frame(age: float) -> pygame.Surface:
    """The light to add, at an age from 0 to 1."""
    axis = np.linspace(-1, 1, _SIDE)
    reach = np.hypot(axis, axis[:, None])
    glow = 0.55 * np.sin(np.pi * age) ** 2 * np.clip(1 - reach, 0, 1) ** 2
    swell, burst = min(1.0, age * 2), max(0.0, age * 2 - 1)
    ring = np.exp(-(((reach - 0.16 * swell - 0.7 * burst) / 0.045) ** 2)) * swell * (1 - burst) ** 2
    frame = pygame.Surface((_SIDE, _SIDE), depth=32)
    pygame.surfarray.blit_array(frame, ((glow + ring)[..., None] * _GLOW).astype(np.uint8))
    return frame
