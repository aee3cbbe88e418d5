"""Playing by the classic rules: the order in which each kind of option is weighed."""

from collections.abc import Sequence

from game.bots.classic import foot, vehicles
from game.bots.classic.support import Support
from game.bots.search import Proposer
from game.core.questions import Question
from game.rules.classic.state import ClassicBattle

_SUPPORT = Support(vehicles.duties, vehicles.guns, vehicles.shot_gain)


def proposers(question: Question, battle: ClassicBattle) -> Sequence[Proposer]:
    """Charges come first, as any other move ends the chance. All are asked afresh after each order."""
    charges, others = foot.proposers(question, _SUPPORT)
    if not battle.vehicles:
        return [*charges, *others]
    return [
        *vehicles.charges(question, battle),
        *charges,
        *vehicles.before_those_on_foot(question, battle),
        *others,
        *vehicles.after_those_on_foot(question, battle),
    ]
