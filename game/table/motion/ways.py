"""Ways for a hull among hazards, as a few straight legs.

A tree of corners is grown once from where the hull stands. A way to any place is then one more leg from one of them,
so that asking is quick. The ways are only suggestions: the rules drive each before it is believed.
"""

import math
from collections.abc import Generator, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.space import Point, Pos, flat_distance
from game.table.motion.clearance import Clearance, Hazard
from game.table.motion.contacts import reach_of
from game.table.motion.hull import Hull
from game.table.motion.pose import Pose
from game.table.surfaces import Floats

MISS = 6.0  # inches of detour that it is worth to end an inch nearer
_STEP = 5.0  # degrees between the rays from a corner
_TURNS = np.arange(-180, 180, _STEP)
_AHEAD = len(_TURNS) // 2
_A_CORNER = 0.2  # inches
_A_SKID = 25.0
_SHORT_OF = 0.12
_LEVELS, _MOST_SURVEYED, _MOST_KEPT, _A_SLICE = 3, 170, 700, 10
_EDGES_A_SLICE = 4000  # times the corners, so that a slice is as short on a crowded table
_ROWS_A_SLICE = 100  # of surveyed corners, whose rays are listed
_FURTHEST = 45.0  # of the things that it looks at
_CORNER = np.dtype(
    [
        *((name, float) for name in ("x", "y", "facing", "gone", "cost")),
        *((name, np.intp) for name in ("turns", "met", "parent")),  # `met` has a bit for each hazard
    ]
)

Corners = NDArray[Any]


class Handling(NamedTuple):
    most: float
    least: float = 0.0
    pivots: bool = True  # the whole hull is swept through a turn
    sharpest: float = 180.0  # of one turn
    turn: float = 0.0  # the degrees that count as one turn, if turns are counted
    safe_turns: int = 0
    free_start: bool = False  # its first turn is not counted


class Way(NamedTuple):
    points: tuple[Pos, ...]  # after the start. It may be longer than one move
    cost: float  # in inches: its length, its tolls, and how far it ends from its goal


