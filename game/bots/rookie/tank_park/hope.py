"""When the cult should call it off. It keeps whatever it has stolen."""

from game.bots.rookie.tank_park.prizes import is_crippled, open_to
from game.bots.rookie.tank_park.roads import roads_out
from game.core.orders import Order
from game.core.questions import Question
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios.tank_park.state import CULT

_PATIENT_TURNS = 24  # after these, only a tank that is nearly out is worth staying for
_LAST_TURN = 29
_ALWAYS_WORTH_MOVES = 3


def call_it_off(battle: ClassicBattle, question: Question) -> Order | None:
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
