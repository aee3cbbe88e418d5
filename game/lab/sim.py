"""Many games between programs, and their totals."""

import hashlib
import multiprocessing
import signal
import time
from collections import Counter, deque
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.bots import decide
from game.core.errors import BadInput
from game.core.events import Event
from game.core.orders import Order
from game.core.questions import Question
from game.lab.setup import Prepared
from game.scenarios.match import Match
from game.storage.saves import save

MOST_ANSWERS_A_TURN = 5_000
_QUEUED_A_JOB = 4  # enough to keep a worker busy; finished games wait in memory for the slowest before them
_ONLY_FOR_SHOW = ("cue", "tone", "flash")


class Stuck(Exception):
    """A game keeps asking and its turn never ends."""


class Plan(Struct, frozen=True):
    prepared: Prepared
    seed: int
    max_turns: int = 30
    keeps_log: bool = False
    save_dir: Path | None = None


class Played(Struct):
    """What is kept of one game."""

    number: int
    seed: int
    winner: str | None = None  # empty for a draw, and None for a game that did not finish
    error: str = ""
    decisions: int = 0
    cpu_seconds: float = 0.0
    digest: bytes = b""
    rules_fired: dict[str, int] = {}
    tallies: dict[str, dict[str, int]] = {}
    log: bytes = b""


class Totals:
    def __init__(self, sides: tuple[str, ...]) -> None:
        self.endings = dict.fromkeys(("games", "finished", "unfinished", "errors", "draws"), 0)
        self.wins = Counter(dict.fromkeys(sides, 0))
        self.decisions = 0
        self.cpu_seconds = 0.0
        self.rules_fired: Counter[str] = Counter()
        self.tallies: dict[str, Counter[str]] = {}
        self._digest = hashlib.sha256()

    def add(self, game: Played) -> None:
        """Games must come in order, for the digest."""
        self.endings["games"] += 1
        self.endings["errors" if game.error else "unfinished" if game.winner is None else "finished"] += 1
        if game.winner:
            self.wins[game.winner] += 1
        self.endings["draws"] += game.winner == ""
        self.decisions += game.decisions
        self.cpu_seconds += game.cpu_seconds
        self.rules_fired.update(game.rules_fired)
        for name, counts in game.tallies.items():
            self.tallies.setdefault(name, Counter()).update({key: int(count) for key, count in counts.items()})
        self._digest.update(game.digest)

    def result(self) -> dict[str, Any]:
        return {
            **self.endings,
            "wins": dict(self.wins),
            "decisions": self.decisions,
            "cpu_seconds": round(self.cpu_seconds, 3),
            "digest": self._digest.hexdigest(),
            "rules_fired": dict(sorted(self.rules_fired.items())),
            **{name: dict(counts) for name, counts in self.tallies.items()},
        }


def game_seed(seed: int, number: int) -> int:
    """The first game has the run's own seed, so that any game repeats alone. Runs with nearby seeds share no games."""
    return int.from_bytes(hashlib.sha256(b"%d:%d" % (seed, number)).digest()[:6]) if number else seed


def play_games(plan: Plan, games: int, jobs: int = 1) -> Iterator[Played]:
    """In order, however many processes play them."""
    if jobs == 1:
        yield from (play_game(plan, number) for number in range(games))
        return
    spawn = multiprocessing.get_context("spawn")
    # Ctrl+C is for the parent to report, once.
    pool = ProcessPoolExecutor(jobs, spawn, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    queued: deque[Future[Played]] = deque()
    try:
        for number in range(games):
            queued.append(pool.submit(play_game, plan, number))
            if len(queued) == jobs * _QUEUED_A_JOB:
                yield queued.popleft().result()
        while queued:
            yield queued.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def play_game(plan: Plan, number: int) -> Played:
    played = Played(number, game_seed(plan.seed, number))
    started = time.process_time()
    match: Match | None = None
    orders: list[Order] = []
    try:
        match = plan.prepared.begin(played.seed)
        for question, order in answers(match, plan.max_turns):
            played.decisions += _had_a_choice(question, order)
            orders.append(order)
        played.digest = hashlib.sha256(msgspec.json.encode(match.game.log)).digest()
        played.tallies = match.scenario.tallies(match.game.state)
        if outcome := match.game.state.outcome:
            played.winner = outcome.winner
    except BadInput:
        raise
    except Exception as error:
        played.error = f"{type(error).__name__}: {error}"
        played.digest = type(error).__name__.encode()
    played.cpu_seconds = time.process_time() - started
    if match:
        played.rules_fired = _rules_fired(match.game.log)
        if plan.keeps_log:
            played.log = b"".join(_log_line(number, event) for event in match.game.log)
        if plan.save_dir:
            save(_replayed(match, orders[: len(orders) // 2]), plan.save_dir / f"game-{number:04}.json")
    return played


def answers(match: Match, max_turns: int) -> Iterator[tuple[Question, Order]]:
    """Lets the bots play on. Each answer is yielded just before it is given."""
    game, turn, asked = match.game, 0, 0
    while game.question and game.state.turn <= max_turns:
        asked = asked + 1 if game.state.turn == turn else 1
        turn = game.state.turn
        if asked > MOST_ANSWERS_A_TURN:
            raise Stuck(f"turn {turn} has not ended after {MOST_ANSWERS_A_TURN:,} answers")
        order = decide(match)
        yield game.question, order
        game.answer(order)


def _had_a_choice(question: Question, order: Order) -> bool:
    if order.path or order.facing is not None:
        return True
    chosen = question.option(order.action, order.unit)
    options = chain(question.options, (option for unit in question.units() for option in question.options_for(unit)))
    return any(option is not chosen and not option.barred for option in options)


def _rules_fired(log: list[Event]) -> dict[str, int]:
    return Counter(rule for event in log for rule in (event.rule, *(modifier.rule for modifier in event.modifiers)))


def _log_line(number: int, event: Event) -> bytes:
    fields = {key: value for key, value in msgspec.to_builtins(event).items() if key not in _ONLY_FOR_SHOW}
    always = {"turn": event.turn, "side": event.side, "rule": event.rule, "actor": event.actor, "target": event.target}
    return msgspec.json.encode({"game": number, **always, **fields}) + b"\n"


def _replayed(match: Match, orders: list[Order]) -> Match:
    """A game's middle is known only once it has ended."""
    again = match.again(match.seed)
    for order in orders:
        again.game.answer(order)
    return again
