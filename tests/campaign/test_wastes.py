"""A Road War gang between battles."""

import pytest
from msgspec.structs import replace

from game.campaign.season import resumed
from game.campaign.state import Task, VehicleFate
from game.core.dice import ScriptedDice
from game.core.events import Event, change
from game.core.orders import Order
from game.rules.common.battle import Outcome
from game.rules.roadwar.vehicles.design import Damage, Fitting, Mount
from tests.drivers.club import Club, named, road_gang

rule = pytest.mark.rule


@pytest.fixture
def club():
    return Club(road_gang("A"), road_gang("B"), scenario="road-war")


@rule("modern.lasting-injury")
@pytest.mark.parametrize(("dice", "recovering"), [((3,), False), ((2, 3, 1), True)])
def test_the_seriously_injured_succumb_on_a_two_and_recovery_costs_one_battle(club, dice, recovering):
    club.fell("A One", "down")
    club.play("injury sick-call", dice, subject="A One")
    assert bool(named(club.next_battle().fighters, "A One")) != recovering
    assert named(club.play("stand-down sick-call").next_battle().fighters, "A One")


@rule("modern.lasting-injury")
@pytest.mark.parametrize(
    ("dice", "answer", "after"),
    [((1,), "pay", ("Dead", (), 50)), ((5, 4), "pay", ("", ("hobbled",), 50)), ((), "refuse", ("Dead", (), 100))],
)
def test_the_doctor(club, dice, answer, after):
    club.fell("A One")
    patient = club.play("injury doctor", (6, 1, 2, 3, *dice), [answer], subject="A One")["A One"]
    assert (patient.end, patient.recruit.injuries, club.a.credits) == after
    assert [member.name for member in club.state.errand_runners("g1")] == ["A Boss"]


@rule("modern.capture")
@pytest.mark.parametrize(("dice", "captor"), [((4, 4), ""), ((4, 5, 2), "g1")])
def test_the_gang_that_holds_the_field_captures_on_eleven(club, dice, captor):
    club.fell("B One")
    club.fell("B Kid")
    club.result(held_the_field="g1")
    assert club.play("capture", dice)["B Kid"].captor == captor


@rule("road.stolen")
@pytest.mark.parametrize(("left", "keeper"), [("B One", "g2"), ("A One, B One", "g2"), ("A One", "g1")])
def test_a_hijacked_rig_with_no_thief_aboard_is_kept_only_with_the_field(club, left, keeper):
    battle = club.next_battle()
    ours, theirs = battle.rigs.values()
    afoot = (change(f, aboard="", seat="", on_table=f.name in left.split(", ")) for f in battle.fighters.values())
    battle.apply(Event("", "", changes=(*afoot, change(theirs, side=ours.side))))
    battle.outcome = Outcome(theirs.owner, "")
    club.state.result = club.rules.result(club.state, battle)
    assert club.play("vehicles")["B Rig"].gang == keeper


@rule("modern.capture")
@rule("modern.advance")
@rule("road.stolen")
def test_what_is_read_from_a_battle(club):
    battle = club.next_battle()
    boss, kid, one = (named(battle.fighters, name) for name in ("B Boss", "B Kid", "A One"))
    ours, theirs = battle.rigs.values()
    changes = (
        change(boss, status="out", felled_by=one.id),
        change(one, takedowns=1, big_takedowns=1, rallies=1),
        change(kid, held=True),
        change(ours, grips=(("gear-1", kid.id),)),
        change(theirs, side=ours.side),
        change(one, aboard=theirs.id, seat="driver", on_table=True),
        theirs.with_part("engine", wounds=theirs.part("engine").wounds - 1),
    )
    battle.apply(Event("", "", changes=changes))
    battle.outcome = Outcome(ours.side, "")
    club.state.result = club.rules.result(club.state, battle)
    club.result(held_the_field="")
    club.play("vehicles capture experience")
    assert (club["B Kid"].captor, club["A One"].recruit.experience, club["A Kid"].recruit.experience) == ("g1", 4, 1)
    assert (club["B Rig"].gang, club["B Rig"].design.damage) == ("g1", (("engine", 0, 1),))


