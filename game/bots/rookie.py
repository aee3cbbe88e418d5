"""`rookie`: takes what gains most now, with no thought for the reply."""

from game.bots import search
from game.bots.position import Position
from game.bots.proposing import stages
from game.core.orders import Order


def choose(position: Position) -> Order:
    return search.choose(position, search.ROOKIE, stages(position, search.ROOKIE))
