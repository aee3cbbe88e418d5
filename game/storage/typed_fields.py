"""The fields of a TOML file that a person typed. Each function raises BadInput, naming the `place`."""

import re
import unicodedata
from collections.abc import Collection
from typing import Any

from game.core.errors import BadInput
from game.storage.spelling import letters, recognise

RULE_SETS = {"classic": "classic", "roadwar": "Road War"}


def rules_of(document: dict[str, Any], place: str) -> str:
    """The rule set that a roster is written for."""
    named = next((value for key, value in document.items() if letters(key) == "rules"), "classic")
    return one_of(named, RULE_SETS, "rules", place)


def require_rules(document: dict[str, Any], wanted: str, place: str) -> None:
    if (rules := rules_of(document, place)) != wanted:
        hint = f' Such a roster starts with rules = "{wanted}".' if rules == "classic" else ""
        raise BadInput(f"{place} is a {RULE_SETS[rules]} roster, and a {RULE_SETS[wanted]} one is needed.{hint}")


def refuse_newer(document: dict[str, Any], newest: int, place: str) -> None:
    """Before its other keys are looked at, for a newer file may have others. It need not give a version."""
    version = next((value for key, value in document.items() if letters(key) == "version"), newest)
    if whole_of(version, 1, 999_999, f"{place}: version") > newest:
        raise BadInput(f"{place} was written for a newer release of the game.")


def keyed(entry: object, required: tuple[str, ...], optional: tuple[str, ...], place: str) -> dict[str, Any]:
    """The table with its keys spelt the game's way."""
    if not isinstance(entry, dict):
        raise BadInput(f"{place} must be a table of key = value.")
    table = {}
    for typed, value in entry.items():
        key = recognise(typed, (*required, *optional), "key", place)
        if key in table:
            raise BadInput(f'{place}: "{key}" is given twice, spelt in two ways.')
        table[key] = value
    for key in required:
        if key not in table:
            raise BadInput(f'{place}: "{key}" is missing.')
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
    if isinstance(value, str) and re.fullmatch(r" *-?[0-9]{1,9} *", value):
        value = int(value)
    if not isinstance(value, int) or isinstance(value, bool) or not least <= value <= most:
        raise BadInput(f"{place} must be a whole number from {least} to {most}.")
    return value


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