@rule("road.stolen")
@rule("campaign.wastes")
def test_a_stolen_vehicle_fights_for_the_thieves_until_it_is_taken_back(club):
    rating, rig = club.state.rating("g1"), club["B Rig"].id
    club.result(vehicles=(VehicleFate(vehicle=rig, taken_by="g1"),))
    club.play("vehicles trade", answers=[Order(f"seat:{rig}:0", club["A One"].id), "done"])
    battle = club.next_battle()
    assert (named(battle.rigs, "B Rig").owner, club.state.rating("g1")) == ("blue", rating + club["B Rig"].value)
    assert not named(battle.fighters, "B Boss").aboard
    club.result(vehicles=(VehicleFate(vehicle=rig, taken_by="g2"),))
    assert (club.play("vehicles")["B Rig"].gang, club["B Rig"].stolen_from) == ("g2", "")


@rule("road.post-repair")
def test_twenty_five_credits_restore_one_point_and_a_dead_engine_keeps_it_home(club):
    rig, whole = club["A Rig"].id, club["A Rig"].design.profile.engine
    club.result(vehicles=(VehicleFate(vehicle=rig, damage=(("engine", whole.toughness, whole.wounds),)),))
    assert not named(club.play("vehicles").next_battle().rigs, "A Rig")
    club.play(
        "trade", answers=[Order("repair:engine:toughness", rig)] * 2 + [Order("repair:engine:wounds", rig), "done"]
    )
    engine = named(club.next_battle().rigs, "A Rig").part("engine")
    assert (engine.toughness, engine.wounds, club.a.credits) == (2, 1, 25)


@rule("modern.advance")
@pytest.mark.parametrize(
    ("stat", "experience", "credits"),
    [
        ("wil", 3, 5),
        ("intelligence", 3, 5),
        ("ld", 4, 10),
        ("cl", 4, 10),
        ("i", 5, 10),
        ("m", 5, 10),
        ("ws", 6, 20),
        ("bs", 6, 20),
        ("s", 8, 30),
        ("t", 8, 30),
        ("w", 12, 45),
        ("a", 12, 45),
        ("mechanic", 6, 20),
    ],
)
def test_the_price_of_each_advance(club, stat, experience, credits):
    club.revise("A Champ", experience=experience)
    before = club["A Champ"].recruit
    after = club.play("advances", answers=[Order(stat, club["A Champ"].id)])["A Champ"].recruit
    fighter = named(club.next_battle().fighters, "A Champ")
    assert (after.experience, after.cost - before.cost) == (0, credits)
    assert stat in fighter.skills or abs(getattr(fighter.profile, stat) - getattr(before.profile, stat)) == 1


@rule("modern.advance")
@pytest.mark.parametrize(("name", "spent"), [("A Champ", 18), ("A Kid", 16)])
def test_a_repeat_costs_two_more_but_for_a_juve_and_strength_stops_at_two(club, name, spent):
    club.revise(name, experience=50)
    club.play("advances", answers=[Order("s", club[name].id)] * 2 + ["done"])
    assert club[name].recruit.experience == 50 - spent
    assert club.start("advances").question.option("s", club[name].id).barred


