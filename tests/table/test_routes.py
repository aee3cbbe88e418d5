"""Routes and shortest paths, on small tables and in the underhive."""

import math
from pathlib import Path
from random import Random

import numpy as np
import pytest
import shapely
from msgspec.structs import replace

from game.core.space import rounded
from game.table.edges import edges
from game.table.ground import ground
from game.table.reach import Reach
from game.table.routes import trace
from game.table.terrain import Table
from game.table.tiled import load_table
from game.table.zones import starting_spots
from tests.drivers.arena import Arena, blue, box, ladder, red

PLATFORM = box("floor", 20, 10, 30, 20, base=3)
RAMP = box("ramp", 16, 13, 20, 17, tall=3, uphill=(1.0, 0.0))


def table(*pieces):
    return Table("Test", (48.0, 48.0), pieces)


@pytest.fixture(scope="module")
def underhive():
    return load_table(Path(__file__).parents[2] / "maps/underhive.tmx")


def spots(on, rng, count, near=None, within=0.0):
    """Standing room at random, on every storey."""
    terrain, found = ground(on), []
    while len(found) < count:
        x, y = (rng.uniform(c - within, c + within) if near else rng.uniform(0, 48) for c in (near or (0, 0))[:2])
        if terrain.footing(spot := terrain.pointed_at(x, y, rng.choice([0, 3, 6]))):
            found.append(spot)
    return found


@pytest.mark.parametrize(
    ("pieces", "end", "cost"),
    [
        ((), (13, 19, 0), 5),
        ((), (40, 15, 0), 30),
        ((box("difficult", 12, 0, 14, 48),), (16, 15, 0), 8),
        ((box("very-difficult", 12, 0, 14, 48),), (16, 15, 0), 12),
        ((box("wall", 12, 0, 12.5, 48, tall=0.9),), (16, 15, 0), 6),
        ((box("wall", 12, 0, 12.5, 48, tall=1.5),), (16, 15, 0), 8),
        ((box("wall", 12, 0, 12.5, 48, tall=2.5),), (16, 15, 0), math.inf),
        # Two tangents of 4.97, two arcs of 0.37 and the wall's own inch.
        ((box("wall", 14, 12, 15, 18, tall=3),), (19, 15, 0), 11.69),
        ((PLATFORM, ladder(19.5, 15)), (22, 15, 3), 15),
        ((PLATFORM, ladder(19.5, 15)), (19.5, 15, 1), 10.5),
        ((PLATFORM,), (22, 15, 3), math.inf),
        ((PLATFORM,), (22, 15, 0), 12),
        ((PLATFORM, RAMP), (22, 15, 3), 13),
    ],
)
def test_worked_distances(pieces, end, cost):
    reach = Reach(table(*pieces), (10.0, 15.0, 0.0), 40, hurdle_cost=2)
    assert reach.costs(np.array([end], dtype=float))[0] == pytest.approx(cost, rel=0.02)


def test_a_path_goes_round_a_base():
    open_ground, start, base = table(), (10.0, 15.0, 0.0), (13.0, 15.0, 0.0)
    route = trace(ground(open_ground), start, Reach(open_ground, start, 8, 2, [base]).path_to((16.0, 15.0, 0.0)))
    assert route.passes_through([base]) is None
    assert route.length == pytest.approx(6.34, abs=0.1)


def test_every_planned_path_is_legal_and_costs_what_reach_said(underhive):
    rng, found = Random(1), 0
    for start in spots(underhive, rng, 25):
        bases = [base for base in spots(underhive, rng, 3, start, 4) if math.dist(base, start) > 1.1]
        reach, ends = Reach(underhive, start, 8, 4, bases), spots(underhive, rng, 12, start, 6)
        for end, cost in zip(ends, reach.costs(np.array(ends)), strict=True):
            path = reach.path_to(end)
            assert (path is None) == (cost == math.inf)
            if path:
                route, found = trace(ground(underhive), start, path), found + 1
                assert (route.end, route.jumps, route.passes_through(bases)) == (end, (), None)
                assert route.cost(4) == pytest.approx(cost, abs=0.005)
    assert found > 100


def test_every_floor_roof_ramp_and_ladder_is_reached_from_every_zone(underhive):
    terrain = ground(underhive)
    ends = [each.at((each.base + each.top) / 2) for each in terrain.ladders]
    for piece in underhive.pieces:
        if piece.kind in ("floor", "building", "ramp"):
            x, y = shapely.Polygon(piece.outline).representative_point().coords[0]
            ends.append(terrain.nearest_room(terrain.pointed_at(x, y, piece.top), 2))
    for zone in underhive.zones:
        costs = Reach(underhive, starting_spots(underhive, zone)[0], 200, 2).costs(np.array(ends))
        assert [end for end, cost in zip(ends, costs, strict=True) if cost == math.inf] == []


@pytest.mark.parametrize("sides", [((28.3, 16.5, 3.0), (31.7, 16.5, 3.0)), ((16.3, 31.2, 3.0), (19.7, 31.2, 3.0))])
def test_the_two_inch_gaps_can_be_jumped_both_ways(underhive, sides):
    for start, end in (sides, sides[::-1]):
        start, end = (ground(underhive).nearest_room(pos, 1) for pos in (start, end))
        route = trace(ground(underhive), start, Reach(underhive, start, 8, 4).jump_to(end))
        assert [leg.gap for leg in route.jumps] == [2]


def test_nearly_every_jump_on_offer_is_one_that_can_be_made(underhive):
    jumps = edges(underhive).jumps
    made = [trace(ground(underhive), start, [end]) for start, end in jumps]
    assert sum(bool(route and route.jumps) for route in made) > 0.95 * len(jumps)


