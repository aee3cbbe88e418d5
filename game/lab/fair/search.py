"""Which values to play next, and when to stop. It plays no game itself.

Each value has sequential likelihood-ratio tests of the first side's share of the games that someone won. By Ville's
inequality such a ratio ever reaches 1/a, when its hypothesis is true, with a chance of at most a. So the tests may be
read after every game. Bonferroni's correction shares the risk among all the values that the search could try.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy.special import xlog1py, xlogy

from game.scenarios.script.format import Value

SURE = 0.95
FAIR = 0.35, 0.65  # a fair value is surely within these
EVEN = 0.45, 0.55  # a lopsided one is surely outside these
USUAL_GAMES = 1000  # after which it gives up
# The shares that each test weighs against its own, and their weights. They affect only how soon it stops.
_NEARER_EVEN = {0.5: 0.8, 0.42: 0.2}
_FURTHER_OUT = {0.38: 0.2, 0.25: 0.4, 0.1: 0.4}
_BATCH = 4
_TO_STALL = 20  # games, of which someone won under a quarter
_TO_COMPARE = 50  # games of each value, before they are said to be alike
_ALIKE, _UNLIKE = 0.15, 0.4  # gaps between win rates

Verdict = Literal["open", "fair", "high", "low", "stalls"]  # high and low are the first side's share
Result = Literal["searching", "fair", "none"]


@dataclass
class Trial:
    """One value's games."""

    value: Value
    sides: int = 2
    games: int = 0
    wins: int = 0  # the first side's
    losses: int = 0
    verdict: Verdict = "open"

    @property
    def decided(self) -> int:
        return self.wins + self.losses

    @property
    def share(self) -> float:
        return self.wins / self.decided if self.decided else 1 / self.sides

    @property
    def tilt(self) -> float:
        return self.share - 1 / self.sides

    def scaled(self, share: float) -> float:
        """With more than two sides, the share that is as far in odds from an even one."""
        return share / (share + (1 - share) * (self.sides - 1))

    def judge(self, risk: float) -> Verdict:
        """`risk` is this value's part of the whole."""
        if min(self._against(FAIR[0], _NEARER_EVEN, side) for side in (False, True)) >= -math.log(risk):
            return "fair"
        for mirrored in (False, True):
            if self._against(EVEN[0], _FURTHER_OUT, mirrored) >= -math.log(risk / 2):
                return "high" if mirrored else "low"
        return "stalls" if self.games >= _TO_STALL and 4 * self.decided < self.games else "open"

    def _against(self, share: float, others: dict[float, float], mirrored: bool) -> float:
        """The log of the likelihood ratio."""

        def likelihood(each: float) -> float:
            chance = self.scaled(1 - each if mirrored else each)
            return float(xlogy(self.wins, chance) + xlog1py(self.losses, -chance))

        weighed = [likelihood(each) + math.log(weight) for each, weight in others.items()]
        return float(np.logaddexp.reduce(weighed)) - likelihood(share)


class Search:
    """Numbers are taken to push the odds one way, so it tries the ends and then halves. Other values are all tried."""

    def __init__(self, trials: Sequence[Trial]) -> None:
        self.ordered = len(trials) > 2 and all(type(each.value) is int for each in trials)
        self.trials = sorted(trials, key=lambda each: int(each.value)) if self.ordered else list(trials)
        most_tried = 2 + math.ceil(math.log2(len(trials) - 1)) if self.ordered else len(trials)
        self._risk = (1 - SURE) / most_tried

    @property
    def games(self) -> int:
        return sum(each.games for each in self.trials)

    @property
    def tried(self) -> list[Trial]:
        return [each for each in self.trials if each.games]

    @property
    def fair(self) -> Trial | None:
        found = (each for each in self.trials if each.verdict == "fair")
        return min(found, key=lambda each: abs(each.tilt), default=None)

    @property
    def closest(self) -> Trial | None:
        played = (each for each in self.trials if each.decided and each.verdict != "stalls")
        return self.fair or min(played, key=lambda each: abs(each.tilt), default=None)

    @property
    def result(self) -> Result:
        return "fair" if self.fair else "searching" if self._wanted() else "none"

    @property
    def makes_no_difference(self) -> bool:
        """None that these games show."""
        live = [each for each in self.tried if each.verdict != "stalls"]
        return len(live) > 1 and all(each.games >= _TO_COMPARE for each in live) and _spread(live) < _ALIKE

    def add(self, trial: Trial, won: bool | None) -> None:
        """`won` is None if nobody did. A verdict stands, whatever later games bring."""
        trial.games += 1
        trial.wins += won is True
        trial.losses += won is False
        if trial.verdict == "open":
            trial.verdict = trial.judge(self._risk)

    def next_games(self) -> list[Trial]:
        """A batch, to play side by side. Empty once it is sure."""
        return [] if self.fair else [each for each in self._wanted() for _ in range(max(_BATCH, each.games // 12))]

    def _wanted(self) -> list[Trial]:
        live = [each for each in self.trials if each.verdict != "stalls"]
        needed = [live[0], live[-1]] if self.ordered and len(live) > 2 else live
        if still_open := [each for each in needed if each.verdict == "open"]:
            return still_open
        if len({each.verdict for each in needed}) == 1:  # all favour one side: does the setting matter at all?
            unclear = len(needed) > 1 and _spread(needed) < _UNLIKE
            return [each for each in needed if unclear and each.games < _TO_COMPARE]
        if not (self.ordered and live):
            return []
        high = next(place for place, each in enumerate(live) if each.verdict == live[-1].verdict)
        low = max(place for place, each in enumerate(live[:high]) if each.verdict == live[0].verdict)
        return [live[(low + high) // 2]] if high - low > 1 else []


def _spread(trials: Sequence[Trial]) -> float:
    return max(each.tilt for each in trials) - min(each.tilt for each in trials)
