"""Getting off a bike when the rules say so, and not the player: to flee, or to run to a partner."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.core.events import Cue, Event, change
from game.core.space import Pos, flat_distance, rounded
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.combat.engagement import disengage
from game.rules.classic.movement.room import free_spot_near, standing_refusal
from game.rules.classic.nerve.nerve_tests import flee
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.machines import RIDER
from game.rules.classic.vehicles.bikes.seats import bike_of, halted, unseated
from game.rules.classic.vehicles.bikes.state import RULES, Bike
from game.table.terrain import BASE_RADIUS


def spot_beside(battle: ClassicBattle, bike: Bike, fighter: Fighter, near: Pos) -> Pos:
    """Room to stand against the bike, as near to a spot as may be. It may touch an enemy."""
    around = (rounded(x, y, bike.pos[2]) for x, y in bike.hull.around(bike.pose, BASE_RADIUS + 0.05, 0.25))
    free = (
        s
        for s in sorted(around, key=partial(flat_distance, near))
        if not standing_refusal(battle, fighter, s, contact=True)
    )
    return next(free, None) or free_spot_near(battle, replace(fighter, aboard=""), fighter.pos)


def step_off(battle: ClassicBattle, fighter: Fighter, rule: str) -> Steps[bool]:
    """Whether he is now on foot. A rider stops the bike first, and nobody leaps from a speeding one."""
    if (bike := bike_of(battle, fighter)) is None:
        return True
    if bike.speeding:
        yield Event(rule, f"{fighter.name} clings to the speeding bike.", actor=fighter.id)
        return False
    spot = spot_beside(battle, bike, fighter, fighter.pos)
    changes = (*[halted(bike)] * (fighter.seat == RIDER), unseated(fighter, spot), *disengage(battle, fighter))
    cue = Cue("move", "walks", (fighter.pos, spot))
    yield Event(rule, f"{fighter.name} scrambles off {bike.name}.", actor=fighter.id, changes=changes, cue=cue)
    return True


@points.FLIGHT.attach(RULES)
def abandon_the_bike(battle: ClassicBattle, fighter: Fighter) -> Steps[bool]:
    """Once off, he flees like anyone else."""
    if (yield from step_off(battle, fighter, "classic.nerve")):
        return False
    yield Event("classic.nerve", "", changes=(change(fighter, move="forced"),))
    return True


@points.COMPULSORY_MOVE.attach(RULES)
def broken_on_a_bike(battle: ClassicBattle, fighter: Fighter) -> Callable[[], Steps[None]] | None:
    bike = bike_of(battle, fighter)
    return partial(flee, battle, fighter) if bike and fighter.broken and not bike.speeding else None
