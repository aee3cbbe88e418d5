"""A script's parts in a player's words."""

from pathlib import Path

from game.play.editor import stock
from game.play.editor.parts import FORCES, Part, entry_of, find, id_of
from game.scenarios.plot.areas import mid_sentence
from game.scenarios.plot.wording import edges_named, turn_word
from game.scenarios.script.format import (
    ANY_GANG,
    RANDOM,
    Amount,
    AreaEntry,
    Force,
    Names,
    ObjectiveEntry,
    Script,
    TriggerEntry,
    When,
    names,
)

SIDE_PARTS = {"leader": "leader", "vehicles": "vehicles", "dearest-vehicle": "dearest vehicle"}
SHAPES = {
    "circle": "A circle",
    "rect": "A rectangle",
    "edge": "Along an edge",
    "zone": "A zone of the map",
    "marker": "Round a marker",
    "inset": "Away from every edge",
    "middle": "A strip across the middle",
    "sides_of": "Both verges of a road",
    "polygon": "A polygon",
    "edge_by": "The edge near a marker",
    "edge_opposite": "The edge far from a marker",
}
_BLANK = "…"


def plain(id: str) -> str:
    words = id.replace("-", " ").replace("_", " ")
    return words[:1].upper() + words[1:]


def shape_of(area: AreaEntry) -> str:
    return next((key for key in SHAPES if getattr(area, key) not in (None, "", ())), "")


def title_of(script: Script, part: Part) -> str:
    entry = entry_of(script, part)
    match part.section:
        case "":
            return script.title or "Untitled"
        case "triggers":
            return _when(script, entry)
        case "objectives":
            return str(entry.label) or _aim(script, entry)
        case "vehicles" if not entry.name and entry.id == entry.design:
            return stock.designs(script.rules).get(entry.design, plain(entry.id))
        case "groups" if entry.name and sum(each.name == entry.name for each in script.groups) > 1:
            return plain(entry.id)
    return getattr(entry, "name", "") or getattr(entry, "label", "") or plain(id_of(script, part))


def called(script: Script, name: str, *sections: str) -> str:
    id, _, rest = name.partition(".")
    part = find(script, id, *sections or FORCES)
    whole = title_of(script, part) if part else plain(id) or _BLANK
    return f"{whole}: {SIDE_PARTS.get(rest, rest)}" if rest else whole


def detail_of(script: Script, part: Part) -> str:
    entry = entry_of(script, part)
    match part.section:
        case "":
            limit = f", {amount(script, script.turn_limit)} {turn_word(script)}s" if script.turn_limit else ""
            return stock.RULES[script.rules] + limit
        case "sides":
            named = stock.gangs(script.rules) | dict.fromkeys(("", ANY_GANG), "Any gang")
            gang = named.get(entry.gang) or plain(Path(entry.gang).stem)
            return f"{gang}, {_comes(script, entry) or 'in a zone'}" if script.has_gang(entry) else "Its groups only"
        case "groups":
            count = amount(script, entry.count) if entry.count is not None else str(stock.size_of(script, entry))
            is_crew = any(each.crew == entry.id and each.at for each in script.vehicles)
            comes = "posted" if entry.at else _comes(script, entry) or ("aboard" if is_crew else "with the side")
            return f"{count}, {comes}{', sentries' * bool(entry.sentries)}"
        case "vehicles":
            return f"Crewed by {called(script, entry.crew)}" if entry.crew else "Empty"
        case "areas":
            return _extent(entry)
        case "objectives":
            points = f"{amount(script, entry.points)} point{'s' * (entry.points != 1)}{' each' * entry.each}"
            return f"{called(script, entry.side)}: {'wins' if entry.wins else points}"
        case "triggers":
            return _effects(script, entry)
    usual = ("on" if entry.default else "off") if isinstance(entry.default, bool) else entry.default
    return f"Usually {usual}" + (f", from {entry.least} to {entry.most}" if entry.most is not None else "")


def amount(script: Script, given: Amount) -> str:
    return " ".join(str(script.settings[w].default) if w in script.settings else w for w in str(given).split())


def _extent(area: AreaEntry) -> str:
    if area.circle:
        return f'A circle, {2 * area.circle[2]:g}" across'
    if area.rect:
        return f'A rectangle, {abs(area.rect[2] - area.rect[0]):g}" by {abs(area.rect[3] - area.rect[1]):g}"'
    return f'Along the {area.edge} edge, {area.depth:g}" deep' if area.edge else SHAPES.get(shape_of(area), "")


def _place(script: Script, area: str) -> str:
    return mid_sentence(called(script, area, "areas"))


def _comes(script: Script, force: Force) -> str:
    where = force.deploy or force.enters
    area = "a random zone" if where == RANDOM else _place(script, where)
    return f"{'in' if force.deploy else 'by'} {area}" if where else ""


def _listed(script: Script, who: Names, *sections: str) -> str:
    return ", ".join(called(script, name, *sections) for name in names(who)) or _BLANK


def _aim(script: Script, objective: ObjectiveEntry) -> str:
    some = f"{amount(script, objective.count)} of " * (objective.count != 1)
    match objective.kind:
        case "hold":
            turns = f" for {amount(script, objective.turns)} {turn_word(script)}s" * (objective.turns != 1)
            return f"Hold {_place(script, objective.area)}{turns}"
        case "destroy" if objective.what:
            vehicles = (
                find(script, name, "vehicles") or "vehicle" in name.partition(".")[2] for name in names(objective.what)
            )
            return f"{'Wreck' if any(vehicles) else 'Take out'} {some}{_listed(script, objective.what)}"
        case "exit":
            way = edges_named(objective.edges) if objective.edges else _BLANK
            return f"Get {some}{_listed(script, objective.who)} off {way}"
        case "free":
            return f"Free {some}{_listed(script, objective.who)}"
        case "carry-off":
            return f"Carry off {amount(script, objective.count)} loot"
        case "keep":
            return "End with loot"
        case "deny":
            return f"Prevent {', '.join(map(plain, names(objective.what))) or _BLANK}"
    return f"{plain(objective.kind)} {some}{_listed(script, objective.what)}"


def _when(script: Script, trigger: TriggerEntry) -> str:
    when = trigger.when
    if not isinstance(when, When):
        return "At the start" if when == "start" else f"On the {when}"
    if when.enters:
        return f"{called(script, when.side) if when.side else 'Anyone'} in {_place(script, when.enters)}"
    if when.achieved:
        return f"After: {called(script, when.achieved, 'objectives')}"
    number = amount(script, when.turn) if when.turn else _BLANK
    return f"{'From' if trigger.each_turn else 'In'} {turn_word(script)} {number}"


def _effects(script: Script, trigger: TriggerEntry) -> str:
    effects = (
        trigger.arrive and f"{called(script, trigger.arrive.group)} arrive",
        trigger.seat and f"{_listed(script, trigger.seat.who)} board",
        trigger.alarm and "the alarm",
        trigger.dawn and "dawn",
        trigger.say and f"“{trigger.say}”",
    )
    return ", ".join(str(each) for each in effects if each) or "Nothing happens"
