"""How fast the engine is, in CPU time, beside a yardstick that makes machines comparable."""

import time
import timeit
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from game.bots import decide
from game.lab.sim import GamePlan, PlayedGame, play_game
from game.play.autoplay import answers
from game.play.new_tables import NewTable
from game.play.setup import Prepared, Setup, prepare
from game.scenarios import SCENARIOS
from game.scenarios.match import HUMAN, Match

_SEED = 1
_GAMES = 5
_COPIES = 1_000
_MID_BATTLE = range(3, 8)  # turns
_GAMES_SEARCHED = 3
_VETERAN_GAMES = 2


class Thinking(NamedTuple):
    decision_p95_s: float
    game_s: float


def yardstick_seconds() -> float:
    runs = timeit.repeat(lambda: sum(i * i for i in range(1_000_000)), timer=time.process_time, number=1, repeat=7)
    return median(runs)


def mid_battle(scenario: str, map: Path | NewTable | None = None) -> Match:
    """The busiest moment of a few rookie games, for people to go on from: most units on the table, and darkest."""
    prepared, moments = _between(scenario, "rookie", map), []
    for seed in range(_SEED, _SEED + _GAMES_SEARCHED):
        match, seen = prepared.begin(seed), set()
        for number, (question, _) in enumerate(answers(match, _MID_BATTLE[-1])):
            state = match.game.state
            if state.turn in _MID_BATTLE and question.actors and (state.turn, question.side) not in seen:
                seen.add((state.turn, question.side))
                placed = sum(bool(model.pos) and model.pose != "out" for model in match.scenario.models(state))
                moments.append((placed * (1 + match.scenario.atmosphere(state).darkness), -seed, -number))
    _, seed, number = max(moments)
    match = prepared.begin(-seed)
    for _ in range(-number):
        match.game.answer(decide(match))
    match.players = dict.fromkeys(match.players, HUMAN)
    return match


def state_copy_ms(match: Match) -> float:
    return timeit.timeit(match.game.state.copy, timer=time.process_time, number=_COPIES) / _COPIES * 1000


def rookie_game_seconds(scenario: str) -> float:
    return sum(game.cpu_seconds for game in _games(scenario, "rookie")) / _GAMES


def veteran_thinking(scenario: str = "gang-fight") -> Thinking:
    """With a veteran on every side. The first game also pays for learning the map's lines of sight."""
    prepared, decisions, began = _between(scenario, "veteran"), [], time.process_time()
    for seed in range(_SEED, _SEED + _VETERAN_GAMES):
        match = prepared.begin(seed)
        while match.game.question and match.game.state.turn <= GamePlan(prepared, seed).max_turns:
            asked = time.process_time()
            order = decide(match)
            decisions.append(time.process_time() - asked)
            match.game.answer(order)
    return Thinking(quantiles(decisions, n=20)[-1], (time.process_time() - began) / _VETERAN_GAMES)


def random_decisions_a_second() -> float:
    games = _games("gang-fight", "random")
    return sum(game.decisions for game in games) / sum(game.cpu_seconds for game in games)


def _games(scenario: str, bot: str) -> list[PlayedGame]:
    plan = GamePlan(_between(scenario, bot), _SEED)
    games = [play_game(plan, number) for number in range(_GAMES)]
    for game in games:
        if game.error:
            raise RuntimeError(f"A {bot} game with seed {game.seed} failed: {game.error}")
    return games


def _between(scenario: str, bot: str, map: Path | NewTable | None = None) -> Prepared:
    return prepare(Setup(scenario, map, players=dict.fromkeys(SCENARIOS[scenario].sides, bot)))
