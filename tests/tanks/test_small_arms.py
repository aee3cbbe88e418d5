"""Fighters' weapons against tanks."""

import pytest

from tests.arena import blue, red
from tests.tanks.firing_range import Range, crew, tank

pytestmark = pytest.mark.rule("tank.penetration")
FIRE = "fire:0.0.0"
BEHIND, AHEAD = (12, 20), (28, 20)


def against(weapon, pos=BEHIND, setting=None, **state):
    hull = tank("chimera", **state)
    shooter = blue("Ann", pos, weapon, role="heavy", facing=0.0 if pos[0] < 20 else 180.0)
    return Range(hull, crew("Rex", "red", hull, "driver"), shooter, phase="shooting", **(setting or {}))


@pytest.mark.parametrize(("pos", "needs"), [(BEHIND, 1), (AHEAD, 3)])
def test_a_tank_is_a_large_target_and_a_hit_rolls_against_the_facing(pos, needs):
    game = against("lascannon", pos)
    game.do(FIRE, "Ann", "Tank", dice=[3, needs])
    assert [game.rolls(label)[0].needs for label in ("To hit", "Armour")] == [3, needs]
    assert game["Tank"].hull_points == 2 and game.events("tank.penetration")


def test_a_weapon_that_cannot_reach_the_armour_is_refused():
    assert game_refuses(against("lasgun")) and game_refuses(against("heavy-stubber", AHEAD))
    assert not game_refuses(against("heavy-stubber"))


def game_refuses(game):
    return bool(game.refusal(FIRE, "Ann", "Tank"))


@pytest.mark.parametrize(("pos", "dice"), [(BEHIND, 2), ((9, 20), 1)])
def test_a_meltagun_adds_a_die_at_short_range(pos, dice):
    assert against("meltagun", pos).preview(FIRE, "Ann", "Tank").checks[-1].dice == dice


@pytest.mark.parametrize(("weapon", "armour_dice", "bonus"), [("meltagun", [3, 3], 2), ("lascannon", [3], 1)])
def test_meltas_are_ap1_and_lascannons_ap2(weapon, armour_dice, bonus):
    game = against(weapon)
    game.do(FIRE, "Ann", "Tank", dice=[4, *armour_dice, 1])
    assert [modifier.value for modifier in game.rolls("Damage table")[0].modifiers] == [bonus]


def test_each_hit_of_sustained_fire_rolls_against_the_armour():
    game = against("heavy-stubber")
    game.do("fire:0.0.1", "Ann", "Tank", dice=[4, 5, 6, 6, 5])
    assert game["Tank"].hull_points == 1


def test_the_dark_hides_a_tank_as_it_does_a_fighter():
    assert not game_refuses(against("lascannon", (50, 20)))
    assert game_refuses(against("lascannon", (50, 20), {"vision": 24.0}))


def test_the_garrison_spares_its_own_empty_tanks():
    game = Range(tank("chimera"), red("Rex", AHEAD, "lascannon", role="heavy"), phase="shooting", active="red")
    assert game.refusal(FIRE, "Rex", "Tank")


def test_a_watcher_fires_at_a_tank_where_its_move_ends():
    hull = tank("chimera")
    watcher = blue("Ann", BEHIND, "lascannon", role="heavy", overwatch=True)
    game = Range(hull, crew("Rex", "red", hull, "driver"), watcher, active="red", in_play=["house.overwatch"])
    game.do("drive", "Tank", path=[(25, 20)])
    game.end_phase()
    assert (game.question.topic, game.question.default.target) == ("overwatch", "Tank")
    assert game.option(FIRE, "Ann").shot(game.question.default).reaction
    game.give(game.question.default, [4, 1])
    assert (game.rolls("To hit")[0].needs, game["Tank"].hull_points, game["Ann"].overwatch) == (4, 2, False)
