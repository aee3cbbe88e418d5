import pytest
from msgspec.structs import replace

from game.core.errors import BadInput
from game.core.orders import Order
from game.rules.classic.nerve import bottle
from game.rules.classic.roster.armoury import armoury
from game.rules.classic.vehicles.bikes.muster import units_at
from game.rules.classic.vehicles.bikes.spec import BikeSpec
from game.scenarios.plot.alarm import Sentries
from game.scenarios.plot.prizes import Prize, Prizes
from tests.drivers.arena import box, ladder
from tests.drivers.classic.stage import Stage, gang, guard, opening, raider, rescue, reserve

WEST, EAST = 180, 360  # on the die for a direction
STILL = 3  # on a sentry's D6-3


def watched(*others, sentry_at=(30, 10), **setting):
    """The defender's turn begins."""
    return rescue(guard("Sam", sentry_at, "lasgun"), *others, active="defender", phase="start", clock=2, **setting)


@pytest.mark.rule("campaign.rescue", "campaign.raid")
def test_the_defender_sets_up_d6_sentries_and_the_raiders_come_from_a_random_edge_and_go_first():
    stage = Stage(opening("rescue", gang("A", 4, ("lasgun",)), gang("D", 5), captive=2))
    assert (stage.question.side, stage.question.subject) == ("defender", "u2")
    assert "outside" in stage.question.refusal(Order("place-prize", "u2", path=((6.0, 24.0, 0.0),)))
    stage.accept(dice=[2])
    assert len(stage.state.present("defender")) == 2
    assert "only 2" in stage.option("deploy", "u5").barred
    stage.do("stand-down", "u6")
    stage.do("deploy", "u5", path=[(14, 14)])
    stage.end_phase(dice=[4])
    assert all(fighter.pos[0] > 40 for fighter in stage.state.present("attacker"))
    stage.end_phase()
    assert (stage.state.active, Sentries.of(stage.state).sentries) == ("attacker", ("u5", "u7"))
    assert [weapon.id for weapon in stage["u2"].weapons] == ["knife"]
    assert not stage["u2"].on_table


@pytest.mark.rule("campaign.raid")
def test_a_captive_cannot_be_put_where_nobody_can_walk():
    towers = (box("building", 14, 14, 18, 18, tall=3), box("building", 30, 30, 34, 34, tall=3), ladder(29.45, 32))
    stage = Stage(opening("rescue", gang("A"), gang("D"), pieces=towers))
    refusals = [stage.question.refusal(Order("place-prize", "u3", path=((x, x, 3.0),))) for x in (16.0, 32.0)]
    assert refusals == ["Nobody could walk there.", ""]


def test_a_captive_who_is_not_in_the_gang_is_refused():
    with pytest.raises(BadInput, match="fighter 4, but A has only 3"):
        opening("rescue", gang("A"), gang("D"), captive=4)


@pytest.mark.rule("campaign.rescue")
def test_a_captured_bikes_owner_raids_on_foot():
    bikers = gang("A")
    bikers = replace(bikers, fighters=(replace(bikers.fighters[0], bike=BikeSpec("trike")), *bikers.fighters[1:]))
    state = opening("rescue", bikers, gang("D"), held="bike")
    owner, bike = units_at(state, "attacker", 0)
    assert (Prizes.of(state).prizes[0].unit, state.bikes[bike].machine.id) == (bike, "trike")
    assert (state.fighters[owner].aboard, state.fighters[owner].away) == ("", "")


@pytest.mark.rule("campaign.rescue")
def test_cutting_free_takes_the_rest_of_the_turn_and_earns_5_and_getting_away_wins():
    fighters = raider("Ann", (6, 24), "lasgun"), raider("Bea", (6, 40)), guard("Sam", (26, 24))
    stage = rescue(*fighters, captive_at=(3, 24), alarm_clock=1, clock=3, turn=2)
    stage.do("fetch", "Ann")
    assert not stage["Cal"].on_table
    stage.end_phase()
    assert (stage.state.active, stage["Cal"].on_table, stage["Ann"].experience) == ("defender", True, 5)
    assert not stage["Ann"].has_shot
    stage.end_phase()
    stage.do("leave", "Cal", dice=[1, 2, 3, 4])
    assert (stage.ending.order, stage.ending.freed) == (("attacker", "defender"), ("Cal",))


@pytest.mark.rule("campaign.rescue")
def test_the_raid_fails_when_the_raiders_bottle():
    hurt = raider("Bea", (5, 30), status="out", on_table=False)
    stage = rescue(raider("Ann", (5, 24)), hurt, guard("Sam", (30, 24)), rules=[bottle.RULE], phase="start")
    stage.do("test", dice=[6, 6, 1, 1, 1])
    assert (stage.ending.order, stage.ending.freed, stage["Cal"].experience) == (("defender", "attacker"), (), 0)


