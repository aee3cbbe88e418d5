"""Plays a scene's script unseen: to find its mistakes, and to learn whether a player's own move would spoil it."""

from collections.abc import Iterable, Sequence
from typing import Any

from game.core.dice import Roll, SeededDice
from game.core.errors import BadInput
from game.core.events import Event
from game.core.game import Game
from game.core.orders import Order
from game.core.questions import Aim, Path, Place, Question
from game.rules.common.battle import Battle
from game.scenarios import SCENARIOS
from game.storage.typed.spelling import letters, quoted
from game.teaching import aftermath
from game.teaching.lesson import Scene, Step
from game.teaching.moves import WrittenOrder

_SPARE_SEED = 1
Plot = list[tuple[object, ...]]


class Script:
    """The dice of one step at a time. Once they run out, the rest fall as they may, but the same way every time."""

    def __init__(self, faces: Sequence[int], place: str) -> None:
        self.load(faces, place)

    def load(self, faces: Sequence[int], place: str) -> None:
        self._faces, self._place = faces, place
        self._used, self._spare = 0, SeededDice(_SPARE_SEED)

    def roll(self, request: Roll) -> tuple[int, ...]:
        faces = tuple(self._faces[self._used : self._used + request.number])
        if max(faces, default=0) > request.sides:
            raise BadInput(f"{self._place}: dice: a D{request.sides} cannot show {max(faces)}.")
        self._used += len(faces)
        return faces + self._spare.roll(Roll(request.number - len(faces), request.sides))

    def require_all_used(self) -> None:
        if self._used < len(self._faces):
            raise BadInput(f"{self._place}: dice: only {self._used} of the {len(self._faces)} are rolled.")


def begin(scene: Scene) -> tuple[Game[Any], Script]:
    dice = Script(scene.dice, scene.place)
    step = SCENARIOS[scene.rules].step if isinstance(scene.opening, Battle) else aftermath.step_of(scene.rules)
    game: Game[Any] = Game(step, scene.opening, dice)
    dice.require_all_used()
    return game, dice


def stop_for(step: Step, log: Sequence[Event], start: int) -> int:
    """How much of the log is shown when a step is read. `start` is how much was for the one before."""
    if not step.after:
        return len(log)
    for number, event in enumerate(log[start:], start + 1):
        if letters(step.after) == letters(event.roll) or letters(step.after) in letters(event.text):
            return number
    lines = " / ".join(event.text + f" ({event.roll})" * bool(event.roll) for event in log[start:] if event.text)
    raise BadInput(f"{step.place}: after: {quoted(step.after)} does not come up. What does: {lines or 'nothing.'}")


def plot_of(log: Iterable[Event]) -> Plot:
    """What happened, leaving out exactly where."""
    return [(event.rule, event.actor, event.needs, event.dice, event.passed) for event in log if event.text]


def rehearse(scene: Scene) -> list[list[Event]]:
    """What happens before the first step, and then in each. Raises BadInput for one that cannot be played."""
    try:
        game, dice = begin(scene)
        return [list(game.log), *_play(game, dice, scene.steps, scene.player, len(game.log))]
    except BadInput:
        raise
    except Exception as error:  # `state` may set any field, and no list of checks foresees all that follows
        raise BadInput(f"{scene.place}: the rules cannot play this position ({error!r}).") from error


def plot_after(game: Game[Any], order: Order, steps: Sequence[Step], player: str) -> Plot:
    """With this order in place of the first step's. It is empty if the script could not go on."""
    dice = Script(steps[0].dice, steps[0].place)
    trial = game.fork(dice)
    try:
        trial.answer(order)
        dice.require_all_used()
        _play(trial, dice, steps[1:], player, len(game.log))
    except BadInput:
        return []
    return plot_of(trial.log)


def _play(game: Game[Any], dice: Script, steps: Sequence[Step], player: str, shown: int) -> list[list[Event]]:
    happened = []
    for step in steps:
        before = len(game.log)
        shown = stop_for(step, game.log, shown)
        if step.only_looks:
            _require_a_look(step, game.question, player)
        if step.move:
            order = step.move.order(game.question, step.place)
            assert game.question
            _require_sense(step, step.move, game.question, player)
            dice.load(step.dice, step.place)
            game.answer(order)
            dice.require_all_used()
        happened.append(game.log[before:])
    return happened


def _require_a_look(step: Step, question: Question | None, player: str) -> None:
    if question is None or question.side != player:
        raise BadInput(f'{step.place} has a "do", but no decision is the player\'s.')
    if step.in_hand.action and (barred := step.in_hand.required_option(question, step.place).barred):
        raise BadInput(f"{step.place}: {barred}")


def _require_sense(step: Step, move: WrittenOrder, question: Question, player: str) -> None:
    option = move.option(question)
    assert option
    if step.do and question.side != player:
        raise BadInput(f'{step.place} has a "do", but this decision is the other side\'s.')
    if move.target and not isinstance(option, Aim):
        raise BadInput(f'{step.place}: "{option.label}" takes no target.')
    if step.group and not isinstance(option, Path):
        raise BadInput(f'{step.place}: "{option.label}" is no move for a group.')
    if move.waypoints and not isinstance(option, Path | Place):
        raise BadInput(f'{step.place}: "{option.label}" takes no spot.')
