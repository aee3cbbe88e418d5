"""Collisions, jumps and drops, and getting on and off."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from tests.drivers.arena import blue, box, red
from tests.drivers.classic.track_day import (
    BREAK_NECK,
    COMBAT,
    FAST,
    SLOW,
    STOPPED,
    TrackDay,
    biker,
    keeps_control,
    machine,
    walkways,
)

near = lambda *pos: pytest.approx(pos, abs=0.11)  # noqa: E731
WALL = box("wall", 10, 20, 10.1, 28, tall=3)
BARREL = replace(box("wall", 10, 23.5, 11, 24.5, tall=1.3, name="Barrel"), breaks=(4, 1))
NO_WOUND = 1


def strengths(day):
    """Of every hit, from its roll to wound or from its being too weak for one."""
    return [int((event.basis or event.text).split()[1]) for event in day.events("classic.to-wound")]


@pytest.mark.rule("bike.collision")
def test_under_ten_inches_nothing_is_damaged_but_the_crew_may_be_pinned():
    day = TrackDay(biker(), biker("Bo"), band=COMBAT, terrain=[WALL])
    day.ride(COMBAT, (14.9, 24), dice=[3, 4])
    assert (day.bike.pos, day.bike.band, strengths(day)) == (near(8.8, 24, 0), STOPPED, [])
    assert (day["Ann"].status, day["Bo"].status) == ("standing", "pinned")


@pytest.mark.rule("bike.collision")
@pytest.mark.parametrize(
    ("band", "speed", "hits"), [(COMBAT, 10, [5]), (FAST, 14, [5, 4]), (FAST, 15, [6, 5]), (BREAK_NECK, 20, [7, 10])]
)
def test_a_wall_gives_the_bike_its_own_hit_and_the_rider_one_for_the_declared_speed(band, speed, hits):
    day = TrackDay(band=band, terrain=[WALL])
    shown = day.preview(band, (5 + speed, 24))
    day.ride(band, (5 + speed, 24), dice=[NO_WOUND] * len(hits))
    assert (strengths(day), day.bike.band, day.bike.pos) == (hits, STOPPED, shown.path[-1])
    assert day["Ann"].status == ("pinned" if speed > 10 else "standing")
    assert f"Strength {hits[0]}" in shown.warning


@pytest.mark.rule("bike.collision")
def test_a_wall_does_d4_wounds():
    day = TrackDay(band=COMBAT, terrain=[WALL])
    day.ride(COMBAT, (15, 24), dice=[4, 1, 6, 4, 3])
    assert day.bike.condition == "down"


@pytest.mark.rule("bike.collision")
def test_smashing_through_takes_a_control_roll():
    day = TrackDay(band=FAST, terrain=[BARREL])
    assert day.preview(FAST, (18, 24)).chance("control") == Fraction(2, 3) * keeps_control(4)
    day.ride(FAST, (18, 24), dice=[3, 1, NO_WOUND, 3])
    assert (strengths(day), day.bike.pos, day.state.terrain.pieces) == ([5, 4], (18, 24, 0), ())
    assert len(day.events("bike.control")) == 1


@pytest.mark.rule("bike.collision")
def test_what_is_not_smashed_stops_the_bike():
    day = TrackDay(band=FAST, terrain=[BARREL])
    day.ride(FAST, (18, 24), dice=[2, NO_WOUND, NO_WOUND])
    assert (strengths(day), day.bike.pos, len(day.state.terrain.pieces)) == ([5, 4, 3], near(8.8, 24, 0), 1)


@pytest.mark.rule("bike.collision")
def test_a_bike_that_is_taken_down_stops_even_in_the_wreckage():
    day = TrackDay(band=FAST, wounds_lost=1, terrain=[BARREL])
    day.ride(FAST, (18, 24), dice=[3, 1, 6, 1, 6, 3, 1, NO_WOUND])
    assert (day.bike.condition, day.bike.band, day.bike.pos) == ("down", STOPPED, near(8.8, 24, 0))
    assert modifiers_of(day) == [-1]


def modifiers_of(day):
    return [each.value for event in day.events("bike.control") for each in event.modifiers]


@pytest.mark.rule("bike.dodge")
def test_a_fighter_who_passes_an_initiative_test_is_moved_out_of_the_way():
    day = TrackDay(band=SLOW, others=[blue("Cy", (10, 24.2))])
    assert [mark.unit for mark in day.preview(FAST, (18, 24)).marks] == ["Cy"]
    day.ride(FAST, (18, 24), dice=[3])
    assert (day["Cy"].pos, day.bike.pos, day.events("bike.collision")) == (near(10, 24.97, 0), (18, 24, 0), [])
    assert day.events("bike.dodge")[0].passed


@pytest.mark.rule("bike.dodge")
@pytest.mark.rule("bike.collision")
def test_a_fighter_who_is_put_down_is_ridden_through_and_one_who_is_not_stops_the_bike():
    felled = TrackDay(band=SLOW, others=[red("Cy", (10, 24))])
    felled.ride(COMBAT, (15, 24), dice=[4, 2, 1, 3, NO_WOUND, 3])
    assert (strengths(felled), felled["Cy"].status, felled.bike.pos) == ([5, 3], "down", (15, 24, 0))
    unhurt = TrackDay(band=SLOW, others=[red("Cy", (10, 24))])
    unhurt.ride(COMBAT, (15, 24), dice=[4, NO_WOUND, NO_WOUND])
    assert (unhurt["Cy"].status, unhurt.bike.pos) == ("pinned", near(8.3, 24, 0))


@pytest.mark.rule("bike.collision")
def test_two_bikes_hit_each_other():
    day = TrackDay(band=SLOW, bikes=[machine(name="Hulk", at=(12, 24), side="red", fittings=("heavy-armour",))])
    day.ride(COMBAT, (15, 24), dice=[NO_WOUND, NO_WOUND])
    assert (strengths(day), day.bike.pos) == ([5, 6], near(9.6, 24, 0))


@pytest.mark.rule("bike.collision")
def test_turning_into_a_thin_wall_neither_passes_through_it_nor_ends_in_it():
    day = TrackDay(at=(9.4, 24), facing=90, band=SLOW, terrain=[WALL])
    day.ride(SLOW, (14, 24), dice=[1])
    assert max(x for x, _ in day.bike.outline) <= 10.001


@pytest.mark.rule("bike.gear.side-car")
def test_a_side_car_has_a_seat_and_needs_room():
    post = [box("wall", 9, 25, 10, 26, tall=3)]
    solo, combination = TrackDay(band=SLOW, terrain=post), TrackDay(band=SLOW, terrain=post, fittings=("side-car",))
    assert [len(day.bike.seats) for day in (solo, combination)] == [2, 3]
    assert [day.preview(SLOW, (11, 24)).chance("control") for day in (solo, combination)] == [1, 0]


@pytest.mark.rule("bike.types")
def test_those_on_foot_go_round_a_bike():
    day = TrackDay(others=[blue("Cy", (4.3, 22))], bikes=[machine(name="Spare", at=(8, 22), facing=90)])
    move = day.option("move", "Cy")
    assert "Spare is in the way" in move.refusal(move.order(path=((10, 22, 0),)))
    assert "Spare is in the way" in move.refusal(move.order(path=((7.3, 22, 0),)))
    assert len(move.plan([(10, 22, 0)]).path) > 1


@pytest.mark.rule("bike.jump")
@pytest.mark.parametrize(("gap", "strength"), [(4, 2), (5, 3), (7, 4)])
def test_a_jump_is_a_hit_of_half_its_width_and_a_control_roll(gap, strength):
    day = walkways(gap)
    assert day.preview(FAST, (20, 24, 3)).chance("control") == Fraction(5, 6) * keeps_control(strength)
    day.ride(FAST, (20, 24, 3))
    day.do("jump", dice=[2, NO_WOUND, 3])
    assert (strengths(day), day.bike.pos, len(day.events("bike.control"))) == ([strength], (20, 24, 3), 1)
    assert day.events("bike.jump")


@pytest.mark.rule("bike.jump")
@pytest.mark.rule("bike.drop")
def test_with_no_ramp_it_drops_as_far_out_as_it_falls():
    day = walkways(4)
    day.ride(FAST, (20, 24, 3))
    day.do("jump", dice=[1, NO_WOUND, 3])
    flight = next(event.cue.path for event in day.game.log if event.cue and event.cue.path[-1:] == ((13, 24, 0),))
    assert (flight[0], strengths(day), day.bike.pos) == ((10, 24, 3), [3], (20, 24, 0))
    assert day.events("bike.drop")


@pytest.mark.rule("bike.jump", "bike.drop")
def test_the_rider_may_drop_into_a_gap_that_could_be_jumped():
    day = walkways(4)
    day.ride(FAST, (20, 24, 3))
    jump, drop = (day.game.preview(day.option(action).order()) for action in ("jump", "drop"))
    assert (jump.path[-1], jump.chance("control")) == ((20, 24, 3), Fraction(5, 6) * keeps_control(2))
    assert (drop.path[-1], drop.chance("control")) == ((20, 24, 0), keeps_control(3))
    day.do("drop", dice=[NO_WOUND, 3])
    assert (strengths(day), day.bike.pos, day.events("bike.jump")) == ([3], (20, 24, 0), [])


@pytest.mark.rule("bike.jump")
def test_a_jump_takes_at_most_half_the_move():
    day = walkways(7)
    assert [day.preview(FAST, (5 + far, 24, 3)).path[-1][2] for far in (13.9, 14)] == [0, 3]


@pytest.mark.rule("bike.drop")
def test_the_height_of_a_drop_counts_toward_the_move():
    day = walkways(20)
    assert "with the drop" in day.preview(SLOW, (11, 24)).refusal
    assert day.game.preview(day.option("ride:1", "Bike").plan([(11, 24, 0)])).path[-1][2] == 3


@pytest.mark.rule("bike.gear.enhanced-suspension")
def test_enhanced_suspension_halves_the_distance():
    sprung = {"fittings": ("enhanced-suspension",)}
    jump, drop = walkways(7, **sprung), walkways(20, **sprung)
    jump.ride(FAST, (20, 24, 3))
    jump.do("jump", dice=[2, NO_WOUND, 3])
    drop.ride(FAST, (20, 24), dice=[NO_WOUND, 3])
    assert (strengths(jump), strengths(drop)) == ([2], [2])


@pytest.mark.rule("bike.terrain")
def test_a_ramp_is_ridden_up_and_down_but_is_solid_from_the_side():
    terrain = [box("ramp", 8, 22.5, 15, 25.5, tall=3, uphill=(1, 0)), box("building", 15, 20, 25, 28, tall=3)]
    day = TrackDay(band=SLOW, terrain=terrain)
    events = day.give(day.option("ride:3", "Bike").plan([(18, 24, 3)]))
    path = next(event.cue.path for event in events if event.cue)
    assert all(z == pytest.approx(min(3, max(0, (x - 8) * 3 / 7)), abs=0.01) for x, _, z in path)
    assert (day.bike.pos, day["Ann"].pos[2], len(path) > 3) == ((18, 24, 3), 3, True)
    down = TrackDay(at=(18, 24, 3), facing=180, band=FAST, terrain=terrain)
    down.ride(FAST, (5, 24))
    assert down.bike.pos == (5, 24, 0)
    aside = TrackDay(at=(13, 18), facing=90, band=SLOW, terrain=terrain)
    assert "ramp" in aside.preview(SLOW, (13, 24)).warning


def get_off(day, name, dice=()):
    return day.give(day.option("dismount", name).plan((5, 20, 0)), dice)


@pytest.mark.rule("bike.mount")
def test_jumping_off_at_thirteen_inches_is_a_strength_three_hit_and_pins():
    day = TrackDay(biker(), biker("Bo"), band=FAST, speed=13)
    get_off(day, "Bo", [3])
    assert (strengths(day), day["Bo"].status, day["Bo"].aboard, day.bike.out_of_control) == ([3], "pinned", "", False)


@pytest.mark.rule("bike.mount")
@pytest.mark.rule("bike.out-of-control")
def test_getting_off_at_ten_inches_is_safe_but_a_bike_left_by_its_rider_is_out_of_control():
    day = TrackDay(band=COMBAT, speed=10)
    get_off(day, "Ann")
    assert (day["Ann"].status, day.bike.out_of_control, day.option("move", "Ann").barred) == ("standing", True, "")
    assert day.events("bike.mount")


@pytest.mark.rule("bike.mount")
@pytest.mark.parametrize(("speed", "dice", "status"), [(10, [], "standing"), (12, [NO_WOUND], "pinned")])
def test_getting_on(speed, dice, status):
    day = TrackDay(band=COMBAT, speed=speed, others=[blue("Cy", (5, 20)), blue("Di", (5, 27)), blue("Far", (5, 12))])
    assert day.option("mount", "Far") is None
    day.do("mount", "Cy", "Bike", dice=dice)
    assert (day["Cy"].seat, day["Cy"].pos, day["Cy"].status) == ("pillion", (4.3, 24, 0), status)
    assert day.option("mount", "Di") is None


@pytest.mark.rule("bike.skill.stunt-man")
@pytest.mark.parametrize(("dice", "status"), [([3], "standing"), ([4, NO_WOUND], "pinned")])
def test_a_stunt_man_who_passes_an_initiative_test_is_unhurt(dice, status):
    day = TrackDay(biker(), biker("Bo", "stunt-man"), band=FAST, speed=13)
    get_off(day, "Bo", dice)
    assert day["Bo"].status == status


@pytest.mark.rule("bike.speed")
def test_a_crashed_bike_keeps_its_declared_speed_until_its_next_turn_but_is_safe_to_leave():
    day = TrackDay(band=FAST, terrain=[WALL])
    day.ride(FAST, (19, 24), dice=[NO_WOUND, NO_WOUND])
    assert (day.bike.speed, day.bike.speeding) == (14, False)
    day.next_turn(dice=[1])
    get_off(day, "Ann")
    assert (day.bike.speed, day["Ann"].status) == (0, "standing")