@pytest.mark.parametrize("seed", range(12))
def test_a_planned_move_is_legal_or_empty_and_ends_where_its_preview_says(underhive, seed):
    rng = Random(seed)
    start = next(spot for spot in spots(underhive, rng, 60) if (spot[2] > 0) == bool(seed % 2))
    crowd = [start]
    for spot in spots(underhive, rng, 5, start, 9):
        if all(math.dist(spot, other) > 1.3 for other in crowd):
            crowd.append(spot)
    others = [(red, blue)[n % 2](f"F{n}", spot) for n, spot in enumerate(crowd[1:])]
    ann = blue("Ann", start, status="down" if seed % 6 == 5 else "standing")
    arena = Arena(ann, *others, terrain=underhive.pieces, in_play=["house.ladder"] * (seed % 4 < 2))
    moves = [each for each in arena.question.options_for("Ann") if hasattr(each, "bands") and not each.barred]
    planned = []
    for _ in range(12):
        x, y = (c + rng.uniform(-9, 9) for c in start[:2])
        wanted = ground(underhive).pointed_at(x, y, rng.choice([0, 3, 6]))
        planned += [order for move in moves if (order := move.plan([wanted])).path]
    assert [refusal for order in planned if (refusal := arena.question.refusal(order))] == []
    order = next(order for order in planned if order.action != "jump")
    shown = arena.game.preview(order)
    arena.give(order)
    assert arena["Ann"].pos == shown.path[-1]


@pytest.mark.parametrize(
    ("x", "y", "storey", "z"),
    [
        (25, 15, 0, 0),
        (25, 15, 3, 3),
        (25, 15, 6, 3),
        (22.6, 12.2, 0, 0),  # beside the pillar
        (22.2, 12.2, 0, 0),  # on it
        (7, 7, 0, 3),
        (5.1, 7, 0, 3),  # the roof's very edge
        (7, 7, 3, 3),
        (7, 7, 6, 6),
        (18, 15, 0, 1.5),
        (18, 13.1, 0, 1.5),
        (18, 15, 6, 1.5),
    ],
)
def test_pointing_means_the_storey_in_view_but_a_solid_roof_or_ramp_from_any(x, y, storey, z):
    pillar, house = box("wall", 22, 12, 22.5, 12.5, tall=3), box("building", 5, 5, 10, 10, tall=3)
    on = table(PLATFORM, RAMP, pillar, house, box("floor", 5, 5, 10, 10, base=6))
    assert ground(on).pointed_at(x, y, storey) == rounded(x, y, z)


def test_pointing_at_a_pillar_in_the_underhive_stays_on_the_ground(underhive):
    pillars = [piece for piece in underhive.pieces if piece.name == "Pillar" and piece.base == 0]
    centres = [shapely.Polygon(pillar.outline).centroid.coords[0] for pillar in pillars]
    assert {ground(underhive).pointed_at(x, y, 0)[2] for x, y in centres} == {0}


def test_a_base_on_a_ramp_keeps_clear_of_a_wall_beside_it_until_it_is_above_the_wall():
    beside = ground(table(PLATFORM, RAMP, box("wall", 16, 12.5, 20, 13, tall=1.5)))
    assert not beside.footing((16.8, 13.35, 0.6))
    assert beside.footing((16.8, 13.5, 0.6)) and beside.footing((19.2, 13.35, 2.4))
    assert trace(beside, (16.8, 13.5, 0.6), [(19.2, 13.35, 2.4)]).hurdles == 0


def test_a_path_found_without_a_search_is_the_one_that_the_search_finds(underhive):
    rng, straight = Random(5), 0
    for start in spots(underhive, rng, 12):
        ends, bases = spots(underhive, rng, 8, start, 4), spots(underhive, rng, 2, start, 4)
        reach = Reach(underhive, start, 6, 2, bases)
        paths = [reach.path_to(end) for end in ends]
        assert paths == [way and way.points[1:] for way in reach.ways(np.array(ends))]
        straight += sum(len(path or ()) == 1 for path in paths)
    assert straight > 10


@pytest.mark.parametrize("seed", range(4))
def test_hulls_cut_out_of_the_bare_ground_give_the_same_ways_as_walls_built_into_it(seed):
    rng = Random(seed)
    fixed = (PLATFORM, RAMP, ladder(30.5, 15), box("wall", 8, 24, 28, 24.5, tall=1.5), box("difficult", 10, 4, 14, 20))
    corners = [(rng.uniform(6, 32), rng.uniform(4, 26)) for _ in range(6)]
    walls = [box("wall", x, y, x + 4, y + 2.5, tall=rng.choice([1.5, 3.5, 12, 12])) for x, y in corners]
    built, parked = table(*fixed, *walls), table(*fixed, *(replace(wall, sort="hull") for wall in walls))
    start, *ends = spots(built, rng, 60, (20, 15, 0), 14)
    costs = [Reach(each, start, 200, 2).costs(np.array(ends)) for each in (built, parked)]
    assert np.isfinite(costs[0]).sum() > 30
    assert costs[1] == pytest.approx(costs[0])
    assert ground(parked).levels[0].room.symmetric_difference(ground(built).levels[0].room).area < 1e-6


def test_a_hull_that_moves_leaves_the_rest_of_the_ground_as_it_was():
    hulls = (replace(box("wall", x, 35, x + 4, 38, tall=12), sort="hull") for x in (5, 15))
    first, second = (ground(table(PLATFORM, RAMP, hull)) for hull in hulls)
    assert first.levels[0].bare is second.levels[0].bare
    assert first.surfaces[1:] == second.surfaces[1:]
    assert second.footing((7.0, 36.0, 0.0))
    assert not second.footing((17.0, 36.0, 0.0))
