"""What keeps a vehicle from thieves, and what they must do to keep it."""

import pytest

from game.rules.roadwar.state import Crate
from game.scenarios.plot.objectives import score
from tests.drivers.roadwar.highway import Highway, person, vehicle

pytestmark = pytest.mark.rule("road.hijack")


def injured():
    return person("Cy", "red", status="down")


def test_a_seriously_injured_crew_keeps_it_until_the_coup_de_grace():
    road = Highway(person("Ann", "blue", (20.3, 18.2)), vehicle("Foe", "red", (20, 20), injured()))
    assert "Seriously Injured: Cy" in road.option("mount", "Ann").barred
    road.do("coup", "Ann", "Cy")
    road.do("mount", "Ann", "Foe")
    assert road["Foe"].side == "blue"


def test_a_boarder_reaches_the_injured_anywhere_on_the_deck_and_nobody_does_from_another():
    truck = vehicle("Foe", "red", (23.5, 22.8), injured(), hull="large")
    road = Highway(vehicle("Buggy", "blue", (20, 20), "Ann", "Bea"), truck)
    assert "cannot be hijacked" in road.preview("board", "Bea", "Foe").notes[1]
    road.do("board", "Bea", "Foe", dice=[6])
    assert road.option("coup", "Ann") is None
    boarder = road["Bea"]
    boarder.actions, boarder.ready, boarder.done = 2, True, ()
    road = Highway(road["Foe"], road["Cy"], boarder)
    assert "still has a crew" in road.option("change-seat", "Bea").barred
    road.do("coup", "Bea", "Cy")
    road.do("change-seat", "Bea")
    assert road["Foe"].side == "blue"


def test_it_scores_with_its_load_only_while_a_thief_is_aboard():
    rig = vehicle("Foe", "blue", (20, 20), "Ann", owner="red")
    road = Highway(rig, loot=(Crate("crate", (0.0, 0.0, 0.0), "Foe"),))
    assert score(road.state, "blue") == 5 + 2
    for action in ("dismount", "bail-out"):
        assert "neither scored nor kept" in " ".join(road.preview(action, "Ann", to=(20, 24)).notes)
    road.do("dismount", "Ann", to=(20, 24))
    assert [score(road.state, side) for side in ("blue", "red")] == [0, 0]


@pytest.mark.parametrize(("gone", "points"), [("Blue lookout", 0), ("Red lookout", 5)])
def test_an_empty_one_goes_to_thieves_who_hold_the_field(gone, points):
    battle = Highway(vehicle("Foe", "blue", (20, 20), owner="red")).state.copy()
    battle.fighters[gone].on_table = False
    assert score(battle, "blue") == points
