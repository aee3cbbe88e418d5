"""Reads a whole scenario as a person types it, led by the types of `Script`. docs/scenario-files.md describes it."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect

from game.core.errors import BadInput
from game.scenarios.checks import limits
from game.scenarios.checks.limits import Fault
from game.scenarios.checks.names import script_faults
from game.scenarios.script.format import Script
from game.scenarios.script.settings import SETTABLE
from game.storage.files import read_bytes
from game.storage.typed.fields import Faults, known_keys, list_of, number_of, one_of, text_of, whole_of
from game.storage.typed.lines import Lines
from game.storage.typed.spelling import letters, quoted
from game.storage.typed.toml import LARGEST_FILE

Keys = limits.Path
LONGEST_TITLE = 40
LONGEST_ABOUT = 500
LONGEST_PATH = 1000
_LONGEST = {"about": LONGEST_ABOUT, "say": 300, "label": 60, "map": LONGEST_PATH, "gang": LONGEST_PATH, "names": 30}
_FARTHEST = 1000  # inches, or degrees
_IDS = (
    *("id", "side", "otherwise", "features", "deploy", "enters", "guests_replace", "design", "house", "crew"),
    *("achieved", "group", "who", "what", "vehicles", "area", "edges", "placed_by"),
)
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_TOP = "belongs at the top of the file, above the first [table]"


class ScriptFile:
    """Each refusal gives the file, the line and the cause."""

    def __init__(self, path: Path, document: dict[str, Any]) -> None:
        self.path, self._faults = path, Faults()
        self._lines = Lines(read_bytes(path, LARGEST_FILE).decode("utf-8-sig"))
        settings: object = next((value for key, value in document.items() if letters(key) == "settings"), {})
        self._settings = {letters(key): _setting_key(key) for key in settings} if isinstance(settings, dict) else {}
        plain = self._table(document, _shape(), ())
        self._faults.refuse()
        script = msgspec.convert(plain, Script)
        self.script = msgspec.structs.replace(script, title=script.title or path.stem[:LONGEST_TITLE])
        self.refuse(script_faults(self.script))

    def place(self, keys: Keys) -> str:
        return f"{self.path}: line {line}" if (line := self._lines.of(keys)) else str(self.path)

    def refuse(self, faults: Iterable[Fault]) -> None:
        Faults(f"{self.place(keys)}: {cause}{'.' * (cause[-1] != '?')}" for keys, cause in faults).refuse()

    def _table(self, given: object, shape: inspect.StructType, keys: Keys) -> dict[str, Any]:
        fields = {field.name: field for field in shape.fields}
        if not isinstance(given, dict):
            what = keys[-1] if isinstance(keys[-1], str) else "each"
            raise BadInput(f"{self.place(keys)}: {what} must be a table, such as {_example(shape, given)}.")
        found, spelt = {}, set[str]()
        misplaced = {field.name: _TOP for field in _shape().fields if keys and not _is_a_table(field.type)}
        for typed, value in given.items():
            for key in known_keys({typed: value}, (), fields, self.place((*keys, typed)), self._faults, misplaced):
                if key in spelt:
                    self._faults.append(f'{self.place((*keys, typed))}: "{key}" is given twice, spelt in two ways.')
                spelt.add(key)
                found[key] = self._faults.past(None, self._value, value, fields[key].type, (*keys, key))
        self._faults += (
            f'{self.place(keys)}: "{key}" is missing.' for key in fields if fields[key].required and key not in spelt
        )
        return found

    def _value(self, given: Any, shape: inspect.Type, keys: Keys) -> Any:
        key = next(part for part in reversed(keys) if isinstance(part, str))
        place = f"{self.place(keys)}: {key}"
        match shape:
            case inspect.UnionType():
                return self._either(given, shape, keys)
            case inspect.StructType():
                return self._table(given, shape, keys)
            case inspect.DictType():
                return self._named(given, shape, keys)
            case inspect.VarTupleType():
                one = not isinstance(given, list) or (key == "at" and _is_one_spot(given, shape))
                listed = list_of([given] if one else given, limits.MOST.get(key, limits.MOST_IN_A_LIST), place, "")
                return [
                    self._faults.past(None, self._value, each, shape.item_type, (*keys, n))
                    for n, each in enumerate(listed)
                ]
            case inspect.TupleType():
                if not isinstance(given, list) or len(given) != len(shape.item_types):
                    raise BadInput(f"{place} must be {len(shape.item_types)} numbers in square brackets.")
                return [number_of(each, place, _FARTHEST) for each in given]
            case inspect.LiteralType():
                return one_of(given, [str(each) for each in shape.values], key, self.place(keys))
            case inspect.BoolType():
                return given if isinstance(given, bool) else _switch(given, place)
            case inspect.IntType():
                return whole_of(given, -999 if "settings" in keys else 0, 999_999, place)
            case inspect.FloatType():
                return number_of(given, place, _FARTHEST)
            case inspect.StrType():
                return self._text(given, key, place)
        return given

    def _either(self, given: Any, union: inspect.UnionType, keys: Keys) -> Any:
        """If it is none of the words allowed, the refusal also tells of the table that could stand there."""
        closest = _closest(given, union)
        table = next((each for each in union.types if isinstance(each, inspect.StructType)), None)
        try:
            return self._value(given, closest, keys)
        except BadInput as refusal:
            if not table or closest is table:
                raise
            raise BadInput(f"{refusal} Or give a table, such as {_example(table, given)}.") from refusal

    def _named(self, given: object, shape: inspect.DictType, keys: Keys) -> dict[str, Any]:
        """A table whose keys are the player's own. A fighter's are left to the roster's reader."""
        if not isinstance(given, dict):
            raise BadInput(f"{self.place(keys)}: {keys[-1]} must be a table of key = value.")
        if isinstance(shape.value_type, inspect.AnyType):
            return given
        list_of(
            list(given), limits.MOST.get(str(keys[-1]), limits.MOST_IN_A_LIST), f"{self.place(keys)}: {keys[-1]}", ""
        )
        found = {}
        for typed, value in given.items():
            text = text_of(typed, LONGEST_TITLE, f"{self.place((*keys, typed))}: {quoted(typed)}")
            name = _id(text) if keys[-1] == "areas" else self._settings.get(letters(text), _setting_key(text))
            name = text if keys[-1] == "shells" else name  # its keys are guns
            if name in found:
                self._faults.append(f'{self.place((*keys, typed))}: "{name}" is given twice, spelt in two ways.')
            found[name] = self._faults.past(None, self._value, value, shape.value_type, (*keys, name))
        return found

    def _text(self, given: object, key: str, place: str) -> str:
        text = text_of(given, _LONGEST.get(key, LONGEST_TITLE), place)
        if key in ("map", "gang"):  # its spaces and accents are the file's
            return str(given).strip().replace("\\", "/")
        if key in SETTABLE:
            words = (self._settings.get(letters(word), word) for word in text.split())
            return self._settings.get(letters(text), " ".join(words))
        return _id(text) if key in _IDS else text


