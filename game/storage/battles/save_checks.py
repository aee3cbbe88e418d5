"""What a well-formed save can still get wrong. Each function yields the faults that it finds."""

import math
from collections.abc import Collection, Iterable, Iterator

import shapely

from game.core.events import Event
from game.core.space import Outline
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.battle import Battle
from game.rules.roadwar.state import RoadBattle
from game.scenarios.scenario import Scenario
from game.storage.battles.classic_save_checks import classic_faults
from game.storage.battles.road_save_checks import road_faults
from game.storage.typed.spelling import quoted, unknown_names
from game.table.terrain import Table
from game.table.tiled import limits

MOST_UNITS = 500
_FARTHEST = 100_000  # inches: scenery may hang over the table's edge


def table_faults(table: Table) -> Iterator[str]:
    if not all(0 < side <= limits.TABLE_INCHES for side in table.size):
        yield f"each side must be from 0 to {limits.TABLE_INCHES} inches"
    if len(table.pieces) > 2 * limits.OBJECTS:
        yield f"it has more than {2 * limits.OBJECTS:,} pieces"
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
    if len(list(battle.units())) > MOST_UNITS:
        yield f"it has more than {MOST_UNITS} units"
    sides = [side.id for side in battle.sides]
    yield from unknown_names("scenario", [battle.scenario], [scenario.id])
    yield from unknown_names("side", sides, scenario.possible_sides)
    if len(set(sides)) < max(2, len(sides)):
        yield "it needs two or more different sides"
    yield from unknown_names("side", [battle.active, battle.outcome.winner if battle.outcome else ""], ["", *sides])
    if battle.turn < 0:
        yield "the turn is below zero"
    if missing := [feature.id for feature in scenario.features if not feature.find(battle)]:
        yield f"it lacks the feature {quoted(missing[0])}"
        return
    for unit in battle.units():
        # A vehicle's middle may lie a hair over the edge. Those aboard are checked against their vehicle.
        within = (-1 <= value <= most + 1 for value, most in zip(unit.pos, battle.table.size, strict=False))
        if unit.on_table and not all(within) and not (isinstance(unit, Fighter) and unit.aboard):
            yield f"{quoted(unit.name)}: the position is off the table"
    if isinstance(battle, RoadBattle):
        yield from road_faults(battle, sides)
    if isinstance(battle, ClassicBattle):
        yield from classic_faults(battle, sides)
    yield from scenario.faults(battle)


def log_faults(
    log: Iterable[Event], units: Collection[str], features: Collection[str], sides: Collection[str]
) -> Iterator[str]:
    if len(units) > MOST_UNITS:
        yield f"it has more than {MOST_UNITS} units"
    known_units, known_sides = {"", *units}, {"", *sides}
    for event in log:
        yield from unknown_names("side", [event.side], known_sides)
        yield from unknown_names("unit", [event.actor, event.target], known_units)
        yield from unknown_names("unit", (c.subject for c in event.changes if c.subject not in features), known_units)
