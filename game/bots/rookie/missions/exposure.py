"""How much an intruder should mind being somewhere before the alarm."""

from collections.abc import Callable

from game.bots import aims
from game.core.space import Pos, between, flat_distance
from game.rules.classic.state import ClassicBattle
from game.scenarios.classic.sentries.watch import furthest_spotting
from game.scenarios.features.spotlight import LIGHT_RADIUS, Spotlight
from game.scenarios.plot.alarm import Sentries
from game.table.bases import gap

# In inches of progress that he would give up.
_AN_INCH_INTO_VIEW = 0.6  # for each sentry
_THROUGH_THE_LIGHT = 8.0
_BESIDE_THE_LIGHT = 4.0
_LIGHT_WANDERS = 11.0
_LIGHT_BERTH = LIGHT_RADIUS + 1.0
_STATIONS = 6

Exposure = Callable[[ClassicBattle, Pos, Pos], float]


def exposure(battle: ClassicBattle, start: Pos, end: Pos, bound_for: Pos | None = None) -> float:
    """There is no keeping away from a sentry who stands by the place that he is `bound_for`."""
    if not aims.is_sneaking(battle, battle.active):
        return 0.0
    posted = (battle.fighters[unit] for unit in Sentries.of(battle).sentries)
    reach = furthest_spotting(battle)
    sentries = (each for each in posted if not bound_for or gap(each.pos, bound_for) > reach)
    cost = sum(max(0.0, reach - gap(s.pos, end)) for s in sentries if not s.casualty) * _AN_INCH_INTO_VIEW
    if (lamp := Spotlight.find(battle)) and (light := lamp.spotlight):
        cost += _BESIDE_THE_LIGHT * max(0.0, 1 - flat_distance(light, end) / _LIGHT_WANDERS)
        if flat_distance(light, start) < flat_distance(start, end) + _LIGHT_BERTH:
            stations = (between(start, end, n / _STATIONS) for n in range(1, _STATIONS + 1))
            cost += _THROUGH_THE_LIGHT * any(flat_distance(light, spot) < _LIGHT_BERTH for spot in stations)
    return cost
