"""What a player has learned, and its file."""

import os
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from game.folders import saves_folder
from game.storage.documents import Format

_FORMAT = Format("learning", version=1, largest=2**20)


class Progress(Struct, frozen=True):
    offered: bool = False  # the first lesson was begun or turned down
    lessons: tuple[str, ...] = ()  # those finished
    explained: tuple[str, ...] = ()  # the rules that the coach or a lesson has explained


def lessons_folder() -> Path:
    """Where a club's own lessons go."""
    return saves_folder() / "lessons"


def progress_path() -> Path:
    return lessons_folder() / "progress.json"


def load_progress() -> Progress:
    """Nothing yet, if there is no file. Raises BadInput for a file that cannot be used."""
    path = progress_path()
    return _FORMAT.read(path, Progress) if os.path.lexists(path) else Progress()


def change_progress(known: Progress, change: Callable[[Progress], Progress]) -> None:
    """Changes what the file holds now, or else what is `known`. Raises WriteFailed."""
    _FORMAT.update(progress_path(), known, change)
