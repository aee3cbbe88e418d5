from fractions import Fraction

import pytest

from game.core.orders import Order
from game.rules.classic.nerve.nerve_tests import leadership_check
from tests.drivers.arena import battle, blue, box, red
from tests.drivers.classic.skirmish import ann, bob, fight
from tests.drivers.classic.yard import charge_preview, yard

fear = pytest.mark.rule("classic.fear")
hatred = pytest.mark.rule("classic.hatred")
stupidity = pytest.mark.rule("classic.stupidity")
KILLER, SCARRED, LAW = (
    {"skills": ("killer-reputation",)},
    {"injuries": ("horrible-scars",)},
    {"conditions": ("lawman",)},
)


@fear
@pytest.mark.parametrize(
    ("charger", "target", "dice", "engaged"),
    [
        ({}, {}, (), True),
        ({}, KILLER, (3, 4), True),
        ({}, KILLER, (4, 4), False),
        ({}, SCARRED, (4, 4), False),
        (SCARRED, KILLER, (), True),
        ({"frenzy": "raging"}, KILLER, (), True),
    ],
)
def test_charging_someone_fearsome(charger, target, dice, engaged):
    arena = yard(ann(**charger), bob(5, **target))
    arena.do("charge", "Ann", "Bob", dice=dice)
    assert (bool(arena["Ann"].foes), arena["Ann"].pos[0] > 2) == (engaged, engaged)
    assert arena.option("move", "Ann").barred


@fear
def test_the_preview_gives_the_chance_to_dare():
    assert charge_preview(yard(ann(), bob(5, **KILLER)), "Ann", "Bob").chance("dares") == Fraction(21, 36)


@fear
@pytest.mark.parametrize(("dice", "broken"), [((3, 4), False), ((4, 4, 1, 3, 3), True)])
def test_being_charged_by_someone_fearsome(dice, broken):
    arena = yard(ann(**KILLER), bob(5))
    arena.do("charge", "Ann", "Bob", dice=dice)
    assert (arena["Bob"].broken, bool(arena["Bob"].foes)) == (broken, not broken)


@fear
@pytest.mark.parametrize(("role", "inches", "dice"), [("juve", 8, (3, 4, 1, 1)), ("juve", 8.1, ()), ("ganger", 8, ())])
def test_the_law_terrifies_juves_within_8_inches(role, inches, dice):
    assert yard(ann(role=role), bob(inches, **LAW), phase="start", dice=dice)["Ann"].broken == bool(dice)


@hatred
@pytest.mark.parametrize(
    ("hated", "terrain", "needs"),
    [
        ("fighter:Bob", (), 10),
        ("gang:Reds", (), 10),
        ("house:orlock", (), 10),
        ("house:escher", (), 7),
        ("fighter:Bob", [box("wall", 6, 0, 7, 20, tall=3)], 7),
    ],
)
def test_hatred_tests_on_10_in_sight_of_the_hated(hated, terrain, needs):
    hater = ann(hates=(hated,))
    assert leadership_check(battle(hater, bob(10), terrain=terrain), hater, "Nerve").needs == needs


@hatred
def test_hatred_rolls_again_in_the_first_round_only():
    arena = fight(ann(hates=("fighter:Bob",)), bob(0), dice=(4, 2))
    arena.give(arena.question.default, dice=[4])
    assert arena.scores() == [("Bob", 7), ("Ann", 7)]
    arena.end_phase(dice=(2, 2))
    assert arena.scores()[2:] == [("Bob", 5), ("Ann", 5)]


@hatred
def test_hatred_must_follow_up():
    arena = fight(ann(hates=("fighter:Cy",)), bob(0), beside=[red("Cy", (2, 20))], dice=(3, 4, 4, 6))
    assert arena["Ann"].pos == pytest.approx((2, 12, 0), abs=0.02)


@stupidity
@pytest.mark.parametrize(
    ("dice", "acts", "y"), [((3, 4), True, 10), ((4, 4, 4), False, 10), ((4, 4, 3, 90), False, 12)]
)
def test_stupidity(dice, acts, y):
    arena = yard(ann("lasgun", conditions=("stupid",)), bob(20), blue("Cy", (2, 4), "lasgun"), phase="start", dice=dice)
    assert (arena["Ann"].pos[1], not arena.option("move", "Ann").barred) == (y, acts)
    arena.end_phase()
    assert (not arena.question.refusal(Order("fire:0.0.0", "Ann", "Bob"))) == acts


@stupidity
@pytest.mark.parametrize(("face", "conditions", "frenzy"), [(3, ("stupid",), ""), (4, (), "raging")])
def test_a_head_wound_is_rolled_once_a_battle(face, conditions, frenzy):
    arena = yard(ann(), bob(30, injuries=("head-wound",)), phase="start", dice=[face])
    assert (arena["Bob"].conditions, arena["Bob"].frenzy) == (conditions, frenzy)
