"""Players that are programs."""

from random import Random

from game.bots import random_player, rookie
from game.bots.position import Bot, Position
from game.core.orders import Order
from game.scenarios.match import Match

BOTS: dict[str, Bot] = {"random": random_player.choose, "rookie": rookie.choose}


def decide(match: Match, bot: str = "") -> Order:
    """A bot's answer to the open question: by default, the bot that plays the side that is asked."""
    game, question = match.game, match.game.question
    assert question
    rng = Random(f"bot:{match.seed}:{len(game.log)}:{len(game.tail)}")
    return BOTS[bot or match.players[question.side]](Position(question, game.state, game.fork, rng))
