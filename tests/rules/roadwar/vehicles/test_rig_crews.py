from fractions import Fraction

import pytest

from tests.drivers.roadwar.highway import Highway, person, vehicle

rule = pytest.mark.rule


def buggy(*others, **more):
    return Highway(vehicle("Buggy", "blue", (10, 20), "Ann", "Bea", **more), *others)


@rule("road.mount")
def test_a_fighter_within_a_move_takes_an_empty_seat():
    road = buggy(person("Cat", "blue", (17.4, 20)), person("Dee", "blue", (2.3, 20)))
    assert "too far" in road.option("mount", "Dee").barred
    road.do("mount", "Cat", "Buggy")
    assert [option.action for option in road.game.question.options] == ["seat:seat-3", "seat:seat-4"]
    road.do("seat:seat-4")
    assert (road["Cat"].aboard, road["Cat"].seat, road.fired("road.mount")) == ("Buggy", "seat-4", True)


@rule("road.mount")
def test_a_passenger_takes_the_wheel_and_drives():
    road = Highway(vehicle("Buggy", "blue", (10, 20), None, "Bea"))
    road.do("change-seat", "Bea")
    road.do("seat:driver")
    road.do("drive", "Bea", to=(15, 20))
    assert road["Buggy"].pos == (15, 20, 0)


@rule("road.dismount")
@pytest.mark.parametrize(("to", "allowed"), [(16, True), (16.1, False)])
def test_nobody_steps_on_or_off_after_more_than_six_inches(to, allowed):
    road = buggy()
    road.do("drive", "Ann", to=(to, 20))
    assert [not road.option(each, "Bea").barred for each in ("dismount", "change-seat")] == [allowed] * 2


@rule("road.dismount")
def test_dismounting_is_within_a_move_of_the_hull():
    road = buggy()
    assert "Too far" in road.preview("dismount", "Bea", to=(17.6, 20)).refusal
    assert road.preview("dismount", "Bea", to=(10, 20)).refusal
    road.do("dismount", "Bea", to=(17.5, 20))
    assert (road["Bea"].aboard, road["Bea"].pos, road["Bea"].actions) == ("", (17.5, 20, 0), 1)


@rule("road.bail-out")
def test_bailing_out_is_a_fall_of_half_the_distance():
    road = buggy()
    road.do("drive", "Ann", to=(20, 20))
    road.do("drive", "Ann", to=(22, 20))
    events = road.do("bail-out", "Bea", to=(22, 24), dice=[3, 1])  # 6" is S5, which wounds T3 on 3+
    assert [event.needs for event in events if event.roll == "To wound"] == [3]
    assert (road["Bea"].status, road["Bea"].flesh_wounds, road.fired("road.bail-out")) == ("pinned", 1, True)


def alongside(*crew, y=24.5):
    return buggy(vehicle("Foe", "red", (10, y), *crew))


@rule("road.board")
def test_boarding_needs_two_inches_and_initiative():
    assert alongside("Cy", y=24.6).option("board", "Bea").barred
    road = alongside("Cy")
    assert road.preview("board", "Bea", "Foe").chance("pass") == Fraction(1, 2)
    road.do("board", "Bea", "Foe", dice=[3])
    assert (road["Bea"].aboard, road["Bea"].status) == ("", "pinned")


@rule("road.board")
def test_the_defender_picks_who_meets_the_charge_and_the_loser_falls_off():
    road = alongside("Cy", "Di")
    road.do("board", "Bea", "Foe", dice=[4])
    assert road.game.question.side == "red"
    events = road.do("defend", target="Di", dice=[4, 1, 4, 3, 6, 6])  # two attacks, an injury, a Nerve test
    assert sum(event.roll.startswith("To hit") for event in events) == 2
    assert (road["Di"].aboard, road["Di"].status, road["Bea"].aboard) == ("", "down", "Foe")


