"""What the scenario reads from its map: the bridge, and whose bank is whose."""

from functools import lru_cache

import shapely
from msgspec.structs import replace

from game.core.space import Pos, rounded
from game.rules.classic.movement.river import rivers
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.boats.water import water
from game.scenarios.features.swing_bridge.state import Bridge
from game.table.motion import Pose, carried
from game.table.predicates import intersects_xy
from game.table.surfaces import LEVEL_TOLERANCE, Shape, merged, shape_of
from game.table.terrain import Piece, Table, Zone


class Span:
    """The bridge as the map has it."""

    def __init__(self, table: Table) -> None:
        self.pieces = tuple(piece for piece in table.pieces if piece.sort == "bridge")
        self._floors = [piece for piece in self.pieces if piece.kind == "floor"]
        middle = merged(self._floors).centroid
        self.centre = rounded(middle.x, middle.y, min(floor.base for floor in self._floors))
        self.deck = lru_cache(maxsize=4)(self._deck)

    def pose(self, swing: int) -> Pose:
        return Pose(self.centre[0], self.centre[1], swing)

    def turned(self, piece: Piece, swing: int) -> Piece:
        return replace(piece, outline=tuple(carried(point, self.pose(0), self.pose(swing)) for point in piece.outline))

    def _deck(self, swing: int) -> Shape:
        return merged(self.turned(floor, swing) for floor in self._floors)

    def holds(self, pos: Pos, swing: int) -> bool:
        level = abs(pos[2] - self.centre[2]) < LEVEL_TOLERANCE
        return level and bool(intersects_xy(self.deck(swing), pos[0], pos[1]))


@lru_cache(maxsize=8)
def span(table: Table) -> Span:
    return Span(table)


def on_bridge(battle: ClassicBattle, pos: Pos) -> bool:
    return span(battle.table).holds(pos, Bridge.of(battle).swing)


def holding_the_bridge(battle: ClassicBattle, side: str) -> list[Fighter]:
    """Those on it who are not down."""
    return [fighter for fighter in battle.present(side) if not fighter.casualty and on_bridge(battle, fighter.pos)]


def _bank_of(table: Table, zone: Zone) -> int | None:
    inside = shapely.Polygon(zone.outline).representative_point()
    return water(table).bank_at((inside.x, inside.y, 0.0))


def home_bank(battle: ClassicBattle, side: str) -> int:
    return _bank_of(battle.table, battle.table.zones[dict(battle.zones)[side]]) or 0


def on_far_bank(battle: ClassicBattle, fighter: Fighter) -> bool:
    bank = water(battle.table).bank_at(fighter.pos)
    return bank not in (None, home_bank(battle, fighter.side)) and not on_bridge(battle, fighter.pos)


def river_fault(table: Table) -> str:
    """What a crossing needs that this table lacks; empty if it lacks nothing."""
    if not rivers(table) or any(river.base for river in rivers(table)):
        return "an object of class river at ground level"
    if not any(piece.sort == "bridge" and piece.kind == "floor" for piece in table.pieces):
        return 'a floor of sort "bridge"'
    banks = [_bank_of(table, zone) for zone in table.zones]
    if len(banks) != 2 or None in banks or banks[0] == banks[1]:
        return "two deployment zones, with the river between them"
    return ""


def bridge_fault(table: Table) -> str:
    floors = [piece for piece in table.pieces if piece.sort == "bridge" and piece.kind == "floor"]
    zoned = any(shapely.Polygon(z.outline).intersection(shape_of(f)).area for z in table.zones for f in floors)
    return river_fault(table) or "deployment zones that take in none of the bridge" * zoned
