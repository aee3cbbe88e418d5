"""A target number with its reasons. The preview, the roll, the log and the bots all read the same one."""

from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

import icepool
from msgspec import Struct

from game.core.events import Change, Cue, Event, Modifier
from game.core.steps import Steps, roll
from game.core.views import Tone


class Reroll(NamedTuple):
    """Why a failed check is rolled once more."""

    why: str
    rule: str


class Check(Struct, frozen=True):
    rule: str
    label: str
    base: int
    basis: str
    modifiers: tuple[Modifier, ...] = ()
    dice: int = 1
    under: bool = False  # passed by rolling the number or less
    easiest: int | None = None  # the number never gets better than this
    reroll: Reroll | None = None
    hardest: int | None = None  # nor, if it is to be rolled or beaten, worse than this

    @property
    def needs(self) -> int:
        total = sum(modifier.value for modifier in self.modifiers)
        needs = self.base + total if self.under else self.base - total
        if self.hardest is not None:
            needs = min(needs, self.hardest)
        if self.easiest is None:
            return needs
        return min(needs, self.easiest) if self.under else max(needs, self.easiest)

    @property
    def chance(self) -> Fraction:
        once = _chance(self.dice, self.needs, self.under)
        return 1 - (1 - once) ** 2 if self.reroll else once


def needs_text(needs: int, under: bool) -> str:
    return f"{needs} or less" if under else f"{max(1, needs)}+"


@cache
def _chance(dice: int, needs: int, under: bool) -> Fraction:
    return Fraction((dice @ icepool.d6).probability("<=" if under else ">=", needs))


class Verdict:
    """One way that a check may go: what is told of it, and what it changes."""

    def __init__(
        self, text: str, *changes: Change, cue: Cue | None = None, tone: Tone = "plain", flash: str = ""
    ) -> None:
        self.text, self.details = text, {"changes": changes, "cue": cue, "tone": tone, "flash": flash}


class Attempt(NamedTuple):
    """A check and the dice that were rolled for it."""

    check: Check
    faces: tuple[int, ...]

    @property
    def passed(self) -> bool:
        total = sum(self.faces)
        return total <= self.check.needs if self.check.under else total >= self.check.needs

    def event(self, text: str, **details: Any) -> Event:
        check = self.check
        return Event(
            check.rule,
            text,
            roll=check.label,
            dice=self.faces,
            basis=check.basis,
            modifiers=check.modifiers,
            needs=check.needs,
            under=check.under,
            passed=self.passed,
            **details,
        )

    def told(self, passed: Verdict | str, failed: Verdict | str, **who: str) -> Event:
        """The event for whichever way it went. `who` is its `actor` or `target`."""
        way = passed if self.passed else failed
        return self.event(way, **who) if isinstance(way, str) else self.event(way.text, **way.details, **who)


def attempt(check: Check) -> Steps[Attempt]:
    result = Attempt(check, (yield from roll(check.dice)))
    if check.reroll and not result.passed:
        event = result.event(f"{check.reroll.why}: the failed roll is made again.")
        event.rule = check.reroll.rule
        yield event
        result = Attempt(check, (yield from roll(check.dice)))
    return result


def roll_for(check: Check, passed: Verdict | str, failed: Verdict | str, **who: str) -> Steps[bool]:
    """Roll it, tell how it went, and say whether it was passed."""
    result = yield from attempt(check)
    yield result.told(passed, failed, **who)
    return result.passed
