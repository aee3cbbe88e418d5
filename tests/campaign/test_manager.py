"""How `rookie` runs a gang."""

from game.bots.manager import manage
from game.campaign.sequence import REVIEW
from game.core.dice import SeededDice
from tests.drivers.club import Club


def managed(club, step):
    season = club.season(step)
    season.game.dice = SeededDice(1)
    while season.question.topic != REVIEW:
        season.answer(manage(season, "rookie"))
    club.state = season.state
    return club


def test_an_underdog_hires_a_mercenary_before_a_stranger_and_the_favourite_nobody():
    for experience, employer in ((80, "g1"), (0, "")):
        club = Club()
        club.revise("B Boss", experience=experience * 3)
        club.revise("B One", fee=40)
        club["B One"].gang = ""
        assert (managed(club, "muster")["B One"].gang, club.a.credits < 100) == (employer, bool(employer))


def test_it_hands_out_what_can_be_used_and_keeps_a_spare_for_a_recruit():
    club = Club()
    club.a.credits, club.a.stash = 0, ("screamers", "autopistol")
    assert (managed(club, "trade").a.stash, club["A Boss"].recruit.kit[-1]) == (("autopistol",), "screamers")


def test_it_picks_every_scenario_and_sometimes_a_rescue_that_it_could_pay_off():
    def first_answers(club, step, *given, **details):
        season = club.season(step, **details)
        for action in given:
            season.answer(season.question.option(action).order())
        for season.seed in range(30):
            yield manage(season, "rookie").action

    club = Club()
    club.revise("B Boss", experience=200)
    assert set(first_answers(club, "scenario", dice=(4, 4))) == {"gang-fight", "toll-bridge", "loot-and-pillage"}
    club["A One"].captor = "g2"
    assert set(first_answers(club, "captive", "done", subject="A One")) == {"pay", "rescue"}
