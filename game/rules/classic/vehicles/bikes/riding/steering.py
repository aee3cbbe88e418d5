"""From where a player points to a ride that the rules allow."""

import math
from collections.abc import Callable, Iterator, Sequence

from game.core.space import Pos, ahead, flat_distance
from game.rules.classic.vehicles.bikes.riding.bands import TURN, safe_turns, swing, turns_in
from game.rules.classic.vehicles.bikes.riding.track import GONE, STOPS, Leg, Station
from game.rules.classic.vehicles.bikes.state import Bike

_ROLL = 1.5  # inches ridden before each part of a curve
_STRAIGHT = 1.5  # degrees that are no reason to turn
_FORGIVEN = 10.0  # degrees given up to save a skid turn
_DOG_LEGS = (0.3, 0.6)  # shares of the way to ride before turning, where a curve is blocked
_SHORT_OF = 0.15
_BAD = {"skid": 2.0, "fighter": 1.0, "breakable": 3.0, "edge": 2.0, "terrain": 6.0}

Layer = Callable[[Sequence[Leg]], list[Station]]


def heading_to(a: Pos, b: Pos) -> float:
    return math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))


def legs_through(start: Pos, path: Sequence[Pos]) -> list[Leg]:
    """Points in line make one leg, so that a path may show every rise and fall of the ground."""
    legs: list[Leg] = []
    corner = last = start
    for point in path:
        if flat_distance(last, point) < 0.01:
            continue
        in_line = legs and abs(swing(heading_to(corner, last), heading_to(last, point))) < 0.5
        if in_line:
            legs.pop()
        else:
            corner = last
        legs.append(Leg(heading_to(corner, point), flat_distance(corner, point)))
        last = point
    return legs


def fitted(legs: Sequence[Leg], least: float, most: float) -> list[Leg]:
    """Run on to the least distance, or cut to the most."""
    kept, gone = [], 0.0
    for leg in legs:
        if gone < most - 0.05:
            kept.append(Leg(leg.heading, min(leg.length, most - gone)))
            gone += kept[-1].length
    if kept and gone < least:
        kept[-1] = Leg(kept[-1].heading, kept[-1].length + least - gone)
    return kept


def steer(
    bike: Bike, band: int, limits: tuple[float, float], waypoints: Sequence[Pos], lay: Layer, *, leaving: bool
) -> list[Leg]:
    """The way with the least trouble among a few that lead to the last waypoint. `leaving` if that is off the table."""
    legs: list[Leg] = []
    for waypoint in waypoints[:-1]:
        legs += next(_ways(bike, band, legs, waypoint), [])
    best: tuple[float, list[Leg]] = (math.inf, [])
    for way in _ways(bike, band, legs, waypoints[-1]):
        whole = fitted([*legs, *way] or [Leg(bike.facing, 0.0)], *limits)
        trouble, whole = _eased(whole, limits, lay, leaving)
        best = min(best, (trouble, whole), key=lambda entry: entry[0])
        if not trouble:
            break
    return best[1]


def _eased(legs: list[Leg], limits: tuple[float, float], lay: Layer, leaving: bool) -> tuple[float, list[Leg]]:
    """How much trouble a way is. It pulls up short of a crash, or of a flight that it cannot finish, if it may."""
    least, most = limits
    track, wanted = lay(legs), sum(leg.length for leg in legs)
    trouble = sum(_BAD.get(station.kind, 0.0) for station in track)
    end = track[-1]
    if end.along > most + 0.01:
        end = next((station for station in reversed(track) if station.kind in ("ramp", "edge")), end)
    elif end.kind not in (*STOPS, "terrain") or (leaving and end.kind == "exit"):
        return trouble, legs
    if end.along - _SHORT_OF < max(least, _SHORT_OF):
        return trouble + (200 if end.kind in GONE else 100) - end.along, legs
    return trouble + wanted - end.along, fitted(legs, least, end.along - _SHORT_OF)


def _ways(bike: Bike, band: int, before: Sequence[Leg], goal: Pos) -> Iterator[list[Leg]]:
    """A curve if it takes no more turns than turning at once; then that; then dog-legs."""
    pos, facing = bike.pos, bike.facing
    free = not bike.moving
    spare = safe_turns(bike, band)
    for leg in before:
        spare -= 0 if free else turns_in(swing(facing, leg.heading))
        pos, facing, free = ahead(pos, leg.heading, leg.length), leg.heading, False
    distance, angle = flat_distance(pos, goal), swing(facing, heading_to(pos, goal))
    if distance < 0.1:
        yield []
        return
    safe = 360.0 if free else TURN * max(0, spare)
    if abs(angle) < _STRAIGHT:
        angle = 0.0
    elif safe < abs(angle) <= safe + _FORGIVEN:
        angle = math.copysign(safe, angle)
    allowed = max(turns_in(angle), min(spare, 4))
    if angle and not free and (curve := _curve(pos, facing, goal, allowed)):
        yield curve
    yield [Leg(facing + angle, distance)]
    for share in _DOG_LEGS if angle else ():
        corner = ahead(pos, facing, distance * share)
        if turns_in(swing(facing, heading_to(corner, goal))) <= allowed:
            yield [Leg(facing, distance * share), Leg(heading_to(corner, goal), flat_distance(corner, goal))]


def _curve(pos: Pos, facing: float, goal: Pos, turns: int) -> list[Leg]:
    legs = []
    for _ in range(turns):
        legs.append(Leg(facing, _ROLL))
        pos = ahead(pos, facing, _ROLL)
        angle = swing(facing, heading_to(pos, goal))
        if abs(angle) <= TURN:
            return [*legs, Leg(facing + angle, flat_distance(pos, goal))]
        facing += math.copysign(TURN, angle)
    return []
