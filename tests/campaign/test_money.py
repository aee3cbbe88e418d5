"""A classic gang's territories, income, trade and standing with the law."""

import pytest
from msgspec.structs import replace

from game.campaign.state import Loss, Territory
from game.core.errors import IllegalOrder
from game.core.orders import Order
from tests.drivers.club import Club, biker_gang, bikers, house_gang

rule = pytest.mark.rule


def income(club):
    return sum(int(event.flash.split()[0]) for event in club.events if event.flash.endswith(" income"))


def working(kinds, dice=(), answers=(), club=None):
    club = club or Club()
    club.give(club.a, *kinds.split())
    return club.play("income", dice, ["done", *answers])


@rule("campaign.income")
def test_only_fit_gangers_work_and_the_rest_search():
    club = Club()
    club["A One"].laid_up = True
    working("slag holestead old-ruins", (5,), club=club)
    assert (income(club), club.a.credits, club.a.searchers) == (65, 130, 0)
    assert working("slag").a.searchers == 2


@rule("campaign.income")
def test_the_giant_killer_bonus_joins_income_before_the_profit_table():
    club = Club()
    club.fixture(ratings={"g1": 1000, "g2": 1250})
    assert (income(working("slag", club=club)), club.a.credits) == (15 + 50, 130)


@rule("campaign.territory")
@pytest.mark.parametrize(
    ("kind", "dice", "answers", "takings", "left", "injuries"),
    [
        ("chem-pit", (5, 6), (), 11, "chem-pit", ()),
        ("chem-pit", (6, 6), (), 0, "chem-pit", ("horrible-scars",)),
        ("gambling-den", (2, 3), (), 50, "gambling-den", ()),
        ("gambling-den", (3, 3), (), -60, "gambling-den", ()),
        ("spore-cave", (1, 1), (), 20, "spore-cave", ("spore-sickness",)),
        ("archeotech-hoard", (2, 2), ("0",), 40, "archeotech-hoard", ()),
        ("archeotech-hoard", (1, 2, 3), ("1",), 60, "archeotech-hoard", ()),
        ("archeotech-hoard", (1, 2, 3, 4, 5, 5), ("4",), 200, "old-ruins", ()),
    ],
)
def test_risky_territories(kind, dice, answers, takings, left, injuries):
    club = working(kind, dice, answers)
    assert (income(club), club.kinds(club.a), club["A One"].recruit.injuries) == (takings, [left], injuries)


@rule("campaign.territory")
def test_captives_loot_and_corpses_pay():
    club = Club()
    club.a.miners, club.state.losses = 2, (Loss("g1", "g2", killed=True),)
    club.result(loot={"g1": 3})
    assert (
        income(working("mine-workings guilder-contact friendly-doc", (1, 1, 1, 4), club=club)) == 30 + 10 + 10 + 15 + 20
    )


@rule("campaign.territory")
@rule("house.squats")
def test_a_settlement_gives_a_juve_on_a_six_but_not_to_squats_who_also_earn_half():
    assert working("settlement", (6,), ["yes"]).state.members_of("g1")[-1].recruit.role == "juve"
    assert income(working("settlement", club=Club(house_gang("A", "squat", "squat-"), house_gang("B")))) == 15


@rule("classic.skill.fixer")
def test_a_fixer_may_roll_again():
    club = Club()
    club.revise("A Three", skills=("fixer",))
    assert income(working("holestead", (1, 5), ["yes"], club)) == 50


@rule("bike.range")
@rule("bike.upkeep")
@pytest.mark.parametrize(("in_repair", "takings"), [(False, 45), (True, 30)])
def test_a_working_bike_covers_two_territories_and_half_a_bike_is_a_mouth(in_repair, takings):
    club = bikers()
    club["A One's motorcycle"].in_repair = in_repair
    working("slag slag slag slag", club=club)
    assert (income(club), club.a.credits) == (takings, 115)  # six and a bike are in the column for 7-9
    assert "bike.upkeep" in club.rules_fired and ("bike.range" in club.rules_fired) != in_repair


@rule("bike.territory.dirty-guilder-contact")
@pytest.mark.parametrize(("dice", "kept"), [((1, 2, 3, 4), 1), ((1, 2, 3, 3), 0)])
def test_pressing_a_dirty_guilder(dice, kept):
    club = working("dirty-guilder-contact", dice, ["3"], bikers())
    assert (income(club), len(club.a.territories)) == (10 * sum(dice), kept)


