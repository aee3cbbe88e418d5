"""Speed, turns and control."""

from fractions import Fraction
from random import Random

import numpy as np
import pytest

from tests.drivers.arena import blue, box, red
from tests.drivers.classic.track_day import BREAK_NECK, COMBAT, FAST, SLOW, STOPPED, TrackDay, biker, machine

near = lambda *pos: pytest.approx(pos, abs=0.11)  # noqa: E731
RIGHT, STRAIGHT, LEFT = 1, 3, 6


def modifiers(event):
    return [(each.value, each.rule) for each in event.modifiers]


@pytest.mark.rule("bike.speed")
@pytest.mark.parametrize(
    ("band", "least", "most"), [(SLOW, 0, 6), (COMBAT, 6, 12), (FAST, 12, 18), (BREAK_NECK, 18, 24)]
)
def test_each_band_has_its_distances_ends_included(band, least, most):
    day = TrackDay(band=band)
    (shown,) = day.option(f"ride:{band}", "Bike").bands()
    assert (shown.least, shown.allowance) == (least, most)
    assert [day.preview(band, (5 + far, 24)).refusal for far in (least, most)] == ["", ""]
    assert "Too far" in day.preview(band, (5.1 + most, 24)).refusal
    assert not least or "Too short" in day.preview(band, (4.9 + least, 24)).refusal
    day.ride(band, (5 + most, 24))
    assert (day.bike.pos, day.bike.speed, day["Ann"].pos) == ((5 + most, 24, 0), most, (5.3 + most, 24, 0))
    assert day.events("bike.speed") and day.open_bands() == []


@pytest.mark.rule("bike.speed")
@pytest.mark.parametrize(
    ("band", "following"),
    [(STOPPED, [0, 1, 2]), (SLOW, [0, 1, 2, 3]), (COMBAT, [1, 2, 3, 4]), (FAST, [2, 3, 4]), (BREAK_NECK, [3, 4])],
)
def test_up_two_bands_or_down_one(band, following):
    assert TrackDay(band=band).open_bands() == following


@pytest.mark.rule("bike.speed")
@pytest.mark.parametrize(
    ("band", "path", "rolls"),
    [
        (SLOW, [(6, 24), (6, 25), (5, 25), (5, 23)], 0),
        (COMBAT, [(8, 24), (8, 30)], 0),
        (COMBAT, [(8, 24), (10, 26), (14, 26)], 0),
        (COMBAT, [(8, 24), (8, 28), (10, 30)], 1),
        (FAST, [(12, 24), (17, 29)], 0),
        (FAST, [(12, 24), (17, 30)], 1),
        (BREAK_NECK, [(15, 24), (25, 25)], 1),
        (BREAK_NECK, [(15, 24), (15, 34)], 2),
    ],
)
def test_safe_turns(band, path, rolls):
    day = TrackDay(band=band)
    assert len(day.preview(band, *path).checks) == rolls
    day.ride(band, *path, dice=[1] * rolls)
    assert (day.bike.pos, len(day.events("bike.skid"))) == (near(*path[-1], 0), rolls)


@pytest.mark.rule("bike.speed")
def test_a_stopped_bike_faces_any_way():
    day = TrackDay(band=SLOW)
    day.do("ride:0", "Ann", facing=200)
    assert (day.bike.band, day.bike.facing, day["Ann"].move) == (STOPPED, 200, "")
    day.next_turn()
    day.ride(COMBAT, (15, 24))
    assert day.bike.pos == (15, 24, 0)


@pytest.mark.rule("bike.speed")
def test_a_bike_with_no_order_still_moves_before_the_phase_ends():
    day = TrackDay(band=BREAK_NECK, speed=20)
    assert 'run on 12"' in day.game.preview(day.option("end-phase").order()).warning
    day.end_phase()
    assert (day.bike.pos, day.bike.band) == ((17, 24, 0), FAST)


