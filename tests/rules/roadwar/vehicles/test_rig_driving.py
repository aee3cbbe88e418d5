from fractions import Fraction

import pytest
from msgspec.structs import replace

from game.rules.roadwar.roster.armoury import armoury
from game.rules.roadwar.state import Mine
from game.rules.roadwar.vehicles.design import Mount
from tests.drivers.arena import box
from tests.drivers.roadwar.highway import Highway, person, vehicle

rule = pytest.mark.rule
DUNE = box("difficult", 10, 0, 40, 40)
LEDGE = box("building", 13, 10, 30, 30, tall=2.0)


def buggy(*others, terrain=(), **more):
    return Highway(vehicle("Buggy", "blue", (10, 20), "Ann", "Bea", **more), *others, terrain=terrain)


@rule("road.drive")
def test_it_drives_twice_and_carries_its_crew():
    road = buggy()
    seat = road["Bea"].pos
    assert "Too far" in road.preview("drive", "Ann", to=(20.5, 20)).refusal
    assert "front arc" in road.preview("drive", "Ann", to=(13, 24)).refusal
    road.do("drive", "Ann", to=(20, 20))
    road.do("drive", "Ann", to=(30, 20))
    assert (road["Buggy"].pos, road["Buggy"].moved) == ((30, 20, 0), 20)
    assert road["Bea"].pos == pytest.approx((seat[0] + 20, seat[1], seat[2]))
    assert road.fired("road.drive")


@rule("road.drive")
def test_it_turns_no_more_than_45_degrees():
    road = buggy()
    road.do("drive", "Ann", to=(15, 20), facing=90.0)
    assert road["Buggy"].facing == 45


@rule("road.drive")
@pytest.mark.parametrize("thing", [{"terrain": [box("wall", 16, 0, 16.05, 40, tall=1)]}, {}])
def test_it_stops_short_of_a_thin_wall_or_a_fighter(thing):
    road = buggy(*([] if thing else [person("Cy", "blue", (16.5, 20))]), **thing)
    road.do("drive", "Ann", to=(20, 20))
    assert 13.9 < road["Buggy"].pos[0] < 14


@rule("road.reverse")
def test_it_reverses_at_half_movement():
    road = buggy()
    assert "Too far" in road.preview("reverse", "Ann", to=(4.5, 20)).refusal
    assert "rear arc" in road.preview("reverse", "Ann", to=(13, 20)).refusal
    road.do("reverse", "Ann", to=(5, 20))
    assert (road["Buggy"].pos, road["Buggy"].facing, road.fired("road.reverse")) == ((5, 20, 0), 0, True)


@rule("road.turn")
def test_it_turns_up_to_90_degrees_on_the_spot():
    road = buggy()
    road.do("turn-vehicle", "Ann", facing=200.0)
    assert (road["Buggy"].pos, road["Buggy"].facing, road.fired("road.turn")) == ((10, 20, 0), 270, True)


@rule("road.legs")
@pytest.mark.parametrize(("drive", "reached"), [("wheels", 15), ("legs", 15), ("tracks", 20)])
def test_only_tracks_ignore_difficult_ground(drive, reached):
    road = buggy(drive=drive, terrain=[DUNE])
    road.do("drive", "Ann", to=(20, 20))
    assert road["Buggy"].pos[0] == pytest.approx(reached, abs=0.06)


@rule("road.legs")
@pytest.mark.parametrize(("drive", "reached"), [("wheels", (11, 20, 0)), ("legs", (16, 20, 2))])
def test_only_legs_climb_and_at_half_speed(drive, reached):
    road = buggy(drive=drive, terrain=[LEDGE])
    road.do("drive", "Ann", to=(20, 20))
    assert road["Buggy"].pos == pytest.approx(reached, abs=0.06)


@rule("road.crew")
def test_only_the_driver_drives_and_the_crew_act_together():
    road = buggy(person("Cy", "blue", (10, 25)))
    assert road.option("drive", "Bea") is None
    road.do("drive", "Ann", to=(12, 20))
    road.do("drive", "Ann", to=(14, 20))
    assert road.game.question.side == "blue"
    assert road.option("dismount", "Bea") and not road.option("mount", "Cy")


@rule("road.crew")
def test_a_pinned_driver_must_stand_up_first():
    road = Highway(vehicle("Buggy", "blue", (10, 20), person("Ann", "blue", status="pinned")))
    assert "Stand Up" in road.option("drive", "Ann").barred


@rule("road.ram")
def test_a_rammed_fighter_takes_d6_hits_at_the_hulls_toughness():
    road = buggy(person("Cy", "red", (20, 20)))
    events = road.do("ram", "Ann", "Cy", dice=[4, 1, 1, 1, 2, 1])  # four hits; S6 wounds T3 on 2+; a Flesh Wound
    assert [event.needs for event in events if event.roll == "To wound"] == [2] * 4
    assert (road["Cy"].flesh_wounds, road.fired("road.ram")) == (1, True)
    assert road["Buggy"].pos[0] == pytest.approx(17.5, abs=0.05)


