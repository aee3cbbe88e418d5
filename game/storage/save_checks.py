"""What a well-formed save can still get wrong. Each function yields the faults that it finds."""

import math
import re
from collections.abc import Collection, Iterable, Iterator

import shapely
from msgspec.structs import astuple

from game.core.events import Event
from game.core.space import Outline
from game.rules.battle import Battle
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.views import PHASE_NAMES
from game.scenarios.scenario import Scenario
from game.storage.rosters import STATS
from game.storage.spelling import quoted
from game.table.terrain import Table
from game.table.tiled import limits

_FARTHEST = 100_000  # inches: scenery may hang over the table's edge
_DAMAGE_PATTERN = re.compile(r"\d{1,2}|\d?D[1-9]\d?")


def table_faults(table: Table) -> Iterator[str]:
    if not all(0 < side <= limits.TABLE_INCHES for side in table.size):
        yield f"each side must be from 0 to {limits.TABLE_INCHES} inches"
    outlines = [piece.outline for piece in table.pieces] + [zone.outline for zone in table.zones]
    if sum(map(len, outlines)) > limits.CORNERS:
        yield f"it has more than {limits.CORNERS:,} corners"
    for piece in table.pieces:
        if not _is_polygon(piece.outline):
            yield f"the outline of {quoted(piece.name)} is not a simple polygon"
        if not (0 <= piece.base <= _FARTHEST and 0 <= piece.tall <= _FARTHEST):
            yield f"{quoted(piece.name)} has an impossible height"
        if piece.uphill and not math.isclose(math.hypot(*piece.uphill), 1, abs_tol=0.01):
            yield f"{quoted(piece.name)} slopes in no direction"
    for zone in table.zones:
        if not _is_polygon(zone.outline):
            yield f"the outline of zone {quoted(zone.name)} is not a simple polygon"


def _is_polygon(outline: Outline) -> bool:
    in_bounds = all(abs(value) <= _FARTHEST for corner in outline for value in corner)
    return len(set(outline)) >= 3 and in_bounds and bool(shapely.Polygon(outline).is_valid)


def state_faults(battle: Battle, scenario: Scenario[Battle]) -> Iterator[str]:
    sides = [side.id for side in battle.sides]
    yield from _unknown("scenario", [battle.scenario], [scenario.id])
    yield from _unknown("side", sides, scenario.sides)
    if len(set(sides)) < max(2, len(sides)):
        yield "it needs two or more different sides"
    yield from _unknown("side", [battle.active, battle.outcome.winner if battle.outcome else ""], ["", *sides])
    if battle.turn < 0:
        yield "the turn is below zero"
    if isinstance(battle, ClassicBattle):
        yield from _classic_faults(battle, sides)


def _classic_faults(battle: ClassicBattle, sides: list[str]) -> Iterator[str]:
    yield from _unknown("phase", [battle.phase], PHASE_NAMES)
    yield from _unknown("side", [*battle.order, *battle.bottled, *(side for side, _ in battle.zones)], sides)
    yield from _unknown("unit", [shock.casualty for shock in battle.shocks], battle.fighters)
    if PHASE_NAMES[battle.phase] != "Deployment" and (set(battle.order) != set(sides) or not battle.active):
        yield "the order of play leaves out a side"
    zones = len(battle.table.zones)
    if (battle.phase == "edges" and zones < len(sides)) or not all(0 <= zone < zones for _, zone in battle.zones):
        yield "a side has no deployment zone"
    for unit, fighter in battle.fighters.items():
        yield from _unknown("unit", [fighter.id], [unit])
        yield from (f"{quoted(fighter.name)}: {fault}" for fault in _fighter_faults(battle, fighter, sides))


def _fighter_faults(battle: ClassicBattle, fighter: Fighter, sides: list[str]) -> Iterator[str]:
    yield from _unknown("side", [fighter.side], sides)
    yield from _unknown("unit", fighter.foes, battle.fighters)
    slots = (*fighter.spent, *fighter.grip, *(slot for slot, _ in fighter.recharging))
    if not all(0 <= slot < len(fighter.weapons) for slot in slots):
        yield "a weapon that is named is not carried"
    for weapon in fighter.weapons:
        if not weapon.modes or not all(_DAMAGE_PATTERN.fullmatch(mode.damage) for mode in weapon.modes):
            yield f"the weapon {quoted(weapon.id)} cannot be used"
    if not all(0 <= stat <= STATS[-1] for stat in astuple(fighter.profile)):
        yield "the profile is out of range"
    if min(fighter.wounds_lost, fighter.flesh_wounds) < 0:
        yield "a count of wounds is below zero"
    bounds = (*battle.table.size, _FARTHEST)
    if fighter.on_table and not all(0 <= value <= most for value, most in zip(fighter.pos, bounds, strict=True)):
        yield "the position is off the table"


def log_faults(log: Iterable[Event], units: Collection[str], sides: Collection[str]) -> Iterator[str]:
    known_units, known_sides = {"", *units}, {"", *sides}
    for event in log:
        yield from _unknown("side", [event.side], known_sides)
        yield from _unknown("unit", [event.actor, event.target, *(c.subject for c in event.changes)], known_units)


def _unknown(what: str, named: Iterable[str], known: Collection[str]) -> Iterator[str]:
    return (f"unknown {what} {quoted(name)}" for name in named if name not in known)
