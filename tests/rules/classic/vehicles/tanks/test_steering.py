"""Where a tank goes when it is pointed somewhere."""

from random import Random

import pytest
import shapely

from game.core.space import ahead, flat_distance
from game.rules.common.piloting import THERE
from game.table.motion.room import beam
from tests.drivers.arena import box
from tests.drivers.classic.tank_yard import ASHE, CARVER, CHIMERA, DUNN, driven, fence, mud
from tests.drivers.pointing import promised, routed

SEEDS = [*range(2), *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(2, 30))]


def steered(yard, *spot, action="drive"):
    option = yard.option(action, CHIMERA)
    return option.annotate(yard.game.preview(routed(option, *spot)))


def gate(spare, middle=26.0, x=26):
    half = (beam(driven()[CHIMERA].hull) + spare) / 2
    return [box("wall", x, 0, x + 0.5, middle - half, tall=3), box("wall", x, middle + half, x + 0.5, 48, tall=3)]


@pytest.mark.parametrize("spot", [(28, 24.25), (60, 25.5)])
def test_a_shaky_hand_goes_straight_ahead(spot):
    drive = steered(driven(driver=CARVER), *spot)
    assert (drive.facing, drive.path[-1][1]) == (0, 24)


def test_pointing_beyond_a_tight_gate_lines_up_with_it_and_goes_through():
    drive = steered(driven(driver=CARVER, terrain=gate(0.1)), 40, 22)
    assert drive.cost == pytest.approx(12, abs=0.01)
    assert drive.path[-1][0] > 29
    assert [stroke.tone for stroke in drive.strokes] == ["good"]
    assert shapely.Polygon(drive.lane).contains(shapely.Point(26.2, 26))


def test_gaps_say_what_the_rules_make_of_them():
    assert "Too narrow" in steered(driven(terrain=gate(-0.1)), 22, 24).strokes[0].label
    assert "Needs a test" in steered(driven(terrain=[fence(26, 0, 23), fence(26, 25.8, 48)]), 22, 24).strokes[0].label


def test_it_goes_round_a_friend_and_names_one_that_it_cannot_miss():
    yard = driven(driver=CARVER, on_foot={DUNN: (25.5, 25.2)})
    drive = steered(yard, 30.5, 24)
    assert (drive.marks, drive.path[-1]) == ((), (30.5, 24, 0))
    (mark,) = steered(yard, 25.5, 25).marks
    assert (mark.label.split(":")[0], mark.tone) == (yard[DUNN].name, "bad")


def test_with_no_way_round_it_takes_the_test():
    drive = steered(driven(driver=CARVER, terrain=[fence(26, 0, 48)]), 45, 24)
    assert ([check.label for check in drive.checks], drive.path[-1][0] > 31) == (["Through the fence"], True)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_point_of_its_area_is_reached_with_no_test(seed):
    rng = Random(seed)
    spots = [ahead((20, 24, 0), rng.uniform(0, 360), rng.uniform(5.5, 11)) for _ in range(7)]
    walls = [box("wall", x - 1, y - 1, x + rng.random(), y + rng.random(), tall=3) for x, y, _ in spots[1:]]
    yard = driven(driver=CARVER, terrain=[*walls, mud(30, 31)], on_foot={DUNN: spots[0][:2]})
    action = ("drive", "reverse")[seed % 2]
    for band in yard.option(action, CHIMERA).bands():
        points = promised(band, yard[CHIMERA].pos, rng, 10)
        assert points
        for point in points:
            drive = steered(yard, *point, action=action)
            assert (drive.refusal, drive.checks, drive.marks) == ("", (), ()), point
            assert flat_distance(drive.path[-1], point) <= THERE and drive.cost <= band.allowance + 0.01, point


def test_a_walker_pointed_at_an_enemy_goes_round_a_wall_and_closes_with_him():
    wall = box("wall", 22, 23.8, 22.3, 30, tall=3)
    yard = driven("sentinel", CARVER, on_foot={ASHE: (25.5, 24)}, terrain=[wall])
    walk = yard.option("drive", "sentinel")
    assert yard.game.preview(walk.plan([yard[ASHE].pos])).notes[0] == "Stops at the wall."
    yard.give(routed(walk, *yard[ASHE].pos, target=ASHE))
    assert yard[ASHE].assaulting == "sentinel"
