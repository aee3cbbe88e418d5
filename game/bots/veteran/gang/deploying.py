"""Lining up: together, on the stretch of the zone with the best fields of fire."""

import numpy as np
import shapely

from game.bots.veteran.gang.guns import guns
from game.bots.veteran.lanes import lanes
from game.core.orders import Order
from game.core.questions import Question
from game.core.space import Pos
from game.rules.classic.deployment import Deploy
from game.rules.classic.state import ClassicBattle, Fighter

_APART = 3.1  # between centres: just too far to share a nerve test
_NO_MANS_LAND = (8.0, 28.0)  # inches from the zone
_AN_INCH_APART = 0.002
_AN_INCH_BACK = 0.002
_COVER = 0.02
_AN_EDGE = 0.01


def next_to_place(battle: ClassicBattle, question: Question) -> Order | None:
    """The plan does not depend on where the gang stands now, so each is placed at most once."""
    options = (question.option(Deploy.action, unit) for unit in question.units() if unit in battle.fighters)
    placings = {option.unit: option for option in options if isinstance(option, Deploy)}
    if not placings:
        return None
    gang = [battle.fighters[unit] for unit in placings]
    for fighter, spot in _plan(battle, gang, shapely.Polygon(placings[gang[0].id].area)):
        order = placings[fighter.id].order(path=(spot,))
        if fighter.pos != spot and not question.refusal(order):
            return order
    return None


def _plan(battle: ClassicBattle, gang: list[Fighter], zone: shapely.Polygon) -> list[tuple[Fighter, Pos]]:
    known = lanes(battle.table)
    points = known.atlas.points
    places = shapely.points(points[:, :2])
    (spots,) = shapely.contains(zone.buffer(-0.55), places).nonzero()
    if not len(spots):
        return []
    away = shapely.distance(zone, places)
    ahead = known.from_spots(spots)[:, (away >= _NO_MANS_LAND[0]) & (away <= _NO_MANS_LAND[1])]
    back = known.atlas.distances([(battle.table.size[0] / 2, battle.table.size[1] / 2, 0.0)])[spots]
    merits = known.beside_cover[spots] * _COVER - known.atlas.on_edge[spots] * _AN_EDGE
    plan: list[tuple[Fighter, Pos]] = []
    for fighter in sorted(gang, key=lambda each: -guns(battle, each).sum()):
        scores = merits + guns(battle, fighter)[ahead].sum(axis=1) / max(1, ahead.shape[1])
        if plan:
            apart = np.linalg.norm(points[spots, None, :2] - np.array([pos[:2] for _, pos in plan]), axis=2)
            scores = scores - apart[:, 0] * _AN_INCH_APART - back * _AN_INCH_BACK
            scores[apart.min(axis=1) < _APART] = -np.inf
        if np.isfinite(scores.max()):
            plan.append((fighter, known.atlas.spots[spots[scores.round(6).argmax()]]))
    return plan
