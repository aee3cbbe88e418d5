"""The movement phase: first those who move, and then overwatch, facing and hiding for all."""

from collections.abc import Iterator
from math import prod

import numpy as np

from game.bots.rookie.moving import assist
from game.bots.veteran.gang.field import Field
from game.bots.veteran.gang.footing import Footing, may_hide
from game.bots.veteran.gang.ground import UNDER_OVERWATCH
from game.bots.veteran.gang.intentions import Intentions
from game.bots.veteran.lanes import BAND
from game.core.orders import Order
from game.core.questions import Question
from game.core.space import angle_between, flat_distance
from game.rules.classic.movement.hiding import Hide
from game.rules.classic.movement.moving import Move, Turn
from game.rules.classic.movement.pace import stop_run
from game.rules.classic.overwatch.openings import ambushes, watchers_of
from game.rules.classic.overwatch.watching import Watch
from game.rules.classic.shooting.odds import shot_worth
from game.rules.classic.shooting.targeting import shooter_barred
from game.rules.classic.wounds.medipack import patient_of
from game.table.routes import Route

_SHORT_LIST = 8
_TRIES = 8  # planning a path is slow
_FACING_SLACK = 20.0
_RUN_SLACK = 0.5
_WORTH_HIDING = 0.004


def next_move(field: Field, question: Question, intentions: Intentions) -> Order | None:
    for unit, move in intentions.moves.items():
        if order := assist(question, unit) or _move(field, move, intentions.footings(unit, _SHORT_LIST)):
            return order
    return question.first_legal(_stances(field, intentions))


def _move(field: Field, move: Move, footings: list[Footing]) -> Order | None:
    best, most, tries = None, -np.inf, 0
    for footing in footings:
        if footing.score <= most:
            break
        if footing.pace is None:
            return None
        if tries < _TRIES and (path := move.reach(footing.pace).path_to(footing.pos)):
            tries += 1
            order = move.order(path=path, facing=footing.facing)
            if not move.refusal(order) and (route := move.route(order)) and _gets_there(move, route):
                shot_at = _under_overwatch(move, route) * field.stakes.of(move.fighter)
                score = footing.score + footing.watched - shot_at * UNDER_OVERWATCH
                if score > most:
                    best, most = order, score
    return best


def _gets_there(move: Move, route: Route) -> bool:
    if move.pace_for(route) == move.paces()[0]:
        return True
    return flat_distance(stop_run(move.battle, move.fighter, route)[0].end, route.end) <= _RUN_SLACK


def _under_overwatch(move: Move, route: Route) -> float:
    """The worth of each watcher's best shot on the way, as one of them may stop him before the next."""
    battle, fighter, runs = move.battle, move.fighter, move.pace_for(route) != move.paces()[0]
    shots = {
        (watcher.id, each.shot.attack.key, each.shot.cover, each.shot.distance // BAND): each.shot
        for watcher in watchers_of(battle, fighter)
        for possible in ambushes(battle, watcher, fighter, route, charging=False, openly=runs)
        for each in possible
    }
    best: dict[str, float] = {}
    for shot in shots.values():
        best[shot.shooter.id] = max(best.get(shot.shooter.id, 0.0), shot_worth(battle, shot))
    return 1 - prod(1 - worth for worth in best.values())


def _stances(field: Field, intentions: Intentions) -> Iterator[Order]:
    able = [f for f in intentions.gang if not shooter_barred(f) and not patient_of(field.battle, f)]
    for fighter in able:
        staying = [footing for footing in intentions.footings(fighter.id, 1) if footing.pace is None]
        if staying[0].stance == "watch":
            yield Order(Watch.action, fighter.id, facing=staying[0].facing)
        facing = next((footing.facing for footing in staying if footing.stance == "shoot"), None)
        if facing is not None and angle_between(facing, fighter.facing) > _FACING_SLACK:
            yield Order(Turn.action, fighter.id, facing=facing)
    # Hiding costs nothing, and whoever has a shot worth it can still give himself away.
    for fighter in intentions.gang:
        if may_hide(fighter) and not fighter.hidden and field.threats.as_he_is(fighter).sum() > _WORTH_HIDING:
            yield Order(Hide.action, fighter.id)
