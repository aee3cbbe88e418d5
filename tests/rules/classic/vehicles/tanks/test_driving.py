from fractions import Fraction
from itertools import product

import pytest
import shapely

from game.core.dice import ScriptedDice
from game.core.orders import Order
from tests.drivers.classic.tank_yard import (
    ASHE,
    BRULE,
    CARVER,
    CHIMERA,
    FAIL,
    HAMMER,
    HOUND,
    LEADER,
    PASS,
    RUSS,
    driven,
    mud,
    traps,
)

start = pytest.mark.rule("tank.start")
drive = pytest.mark.rule("tank.drive")
out_of_control = pytest.mark.rule("tank.out-of-control")


def cold(tank=CHIMERA, states=None, **more):
    return driven(tank, states={tank: {"running": False}} | (states or {}), **more)


@start
@pytest.mark.parametrize(("tank", "needs"), [(CHIMERA, [4, 5, 6, 7, 7]), (HAMMER, [3, 4, 5, 6, 7, 7])])
def test_the_penalty_shrinks_with_each_attempt(tank, needs):
    yard = cold(tank)
    for _ in needs:
        yard.do("start", tank, dice=FAIL)
        assert yard.barred("start", tank)
        assert yard.barred("drive", tank)
        yard.pass_turns(2)
    assert [event.needs for event in yard.events("tank.start")] == needs
    assert not yard[tank].running


@start
def test_a_tank_that_starts_moves_with_no_second_test_and_stays_running():
    yard = cold()
    assert yard.barred("drive", CHIMERA)
    assert yard.preview("start", CHIMERA).chance("pass") == Fraction(6, 36)
    yard.do("start", CHIMERA, dice=[2, 2])
    yard.drive(CHIMERA, (32, 24))
    assert yard[CHIMERA].pos == (32, 24, 0)
    yard.pass_turns(2)
    assert yard.option("start", CHIMERA) is None
    assert yard.preview("drive", CHIMERA, path=[(40, 24)]).checks[0].needs == 5


@start
@pytest.mark.parametrize(("status", "needs"), [("standing", 4), ("pinned", 3)])
def test_a_commander_in_the_cupola_adds_one(status, needs):
    yard = cold(HAMMER, inside={BRULE: (HAMMER, "cupola")}, states={BRULE: {"status": status}})
    yard.do("start", HAMMER, dice=[2, 2])
    assert (yard.rolls("Start")[0].needs, yard[HAMMER].running) == (needs, status == "standing")


@start
def test_each_driver_has_their_own_count_and_leadership():
    yard = cold(driver=LEADER, states={CHIMERA: {"running": False, "attempts": ((ASHE, "drive"),) * 3}})
    assert yard.preview("start", CHIMERA).checks[0].needs == 8 - 3


@start
def test_nobody_boards_and_starts_in_one_turn():
    yard = cold(driver=BRULE, inside={BRULE: (CHIMERA, "turret")}, on_foot={ASHE: (20, 27)})
    yard.do("board", ASHE, CHIMERA)
    yard.do("seat:driver")
    assert yard.barred("start", CHIMERA)
    yard.pass_turns(2)
    assert not yard.barred("start", CHIMERA)


@drive
@pytest.mark.rule("tank.start")
def test_troopers_start_and_drive_with_no_test():
    yard = cold(driver=CARVER)
    assert yard.preview("drive", CHIMERA, path=[(30, 24)]).checks == ()
    yard.drive(CHIMERA, (30, 24))
    assert (yard[CHIMERA].pos, yard[CHIMERA].running) == ((30, 24, 0), True)
    assert yard.events("tank.start")


@drive
@pytest.mark.parametrize(
    ("tank", "option", "speed", "flat_out"),
    [(CHIMERA, 6, 12, 6), (HOUND, 6, 12, 12), (RUSS, 6, 6, 0), (HAMMER, 6, 6, 0), (HAMMER, 12, 12, 6)],
)
def test_top_speed_and_flat_out(tank, option, speed, flat_out):
    yard = driven(tank, options={"hellhammer_speed": option}, inside={BRULE: (tank, "turret")})
    assert yard.preview("drive", tank, path=[(20.1 + speed, 24)]).refusal
    yard.drive(tank, (20 + speed, 24), dice=PASS)
    assert yard.barred("drive", tank)
    yard.end_phase()
    if flat_out:
        assert yard.preview("flat-out", tank, path=[(20.1 + speed + flat_out, 24)]).refusal
        yard.drive(tank, (20 + speed + flat_out, 24), action="flat-out")
    assert yard.option("flat-out", tank) is None
    assert yard[tank].pos == (20 + speed + flat_out, 24, 0)
    assert yard.rolls("Drive")[0].rule == "tank.drive"


