"""The harm that attacks do, as a share of the target's worth: from a preview's odds, or quickly from tables of them."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.core.checks import Check
from game.core.events import Modifier
from game.core.orders import Odds
from game.rules.common.odds import CERTAIN
from game.rules.roadwar.attacks import INJURY_FACES, TOUGHNESS_LOST, Hit, Target
from game.rules.roadwar.combat.blows import Bout, blows
from game.rules.roadwar.roster.armoury import Mode
from game.rules.roadwar.shooting.aiming import hit_rolls, long_range, rolls_to_pass
from game.rules.roadwar.shooting.ammo import ammo_barred, guns
from game.rules.roadwar.shooting.fire_options import gun_barred
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.targets import Person
from game.rules.roadwar.wounds.hits import BLAZE_CHECK
from game.rules.roadwar.wounds.odds import tally
from game.rules.roadwar.wounds.wound_odds import Condition, Harm, Strike, Wound
from game.rules.roadwar.wounds.wounding import NO_ARMOUR
from game.rules.roadwar.wyrd import SCOURING
from game.table.surfaces import Floats

_DOWN, _FLESH_WOUND, _ON_FIRE, PINNED = 0.85, 0.2, 0.5, 0.08  # against being put out
_FOLLOWED_UP = 0.6  # the chance that damage which finishes nothing will matter
_A_DIE = sum(TOUGHNESS_LOST[face] for face in INJURY_FACES) / len(INJURY_FACES)  # of a machine's Toughness
_A_FALL = 0.5
_CAUGHT = 1.6  # by a template or a blast
_INCHES, _PENALTIES = np.arange(50), range(-3, 10)


class Build(NamedTuple):
    """What a hit has to get through."""

    wounds: int = 1
    toughness: int = 3
    save: int = 5
    person: bool = True

    @classmethod
    def of(cls, target: Target) -> "Build":
        return cls(target.wounds, target.toughness, target.save(Hit("", "", 0)) or NO_ARMOUR, bool(target.fighter))


A_GANGER = Build()


def sturdiness(fighter: Fighter) -> float:
    """Against a ganger's. Many hits take more than one Wound."""
    return 1 + 0.6 * max(0, fighter.wounds - 1)


def unseats(mode: Mode) -> float:
    """The chance that a hit puts someone off a rig."""
    if "knockback" in mode.traits or "drag" in mode.traits:
        return 0.8
    return float(BLAZE_CHECK.chance) * ("blaze" in mode.traits)


def harm(build: Build, odds: Sequence[Odds], damage: str = "1") -> float:
    chances = {each.key: float(each.chance) for each in odds}
    hit, wound, weakened, down, out = (chances.get(key, 0.0) for key in ("hit", "wound", "flesh_wound", "down", "out"))
    amount = int(damage) if damage.isdigit() else (int(damage[1:]) + 1) / 2
    if not build.person:
        return out + _FOLLOWED_UP * (wound - out) * min(1.0, amount / (build.wounds + build.toughness / _A_DIE))
    dented = max(0.0, wound - weakened - down - out) * _FOLLOWED_UP / max(1, build.wounds)
    lasting = out + _DOWN * down + _FLESH_WOUND * weakened + dented
    return lasting + PINNED * (hit - out) + _ON_FIRE * chances.get("on_fire", 0.0)


@lru_cache(maxsize=4096)
def effect(mode: Mode, strength: int, build: Build) -> float:
    """Of an attack that hits. `strength` is its bearer's."""
    strength = strength + mode.bonus if mode.strength is None else mode.strength
    unsaved = 1 - Check("", "", build.save - mode.ap, "", easiest=2).chance
    wound = Wound(strength, 0, unsaved, mode.damage, (0, 0), False, not build.person)
    strike = Strike(((Harm(wound, mode.traits), CERTAIN),), mode.rapid, mode.hit_die)
    odds = tally(Condition(build.wounds, build.toughness), build.person, (((strike,), CERTAIN),))
    return harm(build, odds, mode.damage)


@lru_cache(maxsize=1024)
def struck(strength: int, ap: int, build: Build, damage: str = "1") -> float:
    """By one hit that no weapon deals, as in a ram or a fall."""
    return effect(Mode(strength=strength, ap=ap, damage=damage), 0, build)


@lru_cache(maxsize=256)
def hit_chance(skill: int, penalty: int) -> float:
    check = Check("", "", skill, "", (Modifier(-penalty, "", ""),), easiest=2)
    return float(sum(hit_rolls(rolls_to_pass(check)).values()))


def shot_chance(fighter: Fighter, mode: Mode, inches: float, penalty: int) -> float:
    accuracy = mode.accuracy[bool(mode.thrown) or inches > mode.range[0]]
    return 1.0 if mode.template else hit_chance(fighter.profile.bs, penalty - accuracy)


class Battery(NamedTuple):
    """A fighter's best gun of those with one arc, against a ganger."""

    table: Floats  # by the penalty to hit and the range
    facing: float | None  # on the table, of a mount
    arc: float

    def harm(self, inches: Floats, penalty: Floats | int) -> Floats:
        rows = np.minimum(penalty - _PENALTIES[0], len(_PENALTIES) - 1).astype(np.intp)
        found: Floats = self.table[rows, np.minimum(np.maximum(inches + 1, 0), _INCHES[-1]).astype(np.intp)]
        return found

    def at(self, inches: float, penalty: int) -> float:
        return float(self.harm(np.array(inches), penalty))


@lru_cache(maxsize=512)
def _table(skill: int, strength: int, modes: tuple[tuple[Mode, float], ...]) -> Floats:
    best = np.zeros((len(_PENALTIES), len(_INCHES)))
    for mode, reach in modes:
        near, far = ([[hit_chance(skill, each - accuracy)] for each in _PENALTIES] for accuracy in mode.accuracy)
        hits = 1.0 if mode.template else np.where(mode.range[0] >= _INCHES, near, far)
        each = effect(mode, strength, A_GANGER)
        each = (each + (1 - each) * unseats(mode) * _A_FALL) * (_CAUGHT if mode.covers_area else 1.0)
        best = np.maximum(best, hits * each * (reach >= _INCHES))
    return best


def batteries(battle: RoadBattle, fighter: Fighter) -> list[Battery]:
    arcs: dict[tuple[float | None, float], list[Mode]] = {}
    for gun in (each for each in guns(battle, fighter) if not gun_barred(battle, fighter, each)):
        loaded = [
            mode for mode in gun.weapon.modes if "smoke" not in mode.traits and not ammo_barred(battle, gun, mode)
        ]
        arcs.setdefault((gun.facing, gun.arc if gun.mount else 360.0), []).extend(loaded)
    if "scouring" in fighter.powers:
        arcs.setdefault((None, 360.0), []).extend(SCOURING.modes)
    return [
        Battery(_table(fighter.profile.bs, fighter.strength, tuple((m, long_range(fighter, m)) for m in modes)), *arc)
        for arc, modes in arcs.items()
        if modes
    ]


def punch(battle: RoadBattle, fighter: Fighter, foe: Fighter, *, charging: bool = False) -> float:
    """Of one round of his blows."""
    target = Person(foe)
    build, swings = Build.of(target), blows(battle, Bout(fighter, target, charging))
    each = (float(b.check.chance) * effect(b.gun.weapon.modes[0], fighter.strength, build) for b in swings)
    return 1 - math.exp(-sum(each))
