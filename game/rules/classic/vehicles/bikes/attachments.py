"""Where bikers join the classic turn."""

from game.core.questions import Option
from game.rules.classic import points
from game.rules.classic.movement.charging import Charge
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.bikes.fighting.attacks_on_foot import DiveBombOnFoot, HitAndRunOnFoot
from game.rules.classic.vehicles.bikes.fighting.melee import ChargeFromTheSeat
from game.rules.classic.vehicles.bikes.fighting.shots_from_bikes import with_facing
from game.rules.classic.vehicles.bikes.seats import bike_of
from game.rules.classic.vehicles.bikes.state import RULES


@points.MOVEMENT_OPTIONS.attach(RULES)
def ways_to_attack(battle: ClassicBattle, unit: str, options: list[Option]) -> list[Option]:
    fighter = battle.fighters.get(unit)
    if fighter is None or fighter.casualty:
        return options
    if bike := bike_of(battle, fighter):
        return with_facing(bike, fighter, [*options, ChargeFromTheSeat(battle, bike, fighter)])
    if any(b.speeding for b in battle.bikes.values()) and any(isinstance(option, Charge) for option in options):
        attacks = (HitAndRunOnFoot(battle, fighter), DiveBombOnFoot(battle, fighter))
        return [*options, *(attack for attack in attacks if attack.candidates())]
    return options
