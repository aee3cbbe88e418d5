"""The player's own gangs of both rule sets, in the gangs folder."""

import os
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from game.core.errors import BadInput
from game.folders import saves_folder
from game.rules.classic.roster.gang import Roster
from game.rules.roadwar.roster.gang import Roster as RoadRoster
from game.storage.files import File, HeldFile, WriteFailed, held, read_bytes, write_atomically
from game.storage.housekeeping import files_in, new_file, unused
from game.storage.rosters import classic, road_rosters
from game.storage.rosters.roster_rules import rules_of
from game.storage.rosters.roster_text import roster_text
from game.storage.typed.toml import LARGEST_FILE, parse_toml, read_toml

Gang = Roster | RoadRoster
G = TypeVar("G", Roster, RoadRoster)


def gangs_folder() -> Path:
    return saves_folder() / "gangs"


def load_gang(path: Path) -> Gang:
    """A gang that may be illegal, but names nothing unknown. Raises BadInput."""
    return _parse(read_toml(path), str(path))


def _parse(document: dict[str, Any], place: str) -> Gang:
    reader = road_rosters if rules_of(document, place) == road_rosters.ROAD_WAR else classic
    gang: Gang = reader.parse(document, place)
    return gang


def gang_files() -> dict[Path, Gang | str]:
    """Each file's gang, or why it cannot be read."""
    found: dict[Path, Gang | str] = {}
    for path in files_in(gangs_folder(), ".toml"):
        try:
            found[path] = load_gang(path)
        except BadInput as error:
            found[path] = str(error)
    return found


def saved_gangs(kind: type[G]) -> dict[Path, G]:
    """Legal or not."""
    return {path: gang for path, gang in gang_files().items() if isinstance(gang, kind)}


def hold_gang(path: Path, gang: Gang) -> HeldFile:
    """The file that a gang was read from. If it no longer holds that gang, a write to it raises Changed."""
    file = HeldFile(path)
    with suppress(BadInput):
        if _parse(parse_toml(file.read(LARGEST_FILE), path), str(path)) == gang:
            return file
    return HeldFile(path)


def save_gang(gang: Gang, file: File | None = None) -> Path:
    """To a new file in the gangs folder, if none is given. Raises WriteFailed."""
    file = held(file or new_file(gangs_folder(), gang.name, ".toml"))
    path = file.path
    text = roster_text(gang)
    try:
        _parse(tomllib.loads(text), "the gang")
    except BadInput as error:
        raise WriteFailed(f"Cannot write {path}: {error}") from error
    if len(text.encode()) > LARGEST_FILE:
        raise WriteFailed(f"Cannot write {path}: it would be larger than {LARGEST_FILE:,} bytes.")
    if not file.changed:
        _keep_if_typed(path)
    file.write(text.encode())
    return path


def _keep_if_typed(path: Path) -> None:
    """The screen does not show a person's comments, and cannot write them back."""
    with suppress(BadInput):
        data = read_bytes(path, LARGEST_FILE)
        if data != roster_text(load_gang(path)).encode():
            write_atomically(unused(path.parent / "originals" / path.name), data)


def export_gang(gang: Gang, path: Path) -> Path:
    """To a new file, which gets its suffix if it lacks it. Raises WriteFailed."""
    if path.suffix.lower() != ".toml":
        path = path.with_name(f"{path.name}.toml")
    if os.path.lexists(path):
        raise WriteFailed(f"{path} exists already, and is left as it is. Type another name.")
    return save_gang(gang, path)
