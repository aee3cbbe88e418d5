"""A match as a few kilobytes, to send to another process or to keep inside a report."""

import msgspec
import zstandard

from game.scenarios.match import Match
from game.storage.battles.save_format import Save, pack, unpack
from game.storage.battles.saves import FORMAT, blaming


def freeze(match: Match) -> bytes:
    return zstandard.compress(msgspec.json.encode(pack(match, 0)), level=6)


def thaw(frozen: bytes) -> Match:
    """Raises BadInput if the battle cannot be played on."""
    with blaming("The stored battle"):
        text = zstandard.ZstdDecompressor().stream_reader(frozen).read(FORMAT.largest)
        return unpack(msgspec.json.decode(text, type=Save))
