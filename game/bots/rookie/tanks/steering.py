"""Choosing one move's course: the roads suggest some, and the rules say what each would meet."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.bots.rookie.tanks.roads import Roads
from game.core.orders import Order
from game.core.space import Pos, ahead, angle_between, bearing, flat_distance
from game.rules.classic.vehicles.tanks.movement.driving import Drive, sinks
from game.rules.classic.vehicles.tanks.movement.leaving import exit_fate
from game.rules.classic.vehicles.tanks.movement.rolling import FENCE, Meeting, tested_for
from game.table.terrain import Piece

# Costs are in inches still to drive.
_STOLEN = -50.0
_A_FRIEND_UNDER = 100.0  # it would sooner wait
_A_FOE_UNDER = -0.5
_NEEDLESS_FENCE = 7.0
_NEEDLESS_TERRAIN = 16.0  # a failure there is for good
_ANY_TEST = 0.5
_REVERSING = 1.0  # it shows the thin armour, and points the hull guns the wrong way
_A_DEGREE = 0.002
_A_BEND = 0.2
_HEADINGS = 24
_SHUNT = 2.0  # straight on or back, to gain room to pivot
_SHORTEST_MOVE = 0.75
_MOST_SURVEYED = 36


class Steer(NamedTuple):
    order: Order
    gain: float  # in inches, less the risks; it may be a loss


def best_course(drives: Sequence[Drive], roads: Roads) -> Steer | None:
    """Of the ways that a tank can move now. None if it is boxed in."""
    tank = drives[0].tank
    plans = [(drive, waypoints) for drive in drives for waypoints in _waypoints(drive, roads)]
    here, *there = roads.to_go([tank.pos[:2], *(waypoints[-1][:2] for _, waypoints in plans)]).tolist()
    hopes = [_at_best(drive, waypoints, to_go, roads) for (drive, waypoints), to_go in zip(plans, there, strict=True)]
    unavoidable = roads.unavoidable(tank.pos)
    accepted = {str(piece.id) for piece in unavoidable} | {FENCE for piece in unavoidable if piece.sort == "fence"}
    best: Steer | None = None
    for tried, number in enumerate(sorted(range(len(plans)), key=hopes.__getitem__)):
        if best and (here - hopes[number] <= best.gain or tried >= _MOST_SURVEYED):
            break
        drive, waypoints = plans[number]
        order = drive.plan(waypoints)
        cost = _cost(drive, order, roads, accepted)
        if cost is not None and (best is None or here - cost > best.gain):
            best = Steer(order, here - cost)
    return best


def _waypoints(drive: Drive, roads: Roads) -> Iterator[tuple[Pos, ...]]:
    start, reach = drive.tank.pos, drive.allowance
    straight = drive.tank.facing + 180 * drive.reverse
    for heading in dict.fromkeys((straight % 360, *(360 * n / _HEADINGS for n in range(_HEADINGS)))):
        if not drive.reverse or angle_between(heading, straight) <= 45:
            yield from ((ahead(start, heading, length),) for length in (reach, reach / 2))
    way = roads.way_from(start)
    near = [point for point in way if _SHORTEST_MOVE < flat_distance(start, point) < reach]
    onward = next((point for point in way if flat_distance(start, point) >= reach), None)
    for bend in (*near[::2], ahead(start, straight, _SHUNT)):
        aim = bearing(bend, onward or way[-1]) if bend != way[-1] else bearing(start, bend)
        yield (bend, ahead(bend, aim, reach - flat_distance(start, bend)))


def _at_best(drive: Drive, waypoints: Sequence[Pos], to_go: float, roads: Roads) -> float:
    """The cost if nothing turns out to be in the way."""
    (x, y, _), (width, height) = waypoints[-1], drive.battle.table.size
    leaves = not (0 <= x <= width and 0 <= y <= height) and roads.lead_off
    return (_STOLEN if leaves else to_go) + _awkwardness(drive, waypoints)


def _awkwardness(drive: Drive, path: Sequence[Pos]) -> float:
    pivot = angle_between(drive.tank.facing + 180 * drive.reverse, bearing(drive.tank.pos, path[0]))
    return pivot * _A_DEGREE + (len(path) - 1) * _A_BEND + drive.reverse * _REVERSING


def _cost(drive: Drive, order: Order, roads: Roads, accepted: set[str]) -> float | None:
    course, meetings = drive.as_driven(order)
    leaves = course.leaves(drive.battle.table.size) is not None
    if leaves and not (roads.lead_off and exit_fate(drive.battle, drive.tank, course.end) == "stolen"):
        return None
    if sinks(meetings) or (not leaves and course.length < _SHORTEST_MOVE):
        return None
    to_go = _STOLEN if leaves else float(roads.to_go([course.end[:2]])[0])
    return to_go + _awkwardness(drive, order.path) + _risks(drive, meetings, accepted)


def _risks(drive: Drive, meetings: Sequence[Meeting], accepted: set[str]) -> float:
    """The roads already count the tests that the best way cannot avoid."""
    tests: dict[str, float] = {}
    underfoot = 0.0
    for meeting in meetings:
        if not isinstance(meeting.met, Piece):
            if not meeting.stops(drive.tank):
                underfoot += _A_FRIEND_UNDER if meeting.met.side == drive.battle.active else _A_FOE_UNDER
        elif test := tested_for(drive.tank, meeting, crashes=False):
            needless = _NEEDLESS_FENCE if test == FENCE else _NEEDLESS_TERRAIN
            cost = _ANY_TEST if accepted & {test, str(meeting.met.id)} else needless
            tests[test] = min(cost, tests.get(test, cost))
    return underfoot + sum(tests.values())
