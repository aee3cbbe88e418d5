"""A turn further on: the best that a fighter could then do from each spot, once the enemy has come nearer.

It shows the ambush that will pay, and the hiding place that will become a trap.
"""

import numpy as np

from game.bots.veteran.gang.guns import guns
from game.bots.veteran.gang.threats import Threats, readiness
from game.bots.veteran.lanes import stops_a_run
from game.rules.classic.movement.pace import pace
from game.rules.classic.state import Fighter, Move
from game.table.graph import Indices
from game.table.surfaces import Floats

_HIS_SHARE = 0.6  # of the fire that could be aimed at him
_STILL_A_TARGET = 0.8
_LIKELY = 0.5


def after_an_advance(threats: Threats, move: Move) -> Threats:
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
    """From each spot he may walk and shoot, walk and hide, or run."""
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
