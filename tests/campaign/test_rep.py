"""REP, awards, and choosing who fights."""

import pytest

from game.campaign.state import Loss
from game.play.campaign.founding import new_season
from tests.drivers.club import Club, house_gang, until_the_challenge

pytestmark = pytest.mark.rule("house.rep")


def gains(club, *args, **kwargs):
    before = [gang.rep for gang in club.state.gangs.values()]
    club.play(*args, **kwargs)
    return [gang.rep - old for gang, old in zip(club.state.gangs.values(), before, strict=True)]


def three():
    return Club(house_gang("A"), house_gang("B"), house_gang("C"))


def test_the_sources_example_of_three_players():
    """Bottling out second is worth 2. The winner has 3 for winning and 4 for two players beaten."""
    assert gains(three(), "rep") == [7, 2, 0]


def test_only_full_two_hundreds_of_rating_count():
    club = three()
    club.fixture(ratings={"g1": 1000, "g2": 1199, "g3": 1599})
    assert gains(club, "rep") == [7 + 2, 2, -2]


def test_a_kill_or_a_capture_counts_twice_and_a_fall_for_nobody():
    club = Club()
    club.fell("B One", by="A One")
    club.fell("B Two", "down", by="A One")
    club.fell("A Two")
    club.state.losses = (Loss("g2", "g1", killed=True),)
    assert gains(club, "rep") == [3 + 2 + 2 + 1 - 1, -2 - 1]
    assert (club.a.won, club.b.lost, club.a.rep_history[-1]) == (1, 1, (1, club.a.rep))


def test_a_gang_starts_with_two_per_cent_of_its_rating():
    club = Club()
    club.revise("A Boss", experience=0)
    club.revise("A Boss", experience=1075 - club.state.rating("g1"))
    assert club.play("starting-rep").a.rep == 22


def test_a_gang_with_experience_keeps_its_rating_on_joining():
    club = Club()
    seasoned = club.rules.roster(club.state, "g1")
    season = until_the_challenge(new_season("Again", "classic", [(seasoned, "human"), (house_gang("B"), "human")], 9))
    assert season.state.rating("g1") == season.roster("g1").rating == seasoned.rating


@pytest.mark.rule("house.rep-awards")
@pytest.mark.parametrize(("last_word", "expected"), [("yes", [3, -1, 0]), ("no", [0, 0, 0])])
def test_awards_need_everybodys_agreement(last_word, expected):
    answers = ["play:g1", "more-play:g1", "daring:g1", "darwin:g2", "done", "yes", last_word]
    club = three()
    assert gains(club, "awards", answers=answers) == expected
    assert club.asked[3].option("daring:g2").barred


@pytest.mark.rule("campaign.challenge")
@pytest.mark.rule("house.multi-gang")
def test_three_gangs_fight_a_free_for_all():
    season = until_the_challenge(new_season("T", "classic", [(house_gang(name), "human") for name in "ABC"], 1))
    for action in ("g3", "done", "done", "done", "done"):
        season.answer(season.question.option(action).order())
    assert season.awaits_battle
    assert (season.state.battle.scenario, len(season.state.battle.gangs)) == ("free-for-all", 3)
