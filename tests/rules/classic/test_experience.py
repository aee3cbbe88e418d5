"""Experience earned in a battle."""

import pytest

from tests.drivers.arena import Arena, blue
from tests.drivers.classic.skirmish import Skirmish, ann, bob, fight

pytestmark = pytest.mark.rule("classic.experience")


@pytest.mark.parametrize(
    ("dice", "earned"), [((1,), 0), ((4, 6), 0), ((4, 2, 1), 5)], ids=["no wound", "saved", "wound"]
)
def test_five_for_a_wounding_hit(dice, earned):
    arena = Skirmish(ann("lasgun"), bob(6, "mesh-armour"))
    arena.fire(5, *dice)
    assert arena["Ann"].experience == earned
    assert len(arena.events("classic.experience")) == earned // 5


def test_hits_count_and_not_damage():
    arena = Skirmish(ann("meltagun"), bob(6))
    arena.fire(5, 2, 3, 2, 2, 2)
    assert (arena["Ann"].experience, arena["Ann"].wounding_hits) == (5, 1)


def test_each_wounding_blow_counts():
    assert fight(bob(0), ann(), dice=[5, 3, 4, 1, 4, 1])["Ann"].experience == 10


def test_a_die_for_everyone_even_if_hurt_and_ten_for_the_winning_leader():
    gangs = ann("lasgun"), blue("Boss", (2, 30), role="leader"), bob(6, role="leader")
    arena = Arena(*gangs, phase="shooting")
    arena.do("fire:0.0.0", "Ann", "Bob", dice=[5, 4, 6, 1, 2, 3])
    assert [arena[name].experience for name in ("Ann", "Boss", "Bob")] == [5 + 1, 2 + 10, 3]


def test_a_second_leader_on_the_winning_side_earns_nothing_for_leading():
    arena = Arena(ann("lasgun", role="leader"), blue("Guest", (2, 30), role="leader"), bob(6), phase="shooting")
    arena.do("fire:0.0.0", "Ann", "Bob", dice=[5, 4, 6, 1, 2, 3])
    assert [arena[name].experience for name in ("Ann", "Guest")] == [5 + 1 + 10, 2]


@pytest.mark.parametrize("away", ["waiting", "ready"])
def test_a_reserve_who_never_came_on_earns_nothing(away):
    late = blue("Late", (2, 30), role="leader", on_table=False, away=away)
    arena = Arena(ann("lasgun"), late, bob(6), phase="shooting")
    arena.do("fire:0.0.0", "Ann", "Bob", dice=[5, 4, 6, 1, 2])
    assert [arena[name].experience for name in ("Ann", "Late", "Bob")] == [5 + 1, 0, 2]
