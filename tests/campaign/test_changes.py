"""What a battle changed for each gang, and the replays that a campaign keeps."""

import gzip
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.bots.manager import manage
from game.campaign import season as seasons
from game.campaign.changes import Figure, baseline, compared, touched
from game.campaign.state import Played
from game.play.campaign.battles import awaited_battle
from game.play.campaign.founding import new_season
from game.storage import campaign_replays
from game.storage.campaign_files import go_back
from game.storage.campaign_replays import keep_replay, replay_path
from game.storage.campaigns import backups_folder, campaigns_folder, load_campaign, replays_folder, save_campaign
from tests.drivers.club import Club, house_gang, made_up_result, played_on, road_gang, until_the_challenge

MERCENARY = Path(__file__).parents[1] / "fixtures" / "campaign-1-mercenary.json.gz"


def news(club, before, gang="g1"):
    season = club.season("")
    changes = compared(season.gang_sheet(gang, before), season.gang_sheet(gang), season.state)
    return {line.name: [(badge.label, badge.tone) for badge in line.news] for line in changes.lines}


def test_each_kind_of_change_is_told():
    club = Club()
    club.give(club.a, "slag")
    before = baseline(club.state)
    one = club["A One"].recruit
    better = {"experience": one.experience + 7, "skills": ("dodge",), "profile": one.stats.changed({"bs": 1})}
    club.revise("A One", kit=("lasgun",), **better)
    club["A Two"].captor = "g2"
    club.a.territories, club.a.stash = (), ("lasgun", "lasgun")
    club.fell("A Kid")
    club.play("goes-out injury", (1, 1), subject="A Kid")
    told = news(club, before)
    assert [label for label, _ in told.pop("A One") if not label.startswith("Now ")] == [
        *("Dodge", "BS 3 to 4", "+ Lasgun", "\N{MINUS SIGN} Autopistol", "+7 XP")
    ]
    assert told == {
        "Territories": [("\N{MINUS SIGN} Slag", "warning")],
        "Stash": [("+ Lasgun x2", "good")],
        "A Kid": [("Dead", "bad")],
        "A Two": [("Captured", "bad")],
    }
    assert news(club, before, "g2") == {"Captives": [("+ A Two", "good")]}


def test_a_lower_number_to_roll_is_good_news_and_a_stolen_rig_changes_hands():
    club = Club(road_gang("A"), road_gang("B"))
    before = baseline(club.state)
    club.revise("A One", advances=("bs",), injuries=("hand-injury",))
    club["B Rig"].gang = "g1"
    assert {("BS 4+ to 3+", "good"), ("WS 4+ to 5+", "bad")} <= set(news(club, before)["A One"])
    assert news(club, before, "g2")["B Rig"] == [("Now with A", "bad")]


def test_a_gang_that_did_not_fight_is_listed_only_if_something_reached_it():
    club = Club(house_gang("A"), house_gang("B"), house_gang("C"), house_gang("D"))
    club.result(placings=("g2", "g1"))
    club["D One"].captor = "g1"
    before = baseline(club.state)
    club["D One"].captor = ""
    assert list(touched(before, club.state)) == ["g2", "g1", "g4"]


@pytest.mark.parametrize("battles", [1, pytest.param(40, marks=pytest.mark.soak)])
@pytest.mark.parametrize("rules", ["classic", "roadwar"])
def test_nothing_is_missed_from_one_league_table_to_the_next(rules, battles):
    season = until_the_challenge(new_season("Test", rules, [(None, "rookie")] * 3, 4))
    for battle in range(1, battles + 1):
        before = season.state.copy()
        list(played_on(season, battle, 1))
        after, changes = season.state, {each.gang: each for each in season.changes_in(battle)}
        for key, gang in after.gangs.items():
            if (credits := before.gangs[key].credits) != gang.credits:
                assert Figure("Credits", credits, gang.credits) in changes[key].figures
        told = {line.id for each in changes.values() for line in each.lines}
        for key in {*before.members, *after.members}:
            old, new = (state.members.get(key) for state in (before, after))
            if not (old and new and (old.recruit, old.captor) == (new.recruit, new.captor)):
                assert key in told or not any(each and each.gang for each in (old, new)), (old, new)


def test_the_changes_are_the_same_when_the_campaign_is_reopened_midway(tmp_path, monkeypatch):
    monkeypatch.setattr(seasons, "REMEMBERED_CHANGES", 1)
    season = new_season("Test", "classic", [(house_gang(name), "rookie") for name in "AB"], 1)
    while not season.awaits_battle:
        season.answer(manage(season))
    season.settle(made_up_result(season, 1))
    save_campaign(season, tmp_path / "midway.json")
    reopened = load_campaign(tmp_path / "midway.json")
    assert not reopened.changes_in(1)
    save_campaign(until_the_challenge(reopened), tmp_path / "after.json")
    assert load_campaign(tmp_path / "after.json").changes_in(1) == until_the_challenge(season).changes_in(1) != ()
    list(played_on(season, 2, 1))
    assert list(season.changes) == [2]


def test_a_released_campaign_has_changes_from_its_next_battle_on(tmp_path):
    (tmp_path / "club.json").write_bytes(gzip.decompress(MERCENARY.read_bytes()))
    season = load_campaign(tmp_path / "club.json")
    under_way = season.state.turn
    list(played_on(season, under_way + 1, 1))
    assert list(season.changes) == [under_way + 1]


@pytest.fixture(scope="module")
def match():
    return awaited_battle(Club().season("battle"))


def test_the_oldest_replays_make_room_and_a_players_own_file_stays(match, monkeypatch):
    path, history = (
        campaigns_folder() / "club.json",
        [Played(n, "gang-fight", ("g1", "g2"), False, "") for n in (8, 9, 10)],
    )
    keep_replay(path, history[0], match)
    monkeypatch.setattr(campaign_replays, "MOST_BYTES", 2.5 * replay_path(path, history[0]).stat().st_size)
    (replays_folder(path) / "battle-1-mine.json").write_text("mine")
    for played in history[1:]:
        keep_replay(path, played, match)
    assert [replay_path(path, played).exists() for played in history] == [False, True, True]
    assert (replays_folder(path) / "battle-1-mine.json").exists()
    assert not replay_path(path, replace(history[2], placings=("g2", "g1"))).exists()


def test_going_back_takes_the_replays_of_the_battles_so_far(match):
    path = campaigns_folder() / "club.json"
    history = [Played(n, "gang-fight", ("g1", "g2"), False, "") for n in (1, 2)]
    season = new_season("Club", "classic", [(house_gang(name), "rookie") for name in "AB"], 1)
    season.game.rest.history = tuple(history[:1])
    save_campaign(season, backups_folder(path) / "1.json")
    for played in history:
        keep_replay(path, played, match)
    copy = go_back(path, backups_folder(path) / "1.json")
    assert [replay_path(copy, played).exists() for played in history] == [True, False]
