"""An order that takes a fighter on foot to a vehicle."""

from typing import Generic, TypeVar

from game.core.orders import Preview
from game.core.questions import Aim
from game.core.space import Pos
from game.core.steps import Steps
from game.rules.classic.movement.approach import cheapest_route
from game.rules.classic.movement.move_preview import preview_route
from game.rules.classic.movement.pace import pace, reach_at
from game.rules.classic.movement.travel import travel
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.state import Vehicle
from game.table.routes import Route

V = TypeVar("V", bound=Vehicle)


class WalkUp(Aim, Generic[V]):
    def __init__(self, battle: ClassicBattle, fighter: Fighter) -> None:
        self.unit, self._battle, self._fighter = fighter.id, battle, fighter
        self._pace = pace(fighter, "walk")
        self._routes: dict[str, Route | None] = {}

    def _spots(self, vehicle: V) -> list[Pos] | None:
        """Those from which he can get aboard, or None if he can from where he is."""
        raise NotImplementedError

    def _route(self, vehicle: V) -> Route | None:
        """None if it is more than a walk away."""
        battle, fighter = self._battle, self._fighter
        if vehicle.id not in self._routes:
            spots, stays = self._spots(vehicle), Route(fighter.pos, ())
            route = stays if spots is None else cheapest_route(battle, reach_at(battle, fighter, self._pace), spots)
            self._routes[vehicle.id] = route if route and self._pace.allows(route) else None
        return self._routes[vehicle.id]

    def _shown(self, vehicle: V, title: str, facing: float) -> Preview:
        route = self._route(vehicle)
        assert route
        return preview_route(self._battle, self._fighter, route, self._pace, title, facing)

    def _gets_there(self, vehicle: V) -> Steps[bool]:
        route = self._route(vehicle)
        assert route
        return not route.legs or (yield from travel(self._battle, self._fighter, route, "classic.walk", "walks"))
