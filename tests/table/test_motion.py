"""Worked examples. The hull is 6" by 4", so its corners are sqrt(13) from its centre."""

import math
from itertools import islice

import pytest
from pytest import approx

from game.table.motion import Course, Hull, Pose, Thing, carried, overlapping, shove, step_aside, sweep

HULL = Hull(((3, 2), (-3, 2), (-3, -2), (3, -2)), 6, 4)
START = Pose(10, 10, 0)
EAST = Course.through(START, [(22, 10)])
CORNER = Course.through(START, [(14, 10), (14, 13)])
SIZE = (72, 48)


def box(name, left, top, right, bottom):
    return Thing(name, ((left, top), (right, top), (right, bottom), (left, bottom)))


def barrel(x, y, radius=0.5):
    return Thing("barrel", centre=(x, y), radius=radius)


def test_frames_and_riders():
    pose = Pose(10, 20, 90)
    assert pose.to_table((2, 1)) == approx((9, 22))
    assert pose.to_local((9, 22)) == approx((2, 1))
    assert carried((12, 11), START, pose) == (9, 22)
    assert HULL.at(pose) == ((8, 23), (8, 17), (12, 17), (12, 23))


@pytest.mark.parametrize(
    ("point", "face"), [((16, 13.9), "front"), ((16, 14.1), "side"), ((10, 5), "side"), ((4, 6.1), "rear")]
)
def test_the_diagonals_divide_the_faces(point, face):
    assert HULL.face_toward(START, point) == face


@pytest.mark.parametrize("hull", [HULL, Hull(HULL.outline[::-1], 6, 4)])
def test_distance_and_nearest(hull):
    assert hull.distance(START, (11, 11)) == 0
    assert hull.distance(START, (15, 11)) == approx(2)
    assert hull.distance(START, (16, 16)) == approx(5)
    assert hull.nearest(START, (16, 16), 1) == (13.6, 12.8)
    assert hull.nearest(START, (10, 11.5), 0.5) == (10, 12.5)
    assert hull.nearest(START, (13, 11)) == (13, 11)


@pytest.mark.parametrize(("margin", "count"), [(0, 20), (0.5, 24)])
def test_points_around(margin, count):
    points = HULL.around(START, margin, 1)
    assert len(set(points)) == count
    assert [HULL.distance(START, point) for point in points] == approx([margin] * count, abs=0.001)


def test_a_course_pivots_then_drives():
    assert CORNER.poses == (START, (14, 10, 0), (14, 10, 90), (14, 13, 90))
    assert CORNER.length == 7
    halfway = 4 + (CORNER.extent - 7) / 2
    assert CORNER.pose_at(halfway) == CORNER.until(halfway).end == (14, 10, 45)
    assert CORNER.driven(halfway) == 4
    assert CORNER.cut(4).end == (14, 10, 0)
    assert CORNER.cut(5).end == (14, 11, 90)
    assert CORNER.cut(5).length == 5
    assert CORNER.cut(9) == CORNER
    assert CORNER.cut(0).poses == (START,)


def test_reversing_and_the_short_way_round():
    assert Course.through(START, [(10, 10), (6, 10)], reverse=True).poses == (START, (6, 10, 0))
    turn = Course.through(Pose(5, 5, 350), [], final_facing=30)
    assert turn.length == 0
    assert turn.pose_at(turn.extent / 2).facing == 10


def test_leaving_the_table():
    assert CORNER.leaves(SIZE) is None
    assert EAST.leaves((22, 48)) is None
    assert CORNER.pose_at(CORNER.leaves((72, 12))) == (14, 12, 90)
    assert Course.through(START, [(-5, 10)], reverse=True).leaves(SIZE) == approx(10)


