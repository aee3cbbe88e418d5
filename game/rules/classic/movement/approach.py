"""Finding the way into base contact with another fighter."""

from collections.abc import Callable, Iterator

import numpy as np

from game.core.space import Pos, ahead
from game.rules.classic.combat.engagement import LADDER_CONTACT, WIDEST_CONTACT, contact
from game.rules.classic.movement.room import standing_refusal
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.bases import BASE_WIDTH, touches
from game.table.ground import ground
from game.table.reach import Reach
from game.table.routes import Route, trace
from game.table.terrain import HEADROOM

_DIRECTIONS = 24
_ACROSS_A_WALL: list[float] = np.arange(1.2, WIDEST_CONTACT, 0.15).tolist()
_JUST_TOUCHING = BASE_WIDTH + 0.004


def contact_spots(battle: ClassicBattle, fighter: Fighter, target: Fighter) -> list[Pos]:
    """Where he could stand in contact: against the target's base, across a low wall, or on a ladder."""
    spots = (*_spots_around(battle, fighter, target), *_spots_by_ladders(battle, target))
    return [
        s for s in spots if not standing_refusal(battle, fighter, s, contact=True) and contact(battle, s, target.pos)
    ]


def route_to_touch(battle: ClassicBattle, reach: Reach, fighter: Fighter, friend: Fighter) -> Route | None:
    """The cheapest to where his base touches the friend's."""
    ring = ground(battle.terrain).ring(friend.pos, _JUST_TOUCHING, _DIRECTIONS)
    spots = [_nearest_side(fighter, friend), *ring, *_spots_by_ladders(battle, friend)]

    def will_do(spot: Pos) -> bool:
        return touches(spot, friend.pos) and not standing_refusal(battle, fighter, spot, contact=True)

    return cheapest_route(battle, reach, spots, will_do)


def _nearest_side(fighter: Fighter, target: Fighter) -> Pos:
    toward = np.degrees(np.arctan2(fighter.pos[1] - target.pos[1], fighter.pos[0] - target.pos[0]))
    return ahead(target.pos, float(toward), _JUST_TOUCHING)


def _spots_around(battle: ClassicBattle, fighter: Fighter, target: Fighter) -> Iterator[Pos]:
    terrain = ground(battle.terrain)
    yield _nearest_side(fighter, target)
    for number, spot in enumerate(terrain.ring(target.pos, _JUST_TOUCHING, _DIRECTIONS)):
        if terrain.footing(spot):
            yield spot
            continue
        beyond = (ahead(target.pos, 360 * number / _DIRECTIONS, r) for r in _ACROSS_A_WALL)
        if across := next((pos for pos in beyond if terrain.footing(pos)), None):
            yield across


def _spots_by_ladders(battle: ClassicBattle, target: Fighter) -> Iterator[Pos]:
    x, y, z = target.pos
    for ladder in ground(battle.terrain).ladders:
        if abs(ladder.x - x) <= LADDER_CONTACT and abs(ladder.y - y) <= LADDER_CONTACT:
            yield from ladder.exits
            yield from (ladder.at(z + step * (HEADROOM + 0.01)) for step in (-1, 1))
            yield from ground(battle.terrain).ring(ladder.at(ladder.base), _JUST_TOUCHING, 8)


def cheapest_route(
    battle: ClassicBattle, reach: Reach, spots: list[Pos], will_do: Callable[[Pos], bool] = lambda _: True
) -> Route | None:
    routes = (trace(ground(battle.terrain), reach.start, path) for path in reach.paths_to(spots, will_do))
    return next(filter(None, routes), None)
