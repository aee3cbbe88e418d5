"""The player's own gangs of both rule sets, in the gangs folder, and the pages that are printed from them."""

import itertools
import os
import re
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from game.core.errors import BadInput
from game.folders import saves_folder
from game.rules.classic.roster import Roster
from game.rules.roadwar.roster import Roster as RoadRoster
from game.storage import road_roster_text, road_rosters, rosters
from game.storage.files import WriteFailed, write_atomically
from game.storage.typed_fields import rules_of

Gang = Roster | RoadRoster
G = TypeVar("G", Roster, RoadRoster)


def gangs_folder() -> Path:
    return saves_folder() / "gangs"


def load_gang(path: Path) -> Gang:
    """A gang that may be illegal, but names nothing unknown. Raises BadInput."""
    return _parse(rosters.read_toml(path), str(path))


def _parse(document: dict[str, Any], place: str) -> Gang:
    reader = road_rosters if rules_of(document, place) == road_rosters.ROAD_WAR else rosters
    gang: Gang = reader.parse(document, place)
    return gang


def gang_files() -> dict[Path, Gang | str]:
    """Each file's gang, or why it cannot be read."""
    found: dict[Path, Gang | str] = {}
    with suppress(OSError):
        for path in sorted(each for each in gangs_folder().iterdir() if each.suffix.lower() == ".toml"):
            try:
                found[path] = load_gang(path)
            except BadInput as error:
                found[path] = str(error)
    return found


def saved_gangs(kind: type[G]) -> dict[Path, G]:
    """Legal or not."""
    return {path: gang for path, gang in gang_files().items() if isinstance(gang, kind)}


def save_gang(gang: Gang, path: Path | None = None) -> Path:
    """Writes over `path`, or else to a new file. Raises WriteFailed."""
    path = path or unused(gangs_folder(), gang.name, ".toml")
    text = rosters.roster_text(gang) if isinstance(gang, Roster) else road_roster_text.as_toml(gang)
    try:
        _parse(tomllib.loads(text), "the gang")
    except BadInput as error:
        raise WriteFailed(f"Cannot write {path}: {error}") from error
    if len(text.encode()) > rosters.LARGEST_FILE:
        raise WriteFailed(f"Cannot write {path}: it would be larger than {rosters.LARGEST_FILE:,} bytes.")
    write_atomically(path, text.encode())
    return path


def export_gang(gang: Gang, path: Path) -> Path:
    """To a new file, which gets its suffix if it lacks it. Raises WriteFailed."""
    if path.suffix.lower() != ".toml":
        path = path.with_name(f"{path.name}.toml")
    if os.path.lexists(path):
        raise WriteFailed(f"{path} exists already, and is left as it is. Type another name.")
    return save_gang(gang, path)


def save_page(folder: str, name: str, page: str) -> Path:
    """Writes a new file in that folder among the saves. Raises WriteFailed."""
    path = unused(saves_folder() / folder, name, ".html")
    write_atomically(path, page.encode())
    return path


def discard(path: Path, *companions: Path) -> Path:
    """Moves files to a new folder in `deleted` beside them, whence a player can fetch them. Raises WriteFailed."""
    grave = unused(path.parent / "deleted", path.stem, "")
    try:
        grave.mkdir(parents=True)
        for each in (path, *companions):
            each.rename(grave / each.name)
    except OSError as error:
        raise WriteFailed(f"Cannot delete {path}: {(error.strerror or str(error)).lower()}.") from error
    return grave


def unused(folder: Path, name: str, suffix: str) -> Path:
    stem = "-".join(re.findall(r"[^\W_]+", name.lower())) or "unnamed"
    paths = (folder / f"{stem}-{number}{suffix}" for number in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))
