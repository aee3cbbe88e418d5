"""Where a hull meets people on foot, their aim and the scenery."""

import pytest
import shapely
from msgspec.structs import replace

from game.rules.roadwar.roster.armoury import armoury
from game.rules.roadwar.state import Mine
from tests.drivers.arena import box
from tests.drivers.roadwar.highway import Highway, person, vehicle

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


@rule("modern.blast")
def test_a_wall_shields_a_crew_from_a_template():
    rig, wall = vehicle("Bike", "red", (17, 20), "Cy", hull="small"), box("wall", 14, 10, 14.2, 30, tall=6)
    road = Highway(person("Ann", "blue", (10, 20), "flamer"), person("Di", "red", (13, 20)), rig, terrain=[wall])
    assert [mark.unit for mark in road.preview(road.gun("Ann", "flamer"), "Ann", "Di").marks] == ["Di"]


@rule("modern.blast")
def test_a_template_laid_at_a_spot_reaches_someone_prone_in_cover():
    hiding, wall = person("Di", "red", (15, 20), status="pinned"), box("wall", 14, 10, 14.2, 30, tall=0.35)
    road = Highway(person("Ann", "blue", (10, 20), "flamer"), hiding, terrain=[wall])
    assert "Prone in cover" in road.preview(road.gun("Ann", "flamer"), "Ann", "Di").refusal
    events = road.do("lob:Ann/0:0", "Ann", to=(17, 20), dice=[2, 1, 4])
    assert ("Flamer catches Di." in [event.text for event in events], road["Di"].burning) == (True, True)


@rule("modern.charge")
def test_a_pinned_driver_who_is_charged_stands():
    rig = vehicle("Bike", "red", (20, 20), person("Cy", "red", status="pinned"), hull="small")
    road = Highway(person("Ann", "blue", (20, 16)), rig)
    road.do("charge", "Ann", "Cy", dice=[3, 1, 1, 1])
    assert road["Cy"].status == "standing"


@rule("modern.blackout")
@pytest.mark.parametrize("revealed", [False, True])
def test_a_shot_from_a_vehicle_reveals_it(revealed):
    rig = vehicle("Buggy", "red", (25, 20), "Cy", person("Di", "red", revealed=revealed))
    road = Highway(person("Ann", "blue", (10, 20), "lasgun"), rig, in_play=("modern.blackout",))
    seen = set(road.option(road.gun("Ann", "lasgun"), "Ann").targets)
    assert ("Buggy" in seen, "Buggy/engine" in seen, "Cy" in seen) == (revealed, revealed, False)


@rule("road.mine")
@pytest.mark.parametrize("action", ["dismount", "bail-out"])
def test_getting_off_beside_a_mine_disturbs_it(action):
    mine = Mine("mine", (20.0, 27.0, 0.0), armoury().weapons["krak-mines"], "red")
    road = Highway(vehicle("Buggy", "blue", (20, 20), "Ann", "Bea"), mines=(mine,))
    assert road.preview(action, "Bea", to=(20, 25)).pins
    road.do(action, "Bea", to=(20, 25), dice=[1])
    assert not road.state.mines


@rule("road.reverse")
def test_half_of_an_odd_movement_rounds_up():
    road = Highway(vehicle("Crawler", "blue", (20, 20), "Ann", hull="superheavy"))
    assert [bool(road.preview("reverse", "Ann", to=(x, 20)).refusal) for x in (17, 16.9)] == [False, True]
