"""The roll to hit."""

import pytest

from tests.drivers.arena import box
from tests.drivers.classic.skirmish import Skirmish, ann, bob

pytestmark = pytest.mark.rule("classic.to-hit")
point_blank = pytest.mark.rule("house.point-blank")


def wall(tall):
    return [box("wall", 15, 8, 15.3, 12, tall=tall)]


@pytest.mark.parametrize("skill", [1, 2, 3, 4, 5])
def test_seven_less_ballistic_skill_hits_and_pins(skill):
    arena = Skirmish(ann("lasgun", stats={"bs": skill}), bob(13))
    arena.fire(7 - skill, 1, *([2] if skill == 1 else []))
    assert arena.needed("To hit") == [7 - skill]
    assert arena.rolls("To hit")[0].rule == "classic.to-hit"
    assert arena["Bob"].status == "pinned"


def test_a_miss_does_nothing():
    arena = Skirmish(ann("lasgun"), bob(13))
    arena.fire(3)
    assert arena["Bob"].status == "standing"


@pytest.mark.parametrize(
    ("shooter", "target", "terrain", "needs"),
    [
        (ann("lasgun"), bob(12), [], 3),
        (ann("lasgun"), bob(12.1), [], 4),
        (ann("laspistol"), bob(8), [], 2),
        (ann("laspistol"), bob(13), [], 5),
        (ann("lasgun"), bob(13), wall(0.5), 5),
        (ann("lasgun"), bob(13), wall(0.9), 6),
        (ann("lasgun"), bob(13, moved=10.0), [], 5),
        (ann("lasgun"), bob(13, moved=9.9), [], 4),
        (ann("lasgun"), bob(13, size="small"), [], 5),
        (ann("lasgun"), bob(13, size="large"), [], 3),
        (ann("lasgun", flesh_wounds=1), bob(13), [], 5),
    ],
)
def test_modifiers(shooter, target, terrain, needs):
    arena = Skirmish(shooter, target, terrain=terrain)
    assert arena.aim().checks[0].needs == needs
    arena.fire(1)
    assert arena.needed("To hit") == [needs]


def test_scatter_shot_ignores_cover():
    arena = Skirmish(ann("shotgun"), bob(13), terrain=wall(0.5))
    assert [arena.aim(using=using).checks[0].needs for using in ("0.0.0", "0.1.0")] == [6, 5]


def test_a_natural_one_always_misses():
    arena = Skirmish(ann("autopistol", role="leader"), bob(4))
    arena.fire(1)
    assert arena["Bob"].status == "standing"


@pytest.mark.parametrize(("skill", "second"), [(2, 4), (1, 5), (0, 6)])
@pytest.mark.parametrize("hits", [True, False])
def test_seven_to_nine_need_a_six_and_a_second_roll(skill, second, hits):
    arena = Skirmish(ann("lasgun", stats={"bs": skill}), bob(13), terrain=wall(0.9))
    arena.fire(6, *((second, 1) if hits else (second - 1,)), 2)
    assert arena.needed("To hit") + arena.needed("To hit, second roll") == [6, second]
    assert arena["Bob"].status == ("pinned" if hits else "standing")


def test_ten_is_impossible():
    arena = Skirmish(ann("laspistol", stats={"bs": 0}), bob(13), terrain=wall(0.9))
    assert "impossible" in arena.aim().refusal


@point_blank
def test_point_blank_hits_on_two_whatever_the_modifiers():
    arena = Skirmish(ann("stub-gun", role="juve"), bob(1, size="small", moved=10.0))
    arena.fire(2, 1)
    (roll,) = arena.rolls("To hit")
    assert (roll.needs, roll.passed) == (2, True)
    assert "house.point-blank" in [modifier.rule for modifier in roll.modifiers]


@point_blank
@pytest.mark.parametrize(
    ("move", "inches", "setting"),
    [("walk", 1, {}), ("", 1.1, {}), ("", 1, {"in_play": ()})],
    ids=["moved", "too far", "off"],
)
def test_not_point_blank(move, inches, setting):
    arena = Skirmish(ann("stub-gun", move=move), bob(inches), **setting)
    arena.fire(2)
    assert arena.needed("To hit") == [4]
