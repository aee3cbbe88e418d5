"""What fighters and crates are worth, in victory points."""

from game.bots.built_in_scenarios import CRATE, HIJACK
from game.bots.veteran.road.chances import chance, rounds_left
from game.rules.roadwar.loot import carried_by
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles.crews.crew import crew

A_CRATE = 1.6 * CRATE  # the enemy would have had it
STILL_THERE = 0.6  # the chance that something left lying can be had next round
_CONTENT = 0.7  # with this chance of winning, it stops looking for a fight
_A_FIGHTER = 3.0  # each loss also brings the bottle test nearer
_A_CRATE_DROPPED = 1.3  # times its points: the enemy may get it


def keenness(battle: RoadBattle, side: str) -> float:
    """How much it wants to close with the enemy."""
    return 2 * max(0.0, _CONTENT - chance(battle, side))


def stake(battle: RoadBattle, fighter: Fighter) -> float:
    """The last of a crew guards the vehicle and its load."""
    worth = _A_FIGHTER * min(1.0, 0.1 + rounds_left(battle) / 5)
    worth += CRATE * _A_CRATE_DROPPED * len(carried_by(battle, fighter.id))
    if rig := battle.rigs.get(fighter.aboard):
        guards = max(1, sum(not each.casualty for each in crew(battle, rig)))
        worth += (HIJACK + 2 * CRATE * len(carried_by(battle, rig.id))) / guards / 2
    return worth
