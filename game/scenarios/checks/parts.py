"""What each kind of part needs, and the keys that would mean nothing to it."""

from collections.abc import Iterator

import shapely

from game.rules.classic.vehicles.tanks.designs import designs
from game.scenarios.checks.limits import MOST_CHOICES, Fault, Path
from game.scenarios.script.format import EDGES, RANDOM, Entry, Force, GroupEntry, Script, VehicleEntry, When, names

_SHAPES = (
    "circle",
    "rect",
    "polygon",
    "edge",
    "edge_by",
    "edge_opposite",
    "zone",
    "marker",
    "inset",
    "sides_of",
    "middle",
)
_EFFECTS = ("arrive", "seat", "alarm", "dawn", "say")
# For each kind of objective, the keys that it needs and those that it may have.
OBJECTIVE_KEYS = {
    "hold": (("area",), ("turns", "wins")),
    "exit": (("who",), ("edges", "count", "wins")),
    "destroy": (("what",), ("count", "wins")),
    "carry-off": ((), ("tokens", "area", "edges", "count", "placed_by", "wins")),
    "free": (("who",), ("area", "edges", "count", "placed_by", "wins")),
    "keep": ((), ("tokens", "area", "count", "placed_by")),
    "capture": (("what",), ("count",)),
    "deny": (("what",), ("count",)),
}
_OF_TANKS = ("speed", "driving_penalty", "gunnery_penalty", "hull_points", "shells", "destroyed_guns", "empty_guns")
_OF_SOME_KINDS = ("who", "what", "area", "edges", "count", "turns", "tokens", "placed_by", "wins")


def _given(entry: Entry, keys: tuple[str, ...]) -> list[str]:
    defaults = dict(zip(reversed(entry.__struct_fields__), reversed(entry.__struct_defaults__), strict=False))
    return [
        key
        for key in keys
        if getattr(entry, key) != defaults[key] or type(getattr(entry, key)) is not type(defaults[key])
    ]


def _one_of(path: Path, entry: Entry, keys: tuple[str, ...]) -> Iterator[Fault]:
    if len(given := _given(entry, keys)) > 1:
        yield (*path, given[1]), f'"{given[0]}" and "{given[1]}" cannot go together'
    elif not given:
        yield path, f"it needs one of {', '.join(keys)}"


def setting_faults(script: Script) -> Iterator[Fault]:
    for key, setting in script.settings.items():
        path, default = ("settings", key), setting.default
        if key in ("gangs", "turn_limit"):
            yield path, f'every scenario has the setting "{key}" already, so choose another name'
        elif setting.choices and any(type(each) is not type(default) for each in setting.choices):
            yield path, "its choices and its default must be all numbers, or all text"
        elif setting.choices and default not in setting.choices:
            yield path, "its default is not among its choices"
        elif isinstance(default, str) and not setting.choices:
            yield path, "a setting that is text needs choices"
        elif setting.most is not None and (type(default) is not int or not setting.least <= default <= setting.most):
            yield path, f"its default must be a number from {setting.least} to {setting.most}"
        elif setting.most is not None and setting.most - setting.least >= MOST_CHOICES:
            yield path, f"it has {setting.most - setting.least + 1} values, and the limit is {MOST_CHOICES}"
        elif setting.most is None and setting.least:
            yield path, 'with "least" it needs "most"'


def area_faults(script: Script) -> Iterator[Fault]:
    in_use = {each.area for each in script.objectives}
    in_use |= {place for each in (*script.sides, *script.groups) for place in (each.deploy, each.enters)}
    in_use |= {each.when.enters for each in script.triggers if isinstance(each.when, When)}
    for id, area in script.areas.items():
        path = ("areas", id)
        yield from _one_of(path, area, _SHAPES)
        if area.only_if and id in in_use:
            yield (*path, "only_if"), 'an area may have "only_if" only if nothing names it but an objective\'s "edges"'
        if id == RANDOM:
            yield path, f'"{RANDOM}" already means one of the map\'s zones, so choose another id'
        if area.depth <= 0 or (area.circle and area.circle[2] <= 0) or (area.inset or 0) < 0:
            yield path, "its size must be above zero"
        if area.polygon and (len(area.polygon) < 3 or not shapely.Polygon(area.polygon).is_valid):
            yield path, "its polygon needs three or more corners, and must not cross itself"
        if id in EDGES and area.edge not in (id, None):
            yield path, f'an area called "{id}" cannot lie along another edge'


def force_faults(script: Script) -> Iterator[Fault]:
    bound = {name for each in script.objectives if each.kind == "free" for name in names(each.who)}
    for number, side in enumerate(script.sides):
        yield from _placing_faults(("sides", number), side)
        if not script.has_gang(side) and all(each.id in bound for each in script.groups if each.side == side.id):
            yield ("sides", number), "it has nobody but captives, so give it a gang or another group"
    for number, group in enumerate(script.groups):
        yield from _placing_faults(("groups", number), group)
        yield from _one_of(("groups", number), group, ("fighter", "fighters", "gang"))
    for kind in ("groups", "vehicles"):
        for number, entry in enumerate(getattr(script, kind)):
            spots = entry.at if kind == "groups" else [entry.at] * bool(entry.at)
            if any(not isinstance(spot, str) and not 2 <= len(spot) <= 4 for spot in spots):
                yield (kind, number, "at"), "a place is a marker's name, or x and y, then perhaps a height and a facing"


