from fractions import Fraction
from random import Random

import pytest

from game.bots import rookie
from game.bots.position import Position
from game.core.orders import Order
from tests.drivers.arena import blue, box, red
from tests.drivers.classic.pack import Pack, bike
from tests.drivers.classic.track_day import COMBAT, SLOW, TrackDay

BIKER = ("biker",)


def pass_by(*kit, aside=1.5, speed=13, foe=(), others=(), pat=False, skills=BIKER, stats=None, **more):
    """Ann rides along y = 10, and comes level with Bob."""
    crew = [blue("Ann", (0, 0), *kit, skills=skills, stats=stats), *[blue("Pat", (0, 0), stats=stats)] * pat]
    bob = red("Bob", (12, 10 + aside), *foe, stats={"i": 5})
    arena = Pack(*crew, bob, *others, bike((5, 10), *crew, speed=8, **more), phase="movement")
    arena.do(f"ride:{-(-speed // 6)}", "Ann", path=[(5 + speed, 10)])
    return arena


def ambush(*kit, speed=13, kind="motorcycle", **more):
    """Ann is on foot, within a charge of Bob's bike."""
    bob = red("Bob", (0, 0), skills=BIKER)
    return Pack(blue("Ann", (10, 6), *kit, **more), bob, bike((10, 10), bob, speed=speed, kind=kind), phase="movement")


@pytest.mark.rule("bike.combat")
@pytest.mark.parametrize("kind", ["motorcycle", "trike", "atv"])
def test_a_rider_at_10_inches_or_less_is_charged_like_anyone(kind):
    slow, fast = ambush(speed=10, kind=kind), ambush(speed=11, kind=kind)
    slow.do("charge", "Ann", "Bob")
    assert slow["Ann"].foes == ("Bob",)
    assert "Hit and Run" in fast.question.refusal(Order("charge", "Ann", "Bob"))
    assert (slow.option("hit-and-run", "Ann"), bool(fast.option("hit-and-run", "Ann"))) == (None, True)


@pytest.mark.rule("bike.combat")
def test_a_rider_charges_from_the_seat_and_a_long_fight_stops_the_bike():
    arena = pass_by(speed=7)
    arena.do("bike-charge", "Ann", "Bob")
    arena.end_phase()
    arena.end_phase(dice=(4, 2, 1))
    assert sorted(arena.scores()) == [("Ann", 6), ("Bob", 7)]
    arena.end_phase(dice=(3, 3, 1))
    assert (arena.bike("blue").moving, len(arena.events("bike.combat"))) == (False, 2)


@pytest.mark.rule("bike.combat")
def test_a_rider_who_breaks_gets_off_and_flees():
    bob, near = red("Bob", (0, 0), skills=BIKER), red("Near", (10, 12))
    arena = Pack(blue("Ann", (10, 20), "boltgun", facing=270), near, bob, bike((10, 10), bob, speed=5))
    arena.fire(5, 6, 3, 6, 6, 2, 2, at="Near")
    assert (arena["Bob"].broken, arena["Bob"].aboard, arena.bike().moving) == (True, "", False)


@pytest.mark.rule("bike.gear.spikes")
@pytest.mark.rule("bike.skill.run-through")
@pytest.mark.rule("bike.unskilled")
@pytest.mark.parametrize(
    ("skills", "fitted", "speed", "scores"),
    [
        (BIKER, [], 5, (7, 7)),
        ((), [], 5, (6, 7)),
        (BIKER, ["spikes"], 5, (8, 8)),
        ((*BIKER, "run-through"), [], 5, (8, 7)),
        ((*BIKER, "run-through"), ["spikes"], 0, (7, 7)),
    ],
)
def test_weapon_skill_in_the_saddle_and_on_the_pillion(skills, fitted, speed, scores):
    for who, score in zip(("Ann", "Pat"), scores, strict=True):
        crew = [blue(name, (0, 0), skills=skills) for name in ("Ann", "Pat")]
        bob = red("Bob", (10, 11.2), stats={"ws": score - 4}, foes=(who,))
        crew[who == "Pat"].foes = ("Bob",)
        arena = Pack(*crew, bob, bike((10, 10), *crew, fitted=fitted, speed=speed), phase="hand-to-hand", dice=(4, 4))
        assert dict(arena.scores())[who] == score


