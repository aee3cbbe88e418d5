"""Wild shots, and shots into a fight."""

import pytest

from tests.drivers.arena import blue, red
from tests.drivers.classic.skirmish import Skirmish, ann, bob, locked

pytestmark = pytest.mark.rule("classic.stray-shot")


@pytest.mark.parametrize(("dice", "status"), [((1, 1, 4, 3), "down"), ((1, 2), "standing"), ((2,), "standing")])
def test_two_ones_hit_a_friend_within_half_an_inch_of_the_line(dice, status):
    arena = Skirmish(ann("lasgun"), bob(10), blue("Cal", (8, 10.95)))
    assert any("Cal" in note for note in arena.aim().notes)
    arena.fire(*dice)
    assert (arena["Cal"].status, arena["Ann"].experience) == (status, 0)
    assert len(arena.events("classic.stray-shot")) == (dice[0] == 1)


@pytest.mark.parametrize(
    "other", [blue("Cal", (8, 11.1)), blue("Cal", (16, 10)), red("Cal", (8, 10.95), status="down")]
)
def test_nobody_else_is_at_risk(other):
    arena = Skirmish(ann("lasgun"), bob(10), other)
    arena.fire(1)
    assert not arena.events("classic.stray-shot")


@pytest.mark.parametrize(("face", "victim"), [(1, "Bob"), (2, "Cal"), (3, "Dee")])
def test_a_hit_on_a_fight_falls_on_anyone_in_it_and_pins_nobody(face, victim):
    arena = Skirmish(ann("lasgun"), *locked(bob(10), blue("Cal", (13, 11)), blue("Dee", (14, 10))))
    arena.fire(5, face, 4, 1)
    assert (arena[victim].flesh_wounds, arena[victim].status) == (1, "standing")
    assert arena.events("classic.stray-shot")[0].target == victim


def test_each_hit_of_a_burst_is_drawn_separately():
    arena = Skirmish(ann("heavy-stubber"), *locked(bob(10), blue("Cal", (13, 11))))
    arena.fire(5, 3, 1, 2, 1, 1, using="0.0.1")
    assert [event.target for event in arena.rolls("To wound")] == ["Bob", "Cal"]
