"""Jumping onto tanks, staying on, attacking them, and fighting the Sentinel."""

from fractions import Fraction

import pytest

from game.core.dice import SeededDice
from game.core.game import Game
from game.play.setup import Setup, opening
from game.scenarios import SCENARIOS
from tests.drivers.arena import blue, red
from tests.drivers.classic.firing_range import Range, crew, rider, tank

KRAK = "krak-grenades"


def stolen(*others, design="chimera", phase="movement", dice=(), **state):
    """Red's turn, against a tank that blue is driving."""
    hull = tank(design, **state)
    units = [each(hull) if callable(each) else each for each in others]
    return Range(hull, crew("Ann", "blue", hull, "driver"), *units, active="red", phase=phase, dice=dice)


def on_top(hull):
    return rider("Rex", "red", hull, KRAK)


@pytest.mark.rule("tank.jump-on")
class TestJumpingOn:
    def test_it_is_automatic_on_a_still_tank(self):
        game = stolen(red("Rex", (11, 20), KRAK))
        game.do("jump-on", "Rex", "Tank")
        assert (game["Rex"].seat, game["Rex"].pos[2]) == ("top", game["Tank"].tall)
        assert game.events("tank.jump-on")

    def test_it_is_a_charge_of_at_most_twice_the_move(self):
        game = stolen(red("Rex", (9.3, 20), KRAK), red("Sal", (20, 9.5), KRAK))
        assert not game.refusal("jump-on", "Rex", "Tank")
        assert game.refusal("jump-on", "Sal", "Tank")

    def test_a_tank_that_moved_needs_an_initiative_test(self):
        game = stolen(red("Rex", (12, 20), KRAK), moved_last_turn=6.0)
        game.do("jump-on", "Rex", "Tank", dice=[3])
        assert game["Rex"].seat == "top"

    def test_failure_pins_beside_the_tank_with_no_attack(self):
        game = stolen(red("Rex", (12, 20), KRAK), moved_last_turn=6.0)
        game.do("jump-on", "Rex", "Tank", dice=[4])
        game.end_turn()
        assert (game["Rex"].status, game["Rex"].aboard, game["Rex"].pos[2]) == ("pinned", "", 0)
        assert game["Tank"].distance_to(game["Rex"].pos) < 0.6

    def test_a_rider_attacks_in_both_sides_turns(self):
        game = stolen(on_top)
        game.end_turn([4])
        game.end_turn([4])
        assert game["Tank"].hull_points == 1

    def test_the_odds_count_the_jump_the_hit_and_the_armour(self):
        odds = stolen(red("Rex", (12, 20), KRAK), moved_last_turn=6.0).odds("jump-on", "Rex", "Tank")
        assert (odds["pass"], odds["hull"]) == (Fraction(1, 2), Fraction(1, 2) * Fraction(2, 3) * Fraction(1, 2))


@pytest.mark.rule("tank.stay-on")
class TestStayingOn:
    def test_a_still_tank_needs_no_test(self):
        assert stolen(on_top, phase="start")["Rex"].seat == "top"

    @pytest.mark.parametrize(("face", "seat", "status"), [(3, "top", "standing"), (4, "", "pinned")])
    def test_a_tank_that_moved_needs_an_initiative_test(self, face, seat, status):
        game = stolen(on_top, phase="start", moved=6.0, dice=[face])
        assert (game["Rex"].seat, game["Rex"].status) == (seat, status)
        assert game.events("tank.stay-on")[0].needs == 3

    def test_so_does_one_that_a_friend_drove(self):
        hull = tank("chimera", moved_last_turn=6.0)
        game = Range(hull, crew("Ann", "blue", hull, "driver"), rider("Bo", "blue", hull), phase="start", dice=[4])
        assert (game["Bo"].seat, game["Bo"].status) == ("", "pinned")

    def test_the_same_test_serves_for_jumping_off(self):
        game = stolen(on_top, phase="start", moved=6.0, dice=[3])
        game.give(game.option("jump-off", "Rex").plan((0, 20, 0)))
        assert (game["Rex"].aboard, game["Rex"].status, game["Rex"].pos[2]) == ("", "standing", 0)

    def test_a_rider_can_be_shot_and_falls_off_when_pinned(self):
        hull = tank("chimera")
        game = Range(hull, rider("Rex", "red", hull), blue("Bo", (10, 20), "lasgun"), phase="shooting")
        game.do("fire:0.0.0", "Bo", "Rex", dice=[5, 1])
        assert (game["Rex"].aboard, game["Rex"].status, game["Rex"].pos[2]) == ("", "pinned", 0)