@drive
@pytest.mark.parametrize("before", ["nothing", "failed", "started"])
def test_flat_out_needs_this_turns_test_passed_and_a_warm_engine(before):
    more = {"inside": {BRULE: (CHIMERA, "turret")}, "on_foot": {CARVER: (34, 24)}}
    yard = cold(**more) if before == "started" else driven(**more)
    if before == "started":
        yard.do("start", CHIMERA, dice=PASS)
    elif before == "failed":
        yard.drive(CHIMERA, (25, 24), dice=[*FAIL, 1])
    yard.end_phase()
    assert yard.barred("flat-out", CHIMERA)


@drive
def test_pivots_are_free_and_reverse_is_full_speed():
    yard = driven(driver=CARVER)
    yard.do("drive", CHIMERA, path=[(26, 24), (26, 30)], facing=180)
    assert (yard[CHIMERA].pose, yard[CHIMERA].moved) == ((26, 30, 180), 12)
    yard.pass_turns(2)
    yard.drive(CHIMERA, (38, 30), action="reverse")
    assert yard[CHIMERA].pose == (38, 30, 180)


@drive
def test_a_pivot_takes_the_test_but_is_no_move_even_in_mud():
    yard = driven(terrain=[mud(10, 30)])
    yard.do("pivot", CHIMERA, facing=90, dice=PASS)
    assert (yard[CHIMERA].facing, yard[CHIMERA].moved) == (90, 0)


@drive
@pytest.mark.parametrize("state", [{"status": "pinned"}, {"status": "down"}, {"seat": "turret"}])
def test_it_takes_a_driver_who_is_fit_to_drive(state):
    assert driven(states={ASHE: state}).barred("drive", CHIMERA)


@drive
def test_those_inside_and_on_top_are_carried_along():
    yard = driven(inside={CARVER: (CHIMERA, "top")})
    yard.drive(CHIMERA, (20, 34), dice=PASS)
    assert (yard[ASHE].pos, yard[CARVER].pos) == ((20, 34, 0), (20, 33, 2.1))


@out_of_control
@pytest.mark.parametrize(
    ("face", "pose"),
    [
        (2, (24.95, 19.05, 315)),
        (3, (24.95, 19.05, 315)),
        (4, (24.95, 28.95, 45)),
        (5, (24.95, 28.95, 45)),
        (6, (27, 24, 0)),
    ],
)
def test_direction_and_distance(face, pose):
    yard = driven()
    yard.drive(CHIMERA, (10, 24), dice=[2, 3, face, 3, 4])
    assert yard[CHIMERA].pose == pytest.approx(pose, abs=0.01)
    assert yard.rolls("Direction")[0].rule == "tank.out-of-control"
    assert yard.barred("drive", CHIMERA)


@out_of_control
def test_on_a_one_it_stays_put():
    yard = driven()
    yard.drive(CHIMERA, (30, 24), dice=[*FAIL, 1])
    assert yard[CHIMERA].pose == (20, 24, 0)


@out_of_control
@pytest.mark.parametrize(("tank", "option", "dice"), [(RUSS, 6, 1), (HAMMER, 6, 1), (HAMMER, 12, 2), (HOUND, 6, 2)])
def test_a_die_for_each_six_inches_of_top_speed(tank, option, dice):
    yard = driven(tank, options={"hellhammer_speed": option})
    yard.drive(tank, (22, 24), dice=[*FAIL, 6, *[5] * dice])
    assert yard[tank].pos == (20 + 5 * dice, 24, 0)


@out_of_control
@pytest.mark.parametrize(("tank", "terrain"), [(CHIMERA, []), (HAMMER, [traps(27)]), (CHIMERA, [mud(22.45, 30)])])
def test_the_red_area_holds_every_outcome(tank, terrain):
    yard = driven(tank, terrain=terrain)
    order = Order("drive", tank, path=((15.0, 24.0, 0.0),))
    area = shapely.union_all([shapely.Polygon(outline) for outline in yard.game.preview(order).dangers])
    distances = [(n,) for n in range(1, 7)] if tank == HAMMER else [(1, 1), (1, 2), (3, 4), (6, 5), (6, 6)]
    for face, distance, terrain_test in product((1, 2, 4, 6), distances, (1, 2)):
        game = yard.game.fork(ScriptedDice([*FAIL, face, *distance, terrain_test]))
        game.answer(order)
        assert area.covers(shapely.Polygon(game.state.tanks[tank].outline)), (face, distance, terrain_test)


@drive
def test_the_previews_odds_of_control_are_those_of_every_roll():
    yard, kept = driven(HAMMER, LEADER, inside={BRULE: (HAMMER, "cupola")}), 0
    order = Order("drive", HAMMER, path=((25.0, 24.0, 0.0),))
    for faces in product(range(1, 7), repeat=2):
        game = yard.game.fork(ScriptedDice([*faces, 1]))
        game.answer(order)
        kept += game.state.tanks[HAMMER].pos == (25, 24, 0)
    assert yard.game.preview(order).chance("pass") == Fraction(kept, 36) == Fraction(10, 36)
