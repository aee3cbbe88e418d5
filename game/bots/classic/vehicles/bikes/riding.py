"""A bike's move: how fast and where to ride, when to stop and get off, and when to get on again."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from game.bots import aims
from game.bots.classic.foot.outlook import Outlook
from game.bots.classic.vehicles.bikes.rides import Rides
from game.bots.navigation.roads import NO_WAY, Goal, Roads, roads
from game.bots.navigation.steering import Steering
from game.bots.search import Candidate
from game.core.orders import Order
from game.core.space import ahead, flat_distance
from game.rules.classic.combat.engagement import cannot_be_fought
from game.rules.classic.state import Fighter
from game.rules.classic.vehicles.bikes.machines import RIDER
from game.rules.classic.vehicles.bikes.mounting import GetOff, GetOn, TakeControl
from game.rules.classic.vehicles.bikes.riding.barred_places import protector_on
from game.rules.classic.vehicles.bikes.riding.ride_orders import RideAt, RollOn, Stop
from game.rules.classic.vehicles.bikes.riding.riding_off import RideOff
from game.rules.classic.vehicles.bikes.seats import crew, rider_of
from game.rules.classic.vehicles.bikes.state import COMBAT, FAST, SAFE_SPEED, SLOW, Bike
from game.rules.classic.vehicles.seats import free_seats
from game.scenarios.plot.areas import nearest_edge
from game.table.terrain import BASE_RADIUS

# In inches.
_FIGHTS_WITHIN, _GETS_OFF_WITHIN = 5.0, 3.0  # of an enemy, and of anything else that it has come for
_WORTH_MOVING = 1.5
_WORTH_A_RIDE = 16.0  # to get on again, or to go faster than Combat speed
_TRUE_LOOKS = 10
_A_FAIR_SHOT, _WORTH_A_SEARCH = 0.04, 0.2  # in fighters
_OUT_OF_PATIENCE = 3.5  # the urgency from which nobody stays on a bike that gives him no shot
_ESCAPES = (0, 15, -15, 30, -30, 45, -45, 68, -68, 90, -90)  # degrees


class _Ride(NamedTuple):
    score: float
    order: Order
    attacks: float
    made: float  # inches of the way


def ride(outlook: Outlook) -> Iterator[Candidate]:
    """The bikes nearest to the enemy go first, to leave room for the rest."""
    battle = outlook.battle
    enemies = [fighter.pos for fighter in battle.present() if fighter.side != outlook.side]
    bikes = [battle.bikes[unit] for unit in outlook.question.units() if unit in battle.bikes]
    for bike in sorted(bikes, key=lambda bike: min((flat_distance(bike.pos, pos) for pos in enemies), default=0.0)):
        if order := outlook.question.first_legal(_orders(outlook, bike)):
            yield Candidate(1.0, order)
            return


def _orders(outlook: Outlook, bike: Bike) -> Iterator[Order]:
    """The best first."""
    battle, question = outlook.battle, outlook.question
    aboard, rider = crew(battle, bike), rider_of(battle, bike)
    if bike.has_moved:
        if bike.moving and rider is None:
            yield from (Order(TakeControl.action, fighter.id) for fighter in aboard)
        if bike.moving or (rider and bike.running):
            return
    yield Order(RollOn.action, bike.id)
    paces = list(question.open_options(RideAt, bike.id))
    would_be_heard = outlook.lies_low and aims.takes_tanks(battle, outlook.side)
    if rider and bike.running and not (would_be_heard or protector_on(battle, bike)):
        if aims.ways_off(battle, rider) and _may_ride_off(outlook, bike, rider):
            yield Order(RideOff.action, bike.id)
        if not paces:
            return
        if best := _best_ride(outlook, bike, rider, paces):
            yield best
    if bike.moving:
        yield Order(Stop.action, bike.id)
        yield from _least_bad(bike, paces[0]) if paces else ()
        return
    for fighter in reversed(aboard):
        places = outlook.tasks.goal(fighter).places or (fighter.pos,)
        for option in question.open_options(GetOff, fighter.id):
            yield option.plan(min(places, key=lambda pos: flat_distance(pos, bike.pos)))


def _may_ride_off(outlook: Outlook, bike: Bike, rider: Fighter) -> bool:
    option = outlook.question.open_option(RideOff, bike.id)
    end = option.preview(option.order()).path[-1] if option else None
    return end is not None and nearest_edge(outlook.battle.table, end) in aims.ways_off(outlook.battle, rider)


def _way(outlook: Outlook, pace: RideAt, rider: Fighter) -> Roads | None:
    goal = outlook.tasks.goal(rider)
    if edges := aims.ways_off(outlook.battle, rider):
        return roads(pace.pilot, Goal(edges=edges))
    near = _GETS_OFF_WITHIN if goal.is_urgent or goal.right_up else _FIGHTS_WITHIN
    return roads(pace.pilot, Goal(tuple(pos[:2] for pos in goal.places), near)) if goal.places else None


def _best_ride(outlook: Outlook, bike: Bike, rider: Fighter, paces: Sequence[RideAt]) -> Order | None:
    """None if they would do better on foot: it has got them there, or can get no nearer and gives them no shot."""
    if bike.pos[2]:
        return None
    goal, way = outlook.tasks.goal(rider), _way(outlook, paces[0], rider)
    here, weigh, found = float(way.to_go([bike.pos])[0]) if way else 0.0, Rides(outlook, bike, goal, way), list[_Ride]()
    if (goal.is_urgent or goal.right_up) and here < _WORTH_MOVING and not (way and way.goal.edges):
        return None
    for pace in (each for each in paces if each is paces[0] or each.band <= (FAST if here > _WORTH_A_RIDE else COMBAT)):
        found += _best_at(outlook, weigh, pace, way, max((each.score for each in found), default=-np.inf))
    if outlook.wary:
        found += _rides_up(outlook, weigh, paces, max((each.attacks for each in found), default=0.0))
    if (best := max(found, key=lambda each: each.score, default=None)) is None:
        return None
    urgency = outlook.stakes.urgency
    gets_on = best.made >= _WORTH_MOVING and (urgency < _OUT_OF_PATIENCE or goal.is_urgent)
    waits = outlook.wary and urgency < _OUT_OF_PATIENCE and not goal.is_urgent
    return best.order if gets_on or waits or bike.band > SLOW or best.attacks >= _A_FAIR_SHOT * urgency else None


def _best_at(outlook: Outlook, weigh: Rides, pace: RideAt, way: Roads | None, to_beat: float) -> Iterator[_Ride]:
    """The best safe ride in one band. With foresight, it takes a true look from the end of the likeliest few."""
    bike, steering = pace.bike, Steering(pace.pilot, pace.most * (2 if pace.band > SLOW else 1))
    moves = steering.moves(way)
    if outlook.wary:
        moves = moves.plus(steering.moves())
    if pace.band == SLOW:
        moves = steering.start.plus(moves)
    if not len(moves.lengths):
        return
    total, attacks = weigh.worth(steering, pace.band, moves)
    if outlook.wary:
        moves = moves.spread_out(-(total + (moves.lengths == 0)).round(5), _TRUE_LOOKS)
        total, attacks = weigh.worth(steering, pace.band, moves, exact=True)
    made = way.to_go([bike.pos]) - way.to_go(moves.poses) if way else 0 * total
    for row in np.flatnonzero(moves.lengths == 0):
        still = Order(Stop.action, bike.id) if bike.band <= SLOW else pace.order()
        yield _Ride(total[row] + _A_FAIR_SHOT / 10, still, attacks[row], 0.0)
    tried = steering.tried(moves, np.where((moves.lengths > 0) & (total > to_beat), -total, np.inf))
    yield from islice((_Ride(total[n], t.order, attacks[n], made[n]) for n, t in tried if not t.risk), 1)


def _rides_up(outlook: Outlook, weigh: Rides, paces: Sequence[RideAt], to_beat: float) -> Iterator[_Ride]:
    """The rules' own search finds ways to an enemy that need more bends. It is slow, so only the best has one."""
    battle, pace = outlook.battle, next((each for each in reversed(paces) if each.band <= COMBAT), None)
    if pace is None:
        return
    known = outlook.spot_map
    for unit, gain in sorted(weigh.charges.items(), key=lambda each: -each[1]):
        enemy = battle.fighters[unit]
        on_foot = known.moves_from(enemy.pos)[known.nearest(pace.bike.pos)]
        in_reach = on_foot <= SAFE_SPEED + pace.bike.hull.length
        if gain > to_beat + _WORTH_A_SEARCH and in_reach and not cannot_be_fought(battle, enemy):
            pace = paces[0] if on_foot <= paces[0].most and paces[0].band == SLOW else pace
            for trial in (each for each in pace.pilot.attack("ride-up", enemy) if each and not each.risk):
                steering = Steering(pace.pilot)
                total, attacks = weigh.worth(steering, pace.band, steering.along(trial.order.path), exact=True)
                yield _Ride(total[0], trial.order, attacks[0], 0.0)
            return


