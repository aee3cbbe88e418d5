"""A presenter's pace: demo mode from set-up, a step at a time and back, reasons, names and new states."""

from random import Random

import pygame
import pytest

from game.bots import advise
from game.core.recording import Recording
from game.play.autoplay import answers
from game.play.setup import Setup, begin
from game.scenarios import SCENARIOS
from game.scenarios.match import HUMAN, Match
from game.teaching.coach.states import states_among
from game.ui.battle.aids.stepper import opens_a_turn
from tests.drivers.arena import battle, blue, red
from tests.drivers.roadwar import wastes
from tests.drivers.window.hands import Hands
from tests.ui.battle.test_battle_aids import until


def classic(**state):
    return battle(blue("Ann", (10, 10), "lasgun"), red("Rex", (20, 10), "lasgun", **state), phase="shooting")


def road_war(**state):
    return wastes.battle(wastes.blue("Ann", (10, 10), "autogun"), wastes.red("Rex", (20, 10), "autogun", **state))


def shown(match):
    """In demo mode, with no pause at rolls."""
    match.demo = True
    hands = Hands(match)
    hands.click("tool.rolls")
    return hands


def next_step(hands):
    hands.click("demo.next")
    while not (hands.screen.demo.steps.stopped or hands.screen.session.question or hands.screen.session.finished):
        hands.step(dt=2)
    hands.step(2, dt=2)
    return hands.screen.session.playback.shown


@pytest.mark.parametrize("opening", [classic, road_war])
def test_a_bot_waits_for_next_gives_its_reason_and_going_back_changes_nothing(opening):
    match = Match.begin(opening(), {"blue": "rookie", "red": "rookie"}, 1)
    reason = advise(match.fork(match.seed), "rookie").reason
    hands = shown(match)
    steps, playback = hands.screen.demo.steps, hands.screen.session.playback
    hands.step(3, dt=5)
    assert not hands.game.has_history
    first = next_step(hands)
    assert (steps.step.headline.actor, steps.reason) == ("Ann", reason)
    second = next_step(hands)
    log, drawn = list(hands.game.log), hands.game.dice.drawn
    hands.click("demo.back")
    assert (playback.shown, steps.reason) == (first, reason) and first < second
    assert playback.state == Recording(hands.game.opening, log, first).state
    assert (next_step(hands), hands.game.log, hands.game.dice.drawn) == (second, log, drawn)


def test_a_person_is_not_asked_while_the_past_is_shown():
    hands = shown(Match.begin(classic(), {"blue": HUMAN, "red": HUMAN}, 1))
    hands.click(hands.pixel_of((20, 10)))
    hands.catch_up()
    question = hands.screen.session.question
    assert question is hands.game.question
    hands.click("demo.back")
    assert hands.screen.session.question is None
    hands.click("demo.now")
    assert hands.screen.session.question is question
    hands.click("demo.back")
    hands.key(pygame.K_m)
    assert hands.screen.session.question is question


def test_a_roll_waits_for_the_presenter_unless_the_steps_play_by_themselves():
    hands = shown(Match.begin(classic(), {"blue": HUMAN, "red": HUMAN}, 1))
    hands.click("tool.rolls")
    hands.click("tool.dice")
    hands.click(hands.pixel_of((20, 10)))
    until(hands, "dice.5")
    hands.click("dice.5")
    hands.step(6, dt=3)
    assert hands.screen.demo.rolls.landed and "dice.1" not in hands.widgets
    hands.click("demo.play")
    hands.step(4, dt=3)
    assert "dice.1" in hands.widgets
    assert not hands.widgets["dice"].colliderect(hands.widgets["roll-card"])


def test_a_phase_in_which_nobody_can_act_is_no_step():
    apart = battle(blue("Ann", (2, 2), "stub-gun"), red("Rex", (46, 46), "stub-gun"))
    hands = shown(Match.begin(apart, {"blue": "rookie", "red": "rookie"}, 1))
    captions = [next_step(hands) and hands.screen.demo.steps.caption for _ in range(3)]
    assert any(event.text == "Nobody has a shot." for event in hands.game.log)
    assert [caption.split()[0] for caption in captions] == ["Ann", "Turn", "Rex"]


