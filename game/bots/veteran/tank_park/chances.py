"""How likely each tank is to be stolen."""

import math

from game.bots.built_in_scenarios import CULT, GARRISON, outside_edge
from game.bots.rookie.tank_park.prizes import is_crippled
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios.plot.alarm import Sentries

_UNCREWED = 0.6  # with thieves to spare and the garrison asleep
_AN_INCH_TO_WALK = 0.012
_CAUGHT_TURNS = 6
_A_KRAK_GRENADE = 0.2  # hull points a turn, from each trooper who can reach it
_STILL_TO_COME = 0.03  # from each who cannot yet
_CHARGE = 9.0
_HELD_BY_THE_GARRISON = 0.02


def cults_chance(battle: ClassicBattle) -> float:
    """The tanks' fates go together, so the likeliest counts for most."""
    chances = sorted((theft_chance(battle, tank) for tank in battle.tanks.values()), reverse=True)
    return 1 - math.prod(1 - chance / (1 + rank / 2) for rank, chance in enumerate(chances))


def theft_chance(battle: ClassicBattle, tank: Tank) -> float:
    watch = Sentries.of(battle)
    if not tank.intact or is_crippled(tank) or tank.has("walker"):
        return float(tank.fate == "stolen")
    crew = [fighter for fighter in battle.occupants(tank) if not fighter.casualty]
    if crew:
        return _gets_away(battle, tank) * (1.0 if crew[0].side == CULT else _HELD_BY_THE_GARRISON)
    spare = [f for f in battle.gang(CULT) if f.steady and not f.aboard and (f.on_table or f.away == "ready")]
    walks = (tank.distance_to(f.pos if f.on_table else (tank.pos[0], outside_edge(battle))) for f in spare)
    boarded = _UNCREWED * math.exp(-min(walks, default=math.inf) * _AN_INCH_TO_WALK * (1 + 3 * watch.alarmed))
    return (boarded if watch.alarmed else min(0.95, boarded * 2)) * _gets_away(battle, tank)


def _gets_away(battle: ClassicBattle, tank: Tank) -> float:
    x, y, _ = tank.pos
    to_go = min(abs(outside_edge(battle) - y), x, battle.table.size[0] - x)
    turns = to_go / tank.design.speed * 1.4 + (not tank.running) * 2 + _CAUGHT_TURNS * bool(tank.immobilised)
    troopers = [f for f in battle.gang(GARRISON) if f.steady and f.away != "absent"]
    near = sum(f.on_table and tank.distance_to(f.pos) <= _CHARGE for f in troopers) * Sentries.of(battle).alarmed
    damage = (near * _A_KRAK_GRENADE + (len(troopers) - near) * _STILL_TO_COME) * turns
    damage *= 0.7 if tank.has("super-heavy") else 1.5
    return 1 / (1 + (damage / tank.hull_points) ** 2)