def keys_unused_by(rules: str, design: str) -> tuple[str, ...]:
    """Those of a tank's keys that mean nothing to this design. A rig has a speed."""
    return _OF_TANKS[1:] if rules == "roadwar" else () if design in designs() else _OF_TANKS


def vehicle_faults(script: Script) -> Iterator[Fault]:
    instead = ". A damaged rig comes from a roster, as a group's gang" * (script.rules == "roadwar")
    for number, vehicle in enumerate(script.vehicles):
        blank, unused = VehicleEntry(id="", design=""), keys_unused_by(script.rules, vehicle.design)
        for key in (each for each in unused if getattr(vehicle, each) != getattr(blank, each)):
            yield ("vehicles", number, key), f'"{key}" is only for a tank{instead * ("penalty" not in key)}'


def _placing_faults(path: Path, force: Force) -> Iterator[Fault]:
    if isinstance(force, GroupEntry) and force.at and (force.deploy or force.enters):
        yield (*path, "at"), 'those who stand "at" a place neither deploy nor enter'
    elif force.on_guard and not (force.deploy and force.enters):
        yield (*path, "on_guard"), 'it needs "deploy" for those on guard, and "enters" for the rest'
    elif force.deploy and force.enters and not force.on_guard:
        yield (*path, "enters"), '"deploy" and "enters" go together only with "on_guard"'
    elif force.sentries and force.enters and not force.on_guard:
        yield (*path, "sentries"), "sentries must start on the table"


def trigger_faults(script: Script) -> Iterator[Fault]:
    sides = {side.id: side for side in script.sides}
    entering = {each.id for each in (*script.sides, *script.groups) if each.enters}
    entering |= {group.side for group in script.groups if group.enters}
    entering |= {each.id for each in script.groups if sides[each.side].enters and not (each.deploy or each.at)}
    for number, trigger in enumerate(script.triggers):
        path = ("triggers", number)
        if isinstance(trigger.when, When):
            yield from _one_of((*path, "when"), trigger.when, ("turn", "enters", "achieved"))
            if trigger.when.side and not trigger.when.enters:
                yield (*path, "when"), '"side" goes only with "enters"'
        if not _given(trigger, _EFFECTS):
            yield path, f"it does nothing: give it one of {', '.join(_EFFECTS)}"
        if trigger.each_turn and not trigger.arrive:
            yield (*path, "each_turn"), '"each_turn" goes only with "arrive"'
        if trigger.arrive and trigger.arrive.group not in entering:
            yield (*path, "arrive"), f'"{trigger.arrive.group}" starts on the table: give it "enters"'
        if trigger.dawn is not False and not script.night:
            yield (*path, "dawn"), "there is no dawn without night = true"


def objective_faults(script: Script) -> Iterator[Fault]:
    any_tokens = any(each.tokens for each in script.objectives)
    owners = {each.id: each.side for each in script.groups} | {side.id: side.id for side in script.sides}
    denials = {each.id for each in script.objectives if each.kind == "deny"}
    for number, objective in enumerate(script.objectives):
        path, kind, given = ("objectives", number), objective.kind, _given(objective, _OF_SOME_KINDS)
        needed, allowed = OBJECTIVE_KEYS[kind]
        yield from ((path, f'an objective to {kind} needs "{key}"') for key in needed if key not in given)
        for key in (each for each in given if each not in (*needed, *allowed)):
            ends = ", which counts only at the end: give it points" * (key == "wins")
            yield (*path, key), f'"{key}" means nothing to an objective to {kind}{ends}'
        if kind in ("carry-off", "keep") and not any_tokens:
            yield path, f'an objective to {kind} needs "tokens": how many there are'
        if objective.tokens and not objective.area:
            yield path, 'its tokens need an "area" to start in'
        if not objective.edges:
            yield (*path, "edges"), "it needs at least one edge"
        if objective.each and not objective.points:
            yield (*path, "each"), '"each" needs "points"'
        can_win = (each.wins or each.points for each in script.objectives if each.side == objective.side)
        if not any(can_win) and script.otherwise != objective.side:
            yield path, 'its side has no way to win by it: give it "wins = true" or "points"'
        if kind == "deny" and not denials.isdisjoint(names(objective.what)):
            yield (*path, "what"), "one denial cannot deny another"
        for name in names(objective.who):
            if owners.get(name, objective.side) != objective.side:
                yield (*path, "who"), f'"{name}" is of another side, so this one cannot get them away'
            elif kind == "free" and (name == objective.side or any(each.id == name for each in script.vehicles)):
                yield (*path, "who"), "those to be freed must be a group"
