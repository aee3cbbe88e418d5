"""Whoever throws real dice is told whose each one is, or what it is for."""

import pytest

from game.bots import decide
from game.core.dice import SeededDice
from game.core.game import Game
from game.play.setup import Setup, begin
from game.rules.classic.dice import scatter_die
from game.scenarios import SCENARIOS


def by_hand(scenario, **options):
    """The match from before its first roll, with every roll waiting for its faces."""
    match = begin(Setup(scenario, options=options, players=dict.fromkeys(SCENARIOS[scenario].sides, "random")), 3)
    match.game = Game(match.scenario.step, match.game.opening, SeededDice(3), halted=True)
    match.game.by_hand = True
    match.game.play_on()
    return match


def go_on(match):
    return match.game.supply() if match.game.wanted else match.game.answer(decide(match))


@pytest.mark.parametrize("scenario", ["gang-fight", "road-war"])
def test_each_die_of_a_roll_off_is_the_side_that_it_names(scenario):
    game = (match := by_hand(scenario)).game
    while not (game.wanted and game.wanted.unlike):
        go_on(match)
    first, second = (game.wanted.die(number).name for number in range(2))
    assert {first, second} == {side.name for side in game.state.sides}
    assert f"{first} 6, {second} 1." in game.supply((6, 1))[0].text


def test_the_parts_of_a_scatter_are_named():
    steps = scatter_die()
    assert [next(steps).name, steps.send((1,)).name] == ["Scatter die", "Direction"]


@pytest.mark.soak
@pytest.mark.parametrize("scenario", ["tank-park", "toll-bridge", "biker-raid", "convoy", "chase", "prison-break"])
def test_dice_that_share_an_event_are_named_and_none_is_asked_for_as_another(scenario):
    game = (match := by_hand(scenario)).game
    untold, rolls = [], 0
    while game.state.turn < 4 and (game.wanted or game.question):
        wanted, purpose = game.wanted, game.wanted and game.purpose()
        untold += [wanted] * bool(wanted)
        rolls += bool(wanted)
        assert not wanted or purpose.roll, wanted
        if any(event.text for event in go_on(match)):
            assert len(untold) < 2 or all(each.die(0).name for each in untold), untold
            untold = []
    assert rolls
