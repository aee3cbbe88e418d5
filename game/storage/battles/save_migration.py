"""Brings the JSON of a battle from save 1 or 2, or replay 1, up to date.

Those held each kind of vehicle apart, the fields of every feature among the battle's own, and no scenario. The names
here are those of the files, so they stay as they are whatever the code is later called.
"""

import re
from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import Any

import msgspec

from game.core.events import Arrival, Change, Event
from game.scenarios.plot.state import Plot
from game.scenarios.scenario import Scenario
from game.table.terrain import Table

State = dict[str, Any]
_VEHICLES = {"bikes": "bike", "tanks": "tank", "boats": "boat"}  # each old field, with its units' tag
_FIELDS = {
    "night": ("vision", "dawn_turn"),
    "sentries": ("sentries", "watch_ranges", "alarm_clock"),
    "river": ("carcasses", "eyes", "swept_away"),
    "bridge": ("holder", "swing"),
    "spotlight": ("spotlight",),
    "prizes": ("prizes",),
    "toll-bridge": ("guarded", "victor", "ending", "across", "stood_down", "fight_out_until", "claimed"),
    "many-sides": ("beaten", "lawmen"),
    "plot": ("most_guards", "empty_turns"),
}
_FEATURE_OF = {field: feature for feature, fields in _FIELDS.items() for field in fields}
_NOW_IN_THE_SCRIPT = ("barracks_edge", "specials", "prisoners_freed", "starts_aboard")
_BY_UNIT = itemgetter("unit")  # a state does not say which left first, and its log must lead to that same state
_TANK_PARK_IDS = {
    "prisoners": r"p\d+",
    "sentries": r"s\d",
    "barracks-1": r"t1\d",
    "barracks-2": r"t2\d",
    "specials": r"x[1-6]",
    "pilot": "x7",
}


def migrate(states: Sequence[State], log: Sequence[Event], table: Table, scenario: Scenario[Any]) -> None:
    """In place. The log's changes and arrivals must still be plain JSON. Raises BadInput if the table will not do."""
    plot = _plot(states[0], table, scenario)
    for state in states:
        if scenario.rules == "classic":
            _compose(state)
        units = (*state.get("vehicles", {}).items(), *state.get("rigs", {}).items())
        exits = sorted((each for id, unit in units for each in _exit(id, unit)), key=_BY_UNIT)
        features = state.setdefault("features", {})
        features["plot"] = plot | features.get("plot", {}) | {"exits": exits}
    exits = []
    for event in log:
        if gone := [each for change in event.changes for each in _exit(change.subject, change.fields)]:
            exits = sorted((*exits, *gone), key=_BY_UNIT)
            event.changes = (*event.changes, Change("plot", {"exits": exits}))
        event.changes = tuple(part for change in event.changes for part in _readdressed(change))
        event.arrivals = tuple(map(_arrival, event.arrivals))


def _plot(opening: State, table: Table, scenario: Scenario[Any]) -> State:
    options = {"sides": len(opening.get("sides", ())), "prisoners_freed": opening.get("prisoners_freed", 0)}
    options |= {"start": "aboard"} if opening.get("starts_aboard") else {}
    plot = Plot.on(table, Plot.settle(scenario.script, scenario.with_defaults(options)))
    for group in plot.script.groups:
        pattern = _TANK_PARK_IDS.get(group.id, "")
        plot.groups = plot.groups | {group.id: tuple(id for id in opening["fighters"] if re.fullmatch(pattern, id))}
    if scenario.id == "rescue":
        plot.groups = {"captive": tuple(prize["unit"] for prize in opening["prizes"])}
    return dict(msgspec.to_builtins(plot))


def _exit(unit: str, fields: State) -> list[State]:
    """Only Tank Park's cult and Convoy's first side could get one away, and the east edge served both."""
    side = "cult" if fields.get("fate") == "stolen" else "blue" if fields.get("escaped") else ""
    return [{"unit": unit, "side": side, "edge": "east"}] * bool(side)


def _compose(state: State) -> None:
    state["vehicles"] = {
        id: {"type": tag, **vehicle} for among, tag in _VEHICLES.items() for id, vehicle in state.pop(among, {}).items()
    }
    if state.get("vision") is None and "dawn_turn" not in state:
        state.pop("vision", None)  # every battle had the field, by day too
    if "barracks_edge" in state and state.get("phase") == "deployment":
        state["phase"] = "edges"
    for field in _NOW_IN_THE_SCRIPT:
        state.pop(field, None)
    state["features"] = _by_feature({field: state.pop(field) for field in list(state) if field in _FEATURE_OF})


def _by_feature(fields: State) -> dict[str, State]:
    parts: dict[str, State] = {}
    for field, value in fields.items():
        parts.setdefault(_FEATURE_OF.get(field, ""), {})[field] = {"cult": value} if field == "empty_turns" else value
    return parts


def _readdressed(change: Change) -> Iterator[Change]:
    if change.subject:
        yield change
    else:
        yield from (Change(subject, fields) for subject, fields in _by_feature(change.fields).items())


def _arrival(arrival: Arrival) -> Arrival:
    tag = _VEHICLES.get(arrival.among)
    return Arrival("vehicles", {"type": tag, **arrival.unit}) if tag else arrival
