"""Where one rule of a classic campaign meets another."""

import pytest
from msgspec.structs import replace

from game.campaign.books import quietly
from game.campaign.classic.fighters.injuries import hurt
from game.core.orders import Order
from game.rules.classic.roster.gang import Recruit, Roster
from game.rules.classic.vehicles.bikes.spec import BikeSpec, Gun
from game.rules.common.battle import Outcome
from tests.drivers.club import Club, biker_gang, bikers, house_gang, named

rule = pytest.mark.rule
BIKE = "A One's motorcycle"


@rule("campaign.trade")
def test_ammunition_for_a_mounted_gun_stays_with_the_rider_until_the_bike_is_gone():
    club = bikers()
    club[BIKE].spec = BikeSpec("motorcycle", guns=(Gun("shotgun", "weapon-mount"),))
    club.revise("A One", kit=("manstopper-shells",))
    assert club.play("regroup")["A One"].recruit.kit == ("manstopper-shells",)
    club[BIKE].captor = "g2"
    assert club.play("regroup").a.stash == ("manstopper-shells",)


@rule("campaign.trade")
def test_a_missile_launcher_is_mounted_with_missiles_from_the_stash():
    club = bikers()
    club[BIKE].spec, club[BIKE].rider = BikeSpec("motorcycle", ("side-car",)), club["A Heavy"].id
    club.a.stash = ("missile-launcher", "frag-missiles")
    club.play("trade regroup", answers=[Order("mount:missile-launcher:weapon-mount:1", club[BIKE].id), "done"])
    assert (club["A Heavy"].recruit.kit, club.a.stash, club[BIKE].rider) == (("frag-missiles",), (), club["A Heavy"].id)


@rule("bike.captured")
def test_a_bike_that_comes_back_to_a_rider_with_a_new_one_goes_to_the_stash():
    club = bikers()
    club[BIKE].captor = "g2"
    club.play("trade", answers=[Order("bike:trike", club["A One"].id), "done"])
    club.play("captive", answers=["done", "pay"], subject=BIKE)
    assert [bike.rider for bike in club.state.vehicles_of("g1")] == ["", club["A One"].id]


@rule("campaign.captive")
def test_a_captives_bike_may_be_ridden_by_another():
    club = bikers()
    club["A One"].captor = "g2"
    club.play("muster", answers=[Order(f"ride:{club[BIKE].id}", club["A Two"].id), "done"])
    assert club[BIKE].rider == club["A Two"].id


@rule("campaign.captive")
def test_the_kit_of_a_captive_who_retires_stays_with_the_captors():
    club = bikers()
    club.revise("A Mamma", kit=("lasgun",))
    club["A Mamma"].captor = "g2"
    club.fell("A One")
    club.play("goes-out injury regroup", (1, 1, 1), subject="A One")
    assert (club.a.stash, club.b.stash) == ((), ("lasgun",))


@rule("campaign.hired-gun")
def test_a_hired_gun_who_retires_keeps_his_own_kit():
    club = Club(with_one_more(Recruit("Scum", "scum", ("bolt-pistol",), injuries=("blinded-left",))), house_gang("B"))
    club.fell("Scum")
    assert (club.play("goes-out injury", (2, 6), subject="Scum")["Scum"].end, club.a.stash) == ("Retired", ())


def with_one_more(recruit):
    gang = house_gang("A")
    return replace(gang, fighters=(*gang.fighters, recruit))


@rule("house.guns-for-hire")
def test_a_mercenary_on_a_new_roster_is_paid_already_and_uses_his_old_tables():
    club = Club(with_one_more(Recruit("Merc", "rider", experience=30, fee=16)), house_gang("B"))
    assert named(club.play("muster", answers=["done"]).next_battle().fighters, "Merc")
    club.revise("Merc", experience=31)
    club.play("advance", (1, 2, 1), ["biker"], subject="Merc")
    assert [option.action for option in club.asked[-1].options] == ["combat", "shooting", "biker"]


@rule("classic.skill.medic")
def test_a_mercenary_medic_helps_too():
    club = Club(with_one_more(Recruit("Merc", "heavy", skills=("medic",), fee=16)), house_gang("B"))
    club.fell("A One")
    assert not club.play("goes-out injury", (1, 1, 4, 4), ["yes"], subject="A One")["A One"].end


@rule("house.kommandos")
def test_a_leading_sargeant_is_the_leader_who_is_hated_and_who_stays():
    orks = (Recruit("Sarge", "sargeant"), Recruit("Grod", "kommando"), Recruit("Zog", "kommando"))
    club = Club(house_gang("A"), Roster("B", "kommando", orks))
    club.fell("A One", by="Zog")
    assert club.play("goes-out injury", (5, 6, 3), subject="A One")["A One"].recruit.hates == ("fighter:Sarge",)
    assert club.start("trade", gang="g2").question.option("dismiss", club["Sarge"].id).barred


