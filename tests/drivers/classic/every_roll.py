"""Exact chances, found by running a real rule with every roll that it can ask for."""

import gc
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from operator import length_hint

from game.core.dice import Roll
from game.core.events import Event

_LOOPS = (type(iter(range(0))), type(iter([])))


@cache
def _throws(roll):
    """Each throw with its chance. No rule cares about the order of dice thrown together."""
    throws = Counter(tuple(sorted(faces)) for faces in product(range(1, roll.sides + 1), repeat=roll.number))
    return [(faces, Fraction(ways, roll.sides**roll.number)) for faces, ways in throws.items()]


def place_in(steps):
    """Where a paused rule stands: for each call, its name, its instruction and how much of each loop is left."""
    calls = []
    while steps is not None:
        loops = tuple(length_hint(each) for each in gc.get_referents(steps) if isinstance(each, _LOOPS))
        calls.append((steps.gi_code.co_name, steps.gi_frame.f_lasti, loops))
        steps = steps.gi_yieldfrom
    return tuple(calls)


def chances(opening, rule, result, *, settled, alike=None, one_direction=False):
    """The chance of each `result(battle, events)` of `rule(battle)`. Every question gets its default answer.

    At each roll, `settled(steps, events)` ends the walk if the result can no longer change, and rolls with the same
    `alike(steps, battle, events)` share one future. With `one_direction`, the die for a direction is not walked.
    """
    futures = {}

    def walk(script):
        battle, events, throws, reply = opening.copy(), [], iter(script), None
        steps = rule(battle)
        while True:
            try:
                request = steps.send(reply)
            except StopIteration:
                return {result(battle, events): 1}
            if isinstance(request, Event):
                battle.apply(request)
                events.append(request)
                reply = None
            elif not isinstance(request, Roll):
                if settled(steps, events):
                    return {result(battle, events): 1}
                reply = request.default
            elif (reply := next(throws, None)) is None:
                break
        if settled(steps, events):
            return {result(battle, events): 1}
        key = alike(steps, battle, events) if alike else script
        if key not in futures:
            futures[key] = total = Counter()
            for faces, chance in [((360,), 1)] if one_direction and request.sides == 360 else _throws(request):
                for outcome, share in walk((*script, faces)).items():
                    total[outcome] += chance * share
        return futures[key]

    return Counter(walk(()))
