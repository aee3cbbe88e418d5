"""Walking, running and crawling."""

import pytest

from tests.drivers.arena import blue, box, red
from tests.drivers.classic.yard import LADDER, PLATFORM, UP_THE_LADDER, order, refusal, without, yard

walk = pytest.mark.rule("classic.walk")
run = pytest.mark.rule("classic.run")


def move_made(terrain, *path):
    arena = yard(blue("Ann", (10, 15)), terrain=terrain)
    if refusal(arena, "move", "Ann", *path):
        return "refused"
    arena.do("move", "Ann", path=path)
    assert arena.events(f"classic.{arena['Ann'].move}")
    return arena["Ann"].move


@walk
@run
@pytest.mark.parametrize(("length", "made"), [(4, "walk"), (4.1, "run"), (8, "run"), (8.1, "refused")])
def test_a_walk_is_m_and_a_run_twice_that(length, made):
    assert move_made([], (10 + length, 15)) == made


@walk
@pytest.mark.parametrize(
    ("kind", "length", "made"),
    [
        ("difficult", 2, "walk"),
        ("difficult", 2.1, "run"),
        ("difficult", 4.1, "refused"),
        ("very-difficult", 1, "walk"),
        ("very-difficult", 1.1, "run"),
        ("very-difficult", 2.1, "refused"),
    ],
)
def test_bad_ground_halves_or_quarters_the_rate(kind, length, made):
    assert move_made([box(kind, 5, 5, 25, 25)], (10 + length, 15)) == made


@walk
@pytest.mark.parametrize(
    ("tall", "length", "made"),
    [(0.9, 4, "walk"), (1, 2, "walk"), (1, 2.1, "run"), (2, 4, "run"), (2, 4.1, "refused"), (2.1, 2, "refused")],
)
def test_walls_are_free_or_cost_half_the_move_or_bar_the_way(tall, length, made):
    assert move_made([box("wall", 10.9, 5, 11.1, 25, tall=tall)], (10 + length, 15)) == made


@walk
def test_nobody_crosses_impassable_ground_or_stops_on_a_wall():
    assert move_made([box("impassable", 11, 5, 12, 25)], (13, 15)) == "refused"
    assert move_made([box("wall", 11.9, 5, 12.1, 25, tall=0.5)], (12, 15)) == "refused"


@walk
def test_a_ladder_is_climbed_at_the_normal_rate():
    arena = yard(blue("Ann", (19.5, 15)), terrain=[PLATFORM, LADDER])
    events = arena.do("move", "Ann", path=UP_THE_LADDER)
    assert (arena["Ann"].pos, arena["Ann"].move) == ((20.5, 15, 3), "walk")
    assert [event.text for event in events if event.text] == ['Ann walks 4", up 3".']


@walk
def test_a_ramp_costs_its_slope_and_the_log_agrees_with_the_preview():
    ramp = box("ramp", 16, 13, 20, 17, tall=3, uphill=(1.0, 0.0))
    arena = yard(blue("Ann", (16, 15)), terrain=[PLATFORM, ramp])
    planned = arena.option("move", "Ann").plan([(19.2, 15, 2.4)])
    assert arena.game.preview(planned).cost == pytest.approx(4)
    events = arena.give(planned)
    assert [event.text for event in events if event.text] == ['Ann walks 4", up 2.4".']


@walk
def test_friends_make_way_but_enemies_do_not_and_only_a_charge_makes_contact():
    arena = yard(blue("Ann", (10, 15)), blue("Bo", (12, 15)), red("Rex", (10, 17)))
    assert not refusal(arena, "move", "Ann", (14, 15))
    assert "Bo is in the way" in refusal(arena, "move", "Ann", (12.5, 15))
    assert "Rex is in the way" in refusal(arena, "move", "Ann", (10, 19))
    assert "Only a charge" in refusal(arena, "move", "Ann", (10, 16))


@walk
def test_turning_is_free_and_each_fighter_moves_once():
    arena = yard(blue("Ann", (10, 15)))
    arena.do("turn", "Ann", facing=90.0)
    assert (arena["Ann"].facing, arena["Ann"].move) == (90, "")
    arena.do("move", "Ann", path=[(11, 15)], facing=180.0)
    assert arena["Ann"].facing == 180
    assert arena.option("move", "Ann").barred


@walk
def test_a_fighter_left_on_an_unrounded_spot_can_still_find_a_way():
    arena = yard(blue("Ann", (10 / 3, 15)))
    assert arena.option("move", "Ann").plan([(6.0, 15.0, 0.0)]).path == ((6, 15, 0),)


@run
@pytest.mark.parametrize(("length", "topic"), [(4, "shooting"), (5, "movement")])
def test_a_run_gives_up_shooting(length, topic):
    arena = yard(blue("Ann", (10, 15), "lasgun"), red("Rex", (30, 15)))
    arena.do("move", "Ann", path=[(10 + length, 15)])
    arena.end_phase()
    assert arena.question.topic == topic


