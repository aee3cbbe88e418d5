"""Keeps baked views in the cache folder. A cache that cannot be read or written only costs time."""

import hashlib
import tempfile
from contextlib import suppress
from pathlib import Path

import msgspec
import pygame
import zstandard

from game.folders import cache_folder
from game.table.terrain import Table
from game.table.tiled import MapFile

BAKE_VERSION = 7  # raise it whenever a bake would look different
_KEPT = 6

_Packed = list[bytes]


class Store:
    def __init__(self, table: Table, art: MapFile | None) -> None:
        digest = hashlib.sha256(msgspec.msgpack.encode((BAKE_VERSION, table.size, table.pieces)))
        for path in art.files if art else ():
            with suppress(OSError), path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        self._path = cache_folder() / "scenery" / f"{digest.hexdigest()[:32]}.bake"

    def load(self, size: tuple[int, int], count: int) -> list[pygame.Surface] | None:
        try:
            packed = msgspec.msgpack.decode(self._path.read_bytes(), type=_Packed)
            views = [_unpack(each, size) for each in packed]
        except (OSError, ValueError, msgspec.DecodeError, zstandard.ZstdError):
            return None
        with suppress(OSError):
            self._path.touch()
        return views if len(views) == count else None

    def save(self, views: list[pygame.Surface]) -> None:
        folder = self._path.parent
        packer = zstandard.ZstdCompressor(level=1, write_checksum=True)
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            packed: _Packed = [packer.compress(pygame.image.tobytes(view, "RGB")) for view in views]
            with tempfile.TemporaryDirectory(dir=folder) as scratch:
                draft = Path(scratch, self._path.name)
                draft.write_bytes(msgspec.msgpack.encode(packed))
                draft.replace(self._path)
            for stale in sorted(folder.glob("*.bake"), key=lambda path: path.stat().st_mtime)[:-_KEPT]:
                stale.unlink()


def _unpack(packed: bytes, size: tuple[int, int]) -> pygame.Surface:
    if zstandard.frame_content_size(packed) != size[0] * size[1] * 3:
        raise ValueError("the view has the wrong size")
    view = pygame.Surface(size, depth=32)
    view.blit(pygame.image.frombuffer(zstandard.decompress(packed), size, "RGB"))
    return view