@cache
def _shape() -> inspect.StructType:
    shape = inspect.type_info(Script)
    assert isinstance(shape, inspect.StructType)
    return shape


def _example(shape: inspect.StructType, given: object) -> str:
    """With the keys that it needs, or else its first. What was typed is its value, if it could be."""
    keys = [field.name for field in shape.fields if field.required]
    if len(keys) == 1 and isinstance(given, str | int):
        return f"{{ {keys[0]} = {quoted(given) if isinstance(given, str) else str(given).lower()} }}"
    keys = keys or [next(field.name for field in shape.fields if field.name != "only_if")]
    return f"{{ {', '.join(f'{key} = ...' for key in keys)} }}"


def _is_a_table(shape: inspect.Type) -> bool:
    within = shape.item_type if isinstance(shape, inspect.VarTupleType) else shape
    return isinstance(within, inspect.StructType | inspect.DictType)


def _is_one_spot(given: list[object], shape: inspect.VarTupleType) -> bool:
    """As in `at = [3, 4]`, where a list of places is wanted."""
    numbers = bool(given) and all(isinstance(each, int | float) for each in given)
    return numbers and isinstance(shape.item_type, inspect.UnionType)


def _closest(given: object, union: inspect.UnionType) -> inspect.Type:
    """The one of its types that the value was most likely meant as."""
    text = given.strip().lower() if isinstance(given, str) else ""
    wanted: list[type[inspect.Type]] = [inspect.LiteralType, inspect.StrType]
    if isinstance(given, bool) or text in _SWITCHES:
        wanted.insert(0, inspect.BoolType)
    elif isinstance(given, int | float) or re.fullmatch(r"[-+]?[0-9]+", text):
        wanted = [inspect.IntType, inspect.FloatType, *wanted]
    elif not isinstance(given, str):
        wanted = [inspect.StructType, inspect.DictType] if isinstance(given, dict) else []
        wanted += [inspect.VarTupleType, inspect.TupleType]
    options = [each for each in union.types if not isinstance(each, inspect.NoneType)]
    return next((each for kind in wanted for each in options if isinstance(each, kind)), options[0])


def _switch(given: object, place: str) -> bool:
    if isinstance(given, str) and given.strip().lower() in _SWITCHES:
        return _SWITCHES[given.strip().lower()]
    raise BadInput(f"{place} must be true or false.")


def _id(text: str) -> str:
    return re.sub(r"[\s_]+", "-", text.casefold())


def _setting_key(text: str) -> str:
    return _id(" ".join(text.split())).replace("-", "_")
