"""Which shapes may lie on a line, found with a few operations on big integers.

Sight asks this hundreds of thousands of times a game, and a call into a geometry library costs more than the answer.
"""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.core.space import Outline, Point

_DIRECTIONS = 36
_STEP = 0.5


class _Axis:
    """Along one direction: for each offset, the shapes that begin before it and those that end after it."""

    def __init__(self, angle: float, corners: Sequence[NDArray[np.float64]], reach: float) -> None:
        self.x, self.y = math.cos(angle), math.sin(angle)
        self._reach = reach
        along = [points @ (self.x, self.y) for points in corners]
        offsets = np.arange(-reach, reach + 2 * _STEP, _STEP)[:, None]
        self._begun = _bit_rows(np.array([a.min() for a in along]) <= offsets + _STEP)
        self._unended = _bit_rows(np.array([a.max() for a in along]) >= offsets)

    def between(self, a: float, b: float, margin: float) -> int:
        low, high = (a, b) if a < b else (b, a)
        last = len(self._begun) - 1
        first_row = min(last, max(0, int((low - margin + self._reach) / _STEP)))
        last_row = min(last, max(0, int((high + margin + self._reach) / _STEP)))
        return self._unended[first_row] & self._begun[last_row]


def _bit_rows(rows: NDArray[np.bool_]) -> list[int]:
    return [int.from_bytes(row.tobytes(), "little") for row in np.packbits(rows, axis=1, bitorder="little")]


class Slabs:
    def __init__(self, outlines: Sequence[Outline], size: Point) -> None:
        corners = [np.array(outline) for outline in outlines]
        reach = math.hypot(*size)
        self._axes = [_Axis(math.pi * n / _DIRECTIONS, corners, reach) for n in range(_DIRECTIONS)]

    def near(self, ax: float, ay: float, bx: float, by: float, margin: float) -> int:
        """A bit for each shape that may come within `margin` of the segment. It errs only toward too many."""
        index = round(math.atan2(by - ay, bx - ax) / math.pi * _DIRECTIONS)
        found = -1
        for axis in (self._axes[index % _DIRECTIONS], self._axes[(index + _DIRECTIONS // 2) % _DIRECTIONS]):
            found &= axis.between(ax * axis.x + ay * axis.y, bx * axis.x + by * axis.y, margin)
        return found
