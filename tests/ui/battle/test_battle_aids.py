"""Bots on their own thread, hints, demo mode, typed dice and the rescue after an error, by mouse and keys."""

import threading

import pygame
import pytest

from game.bots import BOTS
from game.core.space import ahead, between, flat_distance
from game.play.autoplay import answers
from game.play.setup import Setup, begin
from game.rules.classic.shooting import firing
from game.scenarios.match import HUMAN, Match
from game.storage.battles.saves import list_saves, load
from game.ui.battle import thinking
from game.ui.battle.screen import BattleScreen
from game.ui.title.screen import TitleScreen
from tests.drivers.arena import battle, blue, red
from tests.drivers.window.hands import Hands


def duel(phase="shooting", **players):
    opening = battle(blue("Ann", (10, 10), "lasgun"), red("Rex", (20, 10), "lasgun"), phase=phase)
    return Hands(Match.begin(opening, {"blue": HUMAN, "red": HUMAN} | players, 1))


def until(hands, widget):
    for _ in range(200):
        if widget in hands.widgets:
            return
        hands.step(1, 0.1)
    raise AssertionError(f"{widget} never showed")


def test_bots_on_the_screen_play_the_game_that_they_play_without_it():
    setup = Setup("gang-fight", options={"gangs": "quick"}, players={"blue": "rookie", "red": "random"})
    alone, hands = begin(setup, 4), Hands(begin(setup, 4))
    list(answers(alone, 2))
    while hands.game.state.turn <= 2:
        hands.screen.session.playback.skip()
        hands.screen.session.update(0)
    assert hands.game.log == alone.game.log


def test_the_window_lives_while_a_bot_thinks_and_its_side_can_be_taken_back(monkeypatch):
    go_on, rookie = threading.Event(), BOTS["rookie"]
    monkeypatch.setattr(thinking, "patience", 0)
    monkeypatch.setitem(BOTS, "rookie", lambda position: go_on.wait(30) and rookie(position))
    hands = duel()
    question = hands.game.question
    for player in ("rookie", HUMAN):
        hands.key(pygame.K_p)
        hands.click(f"players.blue.{player}")
        hands.click("players.done")
        until(hands, "thinking")
    go_on.set()
    monkeypatch.setattr(thinking, "patience", None)
    hands.settle()
    assert hands.screen.session.question is question


def test_a_hint_changes_nothing_until_it_is_accepted():
    hands = duel()
    hands.click("tool.hint")
    assert {"hint.accept", "preview"} <= hands.widgets.keys()
    hands.key(pygame.K_ESCAPE)
    assert not hands.game.has_history and "menu.resume" not in hands.widgets
    hands.key(pygame.K_h)
    hands.click(hands.pixel_of((20, 10)))
    assert any(event.roll == "To hit" for event in hands.game.log)


def test_demo_mode_says_what_a_roll_needs_before_it_lands_and_skipping_cannot_pass_it():
    hands = duel()
    hands.key(pygame.K_m)
    hands.click(hands.pixel_of((20, 10)))
    hands.screen.session.playback.skip()
    until(hands, "roll-card")
    hands.step(20, 0.1)
    playback, roll = hands.screen.session.playback, hands.screen.demo.rolls.roll
    assert (roll.roll, roll.needs) == ("To hit", 3)  # BS 3, and +1 for a lasgun at short range
    assert hands.game.log[playback.shown] is roll
    hands.click("roll")
    hands.step(5, 0.1)
    assert hands.game.log[playback.shown - 1] is roll


def test_demo_mode_is_drawn_as_large_as_fits():
    hands = Hands(begin(Setup("gang-fight", options={"gangs": "quick"}), 1), (1920, 1080))
    hands.key(pygame.K_m)
    assert hands.window.ui.scale == 1.5
    hands.key(pygame.K_m)
    assert hands.window.ui.scale == 1.25


def test_the_presenters_pointer_gives_no_order():
    hands = duel("movement")
    hands.key(pygame.K_m)
    hands.click("tool.point")
    hands.drag(hands.pixel_of((12, 12)), hands.screen.camera.pixel((14, 12)))
    assert not hands.game.has_history


def test_dice_from_the_desk_decide_a_shot():
    hands = duel()
    hands.key(pygame.K_m)
    hands.click("tool.dice")
    hands.click(hands.pixel_of((20, 10)))
    for give in (lambda: hands.click("dice.5"), lambda: hands.key(pygame.K_4), lambda: hands.key(pygame.K_KP6)):
        until(hands, "dice.1")
        give()
        until(hands, "roll")
        hands.click("roll")
    rolls = [(event.roll, event.dice) for event in hands.game.log if event.dice]
    assert rolls == [("To hit", (5,)), ("To wound", (4,)), ("Injury", (6,))]
    assert hands.game.state.fighters["Rex"].status == "out"


def test_from_far_out_a_click_beside_a_friend_places_there_and_one_on_him_selects_him():
    hands = Hands(begin(Setup("gang-fight", options={"gangs": "quick"}), 1))
    hands.click("action.zone:0")
    hands.catch_up()
    hands.key(pygame.K_f)
    camera, fighters, unit = hands.screen.camera, hands.game.state.fighters, hands.screen.selection.unit
    friend = next(fighters[each] for each in hands.game.question.units() if each != unit and not fighters[each].pos[2])
    place = hands.game.question.option("deploy", unit)
    sides = (ahead(friend.pos, way, 1.12) for way in range(270, 0, -45))
    free = next(spot for spot in sides if not place.refusal(place.order(path=(spot,))))
    hands.click(camera.pixel(between(friend.pos, free, 0.75)))
    assert hands.screen.selection.unit == unit
    assert flat_distance(fighters[unit].pos, friend.pos) < 1.6
    hands.click(camera.pixel(friend.pos))
    assert hands.screen.selection.unit == friend.id


def broken(*anything, **named):
    raise ZeroDivisionError("a planted fault")


def test_an_error_in_a_rule_saves_the_battle_as_it_was_and_says_where(monkeypatch, saves):
    hands = duel()
    before = hands.game.state.copy()
    hands.move(hands.pixel_of((20, 10)))
    with monkeypatch.context() as patched:
        patched.setattr(firing, "take_aimed_hits", broken)
        patched.setattr(firing, "attempt", broken)
        patched.setattr(hands, "step", lambda: hands.window.guarded_step(0.02))
        hands.click(hands.pixel)
    (report,) = (saves / "reports").iterdir()
    rescued = next(info.path for info in list_saves() if info.name.startswith("Recovered"))
    ((_, message),) = hands.window.messages
    assert str(report) in message and str(rescued) in message
    assert "a planted fault" in report.read_text()
    assert load(rescued).game.state == before
    assert not any(isinstance(screen, BattleScreen) for screen in hands.window.screens)


@pytest.mark.parametrize(("frames", "stays"), [(1, True), (3, False)])
def test_an_error_elsewhere_leaves_a_report_and_a_window(monkeypatch, saves, frames, stays):
    hands = Hands()
    hands.click("title.load")
    screen = hands.window.screen
    with monkeypatch.context() as patched:
        patched.setattr(screen, "frame", broken)
        for _ in range(frames):
            hands.window.guarded_step(0.02)
    hands.settle()
    assert len(list((saves / "reports").iterdir())) == 1
    hands.click("tell.OK")
    assert hands.window.screen is screen if stays else isinstance(hands.window.screen, TitleScreen)
