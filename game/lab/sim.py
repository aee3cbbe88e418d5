"""One game between programs, and the totals of many."""

import hashlib
import time
from collections import Counter
from collections.abc import Callable
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.core.errors import BadInput
from game.core.events import Event
from game.core.orders import Order
from game.core.questions import Question
from game.lab.factors import Factor, factors_of, names_in
from game.lab.position import StudyPosition
from game.lab.trace import Trace, trace
from game.play.autoplay import answers
from game.play.setup import Prepared
from game.scenarios.match import Match
from game.storage.battles.saves import save

MAX_TURNS = 30
_ONLY_FOR_SHOW = ("cue", "tone", "flash")


class Cancelled(Exception):
    """A game was given up before its end, and counts for nothing."""


class GamePlan(Struct, frozen=True):
    start: Prepared | StudyPosition
    seed: int
    max_turns: int = MAX_TURNS
    keeps_log: bool = False
    save_dir: Path | None = None
    keeps_trace: bool = False
    variant: int | None = None  # its place in a study that has several

    @property
    def first_event(self) -> int:
        """Of a game's log, that is not the past of the position that it starts from."""
        return self.start.events_before if isinstance(self.start, StudyPosition) else 0


class PlayedGame(Struct):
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
    variant: int = 0
    turns: int = 0
    trace: Trace | None = None
    factors: dict[Factor, int] = {}
    names: dict[str, str] = {}

    @property
    def ending(self) -> str:
        return "error" if self.error else "unfinished" if self.winner is None else "win" if self.winner else "draw"


class Totals:
    def __init__(self, sides: tuple[str, ...]) -> None:
        self.endings = dict.fromkeys(("games", "finished", "unfinished", "errors", "draws"), 0)
        self.wins = Counter(dict.fromkeys(sides, 0))
        self.decisions = 0
        self.cpu_seconds = 0.0
        self.rules_fired: Counter[str] = Counter()
        self.tallies: dict[str, Counter[str]] = {}
        self.tallied: Counter[tuple[str, str]] = Counter()  # in how many games each count applied
        self._digest = hashlib.sha256()

    def add(self, game: PlayedGame) -> None:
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
            self.tallied.update((name, key) for key in counts)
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


def play_game(plan: GamePlan, number: int, cancelled: Callable[[], bool] = lambda: False) -> PlayedGame:
    """Raises Cancelled at the first answer after `cancelled` says so."""
    played = PlayedGame(number, game_seed(plan.seed, number), variant=plan.variant or 0)
    started = time.process_time()
    match: Match | None = None
    orders: list[Order] = []
    try:
        match = plan.start.begin(played.seed)
        first_state, begun = match.game.state.copy(), len(match.game.log)
        for question, order in answers(match, plan.max_turns):
            if cancelled():
                raise Cancelled
            played.decisions += _had_a_choice(question, order)
            orders.append(order)
        state = match.game.state
        played.digest = hashlib.sha256(msgspec.json.encode(match.game.log)).digest()
        played.tallies = match.scenario.tallies(state)
        played.factors, played.names = factors_of(state, match.game.log, played.tallies), names_in(state)
        played.turns = min(state.turn, plan.max_turns)
        if plan.keeps_trace:
            played.trace = trace(match, first_state, match.game.log[begun:])
        if state.outcome:
            played.winner = state.outcome.winner
    except (BadInput, Cancelled):
        raise
    except Exception as error:
        played.error = f"{type(error).__name__}: {error}"
        played.digest = type(error).__name__.encode()
    played.cpu_seconds = time.process_time() - started
    if match:
        events = match.game.log[plan.first_event :]
        played.rules_fired = rules_fired(events)
        if plan.keeps_log:
            which = {"game": number} if plan.variant is None else {"game": number, "variant": plan.variant}
            played.log = b"".join(log_line(which, event) for event in events)
        if plan.save_dir:
            name = f"game-{number:04}{'' if plan.variant is None else f'-variant-{plan.variant}'}.json"
            save(_replayed(plan.start.begin(played.seed), orders[: len(orders) // 2]), plan.save_dir / name)
    return played


def _had_a_choice(question: Question, order: Order) -> bool:
    if order.path or order.facing is not None:
        return True
    chosen = question.option(order.action, order.unit)
    options = chain(question.options, (option for unit in question.units() for option in question.options_for(unit)))
    return any(option is not chosen and not option.barred for option in options)


def rules_fired(log: list[Event]) -> dict[str, int]:
    return Counter(rule for event in log for rule in (event.rule, *(modifier.rule for modifier in event.modifiers)))


def log_line(which: dict[str, int], event: Event) -> bytes:
    fields = {key: value for key, value in msgspec.to_builtins(event).items() if key not in _ONLY_FOR_SHOW}
    always = {"turn": event.turn, "side": event.side, "rule": event.rule, "actor": event.actor, "target": event.target}
    return msgspec.json.encode({**which, **always, **fields}) + b"\n"


def _replayed(again: Match, orders: list[Order]) -> Match:
    """A game's middle is known only once it has ended."""
    for order in orders:
        again.game.answer(order)
    return again
