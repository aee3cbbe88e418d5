"""What a weapon does in place of wounding, by the `effect` of its mode. Each is written in `gear/`."""

from collections.abc import Callable
from fractions import Fraction
from math import prod
from typing import NamedTuple

from game.core.checks import Check
from game.core.steps import Steps
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.points import attachment

Tests = Callable[[ClassicBattle, Fighter], tuple[Check, ...]]
TakesHold = Callable[[ClassicBattle, Fighter, Fighter | None], Steps[None]]


class Effect(NamedTuple):
    """It takes hold of a victim who fails every one of his `tests`."""

    label: str
    tests: Tests
    takes_hold: TakesHold
    immune: Callable[[Fighter], bool]

    def chance(self, battle: ClassicBattle, victim: Fighter) -> Fraction:
        fails = (1 - test.chance for test in self.tests(battle, victim))
        return prod(fails, start=Fraction(not self.immune(victim)))


EFFECTS: dict[str, Effect] = {}  # filled when the rule set is built


def effect(id: str, label: str, tests: Tests, immune: Callable[[Fighter], bool]) -> Callable[[TakesHold], TakesHold]:
    """Decorate what happens when it takes hold."""
    return attachment(lambda takes_hold: EFFECTS.update({id: Effect(label, tests, takes_hold, immune)}))
