"""Every answer says what it means before it is given."""

import pytest

from game.bots.manager import manage
from game.campaign.offers import Offer
from game.gangs.editing.ware import explained
from game.play.campaign.founding import new_season
from game.rules.rulebook import rulebook
from tests.drivers.club import Club, made_up_result, road_gang

SPEAK_FOR_THEMSELVES = ("ransom",)  # +5, +25 and so on, beside the sum that they change


def unexplained(question):
    offers = (*question.options, *(each for unit in question.units() for each in question.options_for(unit)))
    for offer in (each for each in offers if isinstance(each, Offer) and not each.ends_phase):
        assert offer.icon not in ("book", "help"), "these promise a rule, and not an answer"
        assert all(outcome.rule in rulebook() for outcome in offer.outcomes)
        if not (explained(offer.hint, offer.rule) or offer.outcomes or offer.about):
            yield question.topic, offer.label


@pytest.mark.parametrize("battles", [1, pytest.param(30, marks=pytest.mark.soak)])
@pytest.mark.parametrize("rules", ["classic", "roadwar"])
def test_no_answer_is_a_bare_name(rules, battles):
    season, bare = new_season("Test", rules, [(None, "human")] * min(8, battles + 1), 2), set()
    while len(season.state.history) < battles:
        if season.awaits_battle:
            season.settle(made_up_result(season, 1))
        if season.question.topic not in SPEAK_FOR_THEMSELVES:
            bare.update(unexplained(season.question))
        season.answer(manage(season, "random" if season.state.turn % 2 == 0 else "rookie"))
    assert not bare


@pytest.mark.rule("campaign.advance")
def test_a_skill_table_lists_each_roll_and_those_that_would_be_rolled_again():
    club = Club()
    club.revise("A One", experience=31, skills=("dodge",))
    agility = club.start("advance", (1, 1), "A One").question.option("agility").outcomes
    assert [(each.roll, each.name, each.void) for each in agility] == [
        *(("1", "Catfall", False), ("2", "Dodge", True), ("3", "Jump Back", False)),
        *(("4", "Leap", False), ("5", "Quick Draw", True), ("6", "Sprint", False)),
    ]
    assert agility[0].effect == "falls hit at half Strength"


@pytest.mark.rule("classic.skill.medic")
def test_a_medics_second_roll_gives_its_odds():
    club = Club()
    club.revise("A Heavy", skills=("medic",))
    club.fell("A One")
    again, keep = club.start("goes-out injury", (2, 2), "A One").question.options
    assert "Dead 17%" in again.hint  # 11 to 16 on a D66
    assert "Toughness" in keep.hint  # a chest wound


@pytest.mark.rule("modern.advance")
def test_an_advance_gives_the_number_that_it_leads_to():
    club = Club(road_gang("A"), road_gang("B"))
    club.revise("A Kid", experience=6)
    assert club.start("advances").question.option("bs", club["A Kid"].id).hint.startswith("5+ to 4+. ")
