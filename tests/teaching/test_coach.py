import tomllib

import pygame
import pytest

from game.core.events import Event
from game.rules.rulebook import rulebook
from game.scenarios.match import HUMAN, Match
from game.storage.learning import load_progress
from game.storage.settings import load_settings
from game.teaching.coach.cautions import bottle_notice, cautions
from game.teaching.coach.tips import LONGEST_TIP, tip_for_event, written
from game.teaching.first_battle import first_battle
from game.teaching.moves import read_move
from game.teaching.staging import stage
from game.ui.battle.aids.coach import MOST_IN_A_TURN, READING_SECONDS, Coach
from tests.drivers.window.hands import Hands

# Ann has Rex 17" away down an open street: BS 3 hits on 4+ at long range.
STREET = """
scenario = "gang-fight"
units = [
    { name = "Ann", side = "blue", role = "ganger", kit = ["lasgun"], at = [14, 24] },
    { name = "Bo", side = "blue", role = "juve", at = [12.6, 6] },
    { name = "Hal", side = "blue", role = "heavy", kit = ["heavy-stubber"], at = [14, 22.6] },
    { name = "Cy", side = "blue", role = "juve", at = [15, 2] },
    { name = "Di", side = "blue", role = "leader", at = [15, 4] },
    { name = "Rex", side = "red", role = "ganger", kit = ["lasgun"], at = [32, 24] },
]
"""
ONE_DOWN = STREET.replace("at = [15, 2]", 'at = [15, 2], state = { status = "down" }')
ROAD = """
scenario = "road-war"
units = [
    { name = "Ann", side = "blue", role = "ganger", kit = ["autogun"], at = [14, 20] },
    { name = "Bo", side = "blue", role = "ganger", at = [24, 11, 2] },
    { name = "Cy", side = "blue", role = "juve", at = [4, 30], state = { status = "standing" } },
    { name = "Rex", side = "red", role = "ganger", at = [28, 20] },
]
"""


def match_of(position):
    return Match.begin(stage(tomllib.loads(position), "here"), {"blue": HUMAN, "red": HUMAN}, 1)


def said(position, unit, *spots):
    """By title, before the last of these moves."""
    game = match_of(position).game
    for spot in spots:
        order = read_move({"unit": unit, "action": "move", "to": spot}, game.state, "").order(game.question)
        found = {each.title: each.text for each in cautions(game.state, game.question, order)}
        game.answer(order)
    return found


def test_a_run_that_gives_up_a_shot_is_cautioned_and_a_walk_is_not():
    assert "Ann could shoot Rex from here, with a 50% chance" in said(STREET, "Ann", [21, 24])["Giving up a shot"]
    assert said(STREET, "Ann", [17, 24]) == {}
    assert said(STREET, "Bo", [15, 12]) == {}


def test_a_heavy_weapon_loses_its_shot_by_any_move():
    assert "after any move" in said(STREET, "Hal", [16, 22.6])["Giving up a shot"]


def test_an_edge_is_cautioned_with_the_chance_of_falling():
    assert '50% chance of falling 3"' in said(STREET, "Bo", [9.4, 6, 3])["Standing at an edge"]  # Initiative 3
    assert said(STREET, "Bo", [8.3, 6.4, 3]) == {}


def test_a_bottle_test_one_casualty_away_is_announced_with_its_odds():
    assert bottle_notice(match_of(STREET).game.state, "blue") is None
    assert "28% chance" in bottle_notice(match_of(ONE_DOWN).game.state, "blue").text  # over 8 on 2D6 is 10 in 36
    assert "Rex would see Ann" in said(ONE_DOWN, "Ann", [17, 24])["In the open, near a bottle test"]


def test_road_war_has_the_same_three():
    assert said(ROAD, "Ann", [15, 20]) == {}
    assert "50% chance to hit" in said(ROAD, "Ann", [15, 20], [16, 20])["Giving up a shot"]
    assert 'a fall of 2"' in said(ROAD, "Bo", [24, 14.5, 2])["Standing at an edge"]
    assert bottle_notice(match_of(ROAD).game.state, "blue") is None
    hurt = match_of(ROAD.replace('"standing"', '"down"')).game.state
    assert "33% of the time. One more makes it 17%" in bottle_notice(hurt, "blue").text  # D6 + 1 must be 3 or less


def test_tips_name_real_rules_and_fit_their_card():
    assert {
        *written().tips,
        *written().asked.values(),
        *written().set_up.values(),
        *written().silent,
    } <= rulebook().keys()
    tips = {rule: tip_for_event(Event(rule, "It happens."), ()) for rule in rulebook()}
    assert max(len(tip.text) for tip in tips.values() if tip) <= LONGEST_TIP
    assert rulebook()["tank.fence"].text.startswith(tips["tank.fence"].text)


@pytest.fixture
def hands():
    return Hands(match_of(STREET), coach=True)


def coach_of(hands):
    return next(each for each in hands.screen.companions if isinstance(each, Coach))


def test_a_rule_is_explained_once_even_across_launches(hands):
    assert coach_of(hands).card.rule == "classic.walk"
    hands.click("coach.yes")
    assert "coach.yes" not in hands.widgets
    assert load_progress().explained == ("classic.walk",)
    assert coach_of(Hands(match_of(STREET), coach=True)).card is None


def test_the_first_real_battle_opens_with_a_word_on_its_set_up():
    hands = Hands(first_battle(), coach=True)
    for _ in range(8):  # the bot may have an edge to pick and a gang to deploy
        hands.step(dt=1)
    assert coach_of(hands).card.rule == "scenario.objectives"


def test_tips_never_come_in_a_flood(hands):
    coach, shown = coach_of(hands), set()
    for rule in written().tips:
        coach.see(Event(rule, "It happens."))
    assert coach.card.rule == "classic.walk"
    for rule in written().tips:
        shown.add(coach.card and coach.card.rule)
        hands.step(dt=READING_SECONDS + 1)
        coach.see(Event(rule, "It happens."))
    assert len(shown - {None}) == MOST_IN_A_TURN


def test_a_caution_holds_the_move_once(hands):
    hands.click(hands.pixel_of((21, 24)))
    assert "caution.anyway" in hands.widgets
    hands.key(pygame.K_RETURN)
    assert hands.game.log == []
    hands.click(hands.pixel_of((21, 24)))
    assert hands.game.state.fighters["u1"].move == "run"


@pytest.mark.parametrize(("button", "stays_on"), [("caution.anyway", True), ("caution.off", False)])
def test_going_on_regardless_makes_the_move(hands, button, stays_on):
    hands.click(hands.pixel_of((21, 24)))
    hands.click(button)
    assert hands.game.state.fighters["u1"].move == "run"
    assert load_settings().coach == stays_on == ("coach.yes" in hands.widgets)


def test_settings_turns_the_coach_off_and_has_it_explain_again(hands):
    hands.click("coach.yes")
    hands.key(pygame.K_ESCAPE)
    hands.click("menu.settings")
    hands.click("settings.explain")
    hands.click("settings.coach")
    assert (load_settings().coach, load_progress().explained) == (False, ())
