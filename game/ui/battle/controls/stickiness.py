"""A pointer that creeps past the end of a walk stays a walk for a little, as a run costs the shot."""

import math
from collections.abc import Sequence

from game.core.orders import Order
from game.core.questions import Going
from game.core.space import Pos

_STICKS_FOR = 0.45  # inches
_A_CREEP = 1.0


def held_to_a_walk(tool: Going, waypoints: Sequence[Pos], order: Order, last: Order | None) -> Order:
    """`last` is what the pointer meant a moment ago. One that comes back from further out still means the run."""
    if not (last and last.path and order.path) or (last.action, last.unit) != (order.action, order.unit):
        return order
    if math.dist(last.path[-1], order.path[-1]) > _A_CREEP or tool.refusal(order) or not tool.hurries(order):
        return order
    if tool.refusal(last) or tool.hurries(last):
        return order
    walk = tool.keep_step(waypoints, hurry=False)
    return walk if walk.path and math.dist(walk.path[-1], order.path[-1]) < _STICKS_FOR else order
