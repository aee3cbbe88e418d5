"""The fields of a TOML file that a person typed. Each function raises BadInput, naming the `place`."""

import math
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, ParamSpec, TypeVar

from game.core.errors import BadInput
from game.storage.typed.spelling import letters, quoted, recognise, stem

T = TypeVar("T")
P = ParamSpec("P")


class Faults(list[str]):
    """What is wrong with a file so far, so that one run can name all of it."""

    def past(self, fallback: T, read: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Reads on past a fault, with `fallback` standing in for what could not be read."""
        try:
            return read(*args, **kwargs)
        except BadInput as error:
            self.append(str(error))
            return fallback

    def sound(self, read: Callable[..., T], entries: Iterable[tuple[Any, ...]]) -> tuple[T, ...]:
        """Of each entry that can be read. An entry is the arguments of `read`."""
        found = (self.past(None, read, *entry) for entry in entries)
        return tuple(each for each in found if each is not None)

    def refuse(self) -> None:
        if self:
            raise BadInput("\n".join(dict.fromkeys(self)))


def all_of(read: Callable[..., T], entries: Iterable[tuple[Any, ...]]) -> tuple[T, ...]:
    """Raises the faults of every entry together."""
    faults = Faults()
    found = faults.sound(read, entries)
    faults.refuse()
    return found


def refuse_newer(document: dict[str, Any], newest: int, place: str) -> None:
    """Before its other keys are looked at, for a newer file may have others. It need not give a version."""
    version = next((value for key, value in document.items() if letters(key) == "version"), newest)
    if whole_of(version, 1, 999_999, f"{place}: version") > newest:
        raise BadInput(f"{place} was written for a newer release of the game.")


def keyed(entry: object, required: Collection[str], optional: Collection[str], place: str) -> dict[str, Any]:
    """The table with its keys spelt the game's way."""
    faults = Faults()
    table = known_keys(entry, required, optional, place, faults)
    faults.refuse()
    return table


def known_keys(
    entry: object,
    required: Collection[str],
    optional: Collection[str],
    place: str,
    faults: Faults,
    misplaced: Mapping[str, str] = {},
) -> dict[str, Any]:
    """`misplaced` says, for the keys of other tables, where each belongs."""
    if not isinstance(entry, dict):
        faults.append(f"{place} must be a table of key = value.")
        return {}
    table, keys = {}, (*required, *optional)
    advice = {stem(key): words for key, words in misplaced.items() if key not in keys}
    for typed, value in entry.items():
        if typed not in keys and stem(typed) in advice:
            faults.append(f"{place}: {quoted(typed)} {advice[stem(typed)]}.")
        elif (key := faults.past("", recognise, typed, keys, "key", place)) in table:
            faults.append(f'{place}: "{key}" is given twice, spelt in two ways.')
        elif key:
            table[key] = value
    faults += (f'{place}: "{key}" is missing.' for key in required if key not in table)
    return table


def list_of(value: object, most: int, place: str, wanted: str) -> list[object]:
    if not isinstance(value, list):
        raise BadInput(f"{place} must be {wanted}.")
    if len(value) > most:
        raise BadInput(f"{place}: there are {len(value)}, and the limit is {most}.")
    return value


def one_of(value: object, known: Collection[str], what: str, place: str) -> str:
    if not isinstance(value, str):
        raise BadInput(f"{place}: the {what} must be text in quotes.")
    return recognise(value, known, what, place)


def whole_of(value: object, least: int, most: int, place: str) -> int:
    """In quotes or not."""
    if isinstance(value, str) and value.lstrip().startswith("+"):
        raise BadInput(f"{place}: give the whole value, from {least} to {most}, and not a change such as +1.")
    if isinstance(value, str) and re.fullmatch(r" *-?[0-9]{1,9} *", value):
        value = int(value)
    if not isinstance(value, int) or isinstance(value, bool) or not least <= value <= most:
        raise BadInput(f"{place} must be a whole number from {least} to {most}.")
    return value


def number_of(value: object, place: str, farthest: float = math.inf) -> float:
    """In quotes or not."""
    if isinstance(value, str) and re.fullmatch(r" *[-+]?[0-9]{1,9}(\.[0-9]{1,9})? *", value):
        value = float(value)
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) <= min(farthest, 1e9):
        raise BadInput(f"{place} must be a number{f' from -{farthest} to {farthest}' * math.isfinite(farthest)}.")
    return float(value)


def name_of(value: object, longest: int, place: str) -> str:
    if name := text_of(value, longest, f"{place}: name"):
        return name
    raise BadInput(f"{place}: name is empty.")


def text_of(value: object, longest: int, place: str) -> str:
    if not isinstance(value, str):
        raise BadInput(f"{place} must be text in quotes.")
    text = unicodedata.normalize("NFC", " ".join(value.split()))
    if len(text) > longest:
        raise BadInput(f"{place} has {len(text)} characters, and the limit is {longest}.")
    if any(unicodedata.category(char) == "Cc" for char in text):
        raise BadInput(f"{place} holds a control character.")
    return text
