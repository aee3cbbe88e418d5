"""Reserves who move on from an edge of the table, when their player likes."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from random import Random

from msgspec.structs import replace

from game.core.events import Event, change
from game.core.orders import Order, Preview
from game.core.questions import Band, Option, Place
from game.core.space import Pos, rounded
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.movement.moving import Move
from game.rules.classic.movement.pace import pace, route_refusal
from game.rules.classic.movement.room import room_taken, standing_refusal
from game.rules.classic.movement.run_stops import RunStops
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.parking import parked, parking_refusal
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.placing import PickASpot
from game.rules.common.walking import Promised
from game.scenarios.classic import vehicles
from game.scenarios.classic.errands import AT_THE_EDGE
from game.scenarios.plot.areas import INWARD, along, by_edge, edge_length, far_along, inset, needs
from game.scenarios.plot.state import Plot
from game.scenarios.script.format import Edge
from game.table.bases import BASE_WIDTH
from game.table.ground import ground
from game.table.motion import Pose, overlapping
from game.table.reach import Way
from game.table.surfaces import Floats

RULE = "tank.reserves"
_TAIL_ROOM = 0.2  # between a bike and the edge


def check_the_edge(battle: ClassicBattle, edge: Edge) -> None:
    table = battle.table
    spots = (by_edge(table, edge, step / 2, AT_THE_EDGE) for step in range(int(2 * edge_length(table, edge))))
    if not any(map(ground(table).footing, spots)):
        raise needs(table, Plot.of(battle).script, f"open ground on the {edge} edge, for those who move on there")


class MoveOn(Place):
    """Its path is the spot at the edge, and then the rest of a move: getting his base on has used an inch."""

    action, label, rule, icon = "move-on", "Move on", RULE, "reserve"
    hint = "Click where to go, up to a run from your table edge."

    def __init__(self, battle: ClassicBattle, fighter: Fighter, edge: Edge) -> None:
        self.unit, self._battle, self._fighter, self.edge = fighter.id, battle, fighter, edge
        self._moves: dict[Pos, Move] = {}
        self._depth = pace(fighter, "run").allowance
        self.area = along(battle.table, edge, self._depth)

    def _entry(self, far: float) -> Pos:
        return by_edge(self._battle.table, self.edge, far, AT_THE_EDGE)

    def move_from(self, entry: Pos) -> Move:
        if entry not in self._moves:
            self._moves[entry] = Move(
                self._battle, replace(self._fighter, pos=entry, on_table=True, head_start=BASE_WIDTH)
            )
        return self._moves[entry]

    def entry_for(self, wanted: Pos) -> Pos | None:
        abreast = round(far_along(self.edge, wanted) * 2) / 2
        entries = (self._entry(abreast + step * side) for step in range(8) for side in (1, -1))
        return next((spot for spot in entries if not standing_refusal(self._battle, self._fighter, spot)), None)

    def plan(self, wanted: Pos) -> Order:
        entry = self.entry_for(wanted)
        return self.order(path=(entry, *self.move_from(entry).plan([wanted]).path)) if entry else self.order()

    def keep_step(self, waypoints: Sequence[Pos], *, hurry: bool) -> Order:
        if (entry := self.entry_for(waypoints[-1])) is None:
            return self.order()
        return self.order(path=(entry, *self.move_from(entry).keep_step(waypoints[-1:], hurry=hurry).path))

    def hurries(self, order: Order) -> bool:
        move, onward = self._onward(order)
        return bool(onward.path) and move.hurries(onward)

    def bands(self) -> Sequence[Band]:
        taken, stops = room_taken(self._battle, self._fighter), RunStops(self._battle, self._fighter)
        ranges = (
            Promised(partial(self._straight_in, 0), self._may_stop),
            Promised(partial(self._straight_in, 1), lambda way: self._may_stop(way) and stops.lets_by(way)),
        )
        return [
            Band(label, 0.0, each, on_foot=True, taken=taken, within=self.area)
            for label, each in zip(("Walk", "Run"), ranges, strict=True)
        ]

    def _may_stop(self, way: tuple[Pos, ...]) -> bool:
        return not standing_refusal(self._battle, self._fighter, way[-1])

    def _straight_in(self, band: int, points: Floats) -> Iterator[Way | None]:
        """A search from every place on the edge would be slow, so only straight ways are promised."""
        for spot in (rounded(*point) for point in points):
            move = self.move_from(entry) if (entry := self.entry_for(spot)) else None
            paces = move.paces()[band : band + 1] if move and entry and math.dist(entry, spot) < self._depth else []
            route = move.route(move.order(path=(spot,))) if move and paces else None
            if move and route and paces[0].allows(route) and not route_refusal(self._battle, move.fighter, route):
                yield Way(route.points, paces[0].cost(route))
            else:
                yield None

    def _onward(self, order: Order) -> tuple[Move, Order]:
        move = self.move_from(order.path[0])
        return move, move.order(path=order.path[1:], facing=order.facing)

    def refusal(self, order: Order) -> str:
        if not order.path or order.path[0] != self._entry(far_along(self.edge, order.path[0])):
            return "Move on from your own table edge."
        move, onward = self._onward(order)
        return standing_refusal(self._battle, self._fighter, order.path[0]) or (
            move.refusal(onward) if onward.path else ""
        )

    def sample(self, rng: Random) -> Order | None:
        table = self._battle.table
        far = rng.uniform(1, edge_length(table, self.edge) - 1)
        way = (self._entry(far), by_edge(table, self.edge, far, AT_THE_EDGE + rng.uniform(1, 8)))
        return self.first_legal([self.order(path=way)])

    def describe(self, order: Order) -> Preview:
        move, onward = self._onward(order)
        if onward.path:
            return move.preview(onward)
        plain = Preview(title=self.label, path=order.path, mover=self.unit)
        return points.MOVE_PREVIEW.amend(plain, self._battle, self._fighter)

    def perform(self, order: Order) -> Steps[None]:
        fighter = self._fighter
        facing = (INWARD[self.edge] if order.facing is None else order.facing) % 360
        arrives = change(
            fighter, away="", on_table=True, pos=order.path[0], facing=facing, move="walk", head_start=BASE_WIDTH
        )
        yield Event(RULE, f"{fighter.name} moves on to the table.", actor=fighter.id, changes=(arrives,))
        if order.path[1:]:
            move = Move(self._battle, fighter)
            yield from move.perform(move.order(path=order.path[1:], facing=order.facing))
        else:
            yield from points.AFTER_WALK.run(self._battle, fighter, order.path * 2)


class DriveOn(PickASpot):
    """A tank is set down at the edge with its crew aboard, and then has the rest of its move."""

    action, label, rule, icon = "move-on", "Drive on", RULE, "reserve"
    hint = "Click a place on your table edge."
    wrong_spot = "Choose a place on your table edge."

    def __init__(self, battle: ClassicBattle, fighter: Fighter, tank: Tank, edge: Edge) -> None:
        self.unit, self._battle, self._tank, self._edge = fighter.id, battle, tank, edge
        if tank.has("walker"):
            self.label, self.rule = "Walk on", "tank.sentinel"

    @cached_property
    def spots(self) -> tuple[Pos, ...]:  # type: ignore[override]
        table, tank, things = self._battle.table, self._tank, vehicles.in_the_way(self._battle)
        ends = 2 * math.ceil(tank.design.size[1] / 4)
        fars = range(ends, int(edge_length(table, self._edge)) - ends + 1, 2)
        spots = (by_edge(table, self._edge, far, tank.design.size[0] / 2) for far in fars)
        return tuple(s for s in spots if not overlapping(tank.hull, Pose(s[0], s[1], INWARD[self._edge]), things))

    def why_barred(self) -> str:
        return "" if self.spots else "There is no room on the edge."

    def preview(self, order: Order) -> Preview:
        return Preview(title=self.label, refusal=self.refusal(order), path=order.path)

    def perform(self, order: Order) -> Steps[None]:
        battle, tank, (x, y, _) = self._battle, self._tank, order.path[0]
        first = battle.fighters[self.unit]
        ready = [each for each in vehicles.crew_of(battle, tank) if each.away == "ready" and each is not first]
        share = math.ceil((len(ready) + 1) / len(vehicles.to_come_with(battle, first)))
        yield vehicles.set_down(battle, tank, Pose(x, y, INWARD[self._edge]))
        yield from vehicles.seat_all(battle, [first, *ready][:share], [tank])
        text = f"{tank.name} {'stalks' if tank.has('walker') else 'rolls'} on to the table."
        yield Event(self.rule, text, actor=tank.id, changes=(change(tank, running=True, moved=tank.design.size[0]),))


class WheelOn(PickASpot):
    """A bike is set down at the edge, stopped and with everyone aboard, and then has its move."""

    action, label, rule, icon = "move-on", "Wheel on", RULE, "reserve"
    hint = "Click a place on your table edge. Nobody hears the bike until it is ridden."
    wrong_spot = "Choose a place on your table edge."

    def __init__(self, battle: ClassicBattle, fighter: Fighter, bike: Bike, edge: Edge) -> None:
        self.unit, self._battle, self._bike = fighter.id, battle, bike
        self._edge, self._facing = edge, INWARD[edge]

    @cached_property
    def spots(self) -> tuple[Pos, ...]:  # type: ignore[override]
        battle, bike, table = self._battle, self._bike, inset(self._battle.table, "table")
        fars = range(1, int(edge_length(battle.table, self._edge)))
        spots = (by_edge(battle.table, self._edge, far, bike.hull.length / 2 + _TAIL_ROOM) for far in fars)
        return tuple(spot for spot in spots if not parking_refusal(battle, bike, table, spot, self._facing))

    def why_barred(self) -> str:
        return "" if self.spots else "There is no room on the edge."

    def preview(self, order: Order) -> Preview:
        refusal = self.refusal(order)
        return Preview(title=self.label, refusal=refusal, path=order.path, mover=self._bike.id, facing=self._facing)

    def perform(self, order: Order) -> Steps[None]:
        battle, bike = self._battle, self._bike
        crew = (change(f, away="", no_charge=f"{f.name} has only just arrived.") for f in battle.crew(bike))
        changes = (*parked(battle, bike, order.path[0], self._facing), *crew)
        yield Event(RULE, f"{bike.name} is wheeled on to the table.", actor=bike.id, changes=changes)


@points.OTHER_UNITS.attach(Plot.id)
def those_in_reserve(battle: ClassicBattle) -> Iterator[str]:
    return (fighter.id for fighter in battle.ready(battle.active) if Plot.of(battle).entry_edge(fighter))


@points.MOVEMENT_OPTIONS.attach(Plot.id)
def may_move_on(battle: ClassicBattle, unit: str, options: list[Option]) -> list[Option]:
    fighter = battle.fighters.get(unit)
    if not (fighter and fighter.away == "ready" and (edge := Plot.of(battle).entry_edge(fighter))):
        return options
    if bike := battle.bikes.get(fighter.aboard):
        return [WheelOn(battle, fighter, bike, edge)]
    tanks = vehicles.to_come_with(battle, fighter)
    return [DriveOn(battle, fighter, tanks[0], edge) if tanks else MoveOn(battle, fighter, edge)]
