"""A line of waypoints laid on the table: what each leg of it is, and what it costs."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import Literal, NamedTuple

import numpy as np
import shapely

from game.core.space import Pos, between, flat_distance, rounded
from game.table.edges import LEAST_DROP, LONGEST_LEAP
from game.table.ground import Ground
from game.table.predicates import intersects
from game.table.surfaces import LEVEL_TOLERANCE, Floats, Surface
from game.table.terrain import BASE_RADIUS, HEADROOM

_LONGEST_STEP_OFF = 1.6
_LONGEST_RUN_UP = 2.5  # how much of a leap may lie over the floors at its two ends
_TOUCHING = 2 * BASE_RADIUS - 0.01


class Leg(NamedTuple):
    kind: Literal["walk", "climb", "drop", "leap"]
    start: Pos
    end: Pos
    cost: float
    hurdles: int = 0
    gap: float = 0.0  # of a leap
    surface: Surface | None = None  # of a walk
    pit: Pos | None = None  # where a leap that falls short ends

    @property
    def is_jump(self) -> bool:
        return self.kind in ("drop", "leap")

    @property
    def length(self) -> float:
        return flat_distance(self.start, self.end) if self.is_jump else math.dist(self.start, self.end)

    def at(self, share: float) -> Pos:
        if share >= 1:
            return self.end
        x, y, z = between(self.start, self.end, share)
        return (x, y, round(self.surface.height(x, y), 3) if self.surface else z)


class Station(NamedTuple):
    """A point on a route: the leg that leads to it, and the distance travelled so far."""

    pos: Pos
    leg: int
    travelled: float


class Route(NamedTuple):
    start: Pos
    legs: tuple[Leg, ...]

    @property
    def end(self) -> Pos:
        return self.legs[-1].end if self.legs else self.start

    @property
    def points(self) -> tuple[Pos, ...]:
        return (self.start, *(leg.end for leg in self.legs))

    @property
    def length(self) -> float:
        return sum(leg.length for leg in self.legs)

    @property
    def hurdles(self) -> int:
        return sum(leg.hurdles for leg in self.legs)

    @property
    def jumps(self) -> tuple[Leg, ...]:
        return tuple(leg for leg in self.legs if leg.is_jump)

    def cost(self, hurdle_cost: float) -> float:
        return sum(leg.cost for leg in self.legs) + self.hurdles * hurdle_cost

    def stations(self, spacing: float) -> Iterator[Station]:
        """The start, each leg's end, and points between at most this far apart. None is in mid-air."""
        yield Station(self.start, 0, 0.0)
        for index, share, travelled in self._marks(spacing):
            yield Station(self.legs[index].at(share), index, travelled)

    def stations_back(self, spacing: float, furthest: float) -> Iterator[Station]:
        """Those of `stations` that are no further along than this, from the last. Few are usually wanted."""
        marks = list(takewhile(lambda mark: mark[2] <= furthest, self._marks(spacing)))
        for index, share, travelled in reversed(marks):
            yield Station(self.legs[index].at(share), index, travelled)
        yield Station(self.start, 0, 0.0)

    def _marks(self, spacing: float) -> Iterator[tuple[int, float, float]]:
        """Each station's leg, its share of that, and the distance travelled."""
        travelled = 0.0
        for index, leg in enumerate(self.legs):
            length = leg.length
            count = 1 if leg.is_jump else max(1, math.ceil(length / spacing))
            for n in range(1, count + 1):
                yield index, n / count, travelled + length * n / count
            travelled += length

    def path_to(self, station: Station) -> tuple[Pos, ...]:
        """The waypoints after the start, up to a station."""
        return (*(leg.end for leg in self.legs[: station.leg]), station.pos) if station.travelled else ()

    def split_at(self, station: Station) -> tuple[tuple[Leg, ...], tuple[Leg, ...]]:
        """The legs before a station and after it. A leg that is cut in two keeps its whole cost in each part."""
        if not station.travelled:
            return (), self.legs
        before, leg, after = self.legs[: station.leg], self.legs[station.leg], self.legs[station.leg + 1 :]
        if station.pos == leg.end:
            return (*before, leg), after
        return (*before, leg._replace(end=station.pos)), (leg._replace(start=station.pos), *after)

    def between(self, first: Station, last: Station | None = None) -> "Route":
        """From one station to a later one, or to the end."""
        so_far = Route(self.start, self.split_at(last)[0]) if last else self
        return Route(first.pos, so_far.split_at(first)[1])

    def stretches(self) -> Iterator[tuple[list[Pos], Leg | None]]:
        """The waypoints up to each jump, with that jump; and last, those after them all."""
        stretch: list[Pos] = []
        for leg in self.legs:
            if leg.is_jump:
                yield stretch, leg
                stretch = []
            else:
                stretch.append(leg.end)
        yield stretch, None

    def longest_part(self, ground: Ground, stops: Iterator[Station], fits: Callable[["Route"], bool]) -> "Route":
        """Up to the first of `stops`, which come furthest first, that gives a route that fits."""
        parts = (trace(ground, self.start, self.path_to(station)) for station in stops)
        return next((part for part in parts if part and fits(part)), Route(self.start, ()))

    def passes_through(self, bases: Sequence[Pos]) -> int | None:
        """The index of a base that the route runs into."""
        met = (first_base_met(leg.start, leg.end, bases) for leg in self.legs)
        return min((index for index in met if index is not None), default=None)


