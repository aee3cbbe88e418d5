"""Several watchers fire at one move, in order along its path."""

import pytest

from game.core.orders import Order
from game.rules.classic.vehicles.bikes.state import COMBAT, SLOW
from tests.drivers.arena import blue, box, red
from tests.drivers.classic.firing_range import Range, crew, tank
from tests.drivers.classic.riverside import Riverside, boat, hand, onlookers, thrown
from tests.drivers.classic.track_day import TrackDay
from tests.drivers.classic.yard import HIT, MISS, NO_WOUND, yard

pytestmark = pytest.mark.rule("classic.overwatch")


def watcher(name, pos, weapon="lasgun", **state):
    return red(name, pos, weapon, overwatch=True, gave_up_turn=True, **state)


def fire(arena, name, x, y, dice=()):
    return arena.give(arena.question.options_for(name)[0].plan((x, y, 0.0)), dice=dice)


def shots(arena):
    """Who fired, and at what x."""
    fired = (event for event in arena.events("classic.overwatch") if event.cue and event.cue.kind == "shot")
    return [(event.actor, pytest.approx(event.cue.path[-1][0], abs=0.4)) for event in fired]


def walked(rex="ask", sid="ask", dice=()):
    """Ann walks from x = 10 to 14. Sid's best odds are at the start, and Rex's from 13, where the range is short."""
    watchers = watcher("Rex", (26, 15), standing_order=rex), watcher("Sid", (10, 22), facing=270.0, standing_order=sid)
    arena = yard(blue("Ann", (10, 15)), *watchers)
    arena.do("move", "Ann", path=[(14, 15)], dice=dice)
    return arena


def test_each_watcher_fires_until_the_mover_is_stopped():
    arena = walked()
    fire(arena, "Sid", 11, 15, [MISS])
    assert (arena["Ann"].pos[0], arena.question.units()) == (11, ["Rex"])
    assert min(x for x, _, _ in arena.question.options_for("Rex")[0].spots) == arena.question.scene.path[0][0] == 11
    fire(arena, "Rex", 13, 15, [HIT, NO_WOUND])
    assert (arena["Ann"].pos[0], arena["Ann"].moved, arena["Ann"].status) == (13, 3, "pinned")


def test_a_mover_whom_all_miss_goes_the_whole_way():
    arena = walked()
    fire(arena, "Rex", 12, 15, [MISS])
    fire(arena, "Sid", 12, 15, [MISS])
    assert (arena["Ann"].pos[0], arena["Ann"].moved, arena.question.topic) == (14, 4, "movement")


def test_once_the_mover_is_stopped_the_others_keep_their_shots():
    arena = walked()
    fire(arena, "Sid", 11, 15, [HIT, NO_WOUND])
    assert (shots(arena), arena["Rex"].overwatch) == ([("Sid", 11)], True)


def test_holding_fire_lets_the_rest_of_the_move_pass():
    arena = walked()
    arena.do("hold")
    assert (arena["Ann"].pos[0], shots(arena), arena.question.topic) == (14, [], "movement")


def test_the_preselected_shots_give_each_watcher_the_best_odds_in_turn():
    arena = walked()
    for _ in range(2):
        arena.give(arena.question.default, dice=[MISS])
    assert shots(arena) == [("Sid", 10), ("Rex", 13)]


def test_those_who_fire_at_will_do_so_in_order_along_the_path():
    assert shots(walked("fire", "fire", [MISS, MISS])) == [("Sid", 10), ("Rex", 13)]


@pytest.mark.parametrize(("x", "order"), [(11, [("Sid", 11), ("Rex", 13)]), (14, [("Rex", 13), ("Sid", 14)])])
def test_a_picked_shot_takes_its_place_among_those_fired_at_will(x, order):
    arena = walked(rex="fire")
    fire(arena, "Sid", x, 15, [MISS, MISS])
    assert shots(arena) == order


