"""Naming a new file in one of the player's folders, and putting an old one aside."""

import itertools
import os
import re
from pathlib import Path

from game.storage.files import WriteFailed


def new_file(folder: Path, name: str, suffix: str) -> Path:
    """Such as `sump-rats-1.toml`, with the first number that is free."""
    stem = "-".join(re.findall(r"[^\W_]+", name.lower())) or "unnamed"
    paths = (folder / f"{stem}-{number}{suffix}" for number in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))


def discard(path: Path, *companions: Path) -> Path:
    """Moves files to a new folder in `deleted` beside them, whence a player can fetch them. Raises WriteFailed."""
    grave = new_file(path.parent / "deleted", path.stem, "")
    try:
        grave.mkdir(parents=True)
        for each in (path, *companions):
            each.rename(grave / each.name)
    except OSError as error:
        raise WriteFailed(f"Cannot delete {path}: {(error.strerror or str(error)).lower()}.") from error
    return grave
