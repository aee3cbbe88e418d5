"""New parts, with defaults that can be played at once, and changes that reach beyond one key."""

import itertools
import re
from typing import Any

from msgspec.structs import replace

from game.core.space import Pos
from game.play.editor import posts, stock
from game.play.editor.parts import (
    WHOLE,
    Part,
    appended,
    changed,
    entry_of,
    find,
    free_id,
    id_of,
    parts,
    repointed,
    with_entry,
    with_id,
    without,
)
from game.play.editor.wording import title_of
from game.play.editor.work import Refused, Work
from game.scenarios.checks.parts import OBJECTIVE_KEYS
from game.scenarios.script.format import (
    EDGES,
    AreaEntry,
    Arrive,
    GroupEntry,
    ObjectiveEntry,
    Script,
    SettingEntry,
    SideEntry,
    TriggerEntry,
    Value,
    VehicleEntry,
    When,
    names,
)

MOST_SIDES = 6
_SIDE_NAMES = ("Blue", "Red", "Green", "Yellow", "Purple", "White")
Added = tuple[Work, Part]


def _named(work: Work, section: str, entry: Any, name: str) -> Added:
    """Under a name that no other of its kind has."""
    script = work.script
    taken = {title_of(script, part) for part in parts(script, section)}
    name = next(each for each in (name, *(f"{name} {n}" for n in range(2, len(taken) + 3))) if each not in taken)
    id = free_id(script, section, name)
    keys = {"label": name} if section in ("areas", "settings") else {"id": id, "name": name}
    script, part = appended(script, section, replace(entry, **keys), id)
    return work.with_script(script), part


def area(work: Work, entry: AreaEntry | None = None) -> Added:
    """Without a shape, it is a circle in the middle."""
    width, depth = work.plan.size
    name = f"{entry.edge.capitalize()} edge" if entry and entry.edge else "The area" if entry else "The middle"
    return _named(work, "areas", entry or AreaEntry(circle=(width / 2, depth / 2, 6.0)), name)


def side(work: Work) -> Added:
    script, (width, depth) = work.script, work.plan.size
    if len(script.sides) >= MOST_SIDES:
        raise Refused(f"A scenario has at most {MOST_SIDES} sides.")
    edges = ("west", "east", "north", "south") if width > depth else ("north", "south", "west", "east")
    used = {script.areas[each.deploy].edge for each in script.sides if each.deploy in script.areas}
    edge = next((each for name in edges for each in EDGES if each == name and each not in used), None)
    deep = 6.0 if script.rules == stock.CLASSIC else 12.0
    work, home = area(work, AreaEntry(edge=edge, depth=deep) if edge else None)
    name = next(each for each in _SIDE_NAMES if each.lower() not in (other.id for other in script.sides))
    entry = SideEntry(id="", gang=_unused_gang(script), deploy=id_of(work.script, home))
    return _named(work, "sides", entry, name)


def _unused_gang(script: Script) -> str:
    listed = (*stock.USUAL_GANGS[script.rules], *stock.gangs(script.rules))
    return next((each for each in listed if each not in (side.gang for side in script.sides)), listed[0])


def group(work: Work, pos: Pos, side: str = "") -> Added:
    fighter = {"name": "Guard", "role": "ganger", "kit": ["lasgun"]}
    entry = GroupEntry(id="", side=side or work.script.sides[-1].id, count=4, fighter=fighter)
    work, part = _named(work, "groups", entry, "Guards")
    return posts.put_all(work, part, pos), part


def vehicle(work: Work, pos: Pos) -> Added:
    designs = stock.designs(work.script.rules)
    design = stock.usual_design(work.script.rules)
    work, part = _named(work, "vehicles", VehicleEntry(id="", design=design), designs[design])
    return posts.put_all(work, part, pos), part


def objective(work: Work, kind: str = "hold") -> Added:
    script = work.script
    side = min(script.sides, key=lambda side: sum(each.side == side.id for each in script.objectives))
    entry = ObjectiveEntry(id=free_id(script, "objectives", "hold"), kind="hold", side=side.id, wins=True)
    script, part = appended(script, "objectives", entry)
    return of_kind(work.with_script(script), part, kind), part


