"""Nerve tests, flight, rallying and bottle tests."""

import pytest

from game.core.space import flat_distance
from tests.drivers.arena import Arena, blue, box, red
from tests.drivers.classic.yard import DOWN, HIT, NO_WOUND, OUT, WOUND, modifiers, yard

nerve = pytest.mark.rule("classic.nerve")
bottle = pytest.mark.rule("classic.bottle")
WALL = box("wall", 20, 0, 21, 48, tall=3)


def shoot_rex(dice, *others, injury=DOWN, terrain=()):
    """Rex falls at (20, 15). Bo still has a shot, so the phase goes on."""
    blues = blue("Ann", (10, 15), "lasgun"), blue("Bo", (10, 13), "lasgun"), red("Far", (33, 3))
    arena = Arena(*blues, red("Rex", (20, 15)), *others, phase="shooting", terrain=terrain)
    arena.do(arena.question.options_for("Ann")[0].action, "Ann", "Rex", dice=[HIT, WOUND, injury, *dice])
    return arena


@nerve
@pytest.mark.parametrize("injury", [DOWN, OUT])
def test_a_friend_within_2_inches_tests_on_leadership(injury):
    arena = shoot_rex([3, 4], red("Sid", (23, 15)), red("Tam", (20, 18.1)), injury=injury)
    assert [(event.actor, event.needs, event.passed) for event in arena.events("classic.nerve") if event.dice] == [
        ("Sid", 7, True)
    ]


@nerve
def test_failure_flees_2d6_at_once():
    sid = shoot_rex([4, 4, 3, 4], red("Sid", (23, 15)))["Sid"]
    assert sid.broken
    assert flat_distance(sid.pos, (23, 15)) == pytest.approx(7, abs=0.01)
    assert sid.pos[0] > 29


@nerve
def test_flight_makes_for_cover_and_stops_there():
    arena = shoot_rex([4, 4, 6, 6], red("Sid", (23, 15)), terrain=[box("wall", 24, 17, 25, 23, tall=3)])
    x, y, _ = arena["Sid"].pos
    assert 25 < x < 30
    assert 17 < y < 24


@nerve
@pytest.mark.parametrize(
    ("at", "state", "needs"),
    [((30, 15), {}, 8), ((30.1, 15), {}, 7), ((30, 15), {"status": "down"}, 7), ((30, 15), {"broken_on": 0}, 7)],
)
def test_a_steady_leader_within_6_inches_lends_leadership(at, state, needs):
    arena = shoot_rex([3, 3], red("Sid", (23, 15)), red("Boss", at, role="leader", **state))
    tests = [event for event in arena.events("classic.nerve") if event.dice]
    assert [event.needs for event in tests] == [needs]
    assert modifiers(tests) == [("classic.nerve", 1)] * (needs - 7)


@nerve
def test_breaking_off_takes_one_automatic_hit():
    fight = red("Sid", (23, 15), foes=("Cy",)), blue("Cy", (23, 16), foes=("Sid",))
    arena = shoot_rex([4, 4, NO_WOUND, 2, 2], *fight)
    assert (arena["Sid"].foes, arena["Cy"].foes) == ((), ())
    assert flat_distance(arena["Sid"].pos, (23, 15)) == pytest.approx(4, abs=0.01)


@nerve
def test_the_broken_flee_each_turn_after_the_charges_and_do_nothing_else():
    arena = yard(
        blue("Ann", (15, 15), "lasgun", broken_on=0), blue("Bo", (25, 20)), red("Rex", (25, 15)), phase="start"
    )
    assert arena.question.topic == "charges"
    arena.end_phase(dice=[2, 3])
    assert arena["Ann"].pos == pytest.approx((10, 15, 0), abs=0.01)
    assert all(arena.option(action, "Ann").barred for action in ("move", "charge", "hide", "overwatch"))
    assert arena.option("charge", "Bo").barred
    arena.end_phase()
    assert (arena.question.side, arena["Ann"].broken) == ("red", True)


@nerve
@pytest.mark.rule("classic.recovery")
@pytest.mark.parametrize(("broke", "dice", "broken"), [(0, [3, 4], False), (0, [4, 4], True), (1, [], True)])
def test_out_of_sight_the_broken_stay_put_and_may_rally_but_not_in_the_turn_of_breaking(broke, dice, broken):
    arena = yard(blue("Ann", (19, 15), broken_on=broke), terrain=[WALL], phase="start")
    arena.end_phase(dice=dice)
    assert (arena["Ann"].pos, arena["Ann"].broken) == ((19, 15, 0), broken)


@nerve
def test_a_friends_back_is_not_cover_to_rally_in():
    arena = yard(blue("Ann", (10, 15), broken_on=0), blue("Bo", (12, 15)), red("Rex", (40, 15)))
    arena.end_phase()
    assert arena["Ann"].broken


def gang(lost, size=8, leader="standing"):
    others = [
        blue(f"B{n}", (2 + 4 * n, 5), status="down" if n <= lost else "standing", stats={"ld": 6 + (n == size - 1)})
        for n in range(1, size)
    ]
    boss = blue("Boss", (2, 5), role="leader", status=leader, on_table=leader != "out")
    return Arena(boss, *others, red("Rex", (40, 40), role="leader"), phase="start", in_play=["classic.bottle"])


@bottle
@pytest.mark.parametrize(("lost", "size", "due"), [(1, 8, False), (2, 8, True), (2, 9, False), (3, 9, True)])
def test_a_quarter_down_or_out_calls_for_a_test(lost, size, due):
    assert (gang(lost, size).question.topic == "bottle") == due


@bottle
@pytest.mark.parametrize(("leader", "needs"), [("standing", 8), ("pinned", 8), ("down", 7), ("out", 7)])
def test_it_uses_the_leaders_leadership_or_else_the_best_standing(leader, needs):
    arena = gang(2, leader=leader)
    arena.do("test", dice=[needs - 4, 4] + [6] * (leader == "pinned"))
    assert (arena.events("classic.bottle")[0].needs, arena.question.topic) == (needs, "movement")


@bottle
@pytest.mark.parametrize(("action", "dice"), [("test", [4, 5]), ("bottle-out", [])])
def test_failing_or_quitting_loses_the_battle(action, dice):
    arena = gang(2)
    arena.do(action, dice=dice + [1] * 9)
    assert (arena.state.outcome.winner, arena.question) == ("red", None)


@bottle
def test_a_gang_with_nobody_standing_loses_without_a_test():
    fighters = blue("Ann", (5, 5), status="down"), red("Rex", (40, 40))
    assert Arena(*fighters, phase="start", in_play=["classic.bottle"], dice=[1, 1]).state.outcome.winner == "red"