def test_a_standing_order_may_be_given_when_a_shot_is_offered():
    arena = walked()
    arena.do("standing-order:hold", "Sid")
    assert arena.question.units() == ["Rex"]
    arena.do("standing-order:fire", "Rex", dice=[MISS])
    assert (shots(arena), arena["Sid"].standing_order, arena["Ann"].pos[0]) == ([("Rex", 13)], "hold", 14)


def test_the_preview_says_whose_chance_a_late_shot_gives_up():
    watchers = watcher("Rex", (22, 15)), watcher("Sid", (10, 22), facing=270.0)
    arena = yard(blue("Ann", (10, 15)), *watchers, terrain=[box("wall", 11, 17, 16, 17.2, tall=3)])
    arena.do("move", "Ann", path=[(14, 15)])
    early, late = (arena.game.preview(arena.question.options_for("Rex")[0].plan((x, 15, 0))) for x in (10, 14))
    assert early.notes[0] == "If the move goes on, Sid may fire next."
    assert late.notes[0] == "By this point, Sid will have no shot left."


def test_a_charger_runs_the_crossfire_before_contact():
    arena = yard(blue("Ann", (15, 15)), watcher("Rex", (22, 15)), watcher("Sid", (18, 22), facing=270.0))
    arena.do("charge", "Ann", "Rex")
    fire(arena, "Sid", 17, 15, [MISS])
    fire(arena, "Rex", 21, 15, [HIT, NO_WOUND])
    assert (arena["Ann"].status, arena["Ann"].foes) == ("pinned", ())


def test_a_bike_draws_a_shot_from_each():
    day = TrackDay(band=SLOW, others=[watcher("Rex", (12, 32), facing=270), watcher("Sid", (12, 16), facing=90)])
    day.ride(COMBAT, (15, 24))
    fire(day, "Rex", 11, 24, [MISS])
    fire(day, "Sid", 13, 24, [MISS])
    assert (shots(day), day.state.unit("Bike").pos) == ([("Rex", 11), ("Sid", 13)], (15, 24, 0))


def test_a_boat_draws_a_shot_from_each():
    watchers = watcher("Sid", (12, 34), facing=270.0), watcher("Tam", (14, 35), facing=270.0)
    river = Riverside(*boat(10, 24, hand("Ann"), hand("Bea")), *watchers, *onlookers())
    river.do("row", "boat", dice=thrown("misfire"))
    river.give(Order("steer", "boat", path=((16.0, 24.0, 0.0),)))
    fire(river, "Sid", 12, 24, [HIT, NO_WOUND])
    assert river["boat"].pos[0] == pytest.approx(12, abs=0.3)
    fire(river, "Tam", 14, 24, [MISS])
    assert ([name for name, _ in shots(river)], river["boat"].pos[0], river["Bea"].moved) == (["Sid", "Tam"], 16, 6)


@pytest.mark.parametrize(("first", "fired", "ends"), [([MISS], 2, 26), ([HIT, 6, 2], 1, 22)])
def test_a_tank_draws_a_shot_from_each_until_it_is_stunned(first, fired, ends):
    hull = tank("chimera")
    guns = [
        blue(name, (x, 32), "lascannon", role="heavy", facing=270.0, overwatch=True)
        for name, x in (("Ann", 22), ("Bo", 25))
    ]
    game = Range(hull, crew("Rex", "red", hull, "driver"), *guns, active="red")
    game.do("drive", "Tank", path=[(26, 20)])
    fire(game, "Ann", 22, 20, first)
    if game.question.topic == "overwatch":
        fire(game, "Bo", 24, 20, [MISS])
    assert (len(shots(game)), game["Tank"].pos[0], game["Tank"].moved) == (fired, ends, ends - 20)


@pytest.mark.rule("tank.night")
def test_at_night_the_best_odds_wait_for_the_mover_to_come_within_18_inches():
    """Beyond 18" a shot is at -2, and within it at -1. All of this walk is at long range, in the open."""
    arena = yard(blue("Ann", (10, 15)), watcher("Rex", (31, 15)), vision=24.0)
    arena.do("move", "Ann", path=[(14, 15)])
    assert arena.question.default.path == ((12, 15, 0),)
