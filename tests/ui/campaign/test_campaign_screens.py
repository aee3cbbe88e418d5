import re
import shutil

import pygame
import pytest

from game.bots.manager import manage
from game.core.orders import Order
from game.gangs.finding import find_gang
from game.play.campaign.battles import awaited_battle, conclude, resolve
from game.play.campaign.founding import new_season
from game.scenarios.match import HUMAN
from game.storage.battles.replays import load_replay
from game.storage.battles.saves import load, save
from game.storage.campaigns import (
    battle_path,
    campaigns_folder,
    list_campaigns,
    load_campaign,
    replays_folder,
    save_campaign,
)
from game.storage.rosters.gang_files import gang_files
from game.ui.battle import preparing
from game.ui.battle.loading import LoadingScreen
from game.ui.battle.screen import BattleScreen
from game.ui.campaign.listing import CampaignsScreen
from game.ui.launch import WIRING
from game.ui.window import Window
from tests.drivers.window.driver import Driver


@pytest.fixture(scope="module")
def moments(tmp_path_factory):
    """A folder with one campaign as it stood on the eve of its first battle, after it, and at the trading post."""
    folder = tmp_path_factory.mktemp("moments")
    gangs = [find_gang(name, "roadwar") for name in ("anvil-choir", "dune-whalers", "gallows-swing")]
    season = new_season("Club", "roadwar", list(zip(gangs, (HUMAN, "rookie", "rookie"), strict=True)), seed=3)
    while not season.awaits_battle:
        season.answer(season.question.default)
    save_campaign(season, folder / "eve")
    match = awaited_battle(season)
    list(resolve(match))
    for rig in (*match.game.state.rigs.values(), *match.game.rest.rigs.values()):
        rig.side = rig.owner  # however the battle went, the gang has seats to fill and a rig to fit out
    save(match, folder / "battle")
    conclude(season, match)
    save_campaign(season, folder / "after")
    while (season.question.topic, season.question.side) != ("trade", "g1"):
        season.answer(manage(season, "rookie"))
    season.game.rest.gangs["g1"].credits = 500
    save_campaign(season, folder / "trade")
    return folder


class Member(Driver):
    def __init__(self, moments):
        self.moments, self.path = moments, campaigns_folder() / "club.json"
        super().__init__(Window(WIRING, (1280, 720)))

    def open(self, moment=""):
        if moment:
            self.path.parent.mkdir()
            shutil.copy(self.moments / moment, self.path)
        self.window.push(CampaignsScreen(self.window))
        self.settle()
        if moment:
            self.click("campaigns.club")
            self.screen = self.window.screen

    @property
    def season(self):
        return self.screen.campaign_play.season

    def catch_up(self):
        while (resolution := self.screen.battle.resolution) or not self.screen.campaign_play.waiting:
            if resolution:
                resolution.done.result()
            self.step()
        self.step()
        if "campaign.skip" in self.widgets:
            self.click("campaign.skip")

    def take(self, action):
        self.click(f"campaign.offer.{action}")
        if "campaign.sure.OK" in self.widgets:
            self.click("campaign.sure.OK")
        self.catch_up()

    def to_the_league(self):
        """Past the page of what changed."""
        self.catch_up()
        self.take("done")

    def wait_for_the_table(self):
        if not isinstance(self.window.screen, BattleScreen):
            self.window.screen.scenery.result()
        self.settle()


@pytest.fixture
def member(moments):
    member = Member(moments)
    yield member
    member.window.native.destroy()


def test_a_campaign_is_founded_listed_and_deleted(member):
    member.open()
    member.click("campaigns.new")
    member.click("founding.name")
    member.type("<b>Club</b>")
    for id in ("rules.roadwar", "3.remove", "1.player", "1.player.human", "begin"):
        member.click(f"founding.{id}")
    member.click("campaign.leave")
    (info,) = list_campaigns()
    season = load_campaign(info.path)
    assert (season.name, list(season.players.values())) == ("<b>Club</b>", [HUMAN, HUMAN, "rookie"])
    member.click(f"campaigns.{info.path.stem}.delete")
    member.click("campaigns.deleting.Delete")
    assert not list_campaigns()
    assert list(campaigns_folder().glob(f"deleted/*/{info.path.name}"))


def test_each_step_after_a_battle_is_taken_by_mouse_and_is_on_disk_at_once(member):
    member.open("after")
    member.catch_up()
    stages = []
    while not member.screen.campaign_play.at_the_league:
        stages.append(member.season.state.stage)
        member.take(member.season.question.default.action)
        saved = load_campaign(member.path)
        assert (saved.state, saved.question.prompt) == (member.season.state, member.season.question.prompt)
    assert tuple(dict.fromkeys(stages)) == member.season.rules.stages


def test_a_double_click_buys_one(member):
    member.open("trade")
    member.click("campaign.offer.buy:autopistol")
    member.post_click("campaign.offer.buy:autopistol")
    member.settle()
    assert member.season.state.gangs["g1"].credits == 490


def test_a_purchase_goes_to_the_fighter_and_can_be_undone(member):
    member.open("trade")
    buyer = next(unit for unit in member.season.question.units() if unit in member.season.state.members)
    before = member.season.state.members[buyer].recruit.kit
    member.click(f"campaign.customer.{buyer}")
    member.take("buy:autopistol")
    assert member.season.state.members[buyer].recruit.kit == (*before, "autopistol")
    assert member.season.state.gangs["g1"].credits == 490
    member.click("campaign.undo")
    assert load_campaign(member.path).state.members[buyer].recruit.kit == before


