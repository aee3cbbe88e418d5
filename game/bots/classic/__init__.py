"""Playing by the classic rules: the order in which each kind of option is weighed."""

from collections.abc import Callable, Iterable, Sequence

from game.bots.classic import foot, vehicles
from game.bots.classic.foot.outlook import Outlook
from game.bots.position import Position
from game.bots.search import Candidate, Proposer, Style
from game.core.questions import Question
from game.rules.classic.state import ClassicBattle


def proposers(question: Question, battle: ClassicBattle) -> Sequence[Proposer]:
    """Charges come first, as any other move ends the chance. All share one outlook, made afresh after each order."""
    shared: dict[Style, Outlook] = {}

    def with_the_outlook(propose: Callable[[Outlook], Iterable[Candidate]]) -> Proposer:
        def proposer(position: Position, style: Style) -> Iterable[Candidate]:
            return propose(shared.get(style) or shared.setdefault(style, Outlook(position, style, vehicles.Vehicles)))

        return proposer

    charges, others, plain = foot.proposers(question)
    first, before, after = vehicles.proposers(question, battle)
    return [*map(with_the_outlook, (*first, *charges, *before, *others, *after)), *plain]
