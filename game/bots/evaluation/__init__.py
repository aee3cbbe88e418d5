"""Who is winning: one evaluation for every scenario. `tools/fit_evaluation.py` fits its weights by self-play."""

import math

from game.bots.evaluation.features import features, usual_weight
from game.bots.evaluation.forces import fitness
from game.data import data
from game.rules.common.battle import Battle
from game.scenarios.plot import units
from game.scenarios.plot.state import Plot

WEIGHTS = "evaluation"  # in assets/data
_LEAST_DOUBT = 0.005


def chance(battle: Battle, side: str) -> float:
    """Of winning, from 0 to 1. All the sides' add up to 1, and a draw counts as an equal share."""
    if battle.outcome:
        return float(battle.outcome.winner == side) if battle.outcome.winner else 1 / len(battle.sides)
    weights = data(WEIGHTS)[Plot.of(battle).script.rules]["weights"]
    scores = {
        each: sum(weights.get(name, usual_weight(name)) * value for name, value in figures.items())
        for each, figures in features(battle).items()
    }
    odds = {each: math.exp(score - max(scores.values())) for each, score in scores.items()}
    return odds.get(side, 0.0) / sum(odds.values())


def lead(battle: Battle, side: str) -> float:
    """In fighters: 1 is about what putting a ganger out is worth.

    Half is the log of the odds. Half is plain losses, so that a bot plays on well when the result is hardly in doubt.
    """
    share = min(1 - _LEAST_DOUBT, max(_LEAST_DOUBT, chance(battle, side)))
    odds = math.log(share / (1 - share)) / float(data(WEIGHTS)[Plot.of(battle).script.rules]["a_fighter"])
    people = (each for each in units.people(battle) if each.side)
    return (odds + sum(fitness(battle, each) * (1 if each.side == side else -1) for each in people)) / 2


def without(battle: Battle, person: units.Person) -> Battle:
    """A copy in which he is put out."""
    after = battle.copy()
    lost = next(each for each in units.people(after) if each.id == person.id)
    lost.status, lost.on_table = "out", False
    return after
