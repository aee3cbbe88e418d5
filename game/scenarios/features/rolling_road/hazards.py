"""What comes on at the front. It is the map's own terrain, picked and placed by the dice."""

from msgspec.structs import replace

from game.core.dice import NamedDie
from game.core.events import Event
from game.core.steps import Steps, unlike_dice
from game.rules.roadwar.state import RoadBattle
from game.scenarios.features.rolling_road.state import AHEAD, HAZARDS, RollingRoad
from game.table.rolling import shifted
from game.table.terrain import Piece, Table

LANES = 6
_STAGGER = (0.5, 0.0, 1.0)  # how far along the new stretch each lies, of the room that it has


def sorts(table: Table) -> list[list[Piece]]:
    """Its pieces by name, in the order of the die."""
    by_name: dict[str, list[Piece]] = {}
    for piece in table.pieces:
        by_name.setdefault(piece.name, []).append(piece)
    return list(by_name.values())


def lane_middle(table: Table, lane: int) -> float:
    """Lane 1 is the northernmost. Each verge is as wide as a lane."""
    return table.size[1] * (lane + 0.5) / (LANES + 2)


def coming_up(battle: RoadBattle) -> Steps[list[Piece]]:
    """As they will lie once the road has rolled."""
    road, table, stock = RollingRoad.of(battle), battle.table, sorts(battle.table)
    found: dict[int, Piece] = {}
    for number in range(road.hazards if stock else 0):
        sort, lane = faces = yield from unlike_dice(NamedDie("Kind of hazard"), NamedDie("Lane"))
        alike = stock[(sort - 1) % len(stock)]
        model = alike[(battle.turn + lane) % len(alike)]
        if lane in found:
            yield Event(HAZARDS, f"Lane {lane} has its hazard already.", roll="Hazard", dice=faces)
            continue
        left, top, right, bottom = model.bounds
        room = max(0.0, road.pace - (right - left))
        x = table.size[0] - road.pace + room * _STAGGER[number % len(_STAGGER)]
        placed = shifted(model, x - left, lane_middle(table, lane) - (top + bottom) / 2)
        found[lane] = replace(placed, id=AHEAD + road.rolled * LANES + lane)
        yield Event(HAZARDS, f"Coming up in lane {lane}: {model.name.lower()}.", roll="Hazard", dice=faces)
    return list(found.values())
