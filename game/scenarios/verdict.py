"""Which gangs are still in a classic battle, and the last word on it."""

from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.classic.nerve import bottle
from game.rules.classic.state import ClassicBattle
from game.rules.common.battle import Outcome
from game.scenarios.twists import double_experience


def still_in(battle: ClassicBattle, side: str) -> bool:
    """It has not bottled out, and has somebody on the table, in a vehicle or yet to come."""
    return side not in battle.bottled and bool(
        battle.fielded(side) or any(f.away == "ready" for f in battle.gang(side))
    )


def declare(battle: ClassicBattle, outcome: Outcome) -> Steps[None]:
    yield from double_experience(battle)
    text = f"Victory: {battle.side_name(outcome.winner)}." if outcome.winner else "A draw."
    yield Event(bottle.RULE, text, changes=(change(battle, outcome=outcome),), tone="good")
