"""What each tank is worth to either side, and which can still be had."""

from game.bots import aims
from game.bots.rookie.tanks.roads import roads_out
from game.core.orders import Order
from game.core.questions import Question
from game.core.space import Pos
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.tanks.assault import attack_strikes
from game.rules.classic.vehicles.tanks.penetration import strike_odds
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios.plot.state import Plot
from game.scenarios.plot.verdict import winner_as_it_stands

_SUPER_HEAVY_VALUE = 12.0  # a ganger being 1
_TANK_VALUE = 5.0
_CRIPPLED_SHARE = 0.2
_AN_OBJECTIVE = 18.0  # inches further that it would go for one
_PATIENT_TURNS = 24  # after these, only a tank that is nearly out is worth staying for
_LAST_TURN = 29
_ALWAYS_WORTH_MOVES = 3


def tank_value(tank: Tank) -> float:
    whole = _SUPER_HEAVY_VALUE if tank.has("super-heavy") else _TANK_VALUE
    return whole * _CRIPPLED_SHARE if is_crippled(tank) else whole


def is_crippled(tank: Tank) -> bool:
    return tank.immobilised == "damage"


def open_to(battle: ClassicBattle, side: str) -> list[Tank]:
    """The tanks that no enemy holds and that it has not come to wreck, the dearest first."""
    held = {f.aboard for tank in battle.intact_tanks() for f in battle.occupants(tank) if f.side != side}
    tanks = (tank for tank in battle.intact_tanks() if not tank.has("walker") and tank.id not in held)
    return sorted((tank for tank in tanks if not aims.to_wreck(battle, side, tank)), key=lambda tank: -tank_value(tank))


def crewed_by(battle: ClassicBattle, side: str) -> list[Tank]:
    return [tank for tank in battle.intact_tanks() if battle.crew_side(tank) == side]


def hostile_to(battle: ClassicBattle, side: str) -> list[Tank]:
    crews = ((tank, battle.crew_side(tank)) for tank in battle.intact_tanks())
    return [tank for tank, crew in crews if crew != side and (crew or aims.to_wreck(battle, side, tank))]


def prey(battle: ClassicBattle, side: str) -> list[Tank]:
    """A tank that was to be driven off is done with once it is crippled."""

    def is_done_with(tank: Tank) -> bool:
        return is_crippled(tank) and bool(aims.ways_off(battle, tank)) and not aims.to_wreck(battle, side, tank)

    return [tank for tank in hostile_to(battle, side) if not is_done_with(tank)]


def quarry(battle: ClassicBattle, side: str, pos: Pos) -> Tank | None:
    """The enemy tank to go after from here: a near one, for a far one would be gone."""

    def cost(tank: Tank) -> float:
        return (
            tank.distance_to(pos) - tank_value(tank) + _pace(tank) - _AN_OBJECTIVE * aims.to_wreck(battle, side, tank)
        )

    return min(prey(battle, side), key=cost, default=None)


def can_harm(battle: ClassicBattle, fighter: Fighter, tank: Tank) -> float:
    """The hull points that he may expect to take in a round against it."""
    return sum(float(strike_odds(tank, strike)[0].chance) for _, strike in attack_strikes(battle, fighter))


def still_to_take(battle: ClassicBattle, side: str) -> list[Tank]:
    return [tank for tank in open_to(battle, side) if not is_crippled(tank) and aims.to_take(battle, side, tank)]


def _pace(tank: Tank) -> float:
    return tank.design.speed if tank.running and not tank.immobilised else 0.0


def call_it_off(battle: ClassicBattle, question: Question) -> Order | None:
    """Thieves leave when no more can be had, if they keep what they have stolen and have nothing else to play for."""
    side, leave = question.side, next((option for option in question.options if option.concedes), None)
    if (
        not leave
        or not aims.takes_tanks(battle, side)
        or aims.aims_of(battle, side) != aims.aims_of(battle, side, "exit")
    ):
        return None
    if not aims.is_all_about_tanks(battle) or any(_may_be_stolen(battle, side, t) for t in still_to_take(battle, side)):
        return None
    to_come = any(
        not tank.on_table and not tank.fate and aims.to_take(battle, side, tank) for tank in battle.tanks.values()
    )
    others = [each.id for each in battle.sides if each.id != side and each.id not in battle.bottled]
    last_side = Plot.of(battle).script.last_side
    wins = last_side != "takes-the-rest" and winner_as_it_stands(battle, others) == side
    hopeless = last_side == "plays-on" and not aims.is_ahead(battle, side)
    return leave.order() if (wins or hopeless) and not to_come else None


def _may_be_stolen(battle: ClassicBattle, side: str, tank: Tank) -> bool:
    crewed = battle.crew_side(tank) == side
    if battle.turn > _PATIENT_TURNS:
        moves = _LAST_TURN - battle.turn - 1 if tank.immobilised else max(_ALWAYS_WORTH_MOVES, _LAST_TURN - battle.turn)
        return crewed and float(roads_out(battle, tank).to_go([tank.pos[:2]])[0]) <= tank.design.speed * moves
    spare = (f for f in battle.fielded(side) if f.aboard not in battle.tanks or is_crippled(battle.tanks[f.aboard]))
    return crewed or bool(battle.ready(side)) or any(not fighter.casualty for fighter in spare)
