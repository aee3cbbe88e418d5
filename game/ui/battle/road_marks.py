"""When a road rolls, the scorches and tracks on it go with it."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.events import Cue, Event
from game.core.views import ROLLS


def rolled_by(event: Event) -> float:
    """How far it rolls the road."""
    cue = event.cue
    return cue.path[0][0] - cue.path[-1][0] if cue and cue.style == ROLLS and cue.path else 0.0


def slid_cue(cue: Cue, back: float) -> Cue:
    return replace(cue, path=tuple((x - back, y, z) for x, y, z in cue.path))


def slid(event: Event, back: float) -> Event:
    return replace(event, cue=slid_cue(event.cue, back)) if event.cue and back else event


def as_they_lie(log: Sequence[Event]) -> list[Event]:
    """The events that show, each with its cue where the road has since taken it."""
    back, found = 0.0, []
    for event in (each for each in reversed(log) if each.cue):
        found.append(slid(event, back))
        back += rolled_by(event)
    return found[::-1]