@pytest.mark.rule("tank.assault")
class TestAssault:
    def test_one_krak_grenade_hits_a_still_tanks_rear_armour_from_any_side(self):
        game = stolen(red("Rex", (27, 20), KRAK, stats={"a": 3}), design="leman-russ")
        game.do("assault", "Rex", "Tank")
        game.end_turn([4])
        assert (game["Tank"].hull_points, game.rolls("Armour")[0].needs) == (2, 4)
        assert game.events("tank.assault")

    @pytest.mark.parametrize(("dice", "left"), [([2], 3), ([3, 4], 2)])
    def test_a_tank_that_moved_is_hit_on_three(self, dice, left):
        game = stolen(red("Rex", (12, 20), KRAK), moved_last_turn=6.0)
        game.do("assault", "Rex", "Tank")
        game.end_turn(dice)
        assert game["Tank"].hull_points == left

    def test_an_immobilised_tank_cannot_be_missed(self):
        game = stolen(red("Rex", (17.1, 20), KRAK), moved_last_turn=6.0, immobilised="fence")
        game.do("assault", "Rex", "Tank")
        game.end_turn([4])
        assert game["Tank"].hull_points == 2

    def test_without_grenades_each_attack_is_a_blow(self):
        game = stolen(red("Rex", (12, 20), "chainsword", "laspistol"))
        game.do("assault", "Rex", "Tank")
        game.end_turn([6, 6])
        assert [roll.needs for roll in game.rolls("Armour")] == [6, 7]

    def test_a_tank_neither_strikes_back_nor_holds_anyone(self):
        game = stolen(red("Rex", (12, 20), KRAK))
        game.do("assault", "Rex", "Tank")
        game.end_turn([1])
        assert not game.option("drive", "Tank").barred
        game.end_turn()
        assert not game.option("move", "Rex").barred

    @pytest.mark.parametrize(
        ("design", "hull", "penetrates", "explodes"),
        [("chimera", Fraction(1, 2), Fraction(1, 3), Fraction(1, 18)), ("hellhammer", Fraction(1, 6), 0, 0)],
    )
    def test_the_odds_of_a_krak_grenade(self, design, hull, penetrates, explodes):
        odds = stolen(red("Rex", (12, 20), KRAK), design=design).odds("assault", "Rex", "Tank")
        assert (odds["hull"], odds["penetrates"], odds.get("explodes", 0)) == (hull, penetrates, explodes)


def sentinel(*others, **setting):
    walker = tank("sentinel")
    return Range(walker, crew("Pilot", "red", walker, "driver"), *others, **setting)


@pytest.mark.rule("tank.sentinel")
class TestSentinel:
    def charged(self, *kit):
        game = sentinel(blue("Ann", (14, 20), *kit))
        game.do("assault", "Ann", "Tank")
        return game

    def test_it_arrives_at_the_barracks_edge_and_may_then_walk(self):
        raid = opening(Setup("tank-park"), 1)
        pilot = "pilot-1"
        raid.phase, raid.active, raid.turn, raid.clock = "movement", "pdf", 2, 4
        raid.fighters[pilot].away = "ready"
        game = Game(SCENARIOS["tank-park"].step, raid, SeededDice(1))
        events = game.answer(game.question.option("move-on", pilot).plan((30, 0, 0)))
        assert "tank.sentinel" in [event.rule for event in events]
        assert game.state.tanks["sentinel"].pos[1] == pytest.approx(1.2)
        assert not game.question.option("drive", "sentinel").barred

    def test_it_walks_six_inches_and_fires_at_full_skill(self):
        game = sentinel(blue("Ann", (40, 20)), active="red")
        drive = game.option("drive", "Tank")
        assert drive.refusal(drive.order(path=((26.5, 20.0, 0.0),)))
        game.do("drive", "Tank", path=[(26, 20)])
        game.end_phase()
        game.fire("driver/multi-laser", "Ann", [2, 2, 2])
        assert [roll.needs for roll in game.rolls("To hit")] == [4, 4, 4]

    def test_it_runs_a_die_of_inches_in_place_of_shooting(self):
        game = sentinel(blue("Ann", (40, 20)), active="red", phase="shooting")
        game.do("flat-out", "Tank", path=[(26, 20)], dice=[2])
        assert game["Tank"].pos[0] == pytest.approx(22, abs=0.01)
        assert game.refusal("gun:driver/multi-laser", "Tank", "Ann")

    def test_walking_into_an_enemy_is_a_charge(self):
        game = sentinel(blue("Ann", (25, 20)), active="red")
        game.do("drive", "Tank", path=[(26, 20)])
        game.end_turn([3, 3, 1])  # 3 + WS 3 against 3 + WS 3 + 1 for charging; one hit, at Strength 5
        assert [roll.needs for roll in game.rolls("To wound")] == [2]
        assert game.events("tank.sentinel")

    def test_a_winners_hits_roll_against_its_armour(self):
        game = self.charged()
        game.end_turn([4, 3, 6, 6])  # 4 + 3 + 1 against 3 + 3
        assert [roll.needs for roll in game.rolls("Armour")] == [7, 7]

    def test_one_krak_grenade_replaces_a_winners_hits(self):
        game = self.charged(KRAK)
        game.end_turn([4, 3, 4])
        assert game["Tank"].hull_points == 1

    def test_it_holds_its_attacker_and_is_held(self):
        game = self.charged()
        game.end_turn([2, 3])  # a tie, on equal Initiative
        assert game.option("drive", "Tank").barred
        game.end_turn([3, 3])
        assert "fighting" in game.option("move", "Ann").barred

    def test_someone_who_is_down_against_it_alone_goes_out(self):
        game = self.charged()
        game.end_turn([2, 4, 2, 3])
        assert game["Ann"].out

    def test_it_lets_go_of_someone_who_has_fled(self):
        game = sentinel(blue("Ann", (10, 20), assaulting="Tank", busy="Fighting."), active="red", phase="overwatch")
        game.end_turn()
        assert not game["Ann"].assaulting and not game.rolls("Attack dice")

    def test_without_a_pilot_it_does_not_fight_back(self):
        game = Range(tank("sentinel"), blue("Ann", (14, 20), KRAK))
        game.do("assault", "Ann", "Tank")
        game.end_turn([4])
        assert game["Tank"].hull_points == 1 and not game.rolls("Attack dice")