@pytest.mark.rule("bike.hit-and-run")
@pytest.mark.rule("bike.dive-bomb")
@pytest.mark.parametrize(
    ("aside", "speed", "offered"),
    [(1.9, 11, ["hit-and-run", "dive-bomb"]), (2.9, 11, ["dive-bomb"]), (3.1, 11, []), (1.5, 10, [])],
)
def test_attacks_in_passing_need_more_than_10_inches_and_a_near_miss(aside, speed, offered):
    arena = pass_by(aside=aside, speed=speed)
    assert [
        o.action.removesuffix(":Ann") for o in arena.question.options if ":Ann" in o.action and not o.barred
    ] == offered


@pytest.mark.rule("bike.hit-and-run")
def test_hit_and_run_is_one_die_each_with_no_parry_and_the_attacker_wins_ties():
    arena = pass_by("chainsword", "laspistol", foe=["sword", "sword"], stats={"a": 3})
    assert arena.bike("blue").pos == (12, 10, 0)
    # A lead of 1, ties won, and a 1 worth nothing: Ann loses with 1 against 2-6 or by 2 or more.
    assert arena.game.preview(Order("hit-and-run:Ann")).chance("lose") == Fraction(5 + 3 + 2 + 1, 36)
    arena.do("hit-and-run:Ann", dice=(5, 6, 1))
    assert (arena.scores(), arena.wound_bases()) == ([("Ann", 9), ("Bob", 9)], [("Bob", "Strength 4")])
    assert (arena.bike("blue").pos, arena["Bob"].foes, arena["Bob"].status) == ((18, 10, 0), (), "standing")


@pytest.mark.rule("bike.hit-and-run")
def test_each_biker_has_one_hit_and_run_a_turn_and_no_shot():
    arena = pass_by("laspistol", pat=True, others=[red("Cal", (16, 11.5))])
    arena.do("hit-and-run:Ann", dice=(3, 3, 1))
    arena.do("ride-on")
    assert (arena.option("hit-and-run:Ann"), arena.option("hit-and-run:Pat").barred) == (None, "")
    arena.do("ride-on")
    arena.end_phase()
    assert "counts as a charge" in arena.option("fire:0.0.0", "Ann").barred


@pytest.mark.rule("bike.hit-and-run")
def test_a_rider_who_loses_takes_the_hits():
    arena = pass_by()
    arena.do("hit-and-run:Ann", dice=(2, 5, 1, 1))
    assert arena.wound_bases() == [("Ann", "Strength 3")] * 2


@pytest.mark.rule("bike.dive-bomb")
def test_a_dive_bomb_that_wins_adds_the_speed_and_halves_the_fall():
    arena = pass_by(pat=True, speed=14)
    arena.do("dive-bomb:Pat", dice=(2, 3, 1, 1))
    assert arena.wound_bases() == [("Bob", "Strength 7"), ("Pat", "Strength 2")]
    arena.do("ride-on")
    assert (arena["Pat"].aboard, arena["Pat"].foes, arena.bike("blue").pos) == ("", ("Bob",), (19, 10, 0))
    arena.until("red", "movement")
    assert len(arena.rolls("Attack dice")) == 2
    arena.end_phase(dice=(3, 3, 1))
    assert len(arena.rolls("Attack dice")) == 4


