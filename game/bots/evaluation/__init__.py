"""Who is winning: one evaluation for every scenario."""

import math

from game.rules.common.battle import Battle
from game.scenarios.plot.objectives import score

_A_FIGHTER = 0.45


def chance(battle: Battle, side: str) -> float:
    """Of winning, from 0 to 1. All the sides' add up to 1, and a draw counts as an equal share."""
    return 1 / (1 + math.exp(-_A_FIGHTER * lead(battle, side)))


def lead(battle: Battle, side: str) -> float:
    """The same in fighters: 1 is what putting a fit ganger out is worth in an even fight."""
    held = {
        each.id: sum(not f.casualty for f in battle.present(each.id)) + score(battle, each.id) / 2
        for each in battle.sides
    }
    return held.pop(side) - max(held.values())
