"""Needles, webs, gas, flashes, smoke and plasma."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from game.core.orders import Order
from game.rules.classic.shooting.firing import shoot
from game.rules.classic.shooting.odds import shot_odds
from game.rules.classic.shooting.targeting import attacks, line_up
from game.rules.classic.shooting.targets import Person
from game.rules.classic.state import Cloud
from tests.drivers.arena import battle, box
from tests.drivers.classic.every_roll import chances, place_in
from tests.drivers.classic.skirmish import Skirmish, ann, bob
from tests.drivers.classic.yard import yard

pytestmark = pytest.mark.rule("classic.gear")
HIT = 5


@pytest.mark.parametrize(
    ("face", "status", "conditions"),
    [
        (2, "pinned", ()),
        (3, "down", ("sedated",)),
        (4, "down", ("sedated",)),
        (5, "down", ("comatose",)),
        (6, "out", ()),
    ],
)
def test_a_needle_wounds_with_no_roll_on_its_own_table(face, status, conditions):
    arena = Skirmish(ann("needle-rifle"), bob(10, stats={"t": 9}))
    arena.fire(HIT, face)
    assert (arena["Bob"].status, arena["Bob"].conditions, arena["Bob"].flesh_wounds) == (status, conditions, 0)


def test_the_sedated_get_up_unhurt_on_a_2():
    arena = yard(ann(status="down", conditions=("sedated",)), phase="recovery", dice=[2])
    assert (arena["Ann"].status, arena["Ann"].conditions, arena["Ann"].flesh_wounds) == ("pinned", (), 0)


def test_a_web_ignores_armour():
    arena = Skirmish(ann("web-pistol"), bob(4, "carapace-armour"))
    assert arena.aim().chance("effect") == Fraction(1, 2)
    arena.fire(HIT)
    assert arena["Bob"].conditions == ("webbed",)


@pytest.mark.parametrize(("dice", "status", "conditions"), [((6,), "standing", ()), ((5, 3), "down", ("webbed",))])
def test_tearing_free_takes_9_with_strength(dice, status, conditions):
    arena = yard(ann(conditions=("webbed",)))
    assert arena.option("move", "Ann").barred
    arena.end_phase()
    arena.do("struggle", dice=dice)
    assert (arena["Ann"].status, arena["Ann"].conditions) == (status, conditions)


@pytest.mark.parametrize(
    ("grenade", "kit", "dice", "result"),
    [
        ("choke", "", (3,), ("standing", False, ())),
        ("choke", "", (4,), ("down", False, ("choking",))),
        ("choke", "respirator", (4, 3), ("standing", False, ())),
        ("choke", "filter-plugs", (4, 4), ("down", False, ("choking",))),
        ("scare", "", (4, 3, 4), ("standing", False, ())),
        ("scare", "", (4, 4, 4, 3, 3), ("standing", True, ())),
        ("hallucinogen", "", (4,), ("standing", False, ("hallucinating",))),
        ("flash", "", (4,), ("standing", False, ("blinded",))),
        ("flash", "photo-contacts", (4, 3), ("standing", False, ())),
        ("flash", "bionic-eye", (4, 3), ("standing", False, ())),
    ],
)
def test_gas_and_flashes(grenade, kit, dice, result):
    arena = Skirmish(ann(f"{grenade}-grenades"), bob(6, *kit.split()))
    arena.fire(HIT, *dice)
    assert (arena["Bob"].status, arena["Bob"].broken, arena["Bob"].conditions) == result


def test_the_blinded_cannot_shoot_or_run_until_an_initiative_test():
    arena = Skirmish(ann("lasgun", conditions=("blinded",)), bob(20), phase="start")
    assert arena.question.refusal(Order("move", "Ann", path=((8, 10, 0),)))
    arena.end_phase()
    assert arena.aim().refusal == "Ann is blinded."
    arena.end_phase(dice=[3])
    assert arena["Ann"].conditions == ()


def test_walking_into_gas_is_tested_and_crawling_out_ends_it():
    arena = yard(ann(), clouds=(Cloud("choke", (8.0, 10.0, 0.0), 2.0, "red"),))
    assert "choke gas" in arena.game.preview(Order("move", "Ann", path=((6, 10, 0),))).warning
    arena.do("move", "Ann", path=[(6, 10)], dice=[4])
    assert arena["Ann"].status == "down"
    arena.end_phase(dice=[4])
    arena.end_phase()
    arena.do("crawl", "Ann", path=[(4, 10)])
    assert (arena["Ann"].status, arena["Ann"].conditions) == ("pinned", ())


@pytest.mark.parametrize(("dice", "left"), [((3,), []), ((4,), [(20, 20, 0)]), ((6, 3, 90), [(20, 23, 0)])])
def test_a_cloud_goes_stays_or_drifts(dice, left):
    arena = yard(ann(), clouds=(Cloud("smoke", (20.0, 20.0, 0.0), 2.0, "blue"),), phase="start", dice=dice)
    assert [cloud.pos for cloud in arena.state.clouds] == left


def test_thrown_smoke_blocks_sight_but_not_to_a_visor():
    arena = Skirmish(ann("smoke-grenades"), bob(20))
    arena.do("smoke:0", "Ann", path=[(8, 10)], dice=[HIT])
    shots = [Skirmish(ann("lasgun", *kit), bob(10), clouds=arena.state.clouds).aim() for kit in ((), ("photo-visor",))]
    assert (shots[0].refusal, shots[1].checks[0].needs) == ("No line of sight: the smoke is in the way.", 4)


@pytest.mark.parametrize(("dice", "left"), [((1,), 1), ((2, 1), 1), ((2, 2), 0)])
def test_a_melta_bomb_destroys_a_crate_within_an_inch(dice, left):
    crate = replace(box("wall", 3.4, 9, 5, 11, tall=1.0, name="Crate"), id=1, breaks=(5, 2))
    arena = Skirmish(ann("melta-bombs"), bob(20), terrain=[crate])
    order = arena.option("melta-bomb", "Ann").plan((4, 10, 0))
    assert arena.game.preview(order).chance("smash") == Fraction(25, 36)
    arena.give(order, dice)
    assert len(arena.state.terrain.pieces) == left


def test_a_plasma_ball_stays_and_hits_again():
    arena = Skirmish(ann("plasma-grenades"), bob(6))
    arena.fire(HIT, 1)
    again = Skirmish(ann(), bob(6), clouds=arena.state.clouds, phase="start", dice=(4, 1))
    assert (arena.needed("To wound"), again.needed("To wound")) == ([2], [2])


@pytest.mark.parametrize(
    ("shooter", "target"),
    [
        (ann("lasgun", "red-dot-sight", skills=("crack-shot",)), bob(4, "flak-armour", skills=("dodge", "true-grit"))),
        (ann("meltagun", skills=("crack-shot",)), bob(4, "bio-booster", role="juve")),
        (ann("heavy-stubber"), bob(4, "bio-booster", "lasgun", "reload-lasgun", role="juve")),
        (ann("needle-pistol", skills=("crack-shot",)), bob(4, "mesh-armour", "bio-booster")),
        (ann("lasgun", skills=("crack-shot",)), bob(4, status="down")),
        (ann("flamer"), bob(4, skills=("dodge",))),
        (ann("plasma-gun"), bob(4, skills=("dodge",))),  # once down, he dodges no more of the hits
    ],
)
def test_every_roll_gives_the_odds_shown(shooter, target):
    opening = battle(shooter, target)

    def shot(state):
        return line_up(state.fighters["Ann"], attacks(shooter)[0], Person(state, state.fighters["Bob"]))

    def result(state, _):
        after = state.fighters["Bob"]
        if after.casualty:
            return after.status * (after.status != target.status)
        return "flesh_wound" * bool(after.flesh_wounds)

    def alike(steps, state, _):
        after = state.fighters["Bob"]
        return place_in(steps), after.status, after.flesh_wounds, after.conditions, after.pos

    def settled(steps, _):
        return any(name in ("catch_fire", "ammo_roll") for name, _, _ in place_in(steps))

    found = chances(opening, lambda state: shoot(state, shot(state)), result, settled=settled, alike=alike)
    shown = {odds.key: odds.chance for odds in shot_odds(opening, shot(opening))[1:4]}
    assert shown == {key: found[key] for key in ("flesh_wound", "down", "out")}
