"""Steering a vehicle by intent: the search suggests ways to where the player points, and the rules judge each."""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace

from game.core.orders import Order, Preview, Stroke
from game.core.questions import Steered
from game.core.space import Point, Pos, flat_distance, rounded
from game.table.motion import Course, Hull, Pose
from game.table.motion.clearance import Hazard
from game.table.motion.room import Fan, Opening, lane, openings
from game.table.motion.ways import MISS, Handling, Way, Ways
from game.table.surfaces import Floats

THERE = 0.35  # inches from the pointer that count as on it
_SNAP, _SNAP_ANGLE = 0.3, 3.0  # inches and degrees off straight ahead that are a shaky hand
_WAYS_TRIED, _NEAR_WAYS_TRIED = 5, 3
_MOST_GATES, _MOST_MARKED = 5, 2
_MOST_KEPT = 6  # searches, of a few megabytes each
_GAPS_WITHIN = 9.0  # inches beyond one move


class Trial(NamedTuple):
    """An order as the rules would carry it out."""

    order: Order
    end: Pos
    length: float
    risk: float = 0.0  # 0 for none, and 1 or more for a sure mishap
    leaves: bool = False  # the table
    bother: float = 0.0  # inches that it is worth to be spared what it leaves for next turn


class Pilot:
    """One for each option, as it keeps what does not change with the pointer. Nothing is searched until it is asked."""

    risk_in_inches = 60.0  # the detour that a sure mishap is worth, on the way to somewhere out of reach

    def __init__(self, hull: Hull, pos: Pos, facing: float, handling: Handling, size: Point) -> None:
        self.hull, self.pos, self.handling, self.size = hull, pos, handling, size
        self.start = Pose(pos[0], pos[1], facing)
        self.fan: Fan | None = None  # straight runs that the search does not know, such as up a ramp

    def find_hazards(self) -> Sequence[Hazard]:
        raise NotImplementedError

    def plain(self, waypoints: Sequence[Pos]) -> Order:
        """The order that needs no search."""
        raise NotImplementedError

    def along(self, points: Sequence[Pos]) -> Order:
        return self.plain(points)

    def trial(self, order: Order) -> Trial | None:
        """None if it is not legal."""
        raise NotImplementedError

    def means_it(self, goal: Pos) -> bool:
        """Whether pointing here asks for the mishap itself, as pointing into a river does."""
        return False

    def other_ways(self, goal: Pos) -> Iterator[Order]:
        """What else to try, when the search has found no safe way there."""
        return iter(())

    def course(self, shown: Preview) -> Course:
        return Course.through(self.start, (pos[:2] for pos in shown.path), final_facing=shown.facing)

    @cached_property
    def hazards(self) -> Sequence[Hazard]:
        return self.find_hazards()

    @cached_property
    def gaps(self) -> list[Opening]:
        return openings(self.hull, self.hazards, self.pos[:2], self.handling.most + _GAPS_WITHIN)

    @cached_property
    def ways(self) -> Ways:
        return Ways(self.hull, self.start, self.handling, self.hazards, self.size)

    @cached_property
    def _work(self) -> Iterator[bool]:
        _searched.append(self)
        if len(_searched) > _MOST_KEPT:
            oldest = vars(_searched.popleft())
            del oldest["ways"], oldest["_work"]
        gates = [(gap.a, gap.b) for gap in self.gaps if gap.fits][:_MOST_GATES]
        return (True for _ in self.ways.grow(gates))

    def grow(self) -> Iterator[None]:
        """Whoever asks next carries on from where the last left off."""
        while next(self._work, False):
            yield

    def prepare(self) -> Iterator[None]:
        yield from self.grow()
        if fan := self.fan:
            for ray in fan.rays():
                fan.profile(ray)
                yield

    def costs(self, points: Floats) -> Floats:
        level, costs = abs(points[:, 2] - self.pos[2]) < THERE, np.full(len(points), np.inf)
        if level.any():  # the pointer asks about the floors overhead, and must not wait for the whole search
            for _ in self.grow():
                pass
            costs = np.where(level, self.ways.costs(points), np.inf)
        return np.minimum(costs, self.fan.costs(points)) if self.fan else costs

    def snapped(self, goal: Pos) -> Pos:
        ahead, aside = self.start.to_local(goal[:2])
        slack = ahead * math.tan(math.radians(_SNAP_ANGLE)) if ahead > self.handling.most + 1 else 0.0
        is_near = ahead > _SNAP and abs(aside) <= max(_SNAP, slack)
        return rounded(*self.start.to_table((ahead, 0.0)), goal[2]) if is_near else goal

    def route(self, waypoints: Sequence[Pos]) -> Iterator[Order | None]:
        """A player who gives waypoints is steering for himself."""
        if len(waypoints) != 1 or self.means_it(waypoints[0]):
            yield self.plain(waypoints)
            return
        goal, best = waypoints[0], _Best()
        straight = self.snapped(goal)
        for aim in dict.fromkeys((straight, goal)):
            order = self.plain([aim])
            if (found := best.offer(self.trial(order), self, goal)) or (aim == straight and not best.rank):
                yield found or order
            if best.is_perfect:
                return
        yield from self.grow()
        level = abs(goal[2] - self.pos[2]) < 1 or not self.fan
        for aim in dict.fromkeys((straight, goal)) if level else ():
            ways = self.ways.to(aim[:2], _WAYS_TRIED)
            yield None
            yield from self._try(ways, goal, best)
            if best.is_perfect or (ways and len(ways[0].points) == 1 and not best.arrives):
                break
        if not best.arrives:
            yield from self._try(self.ways.toward(goal[:2], _NEAR_WAYS_TRIED), goal, best)
        for order in self.other_ways(goal):
            if best.arrives_safely:
                return
            yield best.offer(self.trial(order), self, goal)

    def _try(self, ways: Iterable[Way], goal: Pos, best: "_Best") -> Iterator[Order | None]:
        for way in ways:
            if best.is_perfect or (best.beats(way.cost) and self._is_long(way)):
                return
            order = self.along(way.points)
            trial = self.trial(order)
            kept_to_it = trial and order.path and flat_distance(trial.end, order.path[-1]) < THERE
            yield best.offer(trial, self, goal, way.cost if kept_to_it else None)

    def _is_long(self, way: Way) -> bool:
        return sum(map(flat_distance, (self.pos, *way.points), way.points)) > self.handling.most + THERE

    def rank(self, trial: Trial, goal: Pos, cost: float | None) -> tuple[int, float, float]:
        """The least is best: getting there, and then safely; or else getting on the way; or else the least mishap."""
        off_table = not all(0 <= at <= side for at, side in zip(goal, self.size, strict=False))
        miss = flat_distance(trial.end, goal) + max(0.0, abs(trial.end[2] - goal[2]) - 1)
        if trial.risk >= 1 or (trial.leaves and not off_table):
            return (2, trial.risk + 2 * trial.leaves, miss)
        if trial.leaves or (miss <= THERE and not off_table):
            return (0, trial.risk, trial.bother)
        cost = trial.length + MISS * miss + self.risk_in_inches * trial.risk if cost is None else cost
        return (1, trial.risk if self.handling.turn else 0.0, cost + trial.bother)

    def annotate(self, shown: Preview) -> Preview:
        """With the lane that it sweeps, and the gaps beside its way."""
        if not shown.path:
            return shown
        line = shapely.LineString([pos[:2] for pos in (self.pos, *shown.path)])
        apart = line.distance(shapely.points([gap.middle for gap in self.gaps])) if self.gaps else []
        near = sorted(zip(apart, self.gaps, strict=True))[:_MOST_MARKED]
        marks = (self._marked(gap) for distance, gap in near if distance <= self.hull.length + 0.5)
        level = all(abs(pos[2] - self.pos[2]) < THERE for pos in shown.path)
        swept = lane(self.hull, self.course(shown), pivots=self.handling.pivots) if level else ()
        return replace(shown, lane=tuple((x, y, self.pos[2]) for x, y in swept), strokes=(*shown.strokes, *marks))

    def _marked(self, gap: Opening) -> Stroke:
        ends = ((*gap.a, self.pos[2]), (*gap.b, self.pos[2]))
        if not gap.toll:
            return Stroke(ends, "Fits", "good", "gap")
        if math.isfinite(gap.toll):
            return Stroke(ends, "Needs a test", "warning", "gap")
        return Stroke(ends, "Cannot be crossed" if gap.fits else "Too narrow", "bad", "gap")


