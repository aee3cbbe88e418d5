"""The candidates of each rule set."""

from game.bots import classic, road
from game.bots.position import Position
from game.bots.search import Stages, Style
from game.rules.roadwar.state import RoadBattle


def stages(position: Position, style: Style) -> Stages:
    return road.stages(position, style) if isinstance(position.state, RoadBattle) else classic.stages(position, style)
