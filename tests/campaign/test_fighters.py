"""What befalls classic fighters between battles."""

import pytest
from msgspec.structs import replace

from game.campaign.state import Fate
from game.core.orders import Order
from game.rules.classic.roster.gang import Roster
from tests.drivers.club import Club, bikers, house_gang

injury = pytest.mark.rule("campaign.serious-injury")
captive = pytest.mark.rule("campaign.captive")
advance = pytest.mark.rule("campaign.advance")


@injury
@pytest.mark.parametrize(("dice", "end"), [((3,), ""), ((4, 1, 1), "Dead")])
def test_someone_still_down_is_out_on_a_four(dice, end):
    club = Club()
    club.fell("A One", "down", by="B One")
    assert club.play("goes-out injury", dice, subject="A One")["A One"].end == end
    assert club["B One"].kills == bool(end)


@injury
def test_a_second_eye_retires_him_and_leaves_his_kit():
    club = Club()
    club.revise("A One", injuries=("blinded-left",))
    club.fell("A One")
    assert club.play("goes-out injury", (2, 6), subject="A One")["A One"].end == "Retired"
    assert club.a.stash == ("autopistol",)


@injury
def test_multiple_injuries_roll_again_for_death_and_recovery():
    club = Club()
    club.fell("A One")
    club.play("goes-out injury", (2, 1, 2, 1, 1, 3, 1, 4, 4, 3, 1), subject="A One")
    assert (club["A One"].end, club["A One"].recruit.stats.ld) == ("", 6)


@pytest.mark.rule("classic.skill.medic")
def test_a_medic_has_one_roll_made_again():
    club = Club()
    club.revise("A Heavy", skills=("medic",))
    club.fell("A One")
    club.fell("A Two")
    assert not club.play("goes-out injury", (1, 1, 4, 4), ["yes"], subject="A One")["A One"].end
    assert club.play("injury", (1, 1), subject="A Two")["A Two"].end == "Dead"


@injury
@pytest.mark.parametrize(("face", "fights"), [(1, False), (2, True)])
def test_an_old_wound_keeps_him_from_the_next_battle_on_a_one(face, fights):
    club = Club()
    club.revise("A One", injuries=("old-wound",))
    rosters, _ = club.rules.lineup(club.play("sick-call", (face,)).state)
    assert any(each.name == "A One" for each in rosters[0].fighters) == fights


def holding(name="A One"):
    club = Club()
    club[name].captor = "g2"
    return club


@captive
def test_a_ransom_is_any_price_and_he_comes_home_with_his_kit():
    club = holding().play("captive", answers=["25", "-5", "done", "pay"], subject="A One")
    assert (club.a.credits, club.b.credits, club["A One"].captor, club["A One"].recruit.kit) == (
        50,
        150,
        "",
        ("autopistol",),
    )


@captive
def test_captives_are_exchanged_if_both_agree():
    club = holding()
    club["B Two"].captor = "g1"
    club.play("captive", answers=["done", club["B Two"].id, "yes"], subject="A One")
    assert (club["A One"].captor, club["B Two"].captor, club.a.credits) == ("", "", 100)


@captive
def test_one_who_is_given_up_is_sold_for_d6_times_five_and_his_kit_is_kept():
    club = holding().play("captive", (4,), ["done", "abandon", "sell"], subject="A One")
    assert (club["A One"].end, club.b.credits, club.b.stash) == ("Sold", 120, ("autopistol",))


@pytest.mark.rule("campaign.outlaw")
def test_the_bounty_on_an_outlaw_is_his_cost():
    club = holding()
    club.a.outlaw = True
    assert club.play("captive", answers=["done", "abandon", "bounty"], subject="A One").b.credits == 100 + 50 + 15


@pytest.mark.rule("campaign.rescue")
@pytest.mark.parametrize("freed", [True, False])
def test_a_planned_rescue_is_the_next_battle_and_is_tried_once(freed):
    club = holding().play("captive scenario", answers=["done", "rescue"], subject="A One")
    rosters, options = club.rules.lineup(club.state)
    assert (club.state.battle.scenario, rosters[0].fighters[options["captive"] - 1].name) == ("rescue", "A One")
    club.result(stake_taken=freed)
    assert (club.play("rescue")["A One"].captor, club["A One"].rescue) == (("", "") if freed else ("g2", "tried"))


@captive
@pytest.mark.parametrize(
    ("face", "fate"), [(1, ("Dead", "", 2)), (2, ("", "g2", 1)), (3, ("", "", 0)), (4, ("", "", 2))]
)
def test_a_concealed_blade(face, fate):
    club = Club()
    club.revise("A One", kit=("autopistol", "concealed-blade"))
    club.fell("A One")
    member = club.play("goes-out injury", (6, 1, face), ["yes"], subject="A One")["A One"]
    assert (member.end, member.captor, len(member.recruit.kit)) == fate