def of_kind(work: Work, part: Part, kind: str) -> Work:
    """An objective with the likeliest keys for another kind."""
    old, script = entry_of(work.script, part), work.script
    keys: dict[str, Any] = {}
    if kind in ("hold", "carry-off", "keep"):
        homes = {name for force in (*script.sides, *script.groups) for name in (force.deploy, force.enters)}
        spare = [id for id, each in script.areas.items() if id not in homes and not each.edge]
        if not (old.area or spare):
            work, made = area(work)
            spare = [id_of(work.script, made)]
        keys = {"area": old.area or spare[-1]} | ({"turns": 2} if kind == "hold" else {"tokens": 3})
    vehicles, foes = [each.id for each in script.vehicles], [each.id for each in script.sides if each.id != old.side]
    match kind:
        case "exit":
            own = script.areas.get(next((each.deploy for each in script.sides if each.id == old.side), ""))
            far = (EDGES[EDGES.index(own.edge) - 2],) if own and own.edge else EDGES
            keys = {"who": (*vehicles, old.side)[0], "edges": far}
        case "destroy" | "capture":
            keys = {"what": (*vehicles, *(f"{foe}.{'leader' if kind == 'destroy' else 'vehicles'}" for foe in foes))[0]}
        case "free":
            work, captives = _captives(work, old.side)
            keys = {"who": captives}
        case "deny":
            keys = {"what": tuple(each.id for each in script.objectives if each.side != old.side)[:1]}
    kept = {key: getattr(old, key) for key in ("id", "side", "label", "wins", "points", "each", "only_if")}
    if "wins" not in OBJECTIVE_KEYS[kind][1]:
        kept |= {"wins": False, "points": old.points or 3}
    keys = kept | keys | {"kind": kind}
    script = with_entry(work.script, part, ObjectiveEntry(**keys))
    if old.area == "middle" and (middle := find(script, old.area, "areas")):  # it was made for the last kind
        script = without(script, middle) if repointed(script, "areas", old.area) == script else script
    if old.id == free_id(script, "objectives", old.kind, old.id):
        script = with_id(script, part, free_id(script, "objectives", kind, old.id))
    return work.with_script(script)


def for_side(work: Work, part: Part, side: str) -> Work:
    """An objective of another side's. Captives change sides with it, and whoever else it names is chosen afresh."""
    old, script = entry_of(work.script, part), changed(work.script, part, side=side)
    for each in parts(script, "groups") if old.kind == "free" else ():
        script = changed(script, each, side=side) if id_of(script, each) in names(old.who) else script
    named = {name.partition(".")[0] for name in (*names(old.who), *names(old.what))}
    work = work.with_script(script)
    return of_kind(work, part, old.kind) if named & {old.side, side} else work


def _captives(work: Work, side: str) -> tuple[Work, str]:
    """The side's group that has no weapons, or else a new one in the middle."""
    for each in work.script.groups:
        if each.side == side and not each.gang and not any(kind.get("kit") for kind in stock.kinds_in(each)):
            return work, each.id
    house = "prisoner" if work.script.rules == stock.CLASSIC else ""
    entry = GroupEntry(id="", side=side, count=2, fighter={"name": "Prisoner", "role": "ganger"}, house=house)
    work, part = _named(work, "groups", entry, "Prisoners")
    return posts.put_all(work, part, (work.plan.size[0] / 2, work.plan.size[1] / 2, 0)), id_of(work.script, part)


def trigger(work: Work, bringing: str = "") -> Added:
    """It brings on a group that waits off the table, if there is one."""
    script = work.script
    called = {each.arrive.group for each in script.triggers if each.arrive}
    waiting = (each.id for each in (*script.groups, *script.sides) if each.enters and each.id not in called)
    watched = any(each.sentries for each in (*script.groups, *script.sides))
    entry = TriggerEntry(when="alarm" if watched else When(turn=3))
    who = bringing or next(waiting, "")
    entry = replace(entry, arrive=Arrive(group=who)) if who else replace(entry, say="Something stirs.")
    script, part = appended(script, "triggers", entry)
    return work.with_script(script), part


