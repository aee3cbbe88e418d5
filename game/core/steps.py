"""A rule is a generator. It yields events, and it yields a roll or a question when it needs one answered."""

from collections.abc import Generator
from typing import TYPE_CHECKING, Any, TypeVar, Union

from game.core.dice import Roll
from game.core.events import Event

if TYPE_CHECKING:
    from game.core.questions import Question

T = TypeVar("T")
Steps = Generator[Union[Event, Roll, "Question"], Any, T]


def roll(number: int, sides: int = 6) -> Steps[tuple[int, ...]]:
    faces: tuple[int, ...] = yield Roll(number, sides)
    return faces


def die(sides: int = 6) -> Steps[int]:
    faces: tuple[int, ...] = yield Roll(1, sides)
    return faces[0]
