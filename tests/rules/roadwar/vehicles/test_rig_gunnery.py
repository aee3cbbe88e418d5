import pytest
import shapely

from game.rules.roadwar.vehicles.design import Mount
from tests.drivers.arena import box
from tests.drivers.roadwar.highway import Highway, person, vehicle

rule = pytest.mark.rule


def under_fire(weapon="lasgun", terrain=(), at=(10, 20), **more):
    """Ann has BS 4+, and a lasgun is +1 at this range."""
    target = vehicle("Buggy", "red", (20, 20), "Cy", **more)
    return Highway(person("Ann", "blue", at, weapon), target, terrain=terrain)


def shoot(road, target, dice, weapon="lasgun"):
    return road.do(road.gun("Ann", weapon), "Ann", target, dice=dice)


@rule("road.shoot-at")
@pytest.mark.parametrize(
    ("moved", "target", "needs"),
    [
        (5.9, "Buggy", 3),
        (6, "Buggy", 4),
        (12, "Buggy", 5),
        (0, "Buggy/engine", 4),
        (6, "Buggy/wheel-1", 5),
        (6, "Cy", 6),
    ],
)
def test_speed_and_small_targets_add_up(moved, target, needs):
    road = under_fire(moved=moved)
    assert road.needs("Ann", "lasgun", target) == needs
    shoot(road, target, [1, 2])
    assert road.fired("road.shoot-at") == (needs > 3)


@rule("road.shoot-at")
@pytest.mark.parametrize(("wall_to", "needs"), [(19.7, 3), (20.3, 5)])
def test_a_vehicle_has_cover_only_if_half_is_hidden(wall_to, needs):
    assert under_fire(terrain=[box("wall", 17, 15, 17.2, wall_to, tall=3)]).needs("Ann", "lasgun", "Buggy") == needs


@rule("road.evade")
def test_evading_spoils_shots_both_ways():
    assert under_fire(evading=True).needs("Ann", "lasgun", "Buggy") == 4
    road = armed()
    road.do("evade", "Ann")
    assert (road.needs("Cat", "autogun", "Cy"), road.fired("road.evade")) == (5, True)
    assert "once" in road.option("evade", "Ann").barred


def armed(kind="pintle-mounted", foe=(40, 20), **more):
    """Ann drives, Bea has a mounted lasgun, and Cat rides."""
    crew = (person(name, "blue", (0, 0), "autogun", "laspistol") for name in ("Ann", "Bea", "Cat"))
    mounts = [Mount(kind, "lasgun", 1)] if kind else []
    return Highway(vehicle("Buggy", "blue", (20, 20), *crew, mounts=mounts, **more), person("Cy", "red", foe))


@rule("road.shoot-from")
def test_only_passengers_use_more_than_sidearms():
    road = armed(foe=(30, 20))
    barred = {name: bool(road.option(road.gun(name, "autogun"), name).barred) for name in ("Ann", "Bea", "Cat")}
    assert barred == {"Ann": True, "Bea": True, "Cat": False}
    assert not road.option(road.gun("Ann", "laspistol"), "Ann").barred


@rule("road.shoot-from")
@pytest.mark.parametrize(("second", "by_hand", "by_mount"), [(31, 5, 3), (32, 6, 4)])
def test_a_mount_ignores_the_first_six_inches(second, by_hand, by_mount):
    road = armed(foe=(45, 20))
    road.do("drive", "Ann", to=(26, 20))
    road.do("drive", "Ann", to=(second, 20))
    assert (road.needs("Cat", "autogun", "Cy"), road.needs("Bea", "lasgun", "Cy")) == (by_hand, by_mount)
    road.do(road.gun("Bea", "lasgun"), "Bea", "Cy", dice=[1, 2])
    assert road.fired("road.shoot-from")


