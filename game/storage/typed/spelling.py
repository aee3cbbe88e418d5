"""Matching what a person typed to the game's own ids."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path

from game.core.errors import BadInput
from game.data import data

_MOST_LISTED = 24
_CLOSE = 0.65  # of difflib's ratio: a worse hint misleads more often than it helps
_NAME_FIELDS = ("name", "title", "label")
_SPELLINGS = {"our": "or", "isation": "ization", "grey": "gray", "tyre": "tire", "centre": "center", "sarg": "serg"}
_LONGEST_QUOTED = 60


@lru_cache(maxsize=4096)  # every look-up spells out all the known ids
def letters(text: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return "".join(char for char in unicodedata.normalize("NFKD", text).casefold() if char.isalnum())


def quoted(text: str) -> str:
    """Short and on one line, for a message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:_LONGEST_QUOTED])
    return f'"{shown}{"..." if len(text) > _LONGEST_QUOTED else ""}"'


@lru_cache(maxsize=4096)
def stem(text: str) -> str:
    """Its letters, the same in the singular and the plural, and in British and American spelling."""
    plain = letters(text)
    for british, american in _SPELLINGS.items():
        plain = plain.replace(british, american)
    singular = re.sub("ies?$", "y", plain).rstrip("es")
    return singular if len(singular) > 1 else plain  # WS is not the plural of W


def recognise(typed: str, known: Collection[str], what: str, place: str = "") -> str:
    """The id that `typed` means. Raises BadInput if there is none, or more than one.

    Where `known` maps each id to a thing with a name, that name will do as well.
    """
    if same := next((key for key in known if key == typed), None):
        return same
    ids, printed = [(key, key) for key in known], _printed_names(known)
    others = [(name, key) for key in known for name in data("other-names").get(key, ())]
    lead = f"{place}: " * bool(place)
    for spelt, names in ((letters, ids), (letters, printed), (stem, ids + printed), (stem, others)):
        match list(dict.fromkeys(key for name, key in names if spelt(name) == spelt(typed))):
            case [meant]:
                return meant
            case [*some, last]:
                raise BadInput(f"{lead}{quoted(typed)} could be {', '.join(map(quoted, some))} or {quoted(last)}.")
    message = f"{lead}{'unknown' if place else 'Unknown'} {what} {quoted(typed)}."
    spellings = {letters(name): key for name, key in (*others, *printed, *ids)}
    if nearest := get_close_matches(letters(typed)[:_LONGEST_QUOTED], spellings, n=1, cutoff=_CLOSE):
        raise BadInput(f'{message} Did you mean "{spellings[nearest[0]]}"?')
    raise BadInput(f"{message} Choose from: {', '.join(known)}." if 0 < len(known) <= _MOST_LISTED else message)


def _printed_names(known: Collection[str]) -> list[tuple[str, str]]:
    things = known.items() if isinstance(known, Mapping) else ()
    return [
        (name, key)
        for key, thing in things
        for field in _NAME_FIELDS
        if isinstance(name := getattr(thing, field, None), str)
    ]


def unknown_names(what: str, named: Iterable[str], known: Collection[str]) -> Iterator[str]:
    return (f"unknown {what} {quoted(name)}" for name in named if name not in known)


def names_a_file(typed: str) -> bool:
    """Whether it has an extension or a folder, and so is not the id of something of the game's."""
    return bool(Path(typed).suffix) or Path(typed).name != typed
