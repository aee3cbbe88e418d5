"""The proposers for each rule set."""

from collections.abc import Sequence

from game.bots import classic, road
from game.bots.position import Position
from game.bots.search import Proposer
from game.rules.roadwar.state import RoadBattle


def proposers(position: Position) -> Sequence[Proposer]:
    if isinstance(position.state, RoadBattle):
        return road.proposers(position.question)
    return classic.proposers(position.question, position.state)
