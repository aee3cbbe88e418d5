"""The table's picture as it leans: tops, sides, peeled storeys and peepholes."""

import random

import numpy as np
import pygame
import pytest
import shapely
from msgspec.structs import replace

from game.table.terrain import Piece, Rearrangement, Table, ramp_slope
from game.ui.art.lean import LEAN, leaned
from game.ui.art.scenery import Peephole, Scenery
from game.ui.art.scenery.bake import View, bake
from game.ui.art.scenery.canvas import frame_of
from game.ui.art.scenery.storeys import Storeys

ZOOM, EDGE, SIZE = 20, 4, (10, 10)
ORIGIN = (EDGE * ZOOM, EDGE * ZOOM)
BLANK = (255, 0, 255)


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SUMP_CACHE", str(tmp_path))
    monkeypatch.setattr("game.ui.art.scenery.canvas._FINEST", 24)  # for speed


def box(kind, left, top, width, depth, base=0.0, tall=0.0, **more):
    outline = ((left, top), (left + width, top), (left + width, top + depth), (left, top + depth))
    return Piece(round(100 * left + top), kind, kind, outline, base, tall, **more)


def scenery_of(*pieces):
    return Scenery(Table("", SIZE, pieces))


def drawn(scenery, storey=99, holes=(), finish=None, **more):
    target = pygame.Surface((300, 300), depth=32)
    target.fill(BLANK)
    scenery.draw(target, ORIGIN, ZOOM, storey, **more)
    if finish:
        finish(target)
    scenery.reveal(target, ORIGIN, ZOOM, holes, finish and (lambda: finish(target)), finish)
    return pygame.surfarray.array3d(target).astype(int)


def at(picture, *pos):
    x, y = leaned(pos)
    return picture[int((x + EDGE) * ZOOM), int((y + EDGE) * ZOOM)]


def is_green(colour):
    return colour[1] > 1.2 * max(colour[0], colour[2])


SUMP = box("very-difficult", 0, 0, *SIZE)
GANTRY = box("floor", 3, 3, 4, 4, 6)
HORSESHOE = ((1, 1), (5, 1), (5, 5), (4, 5), (4, 2), (2, 2), (2, 5), (1, 5))


def test_each_pixel_has_the_height_at_which_its_line_of_sight_first_meets_the_terrain():
    pieces = (
        Piece(1, "", "building", HORSESHOE, 0, 4),
        Piece(2, "", "wall", ((7, 2), (9, 3), (8, 5), (6, 4)), 0, 2.5),
        box("floor", 4, 4, 3, 2, 3),
        box("ramp", 1, 7, 4, 2, 0, 2, uphill=(1, 0)),
        box("ramp", 6, 7, 2, 3, 0, 2, uphill=(0, -1)),
    )
    table = Table("", SIZE, pieces)
    frame = frame_of(table, Storeys(table))
    heights = next(canvas.heights for view, canvas in bake(table, None, Storeys(table), frame) if view == View())
    zs, dice, tried = np.arange(0, 4.01, 0.02), random.Random(1), 0

    def met(x, y):
        xs, ys, solid = x - LEAN[0] * zs, y - LEAN[1] * zs, zs == 0
        for piece in pieces:
            c, a, b = ramp_slope(piece) if piece.kind == "ramp" else (piece.top, 0, 0)
            inside = shapely.intersects(shapely.Polygon(piece.outline), shapely.points(xs, ys))
            solid |= inside & (zs >= piece.base - 0.5) & (zs <= c + a * xs + b * ys + 1e-6)
        return zs[solid].max()

    for _ in range(120):
        x, y = dice.uniform(0.1, 9.5), dice.uniform(-0.5, 9.5)
        near = [met(x + step, y + step) for step in (-0.04, 0, 0.04)] + [met(x + 0.04, y - 0.04)]
        if np.ptp(near) < 0.5:
            tried += 1
            column, row = (int(each * frame.scale + margin) for each, margin in zip((x, y), frame.margin, strict=True))
            assert heights[column, row] * frame.step == pytest.approx(near[1], abs=0.15), (x, y)
    assert tried > 80


def test_a_floor_is_drawn_at_its_leaned_outline_and_the_plan_at_its_own():
    scenery = scenery_of(SUMP, GANTRY)
    picture, plan = drawn(scenery), drawn(scenery, flat=True)
    for x, y, is_on in ((3.1, 3.1, True), (6.9, 6.9, True), (2.9, 5, False), (5, 2.9, False), (7.3, 5, False)):
        assert is_green(at(picture, x, y, 6)) != is_on
        assert is_green(at(plan, x, y)) != is_on


@pytest.mark.parametrize("sort", ["", "debris", "fence", "bridge"])
def test_a_wall_in_the_corner_leans_out_whole_and_its_side_darkens_toward_the_foot(sort):
    picture = drawn(scenery_of(SUMP, box("wall", 0, 0, 3, 1, tall=6, sort=sort)))
    assert (at(picture, 0.15, 0.15, 6) != BLANK).all()
    assert (at(picture, 3.6, 0, 6) == BLANK).all()
    high, low = (sum(at(picture, x / 10, 1, z).sum() for x in range(3, 27)) for z in (4.5, 0.3))
    assert not is_green(at(picture, 1.5, 1, 3))
    assert low < 0.85 * high


