"""Lining up: together, with good fields of fire, and out of the way of the enemy's first shots."""

import numpy as np
import shapely

from game.bots.veteran.gang.guns import guns
from game.bots.veteran.gang.stakes import Stakes
from game.bots.veteran.gang.threats import Threats
from game.bots.veteran.lanes import lanes
from game.core.orders import Order
from game.core.questions import Question
from game.core.space import Outline, Pos
from game.rules.classic.deployment import Deploy
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.predicates import contains_xy
from game.table.surfaces import Floats
from game.table.terrain import Zone
from game.table.zones import leads_out

_APART = 3.1  # between centres: just too far to share a nerve test
_NO_MANS_LAND = (8.0, 28.0)  # inches from the zone
_AN_INCH_APART = 0.002
_AN_INCH_BACK = 0.002
_COVER = 0.02
_SHOT_FIRST = 0.6  # of that harm: the enemy has the first turn half the time
_AN_EDGE = 0.01
_LIKELIER_AN_INCH_UP = 3.0  # long guns start on the heights
_THE_BEST_POST = 2.0  # times the mean of them


def next_to_place(battle: ClassicBattle, question: Question) -> Order | None:
    """The plan does not depend on where the gang stands now, so each is placed at most once."""
    options = (question.option(Deploy.action, unit) for unit in question.units() if unit in battle.fighters)
    placings = {option.unit: option for option in options if isinstance(option, Deploy)}
    if not placings:
        return None
    gang = [battle.fighters[unit] for unit in placings]
    plan = _plan(battle, gang, placings[gang[0].id].area, [])
    return question.first_legal(placings[f.id].order(path=(spot,)) for f, spot in plan if f.pos != spot)


def with_the_gang(battle: ClassicBattle, option: Deploy) -> Order | None:
    """For an infiltrator. Out in front, he would meet the whole enemy gang alone."""
    taken = [friend.pos for friend in battle.friends(option.fighter)]
    plan = _plan(battle, [option.fighter], option.area, taken)
    return next((option.order(path=(spot,)) for _, spot in plan), None)


def _plan(battle: ClassicBattle, gang: list[Fighter], area: Outline, taken: list[Pos]) -> list[tuple[Fighter, Pos]]:
    known, zone = lanes(battle.table), shapely.Polygon(area)
    points = known.spot_map.points
    places = shapely.points(points[:, :2])
    (spots,) = shapely.contains(zone.buffer(-0.55), places).nonzero()
    spots = spots[leads_out(battle.table, Zone("", area), points[spots])]
    if not len(spots):
        return []
    away = shapely.distance(zone, places)
    ahead = known.from_spots(spots)[:, (away >= _NO_MANS_LAND[0]) & (away <= _NO_MANS_LAND[1])]
    back = known.spot_map.distances([(battle.table.size[0] / 2, battle.table.size[1] / 2, 0.0)])[spots]
    merits = known.beside_cover[spots] * _COVER - known.spot_map.on_edge[spots] * _AN_EDGE
    merits -= _first_shots(battle, gang[0], zone)[spots] * _SHOT_FIRST
    plan: list[tuple[Fighter, Pos]] = []
    for fighter in sorted(gang, key=lambda each: -guns(battle, each).sum()):
        scores = merits + guns(battle, fighter)[ahead].sum(axis=1) / max(1, ahead.shape[1])
        if others := [*taken, *(pos for _, pos in plan)]:
            apart = np.linalg.norm(points[spots, None, :2] - np.array(others)[:, :2], axis=2)
            scores = scores - apart[:, 0] * _AN_INCH_APART - back * _AN_INCH_BACK
            scores[apart.min(axis=1) < _APART] = -np.inf
        if np.isfinite(scores.max()):
            plan.append((fighter, known.spot_map.spots[spots[scores.round(6).argmax()]]))
    return plan


def _first_shots(battle: ClassicBattle, fighter: Fighter, own: shapely.Polygon) -> Floats:
    """What the enemy could do to someone on each spot before he has moved. Those yet to deploy may be anywhere."""
    known, threats = lanes(battle.table), Threats(battle, Stakes(battle, fighter.side))
    if threats.enemies:
        worst: Floats = threats.shots.max(axis=0)
        return worst
    zones = (shapely.Polygon(zone.outline) for zone in battle.table.zones)
    theirs = [zone for zone in zones if not zone.equals(own)]
    (posts,) = contains_xy(shapely.union_all(theirs), *known.spot_map.points[:, :2].T).nonzero()
    to_come = [guns(battle, enemy) for enemy in battle.fighters.values() if enemy.side != fighter.side]
    if not len(posts) or not to_come:
        return np.zeros(len(known.spot_map.spots))
    weights = 1 + known.spot_map.points[posts, 2] * _LIKELIER_AN_INCH_UP
    shots: Floats = np.average(np.max(to_come, axis=0)[known.from_spots(posts)], axis=0, weights=weights)
    return shots * _THE_BEST_POST
