"""The toll bridge is laid out as its scenario needs."""

import numpy as np
import pygame
import pytest
import shapely
from msgspec.structs import replace

from game.folders import MAPS
from game.table.ground import ground
from game.table.reach import Reach
from game.table.tiled import load_table, read_map

ART = read_map(MAPS / "toll-bridge.tmx")
TABLE = ART.table
BRIDGE = [piece for piece in TABLE.pieces if piece.sort == "bridge"]


def cost(table, start, end):
    return Reach(table, start, 200, 2).costs(np.array([end], float))[0]


def test_the_river_crosses_the_table_under_a_bridge_on_a_pier():
    assert [piece.bounds for piece in TABLE.pieces if piece.sort == "river"] == [(0, 19, 48, 29)]
    assert [(piece.bounds, piece.base) for piece in BRIDGE if piece.kind == "floor"] == [((22, 17, 26, 31), 9)]
    assert [piece.top for piece in TABLE.pieces if piece.name == "Bridge pier"] == [8.9]
    assert [zone.name for zone in TABLE.zones] == ["north", "south"]


def test_the_bulkhead_has_a_doorway_in_its_middle():
    assert sorted(piece.bounds[::2] for piece in BRIDGE if piece.tall == 2.5) == [(22, 23.3), (24.7, 26)]


def test_the_bridge_is_two_or_three_runs_from_either_zone():
    north, south = cost(TABLE, (24, 7.5, 0), (24, 17.5, 9)), cost(TABLE, (23.4, 40.5, 0), (24, 30.5, 9))
    assert 16 < north <= 24
    assert 16 < south <= 24
    assert north == pytest.approx(south, abs=1)


def test_every_stretch_of_floor_on_both_banks_can_be_reached_from_the_north():
    assert all(len(ladder.exits) == 2 for ladder in ground(TABLE).ladders)
    stretches = [
        (*stretch.representative_point().coords[0], surface.low)
        for surface in ground(TABLE).surfaces
        for stretch in shapely.get_parts(surface.region)
        if surface.is_level and stretch.area > 0.5
    ]
    costs = Reach(TABLE, (24, 5, 0), 200, 2).costs(np.array(stretches))
    assert [place for place, found in zip(stretches, costs, strict=True) if not found < 200] == []


def test_the_bridge_is_the_only_way_over():
    without = replace(TABLE, pieces=tuple(piece for piece in TABLE.pieces if piece not in BRIDGE))
    assert cost(TABLE, (24, 5, 0), (24, 43, 0)) < 70
    assert cost(without, (24, 5, 0), (24, 43, 0)) == np.inf


@pytest.mark.parametrize("stem", ["toll-bridge", "underhive"])
def test_bikes_have_crates_and_barrels_to_smash(stem):
    assert {piece.name for piece in load_table(MAPS / f"{stem}.tmx").pieces if piece.breaks} == {"Crate", "Barrels"}


def test_it_has_all_its_pictures():
    pictures = [placed.picture for placed in ART.objects if placed.kind != "zone"]
    assert all(picture and picture.path.is_file() for picture in pictures)
    assert pygame.image.load(MAPS / "toll-bridge.jpg").size == (1280, 720)
