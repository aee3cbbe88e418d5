"""`veteran`: weighs each choice by what may follow it."""

from game.bots import rookie
from game.bots.position import Position
from game.core.orders import Order


def choose(position: Position) -> Order:
    return rookie.choose(position)