def test_peeling_shows_the_ground_under_a_floor_and_behind_a_building():
    scenery = scenery_of(SUMP, box("floor", 6, 4, 3, 3, 3), box("building", 1, 5, 3, 3, tall=3))
    whole, peeled = drawn(scenery), drawn(scenery, 0)
    for spot in ((7, 4.2), (2, 4.45)):
        assert (is_green(at(whole, *spot)), is_green(at(peeled, *spot))) == (False, True)
    assert not is_green(at(peeled, 2.5, 6.5))


def test_a_ladder_climbs_from_its_foot_to_the_floor():
    bare, laddered = (drawn(scenery_of(GANTRY, *more)) for more in ((), (box("ladder", 4.5, 7.1, 1, 1, tall=6),)))
    for z in (0.5, 3, 5.5):
        red, _, blue = max((at(laddered, x / 50, 7.6, z) for x in range(228, 236)), key=sum)
        assert red > 1.5 * blue
        assert (at(laddered, 4.2, 7.6, z) == at(bare, 4.2, 7.6, z)).all()


def test_a_crate_is_hidden_by_a_gantry_in_front_and_stands_on_one_at_its_height():
    under, on = (box("wall", *place, 1, 1, base, 1, sort="debris") for *place, base in ((3, 2, 0), (5, 5, 6)))
    scenery = scenery_of(GANTRY, under, on)
    empty = drawn(scenery_of(GANTRY))
    assert (at(drawn(scenery), 3.5, 2.5, 1) == at(empty, 3.5, 2.5, 1)).all()
    assert (at(drawn(scenery), 5.5, 5.5, 7) != at(empty, 5.5, 5.5, 7)).any()
    shoved = Rearrangement().with_piece(replace(under, outline=tuple((x + 4, y) for x, y in under.outline)))
    assert (at(drawn(scenery, changes=shoved), 7.5, 2.5, 1) != at(empty, 7.5, 2.5, 1)).any()


@pytest.mark.parametrize(("swing", "on", "off"), [(0, (5, 7.6), (7.6, 5)), (90, (7.6, 5), (5, 7.6))])
def test_a_bridge_turns_at_its_height(swing, on, off):
    picture = drawn(scenery_of(SUMP, box("floor", 4.5, 2, 1, 6, 6, sort="bridge")), swing=swing)
    assert (is_green(at(picture, *on, 6)), is_green(at(picture, *off, 6))) == (False, True)


@pytest.mark.parametrize(
    "cover",
    [
        GANTRY,
        replace(GANTRY, sort="bridge"),
        box("wall", 2, 3.3, 5, 1, tall=5),
        box("wall", 2, 3.3, 5, 1, tall=5, breaks=(4, 1)),
    ],
)
def test_a_peephole_shows_the_ground_that_is_hidden_and_changes_nothing_further_off(cover):
    scenery = scenery_of(SUMP, cover)
    shut, opened = drawn(scenery), drawn(scenery, holes=[Peephole(((4, 2.5, 0),), 1)])
    assert (is_green(at(shut, 4, 2.5)), is_green(at(opened, 4, 2.5))) == (False, True)
    changed = np.argwhere((shut != opened).any(axis=2)) / ZOOM - EDGE
    assert np.hypot(*(changed - (4, 2.5)).T).max() < 1.1


def test_a_peephole_follows_a_path_but_leaves_alone_a_place_that_is_in_view():
    scenery = scenery_of(SUMP, GANTRY)
    assert is_green(at(drawn(scenery, holes=[Peephole(((0.5, 2.5, 0), (9, 2.5, 0)), 0.8)]), 4, 2.5))
    assert (drawn(scenery, holes=[Peephole(((4, 5.5, 0),)), Peephole(((5, 5, 6),))]) == drawn(scenery)).all()


def test_a_peephole_keeps_the_floor_that_he_stands_on_when_another_is_just_below():
    scenery = scenery_of(SUMP, box("floor", 8, 8, 1, 1, 3), box("floor", 3, 3, 4, 4, 4), box("floor", 4, 4, 4, 4, 7))
    shut, opened = drawn(scenery), drawn(scenery, holes=[Peephole(((5, 5, 4),))])
    assert (at(shut, 5, 5, 4) != at(opened, 5, 5, 4)).any()
    assert not is_green(at(opened, 5, 5, 4))


def test_what_a_peephole_shows_is_darkened_once_by_the_night():
    def night(target):
        target.fill((128, 128, 128), special_flags=pygame.BLEND_RGB_MULT)

    scenery, holes = scenery_of(SUMP, GANTRY), [Peephole(((4, 2.5, 0),))]
    assert abs(drawn(scenery, holes=holes, finish=night) - drawn(scenery, holes=holes) / 2).max() <= 3


def test_the_river_does_not_shimmer_on_a_floor_that_is_drawn_over_it():
    scenery = scenery_of(replace(SUMP, kind="impassable", sort="river"), box("floor", 2, 8, 8, 2, 12))
    changed = (drawn(scenery, seconds=0) != drawn(scenery, seconds=1)).any(axis=2)
    (left, top), (right, bottom) = (
        (np.add(leaned(each), EDGE) * ZOOM).astype(int) for each in ((2, 8, 12), (10, 10, 12))
    )
    assert changed.any()
    assert not changed[left:right, top:bottom].any()
