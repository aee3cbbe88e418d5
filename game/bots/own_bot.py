"""A player's own bot: a Python file that defines `choose(position)`."""

import runpy
from functools import cache

from game.bots.position import Bot, Position
from game.core.orders import Order


@cache
def load(path: str) -> Bot:
    bot: Bot = runpy.run_path(path)["choose"]
    return bot


def ask(path: str, position: Position) -> Order:
    return load(path)(position)
