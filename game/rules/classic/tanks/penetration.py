"""The roll against a tank's armour, and its exact odds."""

from fractions import Fraction
from functools import cache
from typing import Any, Literal, NamedTuple

import icepool

from game.core.checks import Check
from game.core.events import Event, Modifier
from game.core.orders import Odds
from game.core.steps import Steps, roll
from game.rules.classic.tanks.state import Tank

RULE = "tank.penetration"
Result = Literal["bounces", "glances", "penetrates"]
EXPLODES_ON = 6


class Strike(NamedTuple):
    """One hit on a tank."""

    strength: int
    face: str
    ap: int = 0
    best_of_two: bool = False
    extra_die: bool = False
    reroll: bool = False  # if it does nothing


def armour_check(tank: Tank, strike: Strike) -> Check:
    """Its number is what the dice need for a glancing hit. More penetrates."""
    armour = tank.design.armour_on(strike.face)
    basis = f"{strike.face.capitalize()} armour {armour}" + ", on the better of two dice" * strike.best_of_two
    return Check(RULE, "Armour", armour, basis, (Modifier(strike.strength, "Strength", RULE),), 1 + strike.extra_die)


def damage_modifiers(tank: Tank, strike: Strike) -> tuple[Modifier, ...]:
    piercing = [Modifier(3 - strike.ap, f"AP{strike.ap}", "tank.damage")] if strike.ap in (1, 2) else []
    return (*piercing, *[Modifier(1, "open-topped", "tank.damage")] * tank.has("open-topped"))


def roll_against_armour(tank: Tank, strike: Strike) -> Steps[Result]:
    check = armour_check(tank, strike)
    for last_try in (not strike.reroll, True):
        faces = yield from roll(check.dice + strike.best_of_two)
        counted = tuple(sorted(faces)[strike.best_of_two :]) if strike.best_of_two else faces
        result: Result = (
            "penetrates" if sum(counted) > check.needs else "glances" if sum(counted) == check.needs else "bounces"
        )
        words = {"penetrates": "penetrates", "glances": "glances off", "bounces": "does nothing to"}[result]
        yield Event(
            RULE,
            f"The hit {words} {tank.name}'s {strike.face} armour"
            + ("." if last_try or result != "bounces" else ", but rolls again."),
            target=tank.id,
            flash={"penetrates": "Penetrated", "glances": "Glancing hit", "bounces": "No effect"}[result],
            roll=check.label,
            dice=counted,
            basis=check.basis + (f" ({faces[0]} and {faces[1]})" if strike.best_of_two else ""),
            modifiers=check.modifiers,
            needs=check.needs,
            passed=result != "bounces",
        )
        if last_try or result != "bounces":
            break
    return result


@cache
def _chances(needs: int, best_of_two: bool, dice: int, reroll: bool) -> tuple[Fraction, Fraction]:
    total: Any = icepool.d6.highest(dice + best_of_two, dice)
    glances, penetrates = Fraction(total.probability(needs)), Fraction(total.probability(">", needs))
    again = 1 + (1 - glances - penetrates) * reroll
    return glances * again, penetrates * again


def strike_odds(tank: Tank, strike: Strike, lands: Fraction = Fraction(1), times: int = 1) -> tuple[Odds, ...]:
    """From some attempts, each of which hits with the chance `lands`."""
    check = armour_check(tank, strike)
    glances, penetrates = _chances(check.needs, strike.best_of_two, check.dice, strike.reroll)
    bonus = sum(modifier.value for modifier in damage_modifiers(tank, strike))
    chances = [("hull", "Hull damaged", glances + penetrates), ("penetrates", "Penetrated", penetrates)]
    if not tank.has("super-heavy"):
        chances.append(("explodes", "Explodes", penetrates * Fraction(7 - EXPLODES_ON + bonus, 6)))
    return tuple(Odds(key, label, 1 - (1 - chance * lands) ** times) for key, label, chance in chances)
