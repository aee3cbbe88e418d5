"""The raiders' ways off the table."""

from game.core.steps import Steps
from game.rules.classic.movement.moving import Move
from game.rules.classic.nerve import bottle
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.points import RIDDEN_OFF
from game.rules.classic.vehicles.bikes.state import Bike
from game.scenarios.errands import Leave
from game.scenarios.raids import prizes
from game.scenarios.raids.state import ATTACKER, RAID, RaidState


class Escape(Leave):
    rule, hint = RAID, "Move off the table for good, by any edge."

    def __init__(self, move: Move, battle: ClassicBattle) -> None:
        raid = RaidState.of(battle)
        super().__init__(move, (0.0, battle.table.size[1]))
        if held := raid.held_by(self.fighter):
            loot = " and ".join(prize.name(battle) for prize in held)
            self.label, self.fact = "Carry it off", f"Leaves the battle with {loot}"
        elif any(prize.unit == self.unit for prize in raid.prizes):
            self.label, self.fact = "Escape", "Leaves the table, which wins the battle"


@RIDDEN_OFF.attach(RAID)
def a_prize_rides_off(battle: ClassicBattle, bike: Bike, aboard: list[Fighter]) -> Steps[None]:
    """With no raider on it, it is lost to both sides."""
    for prize in RaidState.of(battle).prizes:
        if prize.unit == bike.id and aboard and aboard[0].side == ATTACKER:
            yield from prizes.carry_off(battle, prize, aboard[0])


@bottle.LEAVES_BY_DESIGN.attach(RAID)
def getting_away_is_the_plan(battle: ClassicBattle, side: str) -> bool:
    return side == ATTACKER
