"""What a trigger does in a Road War, besides bringing reserves on; and which sides bottle out."""

from game.core.events import Cue, Event, change
from game.core.steps import Steps
from game.rules.roadwar import points
from game.rules.roadwar.shooting.sight import BLACKOUT
from game.rules.roadwar.state import RoadBattle
from game.scenarios.plot import triggers
from game.scenarios.plot.alarm import Sentries
from game.scenarios.plot.state import Plot
from game.scenarios.roadwar import forces, sentries
from game.scenarios.script.amounts import count_of
from game.scenarios.script.format import TriggerEntry


def fire(battle: RoadBattle, moment: str = "") -> Steps[None]:
    """The alarm's wait for the action to end, so that nobody is seated from under a shot."""
    yield from triggers.fire(battle, moment, _effects)
    if (watch := Sentries.find(battle)) and watch.alarmed:
        yield from triggers.fire(battle, "alarm", _effects)


def _effects(battle: RoadBattle, trigger: TriggerEntry) -> Steps[None]:
    if trigger.seat:
        yield from forces.seat(battle, trigger.seat.who, trigger.seat.vehicles)
    if trigger.alarm:
        yield from sentries.raise_alarm(battle, "The alarm is raised!")
    if trigger.dawn is not False and BLACKOUT in battle.in_play:
        count = count_of(0 if trigger.dawn is True else trigger.dawn)
        rounds, faces = yield from count.roll()
        due = battle.turn + rounds
        if not rounds:
            yield _daybreak(battle)
        elif not 0 < battle.dawn <= due:
            text, changes = f"The blackout will end with the start of round {due}.", (change(battle, dawn=due),)
            yield Event(BLACKOUT, text, changes=changes, roll="Dawn" * bool(faces), dice=faces, basis=count.basis)


def _daybreak(battle: RoadBattle) -> Event:
    lit = change(battle, in_play=tuple(rule for rule in battle.in_play if rule != BLACKOUT), dawn=0)
    return Event(BLACKOUT, "Dawn: the blackout is over.", changes=(lit,), cue=Cue("heading", "alert"), tone="warning")


@points.START_OF_ROUND.attach(Plot.id)
def as_a_round_starts(battle: RoadBattle) -> Steps[None]:
    if 0 < battle.dawn <= battle.turn:
        yield _daybreak(battle)
    yield from fire(battle)


@points.BOTTLES.attach(Plot.id)
def as_the_script_has_it(battle: RoadBattle, side: str, usual: bool | str) -> bool | str:
    return next((each.bottles for each in Plot.of(battle).script.sides if each.id == side), usual)
