"""A tank's guns, from the seat to the last shell."""

import math

import pytest
import shapely

from game.rules.classic.vehicles.tanks.designs import designs
from tests.drivers.arena import blue, box, fighter, red
from tests.drivers.classic.firing_range import ON_TARGET, Range, crew, rider, tank

LASER, BOLTER, CANNON = "turret/multi-laser", "hull/heavy-bolter", "turret/battle-cannon"
INFERNO, HAMMER = "turret/inferno-cannon", "turret/hellhammer-cannon"
UNHURT = 1  # a roll to wound


def manned(design, side="red", at=(32, 20), others=(), setting=None, gunners=None, **state):
    """A gunner at every gun, named for the seat, and an enemy called Foe."""
    hull, enemy = tank(design, **state), "blue" if side == "red" else "red"
    seats = [seat.id for seat in hull.design.seats if seat.guns]
    aboard = [crew(seat, side, hull, seat, **(gunners or {})) for seat in seats]
    return Range(hull, *aboard, fighter("Foe", enemy, at), *others, phase="shooting", active=side, **(setting or {}))


def needs(game, gun, target="Foe"):
    return game.preview(f"gun:{gun}", "Tank", target).checks[0].needs


def refusal(game, gun, target="Foe"):
    return game.refusal(f"gun:{gun}", "Tank", target)


def landed(game):
    return next(event.cue.path[0] for event in game.events("tank.blast") if event.cue and event.cue.kind == "impact")


