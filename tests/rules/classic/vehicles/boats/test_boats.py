from fractions import Fraction

import pytest

from game.core.orders import Order
from game.rules.classic.nerve import bottle
from tests.drivers.arena import blue, red
from tests.drivers.classic.riverside import EAST, NORTH, SOUTH, WEST, Riverside, boat, hand, onlookers, thrown


def two_rowers(x=10, y=24, *more, others=(), s=4):
    return Riverside(*boat(x, y, hand("Ann", "lasgun", s=s), hand("Bea", "lasgun", s=s), *more), *others, *onlookers())


@pytest.mark.rule("bridge.drift")
@pytest.mark.parametrize("hit", [False, True])
def test_two_rowers_of_strength_4_drift_2_inches_on_a_10(hit):
    river = two_rowers()
    river.do("row", "boat", dice=thrown(10, SOUTH, hit))
    assert river["boat"].pos == (10, 26, 0)
    assert river["Ann"].pos == (9.45, 25.5, 0)
    assert 'drifts 2"' in river.said("bridge.drift")


@pytest.mark.rule("bridge.row")
@pytest.mark.parametrize(("face", "distance"), [(2, 6), (4, 4), (6, 2), ("misfire", 8)])
def test_they_go_their_strength_less_the_die_wherever_they_like(face, distance):
    river = two_rowers()
    river.do("row", "Ann", dice=thrown(face))
    assert "Too far" in river.question.refusal(Order("steer", "boat", path=((9.9 - distance, 24, 0),)))
    river.do("steer", "boat", path=[(10 - distance, 24)])  # astern: turning costs nothing
    assert (river["boat"].pos, river["boat"].facing) == ((10 - distance, 24, 0), 180)
    assert f'is rowed {distance}"' in river.said("bridge.row")


@pytest.mark.rule("bridge.row")
def test_strength_equal_to_the_die_holds_the_boat_under_control():
    river = two_rowers()
    river.do("row", "boat", dice=thrown(8))
    assert (river["boat"].pos, river["boat"].adrift) == ((10, 24, 0), False)
    assert "holds its place" in river.said("bridge.row")
    assert river.option("row", "Ann").barred


@pytest.mark.rule("bridge.row")
def test_the_odds_are_shown_before_rowing():
    shown = two_rowers(s=3).game.preview(Order("row", "boat"))
    assert shown.chance("control") == Fraction(4, 6)
    assert {odds.label: odds.chance for odds in shown.odds[1:]} == dict.fromkeys(
        ('Rows 6"', 'Rows 4"', 'Rows 2"', "Holds its place", 'Drifts 2"', 'Drifts 4"'), Fraction(1, 6)
    )


@pytest.mark.rule("bridge.row")
def test_a_rower_does_nothing_else_and_one_may_row_alone():
    river = two_rowers(others=[red("Tam", (16, 31))])
    river.do("row:Ann", "boat", dice=thrown(4))
    assert [modifier.value for modifier in river.events("bridge.row")[0].modifiers] == [4]
    assert river.option("overwatch", "Ann").barred == "Ann rowed this turn."
    river.do("turn", "Bea", facing=45)
    river.end_phase()
    assert river.question.actors == ("Bea",)


@pytest.mark.rule("bridge.row")
def test_passengers_and_the_pinned_add_no_strength():
    river = Riverside(*boat(10, 24, hand("Ann"), hand("Bea", status="pinned"), hand("Cy")), *onlookers())
    river.do("row", "boat", dice=thrown(4, EAST))
    assert river["boat"].pos == (11, 24, 0)


@pytest.mark.rule("bridge.row")
@pytest.mark.parametrize(
    ("start", "to", "end", "what"),
    [((10, 24), (10, 32), (10, 28), "the bank"), ((18, 24), (26, 24), (21.5, 24), "the pier")],
)
def test_a_bank_or_the_pier_stops_a_boat_without_harm(start, to, end, what):
    river = two_rowers(*start)
    river.do("row", "boat", dice=thrown("misfire"))
    shown = river.game.preview(Order("steer", "boat", path=((*to, 0),)))
    river.do("steer", "boat", path=[to])
    assert river["boat"].pos == shown.path[-1] == pytest.approx((*end, 0), abs=0.03)
    assert f"stopped by {what}" in river.said("bridge.row")
    assert river["Ann"].status == "standing"


