"""`rookie`: plays each fighter by rules of thumb and the odds, with no look-ahead."""

from game.bots import classic, random_player, search
from game.bots.position import Position, ending
from game.bots.rookie.road import next_on_the_road
from game.core.orders import Order
from game.rules.classic.state import ClassicBattle


def choose(position: Position) -> Order:
    question = position.question
    if isinstance(position.state, ClassicBattle):
        return search.choose(position, search.ROOKIE, classic.proposers(question, position.state))
    orders = (next_on_the_road(position.state, question), question.default, ending(question))
    return question.first_legal(filter(None, orders)) or random_player.choose(position)
