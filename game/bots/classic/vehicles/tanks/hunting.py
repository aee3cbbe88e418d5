"""Hunting tanks on foot: who goes after which, where he heads it off, and how he attacks."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.bots import aims
from game.bots.classic.vehicles.tanks.crews import postings
from game.bots.classic.vehicles.tanks.stakes import Tanks, blows, from_hull, in_a_charge, speed
from game.bots.search import Candidate
from game.core.orders import Order
from game.core.space import Pos, rounded
from game.rules.classic.movement.moving import mover_barred
from game.rules.classic.movement.pace import pace
from game.rules.classic.state import Fighter
from game.rules.classic.vehicles.tanks.assault import Assault, JumpOn, jump_check
from game.rules.classic.vehicles.tanks.movement.control import Repair, control_check
from game.rules.classic.vehicles.tanks.placing import AGAINST
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios.plot.areas import INWARD, from_edge, nearest_edge
from game.table.surfaces import Floats

_WORTH_CHASING = 18.0  # inches, for a tank that is no objective
_CLEAR_OF_THE_TRACKS = 1.5
_TURNS = np.arange(8)  # that it looks ahead
_FIRST_TRY, _EACH_TRY, _BEST_TRY = 0.2, 0.14, 0.7  # an untrained driver's chance, as he learns
_LURCH = 0.3  # of its speed, that a tank out of control gains on the way out
_WINDING = 1.15  # how much longer a way is than a straight line
_ATTACKS_IF_STILL, _ATTACKS_IF_MOVING = 1.8, 0.7  # that land in a turn: on top he attacks in the enemy's too
_STILL_FIGHTING = 0.85  # from one turn to the next
_LUCKY_HITS = 0.75  # of its hull points, after which a tank that is no super-heavy has as often as not stopped
_WORTH_HIS_TURN = 0.05  # in fighters


class Hunt(NamedTuple):
    tank: Tank
    place: Pos  # to be at the end of this turn, if he cannot charge it now


@lru_cache(maxsize=1)
def hunts(tanks: Tanks) -> dict[str, Hunt]:
    """By fighter. Without foresight each goes for the nearest. Thieves have better to do."""
    battle = tanks.battle
    prey = [tank for tank in tanks.prey if not tank.has("walker") or tanks.objectives[tank.id]]  # a walker hits back
    if tanks.wary:
        prey += [tank for tank in tanks.all if tanks.is_coveted(tank) and not tanks.held_by(tank) and tank not in prey]
    if not prey or tanks.prizes:
        return {}
    afoot = (
        each
        for each in battle.present(tanks.side)
        if each.assaulting or not (each.aboard or each.id in postings(tanks))
    )
    able = (each for each in afoot if each.steady and not (each.foes or each.distracted))
    armed = [(each, blows(battle, each, prey)) for each in able]
    if not (armed := [(each, harm) for each, harm in armed if any(harm) and not aims.errands_off(battle, each)]):
        return {}
    men, harms = [each for each, _ in armed], np.array([harm for _, harm in armed]).T
    points = np.array([each.pos for each in men])
    if tanks.wary:
        return _shared_out(tanks, prey, men, points, harms)
    apart = np.array([from_hull(tank, points) for tank in prey])
    wanted = (harms > 0) & ((apart <= _WORTH_CHASING) | [[bool(tanks.objectives[tank.id])] for tank in prey])
    costs = np.where(wanted, apart + [[speed(tank) - tanks.worth(tank) / 2] for tank in prey], np.inf)
    chosen = ((man, prey[row]) for man, row, any_ in zip(men, costs.argmin(0), wanted.any(0), strict=True) if any_)
    return {man.id: Hunt(tank, _beside(tanks, tank, tank.facing, speed(tank) / 2, man)) for man, tank in chosen}


def _beside(tanks: Tanks, tank: Tank, heading: float, gone: float, man: Fighter) -> Pos:
    """On his own side of where it will be."""
    if gone < _CLEAR_OF_THE_TRACKS:
        return tank.nearest(man.pos, AGAINST + 0.3)
    path = tank.pose._replace(facing=heading)
    aside = math.copysign(tank.hull.width / 2 + _CLEAR_OF_THE_TRACKS, path.to_local(man.pos[:2])[1])
    x, y = np.clip(path.to_table((gone, aside)), 1.0, np.subtract(tanks.battle.table.size, 1.0)).tolist()
    return rounded(x, y, 0)


class _Flight(NamedTuple):
    """How a tank may get away. A row for each number of tests that its driver fails first, and a column a turn."""

    odds: Floats
    gone: Floats  # inches
    heading: float
    to_go: float


def _flight(tanks: Tanks, tank: Tank) -> _Flight:
    battle, design = tanks.battle, tank.design
    if not (edges := tanks.escapes_by(tank)) or tank.immobilised == "damage":
        return _Flight(np.ones(1), np.zeros((1, len(_TURNS))), tank.facing, math.inf)
    edge, tries = nearest_edge(battle.table, tank.pos, edges), np.arange(len(_TURNS))
    driver = next((each for each in tanks.crews[tank.id] if each.seat == "driver" and not each.casualty), None)
    check = control_check(battle, tank) if driver else None
    first = float(check.chance) if check else 1.0 if driver and battle.is_trained(driver) else _FIRST_TRY
    passes = np.minimum(first + _EACH_TRY * tries, max(first, _BEST_TRY))
    flat_out = passes[2] * (design.speed + design.flat_out) + (1 - passes[2]) * design.speed * _LURCH
    if tank.immobilised:
        passes = np.full(len(tries), float(Repair.check.chance))
    odds = np.append(passes[:-1], 1.0) * np.cumprod(np.append(1.0, 1 - passes[:-1]))
    waits = (not driver) + (tank.stunned_until > battle.clock) + bool(tank.immobilised)
    if not tanks.crews[tank.id]:
        thieves = [tank.distance_to(each.pos) for each in battle.present() if each.side != tanks.side and each.steady]
        waits += int(min(thieves, default=from_edge(battle.table, edge, tank.pos)) // 8)
    turns, fails = (_TURNS - waits).clip(0), tries[:, None]
    at_first = design.speed + design.flat_out * tank.running
    gone = np.minimum(turns, fails) * speed(tank) * _LURCH + (turns > fails) * (
        at_first + (turns - fails - 1) * flat_out
    )
    return _Flight(odds, gone, INWARD[edge] + 180, from_edge(battle.table, edge, tank.pos) * _WINDING)


def _attacks(tanks: Tanks, tank: Tank, flight: _Flight, men: list[Fighter], points: Floats) -> Floats:
    """By row of the flight, turn and man: how many would land, if he gave all his time to this tank."""
    runs = np.array([pace(each, "charge").allowance for each in men])
    free = np.array([not mover_barred(each) for each in men])
    may_charge = free & [not each.no_charge for each in men] & (not tanks.battle.charges_closed)
    may_charge &= bool(tanks.crews[tank.id]) or tanks.side in tank.hunted_by
    way = np.array([math.cos(math.radians(flight.heading)), math.sin(math.radians(flight.heading))])
    apart = from_hull(tank, points[:, :2] - flight.gone[..., None, None] * way / _WINDING) + points[:, 2] - AGAINST
    caught = apart * _WINDING**0.5 <= runs * (_TURNS[:, None] + free) - [each.head_start for each in men]
    caught[:, 0] = caught[:, 0] & may_charge | [each.assaulting == tank.id for each in men]
    caught &= [each.assaulting in ("", tank.id) for each in men]
    still = (flight.gone == 0) & ((_TURNS > 0) | (not tank.on_the_move) | bool(tank.immobilised))
    rate = np.where(still, _ATTACKS_IF_STILL, _ATTACKS_IF_MOVING) * (flight.gone < flight.to_go)
    attacks: Floats = caught * (rate * _STILL_FIGHTING**_TURNS)[..., None]
    return attacks


def _shared_out(tanks: Tanks, prey: list[Tank], men: list[Fighter], points: Floats, harms: Floats) -> dict[str, Hunt]:
    """It sends the party that adds most, for its size, to the chance of stopping a tank; and then the next."""
    flights = [_flight(tanks, tank) for tank in prey]
    attacks = [_attacks(tanks, tank, flight, men, points) for tank, flight in zip(prey, flights, strict=True)]
    shares = [
        each.sum(axis=1) * harm / tank.hull_points / (1.0 if tank.has("super-heavy") else _LUCKY_HITS)
        for tank, each, harm in zip(prey, attacks, harms, strict=True)
    ]
    free = np.array([not each.assaulting for each in men])
    done = [share[:, ~free].sum(axis=1, keepdims=True) for share in shares]
    found: dict[str, Hunt] = {}
    while free.any():
        parties = []
        for number, (tank, flight, share) in enumerate(zip(prey, flights, shares, strict=True)):
            order = np.argsort(-(flight.odds @ share).round(4), kind="stable")
            order = order[free[order]]
            damage = np.hstack([done[number], done[number] + share[:, order].cumsum(axis=1)])
            stops = flight.odds @ (1 - 1 / (1 + damage ** (1.5 * math.sqrt(tank.hull_points))))
            gains = ((stops[1:] - stops[0]) / np.arange(1, len(stops)) * tanks.worth(tank)).round(4)
            parties.append((gains.max(), number, order[: gains.argmax() + 1]))
        gain, number, party = max(parties, key=lambda each: each[0])
        if gain < (0.0001 if tanks.objectives[prey[number].id] else _WORTH_HIS_TURN):
            break
        tank, flight = prey[number], flights[number]
        free[party], done[number] = False, done[number] + shares[number][:, party].sum(axis=1, keepdims=True)
        for man in party:
            chances = flight.odds @ (attacks[number][:, 1:, man] > 0)
            turn = 1 + int((chances >= chances.max() * 0.8).argmax())
            gone = min(float(flight.odds @ flight.gone[:, turn]), flight.to_go) / _WINDING
            found[men[man].id] = Hunt(tank, _beside(tanks, tank, flight.heading, gone, men[man]))
    return found


def assault(tanks: Tanks) -> Iterator[Candidate]:
    """Those with furthest to go charge first, while there is still room on the near side."""
    gang = tanks.battle.present(tanks.side)
    for unit, harms in in_a_charge(tanks, gang).items():
        tank = tanks.battle.tanks[unit]
        for fighter, harm in ((fighter, harm) for fighter, harm in zip(gang, harms, strict=True) if harm):
            hunt = hunts(tanks).get(fighter.id)
            if hunt and (hunt.tank is tank or not (tanks.wary or tank.has("walker"))):
                # On top he attacks twice as often, but may fall. That pays only if it would otherwise outrun him.
                jumps = not jump_check(tank, fighter) or tank.design.speed > pace(fighter, "charge").allowance
                gain = harm * tanks.worth(tank) / tank.hull_points * (1 + tank.distance_to(fighter.pos) / 100)
                yield Candidate(gain * 1.1 * jumps, Order(JumpOn.action, fighter.id, tank.id))
                yield Candidate(gain, Order(Assault.action, fighter.id, tank.id))
