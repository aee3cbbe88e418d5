"""How likely each tank is to be stolen."""

import math

from game.bots import aims
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios.plot import units
from game.scenarios.plot.areas import from_edge
from game.scenarios.plot.state import Plot
from game.scenarios.script.format import ObjectiveEntry

_UNCREWED = 0.6  # with thieves to spare and the garrison asleep
_AN_INCH_TO_WALK = 0.012
_CAUGHT_TURNS = 6
_A_KRAK_GRENADE = 0.2  # hull points a turn, from each trooper who can reach it
_STILL_TO_COME = 0.03  # from each who cannot yet
_CHARGE = 9.0
_HELD_BY_THE_GARRISON = 0.02


def theft_chance(battle: ClassicBattle, objective: ObjectiveEntry, tank: Tank) -> float:
    side, quiet = objective.side, aims.is_sneaking(battle, objective.side)
    if not units.could_leave(battle, tank):
        return float(any(each.unit == tank.id and each.side == side for each in Plot.of(battle).exits))
    if not tank.on_table:
        return _UNCREWED
    crew = [fighter for fighter in battle.occupants(tank) if not fighter.casualty]
    if crew or tank.has("walker"):
        return _gets_away(battle, objective, tank) * (1.0 if crew and crew[0].side == side else _HELD_BY_THE_GARRISON)
    spare = [f for f in battle.gang(side) if f.steady and not f.aboard and (f.on_table or f.away == "ready")]
    walk = min((_walk(battle, fighter, tank) for fighter in spare), default=math.inf)
    boarded = _UNCREWED * math.exp(-walk * _AN_INCH_TO_WALK * (1 if quiet else 4))
    return (min(0.95, boarded * 2) if quiet else boarded) * _gets_away(battle, objective, tank, walk / _CHARGE)


def _walk(battle: ClassicBattle, fighter: Fighter, tank: Tank) -> float:
    edge = Plot.of(battle).entry_edge(fighter) if fighter.away else None
    return from_edge(battle.table, edge, tank.pos) if edge else tank.distance_to(fighter.pos)


def _gets_away(battle: ClassicBattle, objective: ObjectiveEntry, tank: Tank, delay: float = 0.0) -> float:
    to_go = min((from_edge(battle.table, edge, tank.pos) for edge in Plot.of(battle).edges(objective)), default=0.0)
    if delay + to_go / (tank.design.speed + tank.design.flat_out) > aims.turns_left(battle) + 1:
        return 0.0
    turns = to_go / tank.design.speed * 1.4 + (not tank.running) * 2 + _CAUGHT_TURNS * bool(tank.immobilised)
    troopers = [f for f in battle.fighters.values() if f.side != objective.side and f.steady and units.is_in_play(f)]
    near = sum(f.on_table and tank.distance_to(f.pos) <= _CHARGE for f in troopers)
    near *= not aims.is_sneaking(battle, objective.side)
    damage = (near * _A_KRAK_GRENADE + (len(troopers) - near) * _STILL_TO_COME) * turns
    damage *= 0.7 if tank.has("super-heavy") else 1.5
    return 1 / (1 + (damage / max(1, tank.hull_points)) ** 2)
