"""A tank whose centre crosses the table's edge."""

from collections.abc import Callable
from typing import Any

from game.core.events import Cue, Event, change
from game.core.steps import Steps
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.tanks.placing import put_down_beside
from game.rules.classic.vehicles.tanks.state import Fate, Tank
from game.rules.classic.wounds.pinning import pin
from game.rules.common.points import Point
from game.table.motion import Pose

RULE = "tank.steal"

# What the scenario makes of a tank that leaves from this pose. With none, it is lost.
EXIT_FATE: Point[Callable[[Any, Pose], Fate]] = Point()

# It has left, with this driver's id.
AFTER_LEAVING: Point[Callable[[Any, Tank, str], Steps[None]]] = Point()


def exit_fate(battle: ClassicBattle, pose: Pose) -> Fate:
    return next((rule(battle, pose) for rule in EXIT_FATE.of(battle)), "lost")


def leave_the_table(battle: ClassicBattle, tank: Tank) -> Steps[None]:
    """All inside go with it. Anyone on top drops off at the edge."""
    fate, driver = exit_fate(battle, tank.pose), battle.in_seat(tank, "driver")
    gone = (change(f, aboard="", seat="", on_table=False, away="left") for f in battle.occupants(tank))
    left_behind = (change(f, assaulting="") for f in battle.present() if f.assaulting == tank.id)
    changes = (change(tank, fate=fate, on_table=False), battle.cleared(tank.piece), *gone, *left_behind)
    text = f"{tank.name} is stolen!" if fate == "stolen" else f"{tank.name} is lost to both sides."
    yield Event(
        RULE,
        text,
        actor=tank.id,
        changes=changes,
        cue=Cue("heading", "alert"),
        tone="good" if fate == "stolen" else "bad",
    )
    for rider in battle.riders(tank):
        yield Event(
            "tank.stay-on", f"{rider.name} drops off.", rider.id, changes=(put_down_beside(battle, tank, rider),)
        )
        yield from pin(rider)
    for effect in AFTER_LEAVING.of(battle):
        yield from effect(battle, tank, driver.id if driver else "")
