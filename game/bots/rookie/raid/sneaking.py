"""How much a cultist should mind being somewhere before the alarm."""

from collections.abc import Callable

from game.core.space import Pos, between, flat_distance
from game.scenarios.sentries import FURTHEST_SPOTTING
from game.scenarios.tank_park.state import CULT, Raid
from game.scenarios.tank_park.watch import LIGHT_RADIUS
from game.table.bases import gap

# In inches of progress that he would give up.
_AN_INCH_INTO_VIEW = 0.6  # for each sentry
_THROUGH_THE_LIGHT = 8.0
_BESIDE_THE_LIGHT = 4.0
_LIGHT_WANDERS = 11.0
_LIGHT_BERTH = LIGHT_RADIUS + 1.0
_STATIONS = 6

Exposure = Callable[[Raid, Pos, Pos], float]


def exposure(raid: Raid, start: Pos, end: Pos) -> float:
    if raid.alarmed or raid.active != CULT:
        return 0.0
    sentries = (raid.fighters[unit] for unit in raid.sentries)
    cost = sum(max(0.0, FURTHEST_SPOTTING - gap(s.pos, end)) for s in sentries if not s.casualty) * _AN_INCH_INTO_VIEW
    if light := raid.spotlight:
        cost += _BESIDE_THE_LIGHT * max(0.0, 1 - flat_distance(light, end) / _LIGHT_WANDERS)
        if flat_distance(light, start) < flat_distance(start, end) + _LIGHT_BERTH:
            stations = (between(start, end, n / _STATIONS) for n in range(1, _STATIONS + 1))
            cost += _THROUGH_THE_LIGHT * any(flat_distance(light, spot) < _LIGHT_BERTH for spot in stations)
    return cost
