"""Plays a "Show me" through on the real engine, throwing the dice again until they lead to its rule."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from random import Random
from typing import Any

from game.bots import BOTS
from game.bots.position import Position
from game.core.dice import Dice, SeededDice
from game.core.errors import BadInput
from game.core.events import Event
from game.core.game import Game
from game.core.orders import Order
from game.rules.common.battle import Battle
from game.scenarios import SCENARIOS
from game.teaching.moves import WrittenOrder
from game.teaching.show_me.guides import guides_of
from game.teaching.show_me.performance import Beat, Performance
from game.teaching.show_me.script import Show, ShowStep, granted

_RUNS = 24  # of the whole position
_THROWS = 1500  # of one step
_TRIES_FOR_ANOTHER_RESULT = 4
_MOST_ANSWERS = 24  # that the position does not give, between two that it does

_Script = Sequence[tuple[ShowStep, WrittenOrder | None]]


def first_showing(show: Show) -> Performance:
    """Every step is played. Raises BadInput if the position no longer leads to its rule."""
    trouble = BadInput(f"{show.rule}: its position does not lead to the rule.")
    for run in _runs(show, show.opening(), Random(show.rule), first=True):
        if isinstance(run, Performance):
            return run
        trouble = run
    raise trouble


def with_other_dice(last: Performance, seed: int) -> Performance:
    """For choice, one in which the rule itself goes differently. It stops early if the dice rule out a later step."""
    runs = _runs(last.show, last.opening, Random(seed), first=False)
    different = (run for run in runs if isinstance(run, Performance) and run.story != last.story)
    run = last
    for run in islice(different, _TRIES_FOR_ANOTHER_RESULT):
        if run.results != last.results:
            break
    return run


def _runs(show: Show, opening: Battle, rng: Random, *, first: bool) -> Iterator[Performance | BadInput]:
    for _ in range(_RUNS):
        try:
            yield _Run(show, opening, rng, first).performance()
        except BadInput as error:
            yield error


class _Run:
    def __init__(self, show: Show, opening: Battle, rng: Random, first: bool) -> None:
        self._show, self._opening, self._rng, self._first = show, opening, rng, first
        self._scenario = SCENARIOS[opening.scenario]
        self._beats: list[Beat] = []
        self._end = 0
        self._game: Game[Any]

    def performance(self) -> Performance:
        show = self._show
        try:
            self._play()
        except BadInput:
            if self._first or not self._beats:
                raise
        log, last = self._game.log[: self._end], self._beats[-1].start
        seen = [place for place, event in enumerate(log) if show.is_in(event)]
        if not seen:
            raise BadInput(f"{show.rule}: its position does not lead to the rule.")
        # Once the rule has been seen, a turn that the game goes on to by itself is no part of the show.
        end = _next_turn(log, max(seen[0], last)) or len(log)
        return Performance(show, self._opening, tuple(log[:end]), tuple(self._beats))

    def _play(self) -> None:
        rule, script = self._show.rule, list(zip(self._show.steps, self._show.moves(self._opening), strict=True))
        start = partial(self._scenario.start, self._opening)
        if script[0][1]:
            self._throw(start, 0, ShowStep(""), script)
        for place, (step, move) in enumerate(script, 1):
            if move:
                order = move.order(self._game.question, rule)
                beat = self._before(step, order)
                self._throw(partial(_answered, self._game, order), beat.start, step, script[place:])
            elif not self._beats:
                beat = Beat(step.say, 0)
                self._throw(start, 0, step, script[place:])
            elif turn := _next_turn(self._game.log, self._beats[-1].start):
                beat = Beat(step.say, turn)
            else:
                raise BadInput(f"{rule}: step {place} is about a turn that does not come.")
            self._beats.append(beat)

    def _before(self, step: ShowStep, order: Order) -> Beat:
        game = self._game
        option = game.question.option(order.action, order.unit) if game.question and step.from_the_side else None
        guides, cutaway = guides_of(game.state, step.guides, self._show.rule), option.cutaway(order) if option else None
        return Beat(step.say, len(game.log), order.unit, game.preview(order), guides, cutaway)

    def _throw(self, begin: Callable[[Dice], Game[Any]], start: int, step: ShowStep, later: _Script) -> None:
        """Plays a step, and on to where the next move can be given, until the dice fall as the steps wish."""
        following = next((move for _, move in later if move), None)
        about_next_turn = later[0][0] if later and not later[0][1] else None
        for _ in range(_THROWS):
            dice = SeededDice(self._rng.getrandbits(48))
            game = begin(dice)
            self._go_on(game, None if about_next_turn else following, start, turns=int(bool(about_next_turn)))
            end = len(game.log)
            if following:
                self._go_on(game, following, start, turns=2)
            turn = _next_turn(game.log, start) or len(game.log)
            if self._pleases(step, game.log[start:turn]) and self._pleases(about_next_turn, game.log[turn:]):
                self._game, self._end = game, end
                return
            if not dice.drawn:
                break
        raise BadInput(f'{self._show.rule}: the dice never fall as they should after "{step.say}"')

    def _go_on(self, game: Game[Any], wanted: WrittenOrder | None, start: int, *, turns: int) -> None:
        """Answers what the position does not. It ends phases only until that many turns have begun since `start`."""
        for _ in range(_MOST_ANSWERS):
            question = game.question
            if question is None or (wanted and wanted.option(question)):
                return
            ender = next((option for option in question.options if option.ends_phase), None)
            if ender and sum(map(_begins_a_turn, game.log[start + 1 :])) >= turns:
                return
            plain = ender.order() if ender else question.default
            game.answer(plain or BOTS["rookie"](Position(question, game.state, game.fork, self._rng)))

    def _pleases(self, step: ShowStep | None, events: Sequence[Event]) -> bool:
        wishes = step.dice | (step.at_first if self._first else {}) if step else {}
        firsts = {event.roll: event for event in reversed(events)}
        return all(roll in firsts and granted(wish, firsts[roll]) for roll, wish in wishes.items())


def _begins_a_turn(event: Event) -> bool:
    return any(not change.subject and "turn" in change.fields for change in event.changes)


def _next_turn(log: Sequence[Event], after: int) -> int | None:
    return next((place for place in range(after + 1, len(log)) if _begins_a_turn(log[place])), None)


def _answered(game: Game[Any], order: Order, dice: Dice) -> Game[Any]:
    fork = game.fork(dice)
    fork.answer(order)
    return fork
