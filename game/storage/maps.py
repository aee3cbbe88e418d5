"""Maps that the game writes for a player."""

import hashlib
from pathlib import Path
from typing import BinaryIO

from game.storage.files import write_atomically
from game.storage.outputs import Kind
from game.table.plan import Plan, map_files
from game.table.tiled import limits


def _signature(text: bytes) -> bytes:
    return f"<!-- Sump and Ash {hashlib.sha256(text).hexdigest()} -->\n".encode()


def _is_untouched(file: BinaryIO) -> bool:
    text, length = file.read(limits.MEGABYTES * 2**20), len(_signature(b""))
    return text[-length:] == _signature(text[:-length])


MAP = Kind("a map as the game wrote it", _is_untouched, (".tmx",))


def map_beside_its_pictures(plan: Plan, path: Path) -> bytes:
    """Writes the pictures that a map at this path needs, and gives the map itself to be written.

    That ends with a digest, so that one which has been edited since is not taken for ours. Raises WriteFailed.
    """
    files = map_files(plan, path)
    text = files.pop(path)
    for picture, contents in files.items():
        write_atomically(picture, contents)
    return text + _signature(text)
