"""The runners: in to a prize or on to the ground as fast as they can, and off the table if that is the aim."""

from collections.abc import Container, Iterator, Sequence

import numpy as np

from game.bots import aims
from game.bots.rookie.charging import best_charge
from game.bots.rookie.getting_off import get_off
from game.bots.rookie.missions.exposure import exposure
from game.bots.rookie.missions.sneaking import pounce
from game.bots.rookie.missions.tasks import (
    Task,
    area_of,
    goal,
    is_guarded,
    is_leaving,
    keeps_back,
    runners,
    safest_exit,
    to_the_edge,
)
from game.bots.rookie.moving import way_to_move
from game.bots.rookie.riding import by_road
from game.bots.rookie.riding.roads import NO_WAY
from game.bots.rookie.riding.steering import best_ride
from game.bots.rookie.spot_map import spot_map
from game.core.orders import Order
from game.core.questions import Question
from game.core.space import Pos, flat_distance
from game.rules.classic.movement.pace import pace
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.mounting import GetOn
from game.rules.classic.vehicles.bikes.riding.ride_orders import RideAt, Stop
from game.rules.classic.vehicles.bikes.seats import bike_of
from game.rules.classic.vehicles.bikes.spec import BIKER
from game.scenarios.classic.errands import Leave
from game.scenarios.classic.prizes.carrying import wheeled_by
from game.scenarios.classic.prizes.orders import Fetch, RideIt
from game.scenarios.plot.prizes import Prizes

_TRIES = 6
_WEIGHED_FOR_STEALTH = 40
_NO_TIME_TO_FIGHT = 6  # turns left
_TURNS_IN_HAND = 3
_A_STEP_NEARER = 0.5
_GETS_OFF_WITHIN = 11.0
_WORTH_MOUNTING = 14.0  # inches from an edge, as mounting takes a turn


def next_errand(battle: ClassicBattle, question: Question, busy: Container[str] = ()) -> Order | None:
    """Of those who are not `busy`."""
    if not aims.at_stake(battle):
        return None
    if order := pounce(battle, question):
        return order
    order = question.first_legal(filter(None, _orders(battle, question, busy)))
    return order and (best_charge(battle, question) or order)


def _orders(battle: ClassicBattle, question: Question, busy: Container[str]) -> Iterator[Order | None]:
    """In order of preference, legal or not."""
    side, prizes = question.side, Prizes.find(battle)
    gang = [f for f in battle.present(side) if f.id not in busy and f.aboard not in battle.tanks]
    for fighter in sorted((f for f in gang if is_leaving(battle, f)), key=lambda f: to_the_edge(battle, f)):
        yield Order(Leave.action, fighter.id)
        if prizes and len(prizes.held_by(fighter)) == 1:  # more would be too much to lose to one shot
            yield Order(Fetch.action, fighter.id)
        yield from _getting_out(battle, question, fighter)
    sent = runners(battle, side)
    if aims.aims_of(battle, side, *aims.FOR_PRIZES):
        for unit in dict.fromkeys((*sent, *(each.id for each in gang if each.role != "heavy"))):
            yield Order(Fetch.action, unit)
    for unit, task in sent.items():
        if not (fighter := battle.fighters[unit]).move and fighter in gang:
            yield from _getting_there(battle, question, fighter, task)


def _getting_there(battle: ClassicBattle, question: Question, fighter: Fighter, task: Task) -> Iterator[Order | None]:
    place, holds = task.places[0], task.objective.kind == "hold"
    there = holds and area_of(battle, task.objective).holds(fighter.pos)
    if bike := bike_of(battle, fighter):
        if there or flat_distance(bike.pos, place) <= _GETS_OFF_WITHIN:
            yield Order(Stop.action, bike.id) if bike.moving else get_off(question, fighter, place)
    elif holds:
        # From within a walk, he picks his ground there as in any fight.
        ways_in = () if there else goal(battle, fighter)
        to_go = min((spot_map(battle.table).distance(fighter.pos, pos) for pos in ways_in), default=0.0)
        if ways_in == [place]:  # too small to have any of the usual spots
            yield move.plan(ways_in) if (move := way_to_move(question, fighter)) else None
        yield dash(question, fighter, ways_in) if to_go > pace(fighter, "walk").allowance else None
    else:
        yield from (Order(GetOn.action, fighter.id, bike.id) for bike in battle.bikes.values() if bike.pos == place)
        if aims.turns_left(battle) <= _NO_TIME_TO_FIGHT or not is_guarded(battle, fighter.side, place):
            yield dash(question, fighter, [place])


def _getting_out(battle: ClassicBattle, question: Question, fighter: Fighter) -> Iterator[Order | None]:
    ways_out = safest_exit(battle, fighter)
    if bike := bike_of(battle, fighter):
        rides = list(question.open_options(RideAt, bike.id))
        if rides and by_road(battle, bike, bike.pos, ways_out) < NO_WAY:
            yield best_ride(battle, bike, rides, ways_out, fleeing=True)
        return
    if Prizes.find(battle) and (prize := wheeled_by(battle, fighter)) and BIKER in fighter.skills:
        to_go = by_road(battle, battle.bikes[prize.unit], fighter.pos, ways_out)
        yield Order(RideIt.action, fighter.id) if _WORTH_MOUNTING < to_go < NO_WAY else None
    if not any(_waits_for_his_escort(battle, fighter, way_out) for way_out in ways_out):
        yield dash(question, fighter, ways_out)


def _waits_for_his_escort(battle: ClassicBattle, fighter: Fighter, way_out: Pos) -> bool:
    """With a price on his head, he does not run into the enemy while there is time to have the way cleared."""
    if not keeps_back(battle, fighter):
        return False
    known, run = spot_map(battle.table), pace(fighter, "run").allowance
    has_time = known.distance(fighter.pos, way_out) < run * (aims.turns_left(battle) - _TURNS_IN_HAND)
    return has_time and is_guarded(battle, fighter.side, known.on_the_way(fighter.pos, way_out, run))


def dash(question: Question, fighter: Fighter, places: Sequence[Pos]) -> Order | None:
    """As near to one of the places as a move gets him, whatever the danger but being spotted."""
    if not (move := way_to_move(question, fighter)) or not places:
        return None
    known, fastest = spot_map(move.battle.table), move.paces()[-1]
    to_go = known.distances(places)
    within = np.linalg.norm(known.points - fighter.pos, axis=1) <= fastest.allowance
    (spots,) = (within & (to_go < to_go[known.nearest(fighter.pos)] - _A_STEP_NEARER)).nonzero()
    spots = spots[move.reach(fastest).costs(known.points[spots]) <= fastest.allowance]
    best = spots[np.argsort(to_go[spots], kind="stable")[:_WEIGHED_FOR_STEALTH]].tolist()
    best.sort(key=lambda spot: to_go[spot] + exposure(move.battle, fighter.pos, known.spots[spot], places[0]))
    orders = (move.plan([known.spots[spot]]) for spot in best[:_TRIES])
    return next((order for order in orders if order.path), None)
