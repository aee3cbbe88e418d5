"""Whole raids."""

import pytest

from game.bots import decide
from game.core.dice import ScriptedDice
from game.play.autoplay import answers
from game.play.setup import Setup, prepare
from game.scenarios.match import Match

MOST_TURNS = 30


def begin(seed, cult="rookie", pdf="rookie", **options):
    return prepare(Setup("tank-park", options=options, players={"cult": cult, "pdf": pdf})).begin(seed)


def play(seed, **setup):
    match = begin(seed, **setup)
    for _ in answers(match, MOST_TURNS):
        pass
    return match.game


def test_a_raid_from_the_fence_finishes():
    game = play(1)
    assert game.state.over
    assert {"tank.climb-fence", "tank.board", "tank.start", "tank.drive"} <= {event.rule for event in game.log}


def test_a_raid_from_aboard_finishes_and_no_choice_needs_dice_or_changes_anything():
    match = begin(2, start="aboard", hellhammer_speed=12)
    for _, order in answers(match, MOST_TURNS):
        twin = Match(match.scenario, match.game.fork(ScriptedDice(())), match.players, match.seed)
        assert decide(twin) == order
        assert twin.game.state == match.game.fork(ScriptedDice(())).state
    assert match.game.state.over


@pytest.mark.soak
@pytest.mark.parametrize("options", [{}, {"start": "aboard"}, {"hellhammer_speed": 12}], ids=str)
def test_many_raids_finish_and_the_hellhammer_is_sometimes_stolen(options):
    raids = [play(seed, **options).state for seed in range(12)]
    assert sum(raid.over for raid in raids) >= 11
    assert {raid.tanks["hellhammer"].fate == "stolen" for raid in raids} == {True, False}
