"""Where a vehicle could end its activation. The rules check its next action, and a grid of the table the one after."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.bots.rookie.road.clear_runs import clear_run
from game.core.orders import Order
from game.core.space import ahead, angle_between
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles.crews.crew import moved_this_round
from game.rules.roadwar.vehicles.crews.leaving import SAFE_SPEED
from game.rules.roadwar.vehicles.movement.driving import STEER, TURN, Drive, Reverse, Turn
from game.rules.roadwar.vehicles.movement.progress import Run
from game.rules.roadwar.vehicles.movement.rolling import mines_met
from game.rules.roadwar.vehicles.state import Rig
from game.table.surfaces import Floats

_HEADINGS = np.linspace(-STEER, STEER, 7)
_SHORTEST = 0.5


class Endings(NamedTuple):
    """A row for each way to spend the activation."""

    poses: Floats  # x, y and facing
    moved: Floats  # in this round
    mines: Floats
    first: list[Order | None]  # the order that begins it; none for staying put
    actions: Floats  # how many it takes


def endings(battle: RoadBattle, driver: Fighter) -> Endings:
    rig = battle.rigs[driver.aboard]
    so_far = moved_this_round(battle, rig)
    first: list[Order | None] = [None]
    rows = [(*rig.pose, so_far, 0.0)]
    for order, run in _actions(battle, driver, SAFE_SPEED - so_far):
        first.append(order)
        rows.append((*run.course.end, so_far + run.course.length, len(list(mines_met(battle, rig, run)))))
    table = np.array(rows)
    actions = np.minimum(1, np.arange(len(first)))
    if driver.actions > 1 and len(first) > 1:
        parents, onward = _onward(battle, rig, table[1:])
        table, actions = np.concatenate([table, onward]), np.concatenate([actions, np.full(len(onward), 2)])
        first += [first[1 + parent] for parent in parents]
    return Endings(table[:, :3], table[:, 3], table[:, 4], first, actions)


def _actions(battle: RoadBattle, driver: Fighter, gently: float) -> Iterator[tuple[Order, Run]]:
    """`gently` is how far it may go and still be stepped off."""
    drive, back, turn = Drive(battle, driver), Reverse(battle, driver), Turn(battle, driver)
    rig = drive.rig
    for option, middle, offsets in ((drive, 0.0, _HEADINGS), (back, 180.0, _HEADINGS[::3])):
        for offset in offsets.tolist():
            order = option.plan([ahead(rig.pos, rig.facing + middle + offset, option.allowance)])
            if (run := option.as_driven(order)).course.length < _SHORTEST:
                continue
            yield order, run
            for length in (gently - 0.05, run.course.length - 1.5 if run.contact else 0.0):
                if 1 < length < run.course.length:
                    end = ahead(rig.pos, rig.facing + middle + offset, length)
                    yield replace(order, path=(end,)), run._replace(course=run.course.cut(length))
    for swing in (-TURN, -TURN / 2, TURN / 2, TURN):
        order = turn.order(facing=round((rig.facing + swing) % 360, 1))
        if angle_between((run := turn.as_turned(order)).course.end.facing, rig.facing) > TURN / 4:
            yield order, run


def _onward(battle: RoadBattle, rig: Rig, starts: Floats) -> tuple[list[int], Floats]:
    """A second drive from each start, whole and half, and which start each comes from."""
    parents = np.repeat(np.arange(len(starts)), len(_HEADINGS))
    rows = starts[parents]
    rows[:, 2] += np.tile(_HEADINGS, len(starts))
    clear = clear_run(battle, rig, rows[:, :3])
    lengths = np.concatenate([clear, clear / 2, np.minimum(clear, SAFE_SPEED - 0.05 - rows[:, 3])])
    rows, parents = np.tile(rows, (3, 1)), np.tile(parents, 3)
    angles = np.radians(rows[:, 2])
    rows[:, [0, 1, 3]] += lengths[:, None] * np.column_stack([np.cos(angles), np.sin(angles), np.ones(len(rows))])
    goes = lengths > _SHORTEST
    return parents[goes].tolist(), rows[goes]
