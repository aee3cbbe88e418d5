"""What each tank is worth to either side, and which can still be had."""

from game.core.space import Pos
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios.tank_park.state import HELLHAMMER

_HELLHAMMER_VALUE = 12.0  # a ganger being 1
_TANK_VALUE = 5.0
_CRIPPLED_SHARE = 0.2


def tank_value(tank: Tank) -> float:
    whole = _HELLHAMMER_VALUE if tank.id == HELLHAMMER else _TANK_VALUE
    return whole * _CRIPPLED_SHARE if is_crippled(tank) else whole


def is_crippled(tank: Tank) -> bool:
    return tank.immobilised == "damage"


def open_to(battle: ClassicBattle, side: str) -> list[Tank]:
    """The tanks that no enemy holds, the dearest first."""
    held = {f.aboard for tank in battle.intact_tanks() for f in battle.occupants(tank) if f.side != side}
    tanks = (tank for tank in battle.intact_tanks() if not tank.has("walker") and tank.id not in held)
    return sorted(tanks, key=lambda tank: -tank_value(tank))


def hostile_to(battle: ClassicBattle, side: str) -> list[Tank]:
    return [tank for tank in battle.intact_tanks() if battle.crew_side(tank) not in ("", side)]


def quarry(battle: ClassicBattle, side: str, pos: Pos) -> Tank | None:
    """The enemy tank to go after from here: a near one, for a far one would be gone."""
    mobile = (tank for tank in hostile_to(battle, side) if not is_crippled(tank))
    return min(mobile, key=lambda tank: tank.distance_to(pos) - tank_value(tank) + _pace(tank), default=None)


def _pace(tank: Tank) -> float:
    return tank.design.speed if tank.running and not tank.immobilised else 0.0
