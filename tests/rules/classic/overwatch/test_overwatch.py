"""Overwatch."""

import pytest

from tests.drivers.arena import HOUSE_RULES, blue, box, red
from tests.drivers.classic.yard import (
    HIT,
    LADDER,
    MISS,
    NO_WOUND,
    PLATFORM,
    UP_THE_LADDER,
    fire_at,
    modifiers,
    without,
    yard,
)

pytestmark = pytest.mark.rule("classic.overwatch")


def watcher(pos=(22, 15), name="Rex", **state):
    return red(name, pos, "lasgun", overwatch=True, gave_up_turn=True, **state)


def walked(*others, **setting):
    arena = yard(blue("Ann", (10, 15)), *(others or [watcher()]), **setting)
    arena.do("move", "Ann", path=[(14, 15)])
    return arena


def test_overwatch_takes_the_whole_turn():
    arena = yard(blue("Ann", (10, 15), "lasgun"), blue("Bo", (10, 20), "lasgun"), red("Rex", (17, 15)))
    assert arena.do("overwatch", "Ann", facing=0.0)[0].rule == "classic.overwatch"
    assert all(arena.option(action, "Ann").barred for action in ("move", "charge", "hide"))
    arena.do("move", "Bo", path=[(11, 20)])
    assert arena.option("overwatch", "Bo").barred
    arena.end_phase()
    assert arena.question.actors == ("Bo",)


def test_a_mover_who_is_hit_stops_there_pinned():
    arena = walked()
    assert (arena.question.side, arena.question.topic) == ("red", "overwatch")
    fire_at(arena, (12, 15), [HIT, NO_WOUND])
    assert (arena["Ann"].pos, arena["Ann"].status) == ((12, 15, 0), "pinned")
    assert arena.events("classic.overwatch")


@pytest.mark.parametrize("x", [10, 12, 14])
def test_a_mover_who_is_missed_goes_on_and_the_watcher_has_had_the_one_shot(x):
    arena = walked(watcher(), blue("Bo", (10, 17)))
    fire_at(arena, (x, 15), [MISS])
    assert (arena["Ann"].pos, arena["Ann"].moved) == ((14, 15, 0), 4)
    arena.do("move", "Bo", path=[(14, 17)])
    assert arena.question.topic == "movement"


def test_a_watcher_who_holds_fire_is_asked_about_the_next_move():
    arena = walked(watcher(), blue("Bo", (10, 17)))
    arena.do("hold")
    arena.do("move", "Bo", path=[(14, 17)])
    assert arena.question.topic == "overwatch"


def test_a_watcher_covers_only_the_fire_arc():
    assert walked(watcher(facing=90.0)).question.topic == "movement"


def test_standing_orders_answer_for_the_player():
    assert walked(watcher(standing_order="hold")).question.topic == "movement"
    arena = yard(blue("Ann", (10, 15)), watcher(standing_order="fire"))
    arena.do("move", "Ann", path=[(14, 15)], dice=[HIT, NO_WOUND])
    assert arena["Ann"].status == "pinned"


def test_those_who_stayed_still_are_offered_when_the_phase_ends_and_then_overwatch_lapses():
    arena = yard(blue("Ann", (10, 15)), watcher())
    arena.end_phase()
    assert (arena.question.topic, arena.question.default.target) == ("overwatch", "Ann")
    arena.do("hold")
    assert not arena["Rex"].overwatch


def test_overwatch_is_lost_when_hit():
    arena = yard(blue("Ann", (10, 15), "lasgun"), blue("Bo", (10, 18), "lasgun"), watcher(), phase="shooting")
    arena.do(arena.question.options_for("Ann")[0].action, "Ann", "Rex", dice=[HIT, NO_WOUND])
    assert not arena["Rex"].overwatch


def test_a_charger_is_shot_before_contact_at_minus_1():
    arena = yard(blue("Ann", (15, 15)), watcher(), in_play=without("house.point-blank"))
    arena.do("charge", "Ann", "Rex")
    events = fire_at(arena, (22, 15), [HIT, NO_WOUND])
    assert modifiers(events) == [("classic.to-hit", 1), ("classic.overwatch", -1)]
    assert (arena["Ann"].status, arena["Ann"].foes) == ("pinned", ())


