import msgspec
import pytest

from game.rules.roadwar.vehicles.design import Fitting, Mount, RigDesign, Seat
from game.rules.roadwar.vehicles.legality import design_faults
from game.rules.roadwar.vehicles.state import Rig, new_rig
from game.rules.roadwar.vehicles.views import design_chassis

pytestmark = pytest.mark.rule("road.build")


def built(hull="medium", drive="wheels", *gear, **more):
    fittings = tuple(Fitting(each) if isinstance(each, str) else each for each in gear)
    return RigDesign("Rig", hull, drive, upgrades=fittings, **more)


@pytest.mark.parametrize(
    ("hull", "cost", "crew", "body", "move", "engine", "wheels"),
    [
        ("small", 100, 2, (5, 4, 5), 12, (5, 2, 5), 2),
        ("medium", 200, 4, (6, 4, 4), 10, (6, 2, 4), 4),
        ("large", 500, 10, (6, 8, 3), 8, (6, 3, 3), 6),
        ("superheavy", 750, 15, (8, 10, 2), 5, (6, 5, 2), 8),
    ],
)
def test_hulls_and_engines(hull, cost, crew, body, move, engine, wheels):
    design = built(hull)
    assert (design.cost, design_faults(design)) == (cost, [])
    assert design.profile == ((move,), body, engine, (4, 2, 6), wheels, crew)


@pytest.mark.parametrize(
    ("drive", "cost", "profile", "count"), [("legs", 100, (5, 2, 4), 4), ("tracks", 150, (6, 4, 4), 2)]
)
def test_drives(drive, cost, profile, count):
    design = built("medium", drive)
    assert (design.cost, design.profile.drive, design.profile.drives) == (200 + cost, profile, count)


@pytest.mark.parametrize(
    ("kind", "cost", "profile"),
    [
        ("hull-mounted", 25 + 15, (4, 2, 5)),
        ("pintle-mounted", 50 + 15, (4, 2, 5)),
        ("turret-mounted", 100 + 15, (5, 3, 4)),
        ("twin-linked-hull-mount", 50 + 30, (4, 2, 5)),
        ("twin-linked-pintle-mount", 100 + 30, (4, 2, 5)),
        ("twin-linked-turret-mount", 200 + 30, (5, 3, 4)),
    ],
)
def test_a_mount_costs_its_own_price_and_its_weapons(kind, cost, profile):
    design = built(mounts=(Mount(kind, "lasgun", 1),))
    assert (design.cost, new_rig("v", "blue", design).part("mount-1").whole) == (200 + cost, profile)


def test_a_harpoon_is_paid_for_once():
    assert built(mounts=(Mount("harpoon-cannon-with-chain-winch"),)).cost == 275


@pytest.mark.parametrize("hull", ["medium", "large", "superheavy"])
def test_platform_seats_have_legal_places(hull):
    design = built(hull, "wheels", *["fighting-platform"] * 3)
    assert (design_faults(design), len(design.seating)) == ([], built(hull).profile.crew + 6)


@pytest.mark.parametrize(
    ("design", "why"),
    [
        (built("huge"), "no hull"),
        (built("small", "wheels", "fighting-platform"), "needs a Medium hull"),
        (built("medium", "legs", "spare-tires"), "needs wheels"),
        (built("medium", "wheels", *["kill-switch"] * 4), "only 3 times"),
        (built("medium", "wheels", "thruster-tank", "nitro-thruster-tank"), "cannot be combined"),
        (built("medium", "wheels", Fitting("wrecking-ball", side="front")), "cannot go on the front"),
        (built("medium", "wheels", "autoloader"), "needs a mount"),
        (built("superheavy", "wheels", *["extra-armor"] * 5), "too heavy"),
        (built(mounts=(Mount("hull-mounted", "laspistol"),)), "cannot be mounted"),
        (built(mounts=(Mount("turret-mounted", "lasgun"),)), "needs a gunner"),
        (built(mounts=(Mount("hull-mounted", "lasgun", at=(9, 0)),)), "off the hull"),
        (built(seats=(Seat(),) * 5), "room for 4"),
    ],
)
def test_an_illegal_design_says_why(design, why):
    assert why in " ".join(design_faults(design))


def test_the_picture_has_every_part_even_before_a_mount_is_armed():
    design = built("medium", "wheels", "ramming-prow", mounts=(Mount("turret-mounted", seat=1),))
    kinds = sorted(part.kind for part in design_chassis(design).parts)
    assert kinds == ["engine", "ramming-prow", *["seat"] * 4, "turret-mount", *["wheel"] * 4]


def test_a_vehicle_survives_saving():
    rig = new_rig("v", "blue", built("large", "legs", "war-trophies", mounts=(Mount("harpoon-cannon"),)))
    assert msgspec.json.decode(msgspec.json.encode(rig), type=Rig) == rig
