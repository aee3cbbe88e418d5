from fractions import Fraction

import pytest

from game.rules.roadwar.vehicles import catalogue
from game.rules.roadwar.vehicles.design import Fitting, RigDesign
from game.rules.roadwar.vehicles.legality import design_faults
from tests.drivers.arena import box
from tests.drivers.roadwar.highway import Highway, person, vehicle

rule = pytest.mark.rule


def cases(*rows):
    return [pytest.param(key.removeprefix("road.gear."), *values, marks=rule(key)) for key, *values in rows]


def buggy(*others, terrain=(), **more):
    """Movement 10, and a hull of T6 W4."""
    return Highway(vehicle("Buggy", "blue", (10, 20), "Ann", "Bea", **more), *others, terrain=terrain)


def pace(road):
    return road.preview("drive", "Ann", to=(road["Buggy"].pos[0] + 1, 20)).allowance


def under_fire(**more):
    return Highway(person("Cy", "blue", (10, 20), "lasgun"), vehicle("Buggy", "red", (20, 20), "Ann", **more))


# fmt: off
PRICES = {
    "upgraded-engine": 50, "supercharger": 75, "turbocharger": 150, "war-rig-engine": 300, "secondary-engine": 120,
    "thruster-tank": 25, "nitro-thruster-tank": 50, "witness-me-thruster-tank": 75, "kill-switch": 25,
    "run-flat-tires": 60, "enhanced-tires": 70, "armored-tires": 100, "scythed-tires": 40, "improved-hydraulics": 60,
    "military-grade-legs": 100, "climbing-legs": 75, "scythed-legs": 40, "upgraded-tracks": 60,
    "military-grade-tracks": 100, "scythed-tracks": 40, "smoke-launcher": 25, "autoloader": 25, "grabbing-claw": 100,
    "wrecking-ball": 100, "mine-dropper": 25, "ramming-prow": 100, "reinforced-ramming-prow": 150,
    "military-grade-ramming-prow": 200,
}
# fmt: on


def test_prices_are_the_trading_posts():
    assert {name: catalogue.upgrades()[name].cost for name in PRICES} == PRICES


@pytest.mark.parametrize(
    ("fittings", "legal"),
    [
        ([Fitting("kill-switch")] * 3, True),
        ([Fitting("kill-switch")] * 4, False),
        ([Fitting("nitro-thruster-tank")] * 4, True),
        ([Fitting("nitro-thruster-tank"), Fitting("thruster-tank")], False),
        ([Fitting("secondary-engine"), Fitting("supercharger"), Fitting("turbocharger", on=1)], True),
        ([Fitting("climbing-legs")], False),
        ([Fitting("grabbing-claw", side="front")], True),
        ([Fitting("wrecking-ball", side="front")], False),
        ([Fitting("mine-dropper", side="left")], False),
        ([Fitting("mine-dropper", contents=("frag-mines",) * 5)], True),
        ([Fitting("mine-dropper", contents=("frag-mines",) * 6)], False),
    ],
)
def test_limits(fittings, legal):
    assert (not design_faults(RigDesign("Buggy", "medium", upgrades=tuple(fittings)))) == legal


@pytest.mark.parametrize(
    ("name", "inches"),
    cases(
        ("road.gear.upgraded-engine", 11),
        ("road.gear.supercharger", 12),
        ("road.gear.turbocharger", 13),
        ("road.gear.war-rig-engine", 14),
        ("road.gear.reinforced-ramming-prow", 9),
        ("road.gear.military-grade-ramming-prow", 8),
    ),
)
def test_movement(name, inches):
    road = buggy(gear=[name])
    assert (pace(buggy()), pace(road)) == (10, inches)
    assert f'{inches - 10:+}" Movement' in road.preview("drive", "Ann", to=(12, 20)).notes[0]
    road.do("drive", "Ann", to=(10 + inches, 20))
    assert (road["Buggy"].pos[0], road.fired(f"road.gear.{name}")) == (10 + inches, True)


def shoot_the_engine(dice=(), **more):
    """A hit, a wound, a failed save and an Injury die, on an engine that is nearly gone."""
    road = under_fire(hull="large", hurt={"engine": (1, 1)}, **more)
    road.do(road.gun("Cy", "lasgun"), "Cy", "Buggy/engine", dice=[6, 2, 6, 1, 1, *dice])
    assert road["Buggy"].part("engine").destroyed
    return road


