"""What a bot is shown of a game."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from game.core.dice import Dice
from game.core.game import Game
from game.core.orders import Order
from game.core.questions import Question


class Position(NamedTuple):
    """Everything but the game's dice. The state is the live one: read it, and change only copies."""

    question: Question
    state: Any
    fork: Callable[[Dice], Game[Any]]
    rng: Random


def ending(question: Question) -> Order | None:
    """The order that ends the phase, if the question has one."""
    return next((option.order() for option in question.options if option.ends_phase), None)


# A bot remembers nothing between decisions, so saves, undo and forks need not know of it.
Bot = Callable[[Position], Order]
