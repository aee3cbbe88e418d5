"""Writing a scenario and its map among the player's own, and keeping unsaved work safe."""

import os
import uuid
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game import folders
from game.core.errors import BadInput
from game.play.editor.starting import with_rosters
from game.play.editor.work import Work
from game.play.new_tables import NewTable
from game.play.scenario_files import SUFFIX, scenario_folder
from game.scenarios.script.format import Script
from game.storage.files import HeldFile, read_bytes, write_atomically
from game.storage.housekeeping import files_in, hyphenated, legal_stem
from game.storage.maps import MAP, map_beside_its_pictures
from game.storage.scenarios.writing import script_text
from game.table.plan import plan_of
from game.table.plan.writing import map_text
from game.table.terrain import Table
from game.table.tiled.drawings import packed

_LARGEST_DRAFT = 32 * 2**20


def path_for(name: str) -> Path:
    return scenario_folder() / (legal_stem(hyphenated(name)) + SUFFIX)


def _map_name(work: Work, path: Path) -> str:
    """Empty if the map must be written beside it."""
    source = work.source
    if isinstance(source, NewTable):
        return str(source) if source.seed is None else ""
    if source and source.parent == folders.MAPS:
        return source.stem
    if not source or source.parent != path.parent:
        return ""
    is_anothers = source.with_suffix(SUFFIX) != path and source.with_suffix(SUFFIX).exists()
    return "" if is_anothers else source.name


def as_written(work: Work, path: Path) -> Script:
    def nearby(roster: str) -> str:
        with suppress(ValueError):  # on another drive
            roster = os.path.relpath(roster, path.parent)
        return Path(roster).as_posix()

    return replace(with_rosters(work.script, nearby), map=_map_name(work, path) or path.with_suffix(".tmx").name)


class Saver:
    """Replaces only what it wrote itself, or could write again just as it is, unless it is told to."""

    def __init__(self, work: Work, path: Path | None = None) -> None:
        """`path` is the player's own file that the work was read from."""
        self.path, self.saved = path, work
        self._held: dict[Path, HeldFile] = {}
        self._written: set[Path] = set()
        if path:
            with suppress(OSError):
                if path.read_bytes() == script_text(as_written(work, path)).encode():  # or his comments would go
                    self._held[path] = HeldFile.as_it_is(path)
                with (beside := path.with_suffix(".tmx")).open("rb") as file:
                    if work.source == beside and MAP.is_one(file):
                        self._held[beside] = HeldFile.as_it_is(beside)

    def _afresh(self, work: Work) -> Work:
        """An undo may go back to a plan whose file has been written over since."""
        return work.with_plan(work.plan) if work.source in self._written else work

    def _files(self, work: Work, path: Path) -> list[HeldFile]:
        paths = [path] if _map_name(work, path) else [path.with_suffix(".tmx"), path]
        return [self._held.get(each) or HeldFile(each) for each in paths]

    def in_the_way(self, work: Work, path: Path) -> list[Path]:
        """The files that the player must be asked about."""
        return [file.path for file in self._files(self._afresh(work), path) if file.changed]

    def save(self, work: Work, path: Path, *, replacing: bool = False) -> None:
        """Raises WriteFailed, or BadInput if the terrain cannot be played on."""
        whole = self._afresh(work)
        for file in self._files(whole, path):
            file = HeldFile.as_it_is(file.path) if replacing else file
            if file.path == path:
                file.write(script_text(as_written(whole, path)).encode())
            else:
                file.write(map_beside_its_pictures(work.plan, file.path))
            self._held[file.path] = file
            self._written.add(file.path)
        self.path, self.saved = path, work


class _Draft(Struct):
    script: Script
    drawing: bytes
    map: str = ""
    new_table: NewTable | None = None


def drafts() -> list[Path]:
    """Work that was neither saved nor thrown away, by name."""
    return files_in(folders.saves_folder() / "drafts", ".json")


def new_draft_path() -> Path:
    return folders.saves_folder() / "drafts" / f"{uuid.uuid4().hex[:12]}.json"


def write_draft(work: Work, path: Path) -> None:
    """Whatever is wrong with it. Raises WriteFailed."""
    source = work.source
    draft = _Draft(
        work.script,
        packed(map_text(work.plan, None)),
        str(source) if isinstance(source, Path) else "",
        source if isinstance(source, NewTable) else None,
    )
    write_atomically(HeldFile.as_it_is(path), msgspec.json.encode(draft))


def _read(path: Path) -> _Draft:
    try:
        return msgspec.json.decode(read_bytes(path, _LARGEST_DRAFT), type=_Draft)
    except msgspec.DecodeError as error:
        raise BadInput(f"{path} is damaged: {error}.") from error


def draft_title(path: Path) -> str:
    with suppress(BadInput):
        return _read(path).script.title or "Untitled"
    return path.name


def read_draft(path: Path) -> Work:
    """Raises BadInput."""
    draft = _read(path)
    plan = plan_of(Table(draft.script.title, (0, 0), drawing=draft.drawing))
    return Work(draft.script, plan, Path(draft.map) if draft.map and Path(draft.map).is_file() else draft.new_table)
