"""Keeps a match going: people's orders, bots' turns, orders given in advance, and undo."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from game.bots import Advice, advise, decide
from game.core.events import Event
from game.core.orders import Order
from game.core.questions import Aim, Question
from game.core.views import Model
from game.scenarios.match import HUMAN, Match
from game.ui.battle.autosaver import Autosaver
from game.ui.battle.groups.march import March
from game.ui.battle.groups.plan import Member, is_a_phase
from game.ui.battle.hooks import Control, SessionHooks
from game.ui.battle.playback import Playback
from game.ui.battle.spare_time import SpareTime
from game.ui.battle.thinking import Thought
from game.ui.window import Window

HELPER_BOT = "rookie"
T = TypeVar("T")


class Session:
    def __init__(self, window: Window, match: Match, autosave: Callable[[Match], None] | None = None) -> None:
        self._window = window
        self.match = match
        self.game = match.game
        self.playback = Playback(match, window.sounds.play)
        self.autosaver = Autosaver(window, match, autosave)
        self.spare_time = SpareTime()
        self.orders_offered = 0  # by people
        self.companions: Sequence[SessionHooks] = ()
        self.playback.on_seen, self.playback.pauses = self._tell_companions, self.paused
        self.thought: Thought[Any] | None = None
        self._held: tuple[Question, Callable[[], None]] | None = None  # and how to go on with the order
        self._march: March | None = None
        self._takes_usual_seat = False  # whoever is boarding is not asked for one
        self._delegated = False  # the bot plays out the phase
        self._phase: tuple[object, ...] = ()  # the one that the bot was given
        self._delegated_at: Question | None = None
        self._skipping_set_up = False
        self._flows = False  # the last order only moved someone, so the next need not wait for it

    @property
    def question(self) -> Question | None:
        """The open question, if it is for a person to answer now."""
        question = self.game.question
        if question is None or not self._is_human(question.side) or self._on_errand(question):
            return None
        if self.thought or self.table_is_held:
            return None
        return question if self._flows or not self.playback.busy else None

    @property
    def deciding(self) -> str:
        """The side that the screen belongs to."""
        question = self.game.question
        return question.side if question and not self.playback.busy else str(self.playback.state.active)

    @property
    def finished(self) -> bool:
        return self.game.rest.over and not self.playback.busy and not self.paused()

    @property
    def table_is_held(self) -> bool:
        return any(companion.holds_the_table() for companion in self.companions)

    def paused(self, coming: Event | None = None) -> bool:
        return any(companion.pauses(coming) for companion in self.companions)

    def barred(self, control: Control) -> str:
        return next(filter(None, (companion.bars(control) for companion in self.companions)), "")

    def refuses(self, control: Control) -> bool:
        """If it is barred, the player is told why."""
        if reason := self.barred(control):
            self._window.toast(reason)
        return bool(reason)

    def skip(self) -> None:
        if all(companion.lets_skip() for companion in self.companions):
            self.playback.skip()

    def _tell_companions(self, event: Event) -> None:
        for companion in self.companions:
            companion.see(event)

    def game_models(self) -> Sequence[Model]:
        """The units as the game has them, which may be a move ahead of the screen."""
        return self.match.scenario.models(self.game.state) if self.playback.busy else self.playback.models

    def _is_human(self, side: str) -> bool:
        return self.match.players[side] == HUMAN

    def _phase_of(self, question: Question) -> tuple[object, ...]:
        return (self.game.state.turn, question.side, question.topic)

    def _on_errand(self, question: Question) -> bool:
        """The bot also answers what its own orders lead to, such as the choice of a seat."""
        if self._delegated and question.side in self._phase and any(isinstance(e, Order) for e in self.game.tail):
            return True
        if self._march and is_a_phase(question):
            return True
        return self._delegated and self._phase_of(question) == self._phase

    def give(self, order: Order) -> None:
        """A person's order, which a companion may hold. With Shift, someone who boards is asked for his seat."""
        self._offer(order, partial(self._give, order, not self._window.ui.shift), self.companions)

    def _give(self, order: Order, usual_seat: bool) -> None:
        self._takes_usual_seat = usual_seat if self.boards(order) else self._takes_usual_seat
        self.answer(order)

    def boards(self, order: Order | None) -> bool:
        option = self.game.question.option(order.action, order.unit) if order and self.game.question else None
        return isinstance(option, Aim) and option.boards

    def _offer(self, order: Order, go_on: Callable[[], None], companions: Sequence[SessionHooks]) -> None:
        assert self.game.question
        self._held = None
        self.orders_offered += 1
        for place, companion in enumerate(companions, 1):
            if not companion.allows(order):
                self._held = (self.game.question, partial(self._offer, order, go_on, companions[place:]))
                return
        go_on()

    def release(self) -> None:
        """Gives the order that a companion held, if its question is still open."""
        if self._held and self._held[0] is self.game.question:
            self._held[1]()

    def answer(self, order: Order, *, hurried: bool = False, joined: bool = False, reason: str = "") -> None:
        """Gives an order that no companion is asked about."""
        asked = self.game.question
        assert asked
        self.thought = None
        self.playback.hurried = hurried
        phase = self._phase_of(asked)
        for companion in self.companions:
            companion.answering(asked, order, reason)
        events = self.game.answer(order, joined=joined) + self._take_the_usual_seat()
        following = self.game.question
        eventful = any(event.dice or (event.cue and event.cue.moment not in ("", "board")) for event in events)
        self._flows = bool(following and self._phase_of(following) == phase) and not eventful

    def _take_the_usual_seat(self) -> list[Event]:
        question = self.game.question
        if question and question.routine and question.default and self._takes_usual_seat:
            self._takes_usual_seat = False
            return self.game.answer(question.default, joined=True)
        if question and is_a_phase(question):
            self._takes_usual_seat = False
        return []

    def march(self, members: Sequence[Member]) -> None:
        """A group's orders, given one after another and undone as one. Companions are asked about the first."""
        assert members[0].order
        self._offer(members[0].order, partial(self._set_off, members), self.companions)

    def _set_off(self, members: Sequence[Member]) -> None:
        self._march = March(self.match, members, self._window.toast)

    def _march_on(self, march: March, question: Question) -> None:
        joined = march.begun
        if order := march.next_order(question):
            self._takes_usual_seat = True
            self.answer(order, hurried=True, joined=joined)
        else:
            self._march = None

    def delegate(self) -> None:
        """The bot moves or shoots with everyone left, and leaves the phase for the player to end."""
        assert self.game.question
        if self.refuses("delegate"):
            return
        self._delegated, self._phase = True, self._phase_of(self.game.question)
        self._delegated_at = self.game.question

    def skip_set_up(self) -> None:
        if not self.refuses("quick-start"):
            self._hurry_the_set_up()

    def _hurry_the_set_up(self) -> None:
        """It goes on in a later frame if a bot takes time to think, or a person is to give the dice."""
        while not (self.thought or self.game.wanted):
            question = self.game.question
            if not (question and question.setup and question.default):
                break
            if self._is_human(question.side):
                self.answer(question.default)
            elif self.table_is_held:
                break
            else:
                self._ask_the_bot(question)
        self._skipping_set_up = bool(self.thought or self.game.wanted)

    def undo_barred(self) -> str:
        return "" if self.match.sandbox and self.game.has_history else self.game.undo_barred(self._undoer)

    @property
    def _undoer(self) -> str:
        humans = [side for side in self.match.players if self._is_human(side)]
        return next((side for side in humans if not self.game.undo_barred(side)), next(iter(humans), ""))

    def undo(self, *, agreed: bool = False) -> None:
        """With agreement, or in a sandbox, it goes back past any bot's answers, to a person's decision."""
        self._undo_one(agreed)
        while self.game.has_history and self._a_bot_would_redo_it():
            self._undo_one(True)
        self.rewind()

    def _undo_one(self, agreed: bool) -> None:
        if self.match.sandbox:
            self.game.take_back()
        else:
            self.game.undo(self._undoer, agreed=agreed)

    def _a_bot_would_redo_it(self) -> bool:
        question, someone_plays = self.game.question, HUMAN in self.match.players.values()
        return bool(question and not self._is_human(question.side)) and someone_plays and not self.table_is_held

    def rewind(self, at: int | None = None) -> None:
        """Shows the game as it stands, after it has gone back or been changed; or as it was `at` a place in its log."""
        self._march, self._takes_usual_seat = None, False
        self._delegated, self._skipping_set_up, self.thought = False, False, None
        self.playback.reset(at)
        for companion in self.companions:
            companion.rewound()

    def think(self, thinker: str, think: Callable[[Match], T], then: Callable[[T], None]) -> None:
        """Nobody is asked anything meanwhile. `then` is called in a later frame, or in this one."""
        self.thought = Thought(self.match, thinker, think, then)
        self._collect_the_thought(0.0)

    def _collect_the_thought(self, seconds: float) -> None:
        if thought := self.thought:
            thought.seconds += seconds
            if thought.is_done():
                self.thought = None
                thought.deliver()

    def update(self, seconds: float) -> None:
        self.playback.update(seconds)
        self.autosaver.update()
        state, question, thinking = self.game.state, self.game.question, self.thought
        self._collect_the_thought(seconds)
        if self._skipping_set_up:
            self._hurry_the_set_up()
        elif question and not (thinking or self.playback.busy or self.paused() or self.table_is_held):
            if self._phase and (state.turn, state.active) != self._phase[:2]:
                self._delegated, self._phase = False, ()
            if self._march and is_a_phase(question):
                self._march_on(self._march, question)
            elif self._takes_usual_seat and question.routine:  # real dice were thrown on the way
                self._take_the_usual_seat()
            elif not self._is_human(question.side):
                self._ask_the_bot(question)
            elif self._on_errand(question):
                self._do_an_errand(question)

    def _ask_the_bot(self, question: Question) -> None:
        bot, gang = self.match.players[question.side], self.game.state.side_name(question.side)
        self.think(f"{gang} ({bot})", self._mind_of(bot), partial(self._answer_as, bot, question))

    def _mind_of(self, bot: str) -> Callable[[Match], Advice]:
        if not any(companion.wants_reasons() for companion in self.companions):
            return lambda match: Advice(decide(match, bot), "")
        if bot == "random":
            return lambda match: Advice(decide(match, bot), "It is chosen at random.")
        return partial(advise, bot=bot)

    def _answer_as(self, bot: str, question: Question, advice: Advice) -> None:
        """The side may have been taken back, or the table taken over, while the bot thought."""
        if self.match.players[question.side] == bot and not self.table_is_held:
            self._take(advice)

    def _take(self, advice: Advice) -> None:
        self.answer(advice.order, hurried=not advice.reason, reason=advice.reason)

    def _do_an_errand(self, question: Question) -> None:
        if self._delegated and question is not self._delegated_at and any(o.forfeits for o in question.options):
            self._delegated = False  # the activation is over, and the same side has the next
        else:
            self.think("The bot", self._mind_of(HELPER_BOT), partial(self._finish_the_errand, question))

    def _finish_the_errand(self, question: Question, advice: Advice) -> None:
        option = question.option(advice.order.action, advice.order.unit)
        if option and (option.concedes or option.forfeits or (option.ends_phase and not question.alternates)):
            self._delegated = False
        elif not question.refusal(advice.order):
            self._take(advice)
