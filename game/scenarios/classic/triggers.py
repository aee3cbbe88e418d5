"""What a trigger does in a classic battle, besides bringing reserves on."""

from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.night import dawn_in
from game.rules.classic.state import ClassicBattle, Night
from game.scenarios.classic.sentries.watch import ALARM_RAISED, watch_of
from game.scenarios.classic.vehicles import seat
from game.scenarios.plot import triggers
from game.scenarios.plot.state import Plot
from game.scenarios.script.amounts import count_of
from game.scenarios.script.format import TriggerEntry


def fire(battle: ClassicBattle, moment: str = "") -> Steps[None]:
    yield from triggers.fire(battle, moment, _effects)


def _effects(battle: ClassicBattle, trigger: TriggerEntry) -> Steps[None]:
    if trigger.seat:
        yield from seat(battle, trigger.seat.who, trigger.seat.vehicles)
    if trigger.alarm:
        yield from watch_of(battle).raise_alarm(battle, "")
    if trigger.dawn is not False and (night := Night.find(battle)) and night.vision:
        count = count_of(0 if trigger.dawn is True else trigger.dawn)
        turns, faces = yield from count.roll()
        yield from dawn_in(battle, turns, faces)


@points.START_OF_TURN.attach(Plot.id)
def as_a_turn_starts(battle: ClassicBattle) -> Steps[None]:
    yield from fire(battle)


@ALARM_RAISED.attach()
def with_the_alarm(battle: ClassicBattle) -> Steps[None]:
    yield from fire(battle, "alarm")
