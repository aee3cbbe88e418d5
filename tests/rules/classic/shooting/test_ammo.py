"""Ammo rolls, exploding weapons and sustained fire."""

import pytest

from tests.drivers.arena import red
from tests.drivers.classic.skirmish import Skirmish, ann, bob

ammo = pytest.mark.rule("classic.ammo")
explode = pytest.mark.rule("classic.explode")
sustained = pytest.mark.rule("classic.sustained-fire")


@ammo
@pytest.mark.parametrize(
    ("weapon", "face", "spent"),
    [("lasgun", 2, ()), ("autogun", 4, ()), ("autogun", 3, (0,)), ("boltgun", 6, ()), ("boltgun", 5, (0,))],
)
def test_a_six_hits_and_then_tests_the_ammunition(weapon, face, spent):
    arena = Skirmish(ann(weapon), bob(6))
    arena.fire(6, 4, 3, face)
    assert (arena["Bob"].status, arena["Ann"].spent) == ("down", spent)
    assert len(arena.events("classic.ammo")) == 1


@ammo
def test_an_empty_weapon_stays_useless_but_others_fire():
    arena = Skirmish(ann("shotgun", "stub-gun"), bob(4))
    arena.fire(6, 1, 3)
    arena.until("blue", "shooting")
    assert [bool(option.barred) for option in arena.question.options_for("Ann")] == [True, True, False]


@ammo
def test_auto_fails_without_a_roll():
    arena = Skirmish(ann("missile-launcher", "super-krak-missiles"), bob(6))
    arena.fire(6, 1)
    assert (arena["Ann"].spent, arena.rolls("Ammo roll")) == ((0,), [])


@explode
def test_a_one_and_a_second_failure_hit_the_firer_a_strength_lower():
    arena = Skirmish(ann("boltgun"), bob(6))
    arena.fire(6, 1, 1, 5, 4, 3)
    assert arena.events("classic.explode")[0].needs == 6
    assert arena.needed("To wound") == [3, 4]
    assert (arena["Ann"].status, arena["Ann"].spent, arena["Ann"].experience) == ("down", (0,), 0)


@explode
def test_a_passed_second_roll_only_loses_the_weapon():
    arena = Skirmish(ann("autogun"), bob(6))
    arena.fire(6, 1, 1, 4)
    assert (arena["Ann"].status, arena["Ann"].spent) == ("standing", (0,))


@sustained
@pytest.mark.parametrize(("face", "hits"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3)])
def test_one_roll_to_hit_then_the_die_gives_the_hits(face, hits):
    arena = Skirmish(ann("heavy-stubber"), bob(6))
    arena.fire(4, face, *[1] * hits, using="0.0.1")
    assert [event.dice for event in arena.events("classic.sustained-fire")] == [(hits,)]


@sustained
def test_any_number_of_dice_up_to_the_weapons_or_one_plain_shot():
    arena = Skirmish(ann("heavy-stubber"), bob(6))
    assert [option.attack.bursts for option in arena.question.options_for("Ann")] == [2, 1, 0]
    arena.fire(4, 1)
    assert not arena.events("classic.sustained-fire")


@sustained
def test_a_miss_rolls_no_dice():
    arena = Skirmish(ann("heavy-stubber"), bob(6))
    arena.fire(3, using="0.0.2")
    assert not arena.events("classic.sustained-fire")


@sustained
def test_each_jam_gives_no_hit_and_an_ammo_roll():
    arena = Skirmish(ann("heavy-stubber"), bob(6))
    arena.fire(6, 6, 6, 4, 4, 4, using="0.0.2")
    assert (arena["Bob"].status, arena.needed("Ammo roll")) == ("standing", [4, 4, 4])


@sustained
def test_the_other_dies_hits_count_though_a_jam_empties_the_gun():
    arena = Skirmish(ann("heavy-stubber"), bob(6))
    arena.fire(4, 6, 1, 3, 3, 2, using="0.0.2")
    assert (arena["Bob"].status, arena["Ann"].spent) == ("down", (0,))


@sustained
def test_hits_spread_within_four_inches_of_the_target():
    arena = Skirmish(ann("heavy-stubber"), bob(10), red("Near", (13, 15)), red("Beyond", (13, 4.9)))
    arena.fire(4, 5, using="0.0.1")
    assert arena.option("spread", "Ann").targets == ("Bob", "Near")
    arena.do("spread", "Ann", "Near")
    arena.do("rest-on-target", dice=[1, 1, 1])
    assert [event.target for event in arena.rolls("To wound")] == ["Bob", "Bob", "Near"]
    assert [arena[name].status for name in ("Near", "Beyond")] == ["pinned", "standing"]
