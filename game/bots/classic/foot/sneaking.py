"""Before the alarm."""

import math
from collections.abc import Iterator

import numpy as np
import shapely

from game.bots import aims
from game.bots.classic.foot.tasks import Goal
from game.bots.navigation.lanes import gaps
from game.bots.position import Position
from game.bots.search import Candidate
from game.core.space import Pos, ahead, bearing, flat_distance
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.surveying.survey import Survey
from game.scenarios import scenario_of
from game.scenarios.classic.sentries.duty import Patrol
from game.scenarios.classic.sentries.watch import watch_of
from game.table.surfaces import Floats, Shape

# In inches of progress that he would give up.
_AN_INCH_INTO_VIEW = 0.6  # for each sentry
_IN_VIEW_AT_ALL = 8.0
_THROUGH_A_LIGHT = 8.0
_BESIDE_A_LIGHT = 4.0
_BERTH = 1.5
_LAST_TURNS = 2


def lies_low(battle: ClassicBattle, side: str) -> bool:
    """Any sentry who is hit will likely raise the alarm. That matters only to those with more to do than kill."""
    if not aims.is_sneaking(battle, side) or aims.turns_left(battle) < _LAST_TURNS:
        return False
    return any(each.kind != "destroy" for each in aims.aims_of(battle, side))


def exposure(battle: ClassicBattle, fighter: Fighter, ends: Floats, goal: Goal, *, shy: bool) -> Floats:
    """How much he minds moving to each of the ends, and on from there.

    There is no keeping away from a sentry by where he is bound, unless he can cover the last of the way in one dash.
    """
    bound_for = min(goal.places, key=lambda pos: math.dist(pos, fighter.pos), default=None)
    watch, costs = watch_of(battle), np.zeros(len(ends))
    reach = watch.furthest(battle, fighter)
    onward = _lines(bound_for, ends) if bound_for else shapely.points(ends[:, :2])
    for sentry in (each for each in watch.sentries(battle) if not each.casualty):
        nearest = min(reach, flat_distance(sentry.pos, bound_for)) if bound_for else reach
        costs += ((reach if goal.right_up else nearest) - gaps(sentry.pos, ends)).clip(0) * _AN_INCH_INTO_VIEW
        costs += (nearest - shapely.distance(onward, shapely.Point(sentry.pos[:2]))).clip(0) * _AN_INCH_INTO_VIEW
    costs += shy * (costs + (costs > 0) * _IN_VIEW_AT_ALL)
    ways = _lines(fighter.pos, ends)
    for band in (band for each in scenario_of(battle).named for band in each.watched_ground(battle, Survey()).bands):
        light, radius = band.sector.origin, band.sector.furthest
        if band.main:
            costs += _THROUGH_A_LIGHT * (shapely.distance(ways, shapely.Point(light[:2])) < radius + _BERTH)
        else:
            costs += _BESIDE_A_LIGHT * np.maximum(0.0, 1 - gaps(light, ends) / radius)
    return costs


def _lines(start: Pos, ends: Floats) -> Shape:
    return shapely.linestrings(np.stack([np.broadcast_to(start, ends.shape), ends], axis=1)[..., :2])


def patrols(position: Position) -> Iterator[Candidate]:
    """The enemy walks a sentry away from the nearest intruder, and his own side toward him."""
    move = next(option for option in position.question.options if isinstance(option, Patrol))
    sentry, intruders = move.fighter, position.state.enemies(move.fighter)
    nearest = min(intruders, key=lambda enemy: flat_distance(enemy.pos, sentry.pos), default=sentry)
    way = bearing(sentry.pos, nearest.pos) + 180 * (position.question.side != sentry.side)
    yield Candidate(1.0, move.plan([ahead(sentry.pos, way, move.paces()[0].allowance)]))
