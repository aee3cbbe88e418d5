"""Sight from tanks."""

from game.core.space import Pos
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.movement.hiding import reveal, spotted_by, spotting_distance
from game.rules.classic.shooting import sight
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.tanks.designs import Seat
from game.rules.classic.vehicles.tanks.state import RULES, Tank
from game.table.sight import Body

OUTSIDE = 0.08  # a line to or from a hull ends just outside it, or the hull itself would block it
_HULL_GUN_HEIGHT = 1.3


def muzzle(tank: Tank, seat: Seat, toward: Pos) -> Body:
    return Body(tank.name, tank.nearest(toward, OUTSIDE), 0.0, tank.tall if seat.is_turret else _HULL_GUN_HEIGHT)


@points.AFTER_ACTION.attach(RULES)
def crews_spot_the_hidden(battle: ClassicBattle) -> Steps[None]:
    """After every action of their own turn. They look out from the height of the roof."""
    for fighter in [each for each in battle.present() if each.hidden and each.side != battle.active]:
        lookouts = tuple(
            (Body(tank.name, tank.nearest(fighter.pos, OUTSIDE), 0.0, tank.tall), spotting_distance(each))
            for tank in battle.intact_tanks()
            for each in battle.occupants(tank)
            if each.side == battle.active and not each.casualty
        )
        if why := spotted_by(battle, sight.body(fighter), lookouts):
            yield reveal(fighter, why)
