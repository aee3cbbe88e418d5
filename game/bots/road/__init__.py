"""Playing Road War: who activates, and which of his options are weighed together."""

from collections.abc import Iterator

from game.bots.position import Position
from game.bots.road.activation import next_order
from game.bots.road.deploying import deploying
from game.bots.search import Candidate, Stages, Style


def stages(position: Position, style: Style) -> Stages:
    """Every other question has a sound default."""
    propose = {"activation": _activate, "deployment": deploying}.get(position.question.topic)
    return [propose(position, style)] if propose else []


def _activate(position: Position, style: Style) -> Iterator[Candidate]:
    if order := next_order(position, style):
        yield Candidate(1.0, order)
