"""Charges, direct and indirect."""

import pytest

from game.core.space import flat_distance
from tests.drivers.arena import HOUSE_RULES, blue, box, red
from tests.drivers.classic.yard import DOWN, LADDER, NO_WOUND, PLATFORM, WOUND, charge_preview, modifiers, without, yard

pytestmark = pytest.mark.rule("classic.charge")
indirect = pytest.mark.rule("house.indirect-charge")


def charge(arena, dice=(), unit="Ann"):
    """The charge ends where its preview said, and falls short only if that said so."""
    shown = charge_preview(arena, unit, "Rex")
    events = arena.do("charge", unit, "Rex", dice=dice)
    assert shown.path[-1] == arena[unit].pos
    assert ("short" in shown.warning) == (not arena[unit].foes)
    assert events[0].rule == "classic.charge"
    return arena


def test_a_charge_of_twice_m_reaches_base_contact():
    arena = charge(yard(blue("Ann", (10, 15)), red("Rex", (19, 15))))
    assert flat_distance(arena["Ann"].pos, arena["Rex"].pos) == pytest.approx(1, abs=0.01)
    assert (arena["Ann"].foes, arena["Rex"].foes) == (("Rex",), ("Ann",))


def test_a_charge_that_falls_short_goes_as_near_as_it_can_and_does_nothing_else():
    arena = charge(yard(blue("Ann", (10, 15), "laspistol"), red("Rex", (20, 15))))
    assert arena["Ann"].pos == pytest.approx((18, 15, 0), abs=0.1)
    assert not arena["Ann"].foes
    assert arena.option("move", "Ann").barred
    arena.end_phase()
    assert (arena.question.side, arena.question.topic) == ("red", "movement")


def test_charges_come_before_other_moves():
    arena = yard(blue("Ann", (10, 15)), blue("Bo", (10, 25)), red("Rex", (15, 15)))
    arena.do("move", "Bo", path=[(11, 25)])
    assert arena.option("charge", "Ann").barred == "Charges come before all other moves."


def test_difficult_ground_shortens_a_charge():
    arena = charge(yard(blue("Ann", (10, 15)), red("Rex", (16, 15)), terrain=[box("difficult", 0, 0, 40, 40)]))
    assert arena["Ann"].pos == pytest.approx((14, 15, 0), abs=0.1)


@pytest.mark.parametrize(("tall", "start"), [(0.8, 7), (1.5, 7), (0.8, 5.35)])
def test_a_low_wall_between_still_counts_as_contact(tall, start):
    wall = box("wall", 13.8, 0, 14.2, 40, tall=tall)
    arena = charge(yard(blue("Ann", (start, 15)), red("Rex", (14.7, 15)), terrain=[wall]))
    assert arena["Ann"].pos[0] < 13.8
    assert (arena["Ann"].foes, arena["Ann"].over_obstacle) == (("Rex",), True)


@pytest.mark.parametrize("start", [5.0, 5.1, 5.2, 5.3])
def test_preview_and_charge_agree_at_the_limit_of_reach_across_a_wall(start):
    wall = box("wall", 13.8, 0, 14.2, 40, tall=0.8)
    arena = charge(yard(blue("Ann", (start, 15)), red("Rex", (14.7, 15)), terrain=[wall]))
    assert arena["Ann"].moved <= 8.01


def test_a_high_wall_bars_a_charge():
    arena = yard(blue("Ann", (12, 15)), red("Rex", (14.7, 15)), terrain=[box("wall", 13.8, 0, 14.2, 48, tall=2.5)])
    assert charge_preview(arena, "Ann", "Rex").refusal == "There is no way to get at Rex."


@pytest.mark.parametrize(("start", "reaches"), [(17, True), (16.9, False)])
def test_a_charge_up_a_ladder_counts_the_climb(start, reaches):
    arena = charge(yard(blue("Ann", (start, 15)), red("Rex", (23, 15, 3)), terrain=[PLATFORM, LADDER]))
    assert bool(arena["Ann"].foes) == reaches


@pytest.mark.rule("house.ladder")
def test_a_guard_at_the_top_of_a_ladder_is_fought_from_the_rungs():
    arena = charge(yard(blue("Ann", (17, 15)), red("Rex", (20.4, 15, 3)), terrain=[PLATFORM, LADDER]))
    assert arena["Ann"].foes == ("Rex",)
    assert 0 < arena["Ann"].pos[2] < 3


def test_a_charge_goes_up_a_ramp():
    ramp = box("ramp", 13, 13, 20, 17, tall=3, uphill=(1.0, 0.0))
    arena = charge(yard(blue("Ann", (11, 15)), red("Rex", (16.5, 15, 1.5)), terrain=[PLATFORM, ramp]))
    assert arena["Ann"].foes == ("Rex",)
    assert 1 < arena["Ann"].pos[2] < 1.5


@pytest.mark.rule("classic.jump")
def test_a_charge_may_jump_down_and_keeps_its_bonus_if_unwounded():
    arena = charge(yard(blue("Ann", (28, 15, 3)), red("Rex", (34, 15)), terrain=[PLATFORM]), [NO_WOUND])
    assert (arena["Ann"].foes, arena["Ann"].charged) == (("Rex",), "direct")
    assert arena.events("classic.jump")


@pytest.mark.rule("classic.jump")
def test_a_charger_who_is_wounded_by_the_jump_gets_no_further():
    arena = yard(blue("Ann", (28, 15, 3)), red("Rex", (34, 15)), terrain=[PLATFORM])
    arena.do("charge", "Ann", "Rex", dice=[WOUND, DOWN])
    assert (arena["Ann"].status, arena["Ann"].foes, arena["Ann"].pos[2]) == ("down", (), 0)


@pytest.mark.rule("classic.pinning")
def test_being_charged_clears_a_pin():
    assert charge(yard(blue("Ann", (10, 15)), red("Rex", (15, 15), status="pinned")))["Rex"].status == "standing"


def charge_bonus(start, in_play=HOUSE_RULES, terrain=()):
    """What the charge adds to a score, as the log shows it. The dice are set so that the round is a stand-off."""
    arena = charge(
        yard(blue("Ann", start), red("Rex", (16, 15)), red("Sid", (40, 40)), terrain=terrain, in_play=in_play)
    )
    counts = arena["Ann"].charged == "direct" or "house.indirect-charge" not in in_play
    events = arena.end_phase(dice=[3 + counts, 3])  # Rex rolls first
    return [each for each in modifiers(events) if "charge" in each[0]]


SCREEN = [box("wall", 14, 14, 14.4, 16, tall=3)]


@indirect
def test_a_charge_at_someone_unseen_has_no_bonus_under_the_house_rule():
    assert charge_bonus((11, 15), terrain=SCREEN) == [("classic.charge", 1), ("house.indirect-charge", -1)]
    assert charge_bonus((11, 15), without("house.indirect-charge"), SCREEN) == [("classic.charge", 1)]


@indirect
def test_a_charge_is_direct_in_sight_or_within_initiative():
    assert charge_bonus((11, 15)) == [("classic.charge", 1)]
    assert charge_bonus((12, 15), terrain=SCREEN) == [("classic.charge", 1)]


@indirect
def test_a_friend_who_charged_first_does_not_make_a_charge_indirect():
    arena = yard(blue("Ann", (10, 15)), blue("Bo", (12, 15.8)), red("Rex", (16, 15)))
    charge(arena, unit="Bo")
    assert charge(arena)["Ann"].charged == "direct"