@rule("modern.advance")
@pytest.mark.parametrize(
    ("total", "pair"),
    [
        (2, "specialist"),
        (3, "ws bs"),
        (4, "ws bs"),
        (5, "s t"),
        (6, "s t"),
        (7, "m i"),
        (8, "wil intelligence"),
        (9, "wil intelligence"),
        (10, "ld cl"),
        (11, "ld cl"),
        (12, "specialist"),
    ],
)
def test_a_ganger_pays_six_and_rolls(club, total, pair):
    for key in pair.split():
        club.revise("A One", experience=6, advances=())
        club.play(
            "advances", (total // 2, total - total // 2), [Order("roll", club["A One"].id), *[key] * (" " in pair)]
        )
        assert (club["A One"].recruit.advances, club["A One"].recruit.experience) == ((key,), 0)


@rule("modern.income")
@pytest.mark.parametrize(
    ("kind", "dice", "answers", "earned", "left", "crew"),
    [
        ("chem-pit", (2, 3), (), 25, "chem-pit", 4),
        ("chem-pit", (4, 4, 3), (), 20, "chem-pit", 3),
        ("old-ruins", (3,), (), 15, "old-ruins", 4),
        ("mineral-outcropping", (3,), ("no",), 30, "mineral-outcropping", 4),
        ("mineral-outcropping", (3, 4, 3), ("yes",), 100, "old-ruins", 4),
        ("shanty", (3, 3), (), 30, "shanty", 4),
        ("shanty", (2, 3), ("yes",), 30, "shanty", 5),
    ],
)
def test_territories(club, kind, dice, answers, earned, left, crew):
    club.give(club.a, kind)
    club.play("income", dice, answers)
    fit = sum(not member.recovering for member in club.state.members_of("g1"))
    assert (club.a.credits - 100, club.kinds(club.a), fit) == (earned, [left], crew)


@rule("modern.income")
def test_rare_goods_are_2d6_with_two_for_the_leader_one_a_champion_and_one_for_ten_rep(club):
    club.a.rep = 29
    shop = club.start("rare-goods trade", (1, 2)).question
    assert (shop.option("buy:boltgun").barred, "rarity is 9" in shop.option("buy:plasma-pistol").barred) == ("", True)


@rule("modern.lasting-injury")
def test_the_doctor_is_seen_after_the_income_is_in(club):
    club.a.credits = 0
    club.give(club.a, "old-ruins")
    club.fell("A One")
    club.state.agenda = tuple(Task("stage", subject=stage) for stage in ("Injuries", "Income", "Trading"))
    game = resumed(club.rules, club.state, ScriptedDice((6, 1, 6, 1, 2)))
    assert (game.question.option("pay").price, game.question.option("pay").barred) == (30, "")


@rule("modern.capture")
def test_nobody_is_captured_twice_or_while_dying(club):
    club.fell("B One", seized=True)
    club.fell("B Kid")
    club.result(held_the_field="g1")
    club.play("injury", (6, 1), subject="B Kid").play("capture")
    assert (club["B One"].captor, club["B Kid"].captor, len(club.state.losses)) == ("g1", "", 1)


@rule("campaign.wastes")
def test_a_recruit_may_be_a_mechanic_for_twenty_credits(club):
    club["A Kid"].battles = 1
    club.play("trade", answers=[Order("mechanic", club["A One"].id), "done"])
    assert (club["A One"].recruit.skills, club.a.credits) == (("mechanic",), 80)
    assert not club.asked[0].option("mechanic", club["A Kid"].id)


@rule("modern.advance")
def test_a_leader_who_bleeds_out_is_nobodys_takedown(club):
    battle = club.next_battle()
    boss, one = (named(battle.fighters, name) for name in ("B Boss", "A One"))
    battle.apply(Event("", "", changes=(change(boss, status="out", felled_by=one.id),)))
    battle.outcome = Outcome(one.side, "")
    assert club.rules.result(club.state, battle).fate(club["A One"].id).experience == 1


@rule("modern.income")
def test_a_mount_comes_off_for_half_with_what_is_fitted_to_it_and_its_guns_go_to_the_stash(club):
    rig, mounts = club["A Rig"], (Mount("twin-linked-hull-mount", "lasgun"), Mount("hull-mounted", "shotgun"))
    rig.design = replace(rig.design, mounts=mounts, upgrades=(Fitting("autoloader"), Fitting("autoloader", on=1)))
    design = club.play("trade", answers=[Order("unmount:0", rig.id), "done"])["A Rig"].design
    assert (design.mounts, design.upgrades) == (mounts[1:], (Fitting("autoloader"),))
    assert (club.a.stash, club.a.credits) == (("lasgun", "lasgun"), 100 + (50 + 25) // 2)


@rule("modern.income")
def test_a_platform_takes_its_seats_with_it(club):
    rig = club["A Rig"].id
    answers = [
        Order("upgrade:fighting-platform", rig),
        Order(f"seat:{rig}:11", club["A Kid"].id),
        Order("strip:0", rig),
    ]
    battle = club.play("trade", answers=[*answers, "done"]).next_battle()
    assert (len(named(battle.rigs, "A Rig").build.seats), bool(named(battle.fighters, "A Kid").seat)) == (10, True)
    assert club.a.credits == 90


@rule("modern.income")
@pytest.mark.parametrize(("damage", "why"), [((), "engine that is not there"), ((Damage("hull", 0, 1),), "Repair")])
def test_what_cannot_come_off(club, damage, why):
    rig, upgrades = club["A Rig"], (Fitting("secondary-engine"), Fitting("supercharger", on=1))
    rig.design = replace(rig.design, upgrades=upgrades, damage=damage)
    assert why in club.start("trade").question.option("strip:0", rig.id).barred
