"""The winner's move after a fight."""

import pytest

from game.core.orders import Order
from tests.drivers.arena import blue, box, red
from tests.drivers.classic.skirmish import ann, bob, fight

pytestmark = pytest.mark.rule("classic.follow-up")

ANN_PUTS_BOB_OUT = (4, 3, 4, 6)


def won(*beside, more=(), **setting):
    return fight(bob(0), ann(), dice=[*ANN_PUTS_BOB_OUT, *more], beside=beside, **setting)


@pytest.mark.parametrize("active", ["blue", "red"])
def test_the_winner_moves_up_to_two_inches_in_either_sides_turn(active):
    arena = won(active=active)
    assert arena.question.side == "blue"
    assert arena.game.preview(Order("follow-up", "Ann", path=((4.1, 10.0, 0.0),))).refusal
    arena.do("follow-up", "Ann", path=[(4, 10)])
    assert arena["Ann"].pos == (4, 10, 0)
    assert arena.events("classic.follow-up")


def test_the_winner_may_stay():
    arena = won()
    arena.do("stay")
    assert arena["Ann"].pos == (2, 10, 0)


def test_there_is_none_while_the_foe_stands():
    assert fight(bob(0), ann(), dice=[4, 3, 4, 1]).question.topic == "movement"


@pytest.mark.parametrize("piece", [box("very-difficult", 0, 5, 8, 15), box("wall", 0, 10.8, 8, 11.1, tall=1.5)])
def test_it_ignores_terrain_and_overwatch(piece):
    arena = won(red("Watcher", (12, 12), "lasgun", overwatch=True), terrain=[piece])
    arena.do("follow-up", "Ann", path=[(2, 12)])
    assert (arena["Ann"].pos, arena.question.topic) == ((2, 12, 0), "movement")


def test_a_bulkhead_is_still_solid():
    arena = won(terrain=[box("wall", 0, 10.8, 8, 11.1, tall=3)])
    assert arena.game.preview(Order("follow-up", "Ann", path=((2.0, 12.0, 0.0),))).refusal


def test_it_cannot_pass_through_an_enemy():
    arena = won(red("Next", (2, 11.15)), more=[3, 3])
    assert "Next is in the way" in arena.game.preview(Order("follow-up", "Ann", path=((2.75, 11.85, 0.0),))).refusal


def test_a_new_foe_is_fought_in_the_next_phase_with_no_charge_bonus():
    arena = won(red("Next", (2, 12.9), status="pinned"))
    arena.give(arena.option("follow-up", "Ann").plan(arena["Next"].pos))
    assert (arena["Ann"].foes, arena["Next"].status, len(arena.scores())) == (("Next",), "standing", 2)
    arena.end_phase(dice=[4, 4])
    assert dict(arena.scores()[2:]) == {"Ann": 7, "Next": 7}


def test_the_losers_friends_test_their_nerve_first():
    arena = won(red("Next", (2, 12.5)), more=[3, 3])
    assert (len(arena.rolls("Nerve")), arena.question.topic) == (1, "follow-up")


def test_each_of_several_winners_follows_up():
    arena = fight(bob(0), ann(), blue("Cal", (3, 11)))
    arena.do("next:Ann", dice=ANN_PUTS_BOB_OUT)
    assert arena.question.subject == "Ann"
    arena.do("stay")
    assert (arena.question.topic, arena.question.subject) == ("follow-up", "Cal")
