"""Whether a script's parts name one another rightly, and have the keys that they need."""

import re
from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches

from msgspec.structs import asdict

from game.rules.classic.vehicles.boats.state import Boat
from game.scenarios.checks import limits
from game.scenarios.checks.limits import Fault, Path, entries
from game.scenarios.checks.parts import (
    area_faults,
    force_faults,
    objective_faults,
    setting_faults,
    trigger_faults,
    vehicle_faults,
)
from game.scenarios.checks.timing import timing_faults
from game.scenarios.classic.spare_vehicles import spares
from game.scenarios.features.by_name import FEATURES
from game.scenarios.plot.state import Plot
from game.scenarios.plot.units import PARTS
from game.scenarios.roadwar.checks import faults as road_faults
from game.scenarios.script.format import EDGES, RANDOM, Conditional, Script, Value, names
from game.scenarios.script.settings import settled

# Those of the state's own parts, of the options that every scenario has, and of the units of a gang.
_RESERVED = re.compile(r"gangs|turn-limit|random|plot|night|prizes|river|bridge|spotlight|[buv]\d+")


def script_faults(script: Script) -> Iterator[Fault]:
    """All that can be told without its map and rosters."""
    sizes = [((key,), len(getattr(script, key)), most) for key, most in limits.MOST.items()]
    if excess := [(path, f"there are {size}, and the limit is {most}") for path, size, most in sizes if size > most]:
        yield from excess
        return
    faults = [*_id_faults(script), *setting_faults(script), *_condition_faults(script), *reference_faults(script)]
    yield from faults
    if not faults:
        yield from _unit_faults(script)
        for check in (area_faults, force_faults, trigger_faults, objective_faults, _feature_faults, _amount_faults):
            yield from check(script)
        yield from vehicle_faults(script)
        yield from timing_faults(script)
        yield from road_faults(script) if script.rules == "roadwar" else ()


def _unknown(path: Path, what: str, named: Iterable[str], known: Collection[str]) -> Iterator[Fault]:
    for name in (each for each in named if each and each not in known):
        nearest = get_close_matches(name, known, n=1)
        listed = f" Choose from: {', '.join(known)}" if known else f" The file has no {what}"
        yield path, f'unknown {what} "{name}".' + (f' Did you mean "{nearest[0]}"?' if nearest else listed)


def _id_faults(script: Script) -> Iterator[Fault]:
    options = {key.replace("_", "-") for key in script.settings}
    numbered = "|".join(rf"{re.escape(group.id)}-b?\d+" for group in script.groups)
    for kinds in (("sides", "groups", "vehicles"), ("objectives",)):
        seen = set[str]()
        for kind in kinds:
            for number, entry in enumerate(getattr(script, kind)):
                path, id = (kind, number, "id"), entry.id
                taken = (kind == "sides" and id in options) or (kind == "vehicles" and id in ("sentries", "many-sides"))
                if not re.fullmatch(r"[\w-]+", id):
                    yield path, f'the id "{id}" may have only letters, digits and hyphens'
                elif id in seen and not entry.only_if:
                    yield path, f'the id "{id}" is used twice'
                elif kind in ("sides", "vehicles") and (taken or _RESERVED.fullmatch(id) or re.fullmatch(numbered, id)):
                    yield path, f'the id "{id}" already means something else, so choose another'
                seen.add(id)


def _condition_faults(script: Script) -> Iterator[Fault]:
    for path, entry in entries(script):
        for key, wanted in entry.only_if.items() if isinstance(entry, Conditional) else ():
            yield from _unknown((*path, "only_if"), "setting", [key], script.settings)
            setting = script.settings.get(key)
            for value in (wanted if isinstance(wanted, tuple) else (wanted,)) if setting else ():
                if setting and (type(value) is not type(setting.default) or value not in (setting.choices or [value])):
                    yield (*path, "only_if"), f'the setting "{key}" is never {value}'


def reference_faults(script: Script) -> Iterator[Fault]:
    """Those that hold of a saved script too, whose settings may have left some units out."""
    sides, areas = [side.id for side in script.sides], script.areas
    always = [side.id for side in script.sides if not side.only_if]
    edges = [*EDGES, *(id for id, area in areas.items() if area.edge or area.edge_by or area.edge_opposite)]
    known = {"area": areas, "deploy": [*areas, RANDOM], "enters": [*areas, RANDOM], "side": sides, "placed_by": always}
    yield from _unknown(("features",), "feature", script.features, FEATURES)
    for path, entry in entries(script):
        for key, value in asdict(entry).items():
            if key in known:
                what = "side" if key in ("side", "placed_by") else "area"
                choices = areas if path[-1:] == ("when",) and key == "enters" else known[key]
                yield from _unknown((*path, key), what, [value], always if path[:1] == ("vehicles",) else choices)
            elif key == "edges":
                yield from _unknown((*path, key), "edge", value, edges)


def _unit_faults(script: Script) -> Iterator[Fault]:
    sides, groups = [side.id for side in script.sides], [group.id for group in script.groups]
    groups += [group for name in script.features for group in FEATURES[name].makes_groups]
    vehicles, objectives = [each.id for each in script.vehicles], [each.id for each in script.objectives]
    anyone = [*sides, *groups, *vehicles, *(f"{side}.{part}" for side in sides for part in PARTS)]
    known = {
        "who": ("side, group or vehicle", anyone),
        "what": ("side, group or vehicle", anyone),
        "group": ("group or side", [*groups, *sides]),
        "crew": ("group or side", [*groups, *sides]),
        "guests_replace": ("group", groups),
        "achieved": ("objective", objectives),
        "otherwise": ("side", sides),
    }
    for path, entry in entries(script):
        fields = asdict(entry)
        for key in known.keys() & fields.keys():
            what, choices = ("objective", objectives) if key == "what" and fields["kind"] == "deny" else known[key]
            yield from _unknown((*path, key), what, names(fields[key]), choices)
        if path[-1:] == ("seat",):
            yield from _unknown((*path, "vehicles"), "vehicle", names(fields["vehicles"]), anyone)
    for number, vehicle in enumerate(script.vehicles if script.rules == "classic" else ()):
        yield from _unknown(("vehicles", number, "design"), "design", [vehicle.design], spares())
        if not vehicle.at and (not vehicle.crew or isinstance(spares().get(vehicle.design), Boat)):
            yield ("vehicles", number), 'it needs "at", or a "crew" to come with'


def _feature_faults(script: Script) -> Iterator[Fault]:
    groups = [group.id for group in script.groups]
    for feature in (FEATURES[name] for name in script.features):
        lacking = [f'the feature "{name}"' for name in feature.needs_features if name not in script.features]
        lacking += [f'a group "{group}"' for group in feature.calls_groups if group not in groups]
        lacking += [f'rules = "{feature.rules}"'] * (feature.rules != script.rules)
        yield from ((("features",), f'the feature "{feature.name}" needs {what}') for what in lacking)


def _amount_faults(script: Script) -> Iterator[Fault]:
    """With the settings at their defaults, at their least and at their most."""
    ranges = {key: each.choices or (each.least, each.most or each.default) for key, each in script.settings.items()}
    usual = {key: each.default for key, each in script.settings.items()}
    extremes: list[dict[str, Value]] = [
        {key: pick(ranges[key]) if type(value) is int else value for key, value in usual.items()} for pick in (min, max)
    ]
    faults = [
        fault
        for options in (usual, *extremes)
        for path, entry in entries(script)
        for fault in limits.amount_faults(settled(entry, options), path)
    ]
    yield from dict(faults).items() if faults else limits.count_faults(Plot.settle(script, usual))
