"""A rule is a generator. It yields events, and it yields a roll or a question when it needs one answered."""

from collections.abc import Generator
from typing import Any, TypeVar

from game.core.dice import NamedDie, Roll
from game.core.events import Event

T = TypeVar("T")
Mark = TypeVar("Mark", bound=int | str)


class Decision:
    """What a rule waits on a player for. It is always a `Question`, whose options are themselves rules."""


Steps = Generator[Event | Roll | Decision, Any, T]


def roll(number: int, sides: int = 6, marks: tuple[int | str, ...] = (), name: str = "") -> Steps[tuple[int, ...]]:
    faces: tuple[int, ...] = yield Roll(number, sides, marks, name)
    return faces


def unlike_dice(*dice: NamedDie) -> Steps[tuple[int, ...]]:
    """D6s that are thrown together and read apart, as a roll-off's are."""
    faces: tuple[int, ...] = yield Roll(len(dice), unlike=dice)
    return faces


def marked_dice(number: int, marks: tuple[Mark, ...], name: str = "") -> Steps[tuple[Mark, ...]]:
    """Special dice, such as the artillery die: gives what their faces show."""
    return tuple(marks[face - 1] for face in (yield from roll(number, len(marks), marks, name)))


def die(sides: int = 6, name: str = "") -> Steps[int]:
    faces: tuple[int, ...] = yield Roll(1, sides, (), name)
    return faces[0]


def lot(among: int) -> Steps[int]:
    """One of so many, counting from 1. The game draws it even while the dice are typed."""
    faces: tuple[int, ...] = yield Roll(1, among, lots=True)
    return faces[0]
