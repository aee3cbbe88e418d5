"""Whole games with tanks, bikes and boats on one table."""

from collections import Counter

import pytest

from game.core.recording import Recording
from game.scenarios import SCENARIOS
from game.storage.battles.frozen import freeze, thaw
from tests.drivers.classic.traffic import mixed, play

pytestmark = pytest.mark.rule("vehicles.together")
OTHERS = [key for key, scenario in SCENARIOS.items() if scenario.rules == "classic" and key != "toll-bridge"]


@pytest.mark.parametrize(("seed", "bot"), [(1, "random"), (2, "random"), (3, "rookie"), (4, "veteran")])
def test_all_three_kinds_play_at_the_toll_bridge(seed, bot):
    match = mixed("toll-bridge", seed, 2 if bot == "random" else 1, bot)
    assert match.game.rest.tanks and match.game.rest.bikes and match.game.rest.boats
    play(match)
    loaded = thaw(freeze(match)).game
    assert loaded.state == Recording(loaded.opening, loaded.log, len(loaded.log)).state == match.game.state


@pytest.mark.parametrize("scenario", OTHERS)
def test_a_tank_and_bikes_play_in_any_classic_scenario(scenario):
    match = mixed(scenario, 1, 1)
    assert match.game.rest.tanks and match.game.rest.bikes
    play(match)


@pytest.mark.soak
@pytest.mark.parametrize("first", range(0, 200, 20))
def test_two_hundred_games_end_with_no_error_or_overlap(first):
    games = [play(mixed("toll-bridge", seed, 6)) for seed in range(first, first + 20)]
    met = sum(games, Counter())
    print(dict(met), "games with a meeting:", sum(bool(game.keys() - {"a boat moves"}) for game in games))
    assert met["tank.crush-bike"] and met["a bike hits a tank"] and met["a boat moves"]
