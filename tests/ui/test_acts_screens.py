"""The story by mouse: from the set-up screen, through the page between acts, to the ending."""

import pygame

from game.play.setup import Setup, begin
from game.rules.classic.vehicles.tanks.records import TankRecord
from game.scenarios.plot.acts import act_number
from game.storage.battles.saves import list_saves
from game.storage.rosters.tank_rosters import save_tanks
from game.ui.results.interlude import InterludeScreen
from game.ui.results.screen import ResultsScreen
from game.ui.setup.screen import SetupScreen
from tests.drivers.acts import after_the_break, ended
from tests.drivers.window.hands import Hands


def at(make):
    """With the battles that are opened from there."""
    hands, opened = Hands(), []
    hands.window.open_battle = opened.append
    hands.window.push(make(hands.window))
    hands.settle()
    return hands, opened


def test_the_set_up_screen_starts_the_story_and_takes_a_dropped_roster_of_tanks():
    hands, opened = at(SetupScreen)
    hands.click("setup.scenario.story")
    hands.click("setup.start")
    hands.click("setup.scenario.getaway")
    hands.drop(save_tanks([TankRecord("Old Faithful", "leman-russ", 2, {})]))
    hands.click("setup.start")
    assert [act_number(match.game.state) for match in opened] == [1, 0]
    assert next(iter(opened[1].game.state.tanks.values())).name == "Old Faithful"


def test_the_next_act_can_be_saved_for_later_or_begun():
    hands, opened = at(lambda window: ResultsScreen(window, after_the_break()))
    hands.click("results.next-act")
    hands.click("interlude.save")
    hands.click("save.save")
    assert [each.title for each in list_saves()] == ["Tank Park (act 2)"]
    hands.key(pygame.K_RETURN)
    assert [match.scenario.id for match in opened] == ["tank-park"]


def test_the_last_act_leads_to_the_ending_and_that_to_the_title():
    hands, _ = at(lambda window: ResultsScreen(window, ended(begin(Setup("getaway"), 1), "pdf")))
    hands.click("results.next-act")
    assert isinstance(hands.window.screen, InterludeScreen)
    hands.click("interlude.title")
    assert len(hands.window.screens) == 1
