"""The turn controller's loop: it runs one action at a time, feeds it dice and answers, and applies its events."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar, cast

from msgspec import Struct

from game.core.dice import Dice, Roll, SeededDice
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
    def copy(self, sharing: Self | None = None) -> Self:
        """It may share what has not changed with an earlier copy. Then neither is ever changed."""
        ...

    def apply(self, event: Event) -> None: ...


S = TypeVar("S", bound=State)


class Rolled(Struct, frozen=True, tag="rolled"):
    faces: tuple[int, ...]
    sides: int = 6


class Remark(Struct, frozen=True, tag="remark"):
    """A line in the log that no rule wrote."""

    rule: str
    text: str

    def event(self) -> Event:
        return Event(self.rule, self.text, tone="warning")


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
    halted: bool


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
        halted: bool = False,
        by_hand: bool = False,
    ) -> None:
        self._step = step
        self.dice = dice
        self.opening = opening or rest.copy()
        self.log = list(log)
        self.question: Question | None = None
        self.halted = halted
        self.by_hand = by_hand  # the game stops at each roll, with no question, until `supply` gives the faces
        self.wanted: Roll | None = None
        self._answered: list[_Answered[S]] = []
        self._rolls = 0
        self.rest: S
        self.state: S
        self.logged: int
        self._rebuild(rest, tail)

    def preview(self, order: Order) -> Preview:
        if self.question is None:
            return Preview(refusal=self._no_question)
        return self.question.preview(order) if order.is_finite else Preview(refusal=self.question.refusal(order))

    def answer(self, order: Order, *, joined: bool = False) -> list[Event]:
        """Give an order, and get all that happens up to the next question.

        One that is `joined` is undone with the last answer, if that was the same side's.
        """
        if self.question is None:
            raise IllegalOrder(self._no_question)
        if refusal := self.question.refusal(order):
            raise IllegalOrder(refusal)
        if not (joined and self._answered and self._answered[-1].side == self.question.side):
            self._remember(self.question.side)
        return self._go_on(order, order)

    def supply(self, faces: tuple[int, ...] | None = None) -> list[Event]:
        """Give the dice that are `wanted`. With none, the game's own are rolled."""
        wanted = self.wanted
        if wanted is None:
            raise IllegalOrder("No dice are wanted now.")
        faces = self.dice.roll(wanted) if faces is None else faces
        if len(faces) != wanted.number or not all(1 <= face <= wanted.sides for face in faces):
            raise IllegalOrder(f"That is not a roll of {wanted.number}D{wanted.sides}.")
        self._remember("")
        self._rolls += 1
        return self._go_on(Rolled(faces, wanted.sides), faces)

    def purpose(self) -> Event:
        """An event such as the `wanted` dice will lead to. It says what they are for, but its outcome means nothing."""
        following = self.fork(SeededDice(0)).log[len(self.log) :]
        told = next((event for event in following if event.dice or event.text), Event("", ""))
        if told.dice:
            return told
        # No event shows these dice, as none shows the way that a rider is thrown. Later ones are another roll's.
        return Event(told.rule, "", told.actor, told.target, roll=self.wanted.name if self.wanted else "")

    @property
    def can_halt(self) -> bool:
        """Whether the battle proper is going on, with no answer or roll since the last rest point."""
        return bool(self.rest.turn) and not self.rest.over and all(isinstance(entry, Remark) for entry in self.tail)

    def halt(self) -> None:
        """Stop at the last rest point, with no question, so that the position can be edited."""
        if not self.can_halt:
            raise IllegalOrder("A battle can be stopped only between two actions.")
        remarks = [entry for entry in self.tail if isinstance(entry, Remark)]
        del self.log[self.logged :]
        self.halted = True
        self._rebuild(self.rest, ())
        for remark in remarks:
            self.remark(remark.rule, remark.text)

    def edit(self, event: Event) -> None:
        """Apply an event that no rule wrote to a halted game. It is undone like an answer."""
        if not self.halted:
            raise IllegalOrder("The battle must be stopped first.")
        self._remember("")
        event.drawn = self.dice.drawn if isinstance(self.dice, SeededDice) else 0
        self._record(event)
        self._come_to_rest()

    def play_on(self) -> None:
        if self.halted:
            self.halted = False
            self._run(None, deque())

    def recover(self) -> None:
        """If a rule raised an error, go back to before the answer that led to it."""
        if not (self.question or self.wanted or self.halted or self.rest.over) and self._answered:
            self.take_back()

    @property
    def _no_question(self) -> str:
        return "The dice come first." if self.wanted else f"The battle is {'stopped' if self.halted else 'over'}."

    def _remember(self, side: str) -> None:
        self._answered.append(_Answered(self.rest, tuple(self.tail), self.logged, side, self._rolls, self.halted))

    def _go_on(self, entry: Entry, reply: Any) -> list[Event]:
        before = len(self.log)
        self.tail.append(entry)
        self._run(reply, deque())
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
        self.take_back()
        if barred:
            self.remark("game.undo", "The players agree to take back the last decision and any dice rolled for it.")
            self._rolls += 1  # undoing further would erase the remark, so that needs agreement too

    def take_back(self) -> None:
        """Undo with no one's leave, and no word of it in the log."""
        last = self._answered.pop()
        del self.log[last.logged :]
        self.halted = last.halted
        self._rebuild(last.rest, last.tail)

    def remark(self, rule: str, text: str) -> None:
        remark = Remark(rule, text)
        self._record(remark.event())
        if self.rest.over or self.halted:
            self.logged = len(self.log)
        else:
            self.tail.append(remark)

    def _rebuild(self, rest: S, tail: Iterable[Entry]) -> None:
        self.state, self.rest = rest.copy(), rest.copy()
        self._come_to_rest()
        self._run(None, deque(tail))

    def _come_to_rest(self) -> None:
        self.rest = self.state.copy(self.rest)
        self.tail: list[Entry] = []
        self.logged = len(self.log)
        if self.log:
            self.log[-1].at_rest = True
        self._action = self._step(self.state)

    def _run(self, reply: Any, script: deque[Entry]) -> None:
        self.question = self.wanted = None
        while not (self.rest.over or self.halted):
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
                if (reply := self._roll(request, script)) is None:
                    return
            elif (reply := self._recorded_answer(cast(Question, request), script)) is None:
                return

    def _record(self, event: Event) -> None:
        self.state.apply(event)
        event.turn, event.side = self.state.turn, self.state.active
        self.log.append(event)

    def _roll(self, request: Roll, script: deque[Entry]) -> tuple[int, ...] | None:
        """None leaves the dice wanted."""
        if script and (rolled := self._next_entry(script)):
            if not isinstance(rolled, Rolled) or (len(rolled.faces), rolled.sides) != request[:2]:
                raise Diverged
        elif self.by_hand and request.number and not request.lots:
            self.wanted = request
            return None
        else:
            rolled = Rolled(self.dice.roll(request), request.sides)
            self._rolls += 1
        self.tail.append(rolled)
        return rolled.faces

    def _recorded_answer(self, question: Question, script: deque[Entry]) -> Order | None:
        """The script's answer to this question. If it has none, the question is left open."""
        entry = self._next_entry(script)
        if entry is None:
            self.question = question
            return None
        if not isinstance(entry, Order) or question.refusal(entry):
            raise Diverged
        self.tail.append(entry)
        return entry

    def _next_entry(self, script: deque[Entry]) -> Order | Rolled | None:
        """Remarks on the way to it are made again."""
        while script:
            entry = script.popleft()
            if not isinstance(entry, Remark):
                return entry
            self.remark(entry.rule, entry.text)
        return None
