from random import Random

import pytest

from game.bots import rookie
from game.bots.position import Position
from game.core.orders import Order
from game.table.bases import gap
from tests.drivers.arena import blue, red
from tests.drivers.classic.pack import Pack, bike
from tests.drivers.classic.skirmish import Skirmish, ann, fight
from tests.drivers.classic.track_day import COMBAT, FAST, SLOW, STOPPED, TrackDay, biker

DOWN, OUT = 3, 6


@pytest.mark.rule("bike.lord")
def test_the_lord_tests_to_escape_pinning_alone():
    arena = Pack(blue("Lord", (5, 5), role="lord", status="pinned"), phase="start", dice=[4])
    assert (arena["Lord"].status, arena.events("bike.lord")[0].needs) == ("standing", 4)


def apart(inches, dice=(), *others):
    mamma = blue("Mo", (6 + inches, 5), "laspistol", role="mamma", partner="Pal")
    return Pack(blue("Pal", (5, 5), role="rider"), mamma, *others, phase="start", dice=dice)


@pytest.mark.rule("bike.lord")
@pytest.mark.parametrize(("y", "state", "lent"), [(12, {}, [1]), (12.5, {}, []), (12, {"status": "down"}, [])])
def test_friends_within_6_inches_use_the_lords_leadership(y, state, lent):
    arena = apart(10, (1, 1), blue("Lord", (16, y), role="lord", **state))
    assert [m.value for m in arena.events("bike.mamma-near")[0].modifiers if m.rule == "bike.lord"] == lent


@pytest.mark.rule("bike.mamma-near")
def test_a_mamma_tests_only_beyond_initiative_range():
    assert apart(3).events("bike.mamma-near") == []
    assert not apart(3.1, (3, 4)).option("move", "Mo").barred


@pytest.mark.rule("bike.mamma-near")
def test_a_mamma_who_fails_runs_to_the_partner_and_does_nothing_else():
    arena = apart(12, (4, 4))
    arena.end_phase()  # no charges
    assert gap(arena["Mo"].pos, arena["Pal"].pos) == pytest.approx(4, abs=0.15)
    arena.end_phase()
    assert "can only run to Pal" in arena.option("fire:0.0.0", "Mo").barred


@pytest.mark.rule("bike.mamma-near")
def test_a_mamma_gets_off_a_slow_bike_to_run_back():
    crew = blue("Other", (0, 0), role="rider"), blue("Mo", (0, 0), role="mamma", partner="Pal")
    arena = Pack(blue("Pal", (5, 5)), *crew, bike((20, 5), *crew, speed=4), phase="start", dice=(6, 6))
    arena.end_phase()
    assert (arena["Mo"].aboard, arena["Mo"].pos[0] < 12) == ("", True)


def bereaved(injury, *dice):
    """Ann shoots Bob, whose Mamma is just too far off for a nerve test."""
    arena = Pack(ann("boltgun"), red("Bob", (12, 10)), red("Mo", (15.5, 10), role="mamma", partner="Bob"))
    arena.fire(5, 6, injury, *dice)
    return arena


@pytest.mark.rule("bike.mamma-down")
@pytest.mark.parametrize(
    ("injury", "results"),
    [(DOWN, "panic protect protect protect calm fury"), (OUT, "panic panic calm calm fury fury")],
)
def test_the_two_tables(injury, results):
    for face, result in enumerate(results.split(), 1):
        mamma = bereaved(injury, face, *[1, 1] * (result == "panic"))["Mo"]
        assert (mamma.grief, mamma.broken, bool(mamma.frenzy)) == (result, result == "panic", result == "fury")


@pytest.mark.rule("bike.mamma-down")
def test_panic_runs_for_the_edge_never_rallies_and_leaves():
    arena = bereaved(OUT, 1, 2, 2)
    assert arena["Mo"].pos[1] == pytest.approx(6, abs=0.05)
    arena.end_phase()
    arena.end_phase(dice=(1, 1))
    arena.until("blue", "shooting")
    assert (arena["Mo"].broken, arena.rolls("Rally")) == (True, [])
    arena.end_phase()
    arena.end_phase(dice=(3, 3))
    assert (arena["Mo"].on_table, arena["Mo"].casualty) == (False, False)


@pytest.mark.rule("bike.mamma-down")
def test_a_protector_stays_within_initiative_range_until_the_partner_gets_up():
    arena = bereaved(DOWN, 2)
    arena.end_phase()
    near, far = (Order("move", "Mo", path=((x, 10.0, 0.0),)) for x in (16.0, 16.5))
    assert (arena.question.refusal(near), "will not go" in arena.question.refusal(far)) == ("", True)
    arena.end_phase(dice=[1])
    assert arena["Mo"].grief == ""


