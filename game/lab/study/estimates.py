"""95% confidence intervals, from running sums."""

import math

from scipy.special import stdtrit

from game.storage.reports import Estimate

_Z = 1.959964
_UPPER_TAIL = 0.975


def share_of(successes: int, count: int) -> Estimate:
    """Wilson's interval, which stays honest near 0% and 100%."""
    share, weight = successes / count, 1 + _Z**2 / count
    middle = (share + _Z**2 / (2 * count)) / weight
    margin = _Z * math.sqrt(share * (1 - share) / count + _Z**2 / (4 * count**2)) / weight
    return Estimate(share, max(0.0, middle - margin), min(1.0, middle + margin), count)


class Sample:
    """Numbers, of which only the sums are kept."""

    def __init__(self) -> None:
        self.count = self.total = self._squares = 0

    def add(self, value: int) -> None:
        self.count += 1
        self.total += value
        self._squares += value * value

    def mean(self) -> Estimate:
        """Student's interval. One number has none."""
        mean, margin = self.total / self.count, 0.0
        if self.count > 1:
            variance = (self._squares - self.total * mean) / (self.count - 1)
            margin = float(stdtrit(self.count - 1, _UPPER_TAIL)) * math.sqrt(max(0.0, variance) / self.count)
        return Estimate(mean, mean - margin, mean + margin, self.count)

    def change_of_share(self) -> Estimate:
        """Of paired differences, each -1, 0 or 1. Agresti and Min's interval: half a game in each of four cells."""
        count, differing = self.count + 2, self._squares + 1
        middle, margin = self.total / count, _Z * math.sqrt(differing - self.total**2 / count) / count
        return Estimate(self.total / self.count, max(-1.0, middle - margin), min(1.0, middle + margin), self.count)
