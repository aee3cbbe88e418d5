"""Blasts, thrown grenades and flamers."""

import pytest

from tests.drivers.arena import blue, box, red
from tests.drivers.classic.skirmish import Skirmish, ann, bob

blast = pytest.mark.rule("classic.blast")
grenade = pytest.mark.rule("classic.grenade")
flamer = pytest.mark.rule("classic.flamer")

LAUNCHER = ("missile-launcher", "frag-missiles")
MISFIRE, ARROW, HIT = 6, 1, 6


def landed(arena):
    return next(event.cue.path[0] for event in arena.events("classic.blast") if event.cue)


@blast
@pytest.mark.parametrize(("face", "status"), [(4, "pinned"), (3, "standing")])
def test_wholly_under_is_hit_and_partly_under_on_four(face, status):
    around = blue("Whole", (13, 11.5)), red("Part", (15.4, 10)), red("Clear", (13, 7.4))
    arena = Skirmish(ann(*LAUNCHER), bob(10), *around)
    assert "Whole" in arena.aim().warning
    arena.fire(4, face, 1, 1, *[1] * (face == 4))
    assert landed(arena) == (13, 10, 0)
    assert [arena[name].status for name in ("Bob", "Whole", "Part", "Clear")] == [
        "pinned",
        "pinned",
        status,
        "standing",
    ]


@blast
def test_a_wall_or_a_storey_shields_from_a_blast():
    terrain = [box("wall", 11, 10.6, 15, 10.8, tall=2), box("floor", 12, 8, 16, 10.5, base=3)]
    arena = Skirmish(ann(*LAUNCHER), bob(10), red("Behind", (13, 11.4)), red("Above", (14, 9.3, 3)), terrain=terrain)
    assert [mark.unit for mark in arena.aim().marks] == ["Bob"]


@blast
@pytest.mark.parametrize(("face", "drift"), [(2, 4), (3, 6), (4, 8), (5, 10)])
@pytest.mark.parametrize("scatter", [ARROW, HIT])
def test_a_miss_scatters_by_the_artillery_die_even_on_a_hit_face(face, drift, scatter):
    arena = Skirmish(ann(*LAUNCHER), bob(20))
    arena.fire(2, face, scatter, 90)
    assert landed(arena) == (23, 10 + drift, 0)


@blast
def test_scatter_is_at_most_half_the_range_and_hits_whoever_is_there():
    arena = Skirmish(ann(*LAUNCHER), bob(8), blue("Cal", (11, 14)))
    arena.fire(2, 5, ARROW, 90, 1)
    assert (landed(arena), arena["Cal"].status, arena["Bob"].status) == ((11, 14, 0), "pinned", "standing")


@blast
def test_a_shell_may_scatter_off_the_table():
    arena = Skirmish(ann(*LAUNCHER, at=(2, 2)), red("Bob", (23, 2)))
    arena.fire(2, 5, ARROW, 270)
    assert landed(arena) == (23, -8, 0)


@blast
def test_a_misfire_is_a_dud():
    arena = Skirmish(ann(*LAUNCHER), bob(10))
    arena.fire(2, MISFIRE, 4, 90)
    assert (arena["Bob"].status, arena["Ann"].spent) == ("standing", ())


@blast
@pytest.mark.rule("classic.explode")
@pytest.mark.parametrize(("dice", "after"), [((4,), ("standing", ())), ((3, 1), ("pinned", (0,)))])
def test_a_misfire_with_a_hit_explodes_below_the_ammo_number(dice, after):
    arena = Skirmish(ann("heavy-plasma-gun"), bob(10))
    arena.fire(2, MISFIRE, 5, 90, *dice)
    assert (arena["Ann"].status, arena["Ann"].spent) == after


@grenade
@pytest.mark.parametrize(("strength", "reach"), [(1, 4), (2, 6), (3, 8), (4, 10), (5, 12), (6, 12)])
def test_strength_gives_the_range(strength, reach):
    def refusal(inches):
        return Skirmish(ann("frag-grenades", stats={"s": strength}), bob(inches)).aim().refusal

    assert not refusal(reach)
    assert "Out of range" in refusal(reach + 0.1)


