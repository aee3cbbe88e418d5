"""Naming a new file in one of the player's folders, and putting an old one aside."""

import itertools
import os
import re
from pathlib import Path

from game.storage.files import WriteFailed, cause_of


def new_file(folder: Path, name: str, suffix: str) -> Path:
    """Such as `sump-rats-1.toml`, with the first number that is free."""
    stem = "-".join(re.findall(r"[^\W_]+", name.lower())) or "unnamed"
    paths = (folder / f"{stem}-{number}{suffix}" for number in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))


def unused(path: Path) -> Path:
    """This path, or the like with a number if something is there."""
    numbered = (path.with_stem(f"{path.stem} ({number})") for number in itertools.count(2))
    return next(each for each in itertools.chain([path], numbered) if not os.path.lexists(each))


def discard(path: Path, *companions: Path) -> Path:
    """Moves files to a new folder in `deleted` beside them, whence a player can fetch them. Raises WriteFailed."""
    grave = new_file(path.parent / "deleted", path.stem, "")
    try:
        grave.mkdir(parents=True)
        for each in (path, *companions):
            each.rename(grave / each.name)
    except OSError as error:
        raise WriteFailed(f"Cannot delete {path}: {cause_of(error)}.") from error
    return grave
