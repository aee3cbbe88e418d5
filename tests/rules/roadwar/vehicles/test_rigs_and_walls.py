"""Nobody gets on, off or at a vehicle through a wall."""

import pytest
import shapely

from game.rules.roadwar.combat.engagement import foes
from game.rules.roadwar.vehicles.crews.leaving import beside
from tests.drivers.arena import box
from tests.drivers.roadwar.highway import Highway, person, vehicle

rule = pytest.mark.rule


def walled(*others, tall=3.0, span=(5, 35), kind="wall", depth=0.2, **more):
    """The hull's left side is at 18.75, against the wall."""
    wall = box(kind, span[0], 18.7 - depth, span[1], 18.7, tall=tall, name="Bulkhead")
    return Highway(vehicle("Buggy", "blue", (20, 20), "Ann", **more), *others, terrain=[wall])


@pytest.mark.parametrize("action", [pytest.param(key, marks=rule(f"road.{key}")) for key in ("dismount", "bail-out")])
@pytest.mark.parametrize("kind", ["wall", "building"])
def test_nobody_gets_off_through_a_wall(action, kind):
    road = walled(kind=kind)
    assert road.preview(action, "Ann", to=(20, 17)).refusal == "There is no way through the bulkhead."
    assert not road.preview(action, "Ann", to=(20, 26)).refusal


@rule("road.dismount")
def test_the_ground_that_is_offered_stops_at_the_wall():
    area = shapely.Polygon(walled().option("dismount", "Ann").area)
    assert [area.contains(shapely.Point(20, y)) for y in (17, 26.5)] == [False, True]


@rule("road.dismount")
def test_a_low_wall_costs_its_height():
    road = walled(tall=1.5)
    assert not road.preview("dismount", "Ann", to=(20, 14.8)).refusal
    assert "Too far, with the bulkhead to cross" in road.preview("dismount", "Ann", to=(20, 14.6)).refusal


@rule("road.dismount")
def test_the_way_may_pass_the_end_of_a_wall_or_go_up_onto_a_ledge():
    assert not walled(span=(5, 20.5)).preview("dismount", "Ann", to=(20, 16)).refusal
    assert not walled(kind="building", depth=6).preview("dismount", "Ann", to=(20, 17, 3)).refusal


@rule("road.dismount")
def test_nobody_gets_off_through_another_vehicle():
    road = walled(vehicle("Truck", "blue", (20, 23), hull="large"))
    assert road.preview("dismount", "Ann", to=(20, 25.5)).refusal == "There is no way through Truck."


@rule("road.bail-out")
def test_nobody_is_thrown_through_a_wall():
    road = walled()
    assert beside(road.state, road["Ann"])[1] > 18.7


@rule("road.mount")
def test_nobody_gets_on_through_a_wall():
    assert "no way through" in walled(person("Bea", "blue", (20, 17))).option("mount", "Bea").barred


@rule("road.board")
@pytest.mark.parametrize("action", ["board", "drop-plank"])
@pytest.mark.parametrize(("tall", "why"), [(2.0, ""), (2.1, "There is no way through the bulkhead.")])
def test_only_a_low_wall_is_boarded_across(action, tall, why):
    road = walled(vehicle("Foe", "red", (20, 17), "Cy"), tall=tall, gear=["boarding-plank"])
    assert road.option(action, "Ann").barred == why


@rule("road.melee")
@pytest.mark.parametrize(("tall", "reaches"), [(1.0, True), (3.0, False)])
def test_nobody_fights_a_crew_or_mends_a_vehicle_through_a_wall(tall, reaches):
    mechanic = person("Bea", "blue", (17.9, 17.95), skills=("mechanic",))
    road = walled(person("Cy", "red", (20.3, 17.95)), mechanic, tall=tall, hurt={"engine": (1, 1)})
    assert (bool(foes(road.state, road["Ann"])), not road.option("repair", "Bea").barred) == (reaches, reaches)
