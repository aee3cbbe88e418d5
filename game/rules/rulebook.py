"""The rulebook: `assets/rulebook/` holds a file a chapter, in the order of their names, and the armoury comes last."""

import tomllib
from collections.abc import Iterator
from functools import cache

import msgspec
from msgspec import Struct

from game.folders import ASSETS
from game.rules.classic.roster.kit_entries import kit_entries
from game.rules.roadwar.roster.kit_entries import kit_entries as road_kit_entries
from game.rules.roadwar.vehicles.upgrade_entries import upgrade_entries
from game.rules.rulebook_text import written_out

_GENERATORS = (kit_entries, road_kit_entries, upgrade_entries)
_TEMPLATES = ("text", "ruling", "cost")


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    """Blank lines divide `text` and `ruling` into blocks: a paragraph on one line, a list, or a table with a header."""

    id: str
    title: str
    text: str
    chapter: str
    ruling: str = ""  # what the project decided where its sources are silent or unsure
    cost: int | None = None
    weapon: str = ""  # the id of the weapon that it describes, for a picture
    terms: tuple[str, ...] = ()  # words that link to it from other entries
    keywords: tuple[str, ...] = ()  # what else a player might call it, for the search
    see: tuple[str, ...] = ()  # the ids of related entries
    event: bool = False  # it is something that happens in a battle, and so has a "Show me"


@cache
def rulebook() -> dict[str, Entry]:
    """Every entry by its id, in chapter order."""
    return {entry.id: entry for entries in chapters().values() for entry in entries}


@cache
def chapters() -> dict[str, list[Entry]]:
    """A later file may add to an earlier one's chapter."""
    found: dict[str, list[Entry]] = {}
    for entry in (*_written_entries(), *(Entry(*fields) for generate in _GENERATORS for fields in generate())):
        found.setdefault(entry.chapter, []).append(entry)
    return found


def _written_entries() -> Iterator[Entry]:
    """Those that name a chapter of their own come last, so that they do not bring it forward."""
    files = [tomllib.loads(file.read_text("utf-8")) for file in sorted((ASSETS / "rulebook").glob("*.toml"))]
    entries = [(file["chapter"], entry) for file in files for entry in file["entry"]]
    for chapter, entry in sorted(entries, key=lambda each: "chapter" in each[1]):
        filled = {key: written_out(str(entry[key]), entry["id"]) for key in _TEMPLATES if key in entry}
        yield msgspec.convert({"chapter": chapter} | entry | filled, Entry, strict=False)
