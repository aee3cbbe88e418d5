"""Reading and writing whole files, with errors that a player can act on."""

import os
import uuid
from contextlib import suppress
from pathlib import Path

from game.core.errors import BadInput


class WriteFailed(Exception):
    """A file could not be written, and is as it was. The message names the file and the cause."""


def write_atomically(path: Path, data: bytes) -> None:
    """Leaves either the old file or the whole of the new one, whatever goes wrong."""
    draft = path.parent / f".{uuid.uuid4().hex}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except FileExistsError as error:
        raise WriteFailed(f"Cannot write {path}: {error.filename} is not a folder.") from error
    except (OSError, ValueError) as error:
        raise WriteFailed(f"Cannot write {path}: {cause_of(error)}.") from error
    finally:
        with suppress(OSError, ValueError):
            draft.unlink()


def read_bytes(path: Path, limit: int) -> bytes:
    """The whole of a file that is at most `limit` bytes long."""
    try:
        if path.is_dir():
            raise BadInput(f"Cannot read {path}: it is a folder.")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise BadInput(f"Cannot read {path}: {cause_of(error)}.") from error
    if len(data) > limit:
        raise BadInput(f"Cannot read {path}: it is larger than {limit:,} bytes.")
    return data


def cause_of(error: OSError | ValueError) -> str:
    cause = (isinstance(error, OSError) and error.strerror) or str(error)
    return cause[:1].lower() + cause[1:]
