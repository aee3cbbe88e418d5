import pytest

from game.play.autoplay import answers
from game.play.setup import Setup, begin
from game.scenarios import SCENARIOS
from game.storage.battles.frozen import freeze, thaw

pytestmark = pytest.mark.rule("game.turn-limit")


def limited(scenario, turns, **options):
    players = dict.fromkeys(SCENARIOS[scenario].sides, "random")
    return begin(Setup(scenario, options={"turn_limit": turns, **options}, players=players), 1)


def played_out(match):
    for _ in answers(match, 5):
        pass
    return match.game.state


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_side_plays_the_last_turn_and_then_the_battle_ends(scenario):
    match = thaw(freeze(limited(scenario, 1)))
    battle = played_out(match)
    assert (battle.over, battle.turn) == (True, 1)
    assert {event.side for event in match.game.log if event.turn == 1} >= {side.id for side in battle.sides}


def test_a_fight_that_nobody_has_bottled_out_of_is_a_draw():
    assert played_out(limited("gang-fight", 1, gangs="quick")).outcome.winner == ""


@pytest.mark.parametrize(("fate", "winner"), [("", "pdf"), ("stolen", "cult")])
def test_the_raid_is_judged_by_the_tanks_stolen_so_far(fate, winner):
    match = limited("tank-park", 1)
    match.game.state.tanks["hellhound"].fate = fate
    assert played_out(match).outcome.winner == winner


def test_road_war_names_its_own_last_round():
    match = limited("convoy", 12)
    assert "by round 12" in match.scenario.banner(match.game.state).objective