@pytest.mark.soak
def test_quick_start_asks_for_the_roll_off_when_dice_are_typed():
    hands = shown(begin(Setup("gang-fight", options={"gangs": "quick"}), 1))
    hands.click("tool.dice")
    hands.screen.session.skip_set_up()
    for face in (1, 6):
        until(hands, "dice.1")
        hands.click(f"dice.{face}")
    hands.step(3, dt=2)
    assert (hands.game.state.turn, hands.game.state.active) == (1, "red")


@pytest.mark.parametrize(("opening", "rule"), [(classic, "classic.pinning"), (road_war, "modern.move")])
def test_a_state_is_explained_once(opening, rule):
    hands = shown(Match.begin(opening(status="pinned"), {"blue": HUMAN, "red": HUMAN}, 1))
    states = hands.screen.demo.states
    card = states.state.explained()
    assert (card.title, card.occasion, card.rule) == ("Pinned", "Rex", rule)
    assert card.text.startswith(states.state.badge.detail)
    hands.click("coach.yes")
    hands.screen.session.rewind()
    hands.settle()
    assert not states.state or states.state.badge.label != "Pinned"


@pytest.mark.soak
def test_demo_mode_is_chosen_at_set_up_and_shows_names_without_changing_the_setting():
    hands = Hands()
    hands.click("title.play")
    hands.click("setup.demo")
    hands.click("setup.start")
    hands.wait_for_the_table()
    assert hands.screen.demo.on and hands.screen.table.named
    hands.click("names")
    assert not hands.screen.table.named
    hands.click("names")
    assert hands.screen.table.named and not hands.window.settings.names


@pytest.mark.soak
@pytest.mark.parametrize("scenario", ["tank-park", "convoy"])
def test_a_battle_stepped_to_and_fro_is_the_battle_that_the_bots_play_alone(scenario):
    setup = Setup(scenario, players=dict.fromkeys(SCENARIOS[scenario].sides, "rookie"))
    alone, hands = begin(setup, 2), shown(begin(setup, 2))
    list(answers(alone, 3))
    steps, playback = hands.screen.demo.steps, hands.screen.session.playback
    places = [next_step(hands) for _ in range(12)]
    for place in places[-2:-6:-1]:
        hands.click("demo.back")
        assert playback.shown == place
    hands.click("demo.now")
    assert playback.shown == places[-1]
    hands.click("demo.deed")
    while steps.hurrying:
        hands.step()
    assert steps.step.kind == "deed"
    while playback.state.turn < 3:
        hands.click("demo.later")
        while steps.hurrying:
            hands.step()
        assert opens_a_turn(steps.step)
        assert all(state.explained().text for state in states_among(playback.models).values())
    hands.click("demo.earlier")
    assert opens_a_turn(steps.step) and playback.state.turn == 2
    assert hands.game.log[:-1] == alone.game.log[: len(hands.game.log) - 1]


@pytest.mark.soak
@pytest.mark.parametrize("opening", [classic, road_war])
def test_no_fumbling_with_the_controls_leaves_the_presenter_with_no_way_on(opening):
    hands, rng = shown(Match.begin(opening(), {"blue": HUMAN, "red": "rookie"}, 3)), Random(3)
    session = hands.screen.session
    ways_on = (
        "demo.next",
        "roll",
        "dice.roll",
        "skip",
        "delegate",
        "forward",
        "results",
        "confirm.Yes",
        "agree.We agree",
    )
    others = (
        "demo.back",
        "demo.earlier",
        "demo.later",
        "demo.play",
        "demo.step",
        "demo.deed",
        "undo",
        "tool.dice",
        "tool.rolls",
    )
    for _ in range(150):
        if hands.window.screen is not hands.screen:
            break
        hands.step(2, dt=1)
        waits = session.question or hands.screen.demo.steps.stopped or session.game.wanted
        assert not waits or any(id in hands.widgets for id in ways_on)
        if offered := [id for id in (*ways_on, *ways_on, *others) if id in hands.widgets]:
            hands.click(rng.choice(offered))
        assert session.playback.state == Recording(session.game.opening, session.game.log, session.playback.shown).state
    assert session.game.has_history
