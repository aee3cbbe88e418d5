"""How much an action mattered to the way a battle ended: by what it did, and never by where it left people standing."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.core.events import Event
from game.play.story.actions import Action
from game.play.story.results import Result


class Stake(NamedTuple):
    kind: str
    worth: float  # a fighter put out of action is 3


_OF_A_FIGHTER = {"out": 3.0, "down": 2.5, "broken": 0.8}  # by the icon of the state that he gains
_RANKS = {"leader": 1.7, "heavy": 1.4, "champion": 1.4}
_OF_A_VEHICLE = {
    "trophy": Stake("got away", 14),
    "hijack": Stake("hijack", 9),
    "hold": Stake("crippled", 3.5),
    "repair": Stake("crippled", 3),
    "start": Stake("started", 5),
}
_WRECK, _BIKE_WRECK = Stake("wreck", 8), Stake("wreck", 4)
_LATE_LOSS = 0.3  # of a casualty's worth, for one who was down already
_PRIZES = {"taken": Stake("prize", 10), "held": Stake("loot", 3)}


def stakes_of(action: Action, before: Any) -> list[Stake]:
    """`before` is the state as the action found it."""
    of_units = (stake for result in action.results for stake in _of_a_unit(result, before))
    return [*of_units, *(stake for event in action.events for stake in _of_the_battle(event, action, before))]


def _of_a_unit(result: Result, before: Any) -> Iterator[Stake]:
    unit, icons = before.unit(result.unit), {badge.icon for badge in result.gained}
    if fighter := before.fighters.get(unit.id):
        worth = 3.0 if result.words == "Dead" else max((_OF_A_FIGHTER.get(icon, 0) for icon in icons), default=0)
        if worth:
            yield Stake("casualty", worth * _RANKS.get(fighter.role, 1) * (_LATE_LOSS if fighter.casualty else 1))
        if "trophy" in icons:
            yield Stake("freed", 9)
    elif icons & {"burning", "out"}:
        yield _BIKE_WRECK if unit.id in getattr(before, "bikes", ()) else _WRECK
    else:
        yield from (_OF_A_VEHICLE[icon] for icon in sorted(icons) if icon in _OF_A_VEHICLE)
        if "destroyed" in result.words:
            yield Stake("crippled", 2.5)


def _of_the_battle(event: Event, action: Action, before: Any) -> Iterator[Stake]:
    fields = {name: value for change in event.changes for name, value in change.fields.items()}
    if len(fields.get("bottled", ())) > len(before.bottled):
        yield Stake("bottled", 12)
    elif event.roll in ("Bottle test", "Bottle") and event.passed:
        yield Stake("held on", 1.5)
    elif event in action.alerts and event.tone != "good":
        yield Stake("alarm", 12)
    if "swing" in fields:
        yield Stake("bridge", 3.5)
    if fields.get("claimed"):
        yield Stake("claim", 8)
    if "prizes" in fields and event.text:
        stages = {now.fate for now in fields["prizes"] if now not in before.features["raid"].prizes}
        yield from (_PRIZES[stage] for stage in sorted(stages) if stage in _PRIZES)
    elif event.flash == "Loot":
        yield _PRIZES["held"]
