"""A number or some dice, once any setting in it has its value."""

import re
from typing import NamedTuple

from game.core.steps import Steps, roll
from game.scenarios.script.format import Amount

_DICE = re.compile(r"\s*([0-9]{0,3})\s*D([36])\s*(?:([+-])\s*([0-9]{1,3}))?\s*", re.IGNORECASE)


class Rolled(NamedTuple):
    total: int
    faces: tuple[int, ...]


class Count(NamedTuple):
    dice: int = 0
    sides: int = 6
    plus: int = 0

    @property
    def most(self) -> int:
        return max(0, self.dice * self.sides + self.plus)

    @property
    def basis(self) -> str:
        dice = f"{self.dice if self.dice > 1 else ''}D{self.sides}{f'{self.plus:+}' if self.plus else ''}"
        return dice + ": a D6 halved, rounding up" * (self.sides == 3) if self.dice else ""

    def roll(self, name: str = "") -> Steps[Rolled]:
        faces = (yield from roll(self.dice, name=name)) if self.dice else ()
        shown = sum((face + 1) // 2 if self.sides == 3 else face for face in faces)
        return Rolled(max(0, shown + self.plus), faces)


def count_of(amount: Amount) -> Count:
    """Raises ValueError for text that is neither dice nor a number."""
    if dice := _DICE.fullmatch(str(amount)):
        return Count(int(dice[1] or 1), int(dice[2]), int(f"{dice[3]}{dice[4]}") if dice[3] else 0)
    return Count(plus=int(amount))
