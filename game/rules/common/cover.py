"""How much of a model is seen, as both rule sets grade it."""

from typing import Literal

from game.table.sight import POINTS

PRONE_HEIGHT = 0.4
_MOST_HIDDEN_IN_PARTIAL_COVER = 4

Cover = Literal["open", "partial", "full", "unseen"]


def cover_of(hidden_points: int) -> Cover:
    if hidden_points in (0, POINTS):
        return "unseen" if hidden_points else "open"
    return "partial" if hidden_points <= _MOST_HIDDEN_IN_PARTIAL_COVER else "full"
