"""The line of a TOML file that a key is on, which tomllib does not tell."""

import re
from collections import Counter
from collections.abc import Sequence

from game.storage.typed.spelling import stem

_HEADER = re.compile(r"\s*(\[\[?)\s*([^\W\d][^\]=,]*?)\s*\]\]?\s*(#.*)?")
_KEY = re.compile(r"""\s*((?:[\w .-]|"[^"]*"|'[^']*')+?)\s*=""")
Path = tuple[str | int, ...]


class Lines:
    def __init__(self, text: str) -> None:
        self._found: dict[Path, int] = {}
        table, tables = Path(), Counter[Path]()
        listing: Path | None = None  # a list that has an inline table on each of the following lines
        for number, line in enumerate(re.split("\r\n?|\n", text), 1):
            if header := _HEADER.fullmatch(line):
                table = ()
                for part in _parts(header[2]):
                    table = (*table, *[tables[table] - 1] * (table in tables), part)
                self._found.setdefault(table, number)
                if header[1] == "[[":
                    tables[table] += 1
                    table = (*table, tables[table] - 1)
                    self._found[table] = number
            elif key := _KEY.match(line):
                listing = (*table, *_parts(key[1]))
                self._found.setdefault(listing, number)
            elif listing and line.lstrip().startswith("{"):
                self._found[(*listing, tables[listing])] = number
                tables[listing] += 1

    def of(self, path: Sequence[str | int]) -> int:
        """That of the key, or else of the nearest thing that holds it; 0 if there is none."""
        keys = tuple(stem(part) if isinstance(part, str) else part for part in path)
        return next((self._found[keys[:n]] for n in range(len(keys), 0, -1) if keys[:n] in self._found), 0)


def _parts(dotted: str) -> Path:
    return tuple(stem(part) for part in dotted.split("."))