def test_overwatch_is_lost_when_engaged():
    arena = yard(blue("Ann", (15, 15)), watcher())
    arena.do("charge", "Ann", "Rex")
    arena.do("hold")
    assert (arena["Rex"].foes, arena["Rex"].overwatch) == (("Ann",), False)


def test_a_charger_with_no_way_to_go_can_still_be_shot():
    wall = box("wall", 13.8, 0, 14.2, 40, tall=0.3)
    arena = yard(blue("Ann", (13.296, 15)), red("Sid", (14.796, 15)), watcher((13, 22), facing=270.0), terrain=[wall])
    arena.do("charge", "Ann", "Sid")
    fire_at(arena, (13, 15), [HIT, NO_WOUND])
    assert (arena["Ann"].status, arena["Ann"].foes) == ("pinned", ())


@pytest.mark.rule("house.overwatch")
@pytest.mark.parametrize(
    ("in_play", "wall", "penalty"),
    [
        (HOUSE_RULES, None, [("house.overwatch", -1)]),
        (without("house.overwatch"), None, []),
        (HOUSE_RULES, (10, 14.2), [("classic.overwatch", -1)]),
        (without("house.overwatch"), (10, 14.2), [("classic.overwatch", -1)]),
        (without("house.overwatch"), (15.8, 20), [("classic.overwatch", -1)]),
    ],
)
def test_appearing_and_disappearing_targets_are_at_minus_1_and_by_the_house_rule_all_are(in_play, wall, penalty):
    terrain = [box("wall", 13, wall[0], 13.2, wall[1], tall=3)] if wall else []
    arena = yard(blue("Ann", (12, 13)), watcher(), terrain=terrain, in_play=in_play)
    arena.do("move", "Ann", path=[(12, 17)])
    assert modifiers(fire_at(arena, (12, 15), [MISS])) == [("classic.to-hit", 1), *penalty]


@pytest.mark.rule("house.ladder")
@pytest.mark.parametrize(
    ("in_play", "dice", "pos"),
    [
        (HOUSE_RULES, [HIT, NO_WOUND, NO_WOUND], (19.5, 15, 0)),
        (HOUSE_RULES, [MISS], (20.5, 15, 3)),
        (without("house.ladder"), [HIT, NO_WOUND, 3], (19.5, 15, 2)),
        (without("house.ladder"), [HIT, NO_WOUND, 4, NO_WOUND], (19.5, 15, 0)),
    ],
)
def test_a_climber_can_be_shot_off_a_ladder(in_play, dice, pos):
    rex = watcher((10, 15), facing=0.0)
    arena = yard(blue("Ann", (19.5, 15)), rex, terrain=[PLATFORM, LADDER], in_play=in_play)
    arena.do("move", "Ann", path=UP_THE_LADDER)
    fire_at(arena, (19.5, 15, 2), dice)
    assert arena["Ann"].pos == pos


@pytest.mark.rule("classic.jump")
@pytest.mark.parametrize("start", [29, 29.5])
@pytest.mark.parametrize(
    ("shot_at", "dice", "end"),
    [(29.5, [HIT, NO_WOUND, 3], 29.5), (29.5, [MISS, 2], 32.5), (32.5, [2, HIT, NO_WOUND, 3], 32.5)],
)
def test_a_shot_comes_before_or_after_a_jump_as_the_watcher_chooses(start, shot_at, dice, end):
    floors = [PLATFORM, box("floor", 32, 10, 44, 20, base=3)]
    arena = yard(blue("Ann", (start, 15, 3)), watcher((41, 15, 3)), terrain=floors)
    arena.do("jump", "Ann", path=[(29.5, 15, 3), (32.5, 15, 3)])
    fire_at(arena, (shot_at, 15, 3), dice)
    assert arena["Ann"].pos == (end, 15, 3)


def test_a_crawler_who_is_missed_crawls_on():
    arena = yard(blue("Ann", (12, 15), status="down"), watcher())
    arena.do("crawl", "Ann", path=[(14, 15)])
    fire_at(arena, (13, 15), [MISS])
    assert arena["Ann"].pos == (14, 15, 0)