@pytest.mark.parametrize(
    ("name", "dice", "lost"),
    cases(
        ("road.gear.upgraded-engine", [], 1),
        ("road.gear.supercharger", [3], 3),
        ("road.gear.turbocharger", [5], 5),
        ("road.gear.war-rig-engine", [6], 7),
    ),
)
def test_a_tuned_engine_takes_the_hull_with_it(name, dice, lost):
    assert shoot_the_engine()["Buggy"].hull.wounds == 8
    assert shoot_the_engine(dice, gear=[name])["Buggy"].hull.wounds == 8 - lost


@rule("road.gear.secondary-engine")
def test_the_second_engine_takes_over_without_the_firsts_tuning():
    assert buggy(hurt={"engine": (0, 0)}).option("drive", "Ann").barred
    road = buggy(gear=["secondary-engine", "turbocharger"], hurt={"engine": (0, 0)})
    assert pace(road) == 10
    road.do("drive", "Ann", to=(20, 20))
    assert road.fired("road.gear.secondary-engine")


@pytest.mark.parametrize(
    ("name", "dice", "inches"),
    cases(
        ("road.gear.thruster-tank", [3], 13),
        ("road.gear.nitro-thruster-tank", [5], 15),
        ("road.gear.witness-me-thruster-tank", [6, 4], 20),
    ),
)
def test_a_tank_adds_movement_for_one_activation(name, dice, inches):
    assert buggy().option("thrust", "Ann") is None
    road = buggy(gear=[name] * 2)
    assert road.option("thrust", "Bea") is None
    road.do("thrust", "Ann", dice=[2, *dice])
    assert (pace(road), road["Ann"].actions, road.fired(f"road.gear.{name}")) == (inches, 2, True)
    assert road.option("thrust", "Ann").barred
    road.do("end-phase")
    assert (road["Buggy"].movement, len(road["Buggy"].fitted(name))) == (10, 1)


@pytest.mark.parametrize(
    ("name", "needs", "thrust", "damage", "left"),
    cases(
        ("road.gear.thruster-tank", 4, [1], [], 4),
        ("road.gear.nitro-thruster-tank", 5, [1], [3], 2),
        ("road.gear.witness-me-thruster-tank", 6, [1, 1], [4], 1),
    ),
)
def test_a_failed_ammo_check_harms_the_engine_and_ends_all_thrust(name, needs, thrust, damage, left):
    passes, fails = (buggy(gear=[name] * 2, hull="superheavy") for _ in range(2))
    assert passes.preview("thrust", "Ann").chance("backfire") == Fraction(needs - 1, 36)
    passes.do("thrust", "Ann", dice=[1, needs, *thrust])
    fails.do("thrust", "Ann", dice=[1, needs - 1, *damage])
    assert (passes["Buggy"].engine.wounds, pace(passes)) == (5, 5 + len(thrust))
    assert (fails["Buggy"].engine.wounds, pace(fails)) == (left, 5)
    assert "No fuel" in fails.option("thrust", "Ann").barred


def abandoned(switches, side="red", **more):
    rig = vehicle("Buggy", side, (14, 20), gear=["kill-switch"] * switches, **more)
    return Highway(person("Ann", "blue", (10, 20)), person("Bea", "blue", (10, 22)), rig)


@rule("road.gear.kill-switch")
@pytest.mark.parametrize(("switches", "dice"), [(0, []), (2, [3, 4, 6, 1])])
def test_a_hijacker_tests_for_each_switch(switches, dice):
    road = abandoned(switches)
    shown = road.preview("mount", "Ann", "Buggy")
    assert (len(shown.checks), shown.chance("pass")) == (switches, Fraction(49, 144) if switches else 0)
    road.do("mount", "Ann", "Buggy", dice=dice)
    assert road["Buggy"].side == "blue"


@rule("road.gear.kill-switch")
def test_a_tripped_switch_locks_out_thieves_but_not_the_owners():
    road = abandoned(3)
    road.do("mount", "Ann", "Buggy", dice=[3, 4, 3, 3])
    assert (road["Buggy"].side, road["Ann"].aboard, road.fired("road.gear.kill-switch")) == ("red", "", True)
    road.do("end-phase")
    road.do("face", "Red lookout", facing=0.0)
    assert "kill switch" in road.option("mount", "Bea").barred
    stolen = abandoned(3, owner="blue", locked=True)
    stolen.do("mount", "Ann", "Buggy")
    assert stolen["Buggy"].side == "blue"


