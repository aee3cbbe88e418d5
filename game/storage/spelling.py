"""Matching what a person typed to the game's own ids."""

import unicodedata
from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path

from game.core.errors import BadInput

_MOST_LISTED = 12
_LONGEST_QUOTED = 60


@lru_cache(maxsize=2048)  # every look-up spells out all the known ids
def letters(text: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return "".join(char for char in unicodedata.normalize("NFKD", text).casefold() if char.isalnum())


def quoted(text: str) -> str:
    """Short and on one line, for a message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:_LONGEST_QUOTED])
    return f'"{shown}{"..." if len(text) > _LONGEST_QUOTED else ""}"'


def recognise(typed: str, known: Iterable[str], what: str, place: str = "") -> str:
    """The id that `typed` spells. Raises BadInput, naming the nearest, if there is none."""
    ids = {letters(each): each for each in known}
    if letters(typed) in ids:
        return ids[letters(typed)]
    message = f"{place}: unknown {what} {quoted(typed)}." if place else f"Unknown {what} {quoted(typed)}."
    short = len(ids) <= _MOST_LISTED
    if nearest := get_close_matches(letters(typed)[:_LONGEST_QUOTED], ids, n=1, cutoff=0.5 if short else 0):
        raise BadInput(f'{message} Did you mean "{ids[nearest[0]]}"?')
    raise BadInput(f"{message} Choose from: {', '.join(ids.values())}." if ids else message)


def unknown_names(what: str, named: Iterable[str], known: Collection[str]) -> Iterator[str]:
    return (f"unknown {what} {quoted(name)}" for name in named if name not in known)


def names_a_file(typed: str) -> bool:
    """Whether it has an extension or a folder, and so is not the id of something of the game's."""
    return bool(Path(typed).suffix) or Path(typed).name != typed
