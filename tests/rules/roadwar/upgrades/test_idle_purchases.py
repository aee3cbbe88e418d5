"""Nothing may be bought that would do nothing."""

import pytest

from game.rules.roadwar.roster.gang import Recruit, Roster
from game.rules.roadwar.vehicles.design import Fitting, Mount, RigDesign, Seat

pytestmark = pytest.mark.rule("road.build")


def faults(*fit, mounts=(), mate=None, others=()):
    fittings = tuple(Fitting(each) if isinstance(each, str) else each for each in fit)
    rig = RigDesign("Rig", "medium", mounts=mounts, upgrades=fittings, seats=(Seat("Ann"), Seat("Bea")))
    crew = (Recruit("Ann", "leader"), mate or Recruit("Bea", "ganger"))
    return " ".join(Roster("Gang", fighters=crew, rigs=(rig, *others)).faults())


@pytest.mark.parametrize(
    ("upgrades", "why", "remedy"),
    [
        ("drag-claws enhanced-drag-claws trencher-claws", "needs a harpoon", {"mounts": (Mount("harpoon-cannon"),)}),
        ("wyrd-charms wyrd-totem", "needs a wyrd", {"mate": Recruit("Bea", "wyrd")}),
        ("tool-locker spare-parts-chest", "needs a Mechanic", {"mate": Recruit("Bea", "juve", skills=("mechanic",))}),
        ("loud-speakers comms comms-network", "needs a second vehicle", {"others": (RigDesign("Bike", "small"),)}),
        ("mine-dropper", "has no mines", {"mate": Recruit("Bea", "juve", ("frag-mines",))}),
    ],
)
def test_an_upgrade_needs_what_it_works_on(upgrades, why, remedy):
    for upgrade in upgrades.split():
        assert why in faults(upgrade)
        assert not faults(upgrade, **remedy)


def test_a_weapons_cache_needs_a_weapon():
    assert "has no weapons" in faults("weapons-cache")
    assert not faults(Fitting("weapons-cache", contents=("lasgun",)))


@pytest.mark.parametrize(
    "pair",
    [("head-lights", "flood-lights"), ("spot-light", "flood-lights"), ("night-vision-periscope", "infrared-periscope")],
)
def test_no_upgrade_goes_beside_one_that_does_all_that_it_does(pair):
    assert "would add nothing" in faults(*pair)


@pytest.mark.parametrize(
    ("role", "kit", "legal"),
    [
        ("ganger", ("mesh-armour",), False),
        ("ganger", ("flak-armour",), False),
        ("juve", ("flak-armour",), True),
        ("juve", ("respirator", "respirator"), False),
        ("juve", ("wasteland-bow", *["wasteland-bow-explosive-arrow"] * 2), False),
        ("juve", ("stub-gun", "stub-gun"), True),
    ],
)
def test_a_fighter_buys_nothing_that_adds_nothing(role, kit, legal):
    found = " ".join(Recruit("Bea", role, kit).faults())
    assert (not found, "no item" in found) == (legal, False)
