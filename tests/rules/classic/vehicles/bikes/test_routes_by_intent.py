"""Where a bike goes when it is pointed at a place or at an enemy."""

from random import Random

import pytest

from game.core.space import ahead, flat_distance
from game.rules.common.piloting import THERE
from tests.drivers.arena import blue, box, red
from tests.drivers.classic.track_day import BREAK_NECK, COMBAT, FAST, SLOW, TrackDay
from tests.drivers.pointing import promised, routed

near = lambda *pos: pytest.approx(pos, abs=0.11)  # noqa: E731
SEEDS = [*range(3), *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(3, 40))]


def shown(day, action, *spot, target=""):
    option = day.option(action, "Bike")
    return day.game.preview(routed(option, *spot, target=target))


def cluttered(seed):
    rng = Random(seed)
    spots = [ahead((24, 24, 0), rng.uniform(-100, 100), rng.uniform(5, 15)) for _ in range(9)]
    walls = [
        box("wall", x - 0.5, y - 0.5, x + rng.uniform(0, 2), y + rng.uniform(0, 2), tall=3) for x, y, _ in spots[:7]
    ]
    others = [blue(f"Friend {n}", spot[:2]) for n, spot in enumerate(spots[7:])]
    band, kind = (COMBAT, FAST, SLOW)[seed % 3], rng.choice(("trike", "motorcycle"))
    day = TrackDay(at=(24, 24), band=band, kind=kind, terrain=walls, others=others)
    return day, day.option(f"ride:{band}", "Bike"), rng


def test_a_trike_pointed_round_a_corner_goes_round_it():
    day = TrackDay(kind="trike", band=COMBAT, terrain=[box("wall", 2, 25.5, 9, 40, tall=3)])
    assert day.preview(COMBAT, (11.5, 29)).chance("control") == 0
    ride = shown(day, "ride:2", 11.5, 29)
    assert (ride.chance("control"), ride.path[-1], ride.warning) == (1, near(11.5, 29, 0), "")


def test_the_risk_that_is_left_is_the_least_and_is_told():
    ride = shown(TrackDay(band=BREAK_NECK), "ride:4", 24, 32)
    assert (ride.path[-1], ride.chance("control"), len(ride.checks)) == (near(24, 32, 0), 0.5, 1)


def test_out_of_reach_it_goes_as_far_as_it_can_along_the_safe_way():
    day = TrackDay(band=COMBAT, terrain=[box("wall", 14, 10, 15, 27, tall=3)])
    ride = shown(day, "ride:2", 30, 24)
    assert (ride.chance("control"), ride.cost) == (1, 12)
    assert ride.path[-1][0] > 15 and ride.path[-1][1] > 27


def test_pointing_at_a_roof_finds_the_ramp():
    ramp = box("ramp", 9, 25, 13, 28, tall=2, uphill=(1.0, 0.0))
    day = TrackDay(band=COMBAT, terrain=[ramp, box("building", 13, 20, 22, 30, tall=2)])
    ride = shown(day, "ride:2", 15, 25, 2)
    assert (ride.chance("control"), ride.path[-1]) == (1, near(15, 25, 2))


def test_waypoints_are_followed_whatever_is_in_the_way():
    day = TrackDay(band=COMBAT, others=[blue("Bo", (9, 24))])
    (order,) = day.option("ride:2", "Bike").route([(11.0, 24.0, 0.0), (15.0, 24.0, 0.0)])
    assert [mark.unit for mark in day.game.preview(order).marks] == ["Bo"]
    assert not shown(day, "ride:2", 15, 24).marks


@pytest.mark.parametrize(("room", "ending"), [(13, "unless it turns 90° left."), (1, "no safe swerve is clear.")])
def test_a_ride_that_ends_at_a_wall_shows_next_turns_crash(room, ending):
    sides = [box("wall", 18, y, 22, y + 1, tall=3) for y in (23 - room, 24 + room)]
    day = TrackDay(band=FAST, terrain=[box("wall", 21.3, 10, 22, 40, tall=3), *sides])
    ride = day.preview(FAST, (20, 24))
    assert (ride.strokes[0].label, ride.strokes[0].tone) == ("Next turn: crash", "bad")
    assert ride.warning.startswith('Next turn it must go at least 6". Straight on, it crashes into the wall after 0.1"')
    assert ride.warning.endswith(ending)


def test_a_clear_road_shows_the_least_that_it_must_go_and_a_bike_that_can_stop_shows_nothing():
    (stroke,) = TrackDay(band=FAST).preview(FAST, (20, 24)).strokes
    assert (stroke.points[-1], stroke.tone) == ((26, 24, 0), "plain")
    assert not TrackDay(band=COMBAT).preview(COMBAT, (15, 24)).strokes


def test_pointing_at_an_enemy_gives_a_pass_with_the_odds_that_are_then_offered():
    day = TrackDay(band=COMBAT, others=[red("Rex", (12, 24))])
    order = routed(day.option("ride:2", "Bike"), 12, 24, target="Rex")
    ride = day.game.preview(order)
    assert (ride.title, ride.chance("control")) == ("Hit and Run on Rex: Combat speed", 1)
    day.give(order)
    strike = day.option("hit-and-run:Ann")
    assert (strike.barred, strike.preview(strike.order()).chance("win")) == ("", ride.chance("win"))


def test_the_bar_chooses_between_the_ways_at_an_enemy():
    day = TrackDay(band=COMBAT, others=[red("Rex", (12, 27))])
    assert shown(day, "ride-at:pass", target="Rex").title.startswith("Hit and Run on Rex")
    assert shown(day, "ride-at:run-down", target="Rex").title.startswith("Run down Rex")
    assert shown(day, "ride-at:pass", 20, 20).refusal == "Point at an enemy."
    order = routed(day.option("ride-at:ride-up", "Bike"), target="Rex")
    promise = day.game.preview(order).chance("win")
    day.give(order)
    charge = day.option("bike-charge", "Ann")
    assert charge.preview(charge.order("Rex")).chance("win") == promise > 0
    assert TrackDay(band=COMBAT).option("ride-at:pass", "Bike").barred.startswith("No enemy is within a ride")


@pytest.mark.parametrize("seed", SEEDS)
def test_every_point_of_the_area_is_reached_without_a_roll(seed):
    day, option, rng = cluttered(seed)
    points = promised(option.bands()[0], day.bike.pos, rng, 12)
    assert points
    for point in points:
        ride = day.game.preview(routed(option, *point))
        assert (ride.refusal, ride.checks, ride.chance("control")) == ("", (), 1), point
        assert flat_distance(ride.path[-1], point) <= THERE, point


@pytest.mark.parametrize("seed", SEEDS)
def test_a_route_is_no_riskier_than_the_straight_way_or_one_waypoint(seed):
    day, option, rng = cluttered(seed)
    compared = 0
    for _ in range(8):
        goal = ahead(day.bike.pos, rng.uniform(-70, 70), rng.uniform(option.least + 1, option.most - 0.5))
        bends = [[ahead(day.bike.pos, rng.uniform(-60, 60), rng.uniform(1, option.most * 0.8))] for _ in range(8)]
        ride = day.game.preview(routed(option, *goal))
        for way in (day.preview(option.band, *bend, goal) for bend in ([], *bends)):
            if not way.refusal and way.chance("control") and flat_distance(way.path[-1], goal) < 0.05:
                compared += 1
                assert ride.chance("control") >= way.chance("control"), (goal, way.path)
                assert flat_distance(ride.path[-1], goal) <= THERE, (goal, way.path)
    assert compared