@pytest.mark.parametrize(
    ("kind", "bears", "shots"),
    [
        pytest.param(key.removeprefix("road.gear."), *values, marks=rule(key))
        for key, *values in (
            ("road.gear.hull-mounted", [True, False, False], 1),
            ("road.gear.pintle-mounted", [True, True, False], 1),
            ("road.gear.turret-mounted", [True, True, True], 1),
            ("road.gear.twin-linked-hull-mount", [True, False, False], 2),
            ("road.gear.twin-linked-pintle-mount", [True, True, False], 2),
            ("road.gear.twin-linked-turret-mount", [True, True, True], 2),
        )
    ],
)
def test_each_mounts_arc_and_shots(kind, bears, shots):
    assert not any(option.weapon == "lasgun" for option in armed("").game.question.options_for("Bea"))
    roads = [armed(kind, foe) for foe in ((30, 20), (23, 30), (10, 20))]
    assert [not road.preview(road.gun("Bea", "lasgun"), "Bea", "Cy").refusal for road in roads] == bears
    drawn = shapely.Polygon(roads[0].option(roads[0].gun("Bea", "lasgun"), "Bea").area)
    assert [drawn.contains(shapely.Point(road["Cy"].pos[:2])) for road in roads] == bears
    events = roads[0].do(roads[0].gun("Bea", "lasgun"), "Bea", "Cy", dice=[1, 2] * shots)
    assert sum(event.roll == "To hit" for event in events) == shots


@rule("road.component-damage")
@pytest.mark.parametrize(("injury", "left"), [(2, 5), (3, 4), (6, 3)])
def test_injury_dice_cost_a_component_toughness(injury, left):
    road = under_fire(hurt={"engine": (6, 1)})
    shoot(road, "Buggy/engine", [6, 2, 6, 1, injury])
    assert (road["Buggy"].part("engine").toughness, road.fired("road.component-damage")) == (left, True)


def destroy(part, dice=(), **more):
    road = under_fire(**{**more, "hurt": {part: (1, 0), **more.get("hurt", {})}})
    shoot(road, "Buggy" if part == "hull" else f"Buggy/{part}", [6, 2, 6, 1, 1, *dice])
    return road


@rule("road.drive-lost")
def test_each_wheel_takes_its_share_of_movement():
    road = destroy("wheel-1")
    assert (road["Buggy"].movement, road.fired("road.drive-lost")) == (8, True)
    assert destroy("wheel-1", hull="small")["Buggy"].movement == 6
    assert destroy("wheel-1", hull="small", hurt={"wheel-2": (0, 0)})["Buggy"].movement == 0


@rule("road.engine-lost")
def test_without_an_engine_it_is_immobilised():
    assert destroy("engine").fired("road.engine-lost")
    assert "Immobilised" in armed(hurt={"engine": (0, 0)}).option("turn-vehicle", "Ann").barred


@rule("road.mount-lost")
def test_a_destroyed_mount_cannot_fire():
    assert destroy("mount-1", mounts=[Mount("hull-mounted", "lasgun")]).fired("road.mount-lost")
    road = armed(hurt={"mount-1": (0, 0)})
    assert "destroyed" in road.option(road.gun("Bea", "lasgun"), "Bea").barred


@rule("road.wreck")
def test_the_crew_of_a_wreck_bail_out():
    road = destroy("hull", dice=[4, 1], moved=6.0)  # a fall of 3": S3 wounds on 4+
    cy = road["Cy"]
    assert (road["Buggy"].wrecked, cy.aboard, cy.status, cy.flesh_wounds) == (True, "", "pinned", 1)
    assert road["Buggy"].shape.distance(road["Buggy"].pose, cy.pos[:2]) >= 0.5
    assert road.fired("road.wreck")


