"""Leaving by the table's edge, and jumping a river or ending in it."""

from fractions import Fraction
from random import Random

import pytest
from msgspec.structs import replace

from game.bots import random_player, rookie
from game.bots.position import Position
from game.rules.classic.nerve import bottle
from game.rules.classic.vehicles.bikes import views
from game.rules.classic.vehicles.bikes.riding.track import GONE, Leg, Ride, lay
from game.storage.battles.classic_save_checks import classic_faults
from tests.drivers.arena import blue, box, red
from tests.drivers.classic.track_day import BREAK_NECK, COMBAT, FAST, SLOW, TrackDay, biker, keeps_control

leaving = pytest.mark.rule("bike.leaving")
NO_WOUND, STRAIGHT = 1, 3


def river(near, far):
    return replace(box("impassable", near, 0, far, 48), sort="river")


@leaving
def test_a_bike_that_crosses_the_edge_leaves_unharmed_with_its_crew():
    day = TrackDay(biker(), biker("Bo", status="pinned"), band=FAST, facing=180)
    shown = day.preview(FAST, (-10, 24))
    assert ("leaves the battle unharmed" in shown.warning, shown.path[-1][0]) == (True, pytest.approx(0, abs=0.01))
    day.ride(FAST, (-10, 24))
    assert (day.bike.on_table, day.bike.ending, day.bike.wounds) == (False, "running", 2)
    assert [(f.away, f.on_table, f.aboard, f.casualty) for f in (day["Ann"], day["Bo"])] == [
        ("left", False, "", False)
    ] * 2
    assert dict(row[:2] for row in views.report(day.state, "blue").rows)["Bike"] == "Got away"
    assert list(classic_faults(day.state, ["blue", "red"])) == []


@leaving
@pytest.mark.rule("classic.bottle")
def test_those_who_ride_off_count_on_neither_side_of_the_bottle_fraction():
    others = [blue("Cy", (20, 5), status="down"), blue("Di", (25, 5))]
    day = TrackDay(biker(), biker("Bo"), others=others, band=SLOW, facing=180)
    assert (bottle.casualties(day.state, "blue"), bottle.threshold(day.state, "blue")) == (1, 2)
    day.do("leave", "Ann")
    assert (bottle.casualties(day.state, "blue"), bottle.threshold(day.state, "blue")) == (1, 1)


@leaving
def test_a_gang_that_has_all_ridden_off_loses_and_earns_its_experience():
    day = TrackDay(band=SLOW, facing=180)
    del day.state.fighters["Pal"]
    day.do("leave", "Bike", dice=[4, 1])
    assert (day.state.outcome.winner, day["Ann"].experience) == ("red", 4)
    assert "had nobody left on the table" in day.state.outcome.text


@leaving
def test_a_runaway_leaves_too_and_ending_the_phase_says_so():
    day = TrackDay(band=COMBAT, speed=9, facing=180, out_of_control=True)
    assert "heading off the table" in day.game.preview(day.option("end-phase").order()).warning
    day.do("roll-on", "Bike", dice=[STRAIGHT])
    assert (day.bike.gone, day["Ann"].away) == ("left", "left")


@leaving
def test_a_pinned_rider_may_swerve_from_the_edge():
    day = TrackDay(biker(status="pinned"), band=COMBAT, speed=9, facing=180)
    day.do("roll-on", "Bike")
    assert "the table's edge" in day.question.prompt


@leaving
def test_pointing_leaves_only_beyond_the_edge_and_a_nose_over_it_is_moved_back():
    day = TrackDay(band=SLOW, facing=180)
    option = day.option("ride:1", "Bike")
    near, beyond = (option.plan([(x, 24.0, 0.0)]) for x in (0.2, -0.5))
    assert ["leaves" in day.game.preview(order).warning for order in (near, beyond)] == [False, True]
    promised = day.game.preview(near).path[-1]
    day.give(near)
    assert (day.bike.pos, min(x for x, _ in day.bike.outline) >= 0) == (promised, True)


@leaving
def test_a_drop_that_would_land_beyond_the_edge_leaves():
    day = TrackDay(at=(5, 24, 3), band=SLOW, facing=180, terrain=[box("floor", 2, 20, 10, 28, base=3)])
    day.ride(COMBAT, (-4, 24))
    assert (day.bike.gone, day.bike.wounds) == ("left", 2)


@pytest.mark.rule("bike.jump")
def test_a_river_is_jumped_as_a_gap_of_half_the_move():
    day = TrackDay(band=FAST, terrain=[river(9, 19)])
    jumped = Fraction(5, 6) * keeps_control(5)
    assert [day.preview(BREAK_NECK, (x, 24)).chance("control") for x in (24.9, 25)] == [0, jumped]
    assert [bool(day.preview(BREAK_NECK, (x, 24)).loss) for x in (24.9, 25)] == [True, False]
    assert "17% of the time, it is lost for good" in day.preview(BREAK_NECK, (25, 24)).warning
    day.ride(BREAK_NECK, (25, 24), dice=[2, NO_WOUND, 3])
    assert (day.bike.pos, day["Ann"].aboard) == ((25, 24, 0), "Bike")
    assert 'a jump of 10": a Strength 5 hit' in day.texts("bike.jump")


@pytest.mark.rule("bike.jump", "bike.terrain")
def test_with_no_ramp_the_river_takes_the_bike():
    day = TrackDay(band=FAST, terrain=[river(9, 19)])
    day.ride(BREAK_NECK, (25, 24), dice=[1])
    assert (day.bike.ending, day["Ann"].status) == ("sunk", "out")


@pytest.mark.rule("bike.jump", "bike.terrain")
def test_a_wall_in_the_river_brings_a_jump_down_in_it():
    day = TrackDay(band=FAST, terrain=[river(9, 19), box("wall", 14, 22, 15, 26, tall=8)])
    assert day.preview(BREAK_NECK, (25, 24)).chance("control") == 0
    day.ride(BREAK_NECK, (25, 24), dice=[2])
    assert day.bike.ending == "sunk"


@pytest.mark.parametrize("bot", [rookie, random_player])
@pytest.mark.parametrize(("facing", "terrain"), [(180, []), (0, [river(8, 11)])])
def test_bots_turn_away_from_the_edge_and_the_river(bot, facing, terrain):
    day = TrackDay(band=FAST, facing=facing, terrain=terrain, others=[red("Bait", (20, 24))])
    for seed in range(1 if bot is rookie else 12):
        shown = day.game.preview(bot.choose(Position(day.question, day.state, day.game.fork, Random(seed))))
        assert "leaves the battle" not in shown.warning and "river" not in shown.warning + shown.loss


def test_the_rookie_ends_no_ride_where_a_pinned_rider_would_run_into_the_river():
    day = TrackDay(band=SLOW, terrain=[river(24, 34)], others=[red("Bait", (36, 24))])
    day.give(rookie.choose(Position(day.question, day.state, day.game.fork, Random(0))))
    bike = day.bike
    assert bike.moved > 0
    assert lay(day.state, bike, Ride(bike.band, bike.speed, (Leg(bike.facing, bike.speed),)))[-1].kind not in GONE
