"""`veteran`: weighs what the enemy could do next, and tries its risky orders on forks of the game."""

from game.bots import rookie
from game.bots.position import Position
from game.bots.veteran.gang import next_in_a_fight
from game.bots.veteran.outcomes import chance as classic_chance
from game.bots.veteran.road import next_on_the_road
from game.bots.veteran.road.chances import chance as road_chance
from game.bots.veteran.tanks import next_in_a_theft
from game.core.orders import Order
from game.rules.classic.state import ClassicBattle
from game.rules.common.battle import Battle
from game.rules.roadwar.state import RoadBattle


def choose(position: Position) -> Order:
    """Whatever it has no better answer to, it answers as `rookie` would."""
    order = _considered(position)
    return order if order and not position.question.refusal(order) else rookie.choose(position)


def _considered(position: Position) -> Order | None:
    if isinstance(position.state, RoadBattle):
        return next_on_the_road(position)
    return next_in_a_theft(position) if position.state.tanks else next_in_a_fight(position)


def evaluate(state: Battle, side: str) -> float:
    """A rough chance of winning, from 0 to 1. All the sides' add up to 1, and a draw counts as an equal share.

    It counts losses, nerve and objectives, and not who has whom in his sights.
    """
    if state.outcome:
        return float(state.outcome.winner == side) if state.outcome.winner else 1 / len(state.sides)
    if isinstance(state, RoadBattle):
        return road_chance(state, side)
    assert isinstance(state, ClassicBattle)
    return classic_chance(state, side)
