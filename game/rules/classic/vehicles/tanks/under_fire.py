"""A tank on the move, as those on overwatch see it."""

from collections.abc import Iterable

from game.core.events import Change, change
from game.rules.classic.overwatch.passing_vehicles import Passing
from game.rules.classic.shooting.shooting_phase import Fire, View
from game.rules.classic.shooting.shots import Attack
from game.rules.classic.shooting.sight import body
from game.rules.classic.shooting.targeting import longest_range
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.tanks.guns.sight import tank_cover
from game.rules.classic.vehicles.tanks.small_arms import FireAtAnything, could_harm, in_arc_of
from game.rules.classic.vehicles.tanks.state import Tank
from game.table.motion import Course, Pose


class PassingTank(Passing):
    def __init__(self, battle: ClassicBattle, tank: Tank, course: Course) -> None:
        super().__init__(battle, tank, battle.occupants(tank), course)
        self._tanks, self._tank = battle, tank

    def posed(self, pose: Pose) -> Iterable[Change]:
        """Its hull leaves the terrain, or it would hide behind the place where it started."""
        battle, tank = self._tanks, self._tank
        moved = change(tank, moved=tank.moved + self.to_go)
        return (*battle.posed(tank, pose), moved, battle.cleared(tank.piece))

    def target_for(self, battle: ClassicBattle, watcher: Fighter) -> str:
        tank = battle.tanks[self._tank.id]
        return tank.id if in_arc_of(watcher, tank) and tank_cover(battle, body(watcher), tank)[0] != "unseen" else ""

    def attacks_of(self, watcher: Fighter) -> list[Attack]:
        tank = self._tank
        nearest = tank.distance_to(watcher.pos) - self.to_go - tank.design.size[0] / 2
        usable = super().attacks_of(watcher)
        return [attack for attack in usable if could_harm(attack, tank) and longest_range(watcher, attack) >= nearest]

    def fire(self, view: View, attack: Attack) -> Fire:
        return FireAtAnything(view.battle, view, attack)
