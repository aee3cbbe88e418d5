"""Whole Road War battles."""

import pytest

from game.bots import decide
from game.core.dice import ScriptedDice
from game.play.autoplay import answers
from game.play.setup import Setup, prepare
from game.scenarios.match import Match

LAST_ROUND = 8
SCENARIOS = ("road-war", "convoy")


def begin(scenario, seed, blue="rookie", red="rookie", **options):
    return prepare(Setup(scenario, options=options, players={"blue": blue, "red": red})).begin(seed)


def play(*args, **setup):
    match = begin(*args, **setup)
    orders = [order for _, order in answers(match, LAST_ROUND)]
    assert match.game.state.over
    return match.game, orders


def test_a_road_war_finishes_with_loot_taken():
    _, orders = play("road-war", 1)
    assert {"drive", "dismount", "pick-up"} <= {order.action for order in orders}


def test_a_convoy_finishes_and_no_choice_needs_dice_or_changes_anything():
    match = begin("convoy", 2, gangs="random")
    for number, (_, order) in enumerate(answers(match, LAST_ROUND)):
        if number % 3 == 0:
            twin = Match(match.scenario, match.game.fork(ScriptedDice(())), match.players, match.seed)
            assert decide(twin) == order
            assert twin.game.state == match.game.fork(ScriptedDice(())).state
    assert match.game.state.over


@pytest.mark.soak
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_many_battles_finish_and_show_every_habit(scenario):
    actions, flashes, winners, parts = set(), set(), set(), 0
    for seed in range(60):
        game, orders = play(scenario, seed, gangs=("ready", "random", "mirror")[seed % 3], blackout=seed % 4 == 3)
        actions |= {order.action for order in orders}
        flashes |= {event.flash for event in game.log}
        winners.add(game.state.outcome.winner)
        parts += sum(order.action.startswith("fire:") and "/" in order.target for order in orders)
    assert {"drive", "ram", "board", "repair"} <= actions
    assert "Hijacked" in flashes
    assert parts
    assert {"blue", "red"} <= winners


@pytest.mark.soak
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_it_beats_random_from_either_side(scenario):
    wins = 0
    for seed in range(50):
        side, other = ("blue", "red") if seed % 2 else ("red", "blue")
        game, _ = play(scenario, seed, gangs="mirror", **{other: "random"})
        wins += game.state.outcome.winner == side
    assert wins >= 42
