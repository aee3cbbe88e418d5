"""What a campaign must ask a person, and not decide."""

import pytest

from game.bots.manager import manage
from game.campaign.season import Season
from game.core.orders import Order
from tests.drivers.club import Club, road_gang

captive = pytest.mark.rule("campaign.captive")


def wastes():
    return Club(road_gang("A"), road_gang("B"))


def holding(club, **fields):
    club["A One"].captor = "g2"
    for name, value in fields.items():
        setattr(club["A One"], name, value)
    return club


@captive
@pytest.mark.rule("modern.capture")
@pytest.mark.parametrize("make", [Club, wastes])
def test_the_captor_decides_what_follows_a_refused_ransom(make):
    club = holding(make()).play("captive", (), ["done", "abandon", "release"], subject="A One")
    assert (club.asked[-1].side, club["A One"].captor, club.b.credits) == ("g2", "", 100)
    price = club["A One"].value // 10 * 5 - 25
    holding(club).play("captive", (), ["done", "abandon", "again", "-25", "done", "pay"], subject="A One")
    assert (club["A One"].captor, club.b.credits) == ("", 100 + price)


@captive
def test_a_gang_that_can_neither_pay_nor_rescue_is_still_asked():
    club = holding(Club(), rescue="tried")
    club.a.credits, club.state.people = 0, ("g1",)
    club.play("captive", (3,), ["done", "abandon", "sell"], subject="A One")
    assert [question.side for question in club.asked] == ["g2", "g1", "g2"]


@captive
def test_random_does_not_haggle_for_ever_over_a_price_that_it_cannot_pay():
    club = holding(Club(), rescue="tried")
    club.a.credits = 0
    season = Season("Club", club.rules, club.start("captive", subject="A One"), {}, 1)
    season.answer(Order("done"))
    assert manage(season, "random").action == "abandon"


@pytest.mark.rule("campaign.hired-gun")
def test_a_wanted_captive_may_be_kept_for_a_ransom():
    club = Club().play("muster", (1, 2, 3, 1, 2, 3), ["hire:bounty-hunter", "done"], gang="g2")
    assert holding(club).play("captive", (6,), ["no", "done", "pay"], subject="A One")["A One"].end == ""


@pytest.mark.rule("campaign.advance")
def test_the_player_picks_a_leader_among_equals():
    club = Club()
    del club.state.members[club["A Boss"].id]
    for name in ("A One", "A Two"):
        club.revise(name, experience=90)
    assert club.play("regroup", (), [club["A Two"].id]).state.leader("g1").name == "A Two"
    assert [option.label for option in club.asked[0].options] == ["A One", "A Two"]


@pytest.mark.rule("modern.lasting-injury")
def test_the_player_says_who_leaves_recovery_to_make_up_three():
    club = wastes()
    club["A Boss"].recovering = club["A Kid"].recovering = True
    club.play("sick-call", (), [club["A Kid"].id])
    assert (club["A Boss"].absent, club["A Kid"].absent) == ("In Recovery", "")
