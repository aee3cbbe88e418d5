"""What one eye sees of a standing fighter, at any number of places. Each rule set says what limits it."""

import math
from collections.abc import Hashable
from typing import Self

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from game.core.space import Outline, Pos, flat_distance
from game.rules.common.surveying.survey import NO_NOTE, NOT, PARTLY, WHOLLY, Grades, Notes, Sector, nearest_on
from game.table.bases import BASE_WIDTH
from game.table.sight import POINTS, Body
from game.table.sight_batch import hidden_by_bodies, sight_batch
from game.table.surfaces import Floats
from game.table.terrain import Table

_BITS = 1 << np.arange(POINTS, dtype=np.uint16)
_ALL = _BITS.sum()
_ASIDE = 8.0  # inches: a range may be measured from a base's edge, or from another part of a vehicle


class Veil(Struct, frozen=True):
    """A cloud that cuts any line through it, between the two fighters' feet."""

    pos: Pos
    radius: float
    ball: bool = True  # or else a column, of any height
    name: str = "smoke"

    def cuts(self, starts: Floats, ends: Floats) -> NDArray[np.bool_]:
        axes = 3 if self.ball else 2
        lines, to_it = (ends - starts)[:, :axes], (self.pos - starts)[:, :axes]
        share = ((lines * to_it).sum(axis=1) / np.maximum(np.square(lines).sum(axis=1), 1e-12)).clip(0, 1)
        cut: NDArray[np.bool_] = np.square(lines * share[:, None] - to_it).sum(axis=1) < self.radius**2
        return cut


class Gaze(Struct, frozen=True, kw_only=True, cache_hash=True):
    terrain: Table
    viewer: Body
    bodies: tuple[Body, ...] = ()  # that may be in the way
    veils: tuple[Veil, ...] = ()
    vision: float | None = None  # in the dark, from wherever the eye is
    limits: tuple[tuple[Sector, ...], ...] = ()  # a place must be in some sector of each
    hull: Outline = ()  # the eye is at the point of it that is nearest to the place
    lean: tuple[float, ...] = ()  # by degree of bearing: how far the eye moves out, to look at a lower place

    def within(self, *sectors: Sector) -> Self:
        return replace(self, limits=(*self.limits, sectors))

    @property
    def outlook(self) -> object:
        return self.viewer, self.veils, self.vision, self.limits, self.hull

    @property
    def notebook(self) -> Hashable:
        """A note has a bit for each point that the terrain hides, which is the slow part."""
        return self.terrain, self.viewer, self.hull, self.lean

    def may_reach(self, places: Floats) -> NDArray[np.bool_]:
        furthest = min([self.vision or math.inf, *(max(s.furthest for s in sectors) for sectors in self.limits)])
        size = max([*self.lean, *(flat_distance(self.viewer.pos, corner) for corner in self.hull)], default=0.0)
        near: NDArray[np.bool_] = np.hypot(*(places[:, :2] - self.viewer.pos[:2]).T) <= furthest + size + _ASIDE
        return near

    def grades(self, places: Floats, notes: Notes | None = None) -> Grades:
        grades, feet = np.full(len(places), NOT, dtype=np.uint8), self._feet(places)
        lit = np.ones(len(places), dtype=bool)
        for sectors in self.limits:
            lit &= np.any([sector.holds(places) for sector in sectors], axis=0)
        if self.vision:
            dx, dy, dz = (places - feet).T
            lit &= np.hypot(np.maximum(np.hypot(dx, dy) - BASE_WIDTH, 0.0), dz).round(3) <= self.vision
        for veil in self.veils:
            lit &= ~veil.cuts(feet, places)
        notes = np.full(len(places), NO_NOTE, dtype=np.uint16) if notes is None else notes
        eye = self.viewer.eye
        if (new := lit & (notes == NO_NOTE)).any():
            shifts = feet[new, :2] - eye[:2] if self.hull or self.lean else None
            notes[new] = _packed(sight_batch(self.terrain).at(places[new]).hidden(eye, shifts))
        if (showing := lit & (notes != _ALL)).any():
            others = np.reshape([(*body.pos, body.radius, body.height) for body in self.bodies], (-1, 5))
            eyes = feet[showing] + (0.0, 0.0, eye[2] - self.viewer.pos[2])
            hidden = notes[showing] | _packed(hidden_by_bodies(eyes, places[showing], others))
            grades[showing] = np.where(hidden == 0, WHOLLY, np.where(hidden == _ALL, NOT, PARTLY))
        return grades

    def _feet(self, places: Floats) -> Floats:
        """Where the viewer looks from, for each place."""
        feet = np.tile(np.array(self.viewer.pos, dtype=float), (len(places), 1))
        if self.hull:
            feet[:, :2] = nearest_on(self.hull, places)
        elif self.lean:
            dx, dy, dz = (places - feet).T
            bearings = np.arctan2(dy, dx)
            out = np.array(self.lean)[np.degrees(bearings).round().astype(int) % 360] * (dz < 0)
            feet[:, :2] += np.column_stack([np.cos(bearings), np.sin(bearings)]) * out[:, None]
        return feet


def _packed(hidden: NDArray[np.bool_]) -> Notes:
    bits: Notes = hidden.reshape(-1, POINTS) @ _BITS
    return bits