@pytest.mark.rule("campaign.rescue")
def test_the_captors_take_no_bottle_test_but_may_give_the_captive_up():
    fallen = guard("Tom", (30, 30), status="out", on_table=False)
    stage = watched(raider("Ann", (5, 24)), fallen, rules=[bottle.RULE], alarm_clock=1)
    assert (stage.question.topic, stage.events(bottle.RULE)) == ("movement", [])
    stage.do("bottle-out", dice=[1, 1, 1, 1])
    assert (stage.state.outcome.winner, stage.ending.freed) == ("attacker", ("Cal",))


@pytest.mark.rule("campaign.rescue", "classic.bottle")
def test_the_last_captor_to_go_down_has_until_his_next_turn_to_get_up():
    def all_down(**turn):
        fighters = raider("Ann", (5, 24)), guard("Sam", (30, 24), status="down")
        return rescue(*fighters, rules=[bottle.RULE], alarm_clock=1, active="defender", clock=2, **turn)

    recovered = all_down(phase="shooting", dice=[1])
    assert (recovered["Sam"].casualty, recovered.state.outcome) == (False, None)
    beaten = all_down(phase="start", dice=[1, 1, 1])
    assert (beaten.state.outcome.winner, beaten.ending.freed) == ("attacker", ("Cal",))


@pytest.mark.rule("campaign.rescue")
def test_a_freed_captive_who_goes_out_is_not_rescued():
    stage = rescue(raider("Ann", (5, 24)), guard("Sam", (30, 24)), prizes=(Prize(0, "Cal", "loose"),))
    stage["Cal"].status, stage["Cal"].away = "out", ""
    stage.do("move", "Ann", path=[(6, 24)], dice=[1, 1, 1])
    assert (stage.state.outcome.winner, stage.ending.freed) == ("defender", ())


@pytest.mark.rule("campaign.sentry")
@pytest.mark.parametrize(
    ("face", "side", "far"), [(1, "attacker", 2), (2, "attacker", 1), (4, "defender", 1), (6, "defender", 3)]
)
def test_a_sentry_moves_d6_less_3_and_the_attacker_moves_a_negative(face, side, far):
    stage = watched(raider("Ann", (5, 40)), dice=[face])
    assert stage.question.side == side
    assert "Too far" in stage.question.refusal(Order("patrol", "Sam", path=((30.0, 10.2 + far, 0.0),)))
    stage.do("patrol", "Sam", path=[(30, 10 + far)], dice=[90, 3, 4])
    assert (stage["Sam"].pos[1], stage["Sam"].facing, Sentries.of(stage.state).watch_ranges) == (10 + far, 90, (7,))
    assert stage["Sam"].ws == 2
    assert stage["Sam"].busy


@pytest.mark.rule("campaign.sentry")
@pytest.mark.parametrize(("wall", "hidden", "needs"), [(0, False, 2), (0.4, False, 4), (0.9, False, 6), (0.4, True, 6)])
def test_spotting_needs_2_in_the_open_4_in_partial_cover_and_6_in_cover_or_hidden(wall, hidden, needs):
    terrain = [box("wall", 24.6, 8, 24.8, 12, tall=wall)] if wall else []
    stage = watched(raider("Ann", (24, 10), hidden=hidden), terrain=terrain, dice=[STILL, WEST, 3, 3, needs])
    assert [event.needs for event in stage.rolls("Spot")] == [needs]
    assert Sentries.of(stage.state).alarm_clock == 2
    assert stage["Sam"].ws == 3


@pytest.mark.rule("campaign.sentry")
@pytest.mark.parametrize("look", [(EAST, 6, 6), (WEST, 2, 2)], ids=["behind", "too far"])
def test_nobody_is_spotted_outside_the_arc_or_the_range(look):
    assert not watched(raider("Ann", (24, 10)), dice=[STILL, *look]).rolls("Spot")


@pytest.mark.rule("classic.skill.sneak-up")
def test_sneak_up_halves_the_range():
    def sneak(*dice):
        return watched(raider("Ann", (24, 10), skills=("sneak-up",)), dice=[STILL, WEST, *dice])

    assert sneak(4, 5).events("classic.skill.sneak-up")
    assert Sentries.of(sneak(5, 5, 2).state).alarm_clock


