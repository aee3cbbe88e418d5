"""Which shapes may lie on a line, found with a few operations on big integers.

Sight asks this hundreds of thousands of times a game, and a call into a geometry library costs more than the answer.
"""

import math
from collections.abc import Sequence
from itertools import accumulate
from operator import or_

import numpy as np
from numpy.typing import NDArray

from game.core.space import Outline

_DIRECTIONS = 18  # in a right angle
_STEPS_AN_INCH = 4
_DOUBT = 1e-6
_PER_RADIAN = _DIRECTIONS / (math.pi / 2)


class _Axis:
    """Along one direction, for each step: a bit for each shape that has begun by it, and each that has not ended."""

    def __init__(self, offsets: NDArray[np.float64], firsts: NDArray[np.intp]) -> None:
        begins, ends = np.minimum.reduceat(offsets, firsts), np.maximum.reduceat(offsets, firsts)
        self.first = float(begins.min(initial=0.0))
        self.last = int((ends.max(initial=0.0) - self.first) * _STEPS_AN_INCH)
        marks = self.first + np.arange(self.last + 2) / _STEPS_AN_INCH
        self.begun, self.not_ended = _up_to(begins, marks[1:] + _DOUBT), _up_to(-ends, _DOUBT - marks[:-1])


def _up_to(offsets: NDArray[np.float64], marks: NDArray[np.float64]) -> list[int]:
    """For each mark, a bit for each offset that is no greater."""
    order = np.argsort(offsets)
    so_far = np.array([*accumulate([1 << shape for shape in order.tolist()], or_, initial=0)], dtype=object)
    return list(so_far[offsets[order].searchsorted(marks, side="right")])


class Slabs:
    def __init__(self, outlines: Sequence[Outline]) -> None:
        self._corners = np.array([corner for outline in outlines for corner in outline]).reshape(-1, 2)
        self._firsts = np.cumsum([0, *map(len, outlines)], dtype=np.intp)[:-1]
        self._axes: dict[int, tuple[tuple[float, float, _Axis], ...]] = {}

    def near(self, ax: float, ay: float, bx: float, by: float, margin: float) -> int:
        """A bit for each shape that may come within `margin` of the segment. It errs only toward too many."""
        index, found = round(math.atan2(by - ay, bx - ax) * _PER_RADIAN) % _DIRECTIONS, -1
        for x, y, axis in self._axes.get(index) or self._lay_out(index):
            low, high = ax * x + ay * y - axis.first, bx * x + by * y - axis.first
            if low > high:
                low, high = high, low
            first, last = int((low - margin) * _STEPS_AN_INCH), int((high + margin) * _STEPS_AN_INCH)
            if last < 0 or first > axis.last:
                return 0
            found &= axis.begun[last if last < axis.last else -1] & axis.not_ended[first if first > 0 else 0]
        return found

    def _lay_out(self, index: int) -> tuple[tuple[float, float, _Axis], ...]:
        """A pair of axes at right angles, when first wanted: a table with tanks on it does not last long."""
        cos, sin = math.cos(index / _PER_RADIAN), math.sin(index / _PER_RADIAN)
        ways = ((cos, sin), (-sin, cos))
        self._axes[index] = tuple((x, y, _Axis(self._corners @ (x, y), self._firsts)) for x, y in ways)
        return self._axes[index]
