"""A rough chance of winning, for any battle."""

from game.bots.veteran.gang import chances as gang
from game.bots.veteran.gang.raids import raiders_chance
from game.bots.veteran.road import chances as road
from game.bots.veteran.tank_park.chances import cults_chance
from game.rules.classic.state import ClassicBattle
from game.rules.common.battle import Battle
from game.rules.roadwar.state import RoadBattle
from game.scenarios.raids.state import ATTACKER, RaidState
from game.scenarios.tank_park.state import CULT, TankParkState


def evaluate(state: Battle, side: str) -> float:
    """From 0 to 1, and all the sides' add up to 1. A draw counts as an equal share.

    It counts losses, nerve and objectives, and not who has whom in his sights.
    """
    if state.outcome:
        return float(state.outcome.winner == side) if state.outcome.winner else 1 / len(state.sides)
    if isinstance(state, RoadBattle):
        return road.chance(state, side)
    assert isinstance(state, ClassicBattle)
    if TankParkState.find(state):
        return cults_chance(state) if side == CULT else 1 - cults_chance(state)
    if RaidState.find(state):
        return raiders_chance(state) if side == ATTACKER else 1 - raiders_chance(state)
    return gang.chance(state, side)
