"""Reading and writing whole files, with errors that a player can act on. No write replaces what was not read."""

import hashlib
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.core.errors import BadInput
from game.storage.scratch import scratch_file

_NOTHING = hashlib.sha256().digest()
_PAUSES = (0.01, 0.03, 0.1, 0.3)  # seconds, between tries at replacing a file


class WriteFailed(Exception):
    """A file could not be written, and is as it was. The message names the file and the cause."""


class Changed(WriteFailed):
    """The file holds something that the writer has not seen."""


class InUse(WriteFailed):
    """The folder can be written in, but this file cannot be replaced."""


class HeldFile:
    """Remembers what a file held when it was last read or written through this, and replaces nothing else."""

    def __init__(self, path: Path) -> None:
        """Until it is read, it is taken to be new."""
        self.path = path
        self._seen = _NOTHING

    @classmethod
    def as_it_is(cls, path: Path) -> "HeldFile":
        """For a file that may be replaced as it now stands, such as one that the player has been asked about."""
        file = cls(path)
        with suppress(OSError, ValueError):  # the write will report it
            file._seen = _digest_of(path)
        return file

    @property
    def changed(self) -> bool:
        """One that is gone or empty has nothing to lose, and one that cannot be read is for the write to report."""
        try:
            return _digest_of(self.path) not in (self._seen, _NOTHING)
        except (OSError, ValueError):
            return False

    def read(self, limit: int) -> bytes:
        data = read_bytes(self.path, limit)
        self._seen = hashlib.sha256(data).digest()
        return data

    def write(self, data: bytes) -> None:
        """Leaves either the old file or the whole of the new one, whatever goes wrong. Raises WriteFailed."""
        digest = hashlib.sha256(data).digest()
        with writing(self.path):
            target = real(self.path)
            target.parent.mkdir(parents=True, exist_ok=True)
            with scratch_file(target.parent) as draft:
                with draft.open("wb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                self._replace(target, draft, digest)
        self._seen = digest

    def _replace(self, target: Path, draft: Path, digest: bytes) -> None:
        """Windows refuses while any program has either file open, as a virus scanner often has for a moment."""
        for pause in (0, *_PAUSES):
            time.sleep(pause)
            with suppress(PermissionError):
                if _digest_of(target) not in (self._seen, _NOTHING, digest):  # last, to leave another writer no time
                    raise Changed(f"Another window or program has written {self.path}, which is left as it is.")
                draft.replace(target)
                return
        raise InUse(f"Cannot write {self.path}: it is open in another program, or is protected.")


File = Path | HeldFile  # a bare path is written only if nothing is there


def held(file: File) -> HeldFile:
    return file if isinstance(file, HeldFile) else HeldFile(file)


def write_atomically(file: File, data: bytes) -> None:
    held(file).write(data)


def _digest_of(path: Path) -> bytes:
    if not path.is_file():
        return _NOTHING
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()


def real(path: Path) -> Path:
    """Through any links. Unlike `Path.resolve`, a loop of them is no error."""
    return Path(os.path.realpath(path))


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """What the system refuses inside becomes a WriteFailed that names this file."""
    try:
        yield
    except FileExistsError as error:
        raise WriteFailed(f"Cannot write {path}: {error.filename} is not a folder.") from error
    except (OSError, ValueError) as error:
        raise WriteFailed(f"Cannot write {path}: {cause_of(error)}.") from error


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
