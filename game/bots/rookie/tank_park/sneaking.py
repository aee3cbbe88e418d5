"""How much a cultist should mind being somewhere before the alarm."""

from collections.abc import Callable

from game.bots.built_in_scenarios import CULT
from game.core.space import Pos, between, flat_distance
from game.rules.classic.state import ClassicBattle
from game.scenarios.classic.sentries.watch import FURTHEST_SPOTTING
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


def exposure(battle: ClassicBattle, start: Pos, end: Pos) -> float:
    watch = Sentries.of(battle)
    if watch.alarmed or battle.active != CULT:
        return 0.0
    sentries = (battle.fighters[unit] for unit in watch.sentries)
    cost = sum(max(0.0, FURTHEST_SPOTTING - gap(s.pos, end)) for s in sentries if not s.casualty) * _AN_INCH_INTO_VIEW
    if light := Spotlight.of(battle).spotlight:
        cost += _BESIDE_THE_LIGHT * max(0.0, 1 - flat_distance(light, end) / _LIGHT_WANDERS)
        if flat_distance(light, start) < flat_distance(start, end) + _LIGHT_BERTH:
            stations = (between(start, end, n / _STATIONS) for n in range(1, _STATIONS + 1))
            cost += _THROUGH_THE_LIGHT * any(flat_distance(light, spot) < _LIGHT_BERTH for spot in stations)
    return cost
