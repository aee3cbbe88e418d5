"""Playing Road War: who activates, and which of his options are weighed together."""

from collections.abc import Iterator, Sequence

from game.bots.position import Position
from game.bots.road.activation import next_order
from game.bots.road.deploying import deploying
from game.bots.search import Candidate, Proposer, Style
from game.core.questions import Question


def proposers(question: Question) -> Sequence[Proposer]:
    """Every other question has a sound default."""
    return {"activation": [_activate], "deployment": [deploying]}.get(question.topic, [])


def _activate(position: Position, style: Style) -> Iterator[Candidate]:
    if order := next_order(position, style):
        yield Candidate(1.0, order)