@pytest.mark.rule("campaign.alarm")
@pytest.mark.parametrize(("face", "heard"), [(3, False), (4, True)])
def test_a_shot_is_heard_when_a_d6_and_its_strength_reach_7(face, heard):
    stage = rescue(
        raider("Ann", (20, 10), "lasgun"), raider("Bea", (20, 12), "lasgun"), guard("Sam", (30, 10)), phase="shooting"
    )
    stage.do("fire:0.0.0", "Ann", "Sam", dice=[2, face])
    assert (Sentries.of(stage.state).alarm_clock is not None) == heard


@pytest.mark.rule("campaign.alarm")
def test_a_silent_weapon_is_not_heard_but_a_sentry_who_survives_a_hit_shouts():
    raiders = [raider(name, (24, 10 + n * 2), "autopistol", "silencer") for n, name in enumerate(("Ann", "Bea", "Cy"))]
    stage = rescue(*raiders, guard("Sam", (30, 12), stats={"t": 3}), phase="shooting")
    stage["Ann"].flesh_wounds = 2
    stage.do("fire:0.0.0", "Ann", "Sam", dice=[2])
    assert Sentries.of(stage.state).alarm_clock is None
    stage.do("fire:0.0.0", "Bea", "Sam", dice=[5, 1])
    assert "survives a hit" in stage.events("campaign.alarm")[-1].text


@pytest.mark.rule("campaign.alarm", "classic.kit.screamers", "classic.kit.stummers")
def test_screamers_sound_on_a_6_when_raiders_move_and_stummers_cancel_them_and_take_1_off():
    def creep(used_up, dice):
        stage = rescue(
            raider("Ann", (22, 10), "lasgun", used_up=used_up), guard("Sam", (30, 10), used_up=("screamers",))
        )
        stage.do("move", "Ann", path=[(23, 10)])
        stage.end_phase(dice)
        return stage

    assert armoury().items["screamers"].one_use
    assert [Sentries.of(creep((), [face]).state).alarm_clock for face in (5, 6)] == [None, 1]
    stage = creep(("stummers",), [])
    stage.do("fire:0.0.0", "Ann", "Sam", dice=[2, 4, STILL, EAST, 1, 1])
    assert [event.needs for event in stage.rolls("The shot is heard")] == [5]


@pytest.mark.rule("campaign.reinforcements")
@pytest.mark.parametrize(("face", "coming"), [(1, 1), (2, 1), (3, 2), (6, 3)])
def test_d3_defenders_arrive_each_turn_after_the_alarm(face, coming):
    stage = watched(raider("Ann", (30, 46)), *map(reserve, "WXYZ"), alarm_clock=1, dice=[face, 2, 1])
    assert "Ann is within" in stage.question.refusal(Order("arrive", "W", path=((25.0, 44.0, 0.0),)))
    for number in range(1, coming + 1):
        stage.accept(dice=[1] * (number < coming))
    arrived = [fighter for fighter in stage.state.present("defender") if fighter.id != "Sam"]
    assert len(arrived) == coming
    assert all(fighter.pos[1] > 40 and fighter.no_charge for fighter in arrived)


@pytest.mark.rule("campaign.reinforcements")
def test_nobody_comes_in_the_turn_of_the_alarm_or_before_it():
    for look in ([EAST, 1, 1], [WEST, 6, 6, 6]):
        assert not watched(raider("Ann", (24, 10)), reserve("W"), dice=[STILL, *look]).rolls("Reinforcements")


@pytest.mark.rule("campaign.rescue", "classic.kit.kalma")
def test_a_captive_who_is_given_kalma_counts_as_down():
    stage = Stage(opening("rescue", gang("A"), gang("D", 1, ("kalma",))))
    stage.accept(dice=[1])
    stage.end_phase(dice=[4])
    stage.end_phase()
    stage.accept()
    assert (stage["u3"].conditions, stage["u3"].profile.i, stage["u4"].used_up) == (("kalma",), 1, ("kalma",))

    stage = rescue(raider("Ann", (6, 24)), guard("Sam", (26, 24)), captive_at=(3, 24), alarm_clock=1, clock=3, turn=2)
    stage["Cal"].conditions = ("kalma",)
    stage.do("fetch", "Ann")
    stage.end_phase()
    assert (stage["Cal"].on_table, stage["Cal"].status) == (True, "down")


@pytest.mark.rule("campaign.rescue")
def test_a_captive_who_is_down_may_crawl_off():
    stage = rescue(
        raider("Ann", (9, 9)), guard("Sam", (30, 24)), captive_at=(2, 24), prizes=(Prize(0, "Cal", "loose"),)
    )
    stage["Cal"].status, stage["Cal"].away, stage["Cal"].on_table = "down", "", True
    stage.do("move", "Ann", path=[(10, 9)])
    stage.do("leave", "Cal", dice=[1, 1, 1])
    assert stage.ending.freed == ("Cal",)
