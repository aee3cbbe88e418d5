"""Checking a file that a command is to write, before the work that it will hold is done."""

import tempfile
from pathlib import Path

from game.core.errors import BadInput
from game.storage.files import WriteFailed, cause_of

_BEGINNING = 500  # bytes


def check_replaceable(path: Path, signature: bytes, what: str) -> None:
    """It must be new or empty, or else an earlier `what`, which has the `signature` near its beginning."""
    try:
        if path.exists():
            with path.open("rb") as file:
                beginning = file.read(_BEGINNING)
            if beginning.strip() and signature not in beginning:
                raise BadInput(f"{path} is there already, and is not {what}. Choose another name.")
        path.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path.parent).close()
    except (OSError, ValueError) as error:
        raise WriteFailed(f"Cannot write {path}: {cause_of(error)}.") from error
