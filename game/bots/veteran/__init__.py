"""`veteran`: weighs what the enemy could do next, and tries its risky orders on forks of the game."""

from game.bots import classic, evaluation, rookie, search
from game.bots.position import Position
from game.bots.veteran.road import next_on_the_road
from game.core.orders import Order
from game.rules.classic.state import ClassicBattle

evaluate = evaluation.chance


def choose(position: Position) -> Order:
    """Whatever it has no better answer to, it answers as `rookie` would."""
    if isinstance(position.state, ClassicBattle):
        return search.choose(position, search.VETERAN, classic.proposers(position.question, position.state))
    order = next_on_the_road(position)
    return order if order and not position.question.refusal(order) else rookie.choose(position)