@pytest.mark.rule("tank.fire")
class TestFiring:
    def test_a_hull_guns_field_of_fire_is_its_arc_out_to_its_range(self):
        question = manned("chimera").game.question
        hull = shapely.Polygon(question.option(f"gun:{BOLTER}", "Tank").area)
        places = ((50, 20), (20, 40), (62, 20))  # ahead, abeam, and past 36"
        assert [shapely.contains_xy(hull, *place) for place in places] == [True, False, False]
        assert not question.option(f"gun:{LASER}", "Tank").area

    def test_every_guns_figures(self):
        guns = {gun.kind: gun for design in designs().values() for gun in design.guns}
        assert {kind: (g.range, g.strength, g.ap, g.shots, g.blast, g.ammo) for kind, g in guns.items()} == {
            "hellhammer-cannon": (36, 10, 1, 1, 7, 0),
            "demolisher-cannon": (24, 10, 2, 1, 5, 0),
            "battle-cannon": (72, 8, 3, 1, 5, 0),
            "inferno-cannon": (12, 6, 4, 1, 0, 0),
            "lascannon": (48, 9, 2, 1, 0, 4),
            "autocannon": (48, 7, 4, 2, 0, 4),
            "multi-laser": (36, 6, 6, 3, 0, 4),
            "heavy-bolter": (36, 5, 4, 3, 0, 6),
            "heavy-flamer": (0, 5, 4, 1, 0, 4),
        }

    def test_a_gun_needs_a_gunner_who_is_standing(self):
        hull = tank("chimera")
        gunner = crew("Rex", "red", hull, "turret", status="pinned")
        game = Range(hull, gunner, blue("Foe", (32, 20)), phase="shooting", active="red")
        assert "pinned" in refusal(game, LASER) and "Nobody" in refusal(game, BOLTER)

    def test_it_fires_once_with_the_gunners_skill_and_a_hit_pins(self):
        game = manned("chimera", gunners={"stats": {"bs": 4}})
        game.fire(LASER, "Foe", [3, 2, 2, UNHURT])
        assert [(e.rule, e.needs) for e in game.rolls("To hit")] == [("tank.fire", 3)] * 3
        assert (game["Foe"].status, game.rolls("To wound")[0].needs) == ("pinned", 2)
        assert "has fired" in refusal(game, LASER)

    def test_cover_counts_against_the_shot(self):
        game = manned("chimera", setting={"terrain": [box("wall", 31, 18, 31.4, 22, tall=0.9)]})
        assert needs(game, LASER) > 4

    def test_range_and_the_dark_limit_it(self):
        assert not refusal(manned("chimera", at=(58.8, 20)), LASER)
        assert refusal(manned("chimera", at=(59, 20)), LASER)
        assert refusal(manned("chimera", at=(47, 20), setting={"vision": 24.0}), LASER)

    @pytest.mark.parametrize(
        ("design", "gun", "at", "covered"),
        [
            ("chimera", LASER, (10, 20), True),
            ("chimera", BOLTER, (32, 23), True),
            ("chimera", BOLTER, (32, 24), False),
            ("leman-russ", "right/heavy-bolter", (22, 32), True),
            ("leman-russ", "right/heavy-bolter", (18, 32), False),
            ("leman-russ", "left/heavy-bolter", (22, 32), False),
            ("hellhammer", "right/lascannon", (8, 26), True),
        ],
    )
    def test_arcs(self, design, gun, at, covered):
        assert (not refusal(manned(design, at=at), gun)) == covered

    @pytest.mark.parametrize(("moved", "first", "second"), [(0.0, 4, 4), (6.0, 4, 6), (6.5, 6, 6)])
    def test_speed_turns_an_ordinary_tanks_guns_to_snap_shots(self, moved, first, second):
        game = manned("chimera", moved=moved)
        assert needs(game, LASER) == first
        game.fire(LASER, "Foe", [2, 2, 2])
        assert needs(game, BOLTER) == second

    def test_a_fast_tank_fires_two_guns_while_cruising(self):
        game = manned("hellhound", moved=12.0)
        game.fire(BOLTER, "Foe", [2, 2, 2])
        assert game.rolls("To hit")[0].needs == 4 and not refusal(game, INFERNO)

    def test_a_shaken_tank_snap_fires_which_blasts_cannot(self):
        game = manned("leman-russ", shaken_until=3)
        assert needs(game, BOLTER) == 6 and "snap" in refusal(game, CANNON)

    @pytest.mark.parametrize(("design", "refused"), [("chimera", True), ("hellhammer", False)])
    def test_only_a_super_heavy_splits_its_fire(self, design, refused):
        game = manned(design, others=[blue("Bo", (36, 17))])
        game.fire(*((LASER, "Foe", [2, 2, 2]) if refused else ("turret/autocannon", "Foe", [2, 2])))
        assert bool(refusal(game, BOLTER, "Bo")) == refused

    def test_a_sponson_fires_one_of_its_guns(self):
        game = manned("hellhammer", at=(20, 28))
        assert not refusal(game, "right/heavy-flamer")
        game.fire("right/lascannon", "Foe", [2])
        assert "one of its guns" in refusal(game, "right/heavy-flamer")

    def test_twin_guns_roll_each_miss_again(self):
        game = manned("hellhammer", at=(36, 19))
        game.fire(BOLTER, "Foe", [2, 4, 2, 2, 3, 3, UNHURT])
        assert [roll.passed for roll in game.rolls("To hit")] == [False, True, False, False, False, False]

    @pytest.mark.parametrize(
        ("gun", "armour", "saves"),
        [(LASER, "mesh-armour", 5), (LASER, "flak-armour", 0), (BOLTER, "carapace-armour", 0)],
    )
    def test_ap_cancels_a_save_that_it_equals_and_leaves_a_better_one_whole(self, gun, armour, saves):
        game = manned("chimera", at=(10, 10), others=[blue("Bo", (32, 20), armour)])
        game.fire(gun, "Bo", [4, 2, 2, 2, saves or 3])
        assert [roll.needs for roll in game.rolls("Armour save")] == ([saves] if saves else [])
        assert game["Bo"].status == ("pinned" if saves else "down")


@pytest.mark.rule("tank.gunner-hurt")
class TestGunnerHurt:
    def test_ones_cost_one_strength_three_hit_and_the_gun_still_fires(self):
        game = manned("chimera", "blue")
        game.fire(LASER, "Foe", [1, 1, 4, UNHURT, 3])
        assert len(game.events("tank.gunner-hurt")) == 1 and game.rolls("To wound")[-1].needs == 4
        assert (game["turret"].status, game["turret"].aboard, game["Foe"].status) == ("pinned", "Tank", "pinned")

    def test_trained_gunners_are_safe(self):
        game = manned("chimera")
        game.fire(LASER, "Foe", [1, 1, 1])
        assert game["turret"].status == "standing"

    @pytest.mark.parametrize(("dice", "status"), [([1, 2], "standing"), ([2, 1], "pinned")])
    def test_a_twin_gun_is_judged_after_its_second_roll(self, dice, status):
        game = manned("hellhammer", "blue", at=(36, 19))
        game.fire(BOLTER, "Foe", [*dice, 2, 2, 2, 2] + ([UNHURT] if status == "pinned" else []))
        assert game["hull"].status == status

    def test_a_gun_with_no_roll_to_hit_rolls_a_die_first(self):
        game = manned("leman-russ", "blue")
        game.fire(CANNON, "Foe", [1, 2, 2, *ON_TARGET, UNHURT, UNHURT])
        assert (game["turret"].status, game["Foe"].status) == ("pinned", "pinned")

    def test_a_gun_that_has_hurt_its_gunner_does_not_explode_as_well(self):
        game = manned("chimera", "blue")
        game.fire(LASER, "Foe", [1, 6, 2, UNHURT, UNHURT, 1])
        assert game["Tank"].spent == (LASER,) and not game.rolls("Explosion")


