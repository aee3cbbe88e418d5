"""A ride laid on the table: where it leads, and all that it meets, if every roll goes well.

The preview, the ride itself and the bots all read the same track.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

import numpy as np
import shapely

from game.core.space import Pos, ahead, flat_distance, rounded
from game.rules.classic.movement.river import rivers
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.riding.bands import TURN, safe_turns, swing, turns_in
from game.rules.classic.vehicles.bikes.riding.ground import KERB, REACH, Deck, breaks, can_cross, decks
from game.rules.classic.vehicles.bikes.state import Bike
from game.table.edges import LEAST_DROP
from game.table.motion import Course, Hull, Pose, Thing, overlapping, sweep
from game.table.predicates import intersects_xy
from game.table.surfaces import Floats
from game.table.terrain import BASE_RADIUS, HEADROOM, Piece

Kind = Literal[
    "",
    "turn",
    "skid",
    "ramp",  # where a jump takes off
    "jump",  # where it lands
    "edge",  # where a drop begins
    "drop",
    "terrain",
    "pool",
    "river",
    "exit",  # where its middle crosses the table's edge
    "fighter",
    "bike",
    "breakable",
    "solid",
]
GONE = ("river", "exit")
STOPS = (*GONE, "pool", "bike", "solid")
COLLISIONS = ("fighter", "bike", "breakable", "solid")
_STEP = 0.1
_HAIR = 0.002  # keeps a rounded point on the table
_NUDGES = (0.05, 0.1, 0.2, 0.35, 0.5, 0.75, 1.0, 1.3, 1.6, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0)


class Leg(NamedTuple):
    heading: float
    length: float


class Station(NamedTuple):
    """A point of a track, and what happens there."""

    along: float
    pos: Pos
    facing: float
    kind: Kind = ""
    size: float = 0.0  # the width of a jump, or the height of a drop
    unit: str = ""
    piece: Piece | None = None
    over_river: bool = False  # of a take-off: with no jump, it would end in a river


class Ride(NamedTuple):
    """What a bike sets out to do, or what is left of that."""

    band: int
    speed: float
    legs: tuple[Leg, ...]
    manner: Literal["steered", "straight", "wild"] = "steered"
    turns: int = 0  # made so far
    free_start: bool = False  # its first change of direction is no turn
    no_ramp: bool = False  # the first gap is not jumped

    @property
    def length(self) -> float:
        return sum(leg.length for leg in self.legs)

    def after(self, along: float) -> "Ride":
        legs = []
        for leg in self.legs:
            if along <= leg.length:
                legs.append(Leg(leg.heading, leg.length - max(0.0, along)))
            along -= leg.length
        return self._replace(legs=tuple(legs), free_start=False)


def lay(battle: ClassicBattle, bike: Bike, ride: Ride) -> list[Station]:
    """It begins where the bike is, and ends early at anything that is sure to stop it."""
    layer = _Layer(battle, bike, ride)
    track = [layer.here]
    for station in layer.stations():
        track.append(station)
        if station.kind in STOPS or (station.kind == "terrain" and ride.manner != "wild"):
            break
    return track


def resting_place(battle: ClassicBattle, bike: Bike, pos: Pos, facing: float) -> Pos:
    """The nearest place on the same floor where it overlaps nothing, and is wholly on the table and ashore.

    A turn or a landing can leave it too close, and a move can end with its nose over the edge.
    """
    floors, (width, depth) = decks(battle.terrain), battle.table.size
    others = [Thing(other.id, other.outline) for other in _other_bikes(battle, bike, pos[2])]
    others += [Thing("river", each.outline) for each in rivers(battle.table) if abs(each.base - pos[2]) < KERB]
    others += [Thing(each.id, centre=each.pos[:2], radius=BASE_RADIUS) for each in _held_fast(battle, bike, pos[2])]
    around = (ahead(pos, facing + 180 + 30 * n, radius) for radius in _NUDGES for n in sorted(range(-5, 7), key=abs))
    for x, y, _ in (each for spots in ((pos,), around) for each in spots):
        pose = Pose(x, y, facing)
        if not all(0 <= across <= width and 0 <= down <= depth for across, down in bike.hull.at(pose)):
            continue
        z, index = floors.below(x, y, pos[2] + KERB)
        firm = pos[2] - z < LEAST_DROP and floors[index].going((x, y, z)) != "river"
        if firm and not overlapping(bike.hull, pose, [*floors[index].near((x, y), (x, y)), *others]):
            return rounded(x, y, z)
    return pos


def _held_fast(battle: ClassicBattle, bike: Bike, z: float) -> Iterator[Fighter]:
    """Those in someone else's fight, who cannot make way for it as others do."""
    fighting = (each for each in battle.fighters.values() if each.foes and not each.aboard)
    level = (each for each in fighting if abs(each.pos[2] - z) < HEADROOM)
    return (each for each in level if all(foe.aboard != bike.id for foe in battle.foes(each)))


