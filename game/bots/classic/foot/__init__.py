"""Fighters on foot: where they deploy and move, and whom they charge and shoot, passengers' own guns included."""

from collections.abc import Callable, Iterable, Sequence

from game.bots.classic.foot import charging, deploying, errands, fighting, moving, shooting, sneaking, stakes
from game.bots.classic.foot.outlook import Outlook
from game.bots.search import Candidate, Proposer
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


def proposers(question: Question) -> tuple[Sequence[_Proposer], Sequence[_Proposer], Sequence[Proposer]]:
    """Those for charges, those for everything else, and those that need no outlook."""
    charges = [charging.charges] * (question.topic in ("charges", "movement"))
    return charges, _BY_OUTLOOK.get(question.topic, ()), _OTHERS.get(question.topic, ())