@rule("classic.kit.screamers")
def test_screamers_are_used_up_though_their_owner_never_came():
    club = Club(scenario="rescue")
    club["A One"].captor = "g2"
    club.fixture(stake=club["A One"].id)
    club.revise("B Two", kit=("screamers",))
    battle = club.next_battle()
    named(battle.fighters, "B Two").used_up, battle.outcome = ("screamers",), Outcome("defender", "")
    club.state.result = club.rules.result(club.state, battle)
    assert club.play("come-home")["B Two"].recruit.kit == ()


@rule("classic.workshop")
def test_each_workshop_reaches_the_battle():
    club = Club()
    club.give(club.a, "workshop", "workshop")
    assert named(club.next_battle().fighters, "A One").territories == ("workshop", "workshop")


@rule("house.multi-gang")
def test_six_full_gangs_leave_at_home_those_whom_there_is_no_room_for():
    crowd = [Recruit(str(number), "ganger" if number else "leader") for number in range(20)]
    rosters = [Roster(n, "orlock", tuple(replace(r, name=n + r.name) for r in crowd)) for n in "ABCDEF"]
    club = Club(*rosters, scenario="free-for-all")
    for name, gang in zip("ABCDEF", club.state.gangs, strict=True):
        club.play("sick-call", answers=[club[f"{name}3"].id, club[f"{name}4"].id], gang=gang)
    battle = club.next_battle()
    assert (named(battle.fighters, "F3"), named(battle.fighters, "F5").side) == (None, "white")


@rule("campaign.income")
def test_the_player_says_who_works_where():
    club = Club()
    club.give(club.a, "chem-pit", "slag")
    club.play("income", (6, 6), [f"post:{club.a.territories[0].id}", club["A Three"].id, "done"])
    assert (club["A Three"].recruit.injuries, club.a.searchers) == (("horrible-scars",), 1)


@rule("classic.kit.auto-repairer")
@pytest.mark.parametrize("minded", [True, False])
def test_an_auto_repairer_works_in_the_next_battle_only_if_a_ganger_minds_it(minded):
    club = Club()
    club.a.stash = ("auto-repairer",)
    club.play("income", answers=[*["auto-repairer"] * (not minded), "done"])
    club.play("muster", answers=[Order("take:auto-repairer", club["A Heavy"].id), "done"])
    assert named(club.next_battle().fighters, "A Heavy").has_gear("auto-repairer") == minded
    assert club.a.searchers == 3 - minded


@rule("campaign.captive")
def test_a_ransom_may_be_haggled_over():
    club = Club()
    club["A One"].captor = "g2"
    assert club.play("captive", answers=["done", "haggle", "-25", "done", "pay"], subject="A One").a.credits == 95


@rule("campaign.captive")
def test_no_bot_is_advised_to_pay_more_than_a_captive_is_worth():
    club = Club()
    club["A One"].captor, club["A One"].rescue = "g2", "tried"
    game = club.start("captive", subject="A One")
    for action in ("25", "25", "done"):
        game.answer(Order(action))
    assert game.question.default.action == "abandon"


@rule("bike.serious-damage")
def test_each_survivor_result_counts():
    club = bikers()
    club.crash(BIKE, "out")
    club.play("bike bike", (6, 4, 6, 5), subject=BIKE)
    assert club[BIKE].spec.faults == ("survivor", "survivor")


@rule("campaign.folding")
def test_captors_keep_the_bike_of_a_gang_that_breaks_up():
    riders = biker_gang("A").fighters[:3]
    club = Club(Roster("A", "biker", riders), house_gang("B"))
    club[BIKE].captor = club["A One"].captor = "g2"
    game = club.start("roll-call", (1,) * 40)
    assert [bike.taken_from for bike in game.state.vehicles_of("g2")] == [""]


@rule("campaign.advance")
def test_hunger_makes_no_room_under_a_maximum():
    club = Club()
    club.revise("A One", injuries=("starving",), experience=31)  # Strength 3, and 4 when fed
    assert club.play("advance", (2, 3), subject="A One")["A One"].recruit.stats.a == 2


@rule("campaign.outlaw")
def test_a_chest_wound_taken_while_starved_to_the_bone_outlasts_the_hunger():
    club = Club()
    starved = club["A One"].recruit.stats.changed({"s": -2, "t": -2})
    club.revise("A One", injuries=("starving", "starving"), profile=starved)
    club.state.apply(quietly(hurt(club["A One"], "chest-wound")))
    assert (club["A One"].when_fed.s, club["A One"].when_fed.t) == (3, 2)


@rule("campaign.trade")
def test_a_side_car_comes_off_after_its_gun():
    club = bikers()
    bike, gun = club[BIKE].id, Gun("lasgun", "weapon-mount", in_side_car=True)
    club[BIKE].spec = spec = BikeSpec("motorcycle", ("side-car",), (gun,))
    assert club.start("trade").question.option("strip:side-car", bike).barred
    club.play("trade regroup", answers=[Order("unmount:0", bike), Order("strip:side-car", bike), "done"])
    assert (club[BIKE].spec, club.a.stash) == (BikeSpec("motorcycle"), ("lasgun",))
    assert club.a.credits - 100 == pytest.approx((spec.cost - BikeSpec("motorcycle").cost - 25) / 2, abs=1)
