"""The parts of a script, and the names by which they know one another."""

import itertools
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from msgspec.structs import asdict, replace

from game.scenarios.script.format import ANY_GANG, EDGES, RANDOM, Entry, Script, Value
from game.scenarios.script.settings import SETTABLE
from game.storage.housekeeping import words_of

SECTIONS = ("sides", "groups", "vehicles", "areas", "objectives", "triggers", "settings")
FORCES = ("sides", "groups", "vehicles")  # they share one set of ids
_FORCE_KEYS = ("side", "otherwise", "guests_replace", "crew", "group", "who", "what", "vehicles", "placed_by")
_REFERRING = {
    **dict.fromkeys(FORCES, _FORCE_KEYS),
    "areas": ("deploy", "enters", "area", "edges"),
    "objectives": ("achieved",),
}
_KEPT_WORDS: tuple[str, ...] = (
    *EDGES,
    RANDOM,
    ANY_GANG,
    "gangs",
    "turn_limit",
    "turn-limit",
    "map",
    "night",
    "plot",
    "prizes",
)
_KEPT_WORDS += ("river", "bridge", "spotlight", "many-sides")
_RIVALS = {"sides": (*FORCES, "settings"), "groups": FORCES, "vehicles": FORCES, "settings": ("sides", "settings")}
_LONGEST_ID = 32


class Part(NamedTuple):
    """By its place, which a new name does not change. With no section, it is the scenario as a whole."""

    section: str = ""
    place: int = 0


WHOLE = Part()


def entries(script: Script, section: str) -> list[Any]:
    held = getattr(script, section)
    return list(held.values() if isinstance(held, dict) else held)


def ids(script: Script, section: str) -> list[str]:
    held = getattr(script, section)
    return list(held) if isinstance(held, dict) else [getattr(each, "id", "") for each in held]


def parts(script: Script, *sections: str) -> Iterator[Part]:
    return (Part(each, place) for each in sections or SECTIONS for place in range(len(getattr(script, each))))


def exists(script: Script, part: Part) -> bool:
    return part == WHOLE or part.place < len(getattr(script, part.section))


def entry_of(script: Script, part: Part) -> Any:
    return entries(script, part.section)[part.place] if part.section else script


def id_of(script: Script, part: Part) -> str:
    return ids(script, part.section)[part.place] if part.section else ""


def find(script: Script, id: str, *sections: str) -> Part | None:
    return next((part for part in parts(script, *sections) if id_of(script, part) == id), None)


def _with_section(script: Script, section: str, held: Any) -> Script:
    return replace(script, **{section: held})


def with_entry(script: Script, part: Part, entry: Any) -> Script:
    if not part.section:
        return entry  # type: ignore[no-any-return]
    held = getattr(script, part.section)
    if isinstance(held, dict):
        return _with_section(script, part.section, held | {id_of(script, part): entry})
    return _with_section(script, part.section, (*held[: part.place], entry, *held[part.place + 1 :]))


def changed(script: Script, part: Part, **keys: Any) -> Script:
    return with_entry(script, part, replace(entry_of(script, part), **keys))


def appended(script: Script, section: str, entry: Any, id: str = "") -> tuple[Script, Part]:
    held = getattr(script, section)
    more = held | {id: entry} if isinstance(held, dict) else (*held, entry)
    return _with_section(script, section, more), Part(section, len(held))


def free_id(script: Script, section: str, name: str, own: str = "") -> str:
    """Made from a name. `own` is one that may be used again."""
    joint = "_" if section == "settings" else "-"
    stem = joint.join(filter(str.isascii, words_of(name.lower().removeprefix("the ").replace("'", ""))))[
        :_LONGEST_ID
    ].strip(joint)
    if not re.match(r"(?![bduv][0-9])[a-z]", stem):  # or it would be read as a number, as dice or as a gang's unit
        stem = joint.join(filter(None, (section[:-1], stem)))
    rivals = _RIVALS.get(section, (section,))
    taken = {*_KEPT_WORDS, *(id for each in rivals for id in ids(script, each) if (each, id) != (section, own))}
    numbered = (f"{stem}{joint}{number}" for number in itertools.count(2))
    return next(each for each in itertools.chain([stem], numbered) if each not in taken)


def with_id(script: Script, part: Part, new: str) -> Script:
    """And everything that named it."""
    old, held = id_of(script, part), getattr(script, part.section)
    if isinstance(held, dict):
        script = _with_section(script, part.section, {new if id == old else id: each for id, each in held.items()})
    else:
        script = changed(script, part, id=new)
    return _with_setting(script, old, new) if part.section == "settings" else repointed(script, part.section, old, new)


def without(script: Script, part: Part) -> Script:
    """What named it names nothing. A setting leaves its usual value, and a side takes its groups and objectives."""
    id, entry, held = id_of(script, part), entry_of(script, part), getattr(script, part.section)
    if isinstance(held, dict):
        script = _with_section(script, part.section, {key: each for key, each in held.items() if key != id})
    else:
        script = _with_section(script, part.section, held[: part.place] + held[part.place + 1 :])
    if part.section == "settings":
        return _with_setting(script, id, entry.default, gone=True)
    for each in reversed(list(parts(script, "groups", "objectives"))) if part.section == "sides" else ():
        if entry_of(script, each).side == id:
            script = without(script, each)
    return repointed(script, part.section, id) if id else script


def repointed(script: Script, section: str, old: str, *new: str) -> Script:
    """With these names, or none, wherever one was. A key that takes only one has the first."""

    def point(entry: Entry, key: str, value: Any) -> Any:
        is_denied = key == "what" and getattr(entry, "kind", "") == "deny"
        if not (section == "objectives" if is_denied else key in _REFERRING[section]):
            return value
        given = (value,) if isinstance(value, str) else value
        if not all(isinstance(each, str) for each in given):
            return value
        split = (each.partition(".") for each in given)
        found = tuple(name + dot + rest for id, dot, rest in split for name in (new if id == old else (id,)))
        is_list = not isinstance(value, str) or (len(found) != 1 and key in ("who", "what", "vehicles"))
        return found if is_list else next(iter(found), "")

    return rewritten(script, point)  # type: ignore[no-any-return]


def _with_setting(script: Script, old: str, new: Value, *, gone: bool = False) -> Script:
    def point(entry: Entry, key: str, value: Any) -> Any:
        if key == "only_if":
            return {new if name == old else name: each for name, each in value.items() if not (gone and name == old)}
        if key in SETTABLE and isinstance(value, str):
            return new if value == old else re.sub(r"\w+", lambda word: str(new) if word[0] == old else word[0], value)
        return value

    return rewritten(script, point)  # type: ignore[no-any-return]


def rewritten(entry: Any, rewrite: Callable[[Entry, str, Any], Any]) -> Any:
    """`rewrite` is given each key of each table, however deep."""

    def value_of(key: str, given: Any) -> Any:
        if isinstance(given, Entry):
            return rewritten(given, rewrite)
        if isinstance(given, tuple) and any(isinstance(each, Entry) for each in given):
            return tuple(rewritten(each, rewrite) for each in given)
        return rewrite(entry, key, given)

    return replace(entry, **{key: value_of(key, given) for key, given in asdict(entry).items()})
