"""The lines that a bike could take with no skid and no crash, tried in bulk on the road map."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, product
from typing import NamedTuple

import numpy as np

from game.bots.rookie.riding.roads import roads
from game.core.space import Pos
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.bikes.riding.bands import TURN, limits, safe_turns
from game.rules.classic.vehicles.bikes.riding.ground import can_cross
from game.rules.classic.vehicles.bikes.riding.ride_orders import RideAt
from game.rules.classic.vehicles.bikes.riding.track import Leg
from game.rules.classic.vehicles.bikes.state import SLOW, Bike
from game.table.graph import Indices
from game.table.surfaces import Floats
from game.table.terrain import BASE_RADIUS, HEADROOM

STEP = 0.5
_MARGIN = 0.15
_FIRST_TURNS = (0, *(way * angle for angle in (8, 16, 30, 45, 68, 90, 112, 135, 158, 180) for way in (1, -1)))
_CORNERS = (2.0, 4.0, 7.0, 10.0)  # inches along
_SECOND_TURNS = (-90, -45, -22, 22, 45, 90)
_GETAWAYS = (0, -22, 22, -45, 45)
_NEVER = 99
_SECOND_CORNERS = (3.0, 6.0)  # inches beyond the first
_SWERVES = (-45, -22, 22, 45)
_RUN_OUT = np.arange(1.0, 10.5, 1.5)  # inches past the end of a line

# The turn at the start, and then two corners, each with how far along it is and its turn.
_SHAPES = np.array(
    [(first, _NEVER, 0, _NEVER, 0) for first in _FIRST_TURNS]
    + [(first, at, second, _NEVER, 0) for first in _FIRST_TURNS for at in _CORNERS for second in _SECOND_TURNS]
    + [
        (0, at, second, at + further, third)
        for at, further, second, third in product((1.0, *_CORNERS[:3]), _SECOND_CORNERS, _SWERVES, _SWERVES)
    ],
    dtype=float,
)


class Line(NamedTuple):
    option: RideAt
    legs: tuple[Leg, ...]
    end: Pos


def half_width(bike: Bike) -> float:
    return round(max(abs(y) for _, y in bike.hull.outline) + _MARGIN, 2)


class Lines:
    """A row for each shape of line, and a column for each distance along it."""

    def __init__(self, battle: ClassicBattle, bike: Bike, options: Sequence[RideAt]) -> None:
        self._bike, self._roads = bike, roads(battle.table)
        self._room = self._roads.room_among(_discs(battle, bike))
        self._needs = half_width(bike)
        self.along = np.arange(STEP, max(option.most for option in options) + STEP / 2, STEP)
        first, corner, second, last_corner, third = (column[:, None] for column in _SHAPES.T)
        turned, turned_again = self.along > corner, self.along > last_corner
        self.facings = bike.facing + first + second * turned + third * turned_again
        cos, sin = np.cos(np.radians(self.facings)), np.sin(np.radians(self.facings))
        self.xs, self.ys = bike.pos[0] + cos.cumsum(axis=1) * STEP, bike.pos[1] + sin.cumsum(axis=1) * STEP
        nose = bike.hull.length / 2 - self._needs + 2 * _MARGIN
        cells = self._roads.cells(self.xs, self.ys)
        room = np.minimum(self._room[cells], self._room[self._roads.cells(self.xs + cos * nose, self.ys + sin * nose)])
        # It may have to squeeze out of wherever it is.
        here = float(self._room[self._roads.cells(np.array(bike.pos[0]), np.array(bike.pos[1]))])
        needs = np.where(self.along <= 2, min(self._needs, here - _MARGIN), self._needs)
        clear = (
            np.logical_and.accumulate(room >= needs, axis=1) & (turned | (second == 0)) & (turned_again | (third == 0))
        )
        rough = np.logical_or.accumulate(self._roads.rough[cells], axis=1)
        turns = np.ceil(abs(first) / TURN) * bike.moving + np.ceil(abs(second) / TURN) + np.ceil(abs(third) / TURN)
        self.options = {option.band: option for option in options}
        self.bands = np.zeros(clear.shape, dtype=int)  # the slowest that will do; 0 for none
        for band in sorted(self.options, reverse=True):
            least, most = limits(bike, band)
            fits = clear & (self.along >= least) & (self.along <= most) & (turns <= safe_turns(bike, band))
            self.bands[fits & (~rough | can_cross(bike, band, "difficult"))] = band

    def line(self, row: int, column: int) -> Line:
        first, corner, second, last_corner, third = _SHAPES[row].tolist()
        length, headings = float(self.along[column]), accumulate((self._bike.facing + first, second, third))
        stretches = pairwise(min(at, length) for at in (0.0, corner, last_corner, length))
        legs = tuple(
            Leg(way, end - start) for way, (start, end) in zip(headings, stretches, strict=True) if end > start
        )
        end = (round(float(self.xs[row, column]), 1), round(float(self.ys[row, column]), 1), 0.0)
        return Line(self.options[int(self.bands[row, column])], legs, end)

    def can_slow_down(self, line: Line) -> bool:
        """Whether, braking a band a turn from the end of a line, some way lies clear."""
        bike, band = self._bike, line.option.band
        bands = range(SLOW + 1, band)
        if not bands:
            return True
        along = np.arange(STEP, sum(limits(bike, each)[0] for each in bands) + bike.hull.length / 2, STEP)
        turns = np.array(_GETAWAYS if safe_turns(bike, band - 1) else _GETAWAYS[:1])
        angles = np.radians(line.legs[-1].heading + turns)[:, None]
        cells = self._roads.cells(line.end[0] + along * np.cos(angles), line.end[1] + along * np.sin(angles))
        passable = ~self._roads.rough[cells] | can_cross(bike, band - 1, "difficult")
        return bool(((self._room[cells] >= self._needs) & passable).all(axis=1).any())

    def run_outs(self, rows: Indices, columns: Indices) -> Iterator[tuple[Floats, Floats]]:
        """How far each line could be carried on next turn: straight ahead, and with a safe turn each way."""
        for turn in (0, -TURN, TURN):
            angles = np.radians(self.facings[rows, columns] + turn)
            xs, ys, cos, sin = self.xs[rows, columns], self.ys[rows, columns], np.cos(angles), np.sin(angles)
            cells = self._roads.cells(xs + np.outer(_RUN_OUT, cos), ys + np.outer(_RUN_OUT, sin))
            clear = np.logical_and.accumulate(self._roads.room[cells] >= self._needs, axis=0)
            far = (clear * _RUN_OUT[:, None]).max(axis=0)
            yield xs + far * cos, ys + far * sin

    def passes(self, pos: Pos, within: float) -> Floats:
        """1 wherever a line has come this near to a spot."""
        near = np.hypot(self.xs - pos[0], self.ys - pos[1]) <= within
        return np.logical_or.accumulate(near, axis=1).astype(float)


def _discs(battle: ClassicBattle, bike: Bike) -> list[tuple[float, float, float]]:
    walkers = (f for f in battle.present() if not f.aboard and not f.casualty and f.pos[2] < HEADROOM)
    discs = [(fighter.pos[0], fighter.pos[1], BASE_RADIUS) for fighter in walkers]
    for other in battle.bikes.values():
        if other.on_table and other is not bike and other.pos[2] < HEADROOM:
            ys = [y for _, y in other.hull.outline]
            middle, radius = (max(ys) + min(ys)) / 2, (max(ys) - min(ys)) / 2 + _MARGIN
            discs += [(*other.pose.to_table((x, middle)), radius) for x in (-0.7, 0.0, 0.7)]
    return discs
