"""The dice and tables of a campaign."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct

from game.core.events import Event
from game.core.steps import Steps, lot, roll

T = TypeVar("T")
_AMOUNT = re.compile(r"(?:(\d+)(?:\+|$))?(?:(\d*)D(\d+)(?:x(\d+))?)?")


class Row(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A line of a table that is rolled on."""

    rolls: tuple[int, int]  # the lowest and the highest
    id: str
    name: str = ""
    effect: str = ""


class TerritoryRow(Row, frozen=True, kw_only=True):
    income: str = "0"


R = TypeVar("R", bound=Row)


class Throw(NamedTuple):
    """Some dice, and what they come to."""

    total: int
    faces: tuple[int, ...]
    amount: str = ""

    @property
    def doubled(self) -> bool:
        return len(set(self.faces)) < len(self.faces)

    def event(self, rule: str, label: str, text: str, **details: Any) -> Event:
        rolled = {"roll": label, "dice": self.faces, "basis": self.amount} if self.faces else {}
        return Event(rule, text, **{**rolled, **details})


class Amount(NamedTuple):
    """Such as "30", "D3", "2D6x10" or "30+4D6"."""

    fixed: int
    dice: int
    sides: int
    times: int

    @classmethod
    def of(cls, text: str) -> "Amount":
        found = _AMOUNT.fullmatch(text)
        assert found, text
        fixed, dice, sides, times = found.groups()
        return cls(int(fixed or 0), int(dice or 1) if sides else 0, int(sides or 0), int(times or 1))

    @property
    def mean(self) -> float:
        return self.fixed + self.dice * (self.sides + 1) / 2 * self.times


def throw(text: str) -> Steps[Throw]:
    if text == "D66":
        tens, units = yield from roll(2)
        return Throw(10 * tens + units, (tens, units), text)
    amount = Amount.of(text)
    faces = (yield from roll(amount.dice, amount.sides)) if amount.dice else ()
    return Throw(amount.fixed + sum(faces) * amount.times, faces, text)


def roll_for(
    needs: int, rule: str, label: str, passes: str, fails: str, *, dice: str = "D6", under: bool = False, **details: Any
) -> Steps[bool]:
    """Whether the dice come to this or more; or, `under`, to this or less. The two texts tell which."""
    rolled = yield from throw(dice)
    passed = rolled.total <= needs if under else rolled.total >= needs
    yield rolled.event(rule, label, passes if passed else fails, needs=needs, under=under, passed=passed, **details)
    return passed


def roll_on(table: Iterable[R], dice: str, plus: int = 0) -> Steps[tuple[Throw, R]]:
    rolled = yield from throw(dice)
    return rolled, look_up(table, rolled.total + plus)


def look_up(table: Iterable[R], score: int) -> R:
    return next(row for row in table if row.rolls[0] <= score <= row.rolls[1])


def at_random(things: list[T]) -> Steps[T]:
    return things[(yield from lot(len(things))) - 1] if len(things) > 1 else things[0]
