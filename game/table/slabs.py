"""Which shapes may lie on a line, found with a few operations on big integers.

Sight asks this hundreds of thousands of times a game, and a call into a geometry library costs more than the answer.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate
from operator import or_

import numpy as np
from numpy.typing import NDArray

from game.core.space import Outline

_DIRECTIONS = 36


class _Axis:
    """Along one direction: the shapes in order of where they begin and end, and a bit for each one so far."""

    def __init__(self, angle: float, corners: NDArray[np.float64], firsts: NDArray[np.intp]) -> None:
        self.x, self.y = math.cos(angle), math.sin(angle)
        along = corners @ (self.x, self.y)
        begins, ends = np.minimum.reduceat(along, firsts), np.maximum.reduceat(along, firsts)
        self._begins, self._ends = np.sort(begins).tolist(), np.sort(ends).tolist()
        self._begun, self._ended = _running_bits(begins), _running_bits(ends)

    def between(self, a: float, b: float, margin: float) -> int:
        low, high = (a, b) if a < b else (b, a)
        return (
            self._begun[bisect_right(self._begins, high + margin)] & ~self._ended[bisect_left(self._ends, low - margin)]
        )


def _running_bits(offsets: NDArray[np.float64]) -> list[int]:
    return list(accumulate((1 << shape for shape in np.argsort(offsets).tolist()), or_, initial=0))


class Slabs:
    def __init__(self, outlines: Sequence[Outline]) -> None:
        corners = np.array([corner for outline in outlines for corner in outline]).reshape(-1, 2)
        firsts = np.cumsum([0, *map(len, outlines)], dtype=np.intp)[:-1]
        self._axes = [_Axis(math.pi * n / _DIRECTIONS, corners, firsts) for n in range(_DIRECTIONS)]

    def near(self, ax: float, ay: float, bx: float, by: float, margin: float) -> int:
        """A bit for each shape that may come within `margin` of the segment. It errs only toward too many."""
        index = round(math.atan2(by - ay, bx - ax) / math.pi * _DIRECTIONS)
        found = -1
        for axis in (self._axes[index % _DIRECTIONS], self._axes[(index + _DIRECTIONS // 2) % _DIRECTIONS]):
            found &= axis.between(ax * axis.x + ay * axis.y, bx * axis.x + by * axis.y, margin)
        return found
