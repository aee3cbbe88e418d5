from fractions import Fraction
from random import Random

import pytest

from game.core.dice import SeededDice
from game.core.game import Game
from game.rules.classic.movement.room import free_spot_near
from tests.drivers.classic.tank_yard import (
    ASHE,
    BRULE,
    CARVER,
    CHIMERA,
    CINDER,
    DUNN,
    FAIL,
    HAMMER,
    HOUND,
    LEADER,
    OTHER,
    PARK,
    PASS,
    RUSS,
    barrel,
    driven,
    fence,
    mud,
    overlaps,
    real_table,
    staged,
    traps,
)

terrain = pytest.mark.rule("tank.terrain")
through_the_fence = pytest.mark.rule("tank.fence")
repair = pytest.mark.rule("tank.repair")
run_over = pytest.mark.rule("tank.run-over")
NOSE = 4.75 / 2


@terrain
@pytest.mark.parametrize(("face", "x", "hull_points"), [(1, 26 - NOSE, 2), (2, 32, 3)])
def test_difficult_ground_immobilises_on_a_one(face, x, hull_points):
    yard = driven(driver=CARVER, terrain=[mud(26, 27), mud(29, 30)])
    assert yard.preview("drive", CHIMERA, path=[(32, 24)]).chance("through") == Fraction(5, 6)
    yard.drive(CHIMERA, (32, 24), dice=[face])
    tank = yard[CHIMERA]
    assert (tank.pos[0], tank.hull_points) == (pytest.approx(x, abs=0.02), hull_points)
    assert (bool(tank.immobilised), yard.option("repair", CHIMERA)) == (face == 1, None)
    assert yard.rolls("Dangerous terrain")[0].rule == "tank.terrain"


@terrain
def test_driving_out_of_difficult_ground_takes_the_test_too():
    yard = driven(driver=CARVER, terrain=[mud(10, 19)])
    assert yard.preview("drive", CHIMERA, path=[(30, 24)]).chance("through") == Fraction(5, 6)
    yard.drive(CHIMERA, (30, 24), dice=[1])
    assert (yard[CHIMERA].pos, yard[CHIMERA].immobilised) == ((20, 24, 0), "damage")


@terrain
def test_the_hellhammer_tests_like_any_tank():
    yard = driven(HAMMER, terrain=[mud(26, 27)])
    yard.drive(HAMMER, (26, 24), dice=[*PASS, 1])
    assert (yard[HAMMER].immobilised, yard[HAMMER].hull_points) == ("damage", 8)


@terrain
def test_a_driver_in_control_pulls_up_at_tank_traps():
    yard = driven(terrain=[traps(26)])
    shown = yard.preview("drive", CHIMERA, path=[(32, 24)])
    yard.drive(CHIMERA, (32, 24), dice=PASS)
    assert yard[CHIMERA].pos == shown.path[-1] == pytest.approx((26 - NOSE, 24, 0), abs=0.02)


@terrain
@pytest.mark.parametrize("obstacle", [{"terrain": [traps(26)]}, {"tanks": {OTHER: (26 + NOSE, 24, 0)}}])
@pytest.mark.parametrize(("face", "hull_points"), [(1, 2), (2, 3)])
def test_a_crash_takes_the_test_and_ends_the_move(obstacle, face, hull_points):
    yard = driven(**obstacle)
    yard.drive(CHIMERA, (21, 24), dice=[*FAIL, 6, 6, 6, face])
    assert (yard[CHIMERA].pos[0], yard[CHIMERA].hull_points) == (pytest.approx(26 - NOSE, abs=0.02), hull_points)
    assert overlaps(yard.state) == []


@terrain
def test_a_failed_test_can_cost_the_last_hull_point():
    yard = driven(terrain=[mud(26, 27)], states={CHIMERA: {"hull_lost": 2}})
    yard.drive(CHIMERA, (32, 24), dice=[*PASS, 1, *PASS])
    assert (yard[CHIMERA].fate, overlaps(yard.state)) == ("wrecked", [])


@terrain
@pytest.mark.parametrize(("behind", "left"), [([], 1), ([traps(29)], 0)])
def test_debris_is_shoved_or_else_crushed(behind, left):
    yard = driven(driver=CARVER, terrain=[barrel(25, 24), *behind])
    yard.drive(CHIMERA, (30, 24), dice=[2])
    assert (len(yard.terrain("Barrels")), overlaps(yard.state)) == (left, [])


@through_the_fence
def test_one_test_flattens_every_section_driven_over():
    yard = driven(terrain=[fence(26, 20, 24), fence(26, 24, 28), fence(26, 28, 32)])
    assert [c.needs for c in yard.preview("drive", CHIMERA, path=[(32, 24)]).checks] == [4, 2]
    yard.drive(CHIMERA, (32, 24), dice=[*PASS, 2])
    assert (yard[CHIMERA].pos, [piece.id for piece in yard.terrain("Fence")]) == ((32, 24, 0), [3])
    assert yard.events("tank.fence")


