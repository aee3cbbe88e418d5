"""`rookie` goes for what each raid is about."""

import pytest
from msgspec.structs import replace

from game.bots import decide
from game.bots.classic.foot.stakes import Stakes
from game.bots.classic.foot.tasks import Tasks
from game.bots.search import ROOKIE
from game.play.autoplay import answers
from game.play.setup import Setup, begin
from game.scenarios.match import Match
from game.scenarios.plot.prizes import Prize, Prizes
from tests.drivers.classic.stage import gang, guard, looting, opening, raider, rescue


def play(stage, turns):
    """The raiders' bot plays, and the defenders stand still."""
    match = Match.begin(stage.state, {"attacker": "rookie", "defender": "rookie"}, 1)
    while (question := match.game.question) and match.game.state.turn <= turns:
        idle = next((option.order() for option in question.options if option.ends_phase), question.default)
        match.game.answer(decide(match) if question.side == "attacker" else idle)
    return match.game.state


def test_it_frees_the_captive_and_runs_for_an_edge():
    state = play(rescue(raider("Ann", (4, 24)), guard("Sam", (46, 2))), 7)
    assert state.outcome.winner == "attacker"


def test_it_charges_a_sentry_two_at_a_time_while_all_is_quiet():
    raiders = (raider(name, (4, y)) for name, y in (("Ann", 21), ("Bea", 24), ("Cat", 27)))
    match = Match.begin(rescue(*raiders, guard("Sam", (10, 24))).state, {"attacker": "rookie", "defender": "rookie"}, 1)
    while match.game.state.phase == "movement":
        match.game.answer(decide(match))
    assert sum("is in contact with Sam" in event.text for event in match.game.log) >= 2


def goal(battle, fighter):
    return list(Tasks(battle, Stakes(battle, fighter.side, ROOKIE), wary=False).goal(fighter).places)


def test_the_escort_makes_way_at_the_edge():
    foray = rescue(raider("Ann", (1, 24)), guard("Sam", (46, 2))).state
    (prize,) = Prizes.of(foray).prizes
    Prizes.of(foray).prizes = (replace(prize, fate="loose"),)
    captive, ann = foray.fighters[prize.unit], foray.fighters["Ann"]
    captive.on_table, captive.away, captive.pos = True, "", (12.0, 24.0, 0.0)
    assert goal(foray, ann) == goal(foray, captive)
    captive.pos = (4.0, 24.0, 0.0)
    assert goal(foray, ann) == [foray.fighters["Sam"].pos]


def test_it_carries_loot_off():
    loot = [(20, 20), (20, 28), Prize(2, "", "taken"), Prize(3, "", "taken"), Prize(4, "", "taken")]
    state = play(looting(raider("Ann", (4, 20)), raider("Bea", (4, 28)), guard("Sam", (46, 2)), loot=loot), 6)
    assert len(Prizes.of(state).taken) == 5


def test_it_sends_short_ranged_fighters_by_the_tunnels():
    state = opening("gang-fight", gang("B", 6, ("stub-gun",), territories=("tunnels",)), gang("R"))
    match = Match.begin(state, {"blue": "rookie", "red": "rookie"}, 1)
    for _ in answers(match, 1):
        pass
    assert sum("comes out" in event.text for event in match.game.log) == 3


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("bot", ["random", "rookie"])
@pytest.mark.parametrize(
    ("scenario", "options"),
    [("free-for-all", {"sides": 6}), ("rescue", {"held": "bike"}), ("loot-and-pillage", {"bike": "trike"})],
)
def test_whole_games_with_every_option(scenario, options, bot, seed):
    setup = Setup(scenario, options={"gangs": "random", "roof_collapse": seed % 5 == 0, **options})
    match = begin(replace(setup, players=dict.fromkeys(setup.sides, bot)), seed)
    for _ in answers(match, 40):
        assert not list(match.scenario.faults(match.game.rest))
    assert match.game.state.over or bot == "random"
