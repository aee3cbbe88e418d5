"""Who is likely to win a fight that ends when all gangs but one have bottled out."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy.special import pdtr

from game.rules.classic import bottle
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.surfaces import Floats

_TURNS = np.arange(1, 31)
_LOSSES_A_TURN = 0.07  # for each fit enemy
_PINNED, _BROKEN, _DOWN = 0.75, 0.4, 0.15
_A_FLESH_WOUND = 0.2
_A_GUN_SPENT = 0.7
_ROLES = {"leader": 1.5, "heavy": 1.4, "juve": 0.65}


class Standing(NamedTuple):
    strength: float
    to_spare: int  # losses before it must test
    nerve: float  # the chance to pass a bottle test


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
        found[side] = Standing(round(sum(map(strength, gang)), 2), to_spare, nerve if tests else 0.0)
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
    losses = _LOSSES_A_TURN * against * (_TURNS - 0.7 * tests_first)
    testing = 1 - pdtr(own.to_spare - 1, losses) if own.to_spare > 0 else np.ones(len(_TURNS))
    begins = np.diff(testing, prepend=0.0)
    staying = 1 - testing + np.convolve(begins, own.nerve**_TURNS)[: len(_TURNS)]
    halves = np.repeat(staying, 2)
    return np.concatenate([[1.0], halves] if tests_first else [[1.0, 1.0], halves[:-1]])


def chance(battle: ClassicBattle, side: str) -> float:
    sides = standings(battle)
    order = [each for each in battle.order if each in sides]
    if battle.active not in order:
        return outlasting(sides, side)
    untested = battle.phase == "start"
    return outlasting(sides, side, order[(order.index(battle.active) + (not untested)) % len(order)])