def to_the_edge(battle: ClassicBattle, pos: Pos, heading: float) -> float:
    """How far the table goes on that way."""
    ways = zip(pos, battle.table.size, (math.cos(math.radians(heading)), math.sin(math.radians(heading))), strict=False)
    return max(0.0, min(((side - _HAIR if way > 0 else _HAIR) - at) / way for at, side, way in ways if abs(way) > 1e-9))


def _other_bikes(battle: ClassicBattle, bike: Bike, z: float) -> list[Bike]:
    return [b for b in battle.bikes.values() if b.on_table and b.id != bike.id and abs(b.pos[2] - z) < HEADROOM]


@cache
def _front_half(hull: Hull) -> Hull:
    half = shapely.clip_by_rect(shapely.Polygon(hull.outline), 0, -REACH, REACH, REACH)
    return hull._replace(outline=tuple(half.exterior.coords[:-1]))


class _Layer:
    def __init__(self, battle: ClassicBattle, bike: Bike, ride: Ride) -> None:
        self.battle, self.bike, self.ride = battle, bike, ride
        self.floors = decks(battle.terrain)
        self.here = Station(0.0, bike.pos, bike.facing)
        self.turns, self.no_ramp = ride.turns, ride.no_ramp or ride.manner != "steered"
        self.met: set[object] = set()
        self.swung = False  # a turn or a landing has put its front somewhere new

    def stations(self) -> Iterator[Station]:
        goal = 0.0
        for number, leg in enumerate(self.ride.legs):
            yield from self._turn(leg.heading, free=self.ride.free_start and not number)
            goal += leg.length
            while goal - self.here.along > 0.001:
                yield from self._drive(goal - self.here.along)

    def _turn(self, heading: float, *, free: bool) -> Iterator[Station]:
        """The hull is not swept through a turn: its tail may swing past a wall, but its front must end up clear."""
        start = self.here.facing
        angle = swing(start, heading)
        count = turns_in(angle)
        for number in range(1, count + 1):
            facing = heading if number == count else start + math.copysign(TURN * number, angle)
            self.turns += not free
            kind: Kind = "" if free else "skid" if self.turns > safe_turns(self.bike, self.ride.band) else "turn"
            yield Station(self.here.along, self.here.pos, round(facing % 360, 3), kind)
            self.swung = True
        self.here = Station(self.here.along, self.here.pos, round(heading % 360, 3))

    def _drive(self, length: float) -> Iterator[Station]:
        """Straight on, as far as the surface that it is on goes."""
        _, (x, y, z), facing = self.here[:3]
        room = to_the_edge(self.battle, self.here.pos, facing)
        steps = np.append(np.arange(0, min(length, room) - 0.001, _STEP), min(length, room))
        xs, ys = x + steps * math.cos(math.radians(facing)), y + steps * math.sin(math.radians(facing))
        raised = self.floors.heights(xs, ys)
        index = self.floors.below(x, y, z + KERB)[1]
        last, beyond = len(steps) - 1, (z, index)
        for n in range(1, len(steps) if raised else 0):
            beyond = self._under(raised, n, z)
            if beyond[1] != index or z - beyond[0] > LEAST_DROP:
                last = n - 1
                break
            z = beyond[0]
        deck = self.floors[index]
        river = self._river_to_jump(deck, xs, ys, last)
        last = river[0] if river else last
        met = [*self._contacts(deck, float(steps[last])), *self._bad_ground(deck, steps[: last + 1], xs, ys)]
        yield from sorted(met, key=lambda station: station.along)
        self.here = self._on(deck, float(steps[last]))
        if river:
            yield from self._fly(deck, float(steps[river[1]] - steps[last]), z + KERB, river[2], over_river=True)
        elif last == len(steps) - 1:
            yield self.here._replace(kind="exit") if length > room else self.here
        elif z - beyond[0] <= LEAST_DROP:
            along = self.here.along + float(steps[last + 1] - steps[last])
            self.here = Station(along, rounded(xs[last + 1], ys[last + 1], beyond[0]), facing)
            yield self.here
        else:
            far = next((n for n in range(last + 2, len(steps)) if z - self._under(raised, n, z)[0] < LEAST_DROP), 0)
            span = shapely.LineString([(xs[last], ys[last]), (xs[far], ys[far])]).difference(deck.surface.support)
            gap = round(span.difference(self.floors.surfaces[self._under(raised, far, z)[1]].support).length, 2)
            if far and self._clears(gap):
                x, y, _ = ahead(self.here.pos, facing, z - beyond[0])
                floor, below = self.floors.below(x, y, z - LEAST_DROP)
                wet = self.floors[below].going((x, y, floor)) == "river"
                yield from self._fly(deck, float(steps[far] - steps[last]), z + KERB, gap, over_river=wet)
            else:
                self.no_ramp = self.ride.manner != "steered"
                yield from self._fly(deck, z - beyond[0], z - LEAST_DROP, 0.0)

    def _clears(self, gap: float) -> bool:
        return 0 < gap <= self.ride.speed / 2 and not self.no_ramp

    def _river_to_jump(self, deck: Deck, xs: Floats, ys: Floats, last: int) -> tuple[int, int, float] | None:
        """The steps at which it takes off and lands, and the river's width, if it comes to one that it can clear."""
        river = deck.patches["river"]
        if self.no_ramp or river.is_empty:
            return None
        wet = intersects_xy(river, xs[: last + 1], ys[: last + 1])
        first = int(wet.argmax())
        if not first or wet[first:].all():
            return None
        near, far = first - 1, first + int(wet[first:].argmin())
        width = round(shapely.LineString([(xs[near], ys[near]), (xs[far], ys[far])]).intersection(river).length, 2)
        return (near, far, width) if self._clears(width) else None

    def _under(self, raised: Sequence[tuple[int, list[float]]], n: int, z: float) -> tuple[float, int]:
        best = (0.0, 0)
        for index, heights in raised:
            if 0 <= heights[n] <= z + (KERB if self.floors.surfaces[index].is_level else LEAST_DROP):
                best = max(best, (heights[n], index))
        return best

    def _fly(
        self, deck: Deck, length: float, ceiling: float, gap: float, *, over_river: bool = False
    ) -> Iterator[Station]:
        """A jump across a gap, or with none a drop. Anything tall in the way brings it straight down."""
        start = self.here
        yield start._replace(kind="ramp" if gap else "edge", over_river=over_river)
        struck = next((each for each in self._contacts(deck, length, aloft=True) if each.kind in STOPS), None)
        if struck:
            length = max(_STEP, struck.along - start.along)
        if (room := to_the_edge(self.battle, start.pos, start.facing)) < length:
            yield Station(start.along + room, rounded(*ahead(start.pos, start.facing, room)), start.facing, "exit")
        x, y, _ = ahead(start.pos, start.facing, length)
        z, index = self.floors.below(x, y, ceiling)
        self.here, self.swung = Station(start.along + length, rounded(x, y, z), start.facing), True
        height = round(start.pos[2] - z, 2)
        if self.floors[index].going(self.here.pos) == "river":
            yield self.here._replace(kind="river")
        cleared = height < LEAST_DROP
        yield self.here._replace(kind="jump" if cleared else "drop", size=gap if cleared else height)
        if struck:
            yield struck._replace(along=self.here.along, pos=self.here.pos)
        yield from self._contacts(self.floors[index], 0.0)

    def _on(self, deck: Deck, distance: float) -> Station:
        x, y, _ = ahead(self.here.pos, self.here.facing, distance)
        return Station(self.here.along + distance, rounded(x, y, deck.surface.height(x, y)), self.here.facing)

    def _contacts(self, deck: Deck, length: float, *, aloft: bool = False) -> list[Station]:
        start, end = self.here.pos, self._on(deck, length).pos
        pose, hull = Pose(start[0], start[1], self.here.facing), self.bike.hull
        things = [*deck.near(start, end), *self._units(start, end)]
        found = dict.fromkeys(overlapping(_front_half(hull), pose, things), 0.0) if self.swung else {}
        self.swung = False
        course = Course.through(pose._replace(facing=_heading(start, end, pose.facing)), [end[:2]])
        for contact in sweep(hull, course, things):
            found.setdefault(contact.thing, course.driven(contact.progress))
        stations = []
        for thing, distance in found.items():
            piece = deck.pieces.get(thing)
            if (piece or thing) not in self.met:
                if not aloft:
                    self.met.add(piece or thing)
                kind = _kind_of(piece) if piece else "bike" if thing in self.battle.bikes else "fighter"
                stations.append(self._on(deck, distance)._replace(kind=kind, unit="" if piece else thing, piece=piece))
        return stations

    def _units(self, start: Pos, end: Pos) -> Iterator[Thing]:
        """Those who are down are ridden round. Boats and spiders lie below the bank."""
        low, high = min(start[2], end[2]) - HEADROOM, max(start[2], end[2]) + HEADROOM
        within = flat_distance(start, end) + 2 * REACH
        for other in self.battle.bikes.values():
            near = low < other.pos[2] < high and flat_distance(start, other.pos) < within
            if near and other.on_table and other.id != self.bike.id:
                yield Thing(other.id, other.outline)
        for each in self.battle.fighters.values():
            near = low < each.pos[2] < high and flat_distance(start, each.pos) < within
            if near and each.on_table and not (each.aboard or each.casualty or each.wild):
                yield Thing(each.id, centre=each.pos[:2], radius=BASE_RADIUS)

    def _bad_ground(self, deck: Deck, steps: Floats, xs: Floats, ys: Floats) -> Iterator[Station]:
        for going, area in deck.patches.items():
            if going not in self.met and not can_cross(self.bike, self.ride.band, going):
                (inside,) = intersects_xy(area, xs[: len(steps)], ys[: len(steps)]).nonzero()
                if len(inside):
                    self.met.add(going)
                    kind: Kind = "river" if going == "river" else "terrain"
                    yield self._on(deck, float(steps[inside[0]]))._replace(kind=kind)


def _heading(start: Pos, end: Pos, facing: float) -> float:
    """Exactly toward a rounded point, so that the course has no pivot."""
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) if start[:2] != end[:2] else facing


def _kind_of(piece: Piece) -> Kind:
    return "pool" if piece.kind == "impassable" else "breakable" if breaks(piece) else "solid"
