import tomllib
from fractions import Fraction

import pytest

from game.bots.veteran import evaluate
from game.core.dice import ScriptedDice
from game.core.recording import Recording
from game.play.autoplay import answers
from game.play.setup import Setup, begin
from game.scenarios import SCENARIOS
from game.scenarios.match import HUMAN, Match
from game.teaching.coach.review import review
from game.teaching.moves import read_move
from game.teaching.staging import stage
from game.ui.results.screen import ResultsScreen
from tests.drivers.window.hands import Hands

FIRING_LINE = """
scenario = "gang-fight"
phase = "shooting"
units = [
    { name = "Ann", side = "blue", role = "ganger", kit = ["GUN"], profile = { bs = SKILL }, at = [20, 22.5] },
    { name = "Bo", side = "blue", role = "ganger", kit = ["GUN"], profile = { bs = SKILL }, at = [20, 25.3] },
    { name = "Rex", side = "red", role = "ganger", at = [30, 22.45] },
    { name = "Sid", side = "red", role = "ganger", at = [30, 25.5] },
]
"""


def wiped_out(gun, skill):
    """Each shot hits, wounds and puts its target out of action."""
    opening = stage(tomllib.loads(FIRING_LINE.replace("GUN", gun).replace("SKILL", str(skill))), "here")
    scenario = SCENARIOS["gang-fight"]
    game = scenario.start(opening, ScriptedDice([5, 5, 6] * 2 + [1] * 4))
    for unit, target in (("Ann", "Rex"), ("Bo", "Sid")):
        game.answer(read_move({"action": "fire", "unit": unit, "target": target}, game.state, "").order(game.question))
    return Match(scenario, game, {"blue": HUMAN, "red": HUMAN}, 1)


def by_the_fallen(state, side):
    return 0.5 + sum(fighter.casualty for fighter in state.fighters.values()) / 4


def test_luck_is_the_passes_beyond_the_odds_at_what_each_was_worth():
    found = review(wiped_out("boltgun", 5), by_the_fallen)  # 2+ to hit and 3+ to wound
    assert [(moment.before, moment.after) for moment in found.moments] == [(0.5, 0.75), (0.75, 1)]
    assert found.moments[0].likelihood == pytest.approx(Fraction(5, 6) * Fraction(2, 3))
    assert found.luck == pytest.approx(2 * (1 / 6 + 1 / 3) * 0.25)
    assert (found.side, found.position) == ("blue", pytest.approx(0.25))


def test_the_same_dice_from_poor_shots_are_luck():
    found = review(wiped_out("lasgun", 1), by_the_fallen)  # 5+ to hit at short range, and 4+ to wound
    assert (found.verdict, found.runs[0].roll, found.runs[0].passed) == ("luck", "To hit", 2)
    assert found.runs[0].expected == pytest.approx(2 / 3)
    assert found.moments[0].action.outcome == "1 hit, 1 wound: Out of action"


def test_a_moment_is_one_click_from_its_place_in_the_replay():
    match, hands = wiped_out("lasgun", 3), Hands()
    hands.window.push(ResultsScreen(hands.window, match))
    hands.settle()
    hands.click("results.review")
    hands.click(f"review.moment.{len(review(match, evaluate).moments)}")
    hands.wait_for_the_table()
    assert isinstance(hands.game, Recording)
    assert hands.game.events[len(hands.game.log)].text.startswith("Bo fires")


def test_a_raid_is_decided_by_its_alarm_and_its_thefts_and_never_by_a_walk():
    match = begin(Setup("tank-park", players=dict.fromkeys(SCENARIOS["tank-park"].sides, "rookie")), 3)
    for _ in answers(match, 20):
        pass
    moments = review(match, evaluate).moments
    stolen = {tank.id for tank in match.game.state.tanks.values() if tank.fate == "stolen"}
    assert stolen
    assert {result.unit for moment in moments for result in moment.action.results if "Stolen" in result.words} == stolen
    assert any(event.text.startswith("Alarm!") for moment in moments for event in moment.events)
    assert all(moment.action.kind == "deed" for moment in moments)
