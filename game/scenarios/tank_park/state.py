"""The state of the raid."""

from game.core.space import Pos
from game.rules.classic.state import Fighter
from game.rules.classic.tanks.state import Tank, TankBattle

CULT, GARRISON = "cult", "pdf"
RAID = "tank.alarm"  # in play only in this scenario
HELLHAMMER = "hellhammer"
SENTINEL = "sentinel"
LIEUTENANT, PILOT = 5, 6  # their places among `Raid.specials`


class Raid(TankBattle, kw_only=True):
    barracks_edge: float  # the y of the long edge nearest the barracks
    sentries: tuple[str, ...]
    specials: tuple[str, ...]  # in the order of the chart
    prisoners_freed: int
    starts_aboard: bool = False
    spotlight: Pos | None = None
    watch_ranges: tuple[float, ...] = ()  # of each sentry, as last rolled
    alarm_clock: int | None = None
    dawn_turn: int | None = None
    empty_turns: int = 0  # the cult's latest turns in a row that ended with nobody of it on the table

    @property
    def alarmed(self) -> bool:
        return self.alarm_clock is not None

    @property
    def outside_edge(self) -> float:
        return self.table.size[1] - self.barracks_edge

    @property
    def stolen(self) -> list[Tank]:
        return [tank for tank in self.tanks.values() if tank.fate == "stolen"]

    def ready(self, side: str) -> list[Fighter]:
        """Those who may move on to the table."""
        return [fighter for fighter in self.gang(side) if fighter.away == "ready"]
