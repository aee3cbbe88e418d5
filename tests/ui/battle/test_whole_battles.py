"""The window draws whatever a whole battle comes to."""

import pytest

from game.play.setup import Setup, begin
from game.scenarios import SCENARIOS
from game.ui.results.screen import ResultsScreen
from tests.drivers.window.battle_tour import BattleTour
from tests.drivers.window.hands import Hands

_GUNS_OUT = 12  # turns: `random` may never finish


def tour_of(scenario, options, seed, bot):
    hands = Hands(begin(Setup(scenario, options=options), seed))
    return hands, BattleTour(hands, hands.screen, bot)


def test_a_quick_fight_is_drawn_to_its_result_with_each_option_pointed_at():
    hands, tour = tour_of("gang-fight", {"gangs": "quick"}, 1, "rookie")
    assert tour.play()
    assert isinstance(hands.window.screen, ResultsScreen)
    assert {"movement", "shooting"} <= set(tour.topics)


@pytest.mark.soak
@pytest.mark.parametrize(("bot", "seed"), [("rookie", 1), ("rookie", 2), ("random", 3)])
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_whole_battle_is_drawn_with_each_option_pointed_at(scenario, bot, seed):
    options = {"gangs": "random"} if scenario != "tank-park" else {"start": "aboard"} if seed > 1 else {}
    hands, tour = tour_of(scenario, options, seed, bot)
    most_turns = _GUNS_OUT if bot == "random" else 30
    ended = tour.play(most_turns)
    assert isinstance(hands.window.screen, ResultsScreen) if ended else hands.game.state.turn > most_turns
