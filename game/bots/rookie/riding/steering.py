"""Choosing a bike's ride: toward a good shot or a pass at the enemy, and never faster than it can slow down from."""

from collections.abc import Iterator, Sequence

import numpy as np

from game.bots.rookie.boldness import urgency
from game.bots.rookie.fighting import edge_in_a_fight
from game.bots.rookie.outlook import Outlook
from game.bots.rookie.riding.lines import Line, Lines, half_width
from game.bots.rookie.riding.roads import NO_WAY, roads
from game.core.orders import Order
from game.core.space import Pos, ahead, angle_between, bearing, flat_distance
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.fighting.melee import ARMS_REACH
from game.rules.classic.vehicles.bikes.riding.bands import TURN, limits
from game.rules.classic.vehicles.bikes.riding.ride_orders import RideAt
from game.rules.classic.vehicles.bikes.riding.ride_preview import Risks
from game.rules.classic.vehicles.bikes.riding.track import Leg
from game.rules.classic.vehicles.bikes.seats import crew
from game.rules.classic.vehicles.bikes.state import COMBAT, SAFE_SPEED, SLOW, Bike
from game.table.surfaces import Floats
from game.table.terrain import BASE_RADIUS, HEADROOM

_NEAR_ENOUGH = 7.0
_AN_INCH_NEARER = 0.02
_AN_INCH_TOO_NEAR = 0.01
_AN_INCH_RIDDEN = 0.018
_KEEPING_UP_SPEED = 0.15  # it is harder to hit, cannot be charged, and may strike in passing
_NEXT_TURN = 0.7  # of the progress that a clear road ahead promises
_A_PASS = 0.25
_CAUTION = 0.4
_RUNNING_OFF = 0.6  # of ending a ride pointed at a river or the table's edge
_AT_SPEED = 0.7  # of a shot's worth, at such a bike or from it
_BEHIND = 130.0  # degrees from straight ahead at which a rider cannot shoot
_LINES_WEIGHED, _LINES_TRIED = 7, 60
_APART = 2.0
_ESCAPES = (0, 15, -15, 30, -30, 45, -45, 68, -68, 90, -90)


def best_ride(
    battle: ClassicBattle, bike: Bike, options: Sequence[RideAt], places: Sequence[Pos], *, fleeing: bool = False
) -> Order:
    """`options` are those not barred, slowest first. One that is `fleeing` goes right up to a place."""
    near = 0.0 if fleeing else _NEAR_ENOUGH
    lines = list(_promising(battle, bike, options, places, near)) if bike.pos[2] == 0 and places else []
    if options[0].band == SLOW:
        stay = Line(options[0], (), bike.pos)
        lines.append((float(_progress(battle, bike, places, near, np.array(bike.pos[0]), np.array(bike.pos[1]))), stay))
    aboard = crew(battle, bike)
    outlook = Outlook(battle, aboard[0])
    scored = [(merit + _prospect(battle, bike, outlook, len(aboard), line), line) for merit, line in lines]
    best_first = (line for _, line in sorted(scored, key=lambda entry: -round(entry[0], 6)))
    for option, legs, _ in best_first:
        if _safety(battle, bike, option, legs) == 1 and not option.refusal(order := option.order_for(legs)):
            return order
    return _least_bad(battle, bike, options[0])


def _progress(battle: ClassicBattle, bike: Bike, places: Sequence[Pos], near: float, xs: Floats, ys: Floats) -> Floats:
    if not places:
        return np.zeros(np.shape(xs))
    to_go = roads(battle.table).distances(places, half_width(bike), xs, ys) % NO_WAY
    beyond = to_go - near / urgency(battle)
    return np.where(beyond > 0, -beyond * _AN_INCH_NEARER * urgency(battle), beyond * _AN_INCH_TOO_NEAR)


