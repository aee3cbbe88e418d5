"""The rolling road, as a scenario file asks for it."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from game.core.events import Event, change
from game.core.steps import Steps
from game.core.views import Atmosphere, Road
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.vehicles.crews.theft import keepers
from game.scenarios.features.rolling_road.hazards import LANES
from game.scenarios.features.rolling_road.state import AHEAD, HAZARDS, RULE, RollingRoad
from game.scenarios.named_feature import NamedFeature, Options, Tallies
from game.scenarios.plot.areas import needs
from game.scenarios.script.format import Script
from game.scenarios.script.settings import Setting
from game.table.rolling import PACE_LINE, pace_line
from game.table.terrain import Piece, Table

_PACES = (6, 8, 10, 12)


class OpenRoad(NamedFeature[RoadBattle]):
    name = "rolling-road"
    rules = "roadwar"
    settings = (
        Setting("pace", "Inches the road rolls", 10, _PACES, RULE),
        Setting("hazards", "Hazards a round", 2, tuple(range(5)), HAZARDS),
    )
    state = (RollingRoad,)

    def table(self, table: Table, script: Script, gangs: Mapping[str, Any]) -> Table:
        line, room = pace_line(table), max(_PACES)
        if line is None or not 2 * room <= line <= table.size[0] - room:
            wanted = f'a marker "{PACE_LINE}" at least {2 * room}" from the west edge and {room}" from the east'
            raise needs(table, script, f"{wanted}, and no terrain but walls and rough ground")
        return table

    def set_out(self, battle: RoadBattle, options: Options) -> None:
        line, (width, depth) = pace_line(battle.table) or 0.0, battle.table.size
        closed = Piece(AHEAD, "Pace line", "impassable", ((line, 0.0), (width, 0.0), (width, depth), (line, depth)))
        battle.rearrangement = battle.rearrangement.with_piece(closed)
        pace, hazards = max(1, min(max(_PACES), int(options["pace"]))), max(0, min(LANES, int(options["hazards"])))
        battle.add(RollingRoad(pace=pace, hazards=hazards, line=line))

    def after_action(self, battle: RoadBattle, began_turn: bool) -> Steps[None]:
        road = RollingRoad.of(battle)
        # A boarder may be thrown off within the action that brought him, but his bout is remembered.
        entered = (rig.id for rig in battle.rigs.values() if rig.bouts or keepers(battle, rig, rig.side))
        if boarded := [rig for rig in entered if rig not in road.boarded]:
            yield Event(RULE, "", changes=(change(road, boarded=(*road.boarded, *boarded)),))

    def atmosphere(self, battle: RoadBattle, shown: Atmosphere) -> Atmosphere:
        road = RollingRoad.of(battle)
        return replace(shown, road=Road(road.rolled, road.pace, road.line))

    def tallies(self, battle: RoadBattle) -> Tallies:
        rigs, boarded = battle.rigs.values(), len(RollingRoad.of(battle).boarded)
        wrecked, dropped = sum(rig.wrecked for rig in rigs), sum(rig.left_behind and not rig.wrecked for rig in rigs)
        return {
            "rigs": {"wrecked": wrecked, "boarded": boarded, "left_behind": dropped},
            "games": {"with_a_rig_wrecked_or_boarded": int(bool(wrecked or boarded))},
        }

    def faults(self, battle: RoadBattle) -> Iterator[str]:
        road = RollingRoad.of(battle)
        if not (0 < road.pace <= max(_PACES) and 0 <= road.hazards <= LANES and 0 <= road.rolled < 10**9):
            yield "the road's pace, hazards or distance is impossible"
        if not 0 < road.line <= battle.table.size[0]:
            yield "the pace line is off the table"
