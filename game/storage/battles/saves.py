"""Saved battles on disk."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from msgspec import Struct

from game.core.errors import BadInput
from game.folders import saves_folder
from game.scenarios.match import Match
from game.storage.battles.kept_art import keep_art_of
from game.storage.battles.save_format import Cover, Inconsistent, Save, Summary, pack, unpack
from game.storage.documents import Format, OtherKind, damaged
from game.storage.files import File, held, read_bytes
from game.storage.housekeeping import files_in, legal_stem, words_of
from game.storage.settings import settings_path

FORMAT = Format("save", version=3, largest=64 * 2**20)


class SaveInfo(Struct, frozen=True):
    path: Path
    time: float  # seconds since 1970
    title: str = ""  # the scenario's
    gangs: tuple[str, ...] = ()
    turn: int = 0
    finished: bool = False
    problem: str = ""  # why it cannot be loaded

    @property
    def name(self) -> str:
        return self.path.stem


def save(match: Match, file: File) -> None:
    """Raises WriteFailed, and then the old file is as it was."""
    FORMAT.write(file, pack(match, time.time()), Cover)
    keep_art_of(match.game.opening.table)


def load(file: File) -> Match:
    """Raises BadInput for a file that cannot be played on."""
    saved = FORMAT.read(file, Save)
    with blaming(held(file).path):
        return unpack(saved)


@contextmanager
def blaming(path: Path | str) -> Iterator[None]:
    """Whatever goes wrong inside is put down to damage in this file."""
    try:
        yield
    except Inconsistent as error:
        raise damaged(path, error) from error
    except Exception as error:  # the rules ran on the file's own data, and no list of checks foresees all of it
        raise damaged(path, f"the battle cannot be resumed ({error!r})") from error


def autosave_path() -> Path:
    return saves_folder() / "autosave.json"


def path_for(name: str) -> Path:
    """Where to save under a name that a player typed. It is a legal file name on every system."""
    stem = " ".join(words_of(name, also="_'()&+,-")) or "battle"
    return saves_folder() / f"{legal_stem(stem, (autosave_path().stem, settings_path().stem))}.json"


def list_saves() -> list[SaveInfo]:
    """Newest first. Only each file's summary is read, so one that is listed as sound may still fail to load."""
    paths = files_in(saves_folder(), ".json")
    return listing(FORMAT, (path for path in paths if path.name.partition(".")[0] != settings_path().stem))


def autosave_info() -> SaveInfo | None:
    return next(iter(listing(FORMAT, [autosave_path()])), None)


def listing(kind: Format, paths: Iterable[Path]) -> list[SaveInfo]:
    found = (_info(kind, path) for path in paths if path.is_file())
    return sorted(filter(None, found), key=lambda info: info.time, reverse=True)


def _stamp(path: Path) -> object:
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


@lru_cache(maxsize=4096)
def _summary(kind: Format, path: Path, stamp: object) -> Summary:
    """The whole file must be scanned, so that is done again only when it changes, or after an error."""
    return kind.decode(read_bytes(path, kind.largest), path, Cover).summary


def _info(kind: Format, path: Path) -> SaveInfo | None:
    try:
        summary = _summary(kind, path, _stamp(path))
    except OtherKind:
        return None
    except BadInput as error:
        return SaveInfo(path, path.stat().st_mtime, problem=str(error))
    return SaveInfo(path, summary.time, summary.title, summary.gangs, summary.turn, summary.finished)