@pytest.mark.rule("bike.mamma-down")
def test_a_partner_who_goes_from_down_to_out_is_rolled_for_again():
    arena = bereaved(DOWN, 5)
    arena.end_phase()
    arena.end_phase(dice=(6, 5))
    assert (arena["Mo"].grief, len(arena.rolls("Partner falls"))) == ("fury", 2)


def frenzied(inches):
    return Skirmish(ann(frenzy="raging"), red("Bob", (3 + inches, 10)), phase="start")


@pytest.mark.rule("classic.frenzy")
def test_the_frenzied_must_charge_if_they_can():
    arena = frenzied(7)
    arena.do("rage")
    assert arena.question.topic == "charges"
    arena.end_phase()
    assert (arena["Ann"].foes, arena["Ann"].charged) == (("Bob",), "direct")


@pytest.mark.rule("classic.frenzy")
def test_otherwise_they_close_on_the_nearest_enemy():
    arena = frenzied(20)
    arena.do("restrain", dice=(4, 4))
    arena.end_phase()
    assert arena["Ann"].pos[0] == pytest.approx(10, abs=0.15)


@pytest.mark.rule("classic.frenzy")
def test_a_leadership_test_lets_them_act_normally_for_a_turn():
    arena = frenzied(7)
    arena.do("restrain", dice=(3, 4))
    assert not arena.option("move", "Ann").barred
    arena.until("red", "movement")
    arena.end_phase()
    assert (arena.question.topic, arena["Ann"].frenzy) == ("frenzy", "raging")


@pytest.mark.rule("classic.frenzy")
def test_frenzy_doubles_attacks_gives_up_the_parry_and_must_follow_up():
    fury, bob = ann("sword", "lasgun", frenzy="raging", stats={"a": 2, "ws": 4}), red("Bob", (3, 10))
    arena = fight(fury, bob, beside=[red("Cal", (2, 20))], dice=(6, 6, 2, 2, 2, 6, 6))
    assert ([len(event.dice) for event in arena.rolls("Attack dice")], arena.rolls("Parry")) == ([1, 4], [])
    assert arena["Ann"].pos[1] == pytest.approx(12, abs=0.05)


def protector(band, *rider):
    """Mo's partner is down, just behind the bike."""
    mo = biker("Mo", role="mamma", partner="Al", grief="protect", grieves_for="down")
    return TrackDay(*rider, mo, others=[blue("Al", (13, 24), status="down")], at=(15, 24), band=band)


def rookies_order(day):
    return rookie.choose(Position(day.question, day.state, day.game.fork, Random(0)))


@pytest.mark.rule("bike.mamma-down")
def test_a_protector_who_is_riding_slows_as_fast_as_she_may():
    day = protector(FAST)
    assert day.open_bands() == [COMBAT]
    assert [bool(day.preview(COMBAT, (x, 24)).refusal) for x in (21, 22)] == [False, True]
    assert rookies_order(day).action == f"ride:{COMBAT}"


@pytest.mark.rule("bike.mamma-down")
def test_then_she_keeps_within_her_range():
    day = protector(SLOW)
    assert day.open_bands() == [STOPPED, SLOW]
    assert ["will not go" in day.preview(SLOW, (x, 24)).refusal for x in (16.6, 16.8)] == [False, True]
    assert rookies_order(day).action == f"ride:{STOPPED}"


@pytest.mark.rule("bike.mamma-down")
def test_a_protector_on_the_pillion_holds_the_bike_back_until_she_gets_off():
    day = protector(SLOW, biker())
    assert day.open_bands() == [STOPPED, SLOW]
    day.give(day.option("dismount", "Mo").plan((14, 26, 0)))
    assert day.open_bands() == [STOPPED, SLOW, COMBAT, FAST]


@pytest.mark.rule("classic.frenzy")
def test_a_frenzied_rider_does_not_ride_away_from_the_nearest_enemy():
    day = TrackDay(biker(frenzy="raging"), others=[red("Bob", (5, 40))], band=SLOW)
    assert ["frenzied" in day.preview(SLOW, (8, y)).refusal for y in (27, 21)] == [False, True]
    assert "frenzied" in day.option("leave", "Bike").barred
    day["Pal"].pos = (46, 2, 0)  # or he would charge first
    assert rookies_order(day).action.startswith("ride")