@rule("bike.territory.numbers-game")
@pytest.mark.parametrize(("extra", "kept"), [((3, 4), 1), ((4, 4), 0)])
def test_rigging_the_numbers(extra, kept):
    club = working("numbers-game", (2, 5, *extra), ["2"], bikers())
    assert (income(club), len(club.a.territories)) == (70 + 10 * sum(extra), kept)


@rule("bike.territory.exotic-entertainment")
def test_a_mamma_adds_one_to_the_die_or_earns_five_alone():
    assert income(working("exotic-entertainment", (2,), club=bikers())) == 30
    club = bikers()
    club.give(club.a, "exotic-entertainment")
    assert income(club.play("income", answers=[club.a.territories[0].id, "done"])) == 5


@rule("bike.territory.house-of-ill-repute")
def test_a_single_rider_finds_a_partner_on_a_six():
    club = bikers()
    club["A One"].laid_up = True
    newcomer = working("house-of-ill-repute", (1, 2, 6, 3), ["boy-toy"], club).state.members_of("g1")[-1]
    assert (newcomer.recruit.role, newcomer.partner, newcomer.recruit.experience) == ("boy-toy", club["A Two"].id, 8)


@rule("bike.territory.ratskin-contact")
def test_the_ratskins_lend_a_scout_while_the_hoard_is_left_alone():
    club = bikers()
    club.give(club.a, "ratskin-contact", "archeotech-hoard")
    hoard = club.a.territories[1].id
    club.play("income", (1, 3, 1), [hoard, "done", "yes"])
    assert club.rules.lineup(club.state)[0][0].fighters[-1].role == "ratskin-scout"
    club.play("income", (1, 2), [hoard, "done", "0"]).play("income", (), [hoard, "done"])
    assert len(club.state.members_of("g1")) == 6


@rule("bike.territory.drug-contact")
@rule("bike.territory.ratskin-contact")
@rule("bike.territory.outlander-trading-contact")
def test_contacts_at_the_trading_post():
    club = bikers()
    club.give(club.a, "ratskin-contact", "outlander-trading-contact")
    club.a.territories += (Territory("t", "drug-contact", "kalma"),)
    club.play(
        "rare-goods trade", (2, 1, 1, 1, 4, 6), ["yes", "buy:rare-0", "buy:rare-0", "buy:rare-1", "buy:rare-2", "done"]
    )
    assert (club.a.stash, club.a.credits) == (("kalma", "kalma", "blindsnake-pouch", "respirator"), 100 - 14 - 32 - 10)


@rule("bike.territory.underground-garage")
@rule("campaign.territory")
def test_territories_that_act_in_battle_go_with_the_roster():
    club = bikers()
    club.give(club.a, "underground-garage", "vents", "slag")
    assert set(club.rules.lineup(club.state)[0][0].territories) == {"underground-garage", "vents"}


@rule("bridge.territory")
def test_the_toll_bridge_pays_breaks_down_or_brings_a_trader():
    assert income(working("toll-bridge", (5, 6))) == 110
    repaired, abandoned = (working("toll-bridge", (6, 6, 2, 3), [answer]) for answer in ("repair", "abandon"))
    assert (income(repaired), repaired.a.credits, len(repaired.a.territories), abandoned.a.territories) == (
        0,
        60,
        1,
        (),
    )
    for face, item in ((4, "grapnel"), (5, "respirator")):
        club = working("toll-bridge", (1, 1, face, 4, 6, *[1] * 4 * (face == 4)))
        assert (income(club), club.a.finds[0].item) == (0, item)


@rule("bridge.territory")
def test_the_winner_takes_the_bridge_and_sells_spider_eyes():
    club = Club(scenario="toll-bridge")
    club.give(club.b, "toll-bridge")
    club.result(bridge_claimed=True, spider_eyes={"g1": 2})
    club.play("territory income", (1, 2, 3, 4), ["done"])
    assert (club.kinds(club.a), club.kinds(club.b), income(club)) == (["toll-bridge"], [], 30 + 70)


@rule("bridge.challenge")
def test_a_gang_fight_can_be_moved_to_the_holders_bridge():
    club = Club()
    club.give(club.b, "toll-bridge")
    club.play("scenario", (2, 2), ["yes"])
    assert (club.asked[0].side, club.state.battle.scenario, club.rules.lineup(club.state)[1]["holder"]) == (
        "g1",
        "toll-bridge",
        "red",
    )


@rule("campaign.scenario")
@pytest.mark.parametrize(
    ("dice", "picker"),
    [((1, 1), "g2"), ((1, 2), "g2"), ((1, 3), ""), ((3, 3), ""), ((3, 4), "g1"), ((5, 6), "g1"), ((6, 6), "g1")],
)
def test_the_scenario_table(dice, picker):
    club = Club()
    club.revise("B Boss", experience=200)
    fixture = club.play("scenario", dice, ["loot-and-pillage"] * bool(picker)).state.battle
    assert (fixture.scenario, fixture.gangs[0]) == (("loot-and-pillage", picker) if picker else ("gang-fight", "g1"))
    assert fixture.options == {"roof_collapse": dice == (1, 1), "double_experience": dice == (6, 6)}


