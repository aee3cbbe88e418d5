"""Several units moved by one order. Each is given an order of its own, which the rules check as any other."""

import math
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from game.core.orders import Order
from game.core.questions import Path, Place, Question
from game.core.space import Pos
from game.table.ground import ground
from game.ui.battle.session import Session

_RANK = 11
_RANK_SPACING = 1.8


def begin(session: Session, leading: Order, group: Sequence[str]) -> None:
    session.run_errands(leading, [partial(_move_to, leading, *goal) for goal in goals(session, leading, group)])


def goals(session: Session, leading: Order, group: Sequence[str]) -> list[tuple[str, Pos]]:
    """Where each is headed, keeping the group's shape; those in front first, to clear the way."""
    places, units = {model.id: model.pos for model in session.playback.models}, (leading.unit, *group)
    if leading.unit not in places or not leading.path:
        return []
    start, end = places[leading.unit], leading.path[-1]
    if start is None:
        return _in_ranks(units, leading.path[0], end)
    terrain, (dx, dy, dz) = ground(session.game.state.table), (b - a for a, b in zip(start, end, strict=True))
    width, depth = session.game.state.table.size  # to a bike, a goal beyond the edge would mean leaving
    found = [
        (unit, terrain.pointed_at(min(max(0, pos[0] + dx), width), min(max(0, pos[1] + dy), depth), pos[2] + dz))
        for unit in units
        if (pos := places.get(unit))
    ]
    return sorted(found, key=lambda goal: -goal[1][0] * dx - goal[1][1] * dy)


def _in_ranks(units: tuple[str, ...], entry: Pos, goal: Pos) -> list[tuple[str, Pos]]:
    """For those who are not on the table yet: ranks abreast of the goal, the later ones nearer the edge."""
    back = math.copysign(_RANK_SPACING, entry[1] - goal[1])
    places = (divmod(number, _RANK) for number in range(len(units)))
    spots = (
        (goal[0] + (file + 1) // 2 * (-1) ** file * _RANK_SPACING, goal[1] + rank * back, 0.0) for rank, file in places
    )
    return list(zip(units, spots, strict=True))


def _move_to(leading: Order, unit: str, goal: Pos, question: Question) -> Order | None:
    option = question.option(leading.action, unit)
    if not isinstance(option, (Path, Place)) or option.barred:
        return None
    order = replace(option.plan([goal]) if isinstance(option, Path) else option.plan(goal), facing=leading.facing)
    return None if question.preview(order).loss else order  # nobody is lost just for following
