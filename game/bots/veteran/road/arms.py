"""Quick estimates of what a fighter's guns would do to someone in a vehicle, by range and by how fast it goes."""

from functools import lru_cache

import numpy as np

from game.rules.roadwar.roster.armoury import Mode
from game.rules.roadwar.shooting.aiming import long_range
from game.rules.roadwar.shooting.ammo import ammo_barred, guns
from game.rules.roadwar.shooting.fire_options import gun_barred
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.wounds.wounding import wound_needs
from game.rules.roadwar.wyrd import SCOURING
from game.table.surfaces import Floats

_INCHES = np.arange(50)
_PENALTIES = np.arange(-1, 9)[:, None]  # to the roll to hit
_TOUGHNESS = 3
_FELLS = 0.62  # an unsaved wound, and a little more for each further point of Damage
_A_PIN = 0.12
_CAUGHT = 1.8  # by a template or a blast
_ABLAZE = 0.25


class Arms:
    def __init__(self, skill: int, modes: tuple[tuple[Mode, float], ...]) -> None:
        """Each mode comes with its range."""
        self._worths = np.max([np.zeros((len(_PENALTIES), len(_INCHES))), *(_worth(skill, *m) for m in modes)], axis=0)

    def worth(self, inches: Floats, penalty: Floats | int) -> Floats:
        """In fighters put down. A penalty of -1 is an aimed shot in the open."""
        rows = np.clip(penalty + 1, 0, len(_PENALTIES) - 1).astype(int)
        found: Floats = self._worths[rows, np.clip(np.ceil(inches), 0, _INCHES[-1]).astype(int)]
        return found


def _worth(skill: int, mode: Mode, reach: float) -> Floats:
    needs = skill + _PENALTIES - np.where(mode.range[0] >= _INCHES, *mode.accuracy)
    hits = np.where(needs <= 6, np.minimum(5, 7 - needs) / 6, (7 - skill) / 36)
    wounds = (7 - wound_needs(mode.strength or _TOUGHNESS, _TOUGHNESS)) / 6
    fells = wounds * _FELLS * (1.0 if mode.damage == "1" else 1.3) * (1 + mode.rapid / 2)
    harm = min(1.0, fells + _A_PIN + _ABLAZE * ("blaze" in mode.traits)) * (_CAUGHT if mode.covers_area else 1.0)
    return (np.ones(hits.shape) if mode.template else hits) * harm * (reach >= _INCHES)


_kept = lru_cache(maxsize=256)(Arms)


def arms(battle: RoadBattle, fighter: Fighter) -> Arms:
    usable = (gun for gun in guns(battle, fighter) if not gun_barred(battle, fighter, gun))
    modes = [
        (mode, long_range(fighter, mode))
        for gun in usable
        for mode in gun.weapon.modes
        if "smoke" not in mode.traits and not ammo_barred(battle, gun, mode)
    ]
    if "scouring" in fighter.powers:
        modes.append((SCOURING.modes[0], long_range(fighter, SCOURING.modes[0])))
    return _kept(fighter.profile.bs, tuple(modes))
