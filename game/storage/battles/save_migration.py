"""Brings the JSON of a classic battle from save 1 or 2, or replay 1, up to date.

Those held each kind of vehicle apart, and the fields of every feature among the battle's own. The names here are those
of the files, so they stay as they are whatever the code is later called.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from game.core.events import Arrival, Change, Event
from game.core.space import bearing

_VEHICLES = {"bikes": "bike", "tanks": "tank", "boats": "boat"}  # each old field, with its units' tag
_FIELDS = {
    "night": ("vision", "dawn_turn"),
    "sentries": ("sentries", "watch_ranges", "alarm_clock"),
    "river": ("carcasses", "eyes", "swept_away"),
    "bridge": ("holder", "swing"),
    "tank-park": ("barracks_edge", "specials", "prisoners_freed", "starts_aboard", "spotlight", "empty_turns"),
    "raid": ("prizes", "most_guards"),
    "toll-bridge": ("guarded", "victor", "ending", "across", "stood_down", "fight_out_until", "claimed"),
    "free-for-all": ("beaten", "lawmen"),
}
_FEATURE_OF = {field: feature for feature, fields in _FIELDS.items() for field in fields}


def migrate(states: Iterable[dict[str, Any]], log: Iterable[Event]) -> None:
    """In place. The log's changes and arrivals must still be plain JSON."""
    for state in states:
        _compose(state)
    for event in log:
        event.changes = tuple(part for change in event.changes for part in _readdressed(change))
        event.arrivals = tuple(map(_arrival, event.arrivals))


def point_the_arrows(log: Sequence[Event]) -> None:
    """In place. Older logs do not say how a scatter die fell, but most show what then moved, or where a shot landed."""
    aimed_at = None
    for place, event in enumerate(log):
        if event.cue and event.cue.kind == "shot":
            aimed_at = event.cue.path[-1] if event.text and event.cue.path else None
        if "arrow" in event.dice and event.heading is None:
            sequel = [event] if event.cue or event.at_rest else log[place + 1 : place + 2]
            cue = sequel[0].cue if sequel else None
            if cue and cue.path and cue.kind == "move" and sequel[0].actor == event.actor:
                event.heading = bearing(cue.path[0], cue.path[-1]) if cue.path[0] != cue.path[-1] else None
            elif cue and cue.path and cue.kind == "impact" and aimed_at:
                event.heading = bearing(aimed_at, cue.path[0])
        if event.at_rest:
            aimed_at = None


def _compose(state: dict[str, Any]) -> None:
    state["vehicles"] = {
        id: {"type": tag, **vehicle} for among, tag in _VEHICLES.items() for id, vehicle in state.pop(among, {}).items()
    }
    if state.get("vision") is None and "dawn_turn" not in state:
        state.pop("vision", None)  # every battle had the field, by day too
    features = state["features"] = {}
    for field in [field for field in state if field in _FEATURE_OF]:
        features.setdefault(_FEATURE_OF[field], {})[field] = state.pop(field)


def _readdressed(change: Change) -> Iterator[Change]:
    if change.subject:
        yield change
        return
    by_subject: dict[str, dict[str, Any]] = {}
    for field, value in change.fields.items():
        by_subject.setdefault(_FEATURE_OF.get(field, ""), {})[field] = value
    yield from (Change(subject, fields) for subject, fields in by_subject.items())


def _arrival(arrival: Arrival) -> Arrival:
    tag = _VEHICLES.get(arrival.among)
    return Arrival("vehicles", {"type": tag, **arrival.unit}) if tag else arrival
