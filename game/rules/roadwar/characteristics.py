"""Tests against a fighter's characteristics."""

from fractions import Fraction
from typing import Literal

from game.core.checks import Attempt, Check, attempt
from game.core.events import Event, Modifier
from game.core.steps import Steps
from game.rules.roadwar import points
from game.rules.roadwar.state import Fighter, RoadBattle

Stat = Literal["ws", "bs", "i", "ld", "cl", "wil", "intelligence"]
NAMES: dict[Stat, str] = {
    "ws": "Weapon Skill",
    "bs": "Ballistic Skill",
    "i": "Initiative",
    "ld": "Leadership",
    "cl": "Cool",
    "wil": "Willpower",
    "intelligence": "Intelligence",
}
_ON_ONE_DIE = ("ws", "bs", "i")


def stat_check(battle: RoadBattle, fighter: Fighter, stat: Stat, rule: str, label: str, *modifiers: Modifier) -> Check:
    """The lowest roll always fails."""
    attached = points.TEST_MODIFIERS.gather(battle, fighter, stat, rule)
    dice, base = 1 if stat in _ON_ONE_DIE else 2, getattr(fighter.profile, stat)
    return Check(rule, label, base, f"{NAMES[stat]} {base}+", (*modifiers, *attached), dice, easiest=dice + 1)


def take_test(battle: RoadBattle, fighter: Fighter, stat: Stat, check: Check) -> Steps[Attempt]:
    """Roll it, and again if it fails and something allows that. The caller logs the result that stands."""
    result = yield from attempt(check)
    if not result.passed and (reason := points.TEST_REROLL.first(battle, fighter, stat, check.rule)):
        yield result.event(f"{fighter.name} fails the {NAMES[stat]} test.", actor=fighter.id)
        yield Event(reason[1], f"{reason[0]}: {fighter.name} rolls again.", actor=fighter.id, flash="Re-roll")
        result = yield from attempt(check)
    return result


def pass_chance(battle: RoadBattle, fighter: Fighter, stat: Stat, check: Check) -> Fraction:
    """With any re-roll."""
    return 1 - (1 - check.chance) ** (2 if points.TEST_REROLL.first(battle, fighter, stat, check.rule) else 1)