def _least_bad(bike: Bike, slowest: RideAt) -> list[Order]:
    """With no clear line, it brakes hard. Even a crash is better than the table's edge, and that than a river."""

    def risk(order: Order) -> float:
        trial = slowest.pilot.trial(order)
        return trial.risk + 2 * trial.leaves if trial else np.inf

    planned = (slowest.plan([ahead(bike.pos, bike.facing + turn, max(0.5, slowest.least))]) for turn in _ESCAPES)
    return sorted((*slowest.shortest_ways(), *planned) if slowest.least else slowest.shortest_ways(), key=risk)


def mount(outlook: Outlook) -> Iterator[Candidate]:
    """A bike that the gang has come for, or one that would save a biker a long walk."""
    battle = outlook.battle
    idle = [b for b in battle.bikes.values() if b.running and not b.moving and RIDER in free_seats(battle, b)]
    for fighter in (each for each in outlook.gang if idle and not each.move and each.steady):
        for bike in (each for each in idle if each.distance_to(fighter.pos) <= fighter.profile.m + 1):
            order = Order(GetOn.action, fighter.id, bike.id)
            if aims.to_take(battle, outlook.side, bike):
                yield Candidate(1.0, order)
            elif "biker" in fighter.skills and outlook.stakes.urgency < _OUT_OF_PATIENCE and not outlook.lies_low:
                way = _way(outlook, RideAt(battle, bike, SLOW, bike.id), fighter)
                is_far = way is not None and _WORTH_A_RIDE < way.to_go([bike.pos])[0] < NO_WAY
                # A bike shields its crew. But one who is right beside it may have just got off, as it is stuck.
                just_off = bike.distance_to(fighter.pos) <= 2 * BASE_RADIUS
                yield Candidate(float(outlook.wary or (is_far and not just_off)), order)
