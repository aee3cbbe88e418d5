"""Fades whatever hides a place."""

from typing import NamedTuple

from game.core.space import Pos


class Peephole(NamedTuple):
    """A place that must be seen: one position, or the corners of a path. `radius` is in inches."""

    path: tuple[Pos, ...]
    radius: float = 1.6
