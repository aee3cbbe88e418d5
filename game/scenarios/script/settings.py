"""A scenario's options, and its script once each has a value."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.scenarios.script.format import Conditional, Entry, Script, Value

E = TypeVar("E", bound=Entry)
SETTABLE = (
    "count",
    "dawn",
    "driving_penalty",
    "gunnery_penalty",
    "hull_points",
    "night",
    "on_guard",
    "points",
    "speed",
    "spotting_bonus",
    "spotting_range",
    "tokens",
    "turn",
    "turn_limit",
    "turns",
)


class Setting(Struct, frozen=True):
    """An option of a scenario, for the set-up screen and for `--set`."""

    key: str
    label: str
    default: Value
    choices: tuple[Value, ...] = ()  # none for a switch
    rule: str = ""


def settings_in(script: Script) -> Iterator[Setting]:
    for key, entry in script.settings.items():
        choices = entry.choices or (() if entry.most is None else tuple(range(entry.least, entry.most + 1)))
        yield Setting(key, entry.label or key.replace("_", " ").capitalize(), entry.default, choices, entry.rule)


def applies(entry: object, options: Mapping[str, Value]) -> bool:
    conditions = entry.only_if.items() if isinstance(entry, Conditional) else ()
    return all(options[key] in (wanted if isinstance(wanted, tuple) else (wanted,)) for key, wanted in conditions)


def settled(entry: E, options: Mapping[str, Value]) -> E:
    """With a value in place of each setting that it names, and without the parts that do not apply."""

    def value_of(key: str, given: Any) -> Any:
        if isinstance(given, Entry):
            return settled(given, options)
        if isinstance(given, tuple):
            return tuple(value_of(key, each) for each in given if applies(each, options))
        if isinstance(given, str) and key in SETTABLE:
            return options.get(given, re.sub(r"\w+", lambda word: str(options.get(word[0], word[0])), given))
        if key == "areas":
            return {id: settled(area, options) for id, area in given.items() if applies(area, options)}
        return {} if key == "only_if" else given

    return replace(entry, **{key: value_of(key, given) for key, given in asdict(entry).items()})
