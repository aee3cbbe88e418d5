"""Rescues, in a plain Gang Fight."""

import pytest

from game.core.orders import Order
from tests.drivers.arena import Arena, blue, box, red

pytestmark = pytest.mark.rule("bridge.rescue")

PASS, FAIL = [3, 4], [4, 4]  # against Leadership 7
AROUND = ((9, 10), (10, 9), (11, 10))
WALL = box("wall", 13, 11.5, 14, 20, tall=3)


def scene(*rescuers, enemy=None, terrain=(), **victim):
    fallen = blue("Vic", (10, 10), **{"status": "down", **victim})
    return Arena(*rescuers, fallen, enemy or red("Rex", (30, 10)), blue("Far", (2, 40)), terrain=terrain)


def party(*stats):
    return [blue(f"R{n}", AROUND[n], stats=each) for n, each in enumerate(stats)]


def lift(arena, helpers=0, dice=None):
    dice = dice or PASS * (helpers + 1)
    steps = [("rescue", "R0", "Vic"), *((f"join:R{n + 1}",) for n in range(helpers))]
    for step in steps:
        arena.do(*step, dice=dice if step is steps[-1] else ())


@pytest.mark.parametrize(
    ("stats", "distance"),
    [
        ([{"s": 3}], 3),
        ([{"s": 3}, {"s": 4}], 7),
        ([{"s": 3}] * 3, 8),
        ([{"s": 3}, {"s": 3}, {"s": 3, "m": 3}], 6),
    ],
)
def test_the_three_distances(stats, distance):
    arena = scene(*party(*stats))
    lift(arena, len(stats) - 1)
    assert "Too far" in arena.question.refusal(Order("carry", "Vic", path=((10.0, 10.1 + distance, 0.0),)))
    arena.do("carry", "Vic", path=[(10, 10 + distance)])
    assert arena["Vic"].pos == (10, 10 + distance, 0)
    assert arena["R0"].pos[:2] == pytest.approx((9, 10 + distance), abs=0.05)
    assert f'Vic {distance}"' in arena.events("bridge.rescue")[-1].text


def test_the_dash_to_the_comrade_comes_out_of_the_move():
    arena = scene(blue("R0", (3, 10)))
    lift(arena)
    assert arena.option("carry", "Vic").distance == pytest.approx(8 - 6, abs=0.02)


def test_a_rescuer_who_cannot_run_goes_no_further_than_a_walk():
    arena = scene(*party({"s": 3}, {"s": 4}), enemy=red("Rex", (16, 12)))
    lift(arena, 1)
    assert arena.option("carry", "Vic").distance == 4


def test_it_is_the_rescuers_whole_turn():
    arena = scene(blue("R0", (9, 10), "lasgun"))
    lift(arena)
    arena.do("carry", "Vic", path=[(10, 12)])
    assert arena.option("move", "R0").barred and arena.option("crawl", "Vic").barred
    arena.end_phase(dice=[3])  # straight on to Vic's recovery roll
    assert arena.state.active == "red"


def test_one_who_fails_the_test_acts_as_usual_but_cannot_try_again():
    arena = scene(*party({}))
    lift(arena, dice=FAIL)
    test = arena.events("bridge.rescue")[0]
    assert (test.needs, test.passed, arena["Vic"].pos) == (7, False, (10, 10, 0))
    assert not arena.option("move", "R0").barred and not arena.state.charges_closed
    assert "failed" in arena.option("rescue", "R0").barred


def test_each_rescuer_tests_and_the_rest_go_on():
    arena = scene(*party({"s": 3}, {"s": 4}))
    lift(arena, 1, dice=FAIL + PASS)
    assert arena.option("carry", "Vic").distance == 4
    assert not arena["R0"].move


def test_only_the_down_or_pinned_are_carried():
    assert scene(*party({}), status="pinned").option("rescue", "R0").targets == ("Vic",)
    assert scene(*party({}), status="standing").option("rescue", "R0") is None


@pytest.mark.parametrize(
    ("end", "before", "points"), [((10, 15), {}, 5), ((10, 6), {}, 0), ((10, 15), {"rescued": True}, 0)]
)
def test_each_carrier_earns_5_for_reaching_safety_once(end, before, points):
    arena = scene(*party({}, {}), terrain=[WALL], **before)
    lift(arena, 1)
    arena.do("carry", "Vic", path=[end])
    assert [arena[name].experience for name in ("R0", "R1")] == [points] * 2


def test_a_comrade_whom_no_enemy_saw_earns_nothing():
    arena = scene(*party({}), terrain=[box("wall", 13, 2, 14, 20, tall=3)])
    lift(arena)
    arena.do("carry", "Vic", path=[(10, 13)])
    assert arena["R0"].experience == 0


def test_a_hit_from_overwatch_stops_the_carry():
    arena = scene(*party({}), enemy=red("Rex", (30, 10), "lasgun", overwatch=True), terrain=[WALL])
    lift(arena)
    arena.do("carry", "Vic", path=[(10, 13)])
    arena.do("overwatch:0.0.0", "Rex", path=[(10, 11)], dice=[5, 1])
    assert (arena["R0"].pos, arena["R0"].status, arena["R0"].experience) == ((10, 11, 0), "pinned", 0)
    assert arena["Vic"].pos[1] < 12.1
