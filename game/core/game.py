"""The turn controller's loop: it runs one action at a time, feeds it dice and answers, and applies its events."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from msgspec import Struct

from game.core.dice import Dice, Roll
from game.core.errors import IllegalOrder
from game.core.events import Event
from game.core.orders import Order, Preview
from game.core.questions import Question
from game.core.steps import Steps


class State(Protocol):
    @property
    def turn(self) -> int: ...
    @property
    def active(self) -> str: ...
    @property
    def over(self) -> bool: ...
    def copy(self) -> Self: ...
    def apply(self, event: Event) -> None: ...


S = TypeVar("S", bound=State)


class Rolled(Struct, frozen=True, tag="rolled"):
    faces: tuple[int, ...]
    sides: int = 6


class Remark(Struct, frozen=True, tag="remark"):
    """A line in the log that no rule wrote."""

    rule: str
    text: str


Entry = Order | Rolled | Remark


class Diverged(Exception):
    """Recorded answers and rolls do not fit the questions that the rules now ask."""


class _Answered(NamedTuple, Generic[S]):
    """The game as it stood just before an answer."""

    rest: S
    tail: tuple[Entry, ...]
    logged: int
    side: str
    rolls: int


class Game(Generic[S]):
    """A game in progress.

    `rest` is the state at the last rest point, `tail` the answers and rolls since, and `log[:logged]` the events up
    to it. Saves, forks and undo all rebuild a game from those.
    """

    def __init__(
        self,
        step: Callable[[S], Steps[None]],
        rest: S,
        dice: Dice,
        *,
        tail: Iterable[Entry] = (),
        log: Iterable[Event] = (),
        opening: S | None = None,
    ) -> None:
        self._step = step
        self.dice = dice
        self.opening = opening or rest.copy()
        self.log = list(log)
        self.question: Question | None = None
        self._answered: list[_Answered[S]] = []
        self._rolls = 0
        self._rebuild(rest, tail)

    def preview(self, order: Order) -> Preview:
        if self.question is None:
            return Preview(refusal="The battle is over.")
        return self.question.preview(order) if order.is_finite else Preview(refusal=self.question.refusal(order))

    def answer(self, order: Order) -> list[Event]:
        """Give an order, and get all that happens up to the next question."""
        if self.question is None:
            raise IllegalOrder("The battle is over.")
        if refusal := self.question.refusal(order):
            raise IllegalOrder(refusal)
        self._answered.append(_Answered(self.rest, tuple(self.tail), self.logged, self.question.side, self._rolls))
        before = len(self.log)
        self.tail.append(order)
        self._run(order, deque())
        return self.log[before:]

    def fork(self, dice: Dice) -> "Game[S]":
        """The same game at the same question, going on with other dice."""
        return Game(self._step, self.rest, dice, tail=self.tail, log=self.log[: self.logged], opening=self.opening)

    @property
    def has_history(self) -> bool:
        return bool(self._answered)

    def undo_barred(self, side: str) -> str:
        """Why this side may not take back the last answer unless the players agree; empty if it may."""
        if not self._answered:
            return "There is nothing to undo."
        if self._answered[-1].rolls != self._rolls:
            return "Dice have been rolled since."
        return "" if self._answered[-1].side == side else "The last decision was the other player's."

    def undo(self, side: str, *, agreed: bool = False) -> None:
        """Take back the last answer. The dice are never wound back, so an undone roll tells nothing of the next."""
        barred = self.undo_barred(side)
        if barred and not (agreed and self._answered):
            raise IllegalOrder(barred)
        last = self._answered.pop()
        del self.log[last.logged :]
        self._rebuild(last.rest, last.tail)
        if barred:
            self.remark("game.undo", "The players agree to take back the last decision and any dice rolled for it.")
            self._rolls += 1  # undoing further would erase the remark, so that needs agreement too

    def remark(self, rule: str, text: str) -> None:
        if self.question:
            self.tail.append(Remark(rule, text))
        self._record(Event(rule, text, tone="warning"))
        if not self.question:
            self.logged = len(self.log)

    def _rebuild(self, rest: S, tail: Iterable[Entry]) -> None:
        self.state = rest.copy()
        self._come_to_rest()
        self._run(None, deque(tail))

    def _come_to_rest(self) -> None:
        self.rest = self.state.copy()
        self.tail: list[Entry] = []
        self.logged = len(self.log)
        self._action = self._step(self.state)

    def _run(self, reply: Any, script: deque[Entry]) -> None:
        self.question = None
        while not self.rest.over:
            try:
                request = self._action.send(reply)
            except StopIteration:
                if script:
                    raise Diverged from None
                self._come_to_rest()
                reply = None
                continue
            if isinstance(request, Event):
                self._record(request)
                reply = None
            elif isinstance(request, Roll):
                reply = self._roll(request, script)
            elif (reply := self._recorded_answer(request, script)) is None:
                return

    def _record(self, event: Event) -> None:
        self.state.apply(event)
        event.turn, event.side = self.state.turn, self.state.active
        self.log.append(event)

    def _roll(self, request: Roll, script: deque[Entry]) -> tuple[int, ...]:
        if script:
            rolled = script.popleft()
            if not isinstance(rolled, Rolled) or (len(rolled.faces), rolled.sides) != request:
                raise Diverged
        else:
            rolled = Rolled(self.dice.roll(request), request.sides)
            self._rolls += 1
        self.tail.append(rolled)
        return rolled.faces

    def _recorded_answer(self, question: Question, script: deque[Entry]) -> Order | None:
        """The script's answer to this question. If it has none, the question is left open."""
        self.question = question
        while script:
            entry = script.popleft()
            if isinstance(entry, Remark):
                self.remark(entry.rule, entry.text)
            elif isinstance(entry, Order) and not question.refusal(entry):
                self.tail.append(entry)
                self.question = None
                return entry
            else:
                raise Diverged
        return None
