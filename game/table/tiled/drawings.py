"""A table that the game made carries its own map, packed, into every save and replay.

The map names the game's pictures as `sump-props/SET/NAME.png`, which is found wherever the game is. So a picture in
`maps` must keep its name and its size in inches once it has been released.
"""

import filecmp
import zlib
from pathlib import Path

from game import folders
from game.core.errors import BadInput
from game.table.tiled import limits
from game.table.tiled.document import PROPS_FOLDER, copied_from
from game.table.tiled.model import MapFile

NO_FILE = folders.MAPS / "table.tmx"  # where a drawing is read as if it lay


def packed(text: bytes) -> bytes:
    return zlib.compress(text, 6)


def unpacked(drawing: bytes) -> bytes:
    try:
        return zlib.decompressobj().decompress(drawing, limits.MEGABYTES * 2**20)
    except zlib.error as error:
        raise BadInput("The table's drawing is damaged.") from error


def drawing_of(path: Path, drawn: MapFile) -> bytes:
    """For a map that needs no other file than the game's own pictures, as one that the game wrote does."""
    others = drawn.files[1:]
    if not others or drawn.missing or not all(map(_is_a_prop, others)):
        return b""
    text = path.read_bytes()
    # Every file that it names must be named so that it is found from anywhere.
    return packed(text) if text.count(b' source="') == text.count(f' source="{PROPS_FOLDER}/'.encode()) else b""


def _is_a_prop(path: Path) -> bool:
    """One of the game's, or a copy that nobody has repainted."""
    own = copied_from(path)
    return path.is_relative_to(folders.MAPS) or bool(own and own.is_file() and filecmp.cmp(own, path, shallow=False))
