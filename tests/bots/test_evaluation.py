from random import Random

import pytest

from game.bots import evaluation
from game.play.setup import Setup, begin
from game.scenarios import SCENARIOS
from game.scenarios.plot import units
from tools.fit_evaluation import Played, fit


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_no_loss_adds_to_a_sides_lead(scenario):
    state = begin(Setup(scenario), 1).game.state
    for person in (each for each in units.people(state) if each.side and units.is_in_play(each)):
        assert evaluation.lead(evaluation.without(state, person), person.side) <= evaluation.lead(state, person.side)


def test_the_fit_finds_the_weight_that_the_results_follow():
    """A lead of 1 wins 88% of these games, which is a log of the odds of 2."""
    rng, games = Random(1), []
    for _ in range(1500):
        ahead, behind = rng.sample(["blue", "red"], 2)
        position = {ahead: {"material": 1.0, "noise": rng.random()}, behind: {"material": 0.0, "noise": rng.random()}}
        winner = ahead if rng.random() < 0.881 else behind
        games.append(Played("classic", [position], winner, ({"material": 0.5}, {"material": 0.0})))
    fitted = fit(games)
    assert fitted["weights"]["material"] == pytest.approx(2, abs=0.25)
    assert 0 < fitted["weights"]["noise"] < 0.4
    assert fitted["a_fighter"] == pytest.approx(fitted["weights"]["material"] / 2, abs=0.001)
