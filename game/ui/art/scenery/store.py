"""Keeps baked views in the cache folder, as tiles that are read when they come into sight.

A cache that cannot be read or written only costs time and memory.
"""

import hashlib
import io
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import msgspec
import numpy as np
import pygame
import zstandard

from game.folders import cache_folder
from game.storage.scratch import scratch_file
from game.table.terrain import Table
from game.table.tiled import MapFile
from game.ui.art.scenery.bake import View
from game.ui.art.scenery.canvas import Canvas, Frame
from game.ui.kit.surface_cache import SurfaceCache

BAKE_VERSION = 9  # raise it whenever a bake would look different
_KEPT = 6
_TILE = 192  # pixels
_GLIMPSED = 4  # megabytes of tiles, of the views that are seen through peepholes

Baking = Callable[[], Iterable[tuple[View, Canvas]]]


class Store:
    def __init__(
        self, table: Table, art: MapFile | None, frame: Frame, storeys: tuple[float, ...], bake: Baking
    ) -> None:
        digest = hashlib.sha256(msgspec.msgpack.encode((BAKE_VERSION, table.size, table.pieces, frame, storeys)))
        digest.update(table.drawing)
        for path in art.files if art else ():
            with suppress(OSError), path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        path = cache_folder() / "scenery" / f"{digest.hexdigest()[:32]}.bake"
        self.frame = frame
        self._archive = _opened(path) or _saved(path, bake) or _in_memory(bake)
        self._tiles = SurfaceCache(frame.size[0] * frame.size[1] * 4 / 2**20 + 1)
        self._glimpsed = SurfaceCache(_GLIMPSED)  # apart, or they would push out tiles that the next zoom needs
        self.shown = View()
        self._heights = SurfaceCache(24)  # which counts four bytes for each of their one

    def part(self, view: View, box: pygame.Rect) -> pygame.Surface:
        """It has alpha only if it reaches beyond the table, since alpha is slower to draw."""
        is_inside = box.x >= self.frame.margin[0] and box.y >= self.frame.margin[1]
        part = pygame.Surface(box.size, 0 if is_inside else pygame.SRCALPHA, 32)
        for tile in _tiles(self.frame, box):
            part.blit(self._tile(view, tile), (tile.x - box.x, tile.y - box.y))
        return part

    def read(self, view: View) -> None:
        for tile in _tiles(self.frame, pygame.Rect((0, 0), self.frame.size)):
            self._tile(view, tile)

    def heights(self, view: View, xs: np.ndarray, ys: np.ndarray) -> np.ndarray:
        """Of what is drawn at these places in the picture. All are in inches."""
        frame = self.frame
        columns, rows = (
            np.clip(np.floor(each * frame.scale).astype(int) + margin, 0, count - 1)
            for each, margin, count in zip((xs, ys), frame.margin, frame.size, strict=True)
        )
        left, top = int(columns.min()), int(rows.min())
        box = pygame.Rect(left, top, int(columns.max()) - left + 1, int(rows.max()) - top + 1)
        steps = np.empty(box.size, np.uint8, order="F")
        for tile in _tiles(frame, box):
            kept, shared = (
                self._heights.get((view, *tile), partial(self._steps, view, tile.topleft, tile.size)),
                tile.clip(box),
            )
            steps[_slices(shared, box)] = pygame.surfarray.pixels2d(kept)[_slices(shared, tile)]
        return np.asarray(steps[columns - left, rows - top] * np.float32(frame.step))

    def _tile(self, view: View, tile: pygame.Rect) -> pygame.Surface:
        tiles = self._tiles if view == self.shown else self._glimpsed
        return tiles.get((view, *tile), partial(self._picture, view, tile.topleft, tile.size))

    def _picture(self, view: View, corner: tuple[int, int], size: tuple[int, int]) -> pygame.Surface:
        changes = np.frombuffer(zstandard.decompress(self._archive.read(_name(view, corner, "picture"))), np.uint8)
        pixels = np.cumsum(changes.reshape(size[1], -1), axis=0, dtype=np.uint8)
        has_alpha = pixels.size == size[0] * size[1] * 4
        picture = pygame.Surface(size, pygame.SRCALPHA if has_alpha else 0, 32)
        picture.blit(pygame.image.frombuffer(pixels.data, size, "RGBA" if has_alpha else "RGB"))
        return picture

    def _steps(self, view: View, corner: tuple[int, int], size: tuple[int, int]) -> pygame.Surface:
        return pygame.image.frombytes(
            zstandard.decompress(self._archive.read(_name(view, corner, "heights"))), size, "P"
        )


def _name(view: View, corner: tuple[int, int], content: str) -> str:
    return f"{'flat' if view.flat else 'leaning'}/{view.level}/{corner[0]}-{corner[1]}.{content}"


def _slices(part: pygame.Rect, whole: pygame.Rect) -> tuple[slice, slice]:
    return np.s_[part.left - whole.x : part.right - whole.x, part.top - whole.y : part.bottom - whole.y]


def _tiles(frame: Frame, box: pygame.Rect) -> Iterator[pygame.Rect]:
    whole = pygame.Rect((0, 0), frame.size)
    for y in range(box.top // _TILE * _TILE, box.bottom, _TILE):
        for x in range(box.left // _TILE * _TILE, box.right, _TILE):
            yield whole.clip(x, y, _TILE, _TILE)


def _opened(path: Path) -> ZipFile | None:
    try:
        archive = ZipFile(path)
        if archive.testzip() or not archive.namelist():
            return None
    except (OSError, ValueError, EOFError, RuntimeError, BadZipFile, zlib.error):
        return None
    with suppress(OSError):
        path.touch()
    return archive


def _saved(path: Path, bake: Baking) -> ZipFile | None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with scratch_file(path.parent) as draft:
            _write(draft, bake)
            draft.replace(path)
        archive = ZipFile(path)
    except OSError:
        return _opened(path)  # Windows will not replace one that another window has just baked, and has open
    with suppress(OSError):
        for stale in sorted(path.parent.glob("*.bake"), key=lambda each: each.stat().st_mtime)[:-_KEPT]:
            with suppress(PermissionError):  # nor delete it
                stale.unlink()
    return archive


def _in_memory(bake: Baking) -> ZipFile:
    file = io.BytesIO()
    _write(file, bake)
    return ZipFile(file)


def _row_changes(picture: pygame.Surface, has_alpha: bool) -> bytes:
    """How each row differs from the last, which packs far better. The last bit of a colour is only noise."""
    rows = np.frombuffer(pygame.image.tobytes(picture, "RGBA" if has_alpha else "RGB"), np.uint8)
    rows = (rows | (rows > 0)).reshape(picture.height, -1)
    return np.diff(rows, axis=0, prepend=np.uint8(0)).tobytes()


def _write(file: Path | io.BytesIO, bake: Baking) -> None:
    packer = zstandard.ZstdCompressor(level=1)
    with ZipFile(file, "w") as archive:
        for view, canvas in bake():
            whole, (left, top) = canvas.picture.get_rect(), canvas.frame.margin
            for tile in _tiles(canvas.frame, whole):
                pixels = _row_changes(canvas.picture.subsurface(tile), has_alpha=tile.x < left or tile.y < top)
                archive.writestr(_name(view, tile.topleft, "picture"), packer.compress(pixels))
                steps = canvas.heights[_slices(tile, whole)].tobytes("F")
                archive.writestr(_name(view, tile.topleft, "heights"), packer.compress(steps))
            del canvas
