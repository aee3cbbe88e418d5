"""Fighters on foot: where they deploy and move, and whom they charge and shoot, passengers' own guns included."""

from collections.abc import Callable, Iterable, Sequence

from game.bots.classic.foot import charging, deploying, errands, fighting, moving, shooting, sneaking, stakes
from game.bots.classic.foot.outlook import Outlook
from game.bots.classic.support import Support
from game.bots.position import Position
from game.bots.search import Candidate, Proposer, Style
from game.core.questions import Question

_Proposer = Callable[[Outlook], Iterable[Candidate]]

_BY_OUTLOOK: dict[str, Sequence[_Proposer]] = {
    "deployment": (deploying.other_ways_on, deploying.line_up),
    "infiltrate": (deploying.with_the_gang,),
    "movement": (
        errands.for_objectives,
        errands.rescues,
        errands.leaps,
        errands.jumping_down,
        moving.moves,
        errands.moving_on,
        moving.hiding,
    ),
    "leap": (errands.landings,),
    "carry": (errands.carrying,),
    "overwatch": (shooting.overwatch_shots,),
    "shooting": (shooting.shots,),
    "spread": (shooting.spread_hits,),
}
_OTHERS: dict[str, Sequence[Proposer]] = {
    "parry": (fighting.likeliest_to_win,),
    "fight-order": (fighting.likeliest_to_win,),
    "follow-up": (fighting.follow_ups,),
    "bottle": (stakes.bottling_out,),
    "patrol": (sneaking.patrols,),
}


def proposers(question: Question, support: Support) -> tuple[Sequence[Proposer], Sequence[Proposer]]:
    """Those for charges, and those for everything else. They share one outlook."""
    shared: dict[Style, Outlook] = {}

    def with_the_outlook(propose: _Proposer) -> Proposer:
        def proposer(position: Position, style: Style) -> Iterable[Candidate]:
            return propose(shared.get(style) or shared.setdefault(style, Outlook(position, style, support)))

        return proposer

    charges = [with_the_outlook(charging.charges)] * (question.topic in ("charges", "movement"))
    return charges, _OTHERS.get(question.topic) or [with_the_outlook(p) for p in _BY_OUTLOOK.get(question.topic, ())]