@pytest.mark.rule("bridge.drift")
def test_an_unrowed_boat_drifts_the_whole_die_and_an_empty_one_stops_it():
    river = two_rowers(others=boat(18, 24, name="other"))
    assert "will drift" in river.game.preview(Order("end-phase")).warning
    river.end_phase(dice=thrown(10, EAST))
    assert river["boat"].pos[0] == pytest.approx(15, abs=0.03)
    assert river["other"].pos == (18, 24, 0)
    assert "stopped by other" in river.said("bridge.drift")


@pytest.mark.rule("bridge.drift")
def test_those_who_drift_off_the_table_are_unharmed_and_leave_the_bottle_fraction():
    ashore = [blue(f"B{n}", (30 + 2 * n, 2)) for n in range(3)]
    river = Riverside(*boat(4, 24, hand("Ann"), hand("Bea", status="down")), *ashore, *onlookers())
    assert (bottle.casualties(river.state, "blue"), bottle.threshold(river.state, "blue")) == (1, 2)
    river.do("drift", "boat", dice=thrown(6, WEST))
    assert [(river[f].on_table, river[f].status) for f in ("Ann", "Bea")] == [(False, "standing"), (False, "down")]
    assert (bottle.casualties(river.state, "blue"), bottle.threshold(river.state, "blue")) == (0, 1)
    assert "off the table" in river.said("bridge.drift")


@pytest.mark.rule("bridge.embark")
def test_a_fighter_walks_in_and_cannot_row_that_turn():
    river = Riverside(*boat(10, 20.1), blue("Ann", (10, 14)), blue("Far", (13, 13)), *onlookers(), phase="start")
    assert river.option("embark", "Far") is None
    river.do("embark", "Ann", "boat")
    river.do("seat:left-oar")
    assert (river["Ann"].aboard, river["Ann"].pos) == ("boat", (9.45, 19.6, 0))
    assert "gets into" in river.said("bridge.embark")
    assert river.option("row", "boat").barred
    river.end_phase()  # no dice: it lay empty as the turn began
    assert river["boat"].pos == (10, 20.1, 0)


@pytest.mark.rule("bridge.embark")
@pytest.mark.parametrize(("y", "allowed"), [(20.95, True), (21.1, False)])
def test_the_boat_must_be_within_an_inch_of_the_bank(y, allowed):
    river = Riverside(*boat(10, y, hand("Ann")), blue("Bea", (10, 17)), *onlookers())
    assert [not river.option(*each).barred for each in (("disembark", "Ann"), ("embark", "Bea"))] == [allowed] * 2


@pytest.mark.rule("bridge.embark")
def test_a_boat_holds_four_and_no_enemy():
    river = Riverside(*boat(10, 20.1, *map(hand, "ABCD")), blue("Eve", (10, 17)), *onlookers())
    assert "full" in river.option("embark", "Eve").barred
    river = Riverside(*boat(10, 20.1, red("Tam", (0, 0))), blue("Eve", (10, 17)), *onlookers())
    assert "enemy" in river.option("embark", "Eve").barred


@pytest.mark.rule("bridge.embark")
def test_getting_out_is_a_walk():
    river = two_rowers(10, 27.9)
    order = river.option("disembark", "Ann").plan([(10.0, 40.0, 0.0)])
    river.give(order)
    assert (river["Ann"].aboard, river["Ann"].move) == ("", "walk")
    assert river["Ann"].pos[1] == pytest.approx(34.4, abs=0.1)
    assert "gets out" in river.said("bridge.embark")


@pytest.mark.rule("bridge.embark")
def test_swapping_rowers_takes_the_turn_of_both():
    river = two_rowers(10, 24, hand("Cy", s=5))
    river.do("change-seat", "Cy")
    river.do("seat:left-oar")
    assert (river["Cy"].seat, river["Ann"].seat) == ("left-oar", "left-bow")
    assert all("changed places" in river.option("overwatch", name).barred for name in ("Ann", "Cy"))
    river.do("row", "boat", dice=thrown(6, NORTH))  # Bea's Strength 4 alone
    assert river["boat"].pos == (10, 22, 0)
    assert "changing with Ann" in river.said("bridge.embark")


def boat_modifiers(events):
    roll = next(event for event in events if event.roll == "To hit")
    return roll.needs, [modifier.value for modifier in roll.modifiers if modifier.rule == "bridge.boat-shooting"]


