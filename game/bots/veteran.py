"""`veteran`: weighs what the enemy could do next, and tries its risky orders on forks of the game."""

from game.bots import evaluation, search
from game.bots.position import Position
from game.bots.proposing import stages
from game.core.orders import Order

evaluate = evaluation.chance


def choose(position: Position) -> Order:
    return search.choose(position, search.VETERAN, stages(position, search.VETERAN))