@pytest.mark.rule("classic.skill.escape-artist")
def test_an_escape_artist_is_never_captured():
    club = Club()
    club.revise("A One", skills=("escape-artist",))
    club.fell("A One")
    assert not club.play("goes-out injury", (6, 1), subject="A One")["A One"].captor


def earning(club, name, points):
    club.result(fates=(Fate(member=club[name].id, gang="g1", experience=points),))
    return club


def with_an_advance(club, name="A One"):
    club.revise(name, experience=30)
    club[name].advances = 4
    return earning(club, name, 1)


@advance
@pytest.mark.parametrize(
    ("dice", "first", "second"),
    [((2, 3), "s", "a"), ((3, 3), "ws", "bs"), ((3, 4), "i", "ld"), ((4, 4), "ws", "bs"), ((4, 5), "w", "t")],
)
def test_characteristic_advances(dice, first, second):
    for face, stat in ((3, first), (4, second)):
        club = with_an_advance(Club())
        before = club["A One"].recruit.stats
        assert club.play("experience", (*dice, face))["A One"].recruit.stats == before.changed({stat: 1})


@pytest.mark.rule("bike.advance")
@pytest.mark.parametrize(
    ("dice", "stat"), [((2, 3), "s"), ((3, 3), "bs"), ((3, 4), "ld"), ((4, 4), "bs"), ((4, 5), "w")]
)
def test_a_bikers_low_die(dice, stat):
    club = with_an_advance(bikers())
    before = club["A One"].recruit.stats
    assert club.play("experience", (*dice, 1))["A One"].recruit.stats == before.changed({stat: 1})


@advance
def test_at_a_maximum_he_takes_the_other_and_at_both_any():
    club = with_an_advance(Club())
    club.revise("A One", profile=replace(club["A One"].recruit.stats, s=4))
    assert club.play("experience", (2, 3))["A One"].recruit.stats.a == 2
    club.revise("A One", profile=replace(club["A One"].recruit.stats, a=3))
    assert with_an_advance(club).play("experience", (2, 3), ["ld"])["A One"].recruit.stats.ld == 8
    assert not club.asked[-1].option("m")


@advance
def test_a_skill_comes_from_his_own_tables_and_one_that_he_has_is_rolled_again():
    club = with_an_advance(Club())
    club.revise("A One", skills=("crack-shot",))
    club.play("experience", (1, 2, 1, 5), ["shooting"])
    assert [option.action for option in club.asked[0].options] == ["combat", "ferocity", "shooting"]
    assert club["A One"].recruit.skills == ("crack-shot", "marksman")


@pytest.mark.rule("bike.advance")
def test_anyone_may_learn_to_ride_on_a_two_and_a_spud_in_place_of_his_roll():
    assert with_an_advance(Club()).play("experience", (1, 1), ["ride"])["A One"].has("biker")
    club = earning(bikers(), "A Kid", 6).play("experience", answers=["yes"])
    assert (club["A Kid"].recruit.skills, club.rules.sheet(club.state, club["A Kid"]).title) == (
        ("biker",),
        "Spud · Green Spud",
    )


@pytest.mark.rule("bike.advance")
def test_bikers_starting_experience():
    ranges = {"Boss": range(61, 67), "Heavy": range(61, 67), "One": range(21, 27), "Mamma": range(6, 9), "Kid": [0]}
    assert all(bikers()[f"A {who}"].recruit.experience in span for who, span in ranges.items())


@advance
def test_a_juve_has_four_advances_on_the_way_to_being_a_ganger_at_his_old_cost():
    club = earning(Club(), "A Kid", 21).play("experience", (3, 4, 1) * 3 + (3, 3, 1))
    kid = club["A Kid"]
    assert (kid.recruit.rank, kid.recruit.stats.i, kid.recruit.stats.ws, kid.value) == ("ganger", 6, 3, 25 + 15)


@advance
@pytest.mark.parametrize(("placings", "earned"), [(("g1", "g2"), 3), (("g2", "g1"), 2)])
def test_the_underdog_earns_more(placings, earned):
    club = earning(Club(), "A Kid", 0)
    club.fixture(ratings={"g1": 1000, "g2": 1100})
    club.result(placings=placings)
    assert club.play("experience")["A Kid"].recruit.experience == earned


@advance
def test_the_best_leadership_takes_over_before_the_most_experience():
    club = Club()
    club.revise("A Two", profile=replace(club["A Two"].recruit.stats, ld=8))
    club.fell("A Boss")
    club.play("goes-out injury regroup", (1, 1), subject="A Boss")
    assert club.rules.roster(club.state, "g1").leader.name == "A Two"
    assert club["A Two"].recruit.stats.ws == 3


