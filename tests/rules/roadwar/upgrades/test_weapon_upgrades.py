from fractions import Fraction

import pytest

from game.rules.roadwar import views
from game.rules.roadwar.state import Crate
from game.rules.roadwar.vehicles.design import Fitting, Mount, RigDesign
from game.rules.roadwar.vehicles.state import new_rig
from tests.drivers.roadwar.highway import Highway, person, vehicle

CLAW = SWING = "fire:Buggy/gear-1:0"


rule = pytest.mark.rule


def buggy(fitting, *others, mounts=(), crew=("Ann", "Bea", "Cat"), **state):
    """Its rear is at x = 18 and its nose at x = 22."""
    rig, *riders = vehicle("Buggy", "blue", (20, 20), *crew, mounts=mounts)
    fitted = new_rig("Buggy", "blue", RigDesign("Buggy", "medium", "wheels", tuple(mounts), (fitting,) * bool(fitting)))
    rig.build, rig.components = fitted.build, fitted.components
    return Highway([rig, *riders], *others, **state)


def next_round(road):
    """Blue wins the priority."""
    road._dice.unused.extend([6, 1])
    while road.state.turn == 1:
        road.game.answer(road.order("end-phase"))


@rule("road.gear.smoke-launcher")
def test_the_driver_throws_smoke_from_any_point_of_the_hull():
    assert buggy(None).option("launch-smoke", "Ann") is None
    road = buggy(Fitting("smoke-launcher"))
    assert road.option("launch-smoke", "Bea") is None
    # Strength 3 throws 9".
    reaches = [not road.preview("launch-smoke", "Ann", to=(x, 20)).refusal for x in (8.9, 9.1, 30.9, 31.1)]
    assert reaches == [False, True, True, False]
    road.do("launch-smoke", "Ann", to=(10, 20), dice=[4, 6])
    assert (road.state.smoke, road.fired("road.gear.smoke-launcher")) == (((10, 20, 0),), True)


@rule("road.gear.autoloader")
@pytest.mark.parametrize(
    ("fitting", "empty"), [(None, True), (Fitting("autoloader", 1), True), (Fitting("autoloader"), False)]
)
def test_an_autoloader_adds_two_to_its_own_mounts_ammo_checks(fitting, empty):
    mounts = [Mount("hull-mounted", "lasgun"), Mount("hull-mounted", "lasgun")]
    road = buggy(fitting, person("Cy", "red", (30, 20)), mounts=mounts)
    road.do("fire:Buggy/mount-1:0", "Ann", "Cy", dice=[1, 1, 4])  # in the Wastes a lasgun's Ammo is 6+
    assert (bool(road.state.empty), road.fired("road.gear.autoloader")) == (empty, not empty)


@rule("road.gear.wrecking-ball")
def test_the_ball_deals_d3_strength_ten_hits_once_a_round():
    truck = vehicle("Truck", "red", (12, 20), hull="large")
    assert buggy(None, truck).option(SWING, "Bea") is None
    road = buggy(Fitting("wrecking-ball"), truck)
    # It hits on 4+, and each hit wounds T6 on 3+ and passes a 3+ save: 2/9.
    harmed = (1 - sum(Fraction(7, 9) ** n for n in (1, 2, 3)) / 3) / 2
    assert road.preview(SWING, "Bea", "Truck").chance("wound") == harmed
    road.do(SWING, "Bea", "Truck", dice=[4, 3, 3, 2, 3, 2, 2])
    assert (road["Truck"].hull.wounds, road.fired("road.gear.wrecking-ball")) == (6, True)
    assert "this round" in road.option(SWING, "Cat").barred
    next_round(road)
    assert not road.option(SWING, "Cat").barred


@rule("road.gear.wrecking-ball")
@pytest.mark.parametrize(("at", "legal"), [((11.7, 20), True), ((11.3, 20), False), ((24, 20), False)])
def test_the_ball_reaches_six_inches_on_its_own_side(at, legal):
    road = buggy(Fitting("wrecking-ball"), person("Cy", "red", at))
    assert (not road.preview(SWING, "Bea", "Cy").refusal) == legal


def grabbed_truck(*others):
    road = buggy(Fitting("grabbing-claw"), vehicle("Truck", "red", (12, 20), "Cy", hull="large", facing=180.0), *others)
    road.do(CLAW, "Bea", "Truck", dice=[4, 3])  # AP -4 leaves a 3+ save nothing
    return road


