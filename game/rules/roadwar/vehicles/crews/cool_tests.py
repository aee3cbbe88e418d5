"""The Cool tests that some vehicles demand of anyone who would ram or board them."""

import math
from fractions import Fraction

from game.core.checks import Check
from game.core.steps import Steps
from game.rules.roadwar.characteristics import pass_chance, take_test
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.state import Rig


def dares(battle: RoadBattle, fighter: Fighter, target: Rig | Fighter) -> tuple[Check, ...]:
    if isinstance(target, Fighter):
        return ()
    return tuple(points.DARES.gather(battle, fighter, target))


def daring_chance(battle: RoadBattle, fighter: Fighter, target: Rig | Fighter) -> Fraction:
    return Fraction(math.prod(pass_chance(battle, fighter, "cl", each) for each in dares(battle, fighter, target)))


def dare(battle: RoadBattle, fighter: Fighter, target: Rig | Fighter, verb: str) -> Steps[bool]:
    for check in dares(battle, fighter, target):
        result = yield from take_test(battle, fighter, "cl", check)
        text = f"{fighter.name} {'dares to' if result.passed else 'dare not'} {verb} {target.name}."
        yield result.event(text, actor=fighter.id, flash="" if result.passed else "Balks")
        if not result.passed:
            return False
    return True
