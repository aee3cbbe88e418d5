from fractions import Fraction

import pytest

from tests.drivers.classic.tank_yard import (
    ASHE,
    CARVER,
    CHIMERA,
    FAIL,
    HAMMER,
    OTHER,
    PASS,
    RUSS,
    driven,
    overlaps,
    traps,
)

pytestmark = pytest.mark.rule("tank.ram")


def hits(yard):
    """The victim, Strength and armour of each."""
    return [(e.target, e.modifiers[0].value, e.needs + e.modifiers[0].value) for e in yard.rolls("Armour")]


@pytest.mark.parametrize(
    ("pose", "armour", "recoil"),
    [((31, 24, 180), 14, 7), ((31, 27, 180), 14, 7), ((31, 24, 90), 13, 6), ((31, 24, 0), 10, 3)],
)
def test_each_takes_a_hit_from_the_speed_and_the_others_armour(pose, armour, recoil):
    yard = driven(tanks={RUSS: pose})
    facts = yard.preview("ram", CHIMERA, RUSS).facts
    yard.do("ram", CHIMERA, RUSS, dice=[*PASS, 1, 1])
    assert hits(yard) == [(RUSS, 2 + 2 + 1, armour), (CHIMERA, recoil, 12)]
    assert f"Strength {recoil} on front" in facts[1]
    assert (yard[CHIMERA].rammed, overlaps(yard.state)) == (True, [])
    assert any(event.modifiers for event in yard.events("tank.ram"))


@pytest.mark.parametrize(("gap", "strength"), [(2.96, 3), (3, 4), (6, 5), (11.9, 6)])
def test_head_on_between_equals_meets_front_armour_and_counts_full_three_inches(gap, strength):
    yard = driven(tanks={OTHER: (24.75 + gap, 24, 180)})
    yard.do("ram", CHIMERA, OTHER, dice=[*PASS, 1, 1])
    assert hits(yard) == [(OTHER, strength, 12), (CHIMERA, strength, 12)]


def test_the_previews_odds():
    shown = driven(tanks={RUSS: (31, 24, 0)}).preview("ram", CHIMERA, RUSS)
    assert (shown.chance("hull"), shown.chance("lose")) == (Fraction(2, 6), 0)


def test_a_wreck_stops_the_rammer():
    yard = driven(tanks={OTHER: (31, 24, 0)}, states={OTHER: {"hull_lost": 2}})
    yard.do("ram", CHIMERA, OTHER, dice=[*PASS, 5, 1])
    assert (yard[OTHER].fate, yard[CHIMERA].pos[0]) == ("wrecked", pytest.approx(26.25, abs=0.02))


def test_it_drives_on_through_a_tank_that_explodes():
    yard = driven(tanks={OTHER: (31, 24, 0)})
    yard.do("ram", CHIMERA, OTHER, dice=[*PASS, 6, 6, 1, 1])
    assert (yard[OTHER].fate, yard[CHIMERA].pos[0]) == ("exploded", pytest.approx(32, abs=0.01))


def test_a_failed_driving_test_is_no_ram():
    yard = driven(tanks={OTHER: (31, 24, 0)})
    yard.do("ram", CHIMERA, OTHER, dice=[*FAIL, 6, 6, 6, 2])
    assert (hits(yard), yard[CHIMERA].rammed) == ([], False)


def test_it_needs_a_clear_run_at_an_enemy_within_top_speed():
    assert driven(tanks={OTHER: (37, 24, 0)}).barred("ram", CHIMERA)
    assert driven(tanks={OTHER: (31, 24, 0)}, terrain=[traps(25)]).barred("ram", CHIMERA)
    assert driven(driver=CARVER, tanks={OTHER: (31, 24, 0)}).barred("ram", CHIMERA)
    assert not driven(driver=CARVER, tanks={OTHER: (31, 24, 0)}, inside={ASHE: (OTHER, "turret")}).barred(
        "ram", CHIMERA
    )


@pytest.mark.rule("tank.super-heavy")
@pytest.mark.parametrize(
    ("dice", "fate", "lost"), [([1, 3], "", 0), ([2, 2, 2], "", 1), ([5, 1, 2], "", 0), ([6, 3, 90, 1], "exploded", 0)]
)
def test_a_super_heavys_weight(dice, fate, lost):
    yard = driven(HAMMER, tanks={OTHER: (30, 24, 0)})
    # Strength 6 against armour 10: 4+ on one die, or on two, or no roll at all.
    expected = (Fraction(3, 6) + 4 * Fraction(33, 36) + 1) / 6
    assert yard.preview("ram", HAMMER, OTHER).chance("hull") == expected
    yard.do("ram", HAMMER, OTHER, dice=[*PASS, *dice, 1])
    assert (yard[OTHER].fate, yard[OTHER].hull_lost, overlaps(yard.state)) == (fate, lost, [])
    assert yard[OTHER].pos == ((30, 27, 0) if fate else (30, 24, 0))
    assert yard.events("tank.super-heavy")
