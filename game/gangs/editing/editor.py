"""A gang of either rule set that is being worked on, with its undo history and its file."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from game.gangs.lineup import claim
from game.rules.common.roster_limits import LONGEST_FIGHTER_NAME
from game.storage.files import HeldFile
from game.storage.housekeeping import new_file
from game.storage.rosters.classic import MOST_FIGHTERS
from game.storage.rosters.gang_files import G, gangs_folder, hold_gang, save_gang

T = TypeVar("T")
_ROOM_FOR_NUMERAL = 4
_NUMERAL = re.compile(r" (II|III|IV|V|VI|\d+)$")


class RosterEditor(Generic[G]):
    def __init__(self, gang: G, source: str = "") -> None:
        """`source` is a ready-made gang's id or a roster's path. Only a file in the gangs folder is written over."""
        self.gang: G = gang
        self.source = source
        self._file = hold_gang(Path(source), gang) if Path(source).parent == gangs_folder() else None
        self._stored: G = gang
        self._past: list[G] = []
        self._typing = ""

    @property
    def unsaved(self) -> bool:
        return self.gang != self._stored

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def overtaken(self) -> bool:
        """Whether another window or program has changed its file."""
        return bool(self._file and self._file.changed)

    def save(self, *, apart: bool = False) -> Path:
        """`apart` leaves its file alone, and takes a new one. Raises WriteFailed, and the work is still unsaved."""
        file = self._file if self._file and not apart else HeldFile(new_file(gangs_folder(), self.gang.name, ".toml"))
        save_gang(self.gang, file)
        self._file, self._stored, self.source = file, self.gang, str(file.path)
        return file.path

    def change(self, gang: G, typing: str = "") -> None:
        """Changes in a row that are `typing` in one field are undone together."""
        if gang != self.gang:
            if not typing or typing != self._typing:
                self._past.append(self.gang)
            self.gang, self._typing = gang, typing

    def undo(self) -> None:
        if self._past:
            self.gang, self._typing = self._past.pop(), ""

    def rename(self, typed: str) -> None:
        self.change(replace(self.gang, name=tidy(typed) or self.gang.name), "gang")

    @property
    def why_full(self) -> str:
        return f"A roster has at most {MOST_FIGHTERS} fighters." * (len(self.gang.fighters) >= MOST_FIGHTERS)

    def set_fighter(self, number: int, recruit: Any, typing: str = "") -> None:
        raise NotImplementedError

    def rename_fighter(self, number: int, typed: str) -> None:
        """Rosters know fighters by name, so a name that is taken gets a numeral."""
        names = tuple(recruit.name for recruit in self.gang.fighters)
        name = unique(tidy(typed) or names[number], swapped(names, number))
        self.set_fighter(number, replace(self.gang.fighters[number], name=name), f"fighter {number}")


def swapped(items: tuple[T, ...], number: int, *new: T) -> tuple[T, ...]:
    """With `new`, or nothing, in place of one item."""
    return (*items[:number], *new, *items[number + 1 :])


def tidy(typed: str) -> str:
    """As a roster's reader would have it."""
    plain = "".join(char for char in typed if unicodedata.category(char) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", " ".join(plain.split()))


def unique(name: str, others: Iterable[str], longest: int = LONGEST_FIGHTER_NAME) -> str:
    taken = set(others)
    stem = _NUMERAL.sub("", name)[: longest - _ROOM_FOR_NUMERAL].strip()
    return claim(stem, taken) if name in taken else name