@pytest.mark.rule("bike.dive-bomb")
def test_a_dive_bomb_that_loses_takes_the_whole_fall_and_one_hit_and_the_bike_runs_wild():
    arena = pass_by(speed=14, foe=["chain"])
    arena.do("dive-bomb:Ann", dice=(2, 6, 1, 1, 3))
    assert arena.wound_bases() == [("Ann", "Strength 4"), ("Ann", "Strength 4")]
    assert (arena["Ann"].foes, arena.bike("blue").out_of_control) == (("Bob",), True)


@pytest.mark.rule("bike.hit-and-run")
@pytest.mark.parametrize(("dice", "victim"), [((3, 3, 3, 1), "Bob"), ((3, 3, 4, 1), "Ann")])
def test_from_the_ground_the_attacker_has_plus_one_but_the_biker_wins_ties(dice, victim):
    arena = ambush("sword", stats={"a": 2})
    arena.do("hit-and-run", "Ann", "Bob", dice=dice)
    assert (arena.wound_bases(), arena["Ann"].foes) == ([(victim, "Strength 3")], ())


@pytest.mark.rule("bike.hit-and-run")
@pytest.mark.rule("bike.dive-bomb")
@pytest.mark.parametrize("attack", ["hit-and-run", "dive-bomb"])
def test_failing_the_initiative_test_is_a_hit_from_the_bike(attack):
    arena = ambush(speed=15)
    arena.do(attack, "Ann", "Bob", dice=(4, 2, 1, 3))
    assert (arena.wound_bases(), arena["Ann"].status) == ([("Ann", "Strength 6")], "down")
    assert (arena.rolls("Damage")[0].basis, arena.rolls("Attack dice")) == ("Damage D4", [])


@pytest.mark.rule("bike.dive-bomb")
def test_from_the_ground_a_win_hauls_the_biker_off():
    won, tied = ambush(), ambush()
    won.do("dive-bomb", "Ann", "Bob", dice=(3, 6, 2, 1))
    assert (won.wound_bases(), won["Bob"].aboard, won["Bob"].foes) == ([("Bob", "Strength 6")], "", ("Ann",))
    assert won.bike().out_of_control
    tied.do("dive-bomb", "Ann", "Bob", dice=(3, 3, 4, 1))
    assert (tied.wound_bases(), tied["Bob"].aboard, tied["Bob"].foes) == ([("Ann", "Strength 3")], "red-bike", ())


def test_rookie_attacks_when_it_should_win_and_not_otherwise():
    def answer(pack):
        return rookie.choose(Position(pack.question, pack.state, pack.game.fork, Random(0))).action

    assert [answer(pass_by(stats={"ws": ws})) for ws in (5, 1)] == ["hit-and-run:Ann", "ride-on"]
    assert [answer(pass_by(stats={"ws": ws}, speed=7)) == "bike-charge" for ws in (5, 1)] == [True, False]


@pytest.mark.rule("bike.combat", "house.indirect-charge")
@pytest.mark.parametrize(("tall", "charged"), [(3.0, "indirect"), (0.3, "direct")])
def test_a_charge_from_the_seat_is_direct_only_at_a_foe_seen_before_the_ride(tall, charged):
    day = TrackDay(band=SLOW, others=[red("Bob", (13.5, 25.8))], terrain=[box("wall", 4, 24.7, 12, 25.1, tall=tall)])
    day.ride(COMBAT, (13.5, 24))
    order = day.option("bike-charge", "Ann").order("Bob")
    assert ("indirect" in day.game.preview(order).facts[0]) == (charged == "indirect")
    day.give(order)
    assert (day["Ann"].charged, day["Ann"].over_obstacle) == (charged, False)


@pytest.mark.rule("bike.combat")
def test_a_charge_from_the_seat_counts_a_wall_in_between():
    day = TrackDay(others=[red("Bob", (5.3, 25.8))], terrain=[box("wall", 2, 24.7, 12, 25.1, tall=0.6)])
    day.do("bike-charge", "Ann", "Bob")
    assert (day["Ann"].charged, day["Ann"].over_obstacle) == ("direct", True)
