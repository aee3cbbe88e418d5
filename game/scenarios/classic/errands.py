"""One order for a move and what a fighter does at the end of it, such as leaving the table."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from msgspec.structs import replace

from game.core.events import Event, change
from game.core.orders import Order, Preview
from game.core.questions import Option, Rank
from game.core.space import Pos, flat_distance
from game.core.steps import Steps
from game.rules.classic.movement.approach import cheapest_route
from game.rules.classic.movement.moving import Move
from game.rules.classic.movement.pace import pace
from game.rules.classic.movement.room import standing_refusal
from game.rules.classic.shooting.targeting import unable
from game.scenarios.plot.areas import by_edge, far_along, from_edge
from game.scenarios.script.format import Edge
from game.table.terrain import BASE_RADIUS

AT_THE_EDGE = BASE_RADIUS + 0.01


class Errand(Option):
    """He goes to the nearest of `spots`, at a walk if that is enough, and acts if he is not stopped on the way."""

    too_far = ""
    fact = ""  # what comes of it

    def __init__(self, move: Move) -> None:
        self.unit, self.move, self.battle, self.fighter = move.unit, move, move.battle, move.fighter

    def spots(self) -> list[Pos]:
        raise NotImplementedError

    def is_there(self) -> bool:
        """If so, he needs no move."""
        return False

    def act(self) -> Steps[None]:
        raise NotImplementedError

    @cached_property
    def way(self) -> Order | None:
        move = self.move
        if self.is_there():
            return move.order()
        spots = [spot for spot in self.spots() if not standing_refusal(self.battle, self.fighter, spot)]
        routes = (cheapest_route(self.battle, move.reach(pace), spots) for pace in move.paces())
        route = next((route for route in routes if route is not None), None) if spots else None
        order = move.order(path=route.points[1:]) if route else None
        return order if order and not (order.path and move.refusal(order)) else None

    def why_barred(self) -> str:
        if self.is_there():
            return unable(self.fighter)
        if self.move.barred or not self.way:
            return self.move.barred or self.too_far
        stopped = self.way.path and self.move.preview(self.way).path[-1] != self.way.path[-1]
        return 'An enemy within 8" would stop the run short.' if stopped else ""

    def preview(self, order: Order) -> Preview:
        shown = self.move.preview(self.way) if self.way and self.way.path else Preview()
        return replace(shown, title=self.label, facts=(self.fact,), notes=(), marks=())

    def perform(self, order: Order) -> Steps[None]:
        fighter, way, status = self.fighter, self.way, self.fighter.status
        assert way
        if way.path:
            yield from self.move.perform(way)
        if fighter.status == status and fighter.pos == (way.path or [fighter.pos])[-1]:
            yield from self.act()


class Leave(Errand):
    action, label, icon = "leave", "Slip away", "leave"
    too_far, fact = "No edge is within a move.", "Leaves the battle unhurt, and cannot come back"
    RARELY = 0.1  # or a side that plays at random would walk off as soon as it had walked on
    rank = Rank.LEAVE

    def __init__(self, move: Move, edges: Sequence[Edge]) -> None:
        super().__init__(move)
        self._edges = edges

    def spots(self) -> list[Pos]:
        pos, table, run = self.fighter.pos, self.battle.table, pace(self.fighter, "run").allowance
        near = [edge for edge in self._edges if from_edge(table, edge, pos) <= run + AT_THE_EDGE]
        spots = (
            by_edge(table, edge, far_along(edge, pos) + n, AT_THE_EDGE) for n in (0, -1, 1, -2, 2) for edge in near
        )
        return [spot for spot in spots if flat_distance(spot, pos) <= run]

    def sample(self, rng: Random) -> Order | None:
        return self.order() if rng.random() < self.RARELY else None

    def act(self) -> Steps[None]:
        gone = (change(self.fighter, on_table=False, away="left", hidden=False),)
        yield Event(self.rule, f"{self.fighter.name} slips away.", actor=self.unit, changes=gone)