@rule("road.gear.grabbing-claw")
def test_a_grabbed_vehicle_cannot_escape_until_the_claw_is_destroyed():
    road = grabbed_truck(person("Dee", "red", (16, 26), "meltagun"))
    assert (road["Truck"].hull.wounds, road.fired("road.gear.grabbing-claw")) == (7, True)
    assert "let go" in road.option("drive", "Ann").barred
    road.do("end-phase")
    assert "claw" in road.option("drive", "Cy").barred
    road.do(road.gun("Dee", "meltagun"), "Dee", "Buggy/gear-1", dice=[6, 2, 6])
    road.do("end-phase")
    road.do("face", "Blue lookout", facing=0.0)
    assert not road.option("drive", "Cy").barred


@rule("road.gear.grabbing-claw")
@rule("modern.fire")
def test_a_burning_captive_goes_on_burning():
    road = buggy(Fitting("grabbing-claw"), person("Cy", "red", (14, 20), burning=True))
    road.do(CLAW, "Bea", "Cy", dice=[6, 1])
    road._dice.unused.extend([6, 1, 4, 1, 1])  # priority; S3 wounds; a Flesh Wound; the fire is not put out
    while road.state.turn == 1:
        road.game.answer(road.order("end-phase"))
    assert (road["Cy"].flesh_wounds, road["Cy"].burning, road["Cy"].held) == (1, True, True)


@rule("road.gear.grabbing-claw")
def test_the_crew_may_let_go_for_no_action():
    road = grabbed_truck()
    road.do("open-claw:gear-1", "Ann")
    road.do("drive", "Ann", to=(25, 20))
    assert road["Ann"].actions == 1


@rule("road.gear.grabbing-claw")
@pytest.mark.parametrize("seated", [False, True])
def test_a_grabbed_fighter_is_helpless_and_carried_and_falls_when_dropped(seated):
    cy = vehicle("Bike", "red", (14, 20), "Cy", hull="small") if seated else person("Cy", "red", (14, 20))
    road = buggy(Fitting("grabbing-claw"), cy)
    road.do(CLAW, "Bea", "Cy", dice=[6, 1])
    road.do("drive", "Ann", to=(30, 20))
    assert (road["Cy"].pos, road["Cy"].aboard, road["Cy"].ready) == ((28, 20, 3), "", False)
    next_round(road)
    assert not road["Cy"].ready
    assert ("Cy", "Captured", "0") in views.report(road.state, "red").rows
    road.do("open-claw:gear-1", "Cat", dice=[4, 1])  # a 3" fall is Strength 3
    assert (road["Cy"].pos[2], road["Cy"].flesh_wounds, road["Cy"].held) == (0, 1, False)


@rule("road.gear.grabbing-claw")
@pytest.mark.parametrize(("x", "reached"), [(13, True), (10, False), (25, False)])
def test_the_claw_lifts_loot(x, reached):
    road = buggy(Fitting("grabbing-claw"), loot=(Crate("crate", (x, 20.0, 0.0)),))
    assert (not road.option("claw-loot:gear-1", "Bea").barred) == reached
    if reached:
        road.do("claw-loot:gear-1", "Bea")
        assert road.state.loot[0].holder == "Buggy"


@rule("road.gear.mine-dropper")
def test_a_mine_is_dropped_up_to_six_inches_behind():
    drop = "drop-mine:krak-mines"
    assert buggy(None).option(drop, "Bea") is None
    chaser = vehicle("Bike", "red", (5, 20), "Cy", hull="small")
    road = buggy(Fitting("mine-dropper", contents=("krak-mines", "frag-mines")), chaser)
    legal = [not road.preview(drop, "Bea", to=to).refusal for to in ((12, 20), (11.9, 20), (17, 23), (24, 20))]
    assert legal == [True, False, False, False]
    road.do(drop, "Bea", to=(12, 20))
    assert ([mine.pos for mine in road.state.mines], road.fired("road.gear.mine-dropper")) == ([(12, 20, 0)], True)
    assert "this round" in road.option("drop-mine:frag-mines", "Cat").barred
    road.do("end-phase")
    road.do("drive", "Cy", to=(12, 20), dice=[4, 3])  # S6 wounds T5, and AP -2 leaves no save
    assert road["Bike"].hull.wounds == 2
    next_round(road)
    assert [road.option(f"drop-mine:{kind}-mines", "Cat").barred for kind in ("krak", "frag")] == ["None left.", ""]


@rule("road.gear.mine-dropper")
def test_the_operator_may_feed_it_a_mine():
    road = buggy(Fitting("mine-dropper"), crew=("Ann", person("Bea", "blue", (0, 0), "laspistol", "frag-mines")))
    road.do("drop-mine:frag-mines", "Bea", to=(14, 20))
    assert (len(road.state.mines), road.state.spent) == (1, ("Bea/1",))