@pytest.mark.rule("bike.speed")
def test_a_downed_bike_coasts_down_a_band_a_turn_and_can_be_steered():
    day = TrackDay(band=BREAK_NECK, speed=20, condition="down")
    assert day.open_bands() == [FAST]
    assert "Too far" in day.preview(FAST, (18, 24)).refusal
    day.ride(FAST, (17, 24))
    day.next_turn()
    day.ride(COMBAT, (17, 30))
    day.next_turn()
    assert day.open_bands() == [STOPPED]


@pytest.mark.rule("bike.gear.overcharged-engine")
def test_an_overcharged_engine_adds_one_to_move():
    plain, tuned = TrackDay(band=FAST), TrackDay(band=FAST, fittings=("overcharged-engine",))
    assert [bool(day.preview(FAST, (26, 24)).refusal) for day in (plain, tuned)] == [True, False]
    assert [bool(day.preview(FAST, (18, 24)).refusal) for day in (plain, tuned)] == [False, True]


SKID = ((15, 24), (22, 31))  # 19.9" with one turn of 45°


@pytest.mark.rule("bike.control")
@pytest.mark.rule("bike.skid")
def test_a_pass_keeps_control():
    day = TrackDay(band=FAST)
    shown = day.preview(BREAK_NECK, *SKID)
    assert (shown.chance("control"), shown.facing) == (Fraction(1, 2), 45)
    assert [(pin.pos, pin.label) for pin in shown.pins] == [((15, 24, 0), "Skid turn: 50%")]
    day.ride(BREAK_NECK, *SKID, dice=[3])
    assert (day.bike.pos, day["Ann"].status, day.events("bike.control")[0].passed) == (
        near(22, 31, 0),
        "standing",
        True,
    )


@pytest.mark.rule("bike.control")
@pytest.mark.rule("bike.skid")
@pytest.mark.rule("bike.pinned-rider")
def test_missing_by_one_pins_the_rider_who_runs_straight_on_in_the_new_direction():
    day = TrackDay(band=FAST)
    day.ride(BREAK_NECK, (15, 24), (18, 27), (25, 27), dice=[4])
    assert (day["Ann"].status, day.bike.facing, day.bike.pos) == ("pinned", 45, near(22.95, 31.95, 0))


@pytest.mark.rule("bike.control")
@pytest.mark.rule("bike.out-of-control")
@pytest.mark.parametrize(
    ("face", "end"), [(1, (15, 38)), (2, (15, 38)), (3, (24.9, 33.9)), (4, (24.9, 33.9)), (5, (29, 24)), (6, (29, 24))]
)
def test_missing_by_two_sends_it_off_from_that_spot_to_the_top_of_its_band(face, end):
    day = TrackDay(band=FAST)
    day.ride(BREAK_NECK, *SKID, dice=[5, face])
    assert (day.bike.pos, day.bike.speed, day.bike.out_of_control) == (near(*end, 0), 24, False)
    assert [event.cue.style for event in day.events("bike.out-of-control") if event.cue] == ["skid"]


@pytest.mark.rule("bike.control")
@pytest.mark.rule("bike.thrown")
def test_missing_by_three_throws_the_rider_two_inches():
    day = TrackDay(band=SLOW)
    # Three turns at 13": thrown to the left, a Strength 3 hit that needs 4+, and the bike runs on.
    day.ride(FAST, (9, 24), (9, 33), dice=[6, 180, 3, STRAIGHT])
    assert (day["Ann"].aboard, day["Ann"].status, day["Ann"].pos) == ("", "pinned", near(9 - 0.45 - 2.5, 24.3, 0))
    assert (day.events("classic.to-wound")[0].needs, day.bike.pos) == (4, near(9, 38, 0))
    assert day.bike.out_of_control and day.events("bike.thrown")