@pytest.mark.rule("bridge.boat-shooting")
@pytest.mark.parametrize(("face", "needs", "penalty"), [(8, 5, -1), (10, 6, -2)])
def test_shots_from_a_boat_are_at_minus_1_or_minus_2_adrift(face, needs, penalty):
    river = two_rowers(10, 24, hand("Cy", "lasgun", facing=60.0), others=[red("Tam", (18, 38))])
    river.do("row", "boat", dice=thrown(face, EAST))
    river.end_phase()
    assert boat_modifiers(river.do("fire:0.0.0", "Cy", "Tam", dice=[2])) == (needs, [penalty])


@pytest.mark.rule("bridge.boat-shooting")
def test_shots_at_a_boats_crew_are_at_minus_1_and_the_boat_is_no_target():
    shooter = blue("Ann", (10, 8), "lasgun", facing=90)
    river = Riverside(*boat(10, 24, red("Tam", (0, 0))), shooter, *onlookers(), phase="shooting")
    assert river.question.refusal(Order("fire:0.0.0", "Ann", "boat"))
    assert boat_modifiers(river.do("fire:0.0.0", "Ann", "Tam", dice=[4])) == (5, [-1])


@pytest.mark.rule("bridge.boat-shooting")
def test_nobody_hides_in_a_boat():
    assert two_rowers().option("hide", "Ann").barred == "Nobody can hide in a boat."


@pytest.mark.rule("bridge.embark")
def test_someone_who_breaks_in_a_boat_cowers_and_may_rally_there():
    crew = red("Tam", (0, 0)), red("Una", (0, 0))
    river = Riverside(*boat(10, 24, *crew), blue("Ann", (9.45, 8), "lasgun", facing=90), *onlookers(), phase="shooting")
    river.do("fire:0.0.0", "Ann", "Tam", dice=[5, 6, 6, 6, 6])
    assert river["Una"].broken and river["Una"].aboard == "boat"
    river.end_phase(dice=[*thrown("misfire"), 1, 1])
    assert not river["Una"].broken


@pytest.mark.rule("classic.fear")
@pytest.mark.parametrize(("dice", "foes"), [([3, 4], ("Tam",)), ([4, 4], ())])
def test_a_charge_over_the_side_at_someone_feared_takes_a_leadership_test(dice, foes):
    feared = red("Tam", (9.45, 18.4), skills=("killer-reputation",))
    river = Riverside(*boat(10, 20.1, hand("Ann")), feared, *onlookers())
    assert river.game.preview(Order("charge", "Ann", "Tam")).chance("dares") == Fraction(21, 36)
    river.do("charge", "Ann", "Tam", dice=dice)
    assert river["Ann"].foes == foes


def under_a_watcher():
    return two_rowers(others=[red("Tam", (13, 33), "lasgun", overwatch=True, facing=270.0)])


@pytest.mark.rule("classic.overwatch")
def test_overwatch_hits_the_nearest_rower_on_the_way_and_the_boat_goes_on():
    river = under_a_watcher()
    river.do("row", "boat", dice=thrown(2))
    assert river.game.preview(Order("steer", "boat", path=((16.0, 24.0, 0.0),))).warning.endswith("overwatch of Tam.")
    river.do("steer", "boat", path=[(16, 24)])
    shot = Order("overwatch:0.0.0", "Tam", path=((13.0, 24.0, 0.0),))
    assert river.game.preview(shot).checks[0].needs == 5  # 4+, with +1 for short range, -1 in a boat, -1 on overwatch
    events = river.give(shot, [5, 1])
    assert [event.cue.path[-1] for event in events if event.cue and event.cue.kind == "shot"] == [(12.45, 24.5, 0)]
    assert (river["Bea"].status, river["boat"].pos, river["Bea"].moved) == ("pinned", (16, 24, 0), 6)


@pytest.mark.rule("classic.overwatch")
def test_a_boat_that_is_left_to_drift_draws_overwatch_once():
    river = under_a_watcher()
    river.end_phase(dice=thrown(4))
    assert (river.question.topic, river["boat"].pos) == ("overwatch", (10, 24, 0))
    river.do("hold")
    assert (river["boat"].pos, river.question.topic != "overwatch") == ((14, 24, 0), True)
