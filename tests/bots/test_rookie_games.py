"""Whole games on the underhive."""

import json
import os
import subprocess
import sys
from collections import Counter

import pytest

from game import folders
from game.bots import decide
from game.core.dice import ScriptedDice
from game.play.autoplay import answers
from game.play.setup import Setup, prepare
from game.scenarios.match import Match

MOST_TURNS = 30


def begin(seed, blue="rookie", red="rookie", gangs="ready"):
    return prepare(Setup("gang-fight", options={"gangs": gangs}, players={"blue": blue, "red": red})).begin(seed)


def play(seed, **setup):
    match = begin(seed, **setup)
    for _ in answers(match, MOST_TURNS):
        pass
    return match.game


def wins_against_random(side, games):
    other = "red" if side == "blue" else "blue"
    outcomes = (play(seed, **{other: "random"}).state.outcome for seed in range(games))
    return sum(outcome is not None and outcome.winner == side for outcome in outcomes)


def test_games_finish_and_use_the_whole_repertoire():
    games = [play(seed) for seed in range(4)]
    assert all(game.state.over for game in games)
    events = [event for game in games for event in game.log]
    assert {"classic.overwatch", "classic.charge", "classic.hide", "classic.run"} <= {event.rule for event in events}
    paths = [event.cue.path for event in events if event.cue and event.cue.kind == "move"]
    assert any(path[-1][2] - path[0][2] >= 3 for path in paths)


@pytest.mark.parametrize("gangs", ["random", "quick"])
def test_other_gangs_finish_too(gangs):
    assert play(1, gangs=gangs).state.over


@pytest.mark.parametrize("side", [pytest.param("blue", marks=pytest.mark.soak), "red"])
def test_beats_random(side):
    assert wins_against_random(side, 2) >= 1


def test_a_choice_needs_no_dice_and_changes_nothing():
    match = begin(3, gangs="quick")
    for _, order in answers(match, MOST_TURNS):
        twin = Match(match.scenario, match.game.fork(ScriptedDice(())), match.players, match.seed)
        assert decide(twin) == order
        assert twin.game.state == match.game.fork(ScriptedDice(())).state


def test_a_fresh_process_plays_the_same_game(tmp_path):
    play(8, gangs="quick")  # fills the caches with another game's answers
    log = tmp_path / "log.jsonl"
    command = [sys.executable, folders.ROOT / "main.py", "sim", "gang-fight", "--players", "rookie", "--seed", "7"]
    subprocess.run(
        [*command, "--set", "gangs=quick", "--log", log],
        check=True,
        capture_output=True,
        env=os.environ | {"PYTHONHASHSEED": "1"},
    )
    there = [json.loads(line)["text"] for line in log.read_text("utf-8").splitlines()]
    assert there == [event.text for event in play(7, gangs="quick").log]


@pytest.mark.soak
@pytest.mark.parametrize("gangs", ["ready", "random", "quick"])
def test_many_games_finish(gangs):
    assert Counter(play(seed, gangs=gangs).state.over for seed in range(30)) == {True: 30}


@pytest.mark.soak
@pytest.mark.parametrize("side", ["blue", "red"])
def test_beats_random_nine_times_in_ten(side):
    assert wins_against_random(side, 100) >= 90
