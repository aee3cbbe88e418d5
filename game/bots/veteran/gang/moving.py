"""The movement phase: first those who move, and then overwatch, facing and hiding for all."""

from collections.abc import Iterator

import numpy as np

from game.bots.rookie.temper import value
from game.bots.veteran.gang.aims import places_for
from game.bots.veteran.gang.field import Field
from game.bots.veteran.gang.footing import Survey
from game.bots.veteran.lanes import BAND
from game.core.orders import Order
from game.core.questions import Question
from game.core.space import angle_between, flat_distance
from game.rules.classic.ambush import ambushes, watchers_of
from game.rules.classic.assisting import Assist
from game.rules.classic.hiding import Hide
from game.rules.classic.medipack import patient_of
from game.rules.classic.moving import Crawl, Move, Turn, mover_barred
from game.rules.classic.odds import shot_worth
from game.rules.classic.overwatch import Watch
from game.rules.classic.pace import stop_run
from game.rules.classic.state import Fighter
from game.table.routes import Route

_SHORT_LIST = 8
_TRIES = 8  # planning a path is slow
_FACING_SLACK = 20.0
_RUN_SLACK = 0.5
_HALTED = 1.2  # a hit on the way also costs him what he meant to do
_WORTH_HIDING = 0.004


def next_move(field: Field, question: Question) -> Order | None:
    gang = [f for f in field.threats.gang if f.id in question.units() and not f.aboard]
    gang.sort(key=lambda fighter: fighter.role != "leader")
    # Standing still leaves no mark. Going on from the last who moved saves weighing it again for each later order.
    done = max((n for n, fighter in enumerate(gang, 1) if fighter.move in ("walk", "run", "crawl")), default=0)
    for fighter in gang[done:]:
        if order := _move(field, question, fighter):
            return order
    return next((order for order in _stances(field, gang) if not question.refusal(order)), None)


def _move(field: Field, question: Question, fighter: Fighter) -> Order | None:
    battle, move = field.battle, question.option(Crawl.action if fighter.casualty else Move.action, fighter.id)
    if not isinstance(move, Move) or move.barred or patient_of(battle, fighter):
        return None
    if fighter.casualty and any(patient_of(battle, friend) is fighter for friend in battle.friends(fighter)):
        return None
    if isinstance(assist := question.option(Assist.action, fighter.id), Assist) and not assist.barred:
        return next(map(assist.order, assist.targets), None)
    survey = Survey(field, fighter, move.paces(), places_for(battle, fighter))
    best, most, tries = None, -np.inf, 0
    for footing in survey.best_first(_SHORT_LIST):
        if footing.score <= most:
            break
        if footing.pace is None:
            return None
        if tries < _TRIES and (path := move.reach(footing.pace).path_to(footing.pos)):
            tries += 1
            order = move.order(path=path, facing=footing.facing)
            if not move.refusal(order) and (route := move.route(order)) and _gets_there(move, route):
                shot_at = _under_overwatch(move, route)
                score = footing.score + survey.watched(footing) - shot_at * _HALTED * field.caution
                if score > most:
                    best, most = order, score
    return best


def _gets_there(move: Move, route: Route) -> bool:
    if move.pace_for(route) == move.paces()[0]:
        return True
    return flat_distance(stop_run(move.battle, move.fighter, route)[0].end, route.end) <= _RUN_SLACK


def _under_overwatch(move: Move, route: Route) -> float:
    """The worth of the best shot that a watcher would have on the way."""
    battle, fighter, runs = move.battle, move.fighter, move.pace_for(route) != move.paces()[0]
    shots = {
        (watcher.id, each.shot.attack.key, each.shot.cover, each.shot.distance // BAND): each.shot
        for watcher in watchers_of(battle, fighter)
        for possible in ambushes(battle, watcher, fighter, route, charging=False, openly=runs)
        for each in possible
    }
    return max((shot_worth(battle, shot) for shot in shots.values()), default=0.0) * value(fighter)


def _stances(field: Field, gang: list[Fighter]) -> Iterator[Order]:
    threats = field.threats
    for fighter in gang:
        if not mover_barred(fighter) and not patient_of(field.battle, fighter):
            _, _, _, stance, facing = Survey(field, fighter, (), None).best_first(1)[0]
            if stance == "watch":
                yield Order(Watch.action, fighter.id, facing=facing)
            elif facing is not None and angle_between(facing, fighter.facing) > _FACING_SLACK:
                yield Order(Turn.action, fighter.id, facing=facing)
    # Hiding costs nothing, and whoever has a shot worth it can still give himself away.
    for fighter in gang:
        may_hide = fighter.status == "standing" and not fighter.hidden and fighter.move in ("", "walk")
        if may_hide and threats.to(fighter, np.array([threats.spot(fighter)])).sum() > _WORTH_HIDING:
            yield Order(Hide.action, fighter.id)
