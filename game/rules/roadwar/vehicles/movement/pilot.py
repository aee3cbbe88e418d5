"""Where a rig's driver points it. A Drive is one straight line, so it takes the first leg of a way."""

from collections.abc import Iterator, Sequence
from typing import Protocol

import numpy as np
from msgspec.structs import replace

from game.core.orders import Order, Preview
from game.core.space import Pos, ahead, flat_distance
from game.rules.common.piloting import THERE, Pilot, Trial
from game.rules.roadwar.mines import TRIGGER
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.vehicles.movement.progress import Run, climb_cost, in_the_way
from game.rules.roadwar.vehicles.movement.rolling import mines_met
from game.rules.roadwar.vehicles.state import Rig
from game.table.ground import ground
from game.table.motion import Course, Thing
from game.table.motion.clearance import Hazard
from game.table.motion.room import Fan
from game.table.motion.ways import Handling
from game.table.surfaces import Floats

_A_MINE = 0.5  # of a sure mishap
_RAY = 3.0  # degrees
_SKY = 99.0


class Driving(Protocol):
    battle: RoadBattle
    rig: Rig
    reverse: bool

    @property
    def allowance(self) -> float: ...
    def plan(self, waypoints: Sequence[Pos]) -> Order: ...
    def refusal(self, order: Order) -> str: ...
    def as_driven(self, order: Order) -> Run: ...


class RigPilot(Pilot):
    def __init__(self, drive: Driving, steer: float) -> None:
        self._drive, self._battle, self._rig = drive, drive.battle, drive.rig
        rig, facing = drive.rig, drive.rig.facing + 180 * drive.reverse
        super().__init__(rig.shape, rig.pos, facing, Handling(drive.allowance, sharpest=steer), drive.battle.table.size)
        self._fan = self.fan = Fan(rig.pos, facing, steer, _RAY, self._run)

    def _run(self, heading: float) -> Sequence[Pos]:
        run = self._drive.as_driven(self.plain([ahead(self.pos, heading, self.handling.most)]))
        return [ahead(self.pos, heading, max(0.0, run.course.length - 0.1 * bool(run.contact)))]

    def prepare(self) -> Iterator[None]:
        for ray in self._fan.rays():
            self._fan.profile(ray)
            yield

    def costs(self, points: Floats) -> Floats:
        """Legs go over whatever is on top."""
        tops = np.full(len(points), self.pos[2])
        if climb_cost(self._rig):
            tops = ground(self._battle.terrain).floors_below(points[:, 0], points[:, 1], np.full(len(points), _SKY))
        flat = np.column_stack([points[:, :2], np.full(len(points), self.pos[2])])
        return np.where(abs(points[:, 2] - tops) < 0.5, self._fan.costs(flat), np.inf)

    def find_hazards(self) -> Sequence[Hazard]:
        battle, rig = self._battle, self._rig
        armed = (mine for mine in battle.mines if rig.shape.distance(rig.pose, mine.pos[:2]) > TRIGGER)
        mines = [Thing(mine.id, centre=mine.pos[:2], radius=TRIGGER) for mine in armed]
        solid = in_the_way(battle, rig, climbs=bool(climb_cost(rig)), shoves=True)
        return [Hazard(solid), Hazard(mines, _A_MINE * self.risk_in_inches)]

    def plain(self, waypoints: Sequence[Pos]) -> Order:
        return self._drive.plan(waypoints)

    def along(self, points: Sequence[Pos]) -> Order:
        return self.plain(points[:1])

    def trial(self, order: Order) -> Trial | None:
        if self._drive.refusal(order):
            return None
        run = self._drive.as_driven(order)
        mines = len(mines_met(self._battle, self._rig, run))
        return Trial(order, run.end, run.course.length, 1 - (1 - _A_MINE) ** mines)

    def route(self, waypoints: Sequence[Pos]) -> Iterator[Order | None]:
        """It looks for another line only if something is in this one's way."""
        if len(waypoints) == 1:
            order = self.plain([self.snapped(waypoints[0])])
            run = self._drive.as_driven(order)
            at_the_pointer = run.contact and flat_distance(run.contact.point, waypoints[0]) < 1 + THERE
            if (at_the_pointer or not run.contact) and not mines_met(self._battle, self._rig, run):
                yield order
                return
        yield from super().route(waypoints)

    def rank(self, trial: Trial, goal: Pos, cost: float | None) -> tuple[int, float, float]:
        """An action is spent however short the drive, so what it leaves unused is lost."""
        unused = 0.0 if flat_distance(trial.end, goal) <= THERE else self.handling.most - trial.length
        return super().rank(trial._replace(bother=unused), (goal[0], goal[1], trial.end[2]), cost)

    def course(self, shown: Preview) -> Course:
        facing = None if shown.facing is None else shown.facing + 180 * self._drive.reverse
        return super().course(replace(shown, facing=facing))
