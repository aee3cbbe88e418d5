"""Who is likely to win a fight that ends when all gangs but one have bottled out."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from scipy.special import pdtr

from game.rules.classic.nerve import bottle
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.surfaces import Floats

_TURNS = 30
_LOSSES_A_TURN = 0.05  # for each fit enemy
_GETS_UP, _STAYS_DOWN = 1 / 6, 4 / 6
_PAST_RECOVERY = 3  # losses beyond the first that brings a test
_PINNED, _BROKEN, _DOWN = 0.75, 0.4, 0.15
_A_FLESH_WOUND = 0.2
_A_GUN_SPENT = 0.7
_ROLES = {"leader": 1.5, "heavy": 1.4, "juve": 0.65}


class Standing(NamedTuple):
    strength: float
    to_spare: int  # losses before it must test
    down: int
    nerve: float  # the chance to pass a bottle test
    unled: float  # the same, without its leader

    def after_a_loss(self) -> "Standing":
        return self._replace(strength=max(0.0, self.strength - 1), to_spare=self.to_spare - 1)

    def leaderless(self) -> "Standing":
        return self.after_a_loss()._replace(nerve=self.unled)


def strength(fighter: Fighter) -> float:
    """What he can still do for his side, a fit ganger being 1."""
    if fighter.out or fighter.away in ("absent", "left"):
        return 0.0
    state = _DOWN if fighter.casualty else _BROKEN if fighter.broken or fighter.burning else 1.0
    state *= _PINNED if fighter.status == "pinned" else 1.0
    wear = max(0.0, 1 - _A_FLESH_WOUND * (fighter.flesh_wounds + fighter.wounds_lost))
    return _ROLES.get(fighter.role, 1.0) * state * wear * _A_GUN_SPENT ** len(fighter.spent)


def standings(battle: ClassicBattle) -> dict[str, Standing]:
    """Of the sides that are still in the fight."""
    found = {}
    for side in (each.id for each in battle.sides if each.id not in battle.bottled):
        gang, check = battle.gang(side), bottle.bottle_check(battle, side)
        left = sum(not fighter.casualty and strength(fighter) > 0 for fighter in gang)
        tests = bottle.RULE in battle.in_play
        to_spare = bottle.threshold(battle, side) - bottle.casualties(battle, side) if tests else left
        nerve = float(check.chance) if check else float(battle.turn == 0) * 0.7
        deputies = [f.profile.ld for f in gang if f.role != "leader" and not f.casualty]
        unled = float(replace(check, base=max(deputies)).chance) if check and deputies else nerve
        down = sum(fighter.status == "down" for fighter in gang)
        found[side] = Standing(round(sum(map(strength, gang)), 1), to_spare, down, nerve * tests, unled * tests)
    return found


def outlasting(sides: Mapping[str, Standing], side: str, next_to_test: str = "") -> float:
    """The chance that this side is the last one left."""
    if side not in sides or len(sides) == 1:
        return float(side in sides)
    total = sum(each.strength for each in sides.values())
    staying = {
        key: _staying(own, round((total - own.strength) / (len(sides) - 1), 2), key == next_to_test)
        for key, own in sides.items()
    }
    wins = {}
    for key, own in staying.items():
        others_gone = np.prod([1 - each for other, each in staying.items() if other != key], axis=0)
        wins[key] = float(np.diff(others_gone) @ (own[1:] + own[:-1])) + 1e-9
    return wins[side] / sum(wins.values())


@lru_cache(maxsize=4096)
def _staying(own: Standing, against: float, tests_first: bool) -> Floats:
    """The chance to be still there after each half of a turn, from now. Losses come at random, at a steady rate."""
    spare = np.arange(-_PAST_RECOVERY, max(own.to_spare, 0) + 1 + own.down)
    chances = (spare == max(own.to_spare, -_PAST_RECOVERY)).astype(float)
    passes, staying = np.where(spare > 0, 1.0, own.nerve), np.zeros(_TURNS)
    first, later = (_losses(len(spare), _LOSSES_A_TURN * against * share) for share in (1 - 0.7 * tests_first, 1.0))
    for turn in range(_TURNS):
        chances = chances @ (later if turn else first) * passes
        staying[turn] = chances.sum()
        recovered = chances[:-1] * min(1.0, own.down * _GETS_UP * _STAYS_DOWN**turn)
        chances[:-1] -= recovered
        chances[1:] += recovered
    halves = np.repeat(staying, 2)
    return np.concatenate([[1.0], halves] if tests_first else [[1.0, 1.0], halves[:-1]])


def _losses(size: int, mean: float) -> Floats:
    """The chance to go from having each number to spare, to each other. The lowest stands for all below it."""
    lost = np.subtract.outer(np.arange(size), np.arange(size))
    at_least = np.where(lost > 0, 1 - pdtr(np.maximum(lost - 1, 0), mean), 1.0)
    return np.diff(at_least, prepend=0.0)


def chance(battle: ClassicBattle, side: str) -> float:
    sides = standings(battle)
    order = [each for each in battle.order if each in sides]
    if battle.active not in order:
        return outlasting(sides, side)
    untested = battle.phase == "start"
    return outlasting(sides, side, order[(order.index(battle.active) + (not untested)) % len(order)])
