import pytest

from game.bots import BOTS
from game.lab.sim import GamePlan, PlayedGame, Totals, play_game
from game.play import autoplay
from game.play.setup import Setup, prepare
from game.scenarios.classic.scenario import ClassicScenario


@pytest.fixture(scope="module")
def quick():
    return prepare(Setup("gang-fight", options={"gangs": "quick"}, players={"blue": "random", "red": "random"}))


def play_games(plan, games):
    return [play_game(plan, number) for number in range(games)]


def totalled(games):
    totals = Totals(("blue", "red"))
    for game in games:
        totals.add(game)
    return totals.result()


def test_each_game_is_counted_under_one_ending():
    result = totalled([PlayedGame(0, 0, "red"), PlayedGame(1, 1, ""), PlayedGame(2, 2), PlayedGame(3, 3, error="Oops")])
    assert [result[key] for key in ("games", "finished", "draws", "unfinished", "errors")] == [4, 2, 1, 1, 1]
    assert result["wins"] == {"blue": 0, "red": 1}


def test_a_game_stopped_at_the_turn_limit_is_unfinished(quick):
    result = totalled(play_games(GamePlan(quick, 1, max_turns=1), 2))
    assert (result["unfinished"], result["draws"]) == (2, 0)


def test_any_game_repeats_alone_from_its_own_seed(quick):
    first, second = play_games(GamePlan(quick, 1, max_turns=2), 2)
    assert play_game(GamePlan(quick, second.seed, max_turns=2), 0).digest == second.digest != first.digest


def test_a_scenarios_own_counts_are_summed(quick, monkeypatch):
    monkeypatch.setattr(ClassicScenario, "tallies", lambda self, battle: {"fielded": {"red": len(battle.gang("red"))}})
    assert totalled(play_games(GamePlan(quick, 1, max_turns=1), 3))["fielded"] == {"red": 12}


def test_a_game_that_asks_for_ever_is_an_error(quick, monkeypatch):
    def fidget(position):
        question = position.question
        return question.options_for(question.units()[0])[-1].order(facing=0.0) if question.units() else question.default

    monkeypatch.setitem(BOTS, "random", fidget)
    monkeypatch.setattr(autoplay, "MOST_ANSWERS_A_TURN", 50)
    assert play_game(GamePlan(quick, 1), 0).error == "Stuck: turn 0 has not ended after 50 answers"
