"""Fits the evaluation's weights to the results of self-play, and checks them on games that the fit has not seen.

`python -m tools.fit_evaluation [--games N] [--seed N] [--jobs N] [--check]`

It plays N games of every built-in scenario, and takes the position as each side's turn begins. The model is a
multinomial logit over the sides. Three games in four are for the fit, which rewrites `assets/data/evaluation.toml`.
With `--check`, nothing is fitted and every game is for the check.
"""

from argparse import ArgumentParser
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
import tomli_w
from scipy.optimize import minimize
from scipy.special import log_softmax

from game.bots import evaluation
from game.bots.evaluation.features import Features, features, usual_weight
from game.data import Tables, data
from game.folders import ASSETS
from game.lab.sim import MAX_TURNS
from game.play.autoplay import answers
from game.play.setup import Prepared, Setup, prepare
from game.rules.common.battle import Battle
from game.scenarios import SCENARIOS
from game.scenarios.plot import units
from game.scenarios.plot.state import Plot
from game.table.surfaces import Floats

_HEADING = "# Written by tools/fit_evaluation.py. game/bots/evaluation/features.py says what each weight is of.\n\n"
_RIDGE = 0.3  # the pull of each weight toward 1, so that what the games seldom show still counts for something
_LEAST = 0.1
_VETERANS = 3  # one game in so many is between veterans, and the rest between rookies
_HELD_BACK = 4  # one game in so many
_BANDS = np.linspace(0.05, 0.95, 10)


class Played(NamedTuple):
    rules: str
    positions: list[dict[str, Features]]
    winner: str  # empty for a draw
    loss: tuple[Features, Features] | None  # the first side's features at the start, with a ganger and without him


def summary(states: Sequence[Battle], winner: str) -> Played:
    first, side = states[0], states[0].sides[0].id
    ganger = next((each for each in units.people(first) if each.side == side and each.role == "ganger"), None)
    loss = (features(first)[side], features(evaluation.without(first, ganger))[side]) if ganger else None
    return Played(Plot.of(first).script.rules, [features(each) for each in states], winner, loss)


@cache
def _prepared(scenario: str) -> Prepared:
    return prepare(Setup(scenario))


def play(game: tuple[int, str]) -> Played | None:
    """None for a game that does not finish."""
    seed, scenario = game
    match = _prepared(scenario).begin(seed)
    match.players = dict.fromkeys(match.players, "rookie" if seed % _VETERANS else "veteran")
    states: dict[tuple[int, str], Battle] = {}
    for _ in answers(match, MAX_TURNS):
        if (state := match.game.state).turn and (state.turn, state.active) not in states:
            states[state.turn, state.active] = state.copy()
    outcome = match.game.state.outcome
    return summary(list(states.values()), outcome.winner) if outcome and states else None


class Samples:
    """Every position as a row of sides. A long game counts for no more than a short one."""

    def __init__(self, games: Sequence[Played], names: Sequence[str]) -> None:
        rows = [(game, sides) for game in games for sides in game.positions]
        shape = (len(rows), max(len(sides) for _, sides in rows))
        self.figures, self.absent, self.won = np.zeros((*shape, len(names))), np.full(shape, -1e3), np.zeros(shape)
        self.counts = np.array([1 / len(game.positions) for game, _ in rows])
        for row, (game, sides) in enumerate(rows):
            for column, (side, found) in enumerate(sides.items()):
                self.figures[row, column], self.absent[row, column] = [found.get(name, 0.0) for name in names], 0.0
                self.won[row, column] = side == game.winner if game.winner in sides else 1 / len(sides)

    def log_chances(self, weights: Floats) -> Floats:
        return np.asarray(log_softmax(self.figures @ weights + self.absent, axis=1))

    def loss(self, weights: Floats, usual: Floats) -> tuple[float, Floats]:
        """With its gradient."""
        logs, off = self.log_chances(weights), weights - usual
        slope = np.einsum("r,rs,rsf->f", self.counts, np.exp(logs) - self.won, self.figures)
        return -self.counts @ (self.won * logs).sum(axis=1) + _RIDGE * off @ off, slope + 2 * _RIDGE * off


def fit(games: Sequence[Played]) -> Tables:
    """No weight may say that a loss is a gain, or a bot would seek it."""
    names = sorted({name for game in games for sides in game.positions for found in sides.values() for name in found})
    usual = np.array([usual_weight(name) for name in names])
    bounds = [(_LEAST if each else None, None) for each in usual]
    fitted = minimize(Samples(games, names).loss, usual, (usual,), jac=True, bounds=bounds).x
    weights = {name: round(float(weight), 3) for name, weight in zip(names, fitted, strict=True)}
    losses = [
        sum(weight * (game.loss[0].get(name, 0.0) - game.loss[1].get(name, 0.0)) for name, weight in weights.items())
        for game in games
        if game.loss
    ]
    return {"a_fighter": round(float(np.mean(losses)), 3), "weights": weights}


def check(games: Sequence[Played], weights: dict[str, float]) -> None:
    samples = Samples(games, list(weights))
    logs, there = samples.log_chances(np.array(list(weights.values()))), samples.absent == 0
    said, won, counts = np.exp(logs)[there], samples.won[there], (samples.counts[:, None] * there)[there]
    print(f"{games[0].rules}: {len(games)} games, Brier score {np.average((said - won) ** 2, weights=counts):.3f}")
    bands = np.digitize(said, _BANDS)
    for band in np.unique(bands):
        called, came = (np.average(each[bands == band], weights=counts[bands == band]) for each in (said, won))
        print(f"  called {called:4.0%}, won {came:4.0%}, in {(bands == band).sum():,} positions")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--check", action="store_true")
    args = parser.parse_args()
    planned = list(product(range(args.seed, args.seed + args.games), SCENARIOS))
    with ProcessPoolExecutor(args.jobs) as pool:
        played = [(seed, game) for (seed, _), game in zip(planned, pool.map(play, planned), strict=True) if game]
    models = dict(data(evaluation.WEIGHTS))
    for rules in models:
        games = [(seed, game) for seed, game in played if game.rules == rules]
        if not args.check:
            models[rules] = fit([game for seed, game in games if seed % _HELD_BACK])
        check([game for seed, game in games if args.check or not seed % _HELD_BACK], models[rules]["weights"])
    if not args.check:
        (ASSETS / f"data/{evaluation.WEIGHTS}.toml").write_text(_HEADING + tomli_w.dumps(models), encoding="utf-8")


if __name__ == "__main__":
    main()
