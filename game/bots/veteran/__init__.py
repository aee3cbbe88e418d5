"""`veteran`: weighs what the enemy could do next, and tries its risky orders on forks of the game."""

from game.bots import rookie
from game.bots.position import Position
from game.bots.veteran.appraisal import evaluate
from game.bots.veteran.gang import next_in_a_fight
from game.bots.veteran.road import next_on_the_road
from game.bots.veteran.tank_park import next_in_the_park
from game.core.orders import Order
from game.rules.classic.state import ClassicBattle
from game.rules.roadwar.state import RoadBattle
from game.scenarios.tank_park.state import TankParkState

__all__ = ["choose", "evaluate"]


def choose(position: Position) -> Order:
    """Whatever it has no better answer to, it answers as `rookie` would."""
    order = _considered(position)
    return order if order and not position.question.refusal(order) else rookie.choose(position)


def _considered(position: Position) -> Order | None:
    if isinstance(position.state, RoadBattle):
        return next_on_the_road(position)
    if TankParkState.find(position.state):
        return next_in_the_park(position)
    return next_in_a_fight(position) if isinstance(position.state, ClassicBattle) else None
