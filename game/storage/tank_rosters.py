"""The roster of stolen tanks that a raid leaves for the next game. docs/rosters.md describes the file."""

import itertools
import json
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.core.errors import BadInput
from game.folders import saves_folder
from game.rules.classic.tanks.designs import designs
from game.rules.classic.tanks.records import TankRecord
from game.storage.documents import OtherKind, damaged
from game.storage.files import write_atomically
from game.storage.rosters import read_toml
from game.storage.spelling import quoted

KIND = "tanks"
VERSION = 1
MOST_SHELLS = 12


class _Entry(TankRecord, frozen=True, forbid_unknown_fields=True):
    """A mistyped key would otherwise mend a destroyed gun."""


class _Roster(Struct, forbid_unknown_fields=True):
    kind: str
    version: Annotated[int, Meta(ge=1)]
    tanks: tuple[_Entry, ...] = ()


def save_tanks(records: Sequence[TankRecord]) -> Path:
    """Writes a new file among the saves, and gives its path. Raises WriteFailed."""
    paths = (saves_folder() / f"stolen-tanks-{number}.toml" for number in itertools.count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    lines = [f'kind = "{KIND}"', f"version = {VERSION}"]
    for record in records:
        lines += ["", *_table(record)]
    write_atomically(path, ("\n".join(lines) + "\n").encode())
    return path


def _table(record: TankRecord) -> Iterator[str]:
    shells = ", ".join(f"{toml_string(gun)} = {count}" for gun, count in record.shells.items())
    yield "[[tanks]]"
    yield f"name = {toml_string(record.name)}"
    yield f"design = {toml_string(record.design)}"
    yield f"hull_points = {record.hull_points}"
    yield f"shells = {{ {shells} }}" if shells else "shells = {}"
    yield f"destroyed_guns = [{', '.join(map(toml_string, record.destroyed_guns))}]"
    yield f"empty_guns = [{', '.join(map(toml_string, record.empty_guns))}]"


def toml_string(text: str) -> str:
    """TOML's escapes are JSON's, and one more."""
    return json.dumps(text, ensure_ascii=False).replace("\x7f", r"\u007f")


def is_tank_roster(path: Path) -> bool:
    return not {"kind", "tanks"}.isdisjoint(read_toml(path))


def load_tanks(path: Path) -> tuple[TankRecord, ...]:
    """Raises BadInput for anything but a sound roster of tanks."""
    document = read_toml(path)
    if document.get("kind") != KIND:
        raise OtherKind(f'{path} is not a roster of tanks, which starts with kind = "{KIND}".')
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        raise BadInput(f"{path} was written by a newer release of the game.")
    try:
        entries = msgspec.convert(document, _Roster).tanks
    except msgspec.ValidationError as error:
        raise damaged(path, error) from error
    for number, entry in enumerate(entries, 1):
        if fault := next(_faults(entry), None):
            raise BadInput(f"{path}: tank {number} ({quoted(entry.name)}): {fault}.")
    return tuple(TankRecord(*msgspec.structs.astuple(entry)) for entry in entries)


def _faults(record: TankRecord) -> Iterator[str]:
    if not record.name.strip() or not record.name.isprintable():
        yield "the name must be plain text, and not empty"
    design = designs().get(record.design)
    if design is None:
        yield f"unknown design {quoted(record.design)}. Choose from: {', '.join(designs())}"
        return
    if not 1 <= record.hull_points <= design.hull_points:
        yield f"hull_points must be from 1 to {design.hull_points}"
    guns = {gun.id: gun for gun in design.guns}
    for named in (*record.shells, *record.destroyed_guns, *record.empty_guns):
        if named not in guns:
            yield f"unknown gun {quoted(named)}. Choose from: {', '.join(guns)}"
            return
    for gun, count in record.shells.items():
        if not guns[gun].uses_shells:
            yield f"{quoted(gun)} has no store of shells"
        if not 0 <= count <= MOST_SHELLS:
            yield f"the shells for {quoted(gun)} must be from 0 to {MOST_SHELLS}"