def run_toward(*others, terrain=()):
    """Where a run from x = 10 to x = 18 ends, which is also where its preview said."""
    arena = yard(blue("Ann", (10, 15)), *others, terrain=terrain)
    dash = order(arena, "move", "Ann", (18, 15))
    shown = arena.game.preview(dash)
    arena.give(dash)
    assert (shown.path[-1], shown.title.lower()) == (arena["Ann"].pos, arena["Ann"].move)
    return arena["Ann"].pos[0]


@run
def test_a_run_stops_8_inches_from_a_visible_enemy():
    assert run_toward(red("Rex", (25, 15))) == 16


@run
@pytest.mark.parametrize("state", [{"status": "down"}, {"broken_on": 0}, {"hidden": True}])
def test_down_broken_and_hidden_enemies_do_not_stop_a_run(state):
    assert run_toward(red("Rex", (25, 15), **state), terrain=[box("wall", 24, 10, 24.2, 20, tall=0.3)]) == 18


@run
def test_an_unseen_enemy_does_not_stop_a_run():
    assert run_toward(red("Rex", (25, 15)), terrain=[box("wall", 22, 10, 23, 20, tall=3)]) == 18


@run
def test_a_run_that_would_stop_on_a_wall_or_a_friend_stops_before_them():
    assert 15 <= run_toward(red("Rex", (25, 15)), terrain=[box("wall", 15.9, 10, 16.1, 20, tall=0.5)]) <= 15.4
    assert 15 <= run_toward(red("Rex", (25, 15)), blue("Bo", (16, 15.6))) <= 15.2


@run
def test_nobody_starts_a_run_within_8_inches_of_a_visible_enemy():
    arena = yard(blue("Ann", (10, 15)), red("Rex", (19, 15)))
    assert refusal(arena, "move", "Ann", (5, 15)) == 'Too far: 5" of 4".'


@run
def test_a_run_stopped_within_a_walk_is_a_walk_and_the_planner_walks_on_instead():
    arena = yard(blue("Ann", (10, 15)), red("Rex", (20, 15)))
    assert arena.option("move", "Ann").plan([(17.0, 15.0, 0.0)]).path == ((14, 15, 0),)
    arena.do("move", "Ann", path=[(17, 15)])
    assert (arena["Ann"].pos, arena["Ann"].move) == ((11, 15, 0), "walk")


@pytest.mark.rule("classic.injury")
def test_a_fighter_who_is_down_may_only_crawl_2_inches():
    arena = yard(blue("Ann", (10, 15), status="down"))
    assert [option.action for option in arena.question.options_for("Ann")] == ["crawl"]
    assert refusal(arena, "crawl", "Ann", (12.1, 15))
    arena.do("crawl", "Ann", path=[(12, 15)])
    assert (arena["Ann"].pos, arena["Ann"].status) == ((12, 15, 0), "down")
    assert arena.events("classic.injury")[-1].text == 'Ann crawls 2".'
    assert arena.option("crawl", "Ann").barred


@pytest.mark.rule("classic.injury")
def test_a_crawl_ends_at_the_foot_of_a_ladder():
    arena = yard(blue("Ann", (18.5, 15), status="down"), terrain=[PLATFORM, LADDER])
    assert "climb" in refusal(arena, "crawl", "Ann", (19.5, 15), (19.5, 15, 1))
    assert arena.option("crawl", "Ann").plan([(21.0, 15.0, 3.0)]).path == ((19.5, 15, 0),)


@pytest.mark.rule("classic.injury")
def test_a_crawl_leaves_a_fight_only_while_a_friend_fights_on():
    ann = blue("Ann", (10, 15), status="down", foes=("Rex",))
    assert yard(ann, red("Rex", (11, 15), foes=("Ann",))).option("crawl", "Ann").barred
    arena = yard(ann, blue("Bo", (12, 15), foes=("Rex",)), red("Rex", (11, 15), foes=("Ann", "Bo")))
    arena.do("crawl", "Ann", path=[(8, 15)])
    assert (arena["Ann"].foes, arena["Rex"].foes) == ((), ("Bo",))


@pytest.mark.rule("house.ladder")
def test_stopping_on_a_ladder_needs_the_house_rule():
    halfway = [(19.5, 15, 0), (19.5, 15, 2)]
    setting = {"terrain": [PLATFORM, LADDER]}
    assert not refusal(yard(blue("Ann", (18, 15)), **setting), "move", "Ann", *halfway)
    strict = yard(blue("Ann", (18, 15)), in_play=without("house.ladder"), **setting)
    assert refusal(strict, "move", "Ann", *halfway) == "A climb must finish on a floor."


@pytest.mark.rule("house.ladder")
def test_only_one_handed_weapons_fire_from_a_ladder():
    ann = blue("Ann", (19.5, 15, 2), "lasgun", "laspistol", facing=180.0)
    arena = yard(ann, red("Rex", (12, 15)), terrain=[PLATFORM, LADDER], phase="shooting")
    barred = {option.weapon: bool(option.barred) for option in arena.question.options_for("Ann")}
    assert barred == {"lasgun": True, "laspistol": False}
