from fractions import Fraction

import pytest

from game.rules.classic.vehicles.bikes.riding.bands import safe_turns
from game.rules.classic.vehicles.bikes.state import COMBAT
from tests.drivers.arena import blue, red
from tests.drivers.classic.pack import Pack, bike
from tests.drivers.classic.skirmish import ann

BIKER = ("biker",)
HIT, THE_BIKE = 5, 6
THROUGH = (HIT, THE_BIKE, 6, 1, 6)  # wounds, and beats the save


def target(gun="boltgun", *, passenger=False, skills=BIKER, **more):
    crew = [red("Bob", (0, 0), skills=skills), *[red("Pat", (0, 0))] * passenger]
    return Pack(ann(*gun.split()), *crew, bike((10.3, 10), *crew, facing=180.0, **more))


@pytest.mark.rule("bike.hit-location")
@pytest.mark.parametrize(("kind", "most"), [("motorcycle", 3), ("trike", 2), ("atv", 2)])
def test_a_hit_falls_on_the_rider_or_the_bike(kind, most):
    rider, machine = target(kind=kind), target(kind=kind)
    rider.fire(HIT, most, 1)
    machine.fire(HIT, most + 1, 1)
    assert (rider["Bob"].status, rider.needed("To wound")) == ("pinned", [3])
    assert (machine["Bob"].status, machine.needed("To wound the bike")) == ("standing", [5])
    assert machine.events("bike.hit-location")


@pytest.mark.rule("bike.hit-location")
def test_a_hit_on_those_aboard_falls_on_one_at_random():
    arena = target(passenger=True)
    arena.fire(HIT, 1, 2, 1)
    assert (arena["Bob"].status, arena["Pat"].status) == ("standing", "pinned")


@pytest.mark.rule("bike.hit-location")
def test_the_odds_include_the_location_and_the_bikes_save():
    shown = target(passenger=True).aim()
    hit, on_bob, wounds = Fraction(2, 3), Fraction(1, 2) / 2, Fraction(2, 3)
    assert shown.chance("down") == hit * on_bob * wounds * Fraction(4, 6)
    assert shown.chance("bike_wounded") == hit * Fraction(1, 2) * Fraction(1, 3) * (1 - Fraction(0 + 1 + 2, 18))
    assert [check.label for check in shown.checks] == ["To hit", "Hit location", "To wound"]


@pytest.mark.rule("bike.hit-location")
def test_each_hit_of_a_burst_has_its_own_location():
    arena = target("heavy-stubber")
    each = Fraction(1, 2) * Fraction(1, 3) * Fraction(5, 6)
    spared = sum((1 - each) ** hits for hits in (1, 1, 2, 2, 3, 0)) / 6
    assert arena.aim(using="0.0.1").chance("bike_wounded") == Fraction(1, 2) * (1 - spared)
    arena.fire(HIT, 3, 1, THE_BIKE, 1, 1, using="0.0.1")
    assert (len(arena.rolls("To wound")), len(arena.rolls("To wound the bike"))) == (1, 1)


@pytest.mark.rule("bike.hit-location")
def test_a_blast_rolls_for_each_fighter_and_hits_the_bike_once():
    arena = target("frag-grenades", passenger=True)
    on_the_bike = arena.aim().chance("bike_wounded") / (Fraction(1, 6) * Fraction(5, 6))
    assert Fraction(8, 12) < on_the_bike < Fraction(10, 12)  # a hit, any scatter of 1" or 2", and some of 3" and 4"
    arena.fire(HIT, THE_BIKE, THE_BIKE, 1)
    assert (arena["Bob"].status, arena["Pat"].status, arena.needed("To wound the bike")) == (
        "standing",
        "standing",
        [6],
    )


@pytest.mark.rule("bike.hit-location")
def test_a_flame_that_takes_the_bike_sets_nobody_alight():
    arena = target("flamer")
    arena.fire(THE_BIKE, 1, 6)
    assert (arena["Bob"].burning, arena.needed("To wound the bike")) == (False, [5])


@pytest.mark.rule("bike.hit-location")
def test_overwatch_rolls_for_the_location_too():
    bob = blue("Bob", (0, 0), skills=BIKER)
    arena = Pack(red("Eye", (20, 10), "lasgun", overwatch=True), bob, bike((8, 10), bob, speed=3), phase="movement")
    arena.do("ride:1", "Bob", path=[(12, 10)])
    arena.give(arena.question.default, dice=(HIT, THE_BIKE, 1))
    assert (arena["Bob"].status, arena.bike("blue").pos) == ("standing", (12, 10, 0))


@pytest.mark.rule("bike.hit-location")
def test_an_empty_bike_may_be_shot_and_need_not_be():
    arena = Pack(ann("boltgun"), bike((8, 12), side="red"), red("Bob", (14, 10)))
    assert not arena.aim().refusal
    assert arena.aim("red-bike").chance("bike_wounded") == Fraction(2, 3) * Fraction(1, 3) * Fraction(5, 6)
    arena.fire(HIT, 6, 1, 6, at="red-bike")
    assert arena.bike().wounds == 1


@pytest.mark.rule("bike.save")
@pytest.mark.parametrize(("d6", "wounds"), [(2, 2), (3, 1)])
def test_the_worked_example_of_a_boltgun_against_the_save(d6, wounds):
    arena = target()
    arena.fire(HIT, THE_BIKE, 6, 3, d6)
    assert (arena.needed("Bike's save"), arena.bike().wounds) == ([2], wounds)


@pytest.mark.rule("bike.save")
def test_a_wounding_hit_calls_for_a_control_roll():
    arena = target(speed=8)
    arena.fire(*THROUGH, 2)
    assert [(event.needs, event.passed) for event in arena.events("bike.control") if event.dice] == [(2, True)]


