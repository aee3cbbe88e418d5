"""The Ash Wastes leave room for the largest rigs."""

import pygame
import pytest
import shapely

from game.folders import MAPS
from game.table.tiled import read_map

ART = read_map(MAPS / "ash-wastes.tmx")
TABLE = ART.table
SOLID = shapely.union_all([shapely.Polygon(piece.outline) for piece in TABLE.pieces if piece.tall])


@pytest.mark.parametrize(
    "band",
    [
        [(0, 0), (72, 0), (72, 20), (45, 19), (23, 11), (0, 11)],
        [(0, 13), (23, 13), (45, 20), (72, 21), (72, 35), (49, 35), (27, 28), (0, 27)],
        [(72, 48), (0, 48), (0, 28), (27, 29), (49, 37), (72, 37)],
    ],
    ids=["north", "highway", "south"],
)
def test_a_way_seven_inches_wide_joins_the_zones(band):
    clear = shapely.box(0, 3.5, 72, 44.5).difference(SOLID.buffer(3.5)).intersection(shapely.Polygon(band))
    assert any(way.bounds[0] < 6 and way.bounds[2] > 66 for way in shapely.get_parts(clear))


def test_each_ledge_holds_a_rig_and_has_a_ramp():
    ledges = [shapely.Polygon(piece.outline) for piece in TABLE.pieces if piece.kind == "building"]
    ramps = shapely.union_all([shapely.Polygon(piece.outline) for piece in TABLE.pieces if piece.kind == "ramp"])
    assert len(ledges) == 4
    for ledge in ledges:
        x, y = ledge.envelope.centroid.coords[0]
        assert ledge.covers(shapely.box(x - 3.5, y - 2.5, x + 3.5, y + 2.5))
        assert ledge.distance(ramps) < 0.05


def test_it_is_lit_by_day_and_has_a_poster():
    assert ART.properties["daylight"] is True
    assert pygame.image.load(MAPS / "ash-wastes.jpg").size == (1280, 720)


def test_a_lane_wider_than_a_truck_follows_the_highway_through_the_rubble():
    rough = shapely.union_all([shapely.Polygon(piece.outline) for piece in TABLE.pieces if piece.kind == "difficult"])
    centre_line = shapely.LineString([(18, 20), (26, 20.2), (30, 21.2), (42, 26.8), (46, 27.8), (54, 28)])
    assert centre_line.distance(rough) > 2