@pytest.mark.parametrize(
    ("name", "drive", "lost", "plain"),
    cases(
        ("road.gear.run-flat-tires", "wheels", "wheel-1", 8),
        ("road.gear.improved-hydraulics", "legs", "leg-1", 8),
        ("road.gear.upgraded-tracks", "tracks", "track-1", 5),
    ),
)
def test_an_inch_of_lost_movement_is_given_back(name, drive, lost, plain):
    road = buggy(drive=drive, gear=[name], hurt={lost: (0, 0)})
    assert (pace(buggy(drive=drive, hurt={lost: (0, 0)})), pace(road)) == (plain, plain + 1)
    assert pace(buggy(drive=drive, gear=[name])) == 10
    road.do("drive", "Ann", to=(11 + plain, 20))
    assert road.fired(f"road.gear.{name}")


@pytest.mark.parametrize(
    ("name", "drive", "save"),
    cases(
        ("road.gear.enhanced-tires", "wheels", 5),
        ("road.gear.armored-tires", "wheels", 4),
        ("road.gear.scythed-tires", "wheels", 5),
        ("road.gear.military-grade-legs", "legs", 3),
        ("road.gear.scythed-legs", "legs", 3),
        ("road.gear.military-grade-tracks", "tracks", 3),
        ("road.gear.scythed-tracks", "tracks", 3),
    ),
)
def test_a_better_save(name, drive, save):
    part = f"{drive[:-1]}-1"
    for fitted in ([], [name]):
        road = under_fire(drive=drive, gear=fitted)
        events = road.do(road.gun("Cy", "lasgun"), "Cy", f"Buggy/{part}", dice=[6, 2, 6, save])
        assert road["Buggy"].part(part).damaged != bool(fitted)
    assert next(event.needs for event in events if event.roll == "Save") == save
    assert road.fired(f"road.gear.{name}")


@rule("road.gear.climbing-legs")
@pytest.mark.parametrize(("fitted", "reached"), [([], 16), (["climbing-legs"], 18)])
def test_climbing_legs_climb_at_full_movement(fitted, reached):
    road = buggy(drive="legs", gear=fitted, terrain=[box("building", 13, 10, 30, 30, tall=2.0)])
    road.do("drive", "Ann", to=(20, 20))
    assert road["Buggy"].pos == pytest.approx((reached, 20, 2), abs=0.06)
    assert road.fired("road.gear.climbing-legs") == bool(fitted)


def ram(target, dice, **more):
    """The hits that each unit took. Every wound roll in `dice` is a 1."""
    road = buggy(vehicle("Truck", "red", (19, 20), hull="large"), person("Cy", "red", (16, 16)), **more)
    wounded = [event.target for event in road.do("ram", "Ann", target, dice=dice) if event.roll == "To wound"]
    return road, (wounded.count(target), wounded.count("Buggy"))


@pytest.mark.parametrize(
    ("name", "drive"),
    cases(
        ("road.gear.scythed-tires", "wheels"),
        ("road.gear.scythed-legs", "legs"),
        ("road.gear.scythed-tracks", "tracks"),
    ),
)
def test_scythes_add_d3_hits_to_a_ram(name, drive):
    assert ram("Cy", [1, 1], drive=drive)[1] == (1, 0)
    assert ram("Cy", [1, 1, 3, 1, 1, 1], drive=drive, gear=[name])[1] == (4, 0)
    road, hits = ram("Truck", [1, 1, 2, 1, 1, 1, 1], drive=drive, gear=[name])
    assert (hits, road.fired(f"road.gear.{name}")) == ((3, 1), True)


@pytest.mark.parametrize(
    ("name", "dice"),
    cases(
        ("road.gear.ramming-prow", [3]),
        ("road.gear.reinforced-ramming-prow", [6]),
        ("road.gear.military-grade-ramming-prow", [6, 5]),
    ),
)
def test_a_prow_spares_the_rammer(name, dice):
    assert ram("Truck", [1, 1, 2, 1, 1])[1] == (1, 2)
    road, hits = ram("Truck", [*dice, *[1] * sum(dice)], gear=[name])
    assert (hits, road.fired(f"road.gear.{name}")) == ((sum(dice), 0), True)
    assert ram("Cy", [2, 1, 1], gear=[name])[1] == (2, 0)
