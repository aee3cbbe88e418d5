"""What a tank's driver steers round, and what he makes of a course."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from msgspec.structs import replace

from game.core.orders import Order, Preview
from game.core.space import Pos
from game.rules.classic.movement.river import rivers
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.tanks.movement.rolling import (
    BARRIERS,
    FENCE,
    TERRAIN,
    Meeting,
    danger_check,
    in_the_way,
    sort_of,
    tested_for,
    thing_of,
)
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.piloting import Pilot, Trial
from game.table.motion import Course, Thing, overlapping
from game.table.motion.clearance import Hazard
from game.table.motion.ways import Handling
from game.table.predicates import intersects_xy
from game.table.surfaces import shape_of
from game.table.terrain import BASE_RADIUS, Piece

_TOLLS = {FENCE: 10.0, TERRAIN: 16.0, "friend": 40.0}  # inches. A tank can be freed from a fence
_A_FRIEND = 0.4  # of a sure mishap
_ROUGH_GOING = 0.1


class Driving(Protocol):
    battle: ClassicBattle
    tank: Tank
    reverse: bool

    @property
    def allowance(self) -> float: ...
    def plan(self, waypoints: Sequence[Pos]) -> Order: ...
    def as_driven(self, order: Order) -> tuple[Course, list[Meeting]]: ...


class TankPilot(Pilot):
    def __init__(self, drive: Driving) -> None:
        self._drive, self._battle, self._tank = drive, drive.battle, drive.tank
        tank, hull = drive.tank, drive.tank.hull
        if drive.reverse:
            hull = hull._replace(outline=tuple((-x, -y) for x, y in hull.outline))
        facing = tank.facing + 180 * drive.reverse
        super().__init__(hull, tank.pos, facing, Handling(drive.allowance), drive.battle.table.size)

    def find_hazards(self) -> Sequence[Hazard]:
        sorts: dict[str, list[Thing]] = {name: [] for name in ("solid", *_TOLLS, "rough")}
        for key, met in in_the_way(self._battle, self._tank).items():
            sort = sort_of(met)
            if sort in BARRIERS or (self._tank.has("walker") and not isinstance(met, Piece)):
                sorts["solid"].append(thing_of(key, met))
            elif isinstance(met, Piece):
                sorts[FENCE if sort == "fence" else "rough" if sort == "rough" else TERRAIN].append(thing_of(key, met))
            elif met.side == self._battle.active:
                sorts["friend"].append(thing_of(key, met))
        # One test serves for all the terrain of a move, so a tank that stands in mud has no more to fear.
        bogged = overlapping(self._tank.hull, self._tank.pose, sorts["rough"])
        sorts[TERRAIN] = [] if bogged else sorts[TERRAIN] + sorts["rough"]
        return [Hazard(sorts["solid"]), *(Hazard(sorts[name], toll) for name, toll in _TOLLS.items())]

    def plain(self, waypoints: Sequence[Pos]) -> Order:
        return self._drive.plan(waypoints)

    def means_it(self, goal: Pos) -> bool:
        return any(intersects_xy(shape_of(river), *goal[:2]) for river in rivers(self._battle.table))

    def trial(self, order: Order) -> Trial | None:
        tank, (course, meetings) = self._tank, self._drive.as_driven(order)
        leaves = course.leaves(self.size) is not None
        if course.length < 0.05 and not leaves:
            return None
        tests = {tested_for(tank, meeting, crashes=False) for meeting in meetings} - {""}
        risk = sum(1 - float(danger_check(rule).chance) for rule in tests)
        under = [meeting.met for meeting in meetings if not meeting.stops(tank)]
        friends = sum(not isinstance(met, Piece) and met.side == self._battle.active for met in under)
        risk += (1 - risk) * (1 - (1 - _A_FRIEND) ** friends)
        risk += _ROUGH_GOING * (tank.has("walker") and bool(under))
        risk += any(meeting.sort == "river" for meeting in meetings)
        return Trial(order, (course.end.x, course.end.y, 0.0), course.length, risk, leaves)

    def rank(self, trial: Trial, goal: Pos, cost: float | None) -> tuple[int, float, float]:
        return super().rank(trial, (goal[0], goal[1], 0.0), cost)

    def course(self, shown: Preview) -> Course:
        facing = None if shown.facing is None else shown.facing + 180 * self._drive.reverse
        return super().course(replace(shown, facing=facing))

    def charge(self, target: str) -> Iterator[Order | None]:
        """A walker's way into contact with an enemy on foot, or else toward him."""
        enemy = self._battle.fighters[target]
        yield self.plain([enemy.pos])
        yield from self.grow()
        short = max(x for x, _ in self.hull.outline) + BASE_RADIUS + 0.05
        ways = self.ways.to(enemy.pos[:2], 6, short)
        for order in (self.plain(way.points) for way in ways):
            meetings = self._drive.as_driven(order)[1]
            if meetings and meetings[-1].met is enemy:
                yield order
                return
            yield None
        if ways:
            yield self.plain(min(ways, key=lambda way: way.cost).points)
