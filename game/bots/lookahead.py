"""Trying an order on forks of the game, with the bot's own dice."""

from collections.abc import Callable, Iterator
from typing import Any

from game.bots import random_player
from game.bots.position import Position, ending
from game.core.dice import SeededDice
from game.core.game import Game
from game.core.orders import Order

_MOST_ANSWERS = 60  # in one future

Horizon = Callable[[Game[Any]], bool]  # whether a future has gone far enough


class Lookahead:
    """Every order is tried with the same dice, so that luck tells less in comparing them."""

    def __init__(self, position: Position, horizon: Horizon, seed: int) -> None:
        self._position, self._horizon, self._seed = position, horizon, seed

    def futures(self, order: Order, tries: int) -> Iterator[Any]:
        """The states that the order may lead to. There is only one if no dice come into it."""
        fork, pending = self._position.fork, [order]
        for number in range(tries):
            dice = SeededDice(self._seed + number)
            game = fork(dice)
            for _ in range(_MOST_ANSWERS):
                if not game.question or (not pending and self._horizon(game)):
                    break
                answer = pending.pop() if pending else self._answer(game)
                if not dice.drawn and not number:
                    # All before the first roll is the same in every future, so the others start from here.
                    fork, first = game.fork(dice).fork, answer
                game.answer(answer)
            yield game.state
            if not dice.drawn:
                return
            pending = [first]

    def mean(self, order: Order, tries: int, score: Callable[[Any], float]) -> float:
        scores = [score(state) for state in self.futures(order, tries)]
        return sum(scores) / len(scores)

    def _answer(self, game: Game[Any]) -> Order:
        """Either side only lets the rules run on: it ends each phase, and takes each default."""
        question = game.question
        assert question
        position = Position(question, game.state, game.fork, self._position.rng)
        return question.default or ending(question) or random_player.choose(position)
