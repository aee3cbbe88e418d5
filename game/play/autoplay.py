"""Leaving a match to the bots."""

from collections.abc import Iterator

from game.bots import decide
from game.core.orders import Order
from game.core.questions import Question
from game.scenarios.match import Match

MOST_ANSWERS_A_TURN = 5_000


class Stuck(Exception):
    """A game keeps asking and its turn never ends."""


def answers(match: Match, max_turns: int) -> Iterator[tuple[Question, Order]]:
    """Lets the bots play on. Each answer is yielded just before it is given."""
    game, turn, asked = match.game, 0, 0
    while game.question and game.state.turn <= max_turns:
        asked = asked + 1 if game.state.turn == turn else 1
        turn = game.state.turn
        if asked > MOST_ANSWERS_A_TURN:
            raise Stuck(f"turn {turn} has not ended after {MOST_ANSWERS_A_TURN:,} answers")
        order = decide(match)
        yield game.question, order
        game.answer(order)
