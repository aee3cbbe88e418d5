"""Wyrd powers and Perils of the Warp. A wyrd's Willpower is 6+."""

import pytest

from game.core.orders import Order
from tests.drivers.roadwar.wastes import Wastes, blue, box, red

pytestmark = pytest.mark.rule("modern.wyrd")


def coven(*others, terrain=(), **state):
    return Wastes(blue("Ann", (10, 10), role="wyrd", **state), *others, terrain=terrain)


@pytest.mark.parametrize(("dice", "works"), [([3, 3], True), ([2, 3], False)])
def test_scouring_gives_a_template(dice, works):
    wastes = coven(red("Rex", (15, 10)))
    wastes.do("power:scouring", "Ann", dice=dice)
    assert (wastes.game.preview(Order("fire:Ann/scouring:0", "Ann", "Rex")).chance("hit") == 1) == works


def test_warp_strength_adds_strength_and_damage():
    wastes = coven(red("Rex", (11, 10), stats={"w": 4}))
    wastes.do("power:warp-strength", "Ann", dice=[3, 3])
    wastes.do("fight", "Ann", "Rex", dice=[5, 3, 1])
    assert wastes["Rex"].wounds == 2


def test_dark_shield_saves_and_concentrating_helps():
    wastes = coven(blue("Bob", (13, 10)), red("Rex", (25, 10), "lasgun"))
    wastes.do("concentrate", "Ann")
    wastes.do("power:dark-shield", "Ann", dice=[2, 3])
    assert wastes.aim("Rex", "Bob").checks[-1].needs == 6


@pytest.mark.parametrize(("maintains", "power"), [(True, "scouring"), (False, "")])
def test_a_continuous_power_must_be_maintained(maintains, power):
    wastes = coven(power="scouring")
    wastes.do("power:maintain", "Ann", dice=[1, 2]) if maintains else wastes.do("concentrate", "Ann")
    wastes.end_phase()
    assert wastes["Ann"].power == power


@pytest.mark.parametrize(("answer", "power"), [([4, 4], ""), ([3, 4], "dark-shield")])
def test_an_enemy_wyrd_cancels_by_beating_the_roll(answer, power):
    wastes = coven(red("Rex", (29, 10), role="wyrd"))
    wastes.do("power:dark-shield", "Ann", dice=[3, 4, *answer])
    assert wastes["Ann"].power == power


def test_assail_hurls_its_target_into_a_wall():
    wastes = coven(red("Rex", (20, 10)), terrain=[box("wall", 22, 5, 23, 15, tall=3)])
    wastes.do("power:assail", "Ann", "Rex", dice=[3, 3, 5, 3])
    wastes.do("hurl", "Rex", facing=0, dice=[4, 1])
    assert (wastes["Rex"].pos[0], wastes["Rex"].status, wastes["Rex"].flesh_wounds) == (21.5, "pinned", 1)


@pytest.mark.parametrize(
    ("dice", "after"),
    [
        ([1, 2, 2, 3], {"status": "out"}),
        ([2, 3], {"movement": 8, "strength": 6, "toughness": 6, "attacks": 4}),
        ([3, 4, 2, 3], {"status": "down", "wounds": 0}),
        ([4, 5, 90, 3, 3], {"status": "pinned", "wounds": 2}),
        ([5, 6], {"peril": "surge", "peril_ends": 2}),
    ],
)
def test_perils_of_the_warp(dice, after):
    wastes = coven()
    wastes.do("power:scouring", "Ann", dice=[1, 1, *dice])
    assert {field: getattr(wastes["Ann"], field) for field in after} == after


def test_the_possessed_must_charge_and_then_pay_for_it():
    wastes = coven(red("Rex", (20, 10)), peril="possessed", peril_ends=1)
    assert "must charge" in wastes.option("move", "Ann").barred
    wastes.end_phase()
    wastes.end_phase([6, 1])
    assert (wastes["Ann"].peril, wastes["Ann"].status, wastes["Ann"].wounds) == ("", "pinned", 1)