@rule("road.traits")
def test_a_blast_hits_the_hull_and_what_is_under_it():
    road = under_fire("frag-grenade", at=(14, 20))
    shown = road.preview(road.gun("Ann", "frag-grenade"), "Ann", "Buggy")
    assert {mark.unit for mark in shown.marks} == {"Cy", "Buggy"}
    # A hit; Cy is not knocked back; nothing is wounded; ammo.
    events = shoot(road, "Buggy", [6, 1, *[1] * 7, 6], "frag-grenade")
    wheels = [f"Buggy's {row} {side} wheel" for row in ("front", "rear") for side in ("left", "right")]
    assert [event.text for event in events if event.roll == "To wound"] == [
        f"Frag grenade fails to wound {each}." for each in ("Cy", "Buggy's engine", *wheels, "Buggy")
    ]


@rule("road.traits")
def test_knockback_throws_crew_off():
    road = under_fire("shotgun", at=(13, 20))
    shoot(road, "Cy", [6, 2, 1], "shotgun")
    assert (road["Cy"].aboard, road.fired("road.traits")) == ("", True)


@rule("road.traits")
def test_burning_crew_abandon_the_vehicle_but_it_never_burns():
    road = Highway(person("Ann", "blue", (12.2, 20), "flamer"), vehicle("Bike", "red", (20, 20), "Cy", hull="small"))
    # Firepower; no wound on Cy, who catches fire; no wound on the parts that are under it.
    shoot(road, "Cy", [2, 1, 4, 1, 1, 1], "flamer")
    assert (road["Cy"].burning, road["Cy"].aboard) == (True, "")


@rule("road.traits")
def test_rad_phage_does_nothing_to_a_vehicle():
    road = Highway(person("Ann", "blue", (12, 20), "rad-grenade"), vehicle("Truck", "red", (20, 20), hull="superheavy"))
    shoot(road, "Truck", [6, 1, 6], "rad-grenade")
    assert road["Truck"].hull.toughness == 8


def workshop(*gear, skills=("mechanic",), **more):
    return Highway(vehicle("Buggy", "blue", (10, 20), person("Ann", "blue", skills=skills), gear=gear, **more))


@rule("road.repair")
def test_a_mechanic_restores_a_point_on_an_intelligence_test():
    road = workshop(hurt={"engine": (0, 0), "hull": (3, 0)})
    assert road.option("repair", "Ann").targets == ("Buggy/engine",)
    road.do("repair", "Ann", "Buggy/engine", dice=[3, 3])
    assert road["Buggy"].movement == 0
    road.do("repair", "Ann", "Buggy/engine", dice=[3, 4])
    assert (road["Buggy"].part("engine").toughness, road["Buggy"].movement) == (1, 10)
    assert workshop(skills=(), hurt={"engine": (0, 0)}).option("repair", "Ann") is None


@rule("road.repair")
def test_the_player_chooses_toughness_or_a_wound():
    road = workshop(hurt={"engine": (3, 0)})
    road.do("repair", "Ann", "Buggy/engine", dice=[6, 6])
    road.do("wound")
    engine = road["Buggy"].part("engine")
    assert (engine.toughness, engine.wounds, road.fired("road.repair")) == (3, 1, True)


@rule("road.spare")
@pytest.mark.parametrize(
    ("spare", "drive", "part"),
    [
        pytest.param(key.removeprefix("road.gear."), *values, marks=rule(key))
        for key, *values in (
            ("road.gear.spare-tires", "wheels", "wheel-1"),
            ("road.gear.spare-hydraulics", "legs", "leg-1"),
            ("road.gear.spare-tracks", "tracks", "track-1"),
        )
    ],
)
def test_anyone_can_fit_a_spare_once(spare, drive, part):
    assert workshop(drive=drive, hurt={part: (0, 0)}).option("install-spare", "Ann") is None
    road = workshop(spare, skills=(), drive=drive, hurt={part: (0, 0)})
    road.do("install-spare", "Ann", f"Buggy/{part}", dice=[3, 4])
    assert not road["Buggy"].part(part).damaged
    assert (road["Buggy"].fitted(spare), road["Ann"].actions, road.fired("road.spare")) == ([], 0, True)