def _promising(
    battle: ClassicBattle, bike: Bike, options: Sequence[RideAt], places: Sequence[Pos], near: float
) -> Iterator[tuple[float, Line]]:
    """The best by all that needs no line of sight, and not too like each other."""
    lines = Lines(battle, bike, options)
    rows, columns = lines.bands.nonzero()
    xs, ys, angles = lines.xs[rows, columns], lines.ys[rows, columns], np.radians(lines.facings[rows, columns])
    merits = _progress(battle, bike, places, near, xs, ys)
    onward = np.max([_progress(battle, bike, places, near, *ends) for ends in lines.run_outs(rows, columns)], axis=0)
    merits += (onward - merits) * _NEXT_TURN + lines.along[columns] * _AN_INCH_RIDDEN
    merits += (lines.along[columns] > SAFE_SPEED) * _KEEPING_UP_SPEED
    reach = bike.hull.width / 2 + BASE_RADIUS + ARMS_REACH - 0.1
    passes = [lines.passes(enemy.pos, reach)[rows, columns] * edge for enemy, edge in _prey(battle, bike, options[-1])]
    if passes:
        merits += np.max(passes, axis=0) * (lines.along[columns] > SAFE_SPEED) * _A_PASS
    merits, found = merits.round(6), 0
    for _ in range(_LINES_TRIED):
        if found == _LINES_WEIGHED or not np.isfinite(merits).any():
            return
        best = int(merits.argmax())
        merit, line = float(merits[best]), lines.line(rows[best], columns[best])
        alike = np.hypot(xs - xs[best], ys - ys[best]) < _APART
        if lines.can_slow_down(line):
            peril = _peril(battle, bike, line) if near else 0.0
            found += peril < _RUNNING_OFF / 2
            yield merit - peril, line
        else:
            alike &= (lines.bands[rows, columns] > COMBAT) & (abs(angles - angles[best]) < 0.3)
        merits[alike] = -np.inf


def _peril(battle: ClassicBattle, bike: Bike, line: Line) -> float:
    """One hit can leave it running on unsteered: most likely straight, or else 45° to either side."""
    heading, far = line.legs[-1].heading, limits(bike, line.option.band)[1]
    ways = ((0, 0.6), (TURN, 0.2), (-TURN, 0.2))
    runs_off = roads(battle.table).runs_off
    return _RUNNING_OFF * sum(odds for turn, odds in ways if runs_off(line.end, heading + turn, far))


def _prey(battle: ClassicBattle, bike: Bike, fastest: RideAt) -> Iterator[tuple[Fighter, float]]:
    """Those whom the rider would likely beat in passing."""
    rider = crew(battle, bike)[0]
    for enemy in battle.enemies(rider) if fastest.most > SAFE_SPEED else ():
        near = enemy.pos[2] < HEADROOM and flat_distance(enemy.pos, bike.pos) <= fastest.most + 2
        if near and not (enemy.casualty or enemy.hidden) and (edge := edge_in_a_fight(battle, rider, enemy)) > 0:
            yield enemy, 0.5 + edge


def _prospect(battle: ClassicBattle, bike: Bike, outlook: Outlook, guns: int, line: Line) -> float:
    prospect = outlook.at(line.end)
    facing = line.legs[-1].heading if line.legs else bike.facing
    if prospect.shot.at and angle_between(facing, bearing(line.end, prospect.shot.at)) > _BEHIND:
        guns -= 1
    worth = prospect.shot.worth * guns - prospect.danger * _CAUTION / urgency(battle)
    return worth * (_AT_SPEED if sum(leg.length for leg in line.legs) > SAFE_SPEED else 1.0)


def _safety(battle: ClassicBattle, bike: Bike, option: RideAt, legs: Sequence[Leg]) -> float:
    """The chance to keep control. Even a crash is better than the table's edge, and that than a river."""
    track = option.lay(legs)
    if any(station.kind == "river" or station.over_river for station in track):
        return -2.0
    return -1.0 if track[-1].kind == "exit" else float(Risks(battle, bike, option.ride_of(legs), track).control)


def _least_bad(battle: ClassicBattle, bike: Bike, slowest: RideAt) -> Order:
    """With no clear line, brake hard and try the rules' own planner, and then any way at all."""
    planned = (slowest.plan([ahead(bike.pos, bike.facing + turn, max(0.5, slowest.least))]) for turn in _ESCAPES)
    return max(
        (*planned, *slowest.shortest_ways()),
        key=lambda order: (not slowest.refusal(order), _safety(battle, bike, slowest, slowest.legs(order))),
    )
