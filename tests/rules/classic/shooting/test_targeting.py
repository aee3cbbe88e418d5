"""Who may shoot at whom, and plasma weapons' recharging."""

import pytest

from game.core.errors import IllegalOrder
from tests.drivers.arena import blue, box, red
from tests.drivers.classic.skirmish import Skirmish, ann, bob, locked

target = pytest.mark.rule("classic.target")
recharge = pytest.mark.rule("classic.recharge")


@target
@pytest.mark.parametrize(("facing", "legal"), [(0, True), (44, True), (316, True), (50, False), (180, False)])
def test_the_fire_arc_is_the_front_quarter(facing, legal):
    refusal = Skirmish(ann("lasgun", facing=facing), bob(10)).aim().refusal
    assert refusal == "" if legal else "fire arc" in refusal


@target
def test_an_unseen_or_hidden_enemy_is_no_target():
    walled = Skirmish(ann("lasgun"), bob(10), terrain=[box("wall", 8, 5, 9, 15, tall=3, name="a bulkhead")])
    assert "a bulkhead" in walled.aim().refusal
    hidden = Skirmish(ann("lasgun"), bob(10, hidden=True), terrain=[box("wall", 12, 8, 12.3, 12, tall=0.9)])
    assert "hidden" in hidden.aim().refusal
    with pytest.raises(IllegalOrder):
        hidden.fire()


@target
@pytest.mark.parametrize("whom", ["Spare", "Ann", "", "Nobody"])
def test_only_an_enemy_is_a_target(whom):
    assert Skirmish(ann("lasgun"), bob(10)).aim(whom).refusal


@target
def test_range_ends_at_the_long_limit():
    assert not Skirmish(ann("lasgun"), bob(24)).aim().refusal
    assert Skirmish(ann("lasgun"), bob(24.03)).aim().refusal == 'Out of range: 24.03" of 24".'


@target
def test_one_weapon_once_a_turn():
    arena = Skirmish(ann("lasgun", "laspistol"), bob(10))
    arena.fire(2)
    assert all("already fired" in option.barred for option in arena.question.options_for("Ann"))
    arena.until("blue", "shooting")
    assert not arena.aim(using="1.0.0").refusal


@target
@pytest.mark.parametrize(
    "state",
    [
        {"move": "run"},
        {"move": "charge"},
        {"status": "pinned"},
        {"status": "down"},
        {"broken_on": 0},
        {"gave_up_turn": True},
    ],
)
def test_those_who_cannot_shoot(state):
    assert Skirmish(ann("lasgun", **state), bob(10)).aim().refusal


@target
def test_nobody_shoots_while_engaged():
    assert "hand-to-hand" in Skirmish(*locked(ann("laspistol"), bob(0))).aim().refusal


@target
@pytest.mark.parametrize(
    ("kit", "after_a_walk"),
    [
        (("lasgun",), True),
        (("meltagun",), True),
        (("heavy-stubber",), False),
        (("heavy-bolter",), False),
        (("missile-launcher", "frag-missiles"), False),
        (("heavy-plasma-gun",), False),
        (("autocannon",), False),
        (("lascannon",), False),
        (("grenade-launcher", "frag-grenades"), False),
    ],
)
def test_move_or_fire(kit, after_a_walk):
    assert not Skirmish(ann(*kit), bob(10)).aim().refusal
    assert (not Skirmish(ann(*kit, move="walk"), bob(10)).aim().refusal) == after_a_walk


@target
@pytest.mark.parametrize(
    ("state", "ignored"),
    [
        ({}, False),
        ({"status": "pinned"}, False),
        ({"status": "down"}, True),
        ({"broken_on": 0}, True),
        ({"moved": 10.0}, True),
    ],
)
def test_the_closest_enemy_comes_first_unless_down_broken_or_harder_to_hit(state, ignored):
    refusal = Skirmish(ann("lasgun"), bob(10), red("Near", (7, 13), **state)).aim().refusal
    assert refusal == "" if ignored else "Near is closer" in refusal


@target
def test_a_closer_enemy_who_is_engaged_or_behind_the_firer_is_ignored():
    engaged = locked(red("Near", (7, 13)), blue("Cal", (7, 14)))
    assert not Skirmish(ann("lasgun"), bob(10), *engaged).aim().refusal
    assert not Skirmish(ann("lasgun"), bob(10), red("Near", (2, 14))).aim().refusal


@target
def test_firing_gives_away_a_hidden_fighter():
    arena = Skirmish(ann("lasgun", hidden=True), bob(10), terrain=[box("wall", 2.6, 8, 2.9, 12, tall=0.9)])
    assert arena["Ann"].hidden
    arena.fire(2)
    assert not arena["Ann"].hidden


@recharge
def test_maximal_power_costs_the_next_turn_on_both_settings():
    arena = Skirmish(ann("plasma-pistol", "stub-gun"), bob(10))
    arena.fire(2, using="0.1.0")
    assert arena.events("classic.recharge")
    arena.until("blue", "shooting")
    assert ["Recharging" in option.barred for option in arena.question.options_for("Ann")] == [True, True, False]
    arena.until("blue", "shooting")
    assert not arena.aim(using="0.1.0").refusal


@recharge
def test_low_power_fires_every_turn():
    arena = Skirmish(ann("plasma-pistol"), bob(10))
    arena.fire(2)
    arena.until("blue", "shooting")
    assert not arena.aim(using="0.1.0").refusal