@pytest.mark.rule("bike.thrown")
def test_the_thrown_are_pinned_at_any_speed_and_stop_at_a_wall():
    day = TrackDay(
        band=SLOW, sputters=2, terrain=[box("wall", 5, 20, 6, 23, tall=3), box("wall", 5, 25, 6.5, 30, tall=3)]
    )
    day.ride(SLOW, (8, 24), (8, 26), dice=[6, 150, STRAIGHT])
    assert (day["Ann"].status, day.events("classic.to-wound")) == ("pinned", [])
    assert 6.95 <= day["Ann"].pos[0] < 7.3


@pytest.mark.rule("bike.control")
@pytest.mark.rule("bike.unskilled")
def test_the_modifiers():
    rider = blue("Ann", (0, 0), stats={"i": 9})
    rubble = [box("difficult", 7, 20, 9, 28), box("very-difficult", 12, 20, 20, 28)]
    day = TrackDay(rider, kind="atv", band=FAST, sputters=1, wounding_hits=2, terrain=rubble)
    path = ((8, 24), (13, 25), (19, 25))
    shown = day.preview(FAST, *path)
    day.ride(FAST, *path, dice=[1, 1])
    first, second = day.events("bike.control")
    always = [(-2, "bike.control"), (-1, "bike.sputter"), (-1, "bike.unskilled")]
    assert modifiers(first) == [(-1, "bike.terrain"), *always]
    assert modifiers(second) == [(-2, "bike.terrain"), (-1, "bike.control"), *always]
    assert [check.needs for check in shown.checks] == [first.needs, second.needs] == [4, 2]


@pytest.mark.rule("bike.sputter")
@pytest.mark.parametrize(("sputters", "rolls", "top"), [(0, 0, 4), (1, 1, 3), (2, 2, 2)])
def test_each_sputter_hit_costs_a_safe_turn_at_combat_speed(sputters, rolls, top):
    day = TrackDay(band=COMBAT, sputters=sputters)
    assert (len(day.preview(COMBAT, (8, 24), (8, 30)).checks), day.open_bands()[-1]) == (rolls, top)


@pytest.mark.rule("bike.skill.dare-devil")
def test_a_dare_devil_may_roll_a_skid_again():
    day = TrackDay(biker("Ann", "dare-devil"), band=FAST)
    assert day.preview(BREAK_NECK, *SKID).chance("control") == Fraction(3, 4)
    day.ride(BREAK_NECK, *SKID, dice=[6])
    day.do("reroll", dice=[2])
    assert (day.bike.pos, day.bike.control_rolls, day["Ann"].aboard) == (near(22, 31, 0), 1, "Bike")


@pytest.mark.rule("bike.skill.dare-devil")
def test_a_dare_devil_may_keep_the_first_roll():
    day = TrackDay(biker("Ann", "dare-devil"), band=FAST)
    day.ride(BREAK_NECK, *SKID, dice=[4])
    day.do("keep")
    assert day["Ann"].status == "pinned"


@pytest.mark.rule("bike.types")
@pytest.mark.rule("bike.terrain")
@pytest.mark.parametrize(
    ("kind", "passengers", "difficult", "impassable"),
    [("motorcycle", 1, COMBAT, 0), ("trike", 2, FAST, SLOW), ("atv", 2, BREAK_NECK, FAST)],
)
def test_what_each_kind_carries_and_crosses(kind, passengers, difficult, impassable):
    assert len(machine(kind=kind).seats) == 1 + passengers
    for ground, top in (("difficult", difficult), ("very-difficult", impassable)):
        days = {band: TrackDay(kind=kind, band=band, terrain=[box(ground, 8, 20, 9, 28)]) for band in range(1, 5)}
        safe = [band for band, day in days.items() if day.preview(band, (5 + 6 * band, 24)).chance("control")]
        assert safe == list(range(1, top + 1))


@pytest.mark.rule("bike.terrain")
def test_bad_ground_sends_it_out_of_control_then_halts_it_and_tests_everyone():
    day = TrackDay(biker(), biker("Bo"), band=FAST, terrain=[box("difficult", 10, 20, 12, 28)])
    # Ann stays on. Bo falls off at 18", and the Strength 8 hit fails to wound.
    day.ride(FAST, (18, 24), dice=[STRAIGHT, 3, 4, 1])
    assert (day.bike.pos, day.bike.band) == (near(23, 24, 0), STOPPED)
    assert [(day[name].aboard, day[name].status) for name in ("Ann", "Bo")] == [("Bike", "standing"), ("", "pinned")]


