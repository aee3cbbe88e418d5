"""The cult takes the long way round the sentries, so that the first that the garrison hears is the engines."""

from game.bots.rookie.tank_park.motoring import holds_the_engines
from game.bots.rookie.tank_park.seats import BENCH
from game.bots.rookie.tank_park.sneaking import exposure
from game.core.space import Pos
from game.rules.classic.state import ClassicBattle
from game.scenarios.classic.sentries.watch import FURTHEST_SPOTTING
from game.scenarios.plot.alarm import Sentries
from game.table.bases import gap

_SHYNESS = 2.0  # times `rookie`'s
_PATIENT_TURNS = 11
_IN_VIEW = 8.0  # inches of progress that it would give up


def waits_for_every_crew(battle: ClassicBattle) -> bool:
    """Far longer than `rookie` does."""
    last_turn = min(_PATIENT_TURNS, battle.turn_limit // 2) if battle.turn_limit else _PATIENT_TURNS
    return holds_the_engines(battle, last_turn, lambda need: need > BENCH)


def warily(battle: ClassicBattle, start: Pos, end: Pos) -> float:
    watch = Sentries.of(battle)
    sentries = (battle.fighters[unit] for unit in watch.sentries if not watch.alarmed)
    seen = any(not sentry.casualty and gap(sentry.pos, end) <= FURTHEST_SPOTTING for sentry in sentries)
    return exposure(battle, start, end) * _SHYNESS + seen * _IN_VIEW
