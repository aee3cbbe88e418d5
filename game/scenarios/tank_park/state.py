"""The state of the raid on the tank park."""

from game.core.space import Pos
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.battle import Feature

CULT, GARRISON = "cult", "pdf"
RAID = "tank.alarm"  # in play only in this scenario
HELLHAMMER = "hellhammer"
SENTINEL = "sentinel"
LIEUTENANT, PILOT = 5, 6  # their places among `TankParkState.specials`


class TankParkState(Feature, kw_only=True):
    id = "tank-park"

    barracks_edge: float  # the y of the long edge nearest the barracks
    specials: tuple[str, ...]  # in the order of the chart
    prisoners_freed: int
    starts_aboard: bool = False
    spotlight: Pos | None = None
    empty_turns: int = 0  # the cult's latest turns in a row that ended with nobody of it on the table


def outside_edge(battle: ClassicBattle) -> float:
    return battle.table.size[1] - TankParkState.of(battle).barracks_edge


def stolen_tanks(battle: ClassicBattle) -> list[Tank]:
    return [tank for tank in battle.tanks.values() if tank.fate == "stolen"]