@pytest.mark.rule("bike.terrain")
def test_nothing_crosses_a_pool():
    day = TrackDay(kind="atv", band=SLOW, terrain=[box("impassable", 9, 20, 12, 28)])
    day.ride(SLOW, (11, 24), dice=[1])
    assert (day.bike.pos, day.bike.band) == (near(7.7, 24, 0), STOPPED)


@pytest.mark.rule("bike.terrain")
def test_a_river_takes_the_bike_and_its_crew():
    pool = box("impassable", 9, 0, 20, 48)
    day = TrackDay(
        biker(), biker("Bo"), band=SLOW, terrain=[type(pool)(1, "River", "impassable", pool.outline, sort="river")]
    )
    day.ride(SLOW, (11, 24))
    assert (day.bike.condition, day.bike.on_table, day["Ann"].status, day["Bo"].status) == ("lost", False, "out", "out")


@pytest.mark.rule("bike.pinned-rider")
def test_a_rider_always_tests_to_get_up_and_a_passenger_does_not():
    alone = TrackDay(biker(status="pinned"), phase="start", dice=[3])
    assert alone["Ann"].status == "standing"
    rider = biker(role="juve")
    carried = TrackDay(rider, biker("Bo", status="pinned"), phase="start")
    assert carried["Bo"].status == "pinned"


@pytest.mark.rule("bike.pinned-rider")
def test_a_pinned_rider_repeats_the_last_distance():
    day = TrackDay(biker(status="pinned"), band=COMBAT, speed=9)
    assert day.open_bands() == []
    day.do("roll-on", "Bike")
    assert (day.bike.pos, day.bike.band) == ((14, 24, 0), COMBAT)


def heading_for_a_pillar(band, speed):
    day = TrackDay(biker(status="pinned"), band=band, speed=speed, terrain=[box("wall", 12.2, 23.5, 13, 24.5, tall=3)])
    day.do("roll-on", "Bike")
    assert (day.question.topic, day.bike.pos) == ("swerve", near(8, 24, 0))
    return day


@pytest.mark.rule("bike.pinned-rider")
@pytest.mark.parametrize(("face", "facing"), [(3, 45), (4, 315)])
def test_a_swerve_takes_an_initiative_test_and_goes_either_way(face, facing):
    day = heading_for_a_pillar(COMBAT, 9)
    day.do("swerve", dice=[3, face])
    assert (day.bike.facing, day.bike.moved, day.events("bike.collision")) == (facing, pytest.approx(9, abs=0.01), [])


@pytest.mark.rule("bike.pinned-rider")
def test_a_failed_swerve_holds_the_line_and_an_unsafe_one_takes_a_control_roll():
    frozen = heading_for_a_pillar(COMBAT, 9)
    frozen.do("swerve", dice=[4])
    assert frozen.bike.pos == near(11, 24, 0)
    flat_out = heading_for_a_pillar(BREAK_NECK, 18)
    flat_out.do("swerve", dice=[1, 1, 2])
    assert len(flat_out.events("bike.control")) == 1


@pytest.mark.rule("bike.out-of-control")
def test_a_rider_who_goes_down_falls_off_and_a_passenger_takes_over_at_the_end_of_the_turn():
    day = TrackDay(biker(status="down"), biker("Bo"), band=COMBAT, speed=8, phase="charges")
    assert (day["Ann"].aboard, day.bike.out_of_control) == ("", True)
    day.do("take-control", "Bo")
    day.do("roll-on", "Bike", dice=[STRAIGHT])
    assert (day.bike.pos, day.bike.out_of_control, bool(day["Bo"].busy)) == ((17, 24, 0), True, True)
    day.next_turn(dice=[3])
    assert (day["Bo"].seat, day.open_bands()) == ("rider", [1, 2, 3, 4])


