"""`make soak`'s thousand games: every scenario, with every kind of player and with random gangs."""

import pytest

from game.lab.sim import GamePlan, play_game
from game.play.setup import Setup, prepare
from game.scenarios import SCENARIOS
from game.storage.battles.saves import load

# The first side's player, the others', and how many games of each scenario.
PAIRINGS = [
    ("rookie", "rookie", 60),
    ("rookie", "random", 18),
    ("random", "rookie", 18),
    ("random", "random", 10),
    ("veteran", "rookie", 3),
    ("rookie", "veteran", 3),
]


@pytest.mark.soak
@pytest.mark.parametrize(("first", "others", "games"), PAIRINGS)
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_games_end_with_no_error(scenario, first, others, games, tmp_path):
    sides = SCENARIOS[scenario].sides
    options = {"gangs": "random"} if SCENARIOS[scenario].has_gangs else {}
    start = prepare(Setup(scenario, options=options, players=dict.fromkeys(sides, others) | {sides[0]: first}))
    played = [
        play_game(GamePlan(start, 1000 + games, save_dir=tmp_path if number == 0 else None), number)
        for number in range(games)
    ]
    assert [(game.seed, game.error) for game in played if game.error] == []
    assert load(next(tmp_path.glob("*.json"))).game.question
