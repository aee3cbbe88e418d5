"""The moves that any hull could make, found in bulk from its pilot's handling and hazards. The rules try the best."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.navigation.roads import Roads
from game.core.space import Pos, flat_distance
from game.rules.common.piloting import THERE, Pilot, Trial
from game.table.graph import Indices
from game.table.motion.clearance import Clearance
from game.table.surfaces import Floats

_SWINGS = np.array([7.5, 15, 22.5, 30, 45, 60, 75, 90, 105, 120, 135, 150, 165, 180])  # degrees, to either side
_STOPS = np.array([0.15, 0.3, 0.5, 0.75, 1.0])  # shares of the way that is left
_SHORT_OF = 0.12  # inches from what it would touch
_SHORTEST = 0.5
_A_CORNER = 0.2  # inches
_APART = 1.5  # the width of a square
_MOST_CORNERS, _MOST_TRIED = 12, 6


class Moves(NamedTuple):
    """A row for each."""

    poses: Floats  # x, y and facing, at its end
    lengths: Floats
    met: NDArray[np.bool_]  # a column for each of the pilot's hazards
    turns: Floats  # as the handling counts them
    corners: Floats  # x and y at the end of each leg. A straighter move repeats its last
    parents: Indices  # the row of the move that it carries on

    def only(self, rows: Indices | NDArray[np.bool_]) -> "Moves":
        return Moves._make(column[rows] for column in self)

    def plus(self, longer: "Moves") -> "Moves":
        spare = self.poses[:, None, :2].repeat(longer.corners.shape[1] - self.corners.shape[1], axis=1)
        padded = self._replace(corners=np.concatenate([self.corners, spare], axis=1))
        return Moves._make(np.concatenate(pair) for pair in zip(padded, longer, strict=True))

    def spread_out(self, costs: Floats, count: int) -> "Moves":
        """The cheapest few, no two of which end in one square."""
        order = np.argsort(costs, kind="stable")
        _, firsts = np.unique((self.poses[order, :2] // _APART) @ (1024, 1), return_index=True)
        return self.only(order[np.sort(firsts)[:count]])

    def points(self, row: int) -> list[Pos]:
        return list(dict.fromkeys((x, y, 0.0) for x, y in self.corners[row].tolist()))


class Steering:
    """It sees as far as `reach`, which is one move unless told. No move needs a skid or touches anything solid."""

    def __init__(self, pilot: Pilot, reach: float = 0.0) -> None:
        self.pilot, self._handling, hazards = pilot, pilot.handling, pilot.hazards
        reach = reach or pilot.handling.most
        self._clearance = Clearance(pilot.hull, hazards, pilot.pos[:2], reach, tail=pilot.handling.pivots)
        self._solid = np.array([each.solid for each in hazards])
        self._tolls = np.array([0.0 if each.solid else each.toll for each in hazards])
        met, nought = np.zeros((1, len(hazards)), bool), np.zeros(1)
        self.start = Moves(np.array([pilot.start]), nought, met, nought, np.zeros((1, 0, 2)), np.zeros(1, np.intp))

    def clear_runs(self, poses: Floats) -> Floats:
        """How far it could go straight on from each, and touch no hazard."""
        runs: Floats = self._clearance.runs(poses[:, 0], poses[:, 1], poses[:, 2]).min(axis=1)
        return runs

    def extend(self, moves: Moves, most: float | Floats, widest: float = 180.0) -> Moves:
        """Each with a turn and one more leg, to no more than `most` inches in all."""
        handling, first = self._handling, not moves.corners.shape[1]
        counted = bool(handling.turn) and not (first and handling.free_start)
        widest = min(widest, handling.sharpest, handling.turn * handling.safe_turns if counted else 180.0)
        side = np.unique(np.append(_SWINGS if first else _SWINGS[1::2], min(widest, 45.0)).clip(0, widest))
        swings = np.concatenate([-side[::-1], [0.0], side]) if widest else np.zeros(1)
        parents = np.arange(len(moves.poses)).repeat(len(swings))
        (xs, ys, facings), swings = moves.poses[parents].T, np.tile(swings, len(moves.poses))
        runs = self._clearance.runs(xs, ys, facings + swings)
        if handling.pivots and widest:  # what it swings into, it meets on every heading beyond
            fans = runs.reshape(len(moves.poses), 2 * len(side) + 1, len(self._solid))
            for half in (fans[:, len(side) + 1 :], fans[:, len(side) - 1 :: -1]):
                half[np.logical_or.accumulate(half < 0, axis=1)] = -1.0
        turns = moves.turns[parents] + (np.ceil(abs(swings) / handling.turn) if counted else 0.0)
        left = (most - moves.lengths)[parents] - 0.01
        room = np.minimum(left, runs[:, self._solid].min(axis=1, initial=np.inf) - _SHORT_OF)
        free = np.minimum(left, runs.min(axis=1) - _SHORT_OF)
        legs = np.sort(np.column_stack([np.minimum(left[:, None] * _STOPS, room[:, None]), free]), axis=1)
        worth = (legs >= _SHORTEST) & (np.diff(legs, axis=1, prepend=0.0) > 0.01)
        ray, stop = (worth & (turns <= handling.safe_turns)[:, None]).nonzero()
        leg, facing, parents = legs[ray, stop], (facings + swings)[ray] % 360, parents[ray]
        ends = np.column_stack([xs[ray] + leg * np.cos(np.radians(facing)), ys[ray] + leg * np.sin(np.radians(facing))])
        return Moves(
            np.column_stack([ends, facing]).round(3),
            moves.lengths[parents] + leg,
            moves.met[parents] | (runs[ray] < leg[:, None]),
            turns[ray],
            np.concatenate([moves.corners[parents], ends[:, None].round(3)], axis=1),
            parents,
        )

    def moves(self, roads: Roads | None = None) -> Moves:
        """Straight, or with one bend at any of a few corners: those best placed on the roads, or else all about."""
        handling = self._handling
        straight = self.extend(self.start, handling.most)
        able = straight.only(straight.lengths < handling.most - 2 * _SHORTEST)
        ranks = self.costs(able, roads) + able.lengths if roads else np.arange(len(able.lengths)) * 0.618 % 1
        bends = able.spread_out(ranks + able.turns * (not roads), _MOST_CORNERS)
        every = straight.plus(self.extend(bends, handling.most, 135.0))
        return every.only(every.lengths >= handling.least)

    def along(self, points: Sequence[Pos]) -> Moves:
        """A move that was found some other way, and meets nothing."""
        corners = np.array([point[:2] for point in points])
        legs = np.diff(np.vstack([self.pilot.pos[:2], corners]) @ (1, 1j))
        pose = np.array([[*corners[-1], np.angle(legs[-1], deg=True) % 360]])
        return self.start._replace(poses=pose, lengths=abs(legs).sum(keepdims=True), corners=corners[None])

    def tolls(self, moves: Moves) -> Floats:
        """In inches, for the hazards that each meets, and a little for a bend."""
        bends = (np.diff(moves.corners, axis=1) != 0).any(axis=2).sum(axis=1)
        tolls: Floats = moves.met @ self._tolls + _A_CORNER * bends
        return tolls

    def costs(self, moves: Moves, roads: Roads) -> Floats:
        return roads.to_go(moves.poses) + self.tolls(moves)

    def tried(self, moves: Moves, costs: Floats) -> Iterator[tuple[int, Trial]]:
        """The cheapest few that the rules carry out as planned, with their rows. Take only what you need."""
        rows = np.argsort(costs.round(3), kind="stable")
        for row in islice(rows[np.isfinite(costs[rows])].tolist(), _MOST_TRIED):
            points = moves.points(row)
            trial = self.pilot.trial(self.pilot.along(points))
            if trial and trial.risk < 1 and (trial.leaves or flat_distance(trial.end, points[-1]) < THERE):
                yield row, trial
