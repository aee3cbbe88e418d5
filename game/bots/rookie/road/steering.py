"""Choosing one action's driving: the roads suggest where to go, and the rules say how far each try gets."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.bots.rookie.road.hand import NOTHING, Hand, Play
from game.bots.rookie.road.roads import Roads
from game.core.orders import Order
from game.core.space import ahead, angle_between
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles.movement.driving import STEER, TURN, Drive, Reverse, Turn, within
from game.rules.roadwar.vehicles.movement.progress import EDGE, Run
from game.rules.roadwar.vehicles.movement.rolling import mines_met
from game.rules.roadwar.vehicles.state import Rig
from game.table.motion import Pose

# Costs are in inches still to drive.
_A_MINE = 6.0
_A_DEAD_END = 1.5
_A_DEGREE = 0.01
_EASY_BEND = 30.0
_WORTH_MOVING = 0.3
_ARRIVED = 2.0
_MOST_SURVEYED = 10
_STEERS = (0.0, -1 / 3, 1 / 3, -2 / 3, 2 / 3, -1.0, 1.0)
_LENGTHS = (1.0, 0.6, 0.3)


class _Try(NamedTuple):
    cost: float
    order: Order
    run: Run


def steer(hand: Hand, roads: Roads) -> Play:
    """Straight on where that makes good way. In a tight spot it looks two actions ahead, and may shunt at a loss."""
    battle, fighter, rig = hand.battle, hand.fighter, hand.rig
    here, forward = _cost(roads, rig, rig.pose), _best_drive(Drive(battle, fighter), roads)
    if forward and here - forward.cost >= min(rig.movement, here) / 2 > _WORTH_MOVING:
        return Play(here - forward.cost, forward.order)
    tries = [*filter(None, [forward]), *_shunts(battle, fighter, roads)]
    if not tries:
        return NOTHING
    if roads.to_go([rig.pos[:2]])[0] <= _ARRIVED:
        chosen = min(tries, key=lambda each: each.cost)
        return Play(here - chosen.cost, chosen.order if here - chosen.cost > _WORTH_MOVING else None)
    chosen = min(tries, key=lambda each: _cost_after_next(battle, fighter, roads, each) + each.cost / 10)
    return Play(here - chosen.cost, chosen.order)


def _cost(roads: Roads, rig: Rig, pose: Pose, to_go: float | None = None) -> float:
    """Facing the wrong way costs the drive that a Turn would take the place of."""
    off = angle_between(pose.facing, roads.onward(pose[:2]))
    turning = off * _A_DEGREE + max(0.0, off - _EASY_BEND) / TURN * rig.movement / 2
    return round((roads.to_go([pose[:2]])[0] if to_go is None else to_go) + turning, 3)


def _tried(battle: RoadBattle, rig: Rig, roads: Roads, order: Order, run: Run) -> _Try:
    stopped = run.contact is not None and run.contact.thing != EDGE
    risks = _A_DEAD_END * stopped + _A_MINE * len(list(mines_met(battle, rig, run)))
    return _Try(_cost(roads, rig, run.course.end) + risks, order, run)


def _best_drive(drive: Drive, roads: Roads, most: int = _MOST_SURVEYED) -> _Try | None:
    rig, hopes = drive.rig, []
    ends = [ahead(rig.pos, rig.facing + STEER * way, drive.allowance * share) for way in _STEERS for share in _LENGTHS]
    for end, to_go in zip(ends, roads.to_go([end[:2] for end in ends]), strict=True):
        facing = round(within(roads.onward(end[:2]), rig.facing, STEER), 1)
        hopes.append((_cost(roads, rig, Pose(end[0], end[1], facing), to_go), end, facing))
    best: _Try | None = None
    for hope, end, facing in sorted(hopes)[:most]:
        if best and best.cost <= hope + _WORTH_MOVING:
            break
        order = replace(drive.plan([end]), facing=facing)
        if (run := drive.as_driven(order)).course.length > _WORTH_MOVING:
            tried = _tried(drive.battle, rig, roads, order, run)
            best = tried if best is None or tried.cost < best.cost else best
    return best


def _shunts(battle: RoadBattle, fighter: Fighter, roads: Roads) -> Iterator[_Try]:
    turn, back, drive = Turn(battle, fighter), Reverse(battle, fighter), Drive(battle, fighter)
    rig = turn.rig
    wanted = roads.onward(rig.pos[:2])
    order = turn.order(facing=round(within(wanted, rig.facing, TURN), 1))
    if not turn.refusal(order):
        yield _tried(battle, rig, roads, order, turn.as_turned(order))
    swings = [(back, 180.0, side) for side in (-STEER, STEER)] + [(back, 180 + side, side) for side in (-STEER, STEER)]
    for option, heading, swing in (*swings, (drive, 0.0, 0.0)):
        order = option.plan([ahead(rig.pos, rig.facing + heading, rig.movement / 2)])
        order = replace(order, facing=round((rig.facing + swing) % 360, 1))
        if (run := option.as_driven(order)).course.length > _WORTH_MOVING:
            yield _tried(battle, rig, roads, order, run)


def _cost_after_next(battle: RoadBattle, fighter: Fighter, roads: Roads, first: _Try) -> float:
    later = battle.copy()
    rig = later.rigs[fighter.aboard]
    rig.pos, rig.facing = first.run.end, first.run.course.end.facing
    second = _best_drive(Drive(later, fighter), roads, _MOST_SURVEYED // 2)
    return min(first.cost, second.cost) if second else first.cost + _A_DEAD_END
