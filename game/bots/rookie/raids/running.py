"""The raiders' runners: in to a prize as fast as they can, and out again with it."""

from collections.abc import Iterator, Sequence

import numpy as np

from game.bots.built_in_scenarios import ATTACKER
from game.bots.rookie.charging import best_charge
from game.bots.rookie.getting_off import get_off
from game.bots.rookie.moving import way_to_move
from game.bots.rookie.raids.aims import is_guarded, is_leaving, runners, safest_exit
from game.bots.rookie.raids.sneaking import pounce
from game.bots.rookie.riding import by_road
from game.bots.rookie.riding.roads import NO_WAY
from game.bots.rookie.riding.steering import best_ride
from game.bots.rookie.spot_map import spot_map
from game.core.orders import Order
from game.core.questions import Question
from game.core.space import Pos, flat_distance
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.riding.ride_orders import RideAt, Stop
from game.rules.classic.vehicles.bikes.seats import bike_of
from game.rules.classic.vehicles.bikes.spec import BIKER
from game.scenarios.classic.errands import Leave
from game.scenarios.classic.prizes.carrying import wheeled_by
from game.scenarios.classic.prizes.orders import Fetch, RideIt
from game.scenarios.plot.prizes import Prizes

_TRIES = 6
_A_STEP_NEARER = 0.5
_GETS_OFF_WITHIN = 11.0
_WORTH_MOUNTING = 14.0  # inches from an edge, as mounting takes a turn


def next_errand(battle: ClassicBattle, question: Question) -> Order | None:
    if question.side != ATTACKER:
        return None
    if order := pounce(battle, question):
        return order
    order = question.first_legal(filter(None, _orders(battle, question)))
    charge = best_charge(battle, question) if order else None
    return charge if charge and not is_leaving(battle, battle.fighters[charge.unit]) else order


def _orders(battle: ClassicBattle, question: Question) -> Iterator[Order | None]:
    """In order of preference, legal or not."""
    gang = battle.present(ATTACKER)
    for fighter in [each for each in gang if is_leaving(battle, each)]:
        yield Order(Leave.action, fighter.id)
        if len(Prizes.of(battle).held_by(fighter)) == 1:  # more would be too much to lose to one shot
            yield Order(Fetch.action, fighter.id)
        yield from _getting_out(battle, question, fighter)
    sent = runners(battle, ATTACKER)
    for unit in dict.fromkeys((*sent, *(each.id for each in gang if each.role != "heavy"))):
        yield Order(Fetch.action, unit)
    for unit, place in sent.items():
        fighter = battle.fighters[unit]
        if bike := bike_of(battle, fighter):
            if flat_distance(bike.pos, place) <= _GETS_OFF_WITHIN:
                yield Order(Stop.action, bike.id) if bike.moving else get_off(question, fighter, place)
        elif not is_guarded(battle, place):
            yield _dash(question, fighter, [place])


def _getting_out(battle: ClassicBattle, question: Question, fighter: Fighter) -> Iterator[Order | None]:
    ways_out = safest_exit(battle, fighter)
    if bike := bike_of(battle, fighter):
        rides = list(question.open_options(RideAt, bike.id))
        if rides and by_road(battle, bike, bike.pos, ways_out) < NO_WAY:
            yield best_ride(battle, bike, rides, ways_out, fleeing=True)
        return
    if (prize := wheeled_by(battle, fighter)) and BIKER in fighter.skills:
        to_go = by_road(battle, battle.bikes[prize.unit], fighter.pos, ways_out)
        yield Order(RideIt.action, fighter.id) if _WORTH_MOUNTING < to_go < NO_WAY else None
    yield _dash(question, fighter, ways_out)


def _dash(question: Question, fighter: Fighter, places: Sequence[Pos]) -> Order | None:
    """As near to one of the places as a move gets him, whatever the danger."""
    if not (move := way_to_move(question, fighter)) or not places:
        return None
    known, fastest = spot_map(move.battle.table), move.paces()[-1]
    to_go = known.distances(places)
    within = np.linalg.norm(known.points - fighter.pos, axis=1) <= fastest.allowance
    (spots,) = (within & (to_go < to_go[known.nearest(fighter.pos)] - _A_STEP_NEARER)).nonzero()
    spots = spots[move.reach(fastest).costs(known.points[spots]) <= fastest.allowance]
    orders = (move.plan([known.spots[spot]]) for spot in spots[np.argsort(to_go[spots], kind="stable")[:_TRIES]])
    return next((order for order in orders if order.path), None)
