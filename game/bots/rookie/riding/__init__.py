"""The rookie on a bike: when to ride, when to get off, and when to get on again."""

from collections.abc import Sequence

import numpy as np

from game.bots.rookie.boldness import urgency
from game.bots.rookie.getting_off import get_off
from game.bots.rookie.goals import Goal
from game.bots.rookie.outlook import Outlook
from game.bots.rookie.riding.lines import half_width
from game.bots.rookie.riding.roads import NO_WAY, roads
from game.bots.rookie.riding.steering import best_ride
from game.core.orders import Order
from game.core.questions import Question
from game.core.space import Pos, flat_distance
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.fighting.melee import ChargeFromTheSeat
from game.rules.classic.vehicles.bikes.machines import RIDER
from game.rules.classic.vehicles.bikes.mounting import GetOn, TakeControl
from game.rules.classic.vehicles.bikes.riding.barred_places import protector_on
from game.rules.classic.vehicles.bikes.riding.ride_orders import RideAt, RollOn, Stop
from game.rules.classic.vehicles.bikes.seats import crew, rider_of
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.classic.vehicles.seats import free_seats
from game.table.terrain import HEADROOM

_WORTH_A_RIDE = 16.0  # inches by road, to get on again
_ALMOST_THERE = 9.0
_A_FAIR_SHOT = 0.04
_OUT_OF_PATIENCE = 3.5
_WORTH_A_FIGHT = 0.6


def next_ride(battle: ClassicBattle, question: Question, goal: Goal) -> Order | None:
    """The bikes nearest to the enemy go first, to leave room for the rest."""
    enemies = [fighter.pos for fighter in battle.present() if fighter.side != question.side]
    bikes = [battle.bikes[unit] for unit in question.units() if unit in battle.bikes]
    bikes.sort(key=lambda bike: min((flat_distance(bike.pos, pos) for pos in enemies), default=0.0))
    if order := next(filter(None, (_with_the_bike(battle, question, bike, goal) for bike in bikes)), None):
        return order
    walkers = (f for f in battle.present(question.side) if not f.aboard and not f.move and "biker" in f.skills)
    return next(filter(None, (_remount(battle, question, fighter, goal) for fighter in walkers)), None)


def _with_the_bike(battle: ClassicBattle, question: Question, bike: Bike, goal: Goal) -> Order | None:
    aboard, rider = crew(battle, bike), rider_of(battle, bike)
    if order := next(filter(None, (_fight(question, fighter) for fighter in aboard)), None):
        return order
    if bike.has_moved and bike.moving:
        return question.first_legal(Order(TakeControl.action, fighter.id) for fighter in aboard if rider is None)
    if not question.refusal(order := Order(RollOn.action, bike.id)):
        return order
    rides = list(question.open_options(RideAt, bike.id))
    if rider and bike.running and (rides or bike.has_moved) and _worth_riding(battle, bike, rider, goal):
        return best_ride(battle, bike, rides, goal(battle, rider)) if rides else None
    if bike.moving:
        stop = question.first_legal([Order(Stop.action, bike.id)])
        return stop or (best_ride(battle, bike, rides[:1], ()) if rides else None)
    return next(filter(None, (_get_off(battle, question, fighter, goal) for fighter in reversed(aboard))), None)


def by_road(battle: ClassicBattle, bike: Bike, start: Pos, places: Sequence[Pos]) -> float:
    if not places or start[2] > 0:
        return NO_WAY
    return float(roads(battle.table).distances(places, half_width(bike), np.array(start[0]), np.array(start[1])))


def _worth_riding(battle: ClassicBattle, bike: Bike, rider: Fighter, goal: Goal) -> bool:
    """Not where no road leads on, or the enemy is upstairs, unless there is a fair shot from the saddle."""
    if protector_on(battle, bike):
        return False
    places = goal(battle, rider)
    to_go, downstairs = by_road(battle, bike, bike.pos, places), [pos for pos in places if pos[2] < HEADROOM]
    if urgency(battle) < _OUT_OF_PATIENCE and to_go < NO_WAY:
        if to_go > _ALMOST_THERE or by_road(battle, bike, bike.pos, downstairs) < _WORTH_A_RIDE:
            return True
    elif battle.turn == 1 and to_go > NO_WAY + _WORTH_A_RIDE:
        return True
    return Outlook(battle, rider).at(bike.pos).shot.worth >= _A_FAIR_SHOT * urgency(battle)


def _fight(question: Question, fighter: Fighter) -> Order | None:
    if not (charge := question.open_option(ChargeFromTheSeat, fighter.id)):
        return None
    orders = (charge.order(target) for target in charge.targets)
    return next((order for order in orders if charge.preview(order).chance("win") >= _WORTH_A_FIGHT), None)


def _get_off(battle: ClassicBattle, question: Question, fighter: Fighter, goal: Goal) -> Order | None:
    places = goal(battle, fighter) or [fighter.pos]
    return get_off(question, fighter, min(places, key=lambda pos: flat_distance(pos, fighter.pos)))


def _remount(battle: ClassicBattle, question: Question, fighter: Fighter, goal: Goal) -> Order | None:
    if urgency(battle) >= _OUT_OF_PATIENCE:
        return None
    for unit in GetOn(battle, fighter).candidates():
        bike = battle.bikes[unit]
        idle = RIDER in free_seats(battle, bike) and not bike.moving
        far = idle and _WORTH_A_RIDE < by_road(battle, bike, bike.pos, goal(battle, fighter)) < NO_WAY
        if far and not question.refusal(order := Order(GetOn.action, fighter.id, unit)):
            return order
    return None
