"""Fighters on foot: where they deploy and move, and whom they charge and shoot, passengers' own guns included."""

from collections.abc import Sequence

from game.bots.classic.foot import charging, deploying, errands, fighting, moving, shooting, sneaking, stakes
from game.bots.classic.foot.outlook import Proposer

# By the question's topic.
CHARGES: dict[str, Sequence[Proposer]] = {"charges": (charging.charges,), "movement": (charging.charges,)}
OTHERS: dict[str, Sequence[Proposer]] = {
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
PLAIN = {  # these need no outlook
    "parry": fighting.likeliest_to_win,
    "fight-order": fighting.likeliest_to_win,
    "follow-up": fighting.follow_ups,
    "bottle": stakes.bottling_out,
    "patrol": sneaking.patrols,
}
