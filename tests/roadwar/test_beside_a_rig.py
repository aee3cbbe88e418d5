"""Where a hull meets people on foot, their aim and the scenery."""

import pytest
import shapely
from msgspec.structs import replace

from tests.arena import box
from tests.roadwar.highway import Highway, person, vehicle

rule = pytest.mark.rule
BARRELS = replace(box("wall", 14, 19.5, 15, 20.5, tall=1.3), name="Barrels", sort="debris")


@rule("road.melee")
@pytest.mark.parametrize("crew", [(), ("Cy",)])
def test_only_a_charge_ends_beside_an_enemy_crew(crew):
    road = Highway(person("Ann", "blue", (20, 16)), vehicle("Bike", "red", (20, 20), *crew, hull="small"))
    assert ("Only a charge" in road.preview("move", "Ann", to=(20, 18.6)).refusal) == bool(crew)
    assert not road.preview("charge", "Ann", "Cy" if crew else "Bike").refusal


@rule("road.melee")
def test_a_charge_meets_a_hull_at_its_nearest_point():
    road = Highway(person("Ann", "blue", (10, 20)), vehicle("Tank", "red", (20, 20), hull="superheavy"))
    assert road.preview("charge", "Ann", "Tank").chance("reach") == 1


@rule("modern.shoot")
@pytest.mark.parametrize(("y", "tested"), [(26, False), (23, True)])
def test_for_priority_a_part_is_as_near_as_its_hull(y, tested):
    """The truck's tail is 4" off and its engine about 10"; Di is 5" or 2" off."""
    shooter = person("Ann", "blue", (10, 20), "lasgun", facing=45.0)
    road = Highway(shooter, vehicle("Truck", "red", (18, 20), "Cy", hull="large"), person("Di", "red", (10.5, y)))
    shown = road.preview(road.gun("Ann", "lasgun"), "Ann", "Truck/engine")
    assert (not shown.refusal, "Di is nearer" in " ".join(shown.notes)) == (True, tested)


@rule("road.drive")
def test_barrels_are_shoved():
    road = Highway(vehicle("Buggy", "blue", (10, 20), "Ann"), terrain=[BARRELS])
    assert "Shoves the barrels aside." in road.preview("drive", "Ann", to=(18, 20)).notes
    road.do("drive", "Ann", to=(18, 20))
    rig, (barrels,) = road["Buggy"], road.state.terrain.pieces
    assert rig.pos[0] == 18
    assert shapely.Polygon(barrels.outline).disjoint(shapely.Polygon(rig.shape.at(rig.pose)))


@rule("road.drive")
def test_barrels_with_nowhere_to_go_are_crushed():
    wall = replace(box("wall", 17, 10, 18, 30, tall=3), id=BARRELS.id + 1)
    road = Highway(vehicle("Buggy", "blue", (10, 20), "Ann"), terrain=[BARRELS, wall])
    road.do("drive", "Ann", to=(18, 20))
    assert (road.state.terrain.pieces, road["Buggy"].pos[0]) == ((wall,), pytest.approx(15, abs=0.05))