def trace(ground: Ground, start: Pos, path: Sequence[Pos]) -> Route | None:
    """The route through these points, or None if the terrain allows no such thing."""
    legs = []
    for a, b in pairwise((start, *path)):
        if a != b:
            if (leg := _leg(ground, a, b)) is None:
                return None
            legs.append(leg)
    return Route(start, tuple(legs))


@lru_cache(maxsize=4096)
def _leg(ground: Ground, a: Pos, b: Pos) -> Leg | None:
    if a[2] != b[2] and any(ladder.holds(a) and ladder.holds(b) for ladder in ground.ladders):
        return Leg("climb", a, b, abs(a[2] - b[2]))
    for surface in ground.surfaces:
        if surface.is_at(a) and surface.is_at(b):
            cost, hurdles = surface.line_crossing(a, b)
            if cost < math.inf:
                return Leg("walk", a, b, cost, hurdles, surface=surface)
    if a[2] >= LEAST_DROP and (from_surfaces := ground.surfaces_at(a)) and isinstance(ground.footing(b), Surface):
        return _jump(ground, from_surfaces[0], a, b)
    return None


def _jump(ground: Ground, surface: Surface, a: Pos, b: Pos) -> Leg | None:
    line = shapely.linestrings((a[:2], b[:2]))
    if intersects(surface.barriers, line) or intersects(surface.hurdles, line):
        return None
    if surface.is_level and surface.is_at(b):
        gap = line.difference(surface.support)
        width = round(gap.length, 1)
        if not 0 < width <= LONGEST_LEAP or line.length - width > _LONGEST_RUN_UP:
            return None
        x, y = gap.interpolate(0.5, normalized=True).coords[0]
        return Leg("leap", a, b, line.length, gap=width, pit=rounded(x, y, ground.floor_below(x, y, a[2] - 0.5)))
    lands = abs(ground.floor_below(b[0], b[1], a[2]) - b[2]) < LEVEL_TOLERANCE
    if lands and a[2] - b[2] >= LEAST_DROP and line.length <= _LONGEST_STEP_OFF:
        return Leg("drop", a, b, line.length)
    return None


def first_base_met(start: Pos, end: Pos, bases: Sequence[Pos]) -> int | None:
    """The lowest index of a base that a straight leg runs into."""
    (ax, ay, az), (bx, by, bz) = start, end
    dx, dy = bx - ax, by - ay
    left, right = min(ax, bx) - _TOUCHING, max(ax, bx) + _TOUCHING
    for index, (x, y, z) in enumerate(bases):
        if left < x < right and min(az, bz) - HEADROOM < z < max(az, bz) + HEADROOM:
            share = min(1.0, max(0.0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy or 1.0)))
            if math.hypot(ax + dx * share - x, ay + dy * share - y) < _TOUCHING:
                return index
    return None


def run_into(starts: Floats, ends: Floats, bases: Floats) -> Floats:
    """`first_base_met` for many single legs at once: infinity for each that meets a base, or else 0."""
    if not len(bases):
        return np.zeros(len(starts))
    lows, highs = np.minimum(starts, ends), np.maximum(starts, ends)
    near = (lows[:, :1] - _TOUCHING < bases[:, 0]) & (bases[:, 0] < highs[:, :1] + _TOUCHING)
    near &= (lows[:, 1:2] - _TOUCHING < bases[:, 1]) & (bases[:, 1] < highs[:, 1:2] + _TOUCHING)
    legs, met = near.nonzero()  # few bases are in a leg's box, and only those need measuring
    across, down = ends[legs, 0] - starts[legs, 0], ends[legs, 1] - starts[legs, 1]
    xs, ys, zs = bases[met, 0] - starts[legs, 0], bases[met, 1] - starts[legs, 1], bases[met, 2]
    shares = ((xs * across + ys * down) / np.maximum(across * across + down * down, 1e-9)).clip(0, 1)
    close = np.square(xs - across * shares) + np.square(ys - down * shares) < _TOUCHING**2
    level = (lows[legs, 2] - HEADROOM < zs) & (zs < highs[legs, 2] + HEADROOM)
    costs = np.zeros(len(starts))
    costs[legs[close & level]] = np.inf
    return costs
