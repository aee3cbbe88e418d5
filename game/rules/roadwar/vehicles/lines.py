"""Harpoon lines: making one fast, and losing it."""

from msgspec.structs import replace

from game.core.events import Change, Event, change
from game.core.steps import Steps
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.catalogue import Sturdiness
from game.rules.roadwar.vehicles.state import Component, Line, MountedGun, Rig
from game.table.motion import Course

RULE = "road.drag"
LENGTH = 12.0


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


def _why_lost(rig: Rig, line: Line, target: Rig) -> str:
    if not (rig.on_table and target.on_table and rig.works(line.gun)) or target.wrecked or rig.side == target.side:
        return "goes slack"
    too_long = target.shape.distance(target.pose, rig.pose.to_table(rig.part(line.gun).at)) > LENGTH + 0.5
    return f'snaps: it is over {LENGTH:g}" long' if too_long else ""


def drop_lines(battle: RoadBattle) -> Steps[None]:
    """Those that no longer hold."""
    for rig in battle.rigs.values():
        for line in rig.lines:
            target = battle.rigs[line.target]
            if rig.part(line.id).destroyed:
                yield Event(RULE, "", changes=(let_go(rig, line),))
            elif why := _why_lost(rig, line, target):
                yield Event(RULE, f"{rig.name}'s line to {target.name} {why}.", rig.id, changes=(let_go(rig, line),))


@points.AFTER_DRIVE.attach()
def lines_stretch(battle: RoadBattle, rig: Rig, course: Course) -> Steps[None]:
    yield from drop_lines(battle)
