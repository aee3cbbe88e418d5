"""How the battle looks to one side, now and once the enemy has come nearer."""

from functools import cached_property

import numpy as np

from game.bots.veteran.gang.guns import guns
from game.bots.veteran.gang.stakes import Stakes, urgency
from game.bots.veteran.gang.threats import Threats, readiness
from game.bots.veteran.lanes import stops_a_run
from game.rules.classic.movement.pace import pace
from game.rules.classic.state import ClassicBattle, Fighter, Move
from game.table.graph import Indices
from game.table.surfaces import Floats

_APPROACHES = 6  # for each enemy and pace
_HIS_SHARE = 0.6  # of the fire that could be aimed at him
_STILL_A_TARGET = 0.8
_LIKELY = 0.5


class Field:
    def __init__(self, battle: ClassicBattle, side: str) -> None:
        self.battle, self.urgency, self.stakes = battle, urgency(battle), Stakes(battle, side)
        self.threats = Threats(battle, self.stakes)
        self.to_the_enemy = self.threats.lanes.spot_map.distances([enemy.pos for enemy in self.threats.enemies])

    @cached_property
    def approaches(self) -> Indices:
        """For each enemy, a row of spots where he may be after his next move."""
        threats, known = self.threats, self.threats.lanes
        to_us, rows = known.spot_map.distances([fighter.pos for fighter in threats.gang]), []
        for enemy, spot in zip(threats.enemies, threats.spots, strict=True):
            row = [spot] * 2
            settled = not readiness(self.battle, enemy) or enemy.overwatch
            for move in (pace(enemy, "walk"), pace(enemy, "run")):
                near = known.within(enemy.pos, 0.0 if settled else move.allowance)
                forward = near[np.argsort(to_us[near], kind="stable")[: 1 + len(near) // 3]]
                row += forward[np.linspace(0, len(forward) - 1, _APPROACHES).astype(int)].tolist()
            rows.append(row)
        return np.array(rows, dtype=np.intp).reshape(-1, 2 + 2 * _APPROACHES)

    @cached_property
    def later(self) -> list[Threats]:
        return [_after_an_advance(self.threats, move) for move in ("walk", "run")]


def _after_an_advance(threats: Threats, move: Move) -> Threats:
    """Each enemy who can has come toward the nearest of the gang, at this pace."""
    later, spot_map = threats.battle.copy(), threats.lanes.spot_map
    for enemy, spot in zip(threats.enemies, threats.spots, strict=True):
        moved = later.fighters[enemy.id]
        if readiness(threats.battle, enemy) > _LIKELY:
            prey = min(threats.gang, key=lambda each: (each.casualty, spot_map.distances([each.pos])[spot]))
            moved.pos = spot_map.on_the_way(enemy.pos, prey.pos, pace(enemy, move).allowance)
        moved.status, moved.hidden = "standing", False
    return Threats(later, threats.stakes)


def prospects(later: Threats, fighter: Fighter, spots: Indices) -> Floats:
    """The best that he could do from each spot a turn further on: walk and shoot, walk and hide, or run.

    It shows the ambush that will pay, and the hiding place that will become a trap.
    """
    spot_map, walk, run = later.lanes.spot_map, pace(fighter, "walk").allowance, pace(fighter, "run").allowance
    on_foot = np.array([spot_map.distances([spot_map.spots[spot]]) for spot in spots])
    (near,) = (on_foot.min(axis=0) <= run).nonzero()
    on_foot, lanes = on_foot[:, near], later.lanes.from_spots(later.spots)
    seen = -later.to(fighter, near).sum(axis=0) * _HIS_SHARE
    hidden = np.where(later.hides[near], -later.to(fighter, near, hidden=True).sum(axis=0) * _HIS_SHARE, seen)
    still, walking = (
        (guns(later.battle, fighter, moved=moved)[lanes[:, near]] * later.prizes[:, None]).max(axis=0) * _STILL_A_TARGET
        for moved in (False, True)
    )
    after_a_walk = np.where(on_foot <= walk, np.maximum(hidden, seen + walking), -np.inf)
    after_a_run = np.where((on_foot <= run) & ~stops_a_run(lanes[:, spots])[:, None], seen, -np.inf)
    best: Floats = np.maximum(np.maximum(after_a_walk, after_a_run).max(axis=1), (seen + still)[on_foot.argmin(axis=1)])
    return best
