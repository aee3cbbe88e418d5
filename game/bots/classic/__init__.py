"""Playing by the classic rules: the order in which each kind of option is weighed."""

from game.bots.classic import foot, vehicles
from game.bots.classic.foot.outlook import Outlook
from game.bots.position import Position
from game.bots.search import Stages, Style


def stages(position: Position, style: Style) -> Stages:
    """Charges come first, as any other move ends the chance. All share one outlook, made afresh after each order."""
    outlook, topic = Outlook(position, style, vehicles.Vehicles), position.question.topic
    first, before, after = vehicles.proposers(position.question, position.state)
    proposers = (*first, *foot.CHARGES.get(topic, ()), *before, *foot.OTHERS.get(topic, ()), *after)
    yield from (propose(outlook) for propose in proposers)
    if plain := foot.PLAIN.get(topic):
        yield plain(position)
