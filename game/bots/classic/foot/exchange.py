"""The gang's volley and the enemy's reply, planned together.

An enemy attacks once, at the best target that he has, and not at all if he is pinned first. So it costs little to show
yourself beside friends who are showing already, or to enemies whom they will pin. A shot that is folly for one fighter
may pay for five.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from game.table.graph import Indices
from game.table.surfaces import Floats

_STILL_A_TARGET = 0.6  # of a shot's worth, if a friend hits him first
_ROUNDS = 3
_ABOVE_ALL = 4
_SHORT_LIST = 6


class Choices(NamedTuple):
    """One fighter's, a column each. The tables have a row for each enemy."""

    merits: Floats  # all that does not depend on what his friends do
    exposure: Floats  # what the enemy would gain by attacking him
    harm: Floats  # the worth of his shot
    pins: Floats  # the chance that it hits

    def only(self, columns: Indices) -> "Choices":
        return Choices(*(table[..., columns] for table in self))

    def alone(self, caution: float) -> Floats:
        """The score of each, if he had no friends and minded the reply this much."""
        scores: Floats = self.merits + (self.harm - self.exposure * (1 - self.pins) * caution).sum(axis=0)
        return scores.round(6)

    def short_list(self) -> "Choices":
        """Those that could be the best, whatever his friends do."""
        best = (np.argsort(-self.alone(caution), kind="stable")[:_SHORT_LIST] for caution in (0.1, 0.5, _ABOVE_ALL))
        return self.only(np.unique(np.concatenate(list(best))))


class Rest(NamedTuple):
    """What the rest of the gang means to do, for each enemy."""

    exposure: Floats  # the sum of the fourth powers of theirs: that norm stands for his pick among targets
    unpinned: Floats  # the chance that he comes through their shots

    def scores(self, choices: Choices) -> Floats:
        reply = np.sqrt(np.sqrt(self.exposure[:, None] + np.square(np.square(choices.exposure)))) * (1 - choices.pins)
        standing = _STILL_A_TARGET + (1 - _STILL_A_TARGET) * self.unpinned
        scores: Floats = choices.merits + standing @ choices.harm - self.unpinned @ reply
        return scores.round(6)


class Plan:
    """A choice for each fighter, that none of them could better alone."""

    def __init__(self, gang: Mapping[str, Choices], caution: float) -> None:
        """It starts from what each would do alone."""
        self._gang, self._rows = gang, {unit: row for row, unit in enumerate(gang)}
        enemies = len(next(iter(gang.values())).exposure)
        self._exposures, self._misses = np.zeros((len(gang), enemies)), np.ones((len(gang), enemies))
        self.picks: dict[str, int] = {}
        for unit, each in gang.items():
            self._pick(unit, int(each.alone(caution).argmax()))
        for _ in range(_ROUNDS):
            before = dict(self.picks)
            for unit, each in gang.items():
                if len(each.merits) > 1:
                    self._pick(unit, int(self.rest(unit).scores(each).argmax()))
            if self.picks == before:
                break

    def rest(self, unit: str) -> Rest:
        others = np.arange(len(self._gang)) != self._rows[unit]
        return Rest(self._exposures[others].sum(axis=0), self._misses[others].prod(axis=0))

    @property
    def score(self) -> float:
        merits = sum(self._gang[unit].merits[n] + self._gang[unit].harm[:, n].sum() for unit, n in self.picks.items())
        return round(float(merits - self._exposures.sum(axis=0) ** 0.25 @ self._misses.prod(axis=0)), 6)

    def _pick(self, unit: str, column: int) -> None:
        choices, row = self._gang[unit], self._rows[unit]
        self.picks[unit] = column
        self._exposures[row] = choices.exposure[:, column] ** 4
        self._misses[row] = 1 - choices.pins[:, column]


def best_plan(gang: Mapping[str, Choices]) -> Plan:
    """The better of everyone lying low and everyone opening fire, each as far as it can be improved."""
    return max((Plan(gang, caution) for caution in (_ABOVE_ALL, 1 / _ABOVE_ALL)), key=lambda plan: plan.score)
