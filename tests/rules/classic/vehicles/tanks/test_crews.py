"""Boarding, seats, getting out, and the Chimera's hatch."""

import pytest

from tests.drivers.arena import blue, box, red
from tests.drivers.classic.firing_range import Range, crew, tank

BEHIND = (17.1, 20)  # touching the back of a Chimera, Russ or Hellhound at (20, 20)


@pytest.mark.rule("tank.board")
class TestBoarding:
    def test_the_inches_spent_coming_on_to_the_table_come_out_of_the_walk(self):
        game = Range(tank("chimera"), blue("Ann", (13.5, 20), head_start=1.0))
        assert "more than a walk" in game.refusal("board", "Ann", "Tank")

    def test_a_walk_into_contact_ends_in_the_chosen_seat(self):
        game = Range(tank("chimera"), blue("Ann", (13.5, 20)))
        game.do("board", "Ann", "Tank")
        game.do("seat:turret")
        assert (game["Ann"].aboard, game["Ann"].seat, game["Ann"].on_table) == ("Tank", "turret", False)
        assert game.events("tank.board")

    def test_a_tank_that_needs_a_run_cannot_be_boarded(self):
        game = Range(tank("chimera"), blue("Ann", (12.8, 20)))
        assert "walk" in game.refusal("board", "Ann", "Tank")

    @pytest.mark.parametrize(("start", "may"), [(14, True), (10, False)])
    def test_someone_in_contact_boards_after_a_walk_but_not_after_a_run(self, start, may):
        game = Range(tank("chimera"), blue("Ann", (start, 20)))
        game.do("move", "Ann", path=[BEHIND])
        assert (not game.refusal("board", "Ann", "Tank")) == may

    @pytest.mark.parametrize("status", ["standing", "pinned", "down"])
    def test_an_enemy_inside_seals_the_hatches(self, status):
        hull = tank("chimera")
        game = Range(hull, crew("Rex", "red", hull, "turret", status=status), blue("Ann", BEHIND))
        assert "sealed" in game.refusal("board", "Ann", "Tank")

    def test_the_hatches_open_once_the_last_inside_is_out_of_action(self):
        hull = tank("chimera")
        rex = crew("Rex", "red", hull, "driver", status="down")
        game = Range(hull, rex, blue("Ann", BEHIND), active="red", phase="recovery", dice=[6])
        game.do("board", "Ann", "Tank")
        game.do("seat:driver")
        assert (game["Rex"].status, game["Ann"].seat) == ("out", "driver")

    def test_there_must_be_room(self):
        hull = tank("hellhound")
        full = [crew(seat, "blue", hull, seat) for seat in ("driver", "turret", "cupola", "hull")]
        assert "no free seat" in Range(hull, *full, blue("Ann", BEHIND)).refusal("board", "Ann", "Tank")

    def test_nobody_boards_and_starts_in_one_turn(self):
        game = Range(tank("chimera", running=False), blue("Ann", BEHIND))
        game.do("board", "Ann", "Tank")
        game.do("seat:driver")
        assert game.option("start", "Tank").barred
        game.end_turn()
        game.end_turn()
        assert not game.option("start", "Tank").barred

    def test_nobody_inside_can_be_shot_at(self):
        hull = tank("chimera")
        game = Range(hull, crew("Rex", "red", hull, "turret"), blue("Ann", (12, 20), "lasgun"), phase="shooting")
        assert game.refusal("fire:0.0.0", "Ann", "Rex")


@pytest.mark.rule("tank.change-seat")
class TestSeats:
    @pytest.mark.parametrize(
        ("design", "crewed", "passengers"),
        [("hellhammer", 7, 0), ("leman-russ", 6, 0), ("hellhound", 4, 0), ("chimera", 3, 12)],
    )
    def test_each_tank_has_its_seats(self, design, crewed, passengers):
        roles = [seat.role for seat in tank(design).design.seats]
        assert (len(roles) - roles.count("passenger"), roles.count("passenger")) == (crewed, passengers)

    def test_a_passenger_takes_a_gun_and_the_tank_still_moves(self):
        hull = tank("chimera")
        game = Range(hull, crew("Ann", "blue", hull, "passenger-1"), crew("Bo", "blue", hull, "driver"))
        game.do("change-seat", "Ann")
        game.do("seat:turret")
        assert game["Ann"].seat == "turret" and game.events("tank.change-seat")
        assert not game.option("drive", "Tank").barred

    @pytest.mark.parametrize("status", ["standing", "down"])
    def test_a_new_driver_changes_places_and_the_tank_stays_put(self, status):
        hull = tank("chimera")
        game = Range(hull, crew("Ann", "blue", hull, "turret"), crew("Bo", "blue", hull, "driver", status=status))
        game.do("change-seat", "Ann")
        game.do("seat:driver")
        assert (game["Ann"].seat, game["Bo"].seat) == ("driver", "turret")
        assert game.option("drive", "Tank").barred

    @pytest.mark.parametrize("status", ["pinned", "down"])
    def test_the_pinned_and_the_down_stay_where_they_are(self, status):
        hull = tank("chimera")
        game = Range(hull, crew("Ann", "blue", hull, "turret", status=status))
        assert status in game.option("change-seat", "Ann").barred
        assert status in game.option("get-out", "Ann").barred

    def test_the_drivers_seat_cannot_change_hands_after_the_move(self):
        hull = tank("chimera")
        game = Range(hull, crew("Rex", "red", hull, "driver"), crew("Sal", "red", hull, "turret"), active="red")
        game.do("drive", "Tank", path=[(24, 20)])
        assert game.option("change-seat", "Rex").barred and game.option("get-out", "Rex").barred
        game.do("change-seat", "Sal")
        assert game.option("seat:driver") is None and game.option("seat:hull")


