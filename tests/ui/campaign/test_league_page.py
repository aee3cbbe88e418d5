"""The league's web page, and the window's pages that show what a choice or a battle comes to."""

import re
from html.parser import HTMLParser
from pathlib import Path
from urllib.request import url2pathname

import pytest

from game.campaign.state import Correction
from game.gangs.gang_summary import campaign_summary
from game.play.campaign.founding import new_season
from game.ui.campaign.screen import CampaignScreen
from game.ui.campaign.web_page import league_web_page
from game.ui.launch import WIRING
from game.ui.menus.gang_sheet import sheet_page
from game.ui.window import Window
from tests.drivers.club import Club, house_gang, played_on, road_gang
from tests.drivers.window.driver import Driver

TYPED = ("<xmp>\"'&lt;", "{{ 7*7 }}</p>")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


@pytest.fixture(scope="module", params=["classic", pytest.param("roadwar", marks=pytest.mark.soak)])
def season(request):
    """After a battle, with markup in everything that can be typed."""
    gang = house_gang if request.param == "classic" else road_gang
    season = new_season("<xmp>Club", request.param, [(gang(name), "rookie") for name in TYPED], 1)
    list(played_on(season, 1, 1))
    for state in (season.state, season.game.rest):
        state.gangs["g1"].player, state.corrections = "<xmp>Dave", (Correction(1, "g1", "<xmp>Put right"),)
    return season


def test_the_page_has_the_whole_league_and_typed_names_stay_text(season):
    html, state = league_web_page(season), season.state
    page = Page(html)
    for typed in ("<xmp>Club", "<xmp>Dave", "<xmp>Put right", *(each.name for each in state.assets())):
        assert typed in page.text
    assert "played by <xmp>Dave · run by a bot" in page.text
    assert not {"xmp", "script", "link"} & set(page.tags)
    counts = [page.tags.count(tag) for tag in ("article", "polyline", "details")]
    assert counts == [len(state.assets()), 2, 1]
    addresses = [value for name, value in page.attributes if name in ("src", "href")] + re.findall(r"url\((.{5})", html)
    assert all(address.startswith(("data:", "#")) for address in addresses)
    sheet = Page(sheet_page(campaign_summary(season.gang_sheet("g1"))))
    assert "xmp" not in sheet.tags
    assert f"{TYPED[0]} Boss" in sheet.text


@pytest.fixture
def showing():
    window = Window(WIRING, (1280, 720))

    def show(season):
        window.push(CampaignScreen(window, season, lambda season: None, window.pop))
        return Driver(window)

    yield show
    window.native.destroy()


def test_the_window_exports_the_page(showing, season, opened_pages):
    showing(season).click("campaign.export")
    path = Path(url2pathname(opened_pages.get(timeout=10).removeprefix("file://")))
    assert "<xmp>Club: the league" in Page(path.read_text(encoding="utf-8")).text


def test_only_its_button_rolls_on_a_skill_table(showing):
    club = Club()
    club.revise("A One", experience=31)
    season = club.season("advance", dice=(1, 1, 2), subject="A One")
    member = showing(season)
    member.click("campaign.outcome.agility.2")
    assert (member.window.screen.entry.id, season.question.topic) == ("classic.skill.dodge", "skill-table")
    member.window.pop()
    member.settle()
    member.click("campaign.offer.agility")
    assert season.state.members[club["A One"].id].recruit.skills == ("dodge",)


def test_the_book_beside_an_answer_opens_its_rule_and_does_not_give_it(showing):
    season = Club().season("scenario", dice=(4, 4))
    member = showing(season)
    member.click("campaign.rule.toll-bridge")
    assert (member.window.screen.entry.id, season.question.topic) == ("bridge.territory", "scenario")
