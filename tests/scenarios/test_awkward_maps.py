"""Maps with sealed, flooded or vast ground: each scenario sets up soundly on them, or says why it cannot."""

import tracemalloc

import pytest
from msgspec.structs import replace

from game.core.errors import BadInput
from game.folders import MAPS, ROOT
from game.play.autoplay import answers
from game.play.setup import Setup, prepare
from game.scenarios import SCENARIOS
from game.scenarios.features.even_zones import with_even_zones
from game.table.terrain import Piece, Table, Zone
from game.table.tiled import load_table
from game.table.zones import is_cut_off, sealed_places, starting_spots

CASES = ROOT / "tests/table/tiled_maps/cases"
ON_ANY_MAP = [
    each
    for each in SCENARIOS
    if each not in ("quick-fight", "tank-park", "toll-bridge", "prison-break", "getaway", "chase")
]


def box(left, top, right, bottom):
    return ((left, top), (right, top), (right, bottom), (left, bottom))


def piece(kind, *sides, tall=0.0):
    return Piece(9000 + int(sum(sides)), kind, kind, box(*sides), 0.0, tall)


def shed(left, top, right, bottom):
    walls = [(left, y, right, y + 1) for y in (top, bottom - 1)] + [(x, top, x + 1, bottom) for x in (left, right - 1)]
    return [piece("wall", *sides, tall=3.0) for sides in walls]


def yard(*pieces, west=(0, 0, 8, 36), east=(28, 0, 36, 36)):
    return Table("yard", (36.0, 36.0), pieces, (Zone("west", box(*west)), Zone("east", box(*east))))


def set_up(scenario, table, player="rookie"):
    players = dict.fromkeys(SCENARIOS[scenario].sides, player)
    match = prepare(Setup(scenario, players=players), table).begin(1)
    for _ in answers(match, 0):
        pass
    return match.game.state


def inside(pos, left, top, right, bottom):
    return left < pos[0] < right and top < pos[1] < bottom


@pytest.mark.parametrize(
    ("scenario", "player"), [*((each, "rookie") for each in ON_ANY_MAP), ("gang-fight", "veteran")]
)
def test_nothing_is_lined_up_in_a_sealed_shed(scenario, player):
    placed = [unit for unit in set_up(scenario, load_table(CASES / "sealed-shed.tmx"), player).units() if unit.on_table]
    assert len(placed) > 8
    assert not [unit.name for unit in placed if inside(unit.pos, 25, 8, 35, 28)]


def test_no_crate_lies_in_a_sealed_shed():
    crates = set_up("road-war", yard(*shed(14, 14, 22, 22))).loot
    assert len(crates) == 5
    assert not any(inside(crate.pos, 14, 14, 22, 22) for crate in crates)


def test_a_roof_is_used_if_a_ladder_leads_to_it_and_is_not_called_sealed_if_none_does():
    hut, ladder = piece("building", 1, 10, 7, 16, tall=3.0), piece("ladder", 7, 12, 8, 13, tall=3.0)
    for table, heights in ((yard(hut), {0}), (yard(hut, ladder), {0, 3})):
        assert {spot[2] for spot in starting_spots(table, table.zones[0])} == heights
        assert not sealed_places(table, table.zones[0])


def test_gangs_may_start_on_roofs_that_they_must_jump_from():
    table = yard(piece("building", 0, 0, 9, 36, tall=3.0), piece("building", 27, 0, 36, 36, tall=3.0))
    assert not any(is_cut_off(table, zone) for zone in table.zones)
    assert {fighter.pos[2] for fighter in set_up("gang-fight", table).present()} == {3}


def test_a_chasm_is_fought_across_but_cannot_be_raided():
    table = yard(piece("impassable", 12, 0, 14, 36))
    assert all(is_cut_off(table, zone) for zone in table.zones)
    assert {fighter.pos[0] < 12 for fighter in set_up("gang-fight", table).present()} == {True, False}
    with pytest.raises(BadInput, match='needs a way from zone "west" to the middle'):
        set_up("rescue", table)


def test_free_for_all_turns_its_zones_out_of_a_shed():
    table = with_even_zones(yard(*shed(8, -1, 28, 10)), 3, 10)
    assert not any(inside(spot, 8, -1, 28, 10) for zone in table.zones for spot in starting_spots(table, zone))


def test_a_zone_whose_room_is_nearly_all_sealed_is_refused():
    with pytest.raises(BadInput, match=r'zone "east" has no room .*, outside the places that nobody could leave'):
        set_up("gang-fight", yard(*shed(26, 2, 37, 37)))


@pytest.mark.parametrize("scenario", [each for each in ON_ANY_MAP if each != "free-for-all"])
def test_a_flooded_zone_is_refused(scenario):
    cause = "needs room for .* in the west zone" if scenario == "convoy" else 'zone "west" has no room for a gang'
    with pytest.raises(BadInput, match=cause):
        set_up(scenario, load_table(CASES / "flooded-zone.tmx"))


@pytest.mark.parametrize("scenario", ["biker-raid", "road-war"])
def test_gangs_that_share_a_small_zone_spill_out_of_it(scenario):
    battle = set_up(scenario, yard(west=(0, 0, 7, 7), east=(0, 0, 7, 7)))
    assert all(fighter.on_table for fighter in battle.fighters.values())
    assert len({fighter.pos for fighter in battle.fighters.values()}) == len(battle.fighters)


@pytest.mark.parametrize(
    ("flood", "cause"), [((0, 44, 72, 48), "open ground on the south edge"), ((0, 0, 72, 14), 'the marker "door-1"')]
)
def test_tank_park_needs_ground_where_each_side_comes_on(flood, cause):
    park = load_table(MAPS / "tank-park.tmx")
    with pytest.raises(BadInput, match=cause):
        set_up("tank-park", replace(park, pieces=(*park.pieces, piece("impassable", *flood))))


@pytest.mark.parametrize("depth", [40.0, pytest.param(240.0, marks=pytest.mark.soak)])
def test_a_raids_memory_grows_in_step_with_the_table(depth):
    table = replace(load_table(CASES / "open-240x240.tmx"), size=(240.0, depth))
    tracemalloc.start()
    try:
        prepare(Setup("rescue"), table).begin(1)
        assert tracemalloc.get_traced_memory()[1] < 2500 * 240 * depth
    finally:
        tracemalloc.stop()
