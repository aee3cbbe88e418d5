"""A game's events, played back without its rules."""

from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from game.core.dice import Dice, ScriptedDice
from game.core.events import Event
from game.core.game import Entry, Game, S
from game.core.steps import Steps


class Recording(Game[S]):
    """It never asks a question. `log` and `state` are as far into `events` as it has been wound."""

    def __init__(self, opening: S, events: Iterable[Event], at: int = 0) -> None:
        super().__init__(_no_rules, opening, ScriptedDice())
        self.events = list(events)
        self.rests = [0, *(count for count, event in enumerate(self.events, 1) if event.at_rest)]
        self.wind_to(at)

    def _run(self, reply: Any, script: deque[Entry]) -> None:
        pass

    def wind_to(self, count: int) -> None:
        if count < len(self.log):
            self.state, self.log = self.opening.copy(), []
        for event in self.events[len(self.log) : max(0, count)]:
            self.state.apply(event)
            self.log.append(event)

    def next_rest(self, count: int) -> int:
        """The end of the action that follows this many events."""
        place = bisect_right(self.rests, count)
        return self.rests[place] if place < len(self.rests) else len(self.events)

    def last_rest(self, count: int) -> int:
        """The latest point, up to this many events, from which there is a game to play."""
        rest = self.rests[bisect_right(self.rests, count) - 1]
        return self.last_rest(rest - 1) if rest and self._state_at(rest).over else rest

    def resume(self, count: int, step: Callable[[S], Steps[None]], dice: Dice) -> Game[S]:
        """A game that goes on from `last_rest`."""
        rest = self.last_rest(count)
        return Game(step, self._state_at(rest), dice, log=self.events[:rest], opening=self.opening)

    def _state_at(self, count: int) -> S:
        return Recording(self.opening, self.events, count).state


def _no_rules(state: object) -> Steps[None]:
    yield from ()
