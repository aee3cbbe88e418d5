"""A player who never moves: each fighter hides if he can, and otherwise goes on overwatch.

It measures how soon a bot comes to fight: `python -m tools.duel gang-fight veteran tools/sitting_bot.py`.
"""

from game.bots import random_player
from game.bots.position import Position, ending
from game.core.orders import Order
from game.rules.classic.shooting.sight import facing_the_enemy


def choose(position: Position) -> Order:
    battle, question, orders = position.state, position.question, []
    for fighter in battle.present(question.side) if question.topic == "movement" else ():
        if not fighter.hidden:
            facing = facing_the_enemy(battle, fighter, fighter.pos)
            orders += [Order("hide", fighter.id), Order("overwatch", fighter.id, facing=facing)]
    orders += filter(None, (ending(question), question.default))
    return question.first_legal(orders) or random_player.choose(position)
