"""The rulebook: `assets/rulebook/` holds a file a chapter, in the order of their names, and the armoury comes last."""

import tomllib
from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from game.folders import ASSETS
from game.rules.classic.kit_entries import kit_entries
from game.rules.roadwar.kit_entries import kit_entries as road_kit_entries
from game.rules.roadwar.vehicles.upgrade_entries import upgrade_entries

COLUMN_BREAK = " | "
BULLET = "- "


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    """Blank lines divide `text` and `ruling` into blocks: a paragraph on one line, a list, or a table with a header."""

    id: str
    title: str
    text: str
    chapter: str
    ruling: str = ""  # what the project decided where its sources are silent or unsure
    cost: int | None = None
    weapon: str = ""  # the id of the weapon that it describes, for a picture


@cache
def rulebook() -> dict[str, Entry]:
    """Every entry by its id, in chapter order."""
    generated = (Entry(*fields) for fields in (*kit_entries(), *road_kit_entries(), *upgrade_entries()))
    return {entry.id: entry for entry in (*_written_entries(), *generated)}


def _written_entries() -> Iterator[Entry]:
    for file in sorted((ASSETS / "rulebook").glob("*.toml")):
        chapter = tomllib.loads(file.read_text("utf-8"))
        for entry in chapter["entry"]:
            prose = {key: _unwrapped(entry.get(key, "")) for key in ("text", "ruling")}
            yield Entry(**entry | prose, chapter=chapter["chapter"])


def _unwrapped(text: str) -> str:
    """Joins the lines that were broken only to fit the file."""
    lines: list[str] = []
    for line in map(str.strip, text.strip().splitlines()):
        if line and lines and lines[-1] and COLUMN_BREAK not in line and not line.startswith(BULLET):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    return "\n".join(lines)
