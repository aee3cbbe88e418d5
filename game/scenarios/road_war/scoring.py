"""The score, and who wins."""

from typing import NamedTuple

from game.rules.common.battle import Outcome
from game.rules.roadwar.loot import held_by_side
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.vehicles.crews.theft import is_stolen

LAST_ROUND = 8
CRATE, WRECK, HIJACK = 2, 3, 5


class Score(NamedTuple):
    crates: int
    wrecked: int
    hijacked: int

    @property
    def total(self) -> int:
        return CRATE * self.crates + WRECK * self.wrecked + HIJACK * self.hijacked


def score(battle: RoadBattle, side: str) -> Score:
    theirs = [rig for rig in battle.rigs.values() if rig.owner != side]
    stolen = sum(is_stolen(battle, rig) and not rig.wrecked for rig in theirs)
    return Score(held_by_side(battle, side), sum(rig.wrecked for rig in theirs), stolen)


def last_round(battle: RoadBattle) -> int:
    return battle.turn_limit or LAST_ROUND


def time_is_up(battle: RoadBattle) -> bool:
    return battle.phase == "priority" and battle.turn >= last_round(battle)


def outcome(battle: RoadBattle) -> Outcome | None:
    left = [side.id for side in battle.sides if battle.present(side.id)]
    if len(left) == 1:
        return Outcome(left[0], f"The other gang had nobody left on the table in round {battle.turn}.")
    if left and not time_is_up(battle):
        return None
    (low, _), (high, leader) = sorted((score(battle, side.id).total, side.id) for side in battle.sides)
    return Outcome(leader if high > low else "", f"The score was {high} to {low} after round {battle.turn}.")
