"""A rider's choice at the brink of a gap: to jump it, or to drop into it."""

from game.core.events import Event
from game.core.questions import Choice, Question, ask
from game.core.steps import Steps
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.bikes.points import AT_A_GAP
from game.rules.classic.vehicles.bikes.riding.jumps import DROP, JUMP
from game.rules.classic.vehicles.bikes.riding.ride_preview import preview_ride
from game.rules.classic.vehicles.bikes.riding.track import Ride, lay
from game.rules.classic.vehicles.bikes.seats import side_of
from game.rules.classic.vehicles.bikes.state import RULES, Bike


@AT_A_GAP.attach(RULES)
def jump_or_drop(battle: ClassicBattle, bike: Bike, rest: Ride) -> Steps[bool]:
    """Nobody is asked whether to drop into a river."""
    if any(station.over_river for station in lay(battle, bike, rest) if station.along < 0.2):
        return True
    over = preview_ride(battle, bike, rest, "Jump the gap")
    down = preview_ride(battle, bike, rest._replace(no_ramp=True), "Drop into the gap")
    jump = Choice("jump", "Jump the gap", JUMP, icon="jump", shows=over)
    drop = Choice("drop", "Drop into it", DROP, icon="fall", shows=down)
    prompt = f"{bike.name} is at the brink. Jump the gap, or drop into it?"
    question = Question(side_of(battle, bike), "gap", prompt, [jump, drop], subject=bike.id, default=jump.order())
    if (yield from ask(question)).action == jump.action:
        return True
    yield Event(DROP, f"{bike.name} is ridden down into the gap.", actor=bike.id)
    return False
