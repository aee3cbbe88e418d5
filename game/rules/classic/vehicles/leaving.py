"""What becomes of those aboard any vehicle that leaves the battle."""

from game.core.events import Change, Event, change
from game.core.steps import Steps
from game.rules.classic.combat.engagement import disengage
from game.rules.classic.state import ClassicBattle, Fighter


def departs(fighter: Fighter) -> Change:
    return change(fighter, on_table=False, away="left", aboard="", seat="", overwatch=False, burning=False)


def go_with_it(battle: ClassicBattle, aboard: list[Fighter], rule: str) -> Steps[None]:
    for fighter in aboard:
        text = f"{fighter.name} takes no further part, and comes to no more harm."
        yield Event(rule, text, actor=fighter.id, changes=(departs(fighter), *disengage(battle, fighter)))