_searched: deque[Pilot] = deque()


class Within(NamedTuple):
    """The part of a pilot's range that a slower pace covers."""

    pilot: Pilot
    limit: float

    def costs(self, points: Floats) -> Floats:
        costs = self.pilot.costs(points)
        return np.where(costs <= self.limit, costs, np.inf)


class Piloted(Steered):
    @cached_property
    def pilot(self) -> Pilot:
        raise NotImplementedError

    def prepare(self) -> Iterator[None]:
        return self.pilot.prepare()

    def route(self, waypoints: Sequence[Pos], target: str = "") -> Iterator[Order | None]:
        return self.pilot.route(waypoints)

    def annotate(self, shown: Preview) -> Preview:
        return self.pilot.annotate(shown)


class _Best:
    def __init__(self) -> None:
        self.rank: tuple[int, float, float] | None = None

    @property
    def arrives(self) -> bool:
        return self.rank is not None and self.rank[0] == 0

    @property
    def arrives_safely(self) -> bool:
        return self.rank is not None and self.rank[:2] == (0, 0.0)

    @property
    def is_perfect(self) -> bool:
        return self.rank == (0, 0.0, 0.0)

    def beats(self, cost: float) -> bool:
        """Whether a way of this cost that does not arrive could do no better."""
        return self.rank is not None and self.rank <= (1, 0.0, cost)

    def offer(self, trial: Trial | None, pilot: Pilot, goal: Pos, cost: float | None = None) -> Order | None:
        """Its order, if it is the best so far."""
        if trial is None:
            return None
        rank = pilot.rank(trial, goal, cost)
        if self.rank is not None and rank >= (*self.rank[:2], self.rank[2] - 0.01):
            return None
        self.rank = rank
        return trial.order
