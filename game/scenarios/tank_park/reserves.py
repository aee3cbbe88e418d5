"""Moving on to the table, and leaving it."""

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
from game.rules.classic.vehicles.tanks.seating import seated
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.placing import PickASpot
from game.rules.common.walking import Promised
from game.scenarios.arriving import inset
from game.scenarios.errands import AT_THE_EDGE, Leave
from game.scenarios.tank_park.state import CULT, PILOT, RAID, SENTINEL, TankParkState, outside_edge
from game.scenarios.tank_park.watch import through_the_light, warn_of_the_watch
from game.table.bases import BASE_WIDTH
from game.table.motion import Pose, Thing, overlapping
from game.table.reach import Way
from game.table.surfaces import Floats
from game.table.terrain import BASE_RADIUS

RULE = "tank.reserves"
_TAIL_ROOM = 0.2  # between a bike and the edge


def _inward(edge: float) -> int:
    return -1 if edge else 1


class MoveOn(Place):
    """Its path is the spot at the edge, and then the rest of a move: getting his base on has used an inch."""

    action, label, rule, icon = "move-on", "Move on", RULE, "reserve"
    hint = "Click where to go, up to a run from your table edge."

    def __init__(self, battle: ClassicBattle, fighter: Fighter) -> None:
        self.unit, self._battle, self._fighter = fighter.id, battle, fighter
        self._edge = outside_edge(battle) if fighter.side == CULT else TankParkState.of(battle).barracks_edge
        self._moves: dict[Pos, Move] = {}
        self._depth = pace(fighter, "run").allowance
        width, inner = battle.table.size[0], self._edge + _inward(self._edge) * self._depth
        self.area = ((0, self._edge), (width, self._edge), (width, inner), (0, inner))

    def _entry(self, x: float) -> Pos:
        return rounded(x, self._edge + _inward(self._edge) * AT_THE_EDGE, 0)

    def _move_from(self, entry: Pos) -> Move:
        if entry not in self._moves:
            self._moves[entry] = Move(
                self._battle, replace(self._fighter, pos=entry, on_table=True, head_start=BASE_WIDTH)
            )
        return self._moves[entry]

    def _entry_for(self, wanted: Pos) -> Pos | None:
        entries = (self._entry(round(wanted[0] * 2) / 2 + step * side) for step in range(8) for side in (1, -1))
        return next((spot for spot in entries if not standing_refusal(self._battle, self._fighter, spot)), None)

    def plan(self, wanted: Pos) -> Order:
        entry = self._entry_for(wanted)
        return self.order(path=(entry, *self._move_from(entry).plan([wanted]).path)) if entry else self.order()

    def keep_step(self, waypoints: Sequence[Pos], *, hurry: bool) -> Order:
        if (entry := self._entry_for(waypoints[-1])) is None:
            return self.order()
        return self.order(path=(entry, *self._move_from(entry).keep_step(waypoints[-1:], hurry=hurry).path))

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
            move = self._move_from(entry) if (entry := self._entry_for(spot)) else None
            paces = move.paces()[band : band + 1] if move and entry and math.dist(entry, spot) < self._depth else []
            route = move.route(move.order(path=(spot,))) if move and paces else None
            if move and route and paces[0].allows(route) and not route_refusal(self._battle, move.fighter, route):
                yield Way(route.points, paces[0].cost(route))
            else:
                yield None

    def _onward(self, order: Order) -> tuple[Move, Order]:
        move = self._move_from(order.path[0])
        return move, move.order(path=order.path[1:], facing=order.facing)

    def refusal(self, order: Order) -> str:
        if not order.path or order.path[0] != self._entry(order.path[0][0]):
            return "Move on from your own table edge."
        move, onward = self._onward(order)
        return standing_refusal(self._battle, self._fighter, order.path[0]) or (
            move.refusal(onward) if onward.path else ""
        )

    def sample(self, rng: Random) -> Order | None:
        entry = self._entry(rng.uniform(1, self._battle.table.size[0] - 1))
        return self.first_legal(
            [self.order(path=(entry, rounded(entry[0], entry[1] + _inward(self._edge) * rng.uniform(1, 8), 0)))]
        )

    def describe(self, order: Order) -> Preview:
        move, onward = self._onward(order)
        if onward.path:
            return move.preview(onward)
        return warn_of_the_watch(
            self._battle, self._fighter, Preview(title=self.label, path=order.path, mover=self.unit)
        )

    def perform(self, order: Order) -> Steps[None]:
        fighter = self._fighter
        facing = (90.0 * _inward(self._edge) if order.facing is None else order.facing) % 360
        arrives = change(
            fighter, away="", on_table=True, pos=order.path[0], facing=facing, move="walk", head_start=BASE_WIDTH
        )
        yield Event(RULE, f"{fighter.name} moves on to the table.", actor=fighter.id, changes=(arrives,))
        if order.path[1:]:
            move = Move(self._battle, fighter)
            yield from move.perform(move.order(path=order.path[1:], facing=order.facing))
        else:
            yield from through_the_light(self._battle, fighter, order.path)


