"""Where a rig goes when it is pointed somewhere."""

from random import Random

import pytest

from game.core.space import ahead, flat_distance
from game.rules.common.piloting import THERE
from tests.drivers.arena import box
from tests.drivers.pointing import promised, routed
from tests.drivers.roadwar.highway import Highway, vehicle


def buggy(*terrain):
    return Highway(vehicle("Buggy", "blue", (10, 20), "Ann", "Bea"), terrain=terrain)


def test_a_shaky_hand_goes_straight_ahead():
    assert routed(buggy().option("drive", "Ann"), 17, 20.25).path == ((17, 20, 0),)


def test_pointing_beyond_a_rock_takes_a_line_that_clears_it():
    road = buggy(box("wall", 16, 19, 18, 30, tall=3))
    drive = road.game.preview(routed(road.option("drive", "Ann"), 35, 20))
    assert not any(note.startswith("Stops at") for note in drive.notes)
    assert drive.path[-1][0] > 16 and drive.path[-1][1] < 19


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(2, 30))])
def test_every_point_of_its_fan_is_reached(seed):
    rng = Random(seed)
    spots = [ahead((10, 20, 0), rng.uniform(-70, 70), rng.uniform(7, 11)) for _ in range(3)]
    road = buggy(*(box("wall", x, y, x + 1, y + 1, tall=3) for x, y, _ in spots), box("difficult", 14, 0, 16, 19))
    drive = road.option("drive", "Ann")
    points = promised(drive.bands()[0], road["Buggy"].pos, rng, 20)
    assert points
    for point in points:
        assert flat_distance(road.game.preview(routed(drive, *point)).path[-1], point) <= THERE, point


def test_a_driver_is_told_before_his_last_action_is_lost():
    road = buggy()
    assert not road.preview("wait", "Bea").warning
    road.do("drive", "Ann", to=(15, 20))
    assert road.game.question.prompt == "Ann has 1 action left, lost if anyone else acts."
    assert road.preview("wait", "Bea").warning == "This ends Ann's activation, with 1 action left."
    assert road.preview("end-phase").warning.startswith("Ann has 1 action left.")
    assert not road.preview("drive", "Buggy", to=(19, 20)).warning
    road.do("wait", "Bea")
    assert not road["Ann"].actions
