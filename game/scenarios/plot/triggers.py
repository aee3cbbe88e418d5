"""When a scenario's triggers fire. Each fires at most once, so none can loop."""

from collections.abc import Callable, Iterator
from typing import Any

from game.core.events import Cue, Event, change
from game.core.steps import Steps
from game.rules.common.battle import Battle
from game.scenarios.plot import units
from game.scenarios.plot.alarm import Sentries
from game.scenarios.plot.state import Plot
from game.scenarios.script.format import Arrive, TriggerEntry, When

RULE = "scenario.triggers"
Effects = Callable[[Any, TriggerEntry], Steps[None]]  # a rule set's own: seats, the alarm and the dawn


def fire(battle: Battle, moment: str, effects: Effects) -> Steps[None]:
    """Those of "start" or "alarm"; or, at any other moment, those whose condition now holds."""
    plot = Plot.of(battle)
    for number, trigger in enumerate(plot.script.triggers):
        when = trigger.when
        if number not in plot.fired and (_holds(battle, when) if isinstance(when, When) else when == moment):
            fired, cue = (change(plot, fired=(*plot.fired, number)),), Cue("heading", "alert") if battle.turn else None
            yield Event(RULE, trigger.say, changes=fired, cue=cue if trigger.say else None, tone="warning")
            yield from effects(battle, trigger)


def _holds(battle: Battle, when: When) -> bool:
    plot = Plot.of(battle)
    if when.enters:
        inside = (each for each in units.standing(battle) if plot.areas[when.enters].holds(each.pos))
        return bool(battle.turn) and any(when.side in ("", each.side) for each in inside)
    return when.achieved in plot.achieved if when.achieved else 0 < int(when.turn) <= battle.turn


def is_under_way(battle: Battle, number: int) -> bool:
    """A position may be set out with the alarm already raised."""
    plot, watch = Plot.of(battle), Sentries.find(battle)
    when = plot.script.triggers[number].when
    return number in plot.fired or when == "start" or (when == "alarm" and watch is not None and watch.alarmed)


def arrivals(plot: Plot) -> Iterator[tuple[int, TriggerEntry, Arrive]]:
    """Those that are still to come, whether or not their triggers have fired."""
    triggers = enumerate(plot.script.triggers)
    return ((number, each, each.arrive) for number, each in triggers if each.arrive and number not in plot.spent)


def due_arrivals(battle: Battle, side: str, bring: Callable[[Arrive], Steps[None]]) -> Steps[None]:
    """As that side's turn starts."""
    plot = Plot.of(battle)
    for number, trigger, arrive in list(arrivals(plot)):
        theirs = any(unit.side == side for unit in units.members(battle, arrive.group))
        if theirs and battle.turn >= arrive.from_turn and is_under_way(battle, number):
            if not trigger.each_turn:
                yield Event(RULE, "", changes=(change(plot, spent=(*plot.spent, number)),))
            yield from bring(arrive)


def may_yet_arrive(battle: Battle, unit: str) -> bool:
    """In a fight with no objectives, nobody waits for reserves that only the enemy could set off."""
    plot = Plot.of(battle)
    for number, trigger, arrive in arrivals(plot):
        by_turn = isinstance(trigger.when, When) and trigger.when.turn
        expected = plot.script.objectives or by_turn or is_under_way(battle, number)
        if expected and any(each.id == unit for each in units.members(battle, arrive.group)):
            return True
    return False