class WalkOn(PickASpot):
    """The Sentinel is set down at the edge, and then has the rest of its move."""

    action, label, rule, icon = "move-on", "Walk on", "tank.sentinel", "reserve"
    hint = "Click a place on the barracks edge."
    wrong_spot = "Choose a place on the barracks edge."

    def __init__(self, battle: ClassicBattle, pilot: Fighter, walker: Tank) -> None:
        park = TankParkState.of(battle)
        self.unit, self._battle, self._pilot, self._walker = pilot.id, battle, pilot, walker
        self._facing = 90.0 * _inward(park.barracks_edge) % 360
        things = [Thing("piece", piece.outline) for piece in battle.terrain.pieces]
        things += [Thing(fighter.id, centre=fighter.pos[:2], radius=BASE_RADIUS) for fighter in battle.present()]
        things += [Thing(bike.id, bike.outline) for bike in battle.bikes.values() if bike.on_table]
        y = park.barracks_edge + _inward(park.barracks_edge) * walker.design.size[0] / 2
        xs = range(2, int(battle.table.size[0]) - 1, 2)
        self.spots = tuple(
            rounded(x, y, 0) for x in xs if not overlapping(walker.hull, Pose(x, y, self._facing), things)
        )

    def why_barred(self) -> str:
        return "" if self.spots else "There is no room on the edge."

    def preview(self, order: Order) -> Preview:
        return Preview(title=self.label, refusal=self.refusal(order), path=order.path)

    def perform(self, order: Order) -> Steps[None]:
        battle, walker, (x, y, _) = self._battle, self._walker, order.path[0]
        placed = change(walker, on_table=True, running=True, pos=order.path[0], facing=self._facing, shells=())
        yield Event(self.rule, "", changes=(placed, battle.parked(walker, Pose(x, y, self._facing))))
        changes = (
            *seated(walker, self._pilot, walker.design.seats[0]),
            change(walker, new_driver=False, moved=walker.design.size[0]),
        )
        yield Event(self.rule, f"{walker.name} stalks on to the table.", actor=walker.id, changes=changes)


class WheelOn(PickASpot):
    """A bike is set down at the edge, stopped and with everyone aboard, and then has its move."""

    action, label, rule, icon = "move-on", "Wheel on", RULE, "reserve"
    hint = "Click a place on your table edge. Nobody hears the bike until it is ridden."
    wrong_spot = "Choose a place on your table edge."

    def __init__(self, battle: ClassicBattle, fighter: Fighter, bike: Bike) -> None:
        self.unit, self._battle, self._bike = fighter.id, battle, bike
        self._facing = 90.0 * _inward(outside_edge(battle)) % 360

    @cached_property
    def spots(self) -> tuple[Pos, ...]:  # type: ignore[override]
        battle, bike, table = self._battle, self._bike, inset(self._battle.table, "table")
        y = abs(outside_edge(battle) - bike.hull.length / 2 - _TAIL_ROOM)
        spots = (rounded(x, y, 0) for x in range(1, int(battle.table.size[0])))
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


class _SlipAway(Leave):
    rule = RULE
    hint = "Move off the table for good, by any edge but the one by the barracks."


@points.OTHER_UNITS.attach(RAID)
def those_in_reserve(battle: ClassicBattle) -> Iterator[str]:
    return (fighter.id for fighter in battle.ready(battle.active))


@points.MOVEMENT_OPTIONS.attach(RAID)
def coming_and_going(battle: ClassicBattle, unit: str, options: list[Option]) -> list[Option]:
    fighter = battle.fighters.get(unit)
    if fighter and fighter.away == "ready":
        if bike := battle.bikes.get(fighter.aboard):
            return [WheelOn(battle, fighter, bike)]
        return [
            WalkOn(battle, fighter, battle.tanks[SENTINEL])
            if unit == TankParkState.of(battle).specials[PILOT]
            else MoveOn(battle, fighter)
        ]
    if fighter and fighter.side == CULT and not fighter.aboard and not fighter.casualty:
        leave = _SlipAway(Move(battle, fighter), [outside_edge(battle)])
        return [*options, leave] if leave.spots() else options
    return options