@pytest.mark.rule("bike.out-of-control")
def test_a_wreck_runs_wild_but_slows():
    day = TrackDay(band=FAST, speed=15, condition="out", out_of_control=True)
    day.end_phase(dice=[STRAIGHT])
    assert (day.bike.pos, day.bike.band) == ((11, 24, 0), COMBAT)


@pytest.mark.rule("bike.speed")
def test_overwatch_cuts_in_and_the_ride_goes_on():
    day = TrackDay(band=SLOW, others=[red("Eye", (12, 32), "lasgun", facing=270, overwatch=True)])
    assert "Eye" in day.preview(COMBAT, (15, 24)).warning
    day.ride(COMBAT, (15, 24))
    shot = day.question.options_for("Eye")[0]
    events = day.give(shot.plan((11, 24, 0)), dice=[1])
    stops = [event.cue.path[-1] for event in events if event.cue and event.cue.style == "bike"]
    assert stops == [near(11, 24, 0), (15, 24, 0)]
    assert not day["Eye"].overwatch


@pytest.mark.parametrize("band", [SLOW, COMBAT, FAST, BREAK_NECK])
def test_pointing_anywhere_gives_a_legal_ride_and_so_does_sampling(band):
    day, rng = TrackDay(at=(20, 24), band=band, terrain=[box("wall", 28, 20, 29, 26, tall=3)]), Random(band)
    option = day.option(f"ride:{band}", "Bike")
    plans = [option.plan([(rng.uniform(0, 48), rng.uniform(0, 48), 0.0) for _ in range(1 + n % 3)]) for n in range(40)]
    orders = [*plans, *(option.sample(rng) for _ in range(20))]
    assert [order for order in orders if day.game.preview(order).refusal] == []
    assert len(set(orders)) > 40


def test_a_plan_curves_to_the_pointer_and_pulls_up_short_of_a_wall():
    day = TrackDay(band=SLOW, terrain=[box("wall", 15, 20, 16, 26, tall=3)])
    option = day.option("ride:2", "Bike")
    curve = day.game.preview(option.plan([(10, 31, 0)]))
    assert (curve.path[1][1], curve.path[-1], curve.checks) == (24, near(10, 31, 0), ())
    short = day.game.preview(option.plan([(17, 24, 0)]))
    assert (short.path[-1], short.warning) == (near(13.65, 24, 0), "")
    reach = option.bands()[0].range.costs(np.array([(13.0, 24, 0), (16.5, 24, 0), (1, 24, 0)]))
    assert reach.tolist() == [8, np.inf, np.inf]


@pytest.mark.rule("bike.jump")
def test_a_jump_to_a_slightly_lower_floor_is_a_hit_of_half_the_gap():
    floors = box("floor", 0, 20, 9, 28, base=3.5), box("floor", 14, 20, 30, 28, base=3)
    day = TrackDay(at=(5, 24, 3.5), terrain=floors, band=COMBAT, speed=8.0)
    assert day.preview(COMBAT, (17, 24, 3)).notes[0].startswith('The jump of 5": Strength 3')


@pytest.mark.rule("classic.overwatch")
@pytest.mark.parametrize(("to", "fast"), [(14, False), (17, True)])
def test_a_bike_is_a_fast_target_by_its_speed_though_a_wall_will_cut_the_ride_short(to, fast):
    eye = red("Eye", (8, 32), "lasgun", facing=270, overwatch=True)
    day = TrackDay(band=SLOW, others=[eye], terrain=[box("wall", 12, 22, 13, 26, tall=8)])
    day.ride(COMBAT, (to, 24))
    shown = day.game.preview(day.question.options_for("Eye")[0].plan((7, 24, 0)))
    assert ('target moved 10" or more' in [modifier.why for modifier in shown.checks[0].modifiers]) == fast
