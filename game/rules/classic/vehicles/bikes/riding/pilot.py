"""A rider's safest way to a place, and his ways at an enemy."""

from collections.abc import Iterator, Sequence
from typing import Literal, Protocol

import shapely

from game.core.orders import Order
from game.core.space import Pos, ahead, bearing, flat_distance
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.fighting.melee import ARMS_REACH
from game.rules.classic.vehicles.bikes.fighting.passing import is_within_reach
from game.rules.classic.vehicles.bikes.riding.bands import ANY_NUMBER, TURN, safe_turns
from game.rules.classic.vehicles.bikes.riding.ground import decks
from game.rules.classic.vehicles.bikes.riding.hazards import hazards
from game.rules.classic.vehicles.bikes.riding.next_turn import NextTurn
from game.rules.classic.vehicles.bikes.riding.ride import passage
from game.rules.classic.vehicles.bikes.riding.ride_preview import Risks
from game.rules.classic.vehicles.bikes.riding.steering import fitted, legs_through
from game.rules.classic.vehicles.bikes.riding.track import Leg, Ride, Station
from game.rules.classic.vehicles.bikes.state import SAFE_SPEED, Bike
from game.rules.common.piloting import THERE, Pilot, Trial
from game.table.motion import Pose
from game.table.motion.clearance import Hazard
from game.table.motion.contacts import reach_of
from game.table.motion.room import Fan
from game.table.motion.ways import Handling, Way
from game.table.surfaces import Floats
from game.table.terrain import BASE_RADIUS, HEADROOM

Attack = Literal["pass", "ride-up", "run-down"]

_RAY = 5.0  # degrees
_A_BAD_END = 8.0  # inches: what it is worth not to be pointed at a wall next turn
_WAYS_TRIED = 6
_BY_A_RAMP = 1.0  # inches from the straight line
_BENDS = [(share, aside) for aside in (0.0, 0.15, -0.15, 0.3, -0.3, 0.5, -0.5) for share in (0.5, 0.25, 0.75)]


class Riding(Protocol):
    battle: ClassicBattle
    bike: Bike
    band: int
    least: float
    most: float

    def plan(self, waypoints: Sequence[Pos]) -> Order: ...
    def legs(self, order: Order) -> list[Leg]: ...
    def ride_of(self, legs: Sequence[Leg]) -> Ride: ...
    def lay(self, legs: Sequence[Leg]) -> list[Station]: ...
    def order_for(self, legs: Sequence[Leg]) -> Order: ...
    def refusal(self, order: Order) -> str: ...