def test_contacts_come_in_order():
    first, second = sweep(HULL, EAST, [box("fence", 20, 0, 20.01, 30), barrel(16, 11), box("far", 0, 13, 30, 14)])
    assert (first.thing, first.pose, first.point) == ("barrel", (12.49, 10, 0), (15.5, 11))
    assert second == ("fence", approx(6.99), (16.99, 10, 0), (20, 10), (1, 0), "front", False)


def test_reversing_touches_with_the_rear():
    (contact,) = sweep(HULL, Course.through(START, [(4, 10)], reverse=True), [barrel(5, 10)])
    assert (contact.face, contact.pose) == ("rear", (8.51, 10, 0))


def test_a_corner_strikes_in_a_pivot_that_starts_and_ends_clear():
    (contact,) = sweep(HULL, Course.through(START, [], final_facing=90), [box("wall", 0, 13.5, 30, 14)])
    touch = math.degrees(math.asin(3.5 / math.sqrt(13)) - math.atan2(2, 3))
    assert touch - 1.2 < contact.pose.facing < touch
    assert contact.pivoting


def test_a_hull_drives_into_a_concave_bay():
    bay = Thing("bay", ((14, 6), (24, 6), (24, 14), (14, 14), (14, 13), (23, 13), (23, 7), (14, 7)))
    (contact,) = sweep(HULL, EAST, [bay])
    assert contact.pose == (19.99, 10, 0)
    assert overlapping(HULL, contact.pose, [bay]) == []


@pytest.mark.parametrize("edge", [13.01, 13, 12.8])
def test_what_is_touched_at_the_start_counts_only_going_deeper(edge):
    wall = box("wall", edge, 0, 15, 30)
    assert sweep(HULL, Course.through(START, [(5, 10)], reverse=True), [wall]) == []
    assert [contact.progress for contact in sweep(HULL, EAST, [wall])] == approx([0], abs=1e-5)
    assert sweep(HULL, EAST, [box("beside", 0, edge - 1, 30, 15)]) == []


def test_sliding_along_a_concave_wall_as_far_as_its_corner():
    wall = Thing("wall", ((0, 12), (16, 12), (24, 12), (24, 5), (25, 5), (25, 13), (15, 14), (0, 13)))
    assert [contact.pose for contact in sweep(HULL, EAST, [wall])] == [(20.99, 10, 0)]


def test_overlapping():
    things = [box("same", 7, 8, 13, 12), box("touching", 13, 8, 14, 12), box("all", 0, 0, 20, 20), barrel(10, 10)]
    assert overlapping(HULL, START, things) == ["all", "barrel", "same"]


def test_shoving():
    assert shove(HULL, EAST, barrel(16, 20), [], SIZE) == (0, 0)
    assert shove(HULL, EAST, barrel(16, 11), [], SIZE) == approx((9.5, 0), abs=0.02)
    assert shove(HULL, EAST, box("crate", 15, 9, 16, 10), [], SIZE) == approx((10, 0), abs=0.02)
    assert shove(HULL, EAST, barrel(16, 12.4), [], SIZE)[1] == approx(0.1, abs=0.05)


def test_a_trapped_thing_is_crushed():
    assert shove(HULL, EAST, barrel(16, 11), [box("fence", 25.5, 0, 25.51, 30)], SIZE) is None
    assert shove(HULL, EAST, barrel(16, 11), [], (25.5, 48)) is None


def test_a_shoved_thing_slides_along_a_slanting_wall():
    wall = Thing("wall", ((21, 7), (31, 17), (31, 7)))
    assert shove(HULL, EAST.cut(11), barrel(16, 10), [wall], SIZE) == approx((8.5, 0.5 + math.sqrt(0.5)), abs=0.04)


def test_stepping_aside():
    spots = list(islice(step_aside(HULL, EAST, (16, 11), 0.5), 400))
    assert spots[0] == approx((16, 12.5), abs=0.03)
    assert any(y < 7.5 for _, y in spots)
    assert next(step_aside(HULL, EAST, (16, 20), 0.5)) == (16, 20)
