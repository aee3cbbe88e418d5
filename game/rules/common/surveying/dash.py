"""Where a charger can get to, at any number of places."""

from collections.abc import Callable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from game.core.space import SLACK
from game.rules.common.surveying.survey import Grades, Notes
from game.table.edges import edges
from game.table.ground import ground
from game.table.reach import Reach
from game.table.surfaces import LEVEL_TOLERANCE, Floats
from game.table.terrain import Table


class Dash:
    """`sure` inches whatever the dice, and with luck to the limit of the reach, which is worked out when needed."""

    def __init__(self, reach: Callable[[], Reach], sure: float, jumps_on: Table | None = None) -> None:
        """`jumps_on` is the terrain, if a charge may jump down."""
        self._find_reach, self._sure, self._jumps_on = reach, sure, jumps_on

    @cached_property
    def _reach(self) -> Reach:
        return self._find_reach()

    @cached_property
    def _landings(self) -> tuple[Floats, Floats]:
        """Where a jump down can end, and what it has cost by then."""
        reach = self._reach
        jumps = edges(self._jumps_on).jump_ends if self._jumps_on and reach.start[2] else np.empty((0, 2, 3))
        near = np.linalg.norm(jumps[:, 0] - reach.start, axis=1) < reach.limit
        jumps = jumps[near & (jumps[:, 1, 2] < reach.start[2])]
        if not len(jumps):
            return np.empty((0, 3)), np.empty(0)
        spent = reach.costs(jumps[:, 0]) + np.hypot(*(jumps[:, 1, :2] - jumps[:, 0, :2]).T)
        return jumps[spent < reach.limit, 1], spent[spent < reach.limit]

    @property
    def outlook(self) -> object:
        return self

    @property
    def notebook(self) -> None:
        return None

    def may_reach(self, places: Floats) -> NDArray[np.bool_]:
        near: NDArray[np.bool_] = np.hypot(*(places[:, :2] - self._reach.start[:2]).T) <= self._reach.limit
        return near

    def grades(self, places: Floats, notes: Notes | None = None) -> Grades:
        reach, costs, near = self._reach, np.full(len(places), np.inf), self.may_reach(places)
        if near.any():
            costs[near] = np.minimum(reach.costs(places[near]), self._by_jumping(places[near]))
        grades: Grades = (costs <= reach.limit + SLACK).astype(np.uint8) + (costs <= self._sure + SLACK)
        return grades

    def _by_jumping(self, places: Floats) -> Floats:
        """In a straight line from the likeliest landing."""
        (landings, spent), costs = self._landings, np.full(len(places), np.inf)
        for level in ground(self._jumps_on).levels if self._jumps_on and len(landings) else ():
            on_it = np.abs(landings[:, 2] - level.low) < LEVEL_TOLERANCE
            here = np.abs(places[:, 2] - level.low) < LEVEL_TOLERANCE
            if on_it.any() and here.any():
                best = (np.linalg.norm(places[here, None] - landings[on_it], axis=2) + spent[on_it]).argmin(axis=1)
                onward, hurdles = level.crossing(landings[on_it][best], places[here])
                costs[here] = spent[on_it][best] + onward + hurdles * self._sure / 2
        return costs
