"""The two ways in which a bike is gone from the table: over its edge, and into a river."""

from game.core.events import Cue, Event, change
from game.core.steps import Steps
from game.rules.classic.movement.river import goes_under
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.bikes.points import RIDDEN_OFF
from game.rules.classic.vehicles.bikes.seats import crew, halted
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.classic.vehicles.leaving import go_with_it

RULE = "bike.leaving"


def leave_the_table(battle: ClassicBattle, bike: Bike) -> Steps[None]:
    aboard = crew(battle, bike)
    gone = (halted(bike), change(bike, on_table=False, gone="left", moved=0.0, taking_over=""))
    text = f"{bike.name} leaves the table."
    yield Event(RULE, text, actor=bike.id, changes=gone, tone="warning")
    yield from go_with_it(battle, aboard, RULE)
    yield from RIDDEN_OFF.run(battle, bike, aboard)


def sink(battle: ClassicBattle, bike: Bike) -> Steps[None]:
    changes = (halted(bike), change(bike, condition="lost", on_table=False, gone="sunk"))
    cue = Cue("impact", "splash", (bike.pos,), 1.5, moment="sinking")
    yield Event("bike.terrain", f"{bike.name} plunges into the river, and is lost.", bike.id, "", changes, cue, "bad")
    for fighter in crew(battle, bike):
        yield from goes_under(battle, fighter, fighter.pos)
