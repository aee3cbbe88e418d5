"""The gang's volley and the enemy's reply, planned together.

An enemy attacks once, at the best target that he has, and not at all if he is pinned first. So it costs little to show
yourself beside friends who are showing already, or to enemies whom they will pin. A shot that is folly for one fighter
may pay for five.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from game.table.surfaces import Floats

_BEST_TARGET = 4  # the norm that stands for his pick among targets: 1 would add them all up
_ROUNDS = 3
_ABOVE_ALL = 4


class Choices(NamedTuple):
    """One fighter's, a column each. The tables have a row for each enemy."""

    merits: Floats  # all that does not depend on what his friends do
    exposure: Floats  # what the enemy would gain by attacking him
    harm: Floats  # the worth of his shot
    pins: Floats  # the chance that it hits


class Rest(NamedTuple):
    """What the rest of the gang means to do, for each enemy."""

    exposure: Floats  # the sum of their exposures, each raised to the norm's power
    unpinned: Floats  # the chance that he comes through their shots

    def scores(self, choices: Choices) -> Floats:
        reply = (self.exposure[:, None] + choices.exposure**_BEST_TARGET) ** (1 / _BEST_TARGET)
        reply *= self.unpinned[:, None] * (1 - choices.pins)
        scores: Floats = (choices.merits + (choices.harm - reply).sum(axis=0)).round(6)
        return scores


def feared(exposures: Floats) -> float:
    """The enemy's reply, if nobody is pinned. There is a row for each fighter."""
    return float(np.linalg.norm(exposures, _BEST_TARGET, axis=0).sum())


class Plan:
    """A choice for each fighter, that none of them could better alone."""

    def __init__(self, gang: Mapping[str, Choices], *, volley: bool) -> None:
        """It starts from everyone's best shot, or else from everyone's best place to lie low."""
        self._gang, self._rows = gang, {unit: row for row, unit in enumerate(gang)}
        enemies = len(next(iter(gang.values())).exposure)
        self._exposures, self._misses = np.zeros((len(gang), enemies)), np.ones((len(gang), enemies))
        self.picks: dict[str, int] = {}
        for unit, each in gang.items():
            first = each.harm * _ABOVE_ALL - each.exposure if volley else -each.exposure * _ABOVE_ALL
            self._pick(unit, int((each.merits + first.sum(axis=0)).round(6).argmax()))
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
        reply = self._exposures.sum(axis=0) ** (1 / _BEST_TARGET) * self._misses.prod(axis=0)
        return round(float(merits - reply.sum()), 6)

    def _pick(self, unit: str, column: int) -> None:
        choices, row = self._gang[unit], self._rows[unit]
        self.picks[unit] = column
        self._exposures[row] = choices.exposure[:, column] ** _BEST_TARGET
        self._misses[row] = 1 - choices.pins[:, column]


def best_plan(gang: Mapping[str, Choices]) -> Plan:
    return max((Plan(gang, volley=volley) for volley in (False, True)), key=lambda plan: plan.score)
