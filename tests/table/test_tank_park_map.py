"""The tank park is laid out as its scenario needs."""

import pygame
import pytest
import shapely

from game.folders import MAPS
from game.table.ground import ground
from game.table.tiled import read_map

ART = read_map(MAPS / "tank-park.tmx")
TABLE = ART.table
MARKERS = {marker.name: marker for marker in TABLE.markers}


def shapes(*, kinds=("wall", "building"), sorts=None):
    chosen = (piece for piece in TABLE.pieces if piece.kind in kinds and (sorts is None or piece.sort in sorts))
    return shapely.union_all([shapely.Polygon(piece.outline) for piece in chosen])


def hull(name):
    x, y, _ = MARKERS[name].pos
    across, along = (3.5, 4.5) if name == "hellhammer" else (2, 2.375)
    return shapely.box(x - across, y - along, x + across, y + along)


def test_the_fence_is_unbroken_from_edge_to_corner_with_two_gateways():
    assert shapes(sorts=("fence", "tank-trap")).buffer(0.01).covers(shapely.LineString([(0, 24), (72, 48)]))
    assert len(shapes(sorts=("tank-trap",)).buffer(0.01).geoms) == 2


@pytest.mark.parametrize("name", ["hellhammer", "chimera-1", "chimera-2", "hellhound", "leman-russ"])
def test_each_tank_faces_south_with_room_round_it(name):
    assert MARKERS[name].facing == 90
    assert hull(name).distance(shapes()) >= 2


def test_the_hellhammer_is_far_from_the_barracks_and_can_drive_out_past_the_watchtower():
    assert hull("hellhammer").distance(shapes(kinds=("building",))) >= 12
    others = shapes(kinds=("wall", "difficult"), sorts=("", "tank-trap", "debris"))
    assert shapely.LineString([(36, 22), (30, 29), (28, 48)]).distance(others) > 3.5


def test_the_watchtower_stands_just_inside_the_middle_of_the_fence():
    fence = shapely.LineString([(0, 24), (72, 48)])
    tower = shapely.MultiPoint([MARKERS[name].pos[:2] for name in ("sentry-1", "sentry-2")]).centroid
    assert fence.project(tower, normalized=True) == pytest.approx(0.5, abs=0.01)
    assert fence.distance(tower) < 4


@pytest.mark.parametrize("name", ["sentry-1", "sentry-2", "door-1", "door-2"])
def test_a_fighter_can_stand_on_his_marker(name):
    x, y, z = MARKERS[name].pos
    assert any(each.low == z and each.region.covers(shapely.Point(x, y)) for each in ground(TABLE).surfaces)


def test_the_ladder_leads_to_the_watchtower():
    (ladder,) = ground(TABLE).ladders
    assert [place[2] for place in ladder.exits] == [0, 4]


def test_it_has_all_its_pictures():
    pictures = [placed.picture for placed in ART.objects if placed.kind not in ("zone", "marker")]
    assert all(picture and picture.path.is_file() for picture in pictures)
    assert pygame.image.load(MAPS / "tank-park.jpg").size == (1280, 720)
