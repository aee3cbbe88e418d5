"""What a fighter's best shot is worth along any lane of fire."""

from functools import lru_cache

import numpy as np

from game.bots.rookie.firepower import Firepower, firepower
from game.bots.veteran.lanes import BAND, BANDS, COVERS
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.surfaces import Floats

A_SHOT_SPENT = 0.01  # the gun may run dry, or explode
_HITS_A_WORTH = 1.6  # about half of all hits put a ganger down
_SUREST_HIT = 0.83


def guns(battle: ClassicBattle, fighter: Fighter, *, moved: bool = False) -> Floats:
    """Indexed by lane."""
    return by_lane(firepower(fighter, moved=moved), battle.vision) * (not fighter.casualty)


@lru_cache(maxsize=1024)
def by_lane(power: Firepower, vision: float | None) -> Floats:
    distances = range(0, BANDS * BAND, BAND)
    return np.array([power.worth(d, cover) * (d <= (vision or d)) for d in distances for cover in COVERS])


def pinning(worth: Floats) -> Floats:
    """The rough chance that a shot of this worth hits, and so costs its target his next turn."""
    return np.minimum(_SUREST_HIT, worth * _HITS_A_WORTH)
