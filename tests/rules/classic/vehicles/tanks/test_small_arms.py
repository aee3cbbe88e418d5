"""Fighters' weapons against tanks."""

import pytest

from game.core.orders import Order
from game.rules.classic.state import Cloud
from tests.drivers.arena import blue, red
from tests.drivers.classic.firing_range import Range, crew, tank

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


def watched(pos=BEHIND, weapon="lascannon", *others, facing=0.0, **setting):
    hull = tank("chimera")
    watcher = blue("Ann", pos, weapon, role="heavy", overwatch=True, facing=facing)
    units = hull, crew("Rex", "red", hull, "driver"), watcher, *others
    return Range(*units, active="red", in_play=["house.overwatch"], **setting)


@pytest.mark.rule("classic.overwatch")
class TestOverwatch:
    SHOT = "overwatch:0.0.0"

    def test_a_tank_that_stood_still_is_shot_when_the_phase_ends(self):
        game = watched()
        game.end_phase()
        assert (game.question.topic, game.question.default.target) == ("overwatch", "Tank")
        game.give(game.question.default, [4, 1])
        assert (game.rolls("To hit")[0].needs, game["Tank"].hull_points, game["Ann"].overwatch) == (4, 2, False)

    @pytest.mark.parametrize(
        ("dice", "x", "fate"),
        [
            ([3], 28, ""),
            ([4, 2, 1], 28, ""),
            ([4, 2, 2], 23, ""),
            ([4, 2, 4], 23, ""),
            ([4, 2, 5, 1, 1], 23, "exploded"),
        ],
        ids=["miss", "shaken", "stunned", "immobilised", "explodes"],
    )
    def test_a_moving_tank_is_shot_at_the_chosen_point_and_drives_on_if_it_can(self, dice, x, fate):
        game = watched()
        game.do("drive", "Tank", path=[(28, 20)])
        game.do(self.SHOT, "Ann", path=[(23, 20)], dice=dice)
        assert (game["Tank"].pos, game["Tank"].fate, game["Ann"].overwatch) == ((x, 20, 0), fate, False)
        hulls = [piece.bounds[0] for piece in game.state.terrain.pieces]
        assert hulls == ([] if fate else [x - 4.75 / 2])

    def test_a_wreck_stops_short_of_those_further_on(self):
        game = watched(BEHIND, "lascannon", blue("Bo", (29, 20)))
        game["Tank"].hull_lost = 2
        game.do("drive", "Tank", path=[(28, 20)])
        game.do(self.SHOT, "Ann", path=[(23, 20)], dice=[4, 1, 3, 3])
        assert (game["Tank"].fate, game["Tank"].pos, game["Bo"].pos) == ("wrecked", (23, 20, 0), (29, 20, 0))

    def test_a_grenade_reaches_a_tank_that_only_drives_past(self):
        game = watched((26, 29.9), "krak-grenades", facing=270.0)
        assert game.game.preview(Order("drive", "Tank", path=((32.0, 20.0, 0.0),))).warning.endswith(
            "overwatch of Ann."
        )
        game.do("drive", "Tank", path=[(32, 20)])
        spots = game.option(self.SHOT, "Ann").spots
        assert (26, 20, 0) in spots and not {(20, 20, 0), (32, 20, 0)} & set(spots)
        # 4+, with +1 for its size and -1 each for the grenade, for overwatch and for a move of 10" or more.
        assert game.game.preview(game.question.default).checks[0].needs == 6

    def test_a_shot_that_is_held_has_passed(self):
        game = watched()
        game.do("drive", "Tank", path=[(25, 20)])
        game.do("hold")
        game.end_phase()
        assert game.question.topic == "shooting"

    def test_a_watcher_who_is_run_over_first_never_fires(self):
        game = watched((24, 20), "krak-grenades", facing=180.0)
        game.do("drive", "Tank", path=[(28, 20)])
        game.give(game.option(self.SHOT, "Ann").plan((23.0, 20.0, 0.0)), [6])
        assert (game["Ann"].out, game["Tank"].pos, game.rolls("To hit")) == (True, (28, 20, 0), [])

    def test_nobody_is_asked_whose_weapon_cannot_harm_it(self):
        game = watched(BEHIND, "lasgun")
        game.do("drive", "Tank", path=[(25, 20)])
        assert game.question.topic == "movement"


@pytest.mark.rule("classic.kit.smoke-grenades")
def test_smoke_blocks_sight_to_and_from_a_tank():
    smoke = {"clouds": (Cloud("smoke", (15.0, 20.0, 0.0), 2.0, "blue"),)}
    assert game_refuses(against("lascannon", BEHIND, smoke))
    hull = tank("chimera")
    game = Range(hull, crew("Ann", "blue", hull, "turret"), red("Rex", BEHIND), phase="shooting", **smoke)
    assert "cannot be seen" in game.refusal("gun:turret/multi-laser", "Tank", "Rex")
