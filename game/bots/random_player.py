"""`random`: any legal answer. It finds the rules' corners, and is the least that another bot must beat."""

from random import Random

from game.bots.position import Position
from game.core.orders import Order
from game.core.questions import Option

# For each unit, a phase has a few answers. It may end early at most one time in ten.
_ENDS_EARLY = 0.01
_IDLES = 0.4  # takes a free action, such as turning; the rest of the time it moves the game on
_TRIES = 4  # an option does not always find a legal order at the first go
_KEEPS_DEPLOYING = 0.9


def choose(position: Position) -> Order:
    question, rng = position.question, position.rng
    general = [option for option in question.options if not option.concedes]
    enders = [option for option in general if option.ends_phase]
    others = [option for option in general if not option.ends_phase]
    if enders and rng.random() * max(10, len(question.units())) < _ENDS_EARLY:
        return enders[0].order()
    units = rng.sample(question.units(), len(question.units()))
    if units and rng.random() < (_KEEPS_DEPLOYING if question.setup else _IDLES):
        order = _any_of([option for option in question.options_for(units[0]) if option.free], rng)
        if order:
            return order
    for unit in (unit for unit in units * _TRIES if question.can_act(unit)):
        if order := _any_of([*others, *(option for option in question.options_for(unit) if not option.free)], rng):
            return order
    return _any_of(others, rng) or enders[0].order()


def _any_of(options: list[Option], rng: Random) -> Order | None:
    rng.shuffle(options)
    return next(filter(None, (option.sample(rng) for option in options if not option.barred)), None)
