"""The hidden file in which another is written, before it takes that one's place.

`tempfile` will not do. With Python 3.11 or 3.12 on Windows, it tries names without end in a folder that it may not
write in; and nothing tells what it left after a kill from what is still being written.
"""

import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

_NAME = re.compile(r"\.sump-([0-9]{1,9})-[0-9a-f]{8}\.tmp")  # the number is its writer's process id


@contextmanager
def scratch_file(folder: Path) -> Iterator[Path]:
    """A new, empty file, which is deleted afterwards unless it has been renamed. Raises OSError."""
    _clear_abandoned(folder)
    scratch = folder / f".sump-{os.getpid()}-{secrets.token_hex(4)}.tmp"
    scratch.touch(exist_ok=False)
    try:
        yield scratch
    finally:
        with suppress(OSError):
            scratch.unlink()


@cache  # once a run, or filling a folder would take time as the square of its files
def _clear_abandoned(folder: Path) -> None:
    for path in folder.glob(".sump-*.tmp"):
        import psutil  # it is slow to import, and there is seldom anything to ask it

        if (name := _NAME.fullmatch(path.name)) and not psutil.pid_exists(int(name[1])):
            with suppress(OSError):
                path.unlink()
