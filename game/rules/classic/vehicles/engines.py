"""The noise of an engine, for whoever may be listening."""

from collections.abc import Callable
from typing import Any

from game.rules.classic.state import ClassicBattle
from game.rules.common.points import Point

# Whether sentries have yet to raise the alarm.
ALL_QUIET: Point[Callable[[Any], bool]] = Point()


def noise_warning(battle: ClassicBattle) -> str:
    return "The sentries will hear the engine." if ALL_QUIET.holds(battle) else ""


def engine_heard(battle: ClassicBattle) -> str:
    """The first that has made a noise, if any has."""
    for tank in battle.tanks.values():
        if any(what == "drive" for _, what in tank.attempts):
            return f"{tank.name}'s engine turns over."
    return next((f"{bike.name} is heard." for bike in battle.bikes.values() if bike.moved), "")
