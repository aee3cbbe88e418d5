"""What `veteran` promises in every scenario."""

from itertools import islice

import pytest

from game.bots import BOTS, advise, decide
from game.bots.veteran import evaluate
from game.core.dice import SeededDice
from game.core.events import Event, change
from game.play.autoplay import answers
from game.play.setup import Setup, begin
from game.scenarios import SCENARIOS
from game.scenarios.match import Match
from tests.drivers.arena import Arena, blue, red


def match_of(scenario, bot, seed=1, **options):
    return begin(Setup(scenario, options=options, players=dict.fromkeys(SCENARIOS[scenario].sides, bot)), seed)


def with_other_dice(match, seed):
    return Match(match.scenario, match.game.fork(SeededDice(seed)), match.players, match.seed)


def assert_blind_to_the_dice(match, bots):
    before = (match.game.state.copy(), len(match.game.log), match.game.dice.drawn)
    for bot in bots:
        assert decide(match, bot) == decide(with_other_dice(match, 98), bot) == decide(with_other_dice(match, 99), bot)
    assert (match.game.state, len(match.game.log), match.game.dice.drawn) == before


def test_the_coming_dice_do_not_change_a_charge_that_is_tried_on_forks(monkeypatch):
    arena = Arena(blue("Ann", (10, 24), "sword", "chainsword"), red("Bob", (17, 24), "stub-gun", overwatch=True))
    match, forks = with_other_dice(Match(SCENARIOS["gang-fight"], arena.game, {}, 1), 1), []
    fork = match.game.fork
    monkeypatch.setattr(match.game, "fork", lambda dice: forks.append(dice) or fork(dice))
    decide(match, "veteran")
    assert forks
    assert all(dice is not match.game.dice for dice in forks)
    assert len({decide(with_other_dice(match, seed), "veteran") for seed in range(6)}) == 1
    assert_blind_to_the_dice(match, BOTS)


@pytest.mark.parametrize("scenario", [pytest.param("gang-fight", marks=pytest.mark.soak), "road-war", "tank-park"])
def test_the_coming_dice_do_not_change_a_choice_and_thinking_changes_nothing(scenario):
    match = match_of(scenario, "rookie")
    for _ in islice((each for each in answers(match, 30) if match.game.state.turn >= 2), 0, 24, 4):
        assert_blind_to_the_dice(match, BOTS)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_sides_chances_add_up(scenario):
    state = match_of(scenario, "human").game.state
    chances = [evaluate(state, side.id) for side in state.sides]
    assert sum(chances) == pytest.approx(1)
    assert all(0.02 < chance < 0.98 for chance in chances)


@pytest.mark.parametrize("scenario", ["gang-fight", "road-war"])
def test_each_loss_lowers_the_chance_of_winning(scenario):
    match = match_of(scenario, "rookie", gangs="mirror")
    next(each for each in answers(match, 30) if match.game.state.turn)
    state = match.game.state.copy()
    chances = [evaluate(state, "blue")]
    for fighter in state.gang("blue")[-3:]:
        state.apply(Event("", "", changes=(change(fighter, status="out", on_table=False),)))
        chances.append(evaluate(state, "blue"))
    assert 0.4 < chances[0] < 0.6
    assert chances == sorted(set(chances), reverse=True)


@pytest.mark.soak
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_following_every_hint_finishes_the_battle(scenario):
    match = match_of(scenario, "human", **({"gangs": "random"} if SCENARIOS[scenario].has_gangs else {}))
    while match.game.question and match.game.state.turn <= 40:
        order, reason = advise(match)
        assert reason.endswith(".")
        match.game.answer(order)
    winner = match.game.state.outcome.winner
    assert not winner or evaluate(match.game.state, winner) == 1
