"""Whether a script fits its table: areas with room, places on it, and objectives that can be got to."""

from collections.abc import Iterator

import numpy as np
import shapely

from game.core.errors import BadInput
from game.core.space import Pos
from game.rules.common.battle import Battle
from game.scenarios.checks.limits import Fault
from game.scenarios.plot import objectives, units
from game.scenarios.plot.areas import along, area_of, located
from game.scenarios.plot.prizes import prizes_for
from game.scenarios.plot.state import Plot
from game.scenarios.plot.wording import aim_of
from game.scenarios.script.format import ObjectiveEntry, Script
from game.table.districts import NOWHERE, districts
from game.table.ground import ground
from game.table.terrain import Table, Zone
from game.table.zones import home_districts, standing_room

_NEAR = 6.0  # inches round a vehicle, from where it might be boarded
_AT_THE_EDGE = 1.5


def site_faults(script: Script, table: Table) -> Iterator[Fault]:
    whole, size = shapely.box(0, 0, *table.size), f'{table.size[0]:g}" by {table.size[1]:g}"'
    for id, entry in script.areas.items():
        try:
            zone = area_of(table, script, id, entry).zone
        except BadInput as error:
            yield ("areas", id), str(error).removesuffix(".")
            continue
        if not whole.intersection(shapely.Polygon(zone.outline)).area:
            yield ("areas", id), f'the area "{id}" is off the table, which is {size}'
        elif not len(standing_room(table, zone)):
            yield ("areas", id), f'the area "{id}" has no room to stand in'
    posts = [(("groups", n, "at"), spot) for n, group in enumerate(script.groups) for spot in group.at]
    bays = [(("vehicles", n, "at"), vehicle.at) for n, vehicle in enumerate(script.vehicles) if vehicle.at]
    for path, spot in (*posts, *bays):
        try:
            pos = located(table, script, spot).pos
        except BadInput as error:
            yield path, str(error).removesuffix(".")
            continue
        if not whole.contains(shapely.Point(pos[:2])):
            yield path, f"{pos[0]:g}, {pos[1]:g} is off the table, which is {size}"
        elif ground(table).nearest_room(pos, 1.0) is None and not _is_afloat(table, pos):
            yield path, f"there is no room at {pos[0]:g}, {pos[1]:g}"


def _is_afloat(table: Table, pos: Pos) -> bool:
    rivers = (shapely.Polygon(piece.outline) for piece in table.pieces if piece.sort == "river")
    return any(river.contains(shapely.Point(pos[:2])) for river in rivers)


def opening_faults(script: Script, battle: Battle) -> Iterator[Fault]:
    """Of the battle that the script opens. Each path is into the script as it was written."""
    plot = Plot.of(battle)
    bays = {entry.id: number for number, entry in enumerate(script.vehicles) if entry.at}
    parked = [each for each in units.vehicles(battle) if each.id in bays and each.on_table]
    for number, vehicle in enumerate(parked):
        if cause := _obstruction(battle, vehicle, parked[:number]):
            yield ("vehicles", bays[vehicle.id], "at"), f"{vehicle.name} {cause}"
    places = {entry.id: number for number, entry in enumerate(script.objectives)}
    for objective in plot.script.objectives:
        if cause := _out_of_reach(battle, objective):
            side = battle.side_name(objective.side)
            yield ("objectives", places[objective.id]), f'{side} cannot achieve "{aim_of(battle, objective)}": {cause}'


def _obstruction(battle: Battle, vehicle: units.Machine, others: list[units.Machine]) -> str:
    hull = shapely.Polygon(units.outline(vehicle)).buffer(-0.05)
    if not shapely.box(0, 0, *battle.table.size).contains(hull):
        return "hangs over the table's edge"
    level = (p for p in battle.table.pieces if p.kind in ("wall", "building") and p.base <= vehicle.pos[2] < p.top)
    things = [(piece.name or piece.kind, piece.outline) for piece in level]
    things += [(other.name, units.outline(other)) for other in others]
    return next((f"is on top of {name}" for name, outline in things if hull.intersects(shapely.Polygon(outline))), "")


def _out_of_reach(battle: Battle, objective: ObjectiveEntry) -> str:
    plot, table, kind = Plot.of(battle), battle.table, objective.kind
    named = units.members(battle, objective.who or objective.what) if kind != "deny" else []
    there = len(prizes_for(battle, objective)) if kind in ("carry-off", "keep") else len(named)
    if kind not in ("hold", "deny") and there and there < (needed := objectives.progress(battle, objective).needed):
        return f"it needs {needed}, and there {'is' if there == 1 else 'are'} only {there}"
    if kind in ("exit", "destroy", "capture", "free") and not named:
        return "there is nobody and nothing of that name"
    reached = _ground_of(battle, objective.side)
    if objective.area and not reached & _districts_in(table, plot.areas[objective.area].zone):
        return f'there is no way to the area "{objective.area}"'
    for prize in (each for each in prizes_for(battle, objective) if each.fate != "unplaced"):
        if not reached & _districts_in(table, _around(prize.where(battle), _AT_THE_EDGE)):
            return f"there is no way to {prize.name(battle)}"
    wanted = [each for each in named if kind in ("exit", "capture") and each.on_table and not each.side]
    if wanted and not any(reached & _districts_in(table, _around(each.pos, _NEAR)) for each in wanted):
        return f"there is no way to {wanted[0].name}"
    strips = (Zone(edge, along(table, edge, _AT_THE_EDGE)) for edge in plot.edges(objective))
    if kind in ("exit", "carry-off", "free") and not any(reached & _districts_in(table, strip) for strip in strips):
        return "there is no way to its edges"
    return ""


def _around(pos: Pos, radius: float) -> Zone:
    return Zone("", tuple(shapely.Point(pos[:2]).buffer(radius, quad_segs=2).exterior.coords[:-1]))


def _districts_in(table: Table, zone: Zone) -> set[int]:
    return set(np.unique(districts(table).at(standing_room(table, zone))).tolist())


def _ground_of(battle: Battle, side: str) -> set[int]:
    """The districts that any of it starts in, or can jump down to."""
    plot, table, known = Plot.of(battle), battle.table, districts(battle.table)
    gang = [each for each in units.people(battle) if each.side == side]
    found = {district for each in gang if each.on_table for district in known.at([each.pos]).tolist()} - {NOWHERE}
    for force in {plot.force(each).id: plot.force(each) for each in gang if not each.on_table}.values():
        named = [plot.areas[name].zone for name in (force.deploy, force.enters) if name in plot.areas]
        found |= {
            each
            for zone in named or table.zones
            if len(standing_room(table, zone))
            for each in home_districts(table, zone)
        }
    return found | {known.main} if not found or not found.isdisjoint(known.with_a_way_out.tolist()) else found
