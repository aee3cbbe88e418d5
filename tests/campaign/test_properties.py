"""What holds through any campaign."""

import msgspec
import pytest

from game.bots.manager import manage
from game.campaign import challenge
from game.play.campaign.battles import awaited_battle
from game.play.campaign.founding import new_season
from game.rules.classic.roster.gang_list import OUTSIDERS, gang_list
from game.rules.rulebook import rulebook
from game.storage.campaigns import load_campaign, save_campaign
from game.storage.files import HeldFile
from game.storage.rosters.classic import ready_made
from game.storage.rosters.gang_files import load_gang, save_gang
from tests.drivers.club import made_up_result, played_on

RULES = ("classic", "roadwar")


def credits(season):
    return {key: gang.credits for key, gang in season.state.gangs.items()}


def audit(rules, bot, seed, battles, tmp_path, gangs=(None,) * 4):
    season = new_season("Test", rules, [(gang, bot) for gang in gangs], seed)
    books = credits(season)
    for events in played_on(season, battles, seed):
        for event in events:
            assert {event.rule, *(term.rule for term in event.modifiers)} <= rulebook().keys()
            for change in (each for each in event.changes if "credits" in each.fields):
                moved = change.fields["credits"] - books[change.subject]
                assert event.text and event.flash == (f"{moved:+} credits" if moved else "")
                books[change.subject] += moved
        assert books == credits(season) and min(books.values()) >= 0
        assert all(option.rule in rulebook() for option in season.question.options)
        if season.awaits_battle:
            assert len(awaited_battle(season).game.state.sides) == len(season.state.battle.gangs)
        if season.question.topic == challenge.TOPIC:
            for gang in season.state.gangs:
                assert not list(season.roster(gang).faults())
    for gang in season.state.gangs:
        assert (
            load_gang(save_gang(season.roster(gang), HeldFile.as_it_is(tmp_path / "gang.toml"))).cost
            == season.roster(gang).cost
        )
        sheet = season.gang_sheet(gang)
        badges = [
            b
            for each in (*sheet.fighters, *sheet.vehicles)
            for b in (*each.stats, *each.kit, *each.traits, *each.states)
        ]
        assert {badge.rule for badge in (*badges, *sheet.territories, *sheet.stash)} <= {"", *rulebook()}


@pytest.mark.parametrize("bot", ["rookie", "random"])
@pytest.mark.parametrize("rules", RULES)
def test_rosters_stay_legal_and_every_credit_has_its_event(rules, bot, tmp_path):
    audit(rules, bot, 1, 8, tmp_path)


def test_cultists_and_the_pdf_can_play_a_campaign(tmp_path):
    audit("classic", "rookie", 1, 6, tmp_path, [ready_made()["ashen-choir"], ready_made()["ninth-garrison"]])


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(2, 4))
@pytest.mark.parametrize("bot", ["rookie", "random"])
@pytest.mark.parametrize("rules", RULES)
def test_long_campaigns(rules, bot, seed, tmp_path):
    audit(rules, bot, seed, 100, tmp_path)


@pytest.mark.rule("campaign.sequence")
@pytest.mark.parametrize("rules", RULES)
def test_a_campaign_reloaded_at_every_step_goes_as_one_that_never_stopped(rules, tmp_path):
    steady, stopped = (new_season("Test", rules, [(None, "rookie")] * 3, 5) for _ in range(2))
    path = tmp_path / "campaign.json"
    for events in played_on(steady, 2, 5):
        save_campaign(stopped, HeldFile.as_it_is(path))
        stopped = load_campaign(path)
        again = stopped.settle(made_up_result(stopped, 5)) if stopped.awaits_battle else stopped.answer(manage(stopped))
        assert [(e.text, e.dice) for e in again] == [(e.text, e.dice) for e in events]
        assert stopped.game.dice == steady.game.dice
    assert msgspec.to_builtins(stopped.state) == msgspec.to_builtins(steady.state)


@pytest.mark.parametrize("rules", RULES)
def test_twelve_gangs_have_their_own_names_and_colours(rules):
    season = new_season("Test", rules, [(None, "rookie")] * 12, 3)
    list(played_on(season, 0, 3))
    table, names = season.table(), [asset.name for asset in season.state.assets()]
    assert len({word for row in table for word in row.name.split()}) == 2 * len({row.colour for row in table}) == 24
    assert rules == "roadwar" or {row.house for row in table} == {*gang_list().all_houses} - {*OUTSIDERS}
    assert len(set(names)) == len(names)
