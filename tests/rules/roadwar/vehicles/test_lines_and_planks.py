"""A harpoon's line holds two vehicles within 12", and a plank within 2"."""

from random import Random

import pytest

from game.bots import rookie
from game.bots.position import Position
from game.rules.roadwar.state import Crate
from game.rules.roadwar.vehicles.design import Mount
from game.rules.roadwar.vehicles.lines import make_fast
from tests.drivers.arena import box
from tests.drivers.roadwar.highway import Highway, person, vehicle

LINE, PLANK = pytest.mark.rule("road.drag"), pytest.mark.rule("road.gear.boarding-plank")


def harpooned(*others, foe_at=30, **state):
    """Two hulls 4" long, nose to tail, 6" apart."""
    ours = vehicle("Buggy", "blue", (20, 20), "Ann", "Bea", mounts=[Mount("harpoon-cannon", seat=1)])
    theirs = vehicle("Foe", "red", (foe_at, 20), "Cy")
    for field, value in next(make_fast(ours[0], ours[0].build.guns[0], theirs[0])).changes[0].fields.items():
        setattr(ours[0], field, value)
    return Highway(ours, theirs, *others, **state)


def planked(drive="wheels", **state):
    """Side by side, 1.2" apart."""
    ours = vehicle("Buggy", "blue", (20, 20), "Ann", "Bea", gear=["boarding-plank"], plank="Foe", drive=drive)
    return Highway(ours, vehicle("Foe", "red", (20, 23.7), "Cy"), **state)


@LINE
def test_a_line_pulls_the_harpooned_vehicle_up_at_twelve_inches():
    road = harpooned(active="red")
    assert 'Held within 12" of Buggy by the harpoon line' in road.preview("drive", "Cy", to=(40, 20)).notes[0]
    road.do("drive", "Cy", to=(40, 20))
    assert (road["Foe"].pos[0], len(road["Buggy"].lines)) == (pytest.approx(36, abs=0.01), 1)
    assert "Shoot the line" in road.preview("drive", "Cy", to=(40, 20)).refusal
    road.do("reverse", "Cy", to=(33, 20))
    assert road["Foe"].pos[0] == 33


@LINE
def test_a_line_holds_the_harpooner_until_it_is_cut():
    road = harpooned(foe_at=34)
    road.do("reverse", "Ann", to=(15, 20))
    assert road["Buggy"].pos[0] == pytest.approx(18, abs=0.01)
    road.do("cut-line", "Buggy")
    road.do("reverse", "Ann", to=(14, 20))
    assert road["Buggy"].pos[0] == 14


@LINE
def test_a_line_holds_a_ram_and_a_turn():
    road = harpooned(person("Dee", "blue", (44, 20)), foe_at=36, active="red")
    assert "harpoon line" in road.preview("ram", "Cy", "Dee").refusal
    road.do("turn-vehicle", "Cy", facing=90.0)
    assert road["Foe"].facing < 90
    assert road["Foe"].gap_to(road["Buggy"]) <= 12


@PLANK
@pytest.mark.parametrize(("side", "driver", "rig", "y"), [("blue", "Ann", "Buggy", 20), ("red", "Cy", "Foe", 23.7)])
def test_a_plank_holds_both_within_two_inches(side, driver, rig, y):
    road = planked(active=side)
    road.do("drive", driver, to=(30, y))
    assert (road[rig].pos[0], road["Buggy"].plank) == (pytest.approx(20 + 4 + 1.6, abs=0.01), "Foe")
    assert 'Held within 2"' in road.preview("drive", driver, to=(30, y)).refusal


@PLANK
def test_legs_do_not_climb_away_from_a_plank():
    road = planked("legs", terrain=[box("building", 22.1, 10, 30, 21.5, tall=3)])
    road.do("drive", "Ann", to=(30, 20))
    assert road["Buggy"].pos[2] == 0


@PLANK
def test_its_own_crew_lift_a_plank_for_nothing():
    road = planked()
    road.do("lift-plank", "Bea")
    assert road.option("drop-plank", "Ann").barred
    road.do("drive", "Ann", to=(30, 20))
    assert (road["Buggy"].pos[0], road["Buggy"].plank, road["Bea"].ready, road["Bea"].actions) == (30, "", True, 2)
    assert not planked().option("lift-plank", "Buggy").barred
    assert planked(active="red").option("lift-plank", "Cy") is None


@PLANK
def test_a_plank_comes_away_from_a_wreck():
    ours = vehicle("Buggy", "blue", (20, 20), gear=["boarding-plank"], plank="Foe")
    road = Highway(
        ours, vehicle("Foe", "red", (20, 23.7), hurt={"hull": (1, 0)}), person("Di", "blue", (20, 30), "lasgun")
    )
    road.do(road.gun("Di", "lasgun"), "Di", "Foe", dice=[6, 2, 6, 1, 6])
    assert (road["Foe"].wrecked, road["Buggy"].plank) == (True, "")


def test_a_bot_cuts_a_line_that_keeps_it_from_a_crate():
    road = harpooned(foe_at=36, loot=(Crate("crate", (7.0, 20.0, 0.0)),))
    road.state.fighters["Blue lookout"].ready = False
    assert rookie.choose(Position(road.game.question, road.state, road.game.fork, Random(0))).action == "cut-line"
