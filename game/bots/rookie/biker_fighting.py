"""Attacks from bikes and on them. The rules' own defaults serve for the Dropper, repairs and frenzy."""

from collections.abc import Iterator

from game.bots.rookie.fighting import lead
from game.core.orders import Order
from game.core.questions import Question
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.bikes.fighting.attacks_on_foot import DiveBombOnFoot, Waylay
from game.rules.classic.vehicles.bikes.fighting.melee import ChargeFromTheSeat
from game.rules.classic.vehicles.bikes.fighting.passing import DiveBomb
from game.rules.classic.vehicles.bikes.seats import bike_of, passengers

_WORTH_A_CHARGE = 0.25
_WORTH_A_LEAP = 0.45
_SOFT_LANDING = 14.0  # inches of speed


def bike_attack(battle: ClassicBattle, question: Question) -> Order | None:
    """A charge from the seat, or at a speeding biker, that he should win."""
    if not battle.bikes:
        return None
    gain, order = max(_attacks(battle, question), key=lambda each: each[0], default=(0.0, None))
    return order if gain > 0 else None


def _attacks(battle: ClassicBattle, question: Question) -> Iterator[tuple[float, Order]]:
    speeding = not battle.charges_closed and any(bike.speeding for bike in battle.bikes.values())
    for fighter in battle.present(question.side):
        if not (bike_of(battle, fighter) or speeding):
            continue
        for action in (ChargeFromTheSeat.action, DiveBombOnFoot.action):
            option = question.option(action, fighter.id)
            if isinstance(option, (ChargeFromTheSeat, Waylay)) and not option.barred:
                for order in map(option.order, option.targets):
                    shown = option.preview(order)
                    if isinstance(option, ChargeFromTheSeat):
                        yield lead(shown.odds) - _WORTH_A_CHARGE, order
                    elif shown.odds and option.reaches(battle.fighters[order.target]):
                        yield lead(shown.odds) - float(shown.chance("fail")), order


def in_passing(battle: ClassicBattle, question: Question) -> Order | None:
    """The preselected Hit and Run; failing that, a passenger may leap from a bike that is not too fast."""
    bike = battle.bikes[question.subject]
    if (question.default and question.default.action != "ride-on") or bike.speed > _SOFT_LANDING:
        return question.default
    leaps = (question.option(f"dive-bomb:{fighter.id}") for fighter in passengers(battle, bike))
    possible = (leap for leap in leaps if isinstance(leap, DiveBomb) and not leap.barred)
    return next((leap.order() for leap in possible if lead(leap.preview(leap.order()).odds) > _WORTH_A_LEAP), None)
