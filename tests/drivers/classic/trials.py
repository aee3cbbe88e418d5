"""A preview's odds against many seeded runs of the real rule, for where a direction makes too many rolls to walk."""

import math
from collections import Counter
from random import Random

from game.core.dice import Roll
from game.core.events import Event


def played(opening, rule, throw):
    """Every question gets its default answer."""
    battle, events, reply = opening.copy(), [], None
    steps = rule(battle)
    while True:
        try:
            request = steps.send(reply)
        except StopIteration:
            return battle, events
        if isinstance(request, Event):
            battle.apply(request)
            events.append(request)
            reply = None
        else:
            reply = throw(request) if isinstance(request, Roll) else request.default


def assert_odds_hold(odds, opening, rule, results, trials):
    """`results(battle, events)` gives the keys that came true. Each of `odds` is within four standard errors."""
    rng, seen = Random(1), Counter()
    for _ in range(trials):
        ending = played(opening, rule, lambda roll: tuple(rng.randint(1, roll.sides) for _ in range(roll.number)))
        seen.update(set(results(*ending)))
    for key, chance in odds.items():
        error = math.sqrt(chance * (1 - chance) / trials)
        assert abs(seen[key] / trials - chance) <= 4 * error, (key, float(chance), seen[key] / trials)


def state_of(before, after):
    """The key of the odds that his state answers to."""
    if after.casualty:
        return after.status if after.status != before.status else ""
    if after.flesh_wounds > before.flesh_wounds:
        return "flesh_wound"
    return "wounded" if after.wounds_lost > before.wounds_lost else ""
