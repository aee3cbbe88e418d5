"""Sight to and from tanks."""

from game.core.space import Pos, flat_distance
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.movement.hiding import reveal, spotted_by, spotting_distance
from game.rules.classic.shooting import sight
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.tanks.designs import Seat
from game.rules.classic.vehicles.tanks.state import RULES, Tank
from game.rules.common.cover import Cover
from game.table.sight import Body

_OUTSIDE = 0.08  # a line to or from a hull ends just outside it, or the hull itself would block it
_SEEN_WIDTH = 1.4
_HULL_GUN_HEIGHT = 1.3


def muzzle(tank: Tank, seat: Seat, toward: Pos) -> Body:
    return Body(tank.name, tank.nearest(toward, _OUTSIDE), 0.0, tank.tall if seat.is_turret else _HULL_GUN_HEIGHT)


def tank_cover(battle: ClassicBattle, viewer: Body, tank: Tank) -> tuple[Cover, Pos]:
    """The cover of the nearest part of it, and where that is. If only a corner shows, it is in full cover."""
    nearest = tank.nearest(viewer.pos, _OUTSIDE)
    cover = sight.terrain_cover(battle, viewer, Body(tank.name, nearest, _SEEN_WIDTH, tank.tall))
    if cover != "unseen":
        return cover, nearest
    corners = sorted(tank.outline, key=lambda corner: flat_distance(corner, viewer.pos))[:4]
    for corner in (tank.nearest(corner, _OUTSIDE) for corner in corners):
        if sight.terrain_cover(battle, viewer, Body(tank.name, corner, 0.0, tank.tall)) != "unseen":
            return "full", corner
    return "unseen", nearest


@points.AFTER_ACTION.attach(RULES)
def crews_spot_the_hidden(battle: ClassicBattle) -> Steps[None]:
    """After every action of their own turn. They look out from the height of the roof."""
    for fighter in [each for each in battle.present() if each.hidden and each.side != battle.active]:
        lookouts = tuple(
            (Body(tank.name, tank.nearest(fighter.pos, _OUTSIDE), 0.0, tank.tall), spotting_distance(each))
            for tank in battle.intact_tanks()
            for each in battle.occupants(tank)
            if each.side == battle.active and not each.casualty
        )
        if why := spotted_by(battle, sight.body(fighter), lookouts):
            yield reveal(fighter, why)