@pytest.mark.rule("tank.shells")
class TestShells:
    def test_each_big_gun_gets_two_dice_of_shots_at_the_first_boarding(self):
        game = Range(tank("hellhammer", shells=None), blue("Ann", (14, 20)), blue("Bo", (14, 22)))
        game.do("board", "Ann", "Tank")
        game.do("seat:driver", dice=[1, 2, 6, 5])
        game.do("board", "Bo", "Tank")
        game.do("seat:turret")
        assert game["Tank"].record().shells == {HAMMER: 3, "demolisher/demolisher-cannon": 11}
        assert [event.dice for event in game.events("tank.shells") if event.dice] == [(1, 2), (6, 5)]

    def test_the_last_shot_empties_the_gun_with_no_ammo_roll(self):
        game = manned("hellhound", shells=((INFERNO, 1),))
        game.fire(INFERNO, "Foe", [UNHURT])
        assert game["Tank"].record().shells == {INFERNO: 0} and "ammunition" in refusal(game, INFERNO)

    @pytest.mark.parametrize(("gun", "face", "spent"), [(LASER, 4, 0), (LASER, 3, 1), (BOLTER, 6, 0), (BOLTER, 5, 1)])
    def test_sixes_to_hit_cost_one_ammo_roll(self, gun, face, spent):
        game = manned("chimera")
        game.fire(gun, "Foe", [6, 6, 2, UNHURT, UNHURT, face])
        assert len(game["Tank"].spent) == spent and game.rolls("Ammo roll")[0].rule == "tank.shells"

    def test_a_heavy_flamer_tests_after_every_shot(self):
        game = manned("hellhammer", at=(20, 28))
        game.fire("right/heavy-flamer", "Foe", [UNHURT, UNHURT, 3])
        assert game["Tank"].spent == ("right/heavy-flamer",)

    def test_a_one_and_a_second_failure_blow_the_gun_up(self):
        game = manned("chimera")
        game.fire(LASER, "Foe", [6, 2, 2, UNHURT, 1, 3, UNHURT])
        assert game["turret"].status == "pinned" and "Strength 5" in game.rolls("To wound")[-1].basis


@pytest.mark.rule("tank.ordnance")
class TestOrdnance:
    @pytest.mark.parametrize(("tried", "number"), [(0, 4), (1, 5), (2, 6), (3, 7), (4, 7)])
    def test_the_penalty_shrinks_with_each_attempt(self, tried, number):
        game = manned("leman-russ", "blue", attempts=(("turret", CANNON),) * tried)
        game.fire(CANNON, "Foe", [2, 2, number - 2, *ON_TARGET, UNHURT])
        assert [(event.needs, event.passed) for event in game.events("tank.ordnance")] == [(number, True)]
        assert len(game["Tank"].attempts) == tried + 1

    def test_it_is_counted_for_each_gunner_and_gun(self):
        game = manned("hellhammer", "blue", at=(38, 22), attempts=(("turret", "drive"), ("hull", HAMMER)))
        assert needs(game, HAMMER) == needs(game, "demolisher/demolisher-cannon") == 4

    def test_it_makes_the_other_guns_snap_fire(self):
        game = manned("leman-russ")
        game.fire(CANNON, "Foe", [*ON_TARGET, UNHURT])
        assert needs(game, BOLTER) == 6 and not game.events("tank.ordnance")

    def test_so_it_cannot_follow_a_gun_at_full_skill(self):
        game = manned("leman-russ")
        game.fire(BOLTER, "Foe", [2, 2, 2])
        assert "first" in refusal(game, CANNON)

    def test_a_super_heavy_is_not_troubled(self):
        game = manned("hellhammer", at=(36, 19))
        game.fire(HAMMER, "Foe", [*ON_TARGET, UNHURT])
        assert needs(game, "turret/autocannon") == 4

    def test_it_takes_the_better_of_two_dice_against_the_side_that_faces_it(self):
        prey = tank("chimera", (36, 20), "Prey", 180.0)
        game = manned("leman-russ", at=(10, 10), others=[prey, crew("Bo", "blue", prey, "driver")])
        game.fire(CANNON, "Prey", [*ON_TARGET, 1, 4])
        assert (game.rolls("Armour")[0].needs, game["Prey"].hull_points) == (4, 2)


