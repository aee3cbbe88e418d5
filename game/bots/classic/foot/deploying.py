"""Lining up: together, with good fields of fire, and out of the way of the enemy's first shots."""

from collections.abc import Iterator

import numpy as np
import shapely

from game.bots import aims
from game.bots.classic.foot.firepower import firepower
from game.bots.classic.foot.outlook import Outlook
from game.bots.classic.foot.tasks import claims
from game.bots.navigation.lanes import lanes_in
from game.bots.search import Candidate
from game.core.orders import Order
from game.core.space import Outline, Pos
from game.rules.classic.deployment import APART, Deploy
from game.rules.classic.state import Fighter
from game.rules.common.placing import SetDown
from game.scenarios.classic.arrival.ways_in import HoldBack
from game.table.predicates import contains_xy
from game.table.surfaces import Floats
from game.table.terrain import Zone
from game.table.zones import inside, leads_out

_NO_MANS_LAND = (8.0, 28.0)  # inches from the zone
_AN_INCH_ASTRAY = 0.002  # from the first who is placed, or from the middle of the table
_COVER = 0.02
_AN_EDGE = 0.01
_SHOT_FIRST = 0.6  # of that harm: the enemy has the first turn half the time
_LIKELIER_AN_INCH_UP = 3.0  # long guns start on the heights
_THE_BEST_POST = 2.0  # times the mean of them
_SHORT_RANGED = 16.0


def other_ways_on(outlook: Outlook) -> Iterator[Candidate]:
    """Tunnels and vents are for those who must get close, and so is a start on ground that is to be claimed."""
    battle, question = outlook.battle, outlook.question
    for fighter in (f for f in outlook.gang if f.role != "leader" and firepower(f).reach <= _SHORT_RANGED):
        if fighter.territories and not outlook.wary:
            yield Candidate(1.0, Order(HoldBack.action, fighter.id))
    for post in claims(battle) if not outlook.wary else ():
        for fighter in (each for each in outlook.gang if post in outlook.tasks.goal(each).places):
            ways = (each for each in question.open_options(SetDown, fighter.id) if not isinstance(each, Deploy))
            yield from (Candidate(1.0, way.plan(post)) for way in ways if fighter.pos[2] != post[2])


def line_up(outlook: Outlook) -> Iterator[Candidate]:
    """The plan does not depend on where the gang stands now, so each is placed at most once."""
    battle, question = outlook.battle, outlook.question
    if not outlook.wary or aims.at_stake(battle):
        return
    free = (each for each in outlook.gang if not outlook.tasks.goal(each).right_up)
    placings = [each for fighter in free if (each := question.open_option(Deploy, fighter.id))]
    for area in dict.fromkeys(each.area for each in placings):
        for fighter, spot in _plan(outlook, [each.fighter for each in placings if each.area == area], area, []):
            yield Candidate(float(fighter.pos != spot), Order(Deploy.action, fighter.id, path=(spot,)))


def with_the_gang(outlook: Outlook) -> Iterator[Candidate]:
    """For an infiltrator. Out in front, he would meet the whole enemy gang alone."""
    option = outlook.question.options[0]
    if outlook.wary and isinstance(option, Deploy) and not aims.at_stake(outlook.battle):
        plan = _plan(outlook, [option.fighter], option.area, [friend.pos for friend in outlook.gang])
        yield from (Candidate(1.0, option.order(path=(spot,))) for _, spot in plan)


def _plan(outlook: Outlook, gang: list[Fighter], area: Outline, taken: list[Pos]) -> Iterator[tuple[Fighter, Pos]]:
    table, known, zone = outlook.battle.table, lanes_in(outlook.battle), Zone("", area)
    spot_map, points = known.spot_map, known.spot_map.points
    (spots,) = contains_xy(inside(zone), points[:, 0], points[:, 1]).nonzero()
    if not len(spots := spots[leads_out(table, zone, points[spots])]):
        return
    away = shapely.distance(shapely.Polygon(area), shapely.points(points[:, :2]))
    ahead = known.from_spots(spots)[:, (away >= _NO_MANS_LAND[0]) & (away <= _NO_MANS_LAND[1])]
    merits = spot_map.beside_cover * _COVER - spot_map.on_edge * _AN_EDGE - _first_shots(outlook, area) * _SHOT_FIRST
    back = spot_map.distances([(*table.middle[:2], 0.0)])[spots]
    for fighter in sorted(gang, key=lambda each: -firepower(each).by_lane.sum()):
        scores = merits[spots] + firepower(fighter).by_lane[ahead].sum(axis=1) / max(1, ahead.shape[1])
        if taken:
            apart = np.linalg.norm(points[spots, None, :2] - np.array(taken)[:, :2], axis=2)
            scores = np.where(apart.min(axis=1) < APART, -np.inf, scores - (apart[:, 0] + back) * _AN_INCH_ASTRAY)
        if np.isfinite(scores.max()):
            taken = [*taken, spot_map.spots[spots[scores.round(6).argmax()]]]
            yield fighter, taken[-1]


def _first_shots(outlook: Outlook, own: Outline) -> Floats:
    """What the enemy could do to someone on each spot before he has moved. Those yet to deploy may be anywhere."""
    battle, known = outlook.battle, lanes_in(outlook.battle)
    points = known.spot_map.points
    if outlook.threats.enemies:
        worst: Floats = outlook.threats.menace(np.arange(len(points))).shots.max(axis=0)
        return worst
    theirs = shapely.union_all([shapely.Polygon(zone.outline) for zone in battle.table.zones if zone.outline != own])
    (posts,) = contains_xy(theirs, points[:, 0], points[:, 1]).nonzero()
    to_come = [firepower(enemy).by_lane for enemy in battle.fighters.values() if enemy.side != outlook.side]
    if not len(posts) or not to_come:
        return np.zeros(len(points))
    weights = 1 + points[posts, 2] * _LIKELIER_AN_INCH_UP
    shots: Floats = np.average(np.max(to_come, axis=0)[known.from_spots(posts)], axis=0, weights=weights)
    return shots * _THE_BEST_POST
