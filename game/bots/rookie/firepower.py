"""Quick estimates of shots that nobody has lined up yet, for judging where to stand."""

import math
from functools import lru_cache

from game.core.space import Pos
from game.rules.classic.roster.armoury import Gear, Weapon
from game.rules.classic.roster.profile import Profile
from game.rules.classic.shooting.odds import shot_worth
from game.rules.classic.shooting.shots import Shot
from game.rules.classic.shooting.targeting import longest_range, usable_attacks
from game.rules.classic.shooting.targets import Person
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.cover import Cover
from game.table.terrain import Table

_STEP = 2  # inches; weapons' range bands are multiples of it
_ORIGIN: Pos = (0.0, 0.0, 0.0)
_GANGER = Profile(m=4, ws=3, bs=3, s=3, t=3, w=1, i=3, a=1, ld=7)


class Firepower:
    """The rules' worth of one fighter's best shot at a plain ganger, on an empty table so that it can be kept."""

    def __init__(
        self,
        profile: Profile,
        flesh_wounds: int,
        weapons: tuple[Weapon, ...],
        skills: tuple[str, ...],
        gear: tuple[Gear, ...],
        moved: bool,
    ) -> None:
        self._shooter = shooter = Fighter(
            id="shooter", name="", side="us", role="", profile=profile, flesh_wounds=flesh_wounds, weapons=weapons
        )
        shooter.skills, shooter.gear, shooter.move = skills, gear, "walk" if moved else ""
        target = Fighter(id="target", name="", side="them", role="", profile=_GANGER)
        fighters = {each.id: each for each in (shooter, target)}
        self._range = ClassicBattle(scenario="", table=Table("", (1.0, 1.0)), sides=(), fighters=fighters)
        self._target = Person(self._range, target)
        self._attacks = usable_attacks(self._range, shooter)
        self.reach = max((longest_range(shooter, attack) for attack in self._attacks), default=0.0)
        self._known: dict[tuple[int, Cover], float] = {}

    def worth(self, distance: float, cover: Cover) -> float:
        if cover == "unseen" or distance > self.reach:
            return 0.0
        key = (max(1, math.ceil(distance / _STEP)) * _STEP, cover)
        if key not in self._known:
            usable = (attack for attack in self._attacks if key[0] <= longest_range(self._shooter, attack))
            shots = (Shot(self._shooter, attack, self._target, _ORIGIN, *key) for attack in usable)
            self._known[key] = max((shot_worth(self._range, shot) for shot in shots), default=0.0)
        return self._known[key]


_kept = lru_cache(maxsize=1024)(Firepower)


def firepower(fighter: Fighter, *, moved: bool = False) -> Firepower:
    silent = {*fighter.spent, *(slot for slot, _ in fighter.recharging)}
    guns = tuple(gun for slot, gun in enumerate(fighter.weapons) if gun.kind != "melee" and slot not in silent)
    return _kept(fighter.profile, fighter.flesh_wounds, guns, fighter.skills, fighter.gear, moved)