@through_the_fence
@pytest.mark.parametrize("tank", [CHIMERA, HAMMER])
def test_a_one_catches_the_tank_but_costs_no_hull_point(tank):
    yard = driven(tank, terrain=[fence(26)])
    yard.drive(tank, (26, 24), dice=[*PASS, 1])
    assert (yard[tank].immobilised, yard[tank].hull_lost, yard.terrain("Fence")) == ("fence", 0, [])
    assert yard.barred("repair", tank)


@repair
@pytest.mark.parametrize("face", [5, 6])
def test_a_six_frees_it_for_the_next_turn(face):
    yard = driven(states={CHIMERA: {"immobilised": "fence"}})
    assert yard.preview("repair", CHIMERA).chance("pass") == Fraction(1, 6)
    yard.do("repair", CHIMERA, dice=[face])
    assert yard.barred("drive", CHIMERA)
    assert yard.barred("get-out", ASHE)
    yard.pass_turns(2)
    assert bool(yard.barred("drive", CHIMERA)) == (face == 5)
    assert yard.events("tank.repair")


@repair
def test_troopers_cannot_go_flat_out_in_the_turn_of_a_repair():
    more = {"inside": {DUNN: (CHIMERA, "turret")}, "on_foot": {ASHE: (30, 24)}}
    yard = driven(driver=CARVER, states={CHIMERA: {"immobilised": "fence"}}, **more)
    yard.do("repair", CHIMERA, dice=[6])
    yard.end_phase()
    assert yard.barred("flat-out", CHIMERA)


@run_over
def test_each_fighter_in_the_way_dives_clear_or_is_out_of_action():
    yard = driven(on_foot={CARVER: (25, 24), DUNN: (30, 24.5), CINDER: (27, 26.5)})
    shown = yard.preview("drive", CHIMERA, path=[(32, 24)])
    assert [(mark.unit, mark.label) for mark in shown.marks] == [(CARVER, "run over 50%"), (DUNN, "run over 50%")]
    yard.drive(CHIMERA, (32, 24), dice=[*PASS, 4, 3])
    assert (yard[CARVER].status, yard[DUNN].status, yard[CINDER].pos) == ("out", "standing", (27, 26.5, 0))
    assert (yard[CHIMERA].pos, overlaps(yard.state)) == ((32, 24, 0), [])
    assert [event.passed for event in yard.events("tank.run-over")] == [False, True]


@run_over
def test_friends_are_in_danger_too_out_of_control_or_not():
    yard = driven(on_foot={LEADER: (25, 24)})
    assert "Magus Orrin" in yard.preview("drive", CHIMERA, path=[(30, 24)]).warning
    yard.drive(CHIMERA, (20, 30), dice=[*FAIL, 6, 3, 3, 5])
    assert yard[LEADER].out


@run_over
def test_a_pivot_sweeps_those_beside_the_hull():
    yard = driven(on_foot={CARVER: (20, 26.4)})
    yard.do("pivot", CHIMERA, facing=90, dice=[*PASS, 1])
    assert (yard[CARVER].status, overlaps(yard.state)) == ("standing", [])


@terrain
@pytest.mark.parametrize("seed", range(10))
def test_nothing_ends_overlapped_in_a_yard_of_learners(seed):
    rng, markers = Random(seed), {marker.name: marker for marker in real_table().markers}
    drivers = {CHIMERA: ASHE, HAMMER: BRULE, RUSS: LEADER}  # the other two stand empty, to be rammed
    raid = staged(
        {tank: (*markers[tank].pos[:2], markers[tank].facing) for tank in (*drivers, OTHER, HOUND)},
        {driver: (tank, "driver") for tank, driver in drivers.items()} | {CARVER: (HAMMER, "top")},
        table=real_table(),
    )
    for number in range(1, 10):
        trooper = raid.fighters[f"barracks-2-{number}"]
        trooper.pos = free_spot_near(raid, trooper, (rng.uniform(15, 60), rng.uniform(16, 32), 0.0))
        trooper.away, trooper.on_table = "", True
    moves = 0
    for turn in range(4):
        game = Game(PARK.step, raid, SeededDice(seed * 10 + turn))
        for tank in drivers:
            options = (game.question.option(action, tank) for action in ("ram", "drive", "reverse"))
            orders = [option.sample(rng) for option in options if option and not option.barred]
            orders = [order for order in orders if order]
            if orders:
                game.answer(rng.choice(orders))
                moves += 1
                assert overlaps(game.state) == []
            if game.state.over:
                return
        raid = game.state
        for tank in raid.tanks.values():
            tank.has_moved, tank.in_control, tank.moved = False, False, 0.0
    assert moves >= 3
