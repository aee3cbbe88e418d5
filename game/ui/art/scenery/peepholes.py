"""Fades whatever hides a place, by showing there the view that is peeled down to the place's storey."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pygame

from game.core.space import Point, Pos
from game.ui.art.scenery.bake import View
from game.ui.art.scenery.storeys import STUMP, Storeys

_STRIDE = 0.5  # inches between the places that are tried along a path
_BASE = np.array([(0, 0), (0.4, 0), (-0.4, 0), (0, 0.4), (0, -0.4)])
_CLEAR = 0.66  # of the radius
_SOFT = 96  # pixels


class Peephole(NamedTuple):
    """A place that must be seen: one position, or the corners of a path. `radius` is in inches."""

    path: tuple[Pos, ...]
    radius: float = 1.6


class Sight(NamedTuple):
    """A picture as it is being shown."""

    view: View
    heights: Callable[[View, np.ndarray, np.ndarray], np.ndarray]  # of what is drawn at places in the picture
    paint: Callable[[View], None]  # on the target, within its clip


class _Opening(NamedTuple):
    view: View
    places: tuple[Point, ...]  # in the picture
    radius: float


class Peepholes:
    """It keeps only what the last frame used."""

    def __init__(self, storeys: Storeys) -> None:
        self._storeys = storeys
        self._look: object = None
        self._openings: dict[Peephole, list[_Opening]] = {}
        self._patches: dict[_Opening, tuple[pygame.Surface, pygame.Rect]] = {}  # boxes are from the table's origin

    def draw(
        self,
        target: pygame.Surface,
        origin: tuple[int, int],
        zoom: float,
        holes: Iterable[Peephole],
        sight: Sight,
        look: object,
    ) -> None:
        if look != self._look:
            self._look, self._openings, self._patches = look, {}, {}
        known = self._openings
        self._openings = {hole: known[hole] if hole in known else self._open(hole, sight) for hole in holes}
        wanted = dict.fromkeys(opening for openings in self._openings.values() for opening in openings)
        seen, patches = target.get_clip().move(-origin[0], -origin[1]), {}
        for opening in sorted(wanted, key=lambda opening: -(opening.view.level or 0)):
            disc = _disc(max(1, round(opening.radius * zoom)))
            spots = [disc.get_rect(center=(round(x * zoom), round(y * zoom))) for x, y in opening.places]
            if box := spots[0].unionall(spots).clip(seen):
                kept = self._patches.get(opening)
                if not kept or not kept[1].contains(box):
                    picture = _painted(target, box.move(origin), opening.view, sight)
                    kept = (_masked(picture, disc, [spot.move(-box.x, -box.y) for spot in spots]), box)
                patches[opening] = kept
        self._patches = patches
        target.fblits([(picture, (box.x + origin[0], box.y + origin[1])) for picture, box in patches.values()])

    def _open(self, hole: Peephole, sight: Sight) -> list[_Opening]:
        """One for each hidden stretch of a few inches: a box round a whole path would be mostly empty."""
        if not hole.path:
            return []
        points = _along(hole.path)
        places = points[:, :2] + np.outer(points[:, 2], sight.view.lean)
        xs, ys = (places[:, None] + _BASE).transpose(2, 0, 1)
        hidden = (sight.heights(sight.view, xs, ys) > points[:, 2:] + STUMP + 0.1).any(axis=1)
        stretches: defaultdict[tuple[int, int], list[Point]] = defaultdict(list)
        for index in np.flatnonzero(hidden).tolist():
            level = self._storeys.showing(points[index, 2])
            if sight.view.level is None or level < sight.view.level:
                stretches[level, index // 12].append((float(places[index, 0]), float(places[index, 1])))
        return [
            _Opening(View(level, sight.view.flat), tuple(each), hole.radius) for (level, _), each in stretches.items()
        ]


def _along(path: tuple[Pos, ...]) -> np.ndarray:
    legs = [np.linspace(a, b, math.ceil(math.dist(a, b) / _STRIDE), endpoint=False) for a, b in pairwise(path)]
    return np.vstack([*legs, [path[-1]]])


def _painted(target: pygame.Surface, box: pygame.Rect, view: View, sight: Sight) -> pygame.Surface:
    """Borrows the target, since all that lies over the scenery knows how to draw itself there."""
    clip, before = target.get_clip(), target.subsurface(box).copy()
    target.set_clip(box)
    sight.paint(view)
    picture = pygame.Surface(box.size, pygame.SRCALPHA)
    picture.blit(target, (0, 0), box)
    target.blit(before, box)
    target.set_clip(clip)
    return picture


def _masked(picture: pygame.Surface, disc: pygame.Surface, spots: list[pygame.Rect]) -> pygame.Surface:
    mask = pygame.Surface(picture.size, pygame.SRCALPHA)
    mask.fblits([(disc, spot) for spot in spots], pygame.BLEND_RGBA_MAX)
    picture.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@lru_cache(maxsize=4)
def _disc(radius: int) -> pygame.Surface:
    if radius != _SOFT:
        return pygame.transform.smoothscale(_disc(_SOFT), (2 * radius, 2 * radius))
    axis = np.linspace(-1, 1, 2 * radius)
    part = np.clip((1 - np.hypot(axis, axis[:, None])) / (1 - _CLEAR), 0, 1)
    disc = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    disc.fill("white")
    pygame.surfarray.pixels_alpha(disc)[:] = part * part * (3 - 2 * part) * 255
    return disc
