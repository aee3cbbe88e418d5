"""A campaign's files, with a second window open, and its backups."""

import pytest

from game.bots.manager import manage
from game.campaign import challenge
from game.play.campaign.battles import awaited_battle, conclude
from game.play.campaign.founding import new_season
from game.storage.battles.saves import load
from game.storage.campaign_files import CampaignFiles
from game.storage.campaign_replays import replay_path
from game.storage.campaigns import battle_path, list_backups, list_campaigns, load_campaign, new_path, save_campaign
from game.storage.files import write_atomically
from game.ui.campaign.listing import CampaignsScreen
from game.ui.launch import WIRING
from game.ui.window import Window
from tests.drivers.window.driver import Driver


@pytest.fixture
def path():
    path = new_path("Club")
    save_campaign(new_season("Club", "classic", [(None, "rookie")] * 2, seed=3), path)
    return path


@pytest.fixture
def player():
    player = Driver(Window(WIRING, (1280, 720)))
    yield player
    player.window.native.destroy()


def play(files, battles):
    """Each is a draw before it begins."""
    season = files.season
    while len(season.state.history) < battles or season.question.topic != challenge.TOPIC:
        if season.awaits_battle:
            conclude(season, awaited_battle(season))
        else:
            season.answer(manage(season))
        if season.question.topic == challenge.TOPIC:
            files.save(season)


def battles(infos):
    return [info.summary.battles for info in infos]


def show_the_list(player):
    player.window.push(CampaignsScreen(player.window))
    player.settle()


def test_a_second_window_does_not_roll_a_campaign_back(path, player):
    play(CampaignFiles(path, pytest.fail), 0)
    show_the_list(player)
    player.click("campaigns.club-1")
    play(CampaignFiles(path, pytest.fail), 2)
    player.click(f"campaign.offer.{player.window.screen.campaign_play.season.question.default.action}")
    ((_, message),) = player.window.messages
    assert "club-1.json, which is left as it is" in message
    assert {info.path.name: info.summary.battles for info in list_campaigns()} == {"club-1.json": 2, "club-2.json": 0}
    assert load_campaign(path.with_stem("club-2")).state == player.window.screen.campaign_play.season.state
    assert battles(list_backups(path.with_stem("club-2"))) == [0]


def test_two_windows_in_one_battle_each_keep_theirs(path):
    one = CampaignFiles(path, pytest.fail)
    while not one.season.awaits_battle:
        one.season.answer(manage(one.season))
    one.save(one.season)
    told = []
    other = CampaignFiles(path, told.append)
    ahead, behind = awaited_battle(one.season), awaited_battle(other.season)
    ahead.game.answer(ahead.game.question.default)
    for _ in range(2):
        one.save_battle(ahead)
        other.save_battle(behind)
    assert [load(battle_path(each.path)).game.log for each in (one, other)] == [ahead.game.log, behind.game.log]
    assert len(told) == 1


def test_the_screen_goes_back_to_a_recent_battle_even_from_a_damaged_campaign(path, player, monkeypatch):
    monkeypatch.setattr("game.storage.campaign_files.MOST_BACKUPS", 3)
    play(CampaignFiles(path, pytest.fail), 3)
    CampaignFiles(path, pytest.fail)
    backups = list_backups(path)
    assert battles(backups) == [3, 2, 1]
    path.write_text("{")
    show_the_list(player)
    player.click("campaigns.club-1.backups")
    player.click(f"backups.{backups[1].path.stem}")
    assert player.window.screen.campaign_play.season.state == load_campaign(backups[1].path).state
    assert battles(list_backups(path.with_stem("club-2"))) == [2, 1]
    assert (path.read_text(), list_backups(path)) == ("{", backups)
    player.click("campaign.leave")
    player.click("campaigns.club-1.delete")
    player.click("campaigns.deleting.Delete")
    assert (battles(list_campaigns()), list_backups(path)) == ([2], [])


def test_going_back_in_place_puts_aside_all_that_it_takes_back(path):
    play(files := CampaignFiles(path, print), 2)
    season = files.season
    while not season.awaits_battle:
        season.answer(manage(season))
    files.save(season)
    files.save_battle(match := awaited_battle(season))
    for played in season.state.history:
        write_atomically(replay_path(path, played), b"A replay")
    files.save(files.rewound(files.earlier()[1].path))
    (aside,) = path.parent.glob(f"deleted/*/{path.name}")
    assert (battles(list_backups(path)), battles(list_backups(aside))) == ([1, 0], [2])
    for campaign, kept in ((path, [True, False]), (aside, [False, True])):
        assert [replay_path(campaign, played).exists() for played in season.state.history] == kept
    assert not files.has_battle
    assert CampaignFiles(aside, print).load_battle().seed == match.seed