def get_out(game, name, dice=()):
    return game.give(game.option("get-out", name).plan((0, 20, 0)), dice)


@pytest.mark.rule("tank.disembark")
class TestGettingOut:
    def test_before_the_tank_moves_a_walk_follows_but_no_run_or_charge(self):
        hull = tank("chimera")
        game = Range(hull, crew("Ann", "blue", hull, "turret"), red("Rex", (14, 24)))
        get_out(game, "Ann")
        x, y, _ = game["Ann"].pos
        assert hull.distance_to((x, y)) == pytest.approx(0.5, abs=0.05) and game.events("tank.disembark")
        move = game.option("move", "Ann")
        assert not move.refusal(move.order(path=((x - 3.9, y, 0.0),)))
        assert move.refusal(move.order(path=((x - 4.5, y, 0.0),)))
        assert game.option("charge", "Ann").barred

    def test_it_counts_as_moving_for_a_heavy_weapon_and_for_overwatch(self):
        hull = tank("chimera")
        game = Range(hull, crew("Ann", "blue", hull, "turret", "heavy-stubber", role="heavy"), red("Rex", (8, 20)))
        get_out(game, "Ann")
        assert game.option("overwatch", "Ann") is None
        game.end_phase()
        assert "move and fire" in game.refusal("fire:0.0.0", "Ann", "Rex")

    @pytest.mark.rule("house.point-blank")
    def test_it_counts_as_moving_for_a_point_blank_shot(self):
        hull = tank("chimera")
        units = hull, crew("Ann", "blue", hull, "turret", "stub-gun"), red("Rex", (15.4, 20))
        game = Range(*units, in_play=["house.point-blank"])
        get_out(game, "Ann")
        game.end_phase()
        shown = game.preview("fire:0.0.0", "Ann", "Rex")
        assert (shown.facts[0][:2], shown.checks[0].needs) == ("0.", 4)

    @pytest.mark.parametrize(("face", "status"), [(3, "standing"), (4, "pinned")])
    def test_after_the_tank_moves_it_is_an_initiative_test_or_pinned(self, face, status):
        hull = tank("chimera")
        game = Range(hull, crew("Rex", "red", hull, "driver"), crew("Sal", "red", hull, "turret"), active="red")
        game.do("drive", "Tank", path=[(24, 20)])
        get_out(game, "Sal", [face])
        assert (game["Sal"].status, game["Sal"].on_table) == (status, True)
        assert game.option("move", "Sal").barred

    def test_a_tank_whose_driver_left_stays_put_for_the_turn(self):
        hull = tank("chimera")
        game = Range(hull, crew("Ann", "blue", hull, "driver"), crew("Bo", "blue", hull, "turret"))
        get_out(game, "Ann")
        assert game["Tank"].new_driver and game.option("drive", "Tank").barred


@pytest.mark.rule("tank.hatch")
class TestHatch:
    def chimera(self, passengers=1):
        hull = tank("chimera")
        aboard = [crew(f"P{n}", "blue", hull, f"passenger-{n}", "lasgun") for n in range(1, passengers + 1)]
        return Range(hull, *aboard, red("Rex", (10, 20), "lasgun", facing=0.0), phase="shooting")

    def fired_from(self):
        game = self.chimera()
        game.do("hatch", "P1", facing=180.0)
        game.do("fire:0.0.0", "P1", "Rex", dice=[2])
        game.end_turn()
        game.end_phase()
        return game

    def test_five_passengers_may_use_it(self):
        game = self.chimera(6)
        for number in range(1, 6):
            game.do("hatch", f"P{number}", facing=180.0)
        assert "Only 5" in game.option("hatch", "P6").barred
        assert len(game.events("tank.hatch")) == 5

    def test_whoever_fired_can_be_shot_in_hard_cover_until_their_next_turn(self):
        game = self.fired_from()
        modifiers = game.preview("fire:0.0.0", "Rex", "P1").checks[0].modifiers
        assert (-2, "full cover") in [(each.value, each.why) for each in modifiers]
        game.end_turn()
        assert not game["P1"].on_table

    def test_whoever_held_fire_is_safe(self):
        game = self.chimera()
        game.do("hatch", "P1", facing=180.0)
        game.end_turn()
        assert not game["P1"].on_table

    def test_someone_pinned_there_drops_inside(self):
        game = self.fired_from()
        game.do("fire:0.0.0", "Rex", "P1", dice=[5, 1])
        assert (game["P1"].status, game["P1"].aboard, game["P1"].on_table) == ("pinned", "Tank", False)


@pytest.mark.rule("classic.hide")
@pytest.mark.parametrize(("walled", "x", "hidden"), [(False, 35, False), (True, 35, True), (True, 25.5, False)])
def test_a_crew_spots_someone_hidden_in_plain_view_or_within_its_initiative(walled, x, hidden):
    hull, wall = tank("chimera"), box("wall", x - 1, 15, x - 0.6, 25, tall=0.9)
    units = hull, crew("Ann", "blue", hull, "turret"), red("Rex", (x, 20), hidden=True)
    assert Range(*units, terrain=[wall] * walled, phase="start", vision=24.0)["Rex"].hidden == hidden