@pytest.mark.rule("tank.wild-shot")
class TestWildShots:
    FAILS = (2, 2, 3)  # the gun is handled safely, and then 5 misses Leadership 7 less 3

    @pytest.mark.parametrize(("way", "spot"), [(180, (34.375, 20)), (360, (5.625, 20)), (270, (20, 34.15))])
    def test_a_turret_fires_any_way_a_die_for_each_six_inches_of_range(self, way, spot):
        game = manned("leman-russ", "blue", at=(40, 40))
        game.fire(CANNON, "Foe", [*self.FAILS, way, *[1] * 12])
        assert landed(game)[:2] == pytest.approx(spot, abs=0.01)
        assert game.events("tank.wild-shot") and game["Tank"].record().shells == {CANNON: 4}

    @pytest.mark.parametrize("way", [1, 90, 180, 359])
    def test_a_fixed_gun_stays_within_its_45_degrees(self, way):
        game = manned("hellhammer", "blue", at=(44, 22))
        game.fire("demolisher/demolisher-cannon", "Foe", [*self.FAILS, way, 2, 2, 2, 2])
        x, y, _ = landed(game)
        assert abs(math.degrees(math.atan2(y - 21.9, x - 22.3))) <= 22.5

    def test_the_inferno_cannons_point_lands_two_dice_away_and_spares_no_friend(self):
        game = manned("hellhound", "blue", at=(20, 32), others=[blue("Near", (26, 20)), blue("Far", (35, 20))])
        game.fire(INFERNO, "Foe", [*self.FAILS, 180, 3, 3, UNHURT])
        assert [game[name].status for name in ("Near", "Far", "Foe")] == ["standing", "pinned", "standing"]


@pytest.mark.rule("tank.blast")
class TestBlasts:
    def test_everyone_touched_is_hit_with_no_roll(self):
        game = manned("leman-russ", others=[blue("Edge", (32, 22.9)), blue("Clear", (32, 16.9))])
        game.fire(CANNON, "Foe", [*ON_TARGET, UNHURT, UNHURT])
        assert [game[name].status for name in ("Foe", "Edge", "Clear")] == ["pinned", "pinned", "standing"]

    @pytest.mark.parametrize(("dice", "y"), [([4, 5], 26), ([1, 1, UNHURT], 20)])
    def test_an_arrow_scatters_two_dice_less_the_gunners_skill(self, dice, y):
        game = manned("leman-russ")
        game.fire(CANNON, "Foe", [4, 90, *dice])
        assert landed(game)[:2] == pytest.approx((32, y))

    @pytest.mark.parametrize(("design", "gun"), [("leman-russ", CANNON), ("hellhound", INFERNO)])
    def test_it_may_not_be_laid_on_a_friend(self, design, gun):
        assert "friends" in refusal(manned(design, others=[red("Pal", (32, 21.2))]), gun)

    def test_it_catches_a_rider_on_a_tank_that_it_hits(self):
        prey = tank("hellhound", (36, 20), "Prey", 90.0)
        others = [prey, crew("Bo", "blue", prey, "driver"), rider("Cy", "blue", prey)]
        game = manned("leman-russ", at=(10, 10), others=others)
        game.fire(CANNON, "Prey", [*ON_TARGET, UNHURT, 1, 1])
        assert (game["Cy"].status, game["Cy"].aboard) == ("pinned", "")

    @pytest.mark.parametrize(("x", "reaches"), [(42.5, True), (43.2, False)])
    def test_a_torrent_throws_its_eight_inch_template_twelve_inches(self, x, reaches):
        assert (not refusal(manned("hellhound", at=(x, 20)), INFERNO)) == reaches

    def test_a_torrent_passes_over_those_short_of_its_point(self):
        game = manned("hellhound", at=(40, 20), others=[red("Pal", (26, 20.9))])
        game.fire(INFERNO, "Foe", [UNHURT])
        assert (game["Foe"].status, game["Pal"].status) == ("pinned", "standing")