def test_a_mounts_gunner_and_facing_are_picked_by_mouse(member):
    member.open("trade")
    rig = member.season.state.vehicles_of("g1")[0].id
    member.click(f"campaign.customer.{rig}")
    member.click("campaign.shelf.Mounts")
    for action in ("mount:harpoon-cannon:", "gunner:1", "facing:left"):
        member.take(action)
    (mount,) = load_campaign(member.path).state.vehicles[rig].design.mounts
    assert (mount.seat, mount.facing, member.screen.market.customer) == (1, 270, rig)


def test_a_recruit_is_named_and_the_line_that_says_so_opens_its_rule(member):
    member.open("trade")
    member.click("campaign.shelf.Recruits")
    member.click("campaign.offer.recruit:ganger")
    member.type("Clapper")
    member.key(pygame.K_RETURN)
    member.click("campaign.name.text")
    member.type("Zoë")
    member.click("campaign.name.OK")
    names = [each.name for each in member.season.state.members_of("g1")]
    assert (names.count("Clapper"), names[-1]) == (1, "Zoë")
    member.step(3, dt=1)
    member.click([id for id in member.widgets if id.startswith("campaign.line.")][-1])
    assert member.window.screen.entry.id == "modern.gang"


def test_the_bot_does_the_rest_and_then_bots_play_a_battle_through(member):
    member.open("after")
    member.click("campaign.delegate")
    member.to_the_league()
    assert member.screen.campaign_play.at_the_league
    for gang, wanted in (("g1", False), ("g2", True), ("g3", True)):
        if member.season.question.option(gang).ticked != wanted:
            member.take(gang)
    member.click("campaign.simulate")
    member.catch_up()
    assert {"campaign.change.g2.0", "campaign.change.g3.0"} & set(member.widgets)
    member.take("done")
    assert member.screen.campaign_play.at_the_league
    assert set(load_campaign(member.path).state.history[1].placings) == {"g2", "g3"}
    member.click("campaign.battle.2")
    assert "campaign.chronicle.changes:2" in member.widgets
    member.click("campaign.chronicle.replay")
    assert isinstance(member.window.screen, LoadingScreen)
    (replay,) = replays_folder(member.path).iterdir()
    assert load_replay(replay).game.events[-1].text
    del member.window.screens[1:]
    member.settle()
    member.click("campaigns.club.delete")
    member.click("campaigns.deleting.Delete")
    assert [path.name for path in campaigns_folder().iterdir()] == ["deleted"]
    assert list(campaigns_folder().glob(f"deleted/*/club.replays/{replay.name}"))


def test_a_bots_rolls_are_folded_until_they_are_asked_for(member):
    member.open("after")
    member.catch_up()
    while member.season.state.stage != "Experience":
        member.take(member.season.question.default.action)
    while member.season.question.topic != "review":
        member.take("done")

    def gangs_shown():
        events = member.screen.reveal.stage()
        return {events[int(found[1])].side for id in member.widgets if (found := re.match(r"campaign.line.(\d+)", id))}

    assert gangs_shown() == {"g1"}
    member.wheel(20, "campaign.feed")
    member.click("campaign.line.fold.1.Experience.g2")
    assert "g2" in gangs_shown()


def test_a_gang_page_shows_records_changes_hands_and_copies_the_gang(member):
    member.open("after")
    member.click("campaign.delegate")
    member.to_the_league()
    member.click("campaign.gang.g3")
    member.click(f"campaign.sheet.{member.season.state.members_of('g3')[0].id}")
    member.click("campaign.record.back")
    for id in ("player", "player.human", "keep"):
        member.click(f"campaign.{id}")
    assert load_campaign(member.path).players["g3"] == HUMAN
    assert [gang.name for gang in gang_files().values()] == ["Gallows Swing II"]


def test_the_table_of_a_persons_battle_is_lit_once_before_he_asks_to_fight(member, monkeypatch, new_campaign_tables):
    asked = []
    monkeypatch.setattr(preparing, "light_ahead", asked.append)
    member.open("eve")
    member.catch_up()
    fixture = member.season.state.battle
    assert [make_table() for make_table in asked] == [new_campaign_tables(fixture.scenario, fixture.seed)]


def test_a_battle_is_kept_beside_the_campaign_and_its_result_is_taken_in(member):
    member.open("eve")
    member.click("campaign.fight")
    member.wait_for_the_table()
    member.window.quit()
    assert load(battle_path(member.path)).seed == member.season.state.battle.seed
    shutil.copy(member.moments / "battle", battle_path(member.path))
    member.open()
    member.click("campaigns.club")
    member.click("campaign.fight")
    member.wait_for_the_table()
    member.click("campaign.review")
    assert member.window.screen.review.actions
    member.click("review.back")
    member.click("campaign.aftermath")
    assert load_campaign(member.path).state == load_campaign(member.moments / "after").state
    assert not battle_path(member.path).exists()


def test_a_failed_save_is_told_and_tried_again(member):
    member.open("trade")
    shutil.rmtree(campaigns_folder())
    campaigns_folder().touch()
    member.screen.answer(Order("buy:autopistol"))
    member.settle()
    assert member.window.messages[0][0] == "Campaign not saved"
    member.click("tell.OK")
    member.click("campaign.leave")
    member.click("campaign.unsaved.Stay")
    campaigns_folder().unlink()
    member.click("campaign.leave")
    assert "autopistol" in load_campaign(member.path).state.gangs["g1"].stash


def test_stopping_the_bots_ends_their_thread(member):
    member.open("eve")
    member.click("campaign.resolve")
    resolution = member.window.screen.battle.resolution
    member.window.screen.battle.stop()
    resolution.done.result(timeout=60)
    assert not resolution.match.game.state.over