def setting(work: Work, label: str, usual: Value) -> Added:
    entry = SettingEntry(default=usual)
    if not isinstance(usual, bool | str):
        entry = replace(entry, least=min(usual, 1), most=max(2 * usual, 6))
    return _named(work, "settings", entry, label)


def copied(work: Work, part: Part) -> Added:
    entry, script = entry_of(work.script, part), work.script
    if part.section == "sides":
        return side(work)
    if part.section in ("objectives", "triggers"):
        keys = {"id": free_id(script, part.section, entry.kind)} if part.section == "objectives" else {}
        script, made = appended(script, part.section, replace(entry, **keys))
        return work.with_script(script), made
    name = title_of(script, part).rstrip("0123456789 ") or "Copy"
    work, made = _named(work, part.section, posts.shifted(entry, (3, 3)) if part.section == "areas" else entry, name)
    for x, y, z in itertools.islice((each.pos for each in posts.posts(work) if each.part == made), 1):
        return posts.put_all(work, made, (x + 6 * (part.section == "vehicles"), y, z)), made
    return work, made


def removed(work: Work, part: Part) -> Work:
    if part == WHOLE or (part.section == "sides" and len(work.script.sides) <= 2):
        raise Refused("A scenario needs two sides.")
    return work.with_script(without(work.script, part))


def renamed(work: Work, part: Part, key: str, name: str) -> Work:
    """Its id follows its name, unless it was chosen by hand, or a special rule may know it by that."""
    script, id = work.script, id_of(work.script, part)
    follows = not script.features and id == free_id(script, part.section, getattr(entry_of(script, part), key), id)
    old = entry_of(script, part)
    script = changed(script, part, **{key: name})
    if part.section == "groups" and old.fighter and old.fighter.get("name") == _one_of(old.name):
        script = changed(script, part, fighter=old.fighter | {"name": _one_of(name)})
    return work.with_script(with_id(script, part, free_id(script, part.section, name, id)) if follows else script)


def _one_of(group: str) -> str:
    """What its members are called: Guards are Guard 1, Guard 2 and so on."""
    name = re.sub(r"^the |[ 0-9]+$", "", group, flags=re.IGNORECASE)
    return re.sub("(?<=[^s])s$", "", re.sub("(?<=..)ies$", "y", name)) or "Fighter"


def under_rules(work: Work, rules: str) -> Work:
    """With the other rule set's gangs and vehicles, and only the kit that it has."""
    script = work.with_keys(rules=rules, features=()).script
    for part in parts(script, "sides"):
        if script.has_gang(entry_of(script, part)):
            script = changed(script, part, gang=_unused_gang(script), bikers=False)
    known = {item for shelf in stock.kit(rules).values() for item in shelf}
    for part in parts(script, "groups"):
        kinds = tuple(
            {
                **({"name": each["name"]} if "name" in each else {}),
                "role": each.get("role") if each.get("role") in stock.roles(rules) else "ganger",
                "kit": [item for item in each.get("kit", ()) if item in known],
            }
            for each in stock.kinds_in(entry_of(script, part)) or ({"kit": ["lasgun"]},)
        )
        script = changed(script, part, gang="", house="", **kinds_as_keys(kinds))
    for part in parts(script, "vehicles"):
        kept = {key: getattr(entry_of(script, part), key) for key in ("id", "name", "at", "facing", "side", "crew")}
        script = with_entry(script, part, VehicleEntry(design=stock.usual_design(rules), **kept))
    return work.with_script(script)


def kinds_as_keys(kinds: tuple[dict[str, Any], ...]) -> dict[str, Any]:
    return {"fighter": kinds[0], "fighters": ()} if len(kinds) == 1 else {"fighter": None, "fighters": kinds}
