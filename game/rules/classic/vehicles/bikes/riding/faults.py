"""The faults that strike as a bike changes speed, and a Survivor's hold on its crew.

The other lasting results of the Serious Damage table are terms of its profile, its skid turns and its landings.
"""

from collections.abc import Iterator

from game.core.checks import Check, attempt
from game.core.events import Modifier, change
from game.core.steps import Steps
from game.data import numbers
from game.rules.classic import points
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.seats import bike_of
from game.rules.classic.vehicles.bikes.state import BRAKES, PUMP, RULES, Bike

RULE = "bike.serious-damage"
_BEST_LEADERSHIP: int = numbers(RULE)["best_leadership"]


def speed_checks(bike: Bike, band: int) -> list[Check]:
    """The rolls that it must pass to change to this band: one for each such fault that it has."""
    gained = band - bike.band
    if not gained or not bike.running:
        return []
    if gained < 0:
        return [Check(RULE, "Brakes", 2, "Brake Failure: anything but a 1")] * bike.faults.count(BRAKES)
    basis = f"Damaged Fuel Pump, gaining {'two bands: 3+' if gained > 1 else 'a band: 2+'}"
    return [Check(RULE, "Fuel pump", gained + 1, basis)] * bike.faults.count(PUMP)


def responds(bike: Bike, band: int) -> Steps[bool]:
    """If it does not, it has yet to move, and its rider chooses again."""
    fault, does = (BRAKES, "slow down") if band < bike.band else (PUMP, "speed up")
    for check in speed_checks(bike, band):
        result = yield from attempt(check)
        if not result.passed:
            changes = (change(bike, balked=(*bike.balked, fault)),)
            text = f"{bike.name} cannot {does} this turn."
            yield result.event(text, actor=bike.id, changes=changes, tone="bad", flash=f"{check.label} fails")
            return False
        yield result.event(f"{bike.name} can {does}.", actor=bike.id)
    return True


@points.LEADERSHIP.attach(RULES)
def on_a_survivor(battle: ClassicBattle, fighter: Fighter) -> Iterator[Modifier]:
    bike = bike_of(battle, fighter)
    if bike and (raised := min(_BEST_LEADERSHIP - fighter.profile.ld, bike.faults.count("survivor"))) > 0:
        yield Modifier(raised, f"{fighter.name} rides a Survivor", RULE)
