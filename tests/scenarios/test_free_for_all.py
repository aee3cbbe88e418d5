from itertools import combinations

import pytest
import shapely

from game.core.errors import BadInput
from game.folders import MAPS
from game.rules.classic.turn import begin_turn
from game.scenarios.features.even_zones import with_even_zones
from game.scenarios.features.many_sides.state import contenders
from game.table.terrain import Table
from game.table.tiled import load_table
from tests.drivers.classic.stage import Stage, gang, opening, table

pytestmark = pytest.mark.rule("house.multi-gang")


def brawl(turn, *shaken, gangs=3, **options):
    """The start of blue's turn, in the order of the sides. Each `shaken` gang has one of its three out of action."""
    state = opening("free-for-all", *(gang(name) for name in "ABCDEF"[:gangs]), sides=gangs, **options)
    state.order = tuple(side.id for side in state.sides)
    state.zones = tuple((side, number) for number, side in enumerate(state.order))
    for number, fighter in enumerate(each for each in state.fighters.values() if not each.away):
        fighter.pos, fighter.on_table = (12.0 + 2 * number, 24.0, 0.0), True
    for side in shaken:
        state.gang(side)[2].status, state.gang(side)[2].on_table = "out", False
    state.apply(begin_turn(state, "blue", turn))
    return Stage(state)


@pytest.mark.parametrize("gangs", [3, 4, 5, 6])
def test_zones_are_alike_and_evenly_spaced_round_the_edge(gangs):
    zones = with_even_zones(table(), gangs, 10).zones
    shapes, ring = [shapely.Polygon(zone.outline) for zone in zones], shapely.box(4, 4, 44, 44).exterior
    assert len({zone.name for zone in zones}) == gangs
    assert [shape.area for shape in shapes] == pytest.approx([shapes[0].area] * gangs, rel=0.05)
    assert all(a.distance(b) >= 8 for a, b in combinations(shapes, 2))
    between = shapely.get_parts(shapely.line_merge(ring.difference(shapely.union_all(shapes))))
    assert [stretch.length for stretch in between] == pytest.approx([between[0].length] * gangs, abs=1)


def test_six_gangs_of_twelve_fit_the_games_own_map_and_a_tiny_table_is_refused():
    assert len(with_even_zones(load_table(MAPS / "underhive.tmx"), 6, 12).zones) == 6
    with pytest.raises(BadInput, match="room round the edges for 3 gangs"):
        with_even_zones(Table("Tray", (20.0, 20.0)), 3, 4)


def test_each_gang_picks_a_zone_and_the_order_is_rolled_once():
    stage = Stage(opening("free-for-all", *map(gang, "ABC")), dice=[5, 1, 3])
    assert stage.question.side == "red"
    stage.do("zone:1")
    assert (stage.question.side, [option.action for option in stage.question.options]) == (
        "green",
        ["zone:0", "zone:2"],
    )
    stage.do("zone:0")
    for dice in ([], [], [6, 4, 2]):
        stage.end_phase(dice)
    played = []
    for _ in range(6):
        played.append((stage.state.turn, stage.state.active))
        stage.end_phase()
    assert played == [(turn, side) for turn in (1, 2) for side in ("red", "green", "blue")]


def test_a_gang_that_bottles_leaves_and_the_last_one_left_wins():
    stage = brawl(4, "blue", "green")
    stage.do("bottle-out")
    assert (stage.state.active, stage.state.present("blue"), stage.state.over) == ("red", [], False)
    assert stage.scenario.banner(stage.state).standings["blue"].label == "3rd"
    stage.end_phase()
    stage.do("test", dice=[6, 6, *[1] * 9])
    assert stage.ending.order == ("red", "green", "blue")
    assert [stage.state.gang(side)[0].experience for side in stage.ending.order] == [11, 1, 1]


def test_those_fighting_a_gang_that_leaves_are_freed():
    stage = brawl(4, "blue")
    stage["u1"].foes, stage["u4"].foes = ("u4",), ("u1",)
    stage.do("bottle-out")
    assert stage["u4"].foes == ()


@pytest.mark.rule("house.arbitrators")
@pytest.mark.parametrize(
    ("turn", "switch", "come"), [(2, True, True), (3, True, True), (4, True, False), (3, False, False)]
)
def test_arbitrators_come_for_a_player_who_had_no_third_turn(turn, switch, come):
    stage = brawl(turn, "blue", arbitrators=switch)
    stage.do("bottle-out")
    patrol, zone = stage.state.present("blue"), shapely.Polygon(stage.state.table.zones[0].outline)
    assert [judge.house for judge in patrol] == ["arbitrator"] * 5 * come
    assert all(zone.contains(shapely.Point(judge.pos[:2])) for judge in patrol)
    assert (stage.question.side, stage.state.turn) == ("blue" if come else "red", turn)


@pytest.mark.rule("house.arbitrators")
def test_arbitrators_come_in_the_turn_of_a_gang_that_was_wiped_out_and_cannot_win():
    stage = brawl(3, "green")
    for fighter in stage.state.present("red"):
        fighter.status, fighter.on_table = "out", False
    stage.do("turn", "u1", facing=90.0)
    assert (stage.state.active, stage.state.present("red")) == ("blue", [])
    stage.end_phase()
    assert (stage.state.active, len(stage.state.present("red"))) == ("red", 5)
    while stage.state.active == "red":
        stage.end_phase()
    stage.do("bottle-out", dice=[1] * 9)
    assert stage.ending.order == ("blue", "green", "red")


@pytest.mark.rule("bike.leaving")
def test_a_gang_that_has_all_ridden_off_is_out_of_the_fight():
    state = brawl(2).state.copy()
    for fighter in state.gang("red"):
        fighter.on_table, fighter.away = False, "left"
    stage = Stage(state)
    stage.end_phase()
    assert contenders(stage.state) == ["blue", "green"]
