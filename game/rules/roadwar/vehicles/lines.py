"""Harpoon lines: making one fast, being held by it, and losing it."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.events import Change, Event, change
from game.core.steps import Steps
from game.data import numbers
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.catalogue import Sturdiness
from game.rules.roadwar.vehicles.points import Hold
from game.rules.roadwar.vehicles.state import Component, Line, MountedGun, Rig

RULE = "road.drag"
LENGTH: float = numbers(RULE)["line"]


def make_fast(rig: Rig, gun: MountedGun, target: Rig) -> Steps[None]:
    assert gun.mount.line
    line = Line(gun.id.replace("mount", "line"), gun.id, target.id)
    part = Component.new(line.id, "line", "Harpoon line", gun.at, Sturdiness(*gun.mount.line, 0))
    parts = (*(each for each in rig.components if each.id != line.id), part)
    text = f"The harpoon bites: {rig.name} has a line on {target.name}."
    changes = (change(rig, lines=(*rig.lines, line), components=parts),)
    yield Event(RULE, text, rig.id, target.id, changes, flash="Harpooned")


def let_go(rig: Rig, line: Line) -> Change:
    """Its component stays, destroyed, because a shot at it may still be under way."""
    parts = tuple(replace(part, toughness=0) if part.id == line.id else part for part in rig.components)
    return change(rig, lines=tuple(each for each in rig.lines if each.id != line.id), components=parts)


def let_go_of(battle: RoadBattle, rig: Rig) -> Iterator[Change]:
    """The planks and claws that are on one that leaves the table."""
    for other in battle.rigs.values():
        if other.plank == rig.id:
            yield change(other, plank="")
        if any(unit == rig.id for _, unit in other.grips):
            yield change(other, grips=tuple(grip for grip in other.grips if grip[1] != rig.id))


def _goes_slack(rig: Rig, line: Line, target: Rig) -> bool:
    return not (rig.on_table and target.on_table and rig.works(line.gun)) or target.wrecked or rig.side == target.side


def drop_lines(battle: RoadBattle) -> Steps[None]:
    """Those that no longer hold."""
    for rig in battle.rigs.values():
        for line in rig.lines:
            target = battle.rigs[line.target]
            if rig.part(line.id).destroyed:
                yield Event(RULE, "", changes=(let_go(rig, line),))
            elif _goes_slack(rig, line, target):
                text = f"{rig.name}'s line to {target.name} goes slack."
                yield Event(RULE, text, rig.id, changes=(let_go(rig, line),))


@points.HOLDS.attach()
def lines_hold(battle: RoadBattle, rig: Rig) -> Iterator[Hold]:
    for line in rig.lines:
        yield Hold(battle.rigs[line.target], LENGTH, "the harpoon line", "Cut it to go on.")
    for other in battle.rigs.values():
        if any(line.target == rig.id for line in other.lines):
            yield Hold(other, LENGTH, "the harpoon line", "Shoot the line to get free.")