@rule("road.ram")
def test_both_vehicles_take_d3_hits_at_the_rammers_toughness():
    road = buggy(vehicle("Bike", "red", (20, 20), "Cy", hull="small"))
    # Each hit harms the bike on 3+ and a failed 5+ save: 4/9. One to three hits.
    assert road.preview("ram", "Ann", "Bike").chance("wound") == 1 - sum(Fraction(5, 9) ** n for n in (1, 2, 3)) / 3
    road.do("ram", "Ann", "Bike", dice=[2, 3, 4, 3, 4, 1, 4, 3])
    assert (road["Bike"].hull.wounds, road["Buggy"].hull.wounds) == (2, 3)


@rule("road.ram")
@pytest.mark.parametrize(("at", "legal"), [((23.4, 20), True), ((23.6, 20), False), ((10, 26), False)])
def test_a_ram_must_end_within_an_inch_of_something_ahead(at, legal):
    assert (not buggy(person("Cy", "red", at)).preview("ram", "Ann", "Cy").refusal) == legal


def harpooned(kind="harpoon-cannon", hull="large"):
    """Bea's harpoon hits, wounds and is not saved."""
    road = buggy(vehicle("Truck", "red", (24, 20), "Cy", hull=hull), mounts=[Mount(kind, seat=1)])
    road.do(road.gun("Bea", kind), "Bea", "Truck", dice=[6, 2, 6, *([1] if hull == "large" else []), 1])
    return road


@pytest.mark.parametrize(
    ("kind", "line"),
    [
        pytest.param(key.removeprefix("road.gear."), line, marks=rule(key))
        for key, line in (
            ("road.gear.harpoon-cannon", (4, 1)),
            ("road.gear.harpoon-cannon-with-cable-winch", (5, 2)),
            ("road.gear.harpoon-cannon-with-chain-winch", (6, 3)),
        )
    ],
)
def test_a_harpoon_lets_the_driver_drag_by_the_difference_in_movement(kind, line):
    assert buggy().option("drag", "Ann") is None
    road = harpooned(kind)
    assert road["Buggy"].part("line-1").whole[:2] == line
    road.do("drag", "Ann", "Truck")
    assert (road["Truck"].pos, road.fired("road.drag")) == ((22, 20, 0), True)


@rule("road.drag")
def test_a_faster_vehicle_cannot_be_dragged_and_the_line_can_be_cut():
    road = harpooned(hull="small")
    assert "No drag" in road.option("drag", "Ann").barred
    road.do("cut-line", "Ann")
    assert (road["Buggy"].lines, road["Ann"].actions) == ((), 2)


def dragged_once(active):

    state = harpooned().state
    state.rigs["Buggy"].lines = (replace(state.rigs["Buggy"].lines[0], drags=1),)
    sniper = person("Di", "red", (17, 26), "lasgun")
    return Highway(*state.rigs.values(), *(state.fighters[each] for each in ("Ann", "Cy")), sniper, active=active)


@rule("road.drag")
@pytest.mark.parametrize(("dice", "buggy_at", "truck_at"), [([3, 4], 10, 22), ([3, 3], 12, 24)])
def test_later_drags_need_willpower_or_the_harpooner_is_dragged(dice, buggy_at, truck_at):
    road = dragged_once("blue")
    road.do("drag", "Ann", "Truck", dice=dice)
    assert (road["Buggy"].pos[0], road["Truck"].pos[0]) == pytest.approx((buggy_at, truck_at))


@rule("road.drag")
def test_the_line_can_be_shot_through():
    road = dragged_once("red")
    assert road.needs("Di", "lasgun", "Buggy/line-1") == 4  # +1 at short range, -1 for the line
    road["Buggy"].components = road["Buggy"].with_part("line-1", toughness=3).fields["components"]
    road.do(road.gun("Di", "lasgun"), "Di", "Buggy/line-1", dice=[4, 2, 4, 6])
    assert road["Buggy"].lines == ()


@rule("road.mine")
@pytest.mark.parametrize(("dice", "reached"), [([3], 20), ([4, 6, 1, 1, 1], 13)])
def test_a_mine_is_met_two_inches_off_and_a_wreck_goes_no_further(dice, reached):
    mine = Mine("mine", (17.0, 20.0, 0.0), armoury().weapons["krak-mines"], "red")
    road = Highway(vehicle("Buggy", "blue", (10, 20), "Ann", hurt={"hull": (1, 0)}), mines=(mine,))
    road.do("drive", "Ann", to=(20, 20), dice=dice)
    assert road["Buggy"].pos[0] == pytest.approx(reached, abs=0.05)
