"""How fast the engine is, in CPU time, beside a yardstick that makes machines comparable."""

import time
import timeit
from statistics import median

from game.lab.setup import Prepared, Setup, prepare
from game.lab.sim import Plan, Played, answers, play_game
from game.scenarios import SCENARIOS
from game.scenarios.match import HUMAN, Match

_SCENARIO = "gang-fight"  # the busiest
_SEED = 1
_GAMES = 5
_COPIES = 1_000
_MID_BATTLE = 3  # a turn


def yardstick_seconds() -> float:
    runs = timeit.repeat(lambda: sum(i * i for i in range(1_000_000)), timer=time.process_time, number=1, repeat=7)
    return median(runs)


def mid_battle() -> Match:
    """Rookies play the first turns, and people are left to go on."""
    match = _between("rookie").begin(_SEED)
    for _ in answers(match, _MID_BATTLE - 1):
        pass
    match.players = dict.fromkeys(match.players, HUMAN)
    return match


def state_copy_ms(match: Match) -> float:
    return timeit.timeit(match.game.state.copy, timer=time.process_time, number=_COPIES) / _COPIES * 1000


def rookie_game_seconds() -> float:
    return sum(game.cpu_seconds for game in _games("rookie")) / _GAMES


def random_decisions_a_second() -> float:
    games = _games("random")
    return sum(game.decisions for game in games) / sum(game.cpu_seconds for game in games)


def _games(bot: str) -> list[Played]:
    plan = Plan(_between(bot), _SEED)
    games = [play_game(plan, number) for number in range(_GAMES)]
    for game in games:
        if game.error:
            raise RuntimeError(f"A {bot} game with seed {game.seed} failed: {game.error}")
    return games


def _between(bot: str) -> Prepared:
    return prepare(Setup(_SCENARIO, players=dict.fromkeys(SCENARIOS[_SCENARIO].sides, bot)))
