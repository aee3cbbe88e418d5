"""The two ways in which a tank drives out of the battle: over the table's edge, and into a river."""

from collections.abc import Callable
from typing import Any

from game.core.events import Change, Cue, Event, change
from game.core.space import Pos
from game.core.steps import Steps
from game.rules.classic.movement.river import goes_under
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.leaving import departs
from game.rules.classic.vehicles.tanks.placing import put_down_beside
from game.rules.classic.vehicles.tanks.state import Fate, Tank
from game.rules.classic.wounds.pinning import pin
from game.rules.common.points import Point
from game.table.motion import Pose

RULE = "tank.steal"
RIVER = "tank.river"

# Whether its crew have cause to leave from this pose. If not, a tank that does is lost.
MAY_LEAVE: Point[Callable[[Any, Tank, Pose], bool]] = Point()

# It has left, with this side and this driver's id.
AFTER_LEAVING: Point[Callable[[Any, Tank, str, str], Steps[None]]] = Point()


def exit_fate(battle: ClassicBattle, tank: Tank, pose: Pose) -> Fate:
    return "stolen" if MAY_LEAVE.holds(battle, tank, pose) else "lost"


def _gone(battle: ClassicBattle, tank: Tank, fate: Fate, *crew: Change) -> tuple[Change, ...]:
    left_behind = (change(f, assaulting="") for f in battle.present() if f.assaulting == tank.id)
    return (change(tank, fate=fate, on_table=False), battle.cleared(tank.piece), *crew, *left_behind)


def sink(battle: ClassicBattle, tank: Tank, at: Pos) -> Steps[None]:
    text, cue = (
        f"The bank gives way: {tank.name} is lost in the river.",
        Cue("impact", "splash", (at,), 2.5, moment="sinking"),
    )
    yield Event(RIVER, text, tank.id, "", _gone(battle, tank, "sunk"), cue, "bad")
    for fighter in battle.crew(tank):
        yield from goes_under(battle, fighter, at)


def leave_the_table(battle: ClassicBattle, tank: Tank) -> Steps[None]:
    """All inside go with it. Anyone on top drops off at the edge."""
    fate, side, driver = exit_fate(battle, tank, tank.pose), battle.crew_side(tank), battle.in_seat(tank, "driver")
    changes = _gone(battle, tank, fate, *map(departs, battle.occupants(tank)))
    text = f"{tank.name} is stolen!" if fate == "stolen" else f"{tank.name} is lost to both sides."
    if fate == "stolen" and side == tank.owner:
        text, changes = f"{tank.name} gets away!", (*changes, change(tank, got_away=True))
    yield Event(
        RULE,
        text,
        actor=tank.id,
        changes=changes,
        cue=Cue("heading", "alert", moment="getaway"),
        tone="good" if fate == "stolen" else "bad",
    )
    for rider in battle.riders(tank):
        yield Event(
            "tank.stay-on", f"{rider.name} drops off.", rider.id, changes=(put_down_beside(battle, tank, rider),)
        )
        yield from pin(rider)
    yield from AFTER_LEAVING.run(battle, tank, side, driver.id if driver else "")
