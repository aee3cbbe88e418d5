"""Vehicles, worked through real mouse and key events."""

import pygame
import pytest

from game.scenarios import SCENARIOS
from game.scenarios.match import HUMAN, Match
from tests.drivers.roadwar.highway import Highway, person, vehicle
from tests.drivers.window.hands import Hands


def sit_down(road):
    hands = Hands(Match(SCENARIOS["road-war"], road.game, {"blue": HUMAN, "red": HUMAN}, 0))
    hands.catch_up()
    return hands


def test_a_crew_drives_twice_and_then_shoots_an_engine_on_the_diagram():
    gunner = person("Bob", "blue", (0, 0), "lasgun")
    road = Highway(vehicle("Ute", "blue", (20, 20), "Ann", gunner), vehicle("Van", "red", (36, 20), "Rex", facing=180))
    hands = sit_down(road)
    hands.click(hands.pixel_of((24, 20)))
    hands.catch_up()
    assert (hands.screen.selection.unit, hands.screen.selection.mover(hands.screen.session.playback.models).id) == (
        "Ann",
        "Ute",
    )
    hands.click(hands.pixel_of((27, 20)))
    hands.catch_up()
    assert road["Ute"].pos[:2] == pytest.approx((27, 20), abs=0.1)

    hands.move(hands.pixel_of(road["Rex"].pos))
    assert hands.screen.pointer.order.target == "Van"
    assert [id for id in hands.widgets if id.startswith("target.")] == ["target.Van"]
    hands.step(2)
    road.game.dice.unused.extend([1] * 4)
    hands.click("component.Van/engine")
    assert any("Bob fires the lasgun at Van's engine" in event.text for event in road.game.log)


def test_a_click_on_a_berth_picks_who_meets_a_boarder():
    road = Highway(vehicle("Ute", "blue", (20, 20), "Ann", "Bob"), vehicle("Van", "red", (20, 24), "Rex", "Sal"))
    road.do("board", "Bob", "Van", dice=[6])
    hands = sit_down(road)
    road.game.dice.unused.extend([1] * 8)
    hands.click(f"berth.seat:{road['Rex'].seat}")
    assert any(event.text == "Bob and Rex come to blows." for event in road.game.log)


def test_stray_keys_and_clicks_neither_pass_the_round_nor_throw_anyone_off():
    road = Highway(vehicle("Ute", "blue", (20, 20), "Ann", "Bob"))
    hands = sit_down(road)
    asked = road.game.question
    hands.select("Bob")
    hands.click(hands.pixel_of((20, 23)))
    hands.key(pygame.K_RETURN)
    hands.key(pygame.K_RETURN)
    hands.click("forward")
    assert road.game.question is asked
    hands.click("confirm.Yes")
    assert road.game.question.side == "red"


def test_the_bot_takes_one_activation_and_no_more():
    road = Highway(person("Ann", "blue", (10, 10)), person("Bob", "blue", (10, 20)))
    road.state.fighters["Red lookout"].ready = False
    hands = sit_down(road)
    hands.key(pygame.K_b)
    for _ in range(8):
        hands.key(pygame.K_SPACE)
    assert sum(fighter.ready for fighter in road.state.present("blue")) == 2
    assert hands.screen.session.question
