"""What fighters and crates are worth, in victory points."""

from game.bots.rookie.road.aims import a_crate, worth_of
from game.bots.veteran.road.chances import chance, rounds_left
from game.rules.roadwar.loot import carried_by
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles.crews.crew import crew

STILL_THERE = 0.6  # the chance that something left lying can be had next round
_CONTENT = 0.7  # with this chance of winning, it stops looking for a fight
_A_FIGHTER = 3.0  # each loss also brings the bottle test nearer
_A_RIG = 5.0
_A_CRATE_DROPPED = 1.3  # times its points: the enemy may get it


def a_crate_taken(battle: RoadBattle) -> float:
    """The enemy would have had it."""
    return 1.6 * a_crate(battle)


def keenness(battle: RoadBattle, side: str) -> float:
    """How much it wants to close with the enemy."""
    return 2 * max(0.0, _CONTENT - chance(battle, side))


def stake(battle: RoadBattle, fighter: Fighter) -> float:
    """The last of a crew guards the vehicle and its load."""
    worth = _A_FIGHTER * min(1.0, 0.1 + rounds_left(battle) / 5)
    worth += worth_of(battle, fighter, "destroy", "exit", "free")
    worth += a_crate(battle) * _A_CRATE_DROPPED * len(carried_by(battle, fighter.id))
    if rig := battle.rigs.get(fighter.aboard):
        guards = max(1, sum(not each.casualty for each in crew(battle, rig)))
        worth += (
            (max(_A_RIG, worth_of(battle, rig, "capture")) + 2 * a_crate(battle) * len(carried_by(battle, rig.id)))
            / guards
            / 2
        )
    return worth