class BikePilot(Pilot):
    def __init__(self, option: Riding) -> None:
        self._option, self._battle, self._bike = option, option.battle, option.bike
        bike, safe = option.bike, safe_turns(option.bike, option.band)
        handling = Handling(option.most, option.least, pivots=False)
        if safe != ANY_NUMBER:
            handling = handling._replace(turn=TURN, safe_turns=safe, free_start=not bike.moving)
        super().__init__(bike.hull, bike.pos, bike.facing, handling, option.battle.table.size)
        self.fan = Fan(bike.pos, bike.facing, min(180.0, TURN * safe) if bike.moving else 180.0, _RAY, self._run)

    def _run(self, heading: float) -> Sequence[Pos]:
        """Up to the first thing that needs a roll."""
        points: list[Pos] = []
        for station in self._option.lay([Leg(heading, self.handling.most)]):
            if station.kind not in ("", "turn"):
                return [*points, ahead(station.pos, heading, -min(0.15, station.along))]
            points.append(station.pos)
        return points

    def costs(self, points: Floats) -> Floats:
        """It is set back from the table's edge if it would end overhanging."""
        costs, margin = super().costs(points), reach_of(self.hull)
        inside = (points[:, :2] >= margin) & (points[:, :2] <= [side - margin for side in self.size])
        costs[~inside.all(1) | (costs < self.handling.least)] = float("inf")
        return costs

    def find_hazards(self) -> Sequence[Hazard]:
        return hazards(self._battle, self._bike, self._option.band)

    def plain(self, waypoints: Sequence[Pos]) -> Order:
        return self._option.plan(waypoints)

    def along(self, points: Sequence[Pos]) -> Order:
        return self._option.order_for(fitted(legs_through(self.pos, points), self.handling.least, self.handling.most))

    def trial(self, order: Order) -> Trial | None:
        option = self._option
        if option.refusal(order):
            return None
        ride = option.ride_of(option.legs(order))
        track = option.lay(ride.legs)
        risks, end = Risks(self._battle, self._bike, ride, track), track[-1]
        risk = 1 - float(risks.control) + 3 * bool(risks.loss)
        hurts = any(station.kind in ("fighter", "breakable") for station in track)
        clear = risk >= 1 or end.kind == "exit" or NextTurn(self._battle, self._bike, ride, end).is_clear
        return Trial(order, end.pos, end.along, risk or 0.01 * hurts, end.kind == "exit", 0 if clear else _A_BAD_END)

    def other_ways(self, goal: Pos) -> Iterator[Order]:
        """The search keeps to one floor. Ramps, jumps and drops are found by riding ways with one bend."""
        apart, floors = flat_distance(self.pos, goal), decks(self._battle.terrain)
        if apart > self.handling.most + THERE:
            return
        direct = shapely.LineString([self.pos[:2], goal[:2]])
        ramps = (each.support for each in floors.surfaces if not each.is_level)
        if self.pos[2] or goal[2] or any(direct.distance(ramp) < _BY_A_RAMP for ramp in ramps):
            line = Pose(*self.pos[:2], bearing(self.pos, goal))
            for x, y in (line.to_table((apart * share, apart * aside)) for share, aside in _BENDS):
                yield self.along([(x, y, 0.0), goal])
        for share in (0.15, 0.3, 0.45, 0.6, 0.75):
            yield self.along([ahead(self.pos, self.start.facing, apart * share), goal])

    def can(self, attack: Attack, enemy: Fighter) -> bool:
        """At this speed, if nothing is in the way."""
        least, most = self.handling.least, self.handling.most
        if attack == "ride-up":
            most = min(most, SAFE_SPEED) if least <= SAFE_SPEED else -1.0
        near = flat_distance(self.pos, enemy.pos) <= most + reach_of(self.hull) + BASE_RADIUS + ARMS_REACH
        return near and most > (SAFE_SPEED if attack == "pass" else 0)

    def attack(self, attack: Attack, enemy: Fighter) -> Iterator[Trial | None]:
        """Each ride that does it, among a few, with None between the slices of work."""
        yield from self.grow()
        for way in self._ways_at(attack, enemy):
            trial = self.trial(self.along(way.points)) if way else None
            yield (
                trial
                if trial and trial.risk < 3 and not trial.leaves and self.does(attack, trial.order, enemy)
                else None
            )

    def _ways_at(self, attack: Attack, enemy: Fighter) -> Iterator[Way | None]:
        spot, nose = enemy.pos[:2], self.hull.length / 2 + BASE_RADIUS
        carrier = self._battle.vehicles.get(enemy.aboard)
        beside = self.hull.width / 2 + BASE_RADIUS + ARMS_REACH * (0.9 if carrier else 0.55)
        if attack == "run-down":
            yield from self.ways.to(spot, _WAYS_TRIED, nose + 0.05)
        elif attack == "pass":
            for least in (SAFE_SPEED + 0.1, self.handling.most):
                yield from self.ways.past(spot, beside, least, _WAYS_TRIED // 2)
        else:
            for turn in (0, 45, -45, 90, -90, 135, -135):
                apart = beside if abs(turn) == 90 else nose + ARMS_REACH / 2
                ways = self.ways.to(ahead(enemy.pos, bearing(spot, self.pos) + turn, apart)[:2], 1)
                yield ways[0] if ways else None

    def does(self, attack: Attack, order: Order, enemy: Fighter) -> bool:
        ride = self._option.ride_of(self._option.legs(order))
        track = self._option.lay(ride.legs)
        end, hits = track[-1], any(station.unit in (enemy.id, enemy.aboard or enemy.id) for station in track)
        if attack == "run-down" or hits:
            return attack == "run-down" and hits
        if attack == "pass":
            return is_within_reach(self._bike, passage(track, ride), enemy)
        gap = self.hull.distance(Pose(*end.pos[:2], end.facing), enemy.pos[:2]) - BASE_RADIUS
        return ride.speed <= SAFE_SPEED and gap <= ARMS_REACH and abs(end.pos[2] - enemy.pos[2]) <= HEADROOM
