"""How likely each tank is to be stolen."""

import math

from game.bots.rookie.raid.prizes import is_crippled
from game.rules.classic.tanks.state import Tank
from game.scenarios.tank_park.state import CULT, GARRISON, Raid

_UNCREWED = 0.6  # with thieves to spare and the garrison asleep
_AN_INCH_TO_WALK = 0.012
_CAUGHT_TURNS = 6
_A_KRAK_GRENADE = 0.2  # hull points a turn, from each trooper who can reach it
_STILL_TO_COME = 0.03  # from each who cannot yet
_CHARGE = 9.0
_HELD_BY_THE_GARRISON = 0.02


def cults_chance(raid: Raid) -> float:
    """The tanks' fates go together, so the likeliest counts for most."""
    chances = sorted((theft_chance(raid, tank) for tank in raid.tanks.values()), reverse=True)
    return 1 - math.prod(1 - chance / (1 + rank / 2) for rank, chance in enumerate(chances))


def theft_chance(raid: Raid, tank: Tank) -> float:
    if not tank.intact or is_crippled(tank) or tank.has("walker"):
        return float(tank.fate == "stolen")
    crew = [fighter for fighter in raid.occupants(tank) if not fighter.casualty]
    if crew:
        return _gets_away(raid, tank) * (1.0 if crew[0].side == CULT else _HELD_BY_THE_GARRISON)
    spare = [f for f in raid.gang(CULT) if f.steady and not f.aboard and (f.on_table or f.away == "ready")]
    walks = (tank.distance_to(f.pos if f.on_table else (tank.pos[0], raid.outside_edge)) for f in spare)
    boarded = _UNCREWED * math.exp(-min(walks, default=math.inf) * _AN_INCH_TO_WALK * (1 + 3 * raid.alarmed))
    return (boarded if raid.alarmed else min(0.95, boarded * 2)) * _gets_away(raid, tank)


def _gets_away(raid: Raid, tank: Tank) -> float:
    x, y, _ = tank.pos
    to_go = min(abs(raid.outside_edge - y), x, raid.table.size[0] - x)
    turns = to_go / tank.design.speed * 1.4 + (not tank.running) * 2 + _CAUGHT_TURNS * bool(tank.immobilised)
    troopers = [f for f in raid.gang(GARRISON) if f.steady and f.away != "absent"]
    near = sum(f.on_table and tank.distance_to(f.pos) <= _CHARGE for f in troopers) * raid.alarmed
    damage = (near * _A_KRAK_GRENADE + (len(troopers) - near) * _STILL_TO_COME) * turns
    damage *= 0.7 if tank.has("super-heavy") else 1.5
    return 1 / (1 + (damage / tank.hull_points) ** 2)
