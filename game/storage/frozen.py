"""A match as a few kilobytes, to send to another process or to keep inside a report."""

import msgspec
import zstandard

from game.core.errors import BadInput
from game.scenarios.match import Match
from game.storage.save_format import Save, pack, unpack
from game.storage.saves import FORMAT


def freeze(match: Match) -> bytes:
    return zstandard.compress(msgspec.json.encode(pack(match, 0)), level=6)


def thaw(frozen: bytes) -> Match:
    """Raises BadInput if the battle cannot be played on."""
    try:
        text = zstandard.ZstdDecompressor().stream_reader(frozen).read(FORMAT.largest)
        return unpack(msgspec.json.decode(text, type=Save))
    except Exception as error:  # as for a save, the rules run on a file's own data
        raise BadInput(f"The battle cannot be resumed ({error}).") from error