@pytest.mark.rule("bike.mamma-bereaved")
@pytest.mark.parametrize(
    ("face", "answers", "after"),
    [(1, 0, ("Retired", "mamma", ())), (4, 1, ("", "mamma", ())), (5, 0, ("", "rider", ("gang:B",)))],
)
def test_a_mamma_whose_man_is_killed(face, answers, after):
    club = bikers()
    club.fell("A One", by="B One")
    mamma = club.play("goes-out injury regroup", (1, 1, face), [club["A Two"].id] * answers, subject="A One")["A Mamma"]
    assert (mamma.end, mamma.recruit.role, mamma.recruit.hates) == after
    assert not list(club.rules.roster(club.state, "g1").faults())


hired = pytest.mark.rule("campaign.hired-gun")


@hired
def test_scum_have_six_advances_cost_fifteen_a_battle_and_leave_unpaid():
    club = Club()
    rating = club.state.rating("g1")
    club.play("muster", (1, 1, 4, 1, 1, 2, 3), ["hire:scum", "done"])
    scum = club.state.members_of("g1")[-1].recruit
    assert (scum.stats.bs, scum.stats.i, len(scum.skills), club.a.credits, club.state.rating("g1")) == (
        5,
        4,
        3,
        85,
        rating + 75,
    )
    assert len(club.play("roll-call muster", answers=["done"]).state.members_of("g1")) == 6


@hired
def test_a_bounty_hunters_captive_is_wanted_on_a_six():
    club = Club().play("muster", (1, 2, 3, 1, 2, 3), ["hire:bounty-hunter", "done"], gang="g2")
    club.fell("A One", by="B One", seized=True)
    club.play("goes-out injury captive", (6,), ["yes"], subject="A One")
    assert (club["A One"].end, club.b.income, club.b.credits) == ("Handed in", 65, 65)


@hired
def test_a_scout_moves_the_scenario_roll_and_finds_a_territory_on_a_six():
    club = Club().play("muster", (1, 3, 1), ["hire:ratskin-scout", "done"])
    club.play("scenario explore", (3, 4, 6, 2, 1), ["6"])
    assert [option.action for option in club.asked[-1].options] == ["6", "7", "8"]
    assert (club.state.battle.scenario, club.kinds(club.a)) == ("gang-fight", ["slag"])


@pytest.mark.rule("house.guns-for-hire")
def test_a_mercenarys_fee_is_a_fifth_and_is_fixed_while_he_is_kept():
    club = Club()
    club.revise("A One", experience=35)
    club["A One"].advances, key = 5, club["A One"].id
    club.play("trade", answers=[Order("mercenary", key), "done"]).play(
        "muster", answers=[f"hire:{key}", "done"], gang="g2"
    )
    assert (club.b.credits, club["A One"].gang) == (100 - (50 + 15 + 35) // 5, "g2")
    club.b.stash = ("bolt-pistol", "boltgun")
    club.result(fates=(Fate(member=key, gang="g2", experience=10),))
    club.play("experience", (3, 3, 1), ["autopistol:bolt-pistol"], gang="g2")
    assert not club.asked[-1].option("autopistol:boltgun")
    assert (club["A One"].recruit.kit, club["A One"].recruit.fee) == (("bolt-pistol",), 20)
    assert club.play("roll-call muster", answers=["done"], gang="g2")["A One"].recruit.fee == (50 + 20 + 45) // 5


@pytest.mark.rule("campaign.folding")
def test_a_gang_of_two_breaks_up_and_its_player_starts_again():
    three = house_gang("A").fighters[:3]
    club = Club(Roster("A", "orlock", three), house_gang("B"))
    club["A One"].captor = "g2"
    club.play("roll-call", (4, 1, 1, 1, *(2, 1) * 5))
    assert (club.b.credits, club.b.stash) == (120, ("autopistol",))
    assert [member.name for member in club.state.members_of("")] == ["A Boss", "A Heavy"]
    assert (club.a.folded, club.a.credits, len(club.state.members_of("g1")), club.kinds(club.a)) == (
        1,
        725,
        3,
        ["slag"] * 5,
    )


@pytest.mark.rule("classic.gang")
def test_juves_past_half_the_gang_wait_off_the_roster():
    club = Club()
    for name in ("A One", "A Two", "A Three"):
        club.revise(name, role="juve")
    roster = club.rules.roster(club.state, "g1")
    assert (len(roster.fighters), list(roster.faults())) == (4, [])


@pytest.mark.rule("bike.advance")
@pytest.mark.parametrize(("dice", "any_table"), [((1, 2), False), ((4, 6), True), ((5, 6), True), ((6, 6), True)])
def test_a_biker_picks_any_table_on_10_or_more(dice, any_table):
    club = with_an_advance(bikers()).play("experience", (*dice, 1), ["combat"])
    assert bool(club.asked[-1].option("stealth")) == any_table


@advance
def test_a_house_ganger_keeps_to_his_own_tables_on_10():
    club = with_an_advance(Club()).play("experience", (4, 6, 1), ["combat"])
    assert not club.asked[-1].option("stealth")
