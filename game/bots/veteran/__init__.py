"""`veteran`: weighs what the enemy could do next, and tries its risky orders on forks of the game."""

from game.bots import classic, evaluation, rookie, search
from game.bots.position import Position
from game.bots.veteran.gang import next_in_a_fight
from game.bots.veteran.road import next_on_the_road
from game.bots.veteran.tanks import next_in_a_theft
from game.core.orders import Order
from game.rules.classic.state import ClassicBattle
from game.rules.roadwar.state import RoadBattle

evaluate = evaluation.chance


def choose(position: Position) -> Order:
    """Whatever it has no better answer to, it answers as `rookie` would."""
    if isinstance(position.state, ClassicBattle) and not position.state.vehicles:
        return search.choose(position, search.VETERAN, classic.proposers(position.question, position.state))
    order = _considered(position)
    return order if order and not position.question.refusal(order) else rookie.choose(position)


def _considered(position: Position) -> Order | None:
    if isinstance(position.state, RoadBattle):
        return next_on_the_road(position)
    return next_in_a_theft(position) if position.state.tanks else next_in_a_fight(position)
