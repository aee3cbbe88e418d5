"""The organiser's jobs, by mouse."""

from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.core.errors import BadInput
from game.play.campaign.corrections import corrected
from game.play.campaign.founding import new_season
from game.storage.campaigns import campaigns_folder, load_campaign, save_campaign
from game.ui.campaign.listing import CampaignsScreen
from game.ui.launch import WIRING
from game.ui.window import Window
from tests.drivers.club import house_gang, until_the_challenge
from tests.drivers.organiser import random_correction
from tests.drivers.window.driver import Driver
from tests.drivers.window.proofreader import Proofreader


def ten(name, house):
    gang = house_gang(name, house)
    more = (replace(gang.fighters[2], name=f"{name} Ganger {number}") for number in range(4))
    return replace(gang, fighters=(*gang.fighters, *more))


class Organiser(Driver):
    def __init__(self, rules="classic", rosters=None, size=(1280, 720)):
        self.path, self.clicks = campaigns_folder() / "club.json", 0
        entrants = [(roster, "human") for roster in rosters or (ten("A", "orlock"), ten("B", "escher"))]
        save_campaign(until_the_challenge(new_season("Club", rules, entrants, 1)), self.path)
        super().__init__(Window(WIRING, size))
        self.window.push(CampaignsScreen(self.window))
        self.settle()
        self.click("campaigns.club")
        self.screen = self.window.screen
        self.proofreader = Proofreader(self.window.ui)

    season = property(lambda self: self.screen.campaign_play.season)

    def click(self, *target, **how):
        self.clicks += 1
        super().click(*target, **how)

    def write(self, field, text):
        self.click(field)
        self.type(text)

    def to_the_form(self):
        self.click("campaign.real-table")
        while "result.record" not in self.widgets:
            self.click(next(id for id in self.widgets if id.endswith((".done", ".skip"))))


def test_a_ten_a_side_result_takes_few_clicks_and_its_dice_are_typed():
    club = Organiser()
    club.clicks = 0
    club.to_the_form()
    ours, theirs = ([member.id for member in club.season.state.members_of(gang)] for gang in ("g1", "g2"))
    club.click("result.record")
    assert club.season.awaits_battle
    club.clicks -= 1
    club.click("field..winner")
    club.click("field..winner.g1")
    fallen = [*zip(theirs[5:], ours, strict=False), *zip(ours[7:], theirs, strict=False)]
    for number, (victim, foe) in enumerate(fallen):
        club.click(f"field.{victim}.ending.{'down' if number % 3 == 2 else 'out'}")
        club.click(f"chooser.{foe}")
    for shooter in (ours[0], ours[0], ours[6], theirs[0], theirs[4]):
        club.click(f"field.{shooter}.tally.plus")
    club.click("result.dice.True")
    club.click("result.record")
    result = club.season.state.result
    assert club.clicks == 28  # for eight casualties and thirteen wounding hits
    assert {(fate.member, fate.felled_by) for fate in result.fates if fate.status} == set(fallen)
    assert result.fate(ours[0]).experience == 3 * 5 + 10
    assert club.season.question.prompt.endswith("Still down. Roll a D6. It needs 3 or less.")
    club.click("dice.2")
    assert club.season.state.members[ours[9]].laid_up
    club.click("campaign.undo")
    club.key(pygame.K_5)
    assert [event.dice for event in load_campaign(club.path).game.log if event.roll == "Still down"] == [(5,)]
    club.click("campaign.own-dice")
    assert club.season.question.topic == "review"
    club.click("campaign.skip")
    club.click("campaign.own-dice")
    assert load_campaign(club.path).game.by_hand
    assert not club.proofreader.faults


def test_a_result_that_is_taken_back_comes_up_as_it_was_entered():
    club = Organiser()
    club.to_the_form()
    for widget in ("field..winner", "field..winner.g1", "field.f2.ending.absent", "field.f3.ending.out"):
        club.click(widget)
    assert "chooser.f1" in club.widgets and "chooser.f2" not in club.widgets
    for widget in ("chooser.f1", "result.record", "campaign.league", "campaign.books", "books.go-back", "backups.1"):
        club.click(widget)
    club.to_the_form()
    form = club.screen.campaign_play.form
    assert (form.value("", "winner"), form.value("f3", "by")) == ("g1", "f1")


@pytest.mark.soak
def test_a_mistake_is_put_right_a_latecomer_joins_and_a_battle_is_taken_back():
    club, name = Organiser(), "<b>Al</b> {0}%s"
    club.click("campaign.books")
    club.click("books.open.g1")
    club.write("field.g1.credits", "9x")
    club.click("books.save")
    assert "books.save" in club.widgets
    club.click("books.open.f3")
    club.write("field.f3.name", name)
    club.click("field.f3.kit.add")
    club.type("lasgun")
    club.click("chooser.lasgun")
    club.click("books.save")
    saved = load_campaign(club.path).state
    assert [line.text for line in saved.corrections] == [
        f"A One, of A. Name: {name}.",
        f"{name}, of A. Kit: Lasgun added.",
    ]
    assert saved.members["f3"].recruit.kit == ("autopistol", "lasgun")
    club.click("campaign.real-table")
    for widget in ("campaign.league", "campaign.books", "books.go-back", "backups.1"):
        club.click(widget)
    assert club.season.at_the_league and club.season.state.members["f3"].name == name
    club.click("campaign.books")
    club.click("books.latecomer")
    club.write("latecomer.player", "Sam")
    club.click("latecomer.join")
    assert load_campaign(club.path).state.gangs["g3"].player == "Sam"
    assert not club.proofreader.faults


@pytest.mark.soak
@pytest.mark.parametrize("rules", ["classic", "roadwar"])
def test_every_correction_leaves_a_campaign_that_draws(rules):
    club, rng = Organiser(rules, [None] * 3), Random(4)
    context = club.screen.context
    for _ in range(80):
        subject, field, value = random_correction(club.season, rng)
        try:
            club.screen.campaign_play.adopt(corrected(club.season, subject, field.key, value))
        except BadInput:
            continue
        sheet = club.season.sheet(subject)
        for context.page, context.record in (
            ("", ""),
            (sheet.gang if sheet else subject if subject.startswith("g") else "g1", subject),
        ):
            club.step()
        context.record = ""
        club.step()
        club.click("campaign.books")
        club.window.screen._open(subject)
        club.step()
        assert "books.save" in club.widgets and not club.window.messages
        club.window.pop()
    club.step()
    club.to_the_form()
    assert load_campaign(club.path).state.corrections == club.season.state.corrections != ()
