"""Players that are programs."""

from random import Random
from typing import NamedTuple

from game.bots import own_bot, random_player, rookie, veteran
from game.bots.position import Bot, Position
from game.bots.reasons import reason
from game.core.orders import Order
from game.scenarios.match import Match

BOTS: dict[str, Bot] = {"random": random_player.choose, "rookie": rookie.choose, "veteran": veteran.choose}


class Advice(NamedTuple):
    order: Order
    reason: str


def decide(match: Match, bot: str = "") -> Order:
    """A bot's answer to the open question: by default, the bot that plays the side that is asked."""
    position = _position(match)
    name = bot or match.players[position.question.side]
    return own_bot.ask(name, position) if isinstance(name, own_bot.BotFile) else BOTS[name](position)


def advise(match: Match, bot: str = "veteran") -> Advice:
    """What the bot would answer, and why."""
    order = decide(match, bot)
    return Advice(order, reason(_position(match), order))


def _position(match: Match) -> Position:
    game, question = match.game, match.game.question
    assert question
    return Position(question, game.state, game.fork, Random(f"bot:{match.seed}:{len(game.log)}:{len(game.tail)}"))
