"""Where fighters stand beside a tank and on top of it."""

import math

from game.core.events import Change, change
from game.core.space import Pos, rounded
from game.rules.classic.movement.approach import cheapest_route
from game.rules.classic.movement.room import free_spot_near, occupant, standing_refusal
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.tanks.state import Tank
from game.table.reach import Reach
from game.table.routes import Route
from game.table.terrain import BASE_RADIUS

AGAINST = BASE_RADIUS + 0.03  # from a hull to the centre of a base that touches it
IN_CONTACT = BASE_RADIUS + 0.15
_APART_ON_TOP = 1.05


def touches(tank: Tank, pos: Pos) -> bool:
    return pos[2] < 1 and tank.distance_to(pos) <= IN_CONTACT


def spots_beside(battle: ClassicBattle, tank: Tank, fighter: Fighter) -> list[Pos]:
    """Free ground in contact with the hull."""
    return [spot for spot in _round_the_hull(tank) if not standing_refusal(battle, fighter, spot)]


def route_up_to(battle: ClassicBattle, reach: Reach, tank: Tank, fighter: Fighter) -> Route | None:
    """The cheapest to one of `spots_beside`."""
    return cheapest_route(
        battle, reach, _round_the_hull(tank), lambda spot: not standing_refusal(battle, fighter, spot)
    )


def _round_the_hull(tank: Tank) -> list[Pos]:
    return [(x, y, 0.0) for x, y in tank.hull.around(tank.pose, AGAINST, 0.55)]


def spot_on_top(battle: ClassicBattle, tank: Tank, fighter: Fighter, near: Pos) -> Pos | None:
    length, width, tall = tank.design.size
    along, across = (int((side - 1) / 2 / _APART_ON_TOP) for side in (length, width))
    grid = (
        (a * _APART_ON_TOP, b * _APART_ON_TOP) for a in range(-along, along + 1) for b in range(-across, across + 1)
    )
    spots = sorted(
        (rounded(*tank.pose.to_table(point), tall) for point in grid), key=lambda s: round(math.dist(s, near), 2)
    )
    return next((spot for spot in spots if not occupant(battle, spot, but=fighter)), None)


def on_foot_at(fighter: Fighter, pos: Pos) -> Change:
    return change(fighter, pos=pos, on_table=True, aboard="", seat="", assaulting="")


def put_down_beside(battle: ClassicBattle, tank: Tank, fighter: Fighter) -> Change:
    """On the nearest free ground: those inside come out at the back."""
    near = fighter.pos[:2] if fighter.on_table else tank.pose.to_table((-tank.design.size[0], 0))
    return on_foot_at(fighter, free_spot_near(battle, fighter, tank.nearest(near, AGAINST)))