@pytest.mark.rule("bike.gear.heavy-armour")
def test_heavy_armour_is_toughness_6():
    arena = target(fitted=["heavy-armour"])
    arena.fire(HIT, THE_BIKE, 5)
    assert (arena.needed("To wound the bike"), arena.bike().wounds) == ([6], 2)


@pytest.mark.rule("bike.last-wound")
@pytest.mark.parametrize(("face", "left"), [(1, ("running", 1, 1)), (2, ("down", 0, 0)), (5, ("down", 0, 0))])
def test_losing_the_last_wound_sputters_or_downs_it_with_a_control_roll(face, left):
    arena = target(speed=8, wounds_lost=1)
    arena.fire(*THROUGH, face, 1)
    assert (arena.bike().condition, arena.bike().sputters, arena.bike().wounds) == left
    assert arena.needed("Control: damage") == [3 - 1 - left[1]]
    assert arena.events("bike.last-wound")[0].dice == (face,)


@pytest.mark.rule("bike.last-wound")
@pytest.mark.parametrize(("dice", "aboard"), [((3,), "red-bike"), ((4, 90), "")])
def test_on_a_6_it_is_out_of_control_and_the_rider_tests_to_stay_on(dice, aboard):
    arena = target(speed=8, wounds_lost=1)
    arena.fire(*THROUGH, 6, *dice)
    assert (arena.bike().condition, arena.bike().out_of_control, arena["Bob"].aboard) == ("out", True, aboard)


@pytest.mark.rule("bike.last-wound")
@pytest.mark.parametrize(("face", "condition"), [(1, "down"), (6, "out")])
def test_a_downed_bike_can_be_finished_off(face, condition):
    arena = target(wounds_lost=2, condition="down")
    arena.fire(*THROUGH, face)
    assert (arena.bike().condition, arena.bike().sputters) == (condition, 0)


@pytest.mark.rule("bike.sputter")
@pytest.mark.parametrize(("before", "turns"), [(0, 1), (1, 0)])
def test_the_worked_example_of_sputter_hits_at_combat_speed(before, turns):
    arena = target(wounds_lost=1, sputters=before)
    arena.fire(*THROUGH, 1)
    assert (safe_turns(arena.bike(), COMBAT), len(arena.events("bike.sputter"))) == (turns, 1)


@pytest.mark.rule("bike.sputter")
def test_a_bike_that_loses_its_slow_band_is_out_of_action():
    arena = target(wounds_lost=1, sputters=3)
    arena.fire(*THROUGH, 1)
    assert arena.bike().condition == "out"


@pytest.mark.rule("bike.skill.jink")
@pytest.mark.parametrize(("skills", "speed", "needs"), [(BIKER, 8, 3), ((*BIKER, "jink"), 8, 4), (("jink",), 0, 3)])
def test_jink_is_minus_one_to_be_hit(skills, speed, needs):
    assert target(skills=skills, speed=speed).aim().checks[0].needs == needs


def workshop(*skills, at=(10, 11), **state):
    mechanic = blue("Mec", at, skills=skills)
    arena = Pack(mechanic, bike((10, 10), side="blue", condition="down", wounds_lost=2, **state))
    arena.end_phase()
    return arena


@pytest.mark.rule("bike.field-repair")
@pytest.mark.parametrize(("face", "left"), [(1, ("running", 1)), (2, ("down", 0)), (5, ("down", 0)), (6, ("out", 0))])
def test_a_field_repair(face, left):
    arena = workshop("biker")
    arena.do("repair", dice=[face])
    assert (arena.bike("blue").condition, arena.bike("blue").sputters) == left
    assert arena.events("bike.field-repair")


@pytest.mark.rule("bike.field-repair")
def test_a_repair_needs_the_biker_skill_and_base_contact():
    topics = [arena.question.topic for arena in (workshop("biker"), workshop(), workshop("biker", at=(10, 12)))]
    assert topics == ["repair", "movement", "movement"]


@pytest.mark.rule("bike.skill.jury-rig")
@pytest.mark.parametrize(("face", "left"), [(1, ("down", True)), (3, ("down", False)), (4, ("running", False))])
def test_jury_rig(face, left):
    arena = workshop("biker", "jury-rig")
    arena.give(arena.question.default, dice=[face])
    rigged = arena.bike("blue")
    assert (rigged.condition, rigged.beyond_rigging, rigged.jury_rigged, rigged.sputters) == (*left, face >= 4, 0)


@pytest.mark.rule("bike.skill.jury-rig")
def test_jury_rig_needs_the_skill_and_is_not_tried_again_after_a_1():
    assert workshop("biker").option("jury-rig") is None
    assert workshop("biker", "jury-rig", beyond_rigging=True).option("jury-rig").barred


@pytest.mark.rule("bike.hit-location")
@pytest.mark.parametrize(("condition", "speed", "share"), [("out", 0, 1), ("out", 8, 0.5), ("down", 0, 0.5)])
def test_a_wreck_takes_no_hits_for_its_rider_once_it_has_stopped(condition, speed, share):
    def arena(*units):
        return Pack(ann("boltgun"), *units)

    def chance_of_out(arena):
        return arena.game.preview(arena.option("fire:0.0.0", "Ann").order("Bob")).chance("out")

    bob = red("Bob", (0, 0))
    seated = arena(bob, bike((10, 10), bob, condition=condition, speed=speed))
    if share == 1:
        assert chance_of_out(seated) == chance_of_out(arena(red("Bob", bob.pos))) > 0
    seated.fire(5, *[1] * (share < 1), 1)
    assert (len(seated.rolls("Hit location")), seated["Bob"].status) == (share < 1, "pinned")
