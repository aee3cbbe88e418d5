"""What a weapon does in place of wounding, by the `effect` of its mode. Each is written in `gear/`."""

from collections.abc import Callable
from fractions import Fraction
from math import prod
from typing import NamedTuple

from game.core.checks import Check
from game.core.steps import Steps
from game.rules.classic.state import ClassicBattle, Fighter


class Effect(NamedTuple):
    """It takes hold of a victim who fails every one of his `tests`."""

    label: str
    tests: Callable[[ClassicBattle, Fighter], tuple[Check, ...]]
    takes_hold: Callable[[ClassicBattle, Fighter, Fighter | None], Steps[None]]
    immune: Callable[[Fighter], bool]

    def chance(self, battle: ClassicBattle, victim: Fighter) -> Fraction:
        fails = (1 - test.chance for test in self.tests(battle, victim))
        return prod(fails, start=Fraction(not self.immune(victim)))


EFFECTS: dict[str, Effect] = {}
