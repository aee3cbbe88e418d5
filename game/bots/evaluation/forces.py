"""What a side has to fight with: its material, its nerve, and how much of it threatens the enemy now."""

import math
from collections.abc import Sequence

from game.rules.classic import state as classic
from game.rules.classic.nerve import bottle as classic_bottle
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.battle import Battle, Unit
from game.rules.roadwar import points as road_points
from game.rules.roadwar import state as road
from game.rules.roadwar.nerve import bottle as road_bottle
from game.rules.roadwar.vehicles.state import Rig
from game.scenarios.plot import units
from game.scenarios.plot.state import Plot
from game.scenarios.plot.units import Person

_ROLES = {"leader": 1.5, "heavy": 1.4, "champion": 1.3, "juve": 0.65}  # a ganger is 1
_PINNED, _BROKEN, _DOWN, _IN_RESERVE = 0.8, 0.4, 0.15, 0.7
_A_WOUND = 0.2
_A_GUN_SPENT = 0.8


def fitness(battle: Battle, person: Person) -> float:
    """What he can still do for his side, a fit ganger being 1."""
    if not (units.is_in_play(person) or _got_away(battle, person)) or person.away == "bound":
        return 0.0
    state = _DOWN if person.casualty else _BROKEN if person.broken or person.burning else 1.0
    state *= _PINNED if person.status == "pinned" else _IN_RESERVE if person.away not in ("", "left") else 1.0
    wear = max(_DOWN, 1 - _A_WOUND * (person.flesh_wounds + person.wounds_lost))
    spent = len(person.spent) if isinstance(person, classic.Fighter) else 0
    return _ROLES.get(person.role, 1.0) * state * wear * _A_GUN_SPENT**spent


def _got_away(battle: Battle, person: Person) -> bool:
    """Leaving is no loss to a side that has come to leave."""
    return person.away == "left" and any(Plot.of(battle).objectives(person.side, "exit", "carry-off", "free"))


def soundness(unit: Unit) -> float:
    """From 1 when whole to 0 when destroyed."""
    match unit:
        case _ if units.is_destroyed(unit):
            return 0.0
        case Tank():
            return unit.hull_points / unit.design.hull_points
        case Rig():
            hull, whole = unit.hull, unit.hull.whole
            return (hull.toughness + 2 * hull.wounds) / (whole.toughness + 2 * whole.wounds)
        case Bike():
            return float(unit.condition == "running")
        case classic.Fighter() | road.Fighter():
            return 1.0 if not unit.casualty else 2 * _DOWN
    return 1.0


def armour(battle: Battle, side: str) -> float:
    """Of the vehicles that it has in hand. A tank counts by its hull points, and a bike or a rig as 1."""
    held = (each for each in units.vehicles(battle) if each.on_table and units.controller(battle, each) == side)
    return sum(each.hull_points if isinstance(each, Tank) else soundness(each) for each in held)


def nerve(battle: Battle, side: str) -> dict[str, float]:
    """How near it is to bottling out. Each is 0 for a side that never tests."""
    if isinstance(battle, road.RoadBattle):
        tests = road_points.BOTTLES.amend(True, battle, side) is True
        holds = float(road_bottle.bottle_check(battle, side).chance) if tests else 1.0
        return {"steady": holds - 1, "in_the_fight": -float(side in battle.bottled)}
    assert isinstance(battle, classic.ClassicBattle)
    if classic_bottle.RULE not in battle.in_play or classic_bottle.STEADFAST.holds(battle, side):
        return {}
    to_spare = classic_bottle.threshold(battle, side) - classic_bottle.casualties(battle, side)
    check = classic_bottle.bottle_check(battle, side)
    fails = 1 - float(check.chance) if check else 0.5
    just_tested = battle.active == side and battle.phase != "start"
    testing = fails * (to_spare <= 0)
    return {"steady": -testing, "tests_later": -testing * (not just_tested), "to_spare": -(0.5 ** max(0, to_spare))}


def threat(gang: Sequence[Person], enemies: Sequence[Person]) -> float:
    """How many of a gang could have an enemy in range after a walk. It does not ask who sees whom."""
    targets = [each.pos for each in enemies if not getattr(each, "hidden", False)]
    found = 0
    for person in gang:
        if targets and person.status == "standing":
            reach = max((mode.range[1] for weapon in person.weapons for mode in weapon.modes), default=0.0)
            found += min(math.dist(person.pos, pos) for pos in targets) <= reach + person.profile.m
    return found
