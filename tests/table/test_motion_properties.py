"""Seeded scenes, judged by shapely."""

import math
import random
from itertools import islice, pairwise

import numpy as np
import pytest
import shapely

from game.table.motion import Course, Hull, Pose, Thing, first_contact, overlapping, shove, step_aside, sweep

SIZE = (40, 40)
HULLS = (
    Hull(((4.5, 2.5), (-4.5, 2.5), (-4.5, -2.5), (4.5, -2.5)), 9, 5),
    Hull(((3, 0), (2, -1.5), (-3, -1.5), (-3, 1.5), (2, 1.5)), 6, 3),
    Hull(((1, 0.3), (-1, 0.3), (-1, -0.3), (1, -0.3)), 2, 0.6),
)
OUTLINES = (
    ((0, 0), (7, 0), (7, 0.02), (0, 0.02)),
    ((0, 0), (1, 0), (1, 1), (0, 1)),
    ((0, 0), (3, 0), (3, 0.5), (0.5, 0.5), (0.5, 3), (0, 3)),
)


def scene(seed):
    """Odd seeds keep to whole inches and right angles, where edges and centres coincide."""
    rng = random.Random(seed)

    def pose(low, high):
        if seed % 2:
            return Pose(rng.randint(low, high), rng.randint(low, high), 90 * rng.randrange(4))
        return Pose(rng.uniform(low, high), rng.uniform(low, high), rng.uniform(0, 360))

    things = []
    for index in range(24):
        place = pose(8, 32)
        if index % 4 == 3:
            things.append(Thing(str(index), centre=place[:2], radius=rng.choice((0.05, 0.5, 1))))
        else:
            things.append(Thing(str(index), tuple(map(place.to_table, OUTLINES[index % 4]))))
    waypoints = [pose(12, 28)[:2] for _ in range(2)]
    course = Course.through(pose(12, 28), waypoints, reverse=rng.random() < 0.3, final_facing=pose(0, 1).facing)
    return HULLS[seed % 3], course, things


def shape(thing):
    if thing.outline:
        return shapely.Polygon(thing.outline)
    return shapely.Point(thing.centre).buffer(thing.radius, quad_segs=32)


def sampled(hull, course):
    progress = np.arange(0, course.extent, 0.03)
    poses = map(course.pose_at, progress.tolist())
    return progress, shapely.polygons(np.array([[*map(pose.to_table, hull.outline)] for pose in poses]))


def clear_at_start(hull, course, things):
    body = shapely.Polygon(hull.at(course.start))
    return [thing for thing in things if body.distance(shape(thing)) > 0.005]


@pytest.mark.parametrize("seed", range(30))
def test_nothing_tunnels_and_every_contact_is_real(seed):
    hull, course, things = scene(seed)
    things = clear_at_start(hull, course, things)
    contacts = {contact.thing: contact for contact in sweep(hull, course, things)}
    progress, bodies = sampled(hull, course)
    for thing in things:
        solid = shape(thing)
        shapely.prepare(solid)
        hits = progress[shapely.intersects(solid, bodies)]
        if len(hits):
            assert contacts[thing.id].progress < hits[0]
        if contact := contacts.get(thing.id):
            assert contact.pose == course.until(contact.progress).end
            assert 0 < shapely.Polygon(hull.at(contact.pose)).distance(solid) < 0.03
            assert solid.distance(shapely.Point(contact.point)) < 0.002
            assert hull.distance(contact.pose, contact.point) < 0.03


@pytest.mark.parametrize("seed", range(30))
def test_stopping_at_the_first_contact_never_overlaps(seed):
    hull, course, things = scene(seed)
    things = clear_at_start(hull, course, things)
    solids = [shape(thing) for thing in things]
    rng = random.Random(seed)
    for _ in range(15):
        contacts = sweep(hull, course, things)
        pose = contacts[0].pose if contacts else course.end
        assert shapely.area(shapely.intersection(shapely.Polygon(hull.at(pose)), solids)).max() < 1e-6
        assert overlapping(hull, pose, things) == []
        waypoint = pose.to_table((rng.uniform(-6, 6), rng.choice((0, rng.uniform(-3, 3)))))
        course = Course.through(pose, [waypoint], reverse=rng.random() < 0.5)


@pytest.mark.parametrize("seed", range(30))
def test_overlapping_agrees_with_shapely(seed):
    hull, course, things = scene(seed)
    solids = [shape(thing) for thing in things]
    for pose in course.poses:
        body = shapely.Polygon(hull.at(pose))
        surely = {t.id for t, hit in zip(things, shapely.intersects(body.buffer(-0.005), solids), strict=True) if hit}
        maybe = {t.id for t, hit in zip(things, shapely.intersects(body, solids), strict=True) if hit}
        assert surely <= set(overlapping(hull, pose, things)) <= maybe


@pytest.mark.parametrize("seed", range(10))
def test_the_order_of_things_does_not_matter(seed):
    hull, course, things = scene(seed)
    contacts = sweep(hull, course, things)
    assert contacts == sweep(hull, course, things[::-1])
    for thing in (things[int(contact.thing)] for contact in contacts[:2]):
        assert shove(hull, course, thing, things, SIZE) == shove(hull, course, thing, things[::-1], SIZE)


@pytest.mark.parametrize("seed", range(20))
def test_shoved_things_end_clear(seed):
    hull, course, things = scene(seed)
    fixed = things[:5]
    solids = [shapely.Polygon(hull.at(course.end)), *map(shape, fixed)]
    for contact in sweep(hull, course, things[5:])[:4]:
        thing = things[int(contact.thing)]
        if (shift := shove(hull, course, thing, fixed, SIZE)) not in (None, (0, 0)):
            moved = shapely.transform(shape(thing), np.array(shift).__add__)
            assert not shapely.intersects(moved, solids).any()
            assert shapely.box(-0.001, -0.001, SIZE[0] + 0.001, SIZE[1] + 0.001).covers(moved)


@pytest.mark.parametrize("seed", range(6))
def test_spots_aside_are_clear_and_nearest_first(seed):
    hull, course, _ = scene(seed)
    centre = course.pose_at(course.extent / 2)[:2]
    spots = list(islice(step_aside(hull, course, centre, 0.5), 100))
    assert len(spots) == 100
    assert all(math.dist(a, centre) < math.dist(b, centre) + 0.002 for a, b in pairwise(spots))
    tree = shapely.STRtree(sampled(hull, course)[1])
    assert not tree.query(shapely.points(spots), "dwithin", 0.5).size


def test_the_first_contact_is_the_first_of_the_whole_sweep():
    scenes = [scene(seed) for seed in range(40)]
    firsts = [first_contact(*each) for each in scenes]
    assert firsts == [next(iter(sweep(*each)), None) for each in scenes]
    assert sum(map(bool, firsts)) > 30
