"""The noise of an engine or a gun, and whoever may be on watch for it."""

from collections.abc import Callable
from typing import Any

from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.cover import Cover
from game.rules.common.points import Point

# Whether sentries have yet to raise the alarm.
ALL_QUIET: Point[Callable[[Any], bool]] = Point()

# How such a shot could raise the alarm; empty if it could not.
GUNFIRE_HEARD: Point[Callable[[Any, Hit], str]] = Point()

# The cover that an intruder would have from someone on watch, given what it is by plain sight.
SENTRY_SEES: Point[Callable[[Any, Fighter, Fighter, Cover], Cover]] = Point()


def gunfire_warning(battle: ClassicBattle, hit: Hit) -> str:
    return GUNFIRE_HEARD.why(battle, hit)


def noise_warning(battle: ClassicBattle) -> str:
    return "The sentries will hear the engine, and raise the alarm." if ALL_QUIET.holds(battle) else ""


def engine_heard(battle: ClassicBattle, is_strange: Callable[[str], bool]) -> str:
    """The first that has made a noise, of those whose crew's side is strange to the listener."""
    for tank in battle.tanks.values():
        if (tank.moved or any(what == "drive" for _, what in tank.attempts)) and is_strange(battle.crew_side(tank)):
            return f"{tank.name}'s engine turns over."
    return next(
        (f"{bike.name} is heard." for bike in battle.bikes.values() if bike.moved and is_strange(bike.side)), ""
    )
