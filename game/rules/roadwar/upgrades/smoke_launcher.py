"""The Smoke Launcher."""

from collections.abc import Iterator

import shapely

from game.core.events import Event
from game.core.orders import Order
from game.core.questions import Option
from game.core.space import rounded
from game.core.steps import Steps
from game.rules.roadwar.attacks import Gun, Shot
from game.rules.roadwar.shooting.aiming import View, long_range
from game.rules.roadwar.shooting.fire_options import FireAtSpot
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.state import DRIVER_SEAT, Gear, Rig
from game.table.terrain import BASE_RADIUS


class LaunchSmoke(FireAtSpot):
    def __init__(self, battle: RoadBattle, fighter: Fighter, rig: Rig, gear: Gear) -> None:
        grenade = gear.contents[0]
        gun = Gun(f"{rig.id}/{gear.id}", grenade, gear.upgrade.name, rig.spot(gear.at), rig.facing, 360.0)
        super().__init__(View(battle, fighter), gun, grenade.modes[0], "launch-smoke")
        self.rig, self.rule = rig, gear.upgrade.rule
        self.hint += " Throw a smoke grenade from any point of the hull."
        reach = shapely.Polygon(rig.shape.at(rig.pose)).buffer(long_range(fighter, self.mode), quad_segs=6)
        self.area = tuple(reach.exterior.coords[:-1])

    def shots(self, order: Order) -> list[Shot]:
        """As from a base that just touches the hull's edge from within, where that is nearest."""
        rig, at = self.rig, order.path[0]
        origin = rounded(*rig.shape.nearest(rig.pose, at[:2], -BASE_RADIUS), rig.pos[2])
        return [self.view.shot_at_point(self.gun._replace(origin=origin), self.mode, at, blind=self.blind)]

    def act(self, order: Order) -> Steps[None]:
        yield Event(self.rule, f"{self.fighter.name} works {self.rig.name}'s smoke launcher.", self.fighter.id)
        yield from super().act(order)


@points.CREW_OPTIONS.attach()
def smoke_option(battle: RoadBattle, fighter: Fighter, rig: Rig) -> Iterator[Option]:
    if fighter.seat == DRIVER_SEAT:
        yield from (LaunchSmoke(battle, fighter, rig, gear) for gear in rig.fitted("smoke-launcher"))
