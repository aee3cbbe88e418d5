"""Bots think on another thread, about a fork of the game, so that the window stays alive."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Generic, TypeVar

from game.scenarios.match import Match
from game.ui.background import watched

T = TypeVar("T")

# Seconds that a frame waits for an answer, so that a quick one costs no frame. None waits for as long as it takes.
patience: float | None = 0.004
_worker = ThreadPoolExecutor(1, "bot")


class Thought(Generic[T]):
    def __init__(self, match: Match, thinker: str, think: Callable[[Match], T], then: Callable[[T], None]) -> None:
        self.thinker = thinker
        self.seconds = 0.0
        self._match, self._then = match, then
        self._question = match.game.question
        self._answer = watched(_worker.submit(think, match.fork(match.seed)))

    def is_done(self) -> bool:
        return bool(wait([self._answer], patience).done)

    def deliver(self) -> None:
        """Unless the question has gone. An error on the other thread is raised here."""
        if self._match.game.question is self._question:
            self._then(self._answer.result())
