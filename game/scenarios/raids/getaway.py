"""The raiders' ways off the table."""

from game.core.steps import Steps
from game.rules.classic import bottle
from game.rules.classic.bikes.points import RIDDEN_OFF
from game.rules.classic.bikes.state import Bike
from game.rules.classic.moving import Move
from game.rules.classic.state import Fighter
from game.scenarios.errands import Leave
from game.scenarios.raids import prizes
from game.scenarios.raids.state import ATTACKER, RAID, Foray


class Escape(Leave):
    rule, hint = RAID, "Move off the table for good, by any edge."

    def __init__(self, move: Move, foray: Foray) -> None:
        super().__init__(move, (0.0, foray.table.size[1]))
        if held := foray.held_by(self.fighter):
            self.label, self.fact = "Carry it off", f"Leaves the battle with {' and '.join(map(foray.name_of, held))}"
        elif any(prize.unit == self.unit for prize in foray.prizes):
            self.label, self.fact = "Escape", "Leaves the table, which wins the battle"


@RIDDEN_OFF.attach(RAID)
def a_prize_rides_off(foray: Foray, bike: Bike, aboard: list[Fighter]) -> Steps[None]:
    """With no raider on it, it is lost to both sides."""
    for prize in foray.prizes:
        if prize.unit == bike.id and aboard and aboard[0].side == ATTACKER:
            yield from prizes.carry_off(foray, prize, aboard[0])


@bottle.LEAVES_BY_DESIGN.attach(RAID)
def getting_away_is_the_plan(foray: Foray, side: str) -> bool:
    return side == ATTACKER
