"""Listing the player's files, naming a new one, and putting an old one aside."""

import itertools
import os
import re
import unicodedata
from pathlib import Path

from game.storage.files import WriteFailed, cause_of

_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"  # part of the spelling in Persian and Sinhala
_LONGEST_STEM = 50  # characters, each up to 4 of a file name's 255 bytes; and Windows allows a whole path 260
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[\d¹²³]", re.IGNORECASE)  # on Windows, whatever the suffix


def files_in(folder: Path, suffix: str) -> list[Path]:
    """By name. Hidden ones are left out, such as the `._NAME` that macOS puts beside each file on a memory stick."""
    try:
        return sorted(path for path in folder.iterdir() if path.suffix.lower() == suffix and path.name[0] != ".")
    except OSError:
        return []


def words_of(name: str, also: str = "") -> list[str]:
    """Runs of any script's letters, digits and marks, such as vowel signs. Every file system takes them."""
    letters = unicodedata.normalize("NFC", name)
    kept = (each if unicodedata.category(each)[0] in "LMN" or each in also + _JOINERS else " " for each in letters)
    return [word for word in "".join(kept).split() if any(each.isalnum() or each in also for each in word)]


def legal_stem(stem: str, taken: tuple[str, ...] = ()) -> str:
    """Short enough for every system, and neither a device's name nor one of those `taken`, in any case."""
    stem = stem[:_LONGEST_STEM].strip()
    return f"{stem} (saved)" if _DEVICES.fullmatch(stem) or stem.casefold() in taken else stem


def hyphenated(name: str) -> str:
    return "-".join(words_of(name.lower())) or "unnamed"


def new_file(folder: Path, name: str, suffix: str, *companions: str) -> Path:
    """Such as `sump-rats-1.toml`, with the first number that is free with this suffix and with its companions'."""
    stem = hyphenated(name)[:_LONGEST_STEM]
    stems = (f"{stem}-{number}" for number in itertools.count(1))
    free = (each for each in stems if not any(os.path.lexists(folder / (each + end)) for end in (suffix, *companions)))
    return folder / (next(free) + suffix)


def unused(path: Path) -> Path:
    """This path, or the like with a number if something is there."""
    numbered = (path.with_stem(f"{path.stem} ({number})") for number in itertools.count(2))
    return next(each for each in itertools.chain([path], numbered) if not os.path.lexists(each))


def deleted_folder(path: Path) -> Path:
    """A free name for a folder in `deleted` beside it, whence a player can fetch what is put there."""
    return new_file(path.parent / "deleted", path.stem, "")


def discard(path: Path, *companions: Path) -> Path:
    """Moves files to a new `deleted_folder`. Raises WriteFailed."""
    folder = deleted_folder(path)
    try:
        folder.mkdir(parents=True)
        for each in (path, *companions):
            each.rename(folder / each.name)
    except OSError as error:
        raise WriteFailed(f"Cannot delete {path}: {cause_of(error)}.") from error
    return folder