def mauled(club, losses):
    for name, by in losses.items():
        club.fell(name, by=by)
    for gang in list(club.state.gangs.values())[1:]:
        club.give(gang, "slag", "numbers-game")
    return club


THREE_OUT = {"B One": "A One", "B Two": "A One", "B Kid": "A One"}


@rule("campaign.territory-capture")
@pytest.mark.parametrize(("own", "taken"), [({}, 1), ({"A Kid": ""}, 1), ({"A Kid": "", "A Two": ""}, 0)])
def test_three_out_of_action_for_each_lost_takes_a_territory(own, taken):
    club = mauled(Club(), THREE_OUT | own).play("territory", (1,) * taken)
    assert club.kinds(club.a) == ["slag"] * taken


@rule("campaign.territory-capture")
def test_with_more_gangs_only_the_winners_own_victims_count():
    losses = THREE_OUT | {"C One": "A One", "C Two": "A One", "C Kid": "B One"}
    club = mauled(Club(house_gang("A"), house_gang("B"), house_gang("C"), scenario="free-for-all"), losses)
    assert [len(gang.territories) for gang in club.play("territory", (1,)).state.gangs.values()] == [1, 1, 2]


@rule("bike.territory")
def test_others_can_only_plunder_a_biker_territory():
    club = mauled(Club(), THREE_OUT).play("territory income", (2, 3, 4))
    assert (income(club), club.a.territories) == (140, ())


outlaw = rule("campaign.outlaw")


@outlaw
@pytest.mark.parametrize(
    ("dice", "answers", "after"),
    [
        ((1, 1), ("g1-slag-0",), (True, False, 100, 1)),
        ((1, 2), (), (False, False, 100, 2)),
        ((2, 3), (), (False, False, 100, 2)),
        ((5, 6), (), (False, False, 100, 2)),
        ((6, 6), (), (False, True, 100, 2)),
    ],
)
def test_the_outlaw_table(dice, answers, after):
    club = Club()
    club.give(club.a, "slag", "vents")
    gang = club.play("outlaw-table", dice, answers).a
    assert (gang.outlaw, gang.deputised, gang.credits, len(gang.territories)) == after


@outlaw
@rule("bike.territory")
@rule("bike.territory.dirty-guilder-contact")
def test_outlaw_table_modifiers():
    club = Club(biker_gang("A"), house_gang("B"), scenario="loot-and-pillage")
    club.give(club.a, "dirty-guilder-contact", "numbers-game", "guilder-contact")
    assert [term.value for term in club.play("outlaw-table", (4, 4)).events[-1].modifiers] == [-2, 2, 1, -1]


@rule("house.active-watch")
def test_active_watch_reports_all_but_those_who_fought_only_outlaws():
    assert "house.active-watch" in Club().play("outlaw-table", (3, 4)).rules_fired
    unwatched, vigilantes = Club(), Club()
    unwatched.state.in_play, vigilantes.b.outlaw = (), True
    assert unwatched.play("outlaw-table").events == vigilantes.play("outlaw-table").events == []


@rule("house.squats")
def test_reported_squats_keep_the_lower_of_two_rolls_and_a_twelve_clears_them():
    club = Club(house_gang("A", "squat", "squat-"), house_gang("B"))
    assert club.play("outlaw-table", (6, 6, 3, 4)).a.suspected
    assert (club.play("outlaw-table", (6, 6, 6, 6)).a.suspected, club.a.deputised) == (False, False)


@outlaw
@rule("bike.range")
def test_outlaws_take_half_forage_and_feed():
    club = bikers()
    club.a.outlaw, club["A Two"].recruit = True, replace(club["A Two"].recruit, skills=("fixer",))
    working("slag", (1, 1, 6, 6, 1, 1), club=club)
    assert (income(club), club.a.credits) == (7 + 16, 100 + 23 - 3 * 7)


@outlaw
def test_the_unfed_weaken_until_they_eat():
    club = Club()
    club.a.outlaw, club.a.credits = True, 9
    assert club.play("income", (1,) * 6, [club["A Kid"].id])["A Kid"].recruit.stats.t == 2
    club.a.credits = 500
    assert club.play("income", (1,) * 6)["A Kid"].recruit.stats.t == 3


trade = rule("campaign.trade")


