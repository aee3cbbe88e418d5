"""Leaps and charges, played out on forks until the fighter's activation is over."""

from game.bots.position import Position
from game.bots.veteran.lookahead import Lookahead
from game.bots.veteran.road.chances import lead
from game.core.orders import Order

_FUTURES = 16


def is_worth_it(position: Position, order: Order, instead: float) -> bool:
    """Whether it adds more than `instead` to the side's lead, on average. A free action is always worth it."""
    question = position.question
    option = question.option(order.action, order.unit)
    if option and option.free:
        return True
    ahead = Lookahead(position, lambda game: bool(game.question and game.question.topic == "activation"))
    later = ahead.mean(order, _FUTURES, lambda battle: lead(battle, question.side))
    return later - lead(position.state, question.side) > instead
