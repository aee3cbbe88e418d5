"""What each tank is worth to either side, and which can still be had."""

from game.bots.built_in_scenarios import CULT, HELLHAMMER
from game.bots.rookie.tank_park.roads import roads_out
from game.core.orders import Order
from game.core.questions import Question
from game.core.space import Pos
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.tanks.state import Tank

_HELLHAMMER_VALUE = 12.0  # a ganger being 1
_TANK_VALUE = 5.0
_CRIPPLED_SHARE = 0.2
_PATIENT_TURNS = 24  # after these, only a tank that is nearly out is worth staying for
_LAST_TURN = 29
_ALWAYS_WORTH_MOVES = 3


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


def crewed_by(battle: ClassicBattle, side: str) -> list[Tank]:
    return [tank for tank in battle.intact_tanks() if battle.crew_side(tank) == side]


def hostile_to(battle: ClassicBattle, side: str) -> list[Tank]:
    return [tank for tank in battle.intact_tanks() if battle.crew_side(tank) not in ("", side)]


def mobile_enemies(battle: ClassicBattle, side: str) -> list[Tank]:
    return [tank for tank in hostile_to(battle, side) if not is_crippled(tank)]


def quarry(battle: ClassicBattle, side: str, pos: Pos) -> Tank | None:
    """The enemy tank to go after from here: a near one, for a far one would be gone."""
    tanks = mobile_enemies(battle, side)
    return min(tanks, key=lambda tank: tank.distance_to(pos) - tank_value(tank) + _pace(tank), default=None)


def _pace(tank: Tank) -> float:
    return tank.design.speed if tank.running and not tank.immobilised else 0.0


def call_it_off(battle: ClassicBattle, question: Question) -> Order | None:
    """The cult leaves when no more can be had. It keeps whatever it has stolen."""
    if question.side != CULT or any(_may_be_stolen(battle, tank) for tank in open_to(battle, CULT)):
        return None
    return next((option.order() for option in question.options if option.concedes), None)


def _may_be_stolen(battle: ClassicBattle, tank: Tank) -> bool:
    if is_crippled(tank):
        return False
    crewed = battle.crew_side(tank) == CULT
    if battle.turn > _PATIENT_TURNS:
        to_go = float(roads_out(battle, tank).to_go([tank.pos[:2]])[0])
        moves = _LAST_TURN - battle.turn - 1 if tank.immobilised else max(_ALWAYS_WORTH_MOVES, _LAST_TURN - battle.turn)
        return crewed and to_go <= tank.design.speed * moves
    spare = (f for f in battle.fielded(CULT) if f.aboard not in battle.tanks or is_crippled(battle.tanks[f.aboard]))
    return crewed or bool(battle.ready(CULT)) or any(not fighter.casualty for fighter in spare)
