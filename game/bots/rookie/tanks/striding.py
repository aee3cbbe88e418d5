"""One fighter's move toward a place. Tanks need open ground, so a straight line is tried before any path-finding."""

from itertools import compress

import numpy as np

from game.bots.rookie.missions.exposure import Exposure, exposure
from game.core.orders import Order
from game.core.space import Pos, ahead, bearing, flat_distance
from game.rules.classic.movement.moving import Move
from game.rules.classic.movement.pace import pace
from game.rules.classic.state import ClassicBattle, Fighter
from game.scenarios.classic.arrival.moving_on import MoveOn
from game.scenarios.classic.errands import AT_THE_EDGE
from game.scenarios.plot.areas import by_edge, edge_length, far_along, from_edge
from game.table.bases import BASE_WIDTH, TOUCHING
from game.table.ground import ground

_BEARINGS = (0, 12, -12, 25, -25, 40, -40, 60, -60)
_SHARES = (0.99, 0.85, 0.7, 0.49)  # of the move; the last leaves enough to climb a fence
_STRAIGHT_TRIES = 3
_PATH_TRIES = 4
_LEAST_PROGRESS = 0.75
_WELL_ON = 0.3  # of the way in that he wanted; a fence costs half the move
_LOOKS_AHEAD = 14.0
_ENTRY_OFFSETS = tuple(n * 1.25 * side for n in range(16) for side in (1, -1))


def stride(
    battle: ClassicBattle, move: Move, place: Pos, *, may_run: bool = True, minds: Exposure = exposure
) -> Order | None:
    start, fastest = move.fighter.pos, move.paces()[-1 if may_run else 0]
    distance = flat_distance(start, place)
    if distance < _LEAST_PROGRESS and start[2] == place[2]:
        return None
    heading, reach = bearing(start, place), min(fastest.allowance, distance)
    fan = (ahead(start, heading + turn, reach * share) for share in _SHARES for turn in _BEARINGS)
    useful = [spot for spot in fan if flat_distance(spot, place) <= distance - _LEAST_PROGRESS and not start[2]]
    spots = sorted(_unoccupied(battle, useful), key=lambda s: flat_distance(s, place) + minds(battle, start, s))
    if order := move.first_legal(move.order(path=(spot,)) for spot in spots[:_STRAIGHT_TRIES]):
        return order
    if spots:
        ways = move.reach(fastest)
        in_reach = list(compress(spots, ways.costs(np.array(spots)) <= fastest.allowance))
        if order := move.first_legal(move.order(path=ways.path_to(spot) or ()) for spot in in_reach[:_PATH_TRIES]):
            return order
    if useful and not spots:
        return None
    order = move.plan([ahead((start[0], start[1], 0.0), heading, min(distance, _LOOKS_AHEAD))])
    return order if order.path else None


def entrance(battle: ClassicBattle, option: MoveOn, fighter: Fighter, place: Pos, minds: Exposure) -> Order | None:
    """On from his own edge, as near to the place as is wise."""
    table, edge, depth = battle.table, option.edge, pace(fighter, "run").allowance - AT_THE_EDGE
    abreast, far_in = far_along(edge, place), min(depth, max(2.0, from_edge(table, edge, place)))
    fars = (abreast + offset for offset in _ENTRY_OFFSETS)
    row = [by_edge(table, edge, far, far_in) for far in fars if 1 < far < edge_length(table, edge) - 1]

    def cost(spot: Pos) -> float:
        onward = ahead(spot, bearing(spot, place), depth)
        gate = by_edge(table, edge, far_along(edge, spot), 0.0)
        return flat_distance(spot, place) + minds(battle, gate, spot) + minds(battle, spot, onward)

    spots = [s for s in sorted(_unoccupied(battle, row), key=cost) if ground(battle.terrain).footing(s)][:_PATH_TRIES]
    straight = ((by_edge(table, edge, far_along(edge, spot), AT_THE_EDGE), spot) for spot in spots[:1])
    if order := option.first_legal(option.order(path=path) for path in straight):
        return order
    tried: list[Order] = []
    for order in (order for order in map(option.plan, spots) if not option.refusal(order)):
        if from_edge(table, edge, order.path[-1]) >= far_in * _WELL_ON:
            return order
        tried.append(order)
    best = min(tried, key=lambda order: flat_distance(order.path[-1], place), default=None)
    gates = (by_edge(table, edge, far, 1.0) for far in range(1, int(edge_length(table, edge)), 2))
    return best or option.first_legal(map(option.plan, gates))


def _unoccupied(battle: ClassicBattle, spots: list[Pos]) -> list[Pos]:
    others = [fighter.pos for fighter in battle.present()]
    if not spots or not others:
        return spots
    gaps = np.linalg.norm(np.array(spots)[:, None] - np.array(others), axis=2).min(axis=1)
    return [spot for spot, gap in zip(spots, gaps, strict=True) if gap > BASE_WIDTH + TOUCHING]