@rule("road.board")
def test_any_of_the_crew_may_join_in_with_no_help_from_numbers():
    road = alongside("Cy", "Di")
    road.do("board", "Bea", "Foe", dice=[4])
    road.do("defend", target="Di", dice=[1, 1, 1])
    road.do("end-phase")
    assert not road.option("drive", "Cy").barred
    assert road.preview("fight-aboard", "Cy", "Bea").checks[0].needs == 4
    road.do("drive", "Cy", to=(15, 24.5))
    assert road["Foe"].shape.distance(road["Foe"].pose, road["Bea"].pos[:2]) < 0.1


@rule("road.melee")
def test_a_fighter_strikes_what_is_within_an_inch():
    road = Highway(person("Ann", "blue", (22.6, 20)), vehicle("Foe", "red", (20, 20), "Cy"))
    assert set(road.option("fight", "Ann").targets) == {"Foe", "Foe/engine"}
    road.do("fight", "Ann", "Foe/engine", dice=[4, 6, 4])  # a knife's AP -1 beats the 4+ save
    assert (road["Foe"].part("engine").wounds, road.fired("road.melee")) == (1, True)


@rule("road.melee")
@pytest.mark.parametrize(("at", "held"), [((10.3, 18.2), True), ((7.4, 20), False)])
def test_only_an_engaged_driver_holds_the_vehicle(at, held):
    assert bool(buggy(person("Cy", "red", at)).option("drive", "Ann").barred) == held


@rule("road.hijack")
def test_a_vehicle_with_no_crew_can_be_taken():
    crewed = Highway(person("Ann", "blue", (15, 20)), vehicle("Foe", "red", (20, 20), None, "Cy"))
    assert "still has a crew" in crewed.option("mount", "Ann").barred
    road = Highway(person("Ann", "blue", (15, 20)), vehicle("Foe", "red", (20, 20)))
    road.do("mount", "Ann", "Foe")
    road.do("seat:driver")
    road.do("drive", "Ann", to=(25, 20))
    assert (road["Foe"].side, road["Foe"].owner, road["Foe"].pos, road.fired("road.hijack")) == (
        "blue",
        "red",
        (25, 20, 0),
        True,
    )


@rule("road.crew-injury")
def test_the_seriously_injured_keep_their_seats_and_the_dead_do_not():
    for injury, seat_free in ((3, False), (6, True)):
        road = Highway(
            person("Ann", "blue", (10, 20), "lasgun"), vehicle("Foe", "red", (20, 20), "Cy", None, None, "Di")
        )
        road.do(road.gun("Ann", "lasgun"), "Ann", "Cy", dice=[6, 2, 6, injury, 6, 6])  # Di passes a Nerve test
        assert road.fired("road.crew-injury") != seat_free
        road.do("end-phase")
        road.do("change-seat", "Di")
        assert bool(road.option("seat:driver")) == seat_free


@rule("road.crew-injury")
def test_broken_crew_keep_their_seats_and_do_nothing_until_they_rally():
    ann, bea = (person(name, "blue", (0, 0), "autopistol", broken=True) for name in ("Ann", "Bea"))
    road = Highway(vehicle("Buggy", "blue", (10, 20), ann, bea, gear=["thruster-tank"]), person("Cy", "red", (18, 20)))
    offered = [each for unit in ("Buggy", "Ann", "Bea") for each in road.game.question.options_for(unit)]
    assert {"drive", "ram", "thrust", "dismount", "bail-out", "aim"} < {each.action for each in offered}
    assert {each.barred for each in offered if each.action != "wait"} == {"Broken: no actions before rallying."}
    road.do("end-phase")
    road.do("end-phase", dice=[6, 6, 1, 1, 6, 1])  # Ann rallies, Bea does not, and blue has priority
    assert (road["Bea"].seat, bool(road.option("aim", "Bea").barred)) == ("seat-2", True)
    road.do("drive", "Ann", to=(13, 20))
    assert road["Buggy"].pos == (13, 20, 0)