@trade
def test_buying_selling_and_recruiting():
    club = Club()
    one = club["A One"].id
    answers = [
        Order("buy:lasgun", one),
        Order("stash:autopistol", one),
        "sell:autopistol",
        Order("recruit:ganger", target=" =1+1 "),
        "done",
    ]
    club.play("trade", (4,), answers)
    assert (club["A One"].recruit.kit, club["=1+1"].recruit.experience, club.a.credits) == (
        ("lasgun",),
        24,
        100 - 25 + 7 - 50,
    )


@trade
def test_what_may_not_be_bought_says_why():
    club = Club()
    club.a.stash = ("power-sword",)
    game = club.start("trade")
    refusals = {
        Order("buy:lasgun", club["A Kid"].id): "juve may not carry basic",
        Order("buy:lascannon"): "costs 400",
        Order("recruit:leader"): "exactly one leader",
        Order("recruit:juve", target="B One"): "already called",
        Order("take:power-sword", club["A One"].id): "first battle",
    }
    for order, why in refusals.items():
        with pytest.raises(IllegalOrder, match=why):
            game.answer(order)


@trade
def test_a_supplier_once_found_has_spur_on_a_four():
    club = Club()
    club.a.outlaw = True
    club.play("rare-goods trade", (1, 5, 4, 6, 1, 1, 1), ["done"])
    assert [find.item for find in club.play("rare-goods", (4, 1, 1, 1, 1, 4, 6)).a.finds] == ["spur", "respirator"]


@trade
def test_curios():
    club = Club()
    club.a.stash = ("mung-vase", "ratskin-map", "fuel-rod")
    club.give(club.a, "slag")
    club.play("trade", (6, 2, 3, 6), ["use:mung-vase", "use:ratskin-map", "use:fuel-rod:g1-slag-0", "done"])
    assert (club.a.credits, club.a.map_bonus, club.kinds(club.a), club.a.stash) == (150, 3, ["settlement"], ())


@rule("classic.skill.inventor")
def test_an_inventor_makes_something_on_a_six():
    club = Club()
    club.revise("A Heavy", skills=("inventor",))
    assert club.play("rare-goods", (6, 4, 5, 1, 4, 4, 1)).a.stash == ("grav-chute",)


@rule("campaign.loot-and-pillage")
def test_each_counter_is_credits_or_an_item():
    club = Club(scenario="loot-and-pillage")
    club.b.stash = ("sword",)
    club.result(loot={"g1": 2})
    club.play("loot", (5,), ["item"])
    assert (club.a.stash, club.b.stash, club.a.credits, club.b.credits) == (("sword",), (), 125, 75)


BIKE = "A One's motorcycle"


def crashed(state):
    club = bikers()
    club.crash(BIKE, state)
    return club


@rule("bike.after-battle")
@pytest.mark.parametrize(
    ("state", "dice", "in_repair"), [("sputtering", (), False), ("down", (3,), False), ("down", (4, 4, 4), True)]
)
def test_bikes_after_the_battle(state, dice, in_repair):
    assert crashed(state).play("bike", dice, subject=BIKE)[BIKE].in_repair == in_repair


@rule("bike.skill.master-mechanic")
@rule("bike.serious-damage")
def test_a_master_mechanic_rolls_again_and_a_miracle_mends_an_old_fault():
    club = crashed("out")
    club.revise("A Heavy", skills=("master-mechanic",))
    club[BIKE].spec = replace(club[BIKE].spec, faults=("brake-failure",))
    assert club.play("bike", (1, 1, 6, 6), ["yes"], subject=BIKE)[BIKE].spec.faults == ()


@rule("bike.serious-damage")
def test_ignition_trouble_leaves_the_rider_on_foot():
    club = bikers()
    club[BIKE].spec = replace(club[BIKE].spec, faults=("ignition-trouble",))
    assert not any(
        each.bike or each.rides_with for each in club.rules.lineup(club.play("sick-call", (1,)).state)[0][0].fighters
    )


@rule("bike.captured")
def test_a_captured_bike_can_be_rescued_from_the_stash_until_somebody_rides_it():
    club = crashed("out").play("bike captive", (6, 1), ["done", "abandon", "keep"], subject=BIKE)
    key = club[BIKE].id
    club.revise("B Boss", experience=400)
    assert club.start("scenario", (4, 4)).question.option(key)
    club.play("scenario", (4, 4), [key])
    assert club.rules.lineup(club.state)[1]["held"] == "bike"
    club.play("muster", answers=[Order(f"ride:{key}", club["B One"].id), "done"], gang="g2")
    assert not club.start("scenario", (4, 4)).question.option(key)
