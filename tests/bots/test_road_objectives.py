"""The Road War bots play a scenario file from its objectives."""

from pathlib import Path
from random import Random

import msgspec
import pytest

from game.bots import random_player, rookie, veteran
from game.bots.position import Position, ending
from game.bots.reasons import reason
from game.play.setup import Setup, begin
from game.scenarios import SCENARIOS
from game.scenarios.script.format import Script
from tests.drivers.roadwar.scripted import Scripted, group

FILES = Path("tests/fixtures/road-files")
CAR = '{ id = "car", design = "buggy", at = [8, 28], crew = "crew" }'
EMPTY = '{ id = "prize", design = "truck", at = [30, 10], facing = 90 }'
ERRANDS = {
    "hold": 'kind = "hold", area = "yard", turns = 2',
    "exit": 'kind = "exit", who = "crew", count = 3, edges = ["north"]',
    "take": 'kind = "exit", who = "prize", edges = ["west"]',
    "destroy": 'kind = "destroy", what = "mark"',
    "carry": 'kind = "carry-off", tokens = 3, count = 2, area = "yard", edges = ["north"]',
    "free": 'kind = "free", who = "held", area = "yard", count = 2, edges = ["west"]',
    "capture": 'kind = "capture", what = "prize"',
    "keep": 'kind = "keep", tokens = 2, count = 2, area = "yard"',
}


def errand(name, *, drives, side="blue"):
    """Red's nearer man is a decoy, and neither has a gun."""
    groups = [
        group("crew", "blue", 'count = 3, deploy = "camp"'),
        '{ id = "decoy", side = "red", fighter = {}, at = [[46, 34]] }',
        '{ id = "mark", side = "red", fighter = {}, at = [[40, 3]] }',
        *[group("held", "blue", "count = 2")] * (name == "free"),
    ]
    vehicles = [CAR] * drives + [EMPTY] * ("prize" in ERRANDS[name])
    return Scripted(f"""
        sides = [{{ id = "blue" }}, {{ id = "red", bottles = false }}]
        turn_limit = 10
        otherwise = "red"
        areas = {{ yard = {{ circle = [26, 12, 4] }}, camp = {{ circle = [8, 28, 4] }} }}
        groups = [{", ".join(groups)}]
        vehicles = [{", ".join(vehicles)}]
        objectives = [{{ id = "aim", side = "{side}", wins = true, {ERRANDS[name]} }}]
    """)


def position(game):
    return Position(game.question, game.state, game.fork, Random(len(game.log)))


def played(game, bots):
    """A side with no bot passes."""
    while question := game.question:
        bot = bots.get(question.side)
        game.answer(bot.choose(position(game)) if bot else question.default or ending(question))
    return game


@pytest.mark.parametrize("name", ERRANDS)
@pytest.mark.parametrize(
    ("bot", "drives"),
    [
        (rookie, True),
        *(pytest.param(*each, marks=pytest.mark.soak) for each in ((rookie, False), (veteran, True), (veteran, False))),
    ],
)
def test_unopposed_it_achieves_any_objective(name, bot, drives):
    battle = errand(name, drives=drives)
    played(battle.game, {"blue": bot})
    assert battle.winner == "blue"


def test_the_hint_names_the_objective_and_the_chance_rises_toward_it():
    battle = errand("hold", drives=True)
    before = veteran.evaluate(battle.state, "blue")
    assert reason(position(battle.game), veteran.choose(position(battle.game))).startswith("For your objective: Hold")
    while battle.state.turn < 3:
        question = battle.game.question
        battle.game.answer(veteran.choose(position(battle.game)) if question.side == "blue" else ending(question))
    assert veteran.evaluate(battle.state, "blue") > before
    assert veteran.evaluate(battle.state, "blue") + veteran.evaluate(battle.state, "red") == pytest.approx(1)


def test_it_goes_to_contest_ground_that_the_enemy_must_hold():
    battle = errand("hold", drives=True, side="red")
    while battle.state.turn < 4:
        question = battle.game.question
        battle.game.answer(rookie.choose(position(battle.game)) if question.side == "blue" else ending(question))
    assert abs(battle["car"].pos[0] - 26) < 5 > abs(battle["car"].pos[1] - 12)


@pytest.mark.soak
def test_a_renamed_convoy_is_played_move_for_move():
    copy = Setup("fuel-run", Path("maps/ash-wastes.tmx"), script=SCENARIOS["convoy"].script)
    games = [played(begin(setup, 1).game, {"blue": veteran, "red": rookie}) for setup in (Setup("convoy"), copy)]
    assert games[0].log == games[1].log


@pytest.mark.soak
@pytest.mark.parametrize("bot", [random_player, rookie, veteran])
@pytest.mark.parametrize("path", sorted(FILES.glob("*.toml")), ids=lambda path: path.stem)
def test_whole_files_play_to_an_end(path, bot):
    script = msgspec.toml.decode(path.read_bytes(), type=Script)
    game = begin(Setup("file", Path(f"maps/{script.map}.tmx"), script=script), 2).game
    assert played(game, {side.id: bot for side in script.sides}).state.over
