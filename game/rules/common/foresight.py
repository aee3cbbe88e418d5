"""Works out a move's prospect: the move is made on a copy of the battle, and the real options are asked there."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import ClassVar, Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from game.core.dice import Roll, ScriptedDice
from game.core.events import Event
from game.core.game import Game, Remark
from game.core.orders import Order, Preview
from game.core.prospects import Opening, Prospect, Reason, Threat, in_brief
from game.core.questions import Aim, Choice, Question
from game.core.space import angle_between
from game.core.steps import Steps
from game.rules.common.battle import Battle, Unit

B = TypeVar("B", bound=Battle)
_OVER = "the action is over"
_THERE = 0.05
_NEAR_ENOUGH = 1.0  # a bike is nudged clear of whatever it stops against
_MOST_STOPS = 60  # for dice or a question, in one move
_FELLED = ("down", "out", "effect")


class Weapon(NamedTuple):
    name: str
    option: Aim
    barred: str  # why it could be fired at nobody


class Foresight(Generic[B]):
    """Of one order. A rule set says who the enemies are, what may be fired, and what each enemy could do."""

    blind_to: ClassVar[tuple[str, ...]] = ()  # the actions that have no prospect

    def __init__(self, step: Callable[[B], Steps[None]], game: Game[B], order: Order) -> None:
        self._step, self._game, self._order = step, game, order
        self.side = game.question.side if game.question else ""
        self.watchers: set[str] = set()  # who were offered a shot on the way
        self._supposes = False

    def side_of(self, battle: B, unit: str) -> str:
        return battle.unit(unit).side

    def prepare(self, battle: B) -> None:
        """The copy, before the move is made on it."""

    def enemies(self, battle: B) -> Sequence[Unit]:
        raise NotImplementedError

    def weapons(self, battle: B, mover: Unit) -> Sequence[Weapon]:
        """His own, or those of all aboard. `battle` is a copy of its own, to be wound on to the moment of shooting."""
        raise NotImplementedError

    def threat(self, battle: B, mover: Unit, enemy: Unit) -> Threat:
        raise NotImplementedError

    def before_threat(self, battle: B, mover: Unit, enemy: Unit) -> Iterator[None]:
        """A slice at a time, any long work that `threat` would otherwise do at once."""
        return iter(())

    def is_hidden(self, mover: Unit) -> bool:
        return False

    def is_worth_a_reason(self, battle: B, enemy: Unit) -> bool:
        return True

    def prospects(self, shown: Preview) -> Iterator[Prospect]:
        """Ever fuller, a few milliseconds apart, and the nearest enemies first. None for an order that is no move."""
        question, order = self._game.question, self._order
        option = question.option(order.action, order.unit) if question else None
        moves = bool(shown.path and shown.mover) or (shown.facing is not None and bool(order.unit))
        if option is None or isinstance(option, Aim) or option.weapon or order.action in self.blind_to:
            return
        unit = shown.mover or order.unit
        if not moves or shown.loss or option.barred or option.refusal(order):
            return
        if (after := self._rehearse(unit, shown)) is None:
            return
        mover = after.unit(unit)
        enemies = sorted(self.enemies(after), key=lambda enemy: math.dist(enemy.pos, mover.pos))
        if not enemies or self.side_of(after, unit) != self.side:
            return
        found = Prospect(mover=unit, hidden=self.is_hidden(mover), supposes=self._supposes)
        yield found
        weapons = self.weapons(after.copy(), mover)
        usable, barred = [each for each in weapons if not each.barred], [each for each in weapons if each.barred]
        reasons = {in_brief(each.barred) for each in barred}
        if not usable and len(reasons) == 1:
            found = replace(found, no_shot=reasons.pop())
        else:
            unfired = (Opening(each.name, "", each.option.order(), why_not=in_brief(each.barred)) for each in barred)
            found = replace(found, openings=tuple(unfired))
        for enemy in enemies:
            openings = []
            for weapon in usable:
                yield found
                openings.append(_opening(weapon, enemy.id))
            if not self.is_worth_a_reason(after, enemy):
                openings = [each for each in openings if each.hit is not None]
            yield (found := replace(found, openings=(*found.openings, *openings)))
            for _ in self.before_threat(after, mover, enemy):
                yield found
            threat = replace(self.threat(after, mover, enemy), overwatch=enemy.id in self.watchers)
            if threat != Threat(enemy.id):
                found = replace(found, threats=(*found.threats, threat))
        yield replace(found, whole=True)

    def _rehearse(self, unit: str, shown: Preview) -> B | None:
        """The battle after the order, if all goes as its preview shows. None if it does not end there even so."""
        start, game = self._game.rest.copy(), self._game
        if all(isinstance(entry, Remark) for entry in game.tail):  # or the answers so far might no longer fit
            self.prepare(start)
        trial = Game(self._one_action, start, ScriptedDice(), tail=game.tail)
        trial.by_hand = True
        trial.answer(self._order)
        for _ in range(_MOST_STOPS):
            question = trial.question
            if trial.wanted:
                self._throw_well(trial)
            elif question is None or question.topic == _OVER or _is_there(trial.state.unit(unit), shown, _THERE):
                return trial.state if _is_there(trial.state.unit(unit), shown, _NEAR_ENOUGH) else None
            elif plain := next((each for each in question.options if isinstance(each, Choice)), None):
                if question.side != self.side:
                    self.watchers.update(question.units())
                    self._supposes = True
                trial.answer(plain.order())  # holding fire, or riding on
            else:
                return None
        return None

    def _one_action(self, battle: B) -> Steps[None]:
        yield from self._step(battle)
        yield Question("", _OVER, "", ())

    def _throw_well(self, trial: Game[B]) -> None:
        """Low dice pass most tests, miss, and fail to wound or to spot. The mover's other rolls want high ones."""
        assert trial.wanted
        number, sides = trial.wanted.number, trial.wanted.sides
        self._supposes = True
        told = next((event for event in trial.supply((1,) * number) if event.dice), Event("", ""))
        if told.actor and not told.passed and self.side_of(trial.state, told.actor) == self.side:
            trial.take_back()
            trial.supply((sides,) * number)


def _is_there(mover: Unit, shown: Preview, within: float) -> bool:
    placed = not shown.path or (mover.on_table and math.dist(mover.pos, shown.path[-1]) <= within)
    return placed and (within > _THERE or shown.facing is None or angle_between(mover.facing, shown.facing) < 1)


def _opening(weapon: Weapon, target: str) -> Opening:
    order = weapon.option.order(target)
    if refusal := weapon.option.refusal(order):
        lacking = refusal.lacking if isinstance(refusal, Reason) else 0.0
        return Opening(weapon.name, target, order, why_not=in_brief(refusal), lacking=lacking)
    odds = weapon.option.describe(order).odds
    felled = [each.chance for each in odds if each.key in _FELLED]
    harm = sum(felled, Fraction(0)) if felled else odds[min(1, len(odds) - 1)].chance
    risky = any(each.key.startswith("friend") and each.chance >= Fraction(1, 10) for each in odds)
    return Opening(weapon.name, target, order, odds[0].chance, harm, risky)


def with_low_dice(battle: Battle, steps: Steps[None]) -> None:
    """Plays out a rule that asks nothing. Whatever it might turn up by luck, it does not."""
    reply = None
    with suppress(StopIteration):
        while True:
            request = steps.send(reply)
            reply = (1,) * request.number if isinstance(request, Roll) else None
            if isinstance(request, Event):
                battle.apply(request)
