"""A key that is held or doubled answers one question, and never the other player's."""

import pygame

from game.storage.battles.saves import list_saves, path_for
from game.ui.art.figures import SIDE_COLOURS
from tests.drivers.arena import blue, red
from tests.ui.battle.test_battle_screen import skirmish


def two_people():
    return skirmish(blue("Ann", (10, 10)), red("Rex", (40, 40)))


def tap(hands, code=pygame.K_RETURN):
    """With no pause before it."""
    hands.post(pygame.KEYDOWN, key=code, mod=0)
    hands.post(pygame.KEYUP, key=code, mod=0)
    hands.settle()


def test_enter_held_in_the_save_dialog_only_saves():
    hands = two_people()
    question = hands.game.question
    hands.key(pygame.K_s, ctrl=True)
    hands.settle()
    for _ in range(4):
        hands.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        hands.step(6, 0.1)
    assert len(list_saves()) == 2  # with the autosave
    assert (hands.window.screen, hands.game.question) == (hands.screen, question)


def test_a_doubled_enter_does_not_agree_to_replace_a_save():
    hands = two_people()
    path_for("mine").write_text("mine")
    hands.key(pygame.K_s, ctrl=True)
    hands.settle()
    hands.type("mine")
    hands.key(pygame.K_RETURN)
    tap(hands)
    assert "save.replace.Replace" in hands.widgets
    path_for("mine").write_text("changed while the question was open")
    hands.key(pygame.K_RETURN)
    assert [title for title, _ in hands.window.messages] == ["Battle not saved"]
    assert path_for("mine").read_text().startswith("changed")


def end_blues_turn(hands, end):
    while hands.game.question.side == "blue":
        end()
        if "confirm.Yes" in hands.widgets:
            hands.key(pygame.K_RETURN)
        hands.screen.session.skip()
        hands.settle()
    return hands.game.question


def test_drumming_on_enter_stops_at_the_other_player():
    hands = two_people()
    question = end_blues_turn(hands, lambda: hands.key(pygame.K_RETURN))
    for _ in range(8):
        tap(hands)
        hands.step(2, 0.1)
    assert hands.game.question is question
    assert "confirm.Yes" not in hands.widgets


def test_a_late_enter_asks_before_it_ends_the_other_players_movement():
    hands = two_people()
    question = end_blues_turn(hands, lambda: hands.key(pygame.K_RETURN))
    hands.key(pygame.K_RETURN)
    tap(hands)
    assert hands.game.question is question
    hands.click("confirm.Yes")
    assert hands.game.question is not question


def test_a_doubled_click_ends_one_phase():
    hands = two_people()
    question = end_blues_turn(hands, lambda: hands.click("forward"))
    hands.post_click("forward")
    hands.settle()
    assert hands.game.question is question
    assert "confirm.Yes" not in hands.widgets


def test_ending_a_phase_names_those_who_could_still_act_and_the_frame_then_changes_colour():
    hands = skirmish(blue("Ann", (10, 10)), blue("Bea", (12, 10)), red("Rex", (40, 40)))
    edge = hands.screen.camera.view.move(1, 0).midleft
    assert hands.window.surface.get_at(edge)[:3] == SIDE_COLOURS[0]
    hands.click("forward")
    assert hands.screen.dialogs.doubted[2] == "Ann and Bea could still act."
    hands.click("confirm.Yes")
    hands.catch_up()
    assert hands.window.surface.get_at(edge)[:3] == SIDE_COLOURS[1]
