"""What a boat's crew steers round: banks, piers, other boats, and the spiders that it would wake."""

from collections.abc import Callable, Sequence

from game.core.orders import Order
from game.core.space import Pos, ahead
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.boats.data import boat_hull
from game.rules.classic.vehicles.boats.spiders import free_spiders
from game.rules.classic.vehicles.boats.state import Boat
from game.rules.classic.vehicles.boats.voyage import chart
from game.rules.classic.vehicles.boats.water import obstacles, pursuers, water
from game.rules.common.piloting import Pilot, Trial
from game.table.motion import Thing
from game.table.motion.clearance import Hazard
from game.table.motion.room import Fan
from game.table.motion.ways import Handling
from game.table.predicates import intersects_xy
from game.table.terrain import BASE_RADIUS

_A_SPIDER = 0.4  # of a sure mishap
_RAY = 5.0  # degrees


class BoatPilot(Pilot):
    def __init__(self, battle: ClassicBattle, boat: Boat, most: float, plan: Callable[[Sequence[Pos]], Order]) -> None:
        super().__init__(boat_hull(), boat.pos, boat.facing, Handling(most), battle.table.size)
        self._battle, self._boat, self._plan = battle, boat, plan
        self.fan = Fan(boat.pos, boat.facing, 180.0, _RAY, self._run)  # it can sidle where it cannot turn

    def _run(self, heading: float) -> Sequence[Pos]:
        voyage = chart(self._battle, self._boat, [ahead(self.pos, heading, self.handling.most)], steered=True)
        return [ahead(self.pos, heading, max(0.0, voyage.length - 0.1 * bool(voyage.stopped_by or voyage.leaves)))]

    def find_hazards(self) -> Sequence[Hazard]:
        battle, boat, spiders = self._battle, self._boat, free_spiders(self._battle)
        moving = {boat.id, *(spider.id for spider in (*pursuers(battle, boat), *spiders))}
        asleep = (spider for spider in spiders if boat.gap_to(spider.pos) > spider.initiative)
        lairs = [Thing(each.id, centre=each.pos[:2], radius=BASE_RADIUS + each.initiative + 0.02) for each in asleep]
        return [Hazard(obstacles(battle, moving)), Hazard(lairs, _A_SPIDER * self.risk_in_inches)]

    def plain(self, waypoints: Sequence[Pos]) -> Order:
        return self._plan(waypoints)

    def means_it(self, goal: Pos) -> bool:
        """Pointing at a bank that is near asks to be put against it."""
        ashore = not intersects_xy(water(self._battle.table).shape, *goal[:2])
        trial = self.trial(self.plain([goal])) if ashore else None
        return trial is not None and not trial.risk and trial.length < self.handling.most - 0.05

    def trial(self, order: Order) -> Trial | None:
        voyage = chart(self._battle, self._boat, order.path, steered=True)
        if not order.path or voyage.leaves:
            return None
        return Trial(order, voyage.path[-1], voyage.length, 1 - (1 - _A_SPIDER) ** len(voyage.wakes))