class Ways:
    def __init__(self, hull: Hull, start: Pose, handling: Handling, hazards: Sequence[Hazard], size: Point) -> None:
        self._hull, self._start, self._handling, self._size = hull, start, handling, size
        self._horizon = handling.most if handling.turn else max(2.5 * handling.most, 18.0)
        self._clearance = Clearance(hull, hazards, start[:2], _FURTHEST, tail=handling.pivots)
        self._bits = 1 << np.arange(len(hazards))
        self._tolls = np.array(
            [sum(each.toll for n, each in enumerate(hazards) if met >> n & 1) for met in range(1 << len(hazards))]
        )
        self._solid = np.array([each.solid for each in hazards])
        self._corners: Corners = np.array([(*start, 0, 0, 0, 0, -1)], _CORNER)
        self._surveyed = np.zeros(0, np.intp)  # the corners that have a row of `_runs`
        self._runs = np.zeros((0, len(_TURNS), len(hazards)))
        self._best: dict[int, float] = {}

    def grow(self, gates: Sequence[tuple[Point, Point]] = ()) -> Iterator[None]:
        """A slice of work at a time. It lines up with each of the `gates`, which may be too tight to find by chance."""
        fresh = np.zeros(1, np.intp)
        for _ in range(_LEVELS):
            yield from self._survey(fresh)
            fresh = yield from self._branch(fresh)
            yield
        yield from self._survey(fresh)
        known = len(self._corners)
        for gate in gates:
            yield from self._thread(*gate)
        fresh = yield from self._branch(np.arange(known, len(self._corners)))
        yield from self._survey(fresh)
        parts = []
        for first in range(0, len(self._surveyed), _ROWS_A_SLICE):
            yield
            parts.append(self._clear_rays(np.arange(len(self._surveyed))[first : first + _ROWS_A_SLICE]))
        self._rays = [np.concatenate(column) for column in zip(*parts, strict=True)]

    def to(self, goal: Point, most: int, short: float = 0.0) -> list[Way]:
        """The best few, those within one move first. The last `short` inches need not be clear."""
        corners = self._sources()
        dx, dy = goal[0] - self._corners["x"][corners], goal[1] - self._corners["y"][corners]
        return self._finish(corners, np.degrees(np.arctan2(dy, dx)), np.hypot(dx, dy), most, short)

    def past(self, point: Point, apart: float, least: float, most: int) -> list[Way]:
        """The best few that go by at this distance, in a move at least `least` long."""
        corners = np.tile(self._sources(), 2)
        here = self._corners[corners]
        dx, dy = point[0] - here["x"], point[1] - here["y"]
        far = np.hypot(dx, dy).clip(apart)
        headings = np.degrees(np.arctan2(dy, dx) + np.arcsin(apart / far) * np.repeat([-1, 1], len(corners) // 2))
        straight = abs(dy * np.cos(np.radians(here["facing"])) - dx * np.sin(np.radians(here["facing"])))
        headings = np.where(
            (abs(straight - apart) < 0.4) & (abs(_swing(here, headings)) < 45), here["facing"], headings
        )
        level, left = np.sqrt(far**2 - apart**2), self._handling.most - here["gone"]
        lengths = np.maximum(level + reach_of(self._hull), least - here["gone"]).clip(None, left)
        able = level <= left
        return self._finish(corners[able], headings[able], lengths[able], most)

    def toward(self, goal: Point, most: int) -> list[Way]:
        """The best few that end near a place which there may be no way to."""
        rays, cos, sin, shortest, longest, cost = self._rays
        dx, dy = goal[0] - rays["x"], goal[1] - rays["y"]
        lengths = (dx * cos + dy * sin).clip(shortest, longest)
        costs = cost + lengths + MISS * np.hypot(dx - lengths * cos, dy - lengths * sin)
        best = np.argpartition(costs, most)[:most] if len(costs) > most else np.arange(len(costs))
        return [
            self._way(rays["parent"][n], rays["facing"][n], lengths[n], costs[n]) for n in best[costs[best].argsort()]
        ]

    def costs(self, points: Floats) -> Floats:
        """How far it is to each, by a way within one move that meets nothing and needs no skid."""
        every = self._corners[self._surveyed]
        rows = np.flatnonzero((every["met"] == 0) & (every["gone"] < self._handling.most))
        here = every[rows]
        dx, dy = points[:, :1] - here["x"], points[:, 1:2] - here["y"]
        swing, lengths = _swing(here, np.degrees(np.arctan2(dy, dx))), np.hypot(dx, dy)
        runs, ray = self._runs[rows].min(2), np.floor(swing / _STEP).astype(np.intp) + _AHEAD
        clear = np.minimum(runs, np.roll(runs, -1, 1))[np.arange(len(rows)), ray % len(_TURNS)]
        costs = here["cost"] + lengths + _A_CORNER * (here["parent"] >= 0)
        able = (lengths <= clear - _SHORT_OF) & (abs(swing) <= self._handling.sharpest)
        able &= self._turns(here, swing) <= self._handling.safe_turns
        able &= (here["gone"] + lengths >= self._handling.least) & (costs <= self._handling.most)
        found: Floats = np.where(able, costs, np.inf).min(1, initial=np.inf)
        return np.where(self._on_table(points[:, 0], points[:, 1]), found, np.inf)

    def _sources(self) -> NDArray[np.intp]:
        """Whether a hull can pivot is known only where it has been surveyed."""
        return self._surveyed if self._handling.pivots else np.arange(len(self._corners))

    def _on_table(self, xs: Floats, ys: Floats) -> NDArray[np.bool_]:
        return (xs >= 0) & (ys >= 0) & (xs <= self._size[0]) & (ys <= self._size[1])

    def _turns(self, corners: Corners, swing: Floats) -> NDArray[np.intp]:
        handling = self._handling
        made = np.ceil((abs(swing) - 0.3) / (handling.turn or math.inf)).clip(0).astype(np.intp)
        turns: NDArray[np.intp] = corners["turns"] + made * ~((corners["parent"] < 0) & handling.free_start)
        return turns

    def _price(self, corners: Corners) -> Floats:
        skids = (corners["turns"] - self._handling.safe_turns).clip(0)
        price: Floats = corners["cost"] + self._tolls[corners["met"]] + _A_SKID * skids
        return price

    def _turned(self, corners: NDArray[np.intp], headings: Floats) -> Corners:
        """Each corner as it is once the hull has turned there, and sets off."""
        before = self._corners[corners]
        after = before.copy()
        after["turns"], after["facing"] = self._turns(before, _swing(before, headings)), headings
        after["cost"] += _A_CORNER * (before["parent"] >= 0)
        after["parent"] = corners
        return after

    def _moved(self, rays: Corners, lengths: Floats, runs: Floats, short: float = 0.0) -> Corners:
        ends = rays.copy()
        ends["x"] += lengths * np.cos(np.radians(rays["facing"]))
        ends["y"] += lengths * np.sin(np.radians(rays["facing"]))
        ends["gone"] += lengths
        ends["cost"] += lengths
        ends["met"] |= (runs < (lengths - short).clip(0)[:, None]) @ self._bits
        return ends

    def _survey(self, corners: NDArray[np.intp]) -> Iterator[None]:
        found, size = [], max(1, min(_A_SLICE, _EDGES_A_SLICE // (1 + self._clearance.edges)))
        for first in range(0, len(corners), size):
            here = self._corners[corners[first : first + size]]
            xs, ys = here["x"].repeat(len(_TURNS)), here["y"].repeat(len(_TURNS))
            runs = self._clearance.runs(xs, ys, (here["facing"][:, None] + _TURNS).ravel())
            runs = runs.reshape(len(here), len(_TURNS), -1)
            for side in (runs[:, _AHEAD:], runs[:, _AHEAD::-1]) if self._handling.pivots else ():
                side[np.logical_or.accumulate(side < 0, 1)] = -1.0  # what it swings into, it meets on every ray beyond
            runs[:, abs(_TURNS) > self._handling.sharpest] = -1.0
            found.append(runs)
            yield
        self._surveyed, self._runs = np.concatenate([self._surveyed, corners]), np.concatenate([self._runs, *found])

    def _rays_from(self, rows: NDArray[np.intp]) -> tuple[Corners, Floats]:
        """Those with room to set off, and their runs."""
        row, ray = (self._runs[rows][:, :, self._solid].min(2, initial=np.inf) > 2 * _SHORT_OF).nonzero()
        corners = self._surveyed[rows[row]]
        return self._turned(corners, self._corners["facing"][corners] + _TURNS[ray]), self._runs[rows[row], ray]

    def _branch(self, corners: NDArray[np.intp]) -> Generator[None, None, NDArray[np.intp]]:
        """Adds corners along their rays, wherever none as good is near. Returns those worth a survey."""
        handling, first = self._handling, len(self._corners) == 1
        rays, runs = self._rays_from(np.flatnonzero(np.isin(self._surveyed, corners)))
        worth = rays["turns"] <= handling.safe_turns + first
        worth &= first | (np.arange(len(rays)) % 2 == 0) | (rays["facing"] == self._corners["facing"][rays["parent"]])
        rays, runs = rays[worth], runs[worth]
        yield
        cell = min(1.5, max(0.7, handling.most / 7))
        steps = np.cumsum([cell * (0.5 if first else 1 + n // 5) for n in range(80 if first else 10)])
        room = np.minimum(runs[:, self._solid].min(1, initial=np.inf) - _SHORT_OF, self._horizon - rays["gone"])
        ray, step = (steps <= room[:, None]).nonzero()
        ends = self._moved(rays.take(ray), steps[step], runs.take(ray, 0))
        yield
        cells = np.where(ends["gone"] > handling.most, 2.5 * cell, cell / 2 if first and handling.turn else cell)
        keys = ((ends["x"] // cells * 512 + ends["y"] // cells) * 2 + (cells > cell)) * len(self._tolls) + ends["met"]
        if handling.turn:
            keys = (keys * 8 + ends["turns"]) * 24 + ends["facing"] % 360 // 22.5
        prices = np.where(self._on_table(ends["x"], ends["y"]), self._price(ends), np.inf)
        # Of those in one cell, the one that needs no pivot stands for all: it is how a hull gets out of a tight spot.
        ranks = prices - 2 * cell * (ends["facing"] == self._start.facing)
        yield
        order = ranks.argsort()
        keys, best = np.unique(keys[order].astype(np.int64), return_index=True)
        best = order[best]
        better = prices[best] < np.array([self._best.get(key, np.inf) for key in keys.tolist()]) - cell
        self._best.update(zip(keys[better].tolist(), prices[best[better]].tolist(), strict=True))
        ends = ends[best[better]]
        # Scattered, so that any number taken from the front cover the ground evenly.
        scatter = (np.arange(len(ends)) * 0.618) % 1 + (ends["gone"] > handling.most) * 0.3
        ends = ends[np.lexsort((scatter, ends["turns"], ends["met"] > 0))][:_MOST_KEPT]
        known, self._corners = len(self._corners), np.concatenate([self._corners, ends])
        may_turn = ends["turns"] < handling.safe_turns if handling.turn else np.ones(len(ends), bool)
        return known + np.flatnonzero(may_turn)[: _MOST_SURVEYED * (1 + (first and not handling.turn))]

    def _thread(self, a: Point, b: Point) -> Iterator[None]:
        width, reach = flat_distance(a, b), reach_of(self._hull) + 0.05
        across = [y for _, y in self._hull.outline]
        x, y = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
        axis = Pose(x, y, math.degrees(math.atan2(b[1] - a[1], b[0] - a[0])) + 90)
        axis = axis._replace(facing=axis.facing + 180 * (axis.to_local(self._start[:2])[0] > 0))
        offset = -(max(across) + min(across)) / 2
        square = math.sqrt(max(0.0, reach**2 - width**2 / 4)) + 0.05  # the nearest at which it can still pivot
        for along in (-reach - 2, -reach - 1, -reach, -square, square, reach + 1):
            x, y = axis.to_table((along, offset))
            dx, dy = x - self._corners["x"][self._sources()], y - self._corners["y"][self._sources()]
            ends = self._ends(self._sources(), np.degrees(np.arctan2(dy, dx)), np.hypot(dx, dy), 0.0)
            if len(ends) and self._on_table(ends["x"], ends["y"])[0]:
                self._corners = np.concatenate([self._corners, ends[[self._price(ends).argmin()]]])
                yield from self._survey(np.array([len(self._corners) - 1]))
            yield

    def _ends(self, corners: NDArray[np.intp], headings: Floats, lengths: Floats, short: float) -> Corners:
        """Where one more leg from each corner leads, of those that are not blocked."""
        rays, swing = self._turned(corners, headings), _swing(self._corners[corners], headings)
        able = (abs(swing) <= self._handling.sharpest) & (lengths > 0.05)
        if self._handling.pivots:
            rows = np.searchsorted(self._surveyed, corners)
            passed = self._runs[rows, (swing / _STEP).astype(np.intp) + _AHEAD]
            rays["met"] |= (passed < 0) @ self._bits
        able &= np.isfinite(self._price(rays)) & (rays["turns"] <= self._handling.safe_turns + 3)
        rays, lengths = rays[able], lengths[able]
        ends = self._moved(rays, lengths, self._clearance.runs(rays["x"], rays["y"], rays["facing"]), short)
        kept: Corners = ends[np.isfinite(self._price(ends))]
        return kept

    def _finish(
        self, corners: NDArray[np.intp], headings: Floats, lengths: Floats, most: int, short: float = 0.0
    ) -> list[Way]:
        gone = self._corners["gone"][corners]
        ends = self._ends(corners, headings, np.maximum(lengths, self._handling.least - gone), short)
        wanted = np.zeros(len(self._corners))
        wanted[corners] = gone + lengths
        overshoots = (ends["gone"] - wanted[ends["parent"]]).clip(0)
        costs = self._price(ends) + overshoots * MISS
        order = costs.argsort(kind="stable")
        arrives = (ends["gone"][order] - short <= self._handling.most + 1e-6) & (overshoots[order] < 0.2)
        chosen = (*order[arrives][:most], *order[~arrives][: (most + 1) // 2])
        legs = ends["gone"] - self._corners["gone"][ends["parent"]]
        return [self._way(ends["parent"][n], ends["facing"][n], legs[n], costs[n]) for n in chosen]

    def _clear_rays(self, rows: NDArray[np.intp]) -> tuple[Corners, Floats, Floats, Floats, Floats, Floats]:
        """Each of them, with its direction, the least and most that it may be followed, and its price so far."""
        rays, runs = self._rays_from(rows)
        cos, sin = np.cos(np.radians(rays["facing"])), np.sin(np.radians(rays["facing"]))
        with np.errstate(divide="ignore"):
            edges = [
                abs((side * (way > 0) - rays[at]) / way)
                for side, way, at in zip(self._size, (cos, sin), "xy", strict=True)
            ]
        longest = np.minimum(np.where(rays["met"][:, None] & self._bits, np.inf, runs).min(1), np.fmin(*edges))
        longest = np.minimum(longest - _SHORT_OF, self._horizon - rays["gone"] if self._handling.turn else _FURTHEST)
        shortest = (self._handling.least - rays["gone"]).clip(_SHORT_OF)
        able = shortest <= longest
        return rays[able], cos[able], sin[able], shortest[able], longest[able], self._price(rays[able])

    def _way(self, corner: int, heading: float, length: float, cost: float) -> Way:
        here = self._corners[corner]
        points = [Pose(float(here["x"]), float(here["y"]), float(heading)).to_table((float(length), 0.0))]
        while here["parent"] >= 0:
            points.append((float(here["x"]), float(here["y"])))
            here = self._corners[here["parent"]]
        return Way(tuple((x, y, 0.0) for x, y in reversed(points)), float(cost))


def _swing(corners: Corners, headings: Floats) -> Floats:
    swing: Floats = (headings - corners["facing"] + 180) % 360 - 180
    return swing