@grenade
def test_a_throw_uses_ballistic_skill_and_takes_the_place_of_shooting():
    arena = Skirmish(ann("frag-grenades", "lasgun", move="walk"), bob(6))
    arena.fire(4, 1)
    assert (arena.needed("To hit"), arena["Bob"].status, arena["Ann"].spent) == ([4], "pinned", ())
    assert arena.events("classic.grenade")
    assert arena.aim(using="1.0.0").refusal


@grenade
def test_a_throw_scatters_half_the_die_with_no_cap():
    arena = Skirmish(ann("frag-grenades"), bob(4))
    arena.fire(2, 5, ARROW, 90)
    assert landed(arena) == (7, 15, 0)


@grenade
def test_a_six_is_the_last_grenade():
    arena = Skirmish(ann("frag-grenades"), bob(6))
    arena.fire(6, 1)
    assert (arena["Bob"].status, arena["Ann"].spent) == ("pinned", (0,))


@grenade
def test_krak_is_at_minus_one_and_hits_one_target():
    arena = Skirmish(ann("krak-grenades"), bob(6), red("Beside", (9, 11)))
    arena.fire(5, 2, 1, 1)
    assert (arena.needed("To hit"), arena["Bob"].flesh_wounds, arena["Beside"].status) == ([5], 1, "standing")


@flamer
def test_a_flamer_needs_no_roll_to_hit_and_always_tests_its_fuel():
    arena = Skirmish(ann("flamer"), bob(6), terrain=[box("wall", 8, 8, 8.3, 12, tall=0.9)])
    arena.fire(1, 3, 3)
    assert (arena.rolls("To hit"), arena["Bob"].status, arena["Bob"].burning) == ([], "pinned", False)
    assert (arena.needed("Ammo roll"), arena["Ann"].spent) == ([4], (0,))
    assert arena.events("classic.flamer")


@flamer
@pytest.mark.parametrize(("dice", "status"), [((4, 1, 1, 1, 1), "pinned"), ((3, 1, 1), "standing")])
def test_the_teardrop_catches_those_partly_under_on_four(dice, status):
    arena = Skirmish(ann("flamer"), bob(6), red("Part", (9.75, 11.5)), red("Clear", (9.75, 8.2)))
    arena.fire(*dice, 4)
    assert [arena[name].status for name in ("Bob", "Part", "Clear")] == ["pinned", status, "standing"]


@flamer
@pytest.mark.parametrize(("weapon", "length"), [("flamer", 8.5), ("hand-flamer", 4.25)])
def test_the_teardrops_length(weapon, length):
    assert not Skirmish(ann(weapon), bob(length - 0.1)).aim().refusal
    assert Skirmish(ann(weapon), bob(length)).aim().refusal


@flamer
def test_a_survivor_catches_fire_on_four():
    arena = Skirmish(ann("flamer"), bob(6))
    arena.fire(1, 4, 4)
    assert arena["Bob"].burning


@flamer
def test_someone_who_is_out_does_not_catch_fire():
    arena = Skirmish(ann("flamer"), bob(6))
    arena.fire(3, 6, 4)
    assert not arena.rolls("Catches fire")


@flamer
@pytest.mark.parametrize(("helpers", "needs"), [(0, 6), (1, 5), (2, 4)])
def test_flames_go_out_on_a_six_with_one_more_for_each_helper(helpers, needs):
    friends = [blue("Cal", (10, 11)), blue("Dee", (10, 9))][:helpers]
    arena = Skirmish(ann(at=(10, 10), burning=True), blue("Eve", (11.5, 10)), *friends, phase="start", dice=[needs])
    assert (arena.needed("Flames go out"), arena["Ann"].burning) == ([needs], False)


@flamer
def test_whoever_burns_on_takes_a_hit_and_moves_at_random():
    arena = Skirmish(ann("lasgun", at=(10, 10), burning=True), phase="start", dice=[5, 2])
    arena.end_phase(dice=[2, 3, 90])
    assert (arena.needed("To wound"), arena["Ann"].pos, arena["Ann"].burning) == ([3], (10, 15, 0), True)
