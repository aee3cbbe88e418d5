"""Thieves take the long way round the sentries, so that the first that the garrison hears is the engines."""

from game.bots import aims
from game.bots.rookie.missions.exposure import exposure
from game.bots.rookie.tanks.motoring import holds_the_engines
from game.bots.rookie.tanks.seats import BENCH
from game.core.space import Pos
from game.rules.classic.state import ClassicBattle
from game.scenarios.classic.sentries.watch import furthest_spotting
from game.scenarios.plot.alarm import Sentries
from game.table.bases import gap

_SHYNESS = 2.0  # times `rookie`'s
_PATIENT_TURNS = 11
_IN_VIEW = 8.0  # inches of progress that it would give up


def waits_for_every_crew(battle: ClassicBattle) -> bool:
    """Far longer than `rookie` does."""
    return holds_the_engines(battle, _PATIENT_TURNS, lambda need: need > BENCH)


def warily(battle: ClassicBattle, start: Pos, end: Pos) -> float:
    if not aims.is_sneaking(battle, battle.active):
        return 0.0
    sentries = (battle.fighters[unit] for unit in Sentries.of(battle).sentries)
    seen = any(not sentry.casualty and gap(sentry.pos, end) <= furthest_spotting(battle) for sentry in sentries)
    return exposure(battle, start, end) * _SHYNESS + seen * _IN_VIEW
