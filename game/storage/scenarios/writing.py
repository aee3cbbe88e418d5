"""Writes a scenario file as a person would lay it out. Keys that are at their defaults are left out."""

import re
from typing import Any

import tomli_w
from msgspec.structs import fields

from game.scenarios.script.format import Entry, Script

_ALWAYS = ("version", "rules", "map")
_FIRST, _LAST = (
    ("id", "name", "label", "kind", "side", "gang", "design", "count", "fighter", "fighters", "house"),
    "only_if",
)
_WIDEST = 100


def script_text(script: Script) -> str:
    given = _given(script)
    tables = {key: value for key, value in given.items() if isinstance(value, dict)}
    lists = {key: value for key, value in given.items() if isinstance(value, tuple) and isinstance(value[0], Entry)}
    blocks = [_lines({key: value for key, value in given.items() if key not in tables | lists})]
    blocks += [f"[{key}]\n{_lines(value)}" for key, value in tables.items()]
    blocks += [f"[[{key}]]\n{_lines(_given(each))}" for key, value in lists.items() for each in value]
    return "\n\n".join(blocks) + "\n"


def _given(entry: Entry) -> dict[str, Any]:
    found = {}
    for field in fields(entry):
        value = getattr(entry, field.name)
        usual = field.default_factory() if callable(field.default_factory) else field.default
        if field.name in _ALWAYS or value != usual or isinstance(value, bool) != isinstance(usual, bool):
            found[field.name] = value
    first = _FIRST if "id" in found else ()
    order = sorted(found, key=lambda key: first.index(key) if key in first else len(first) + (key == _LAST))
    return {key: found[key] for key in order}


def _lines(table: dict[str, Any]) -> str:
    def line(key: str, value: Any) -> str:
        whole = f"{_key(key)} = {_value(value)}"
        if len(whole) > _WIDEST and isinstance(value, tuple | list):
            return f"{_key(key)} = [\n" + "".join(f"    {_value(each)},\n" for each in value) + "]"
        return whole

    return "\n".join(line(key, value) for key, value in table.items())


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _value(key)


def _value(value: Any) -> str:
    if isinstance(value, Entry):
        value = _given(value)
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {_value(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(_value, value))}]"
    is_whole = isinstance(value, float) and value.is_integer()
    return tomli_w.dumps({"x": int(value) if is_whole else value}).removeprefix("x = ").removesuffix("\n")
