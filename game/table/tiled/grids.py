"""The cells of tile layers, from every encoding that Tiled writes."""

import gzip
import io
import zlib
from base64 import b64decode
from dataclasses import dataclass

import numpy as np
import zstandard
from numpy.typing import NDArray

from game.table.tiled.document import Node
from game.table.tiled.limits import PIXELS, Allowance

Gids = NDArray[np.uint32]

# The top bits of a gid are flips. The fourth is a turn that only hexagonal maps use, and may be left over from one.
FLIP_BITS = 0xE0000000
TILE_BITS = 0x0FFFFFFF


@dataclass(frozen=True)
class Area:
    """A rectangle of cells."""

    left: int
    top: int
    columns: int
    rows: int


@dataclass(frozen=True)
class Painted:
    """The cells of a layer that hold a tile."""

    columns: NDArray[np.intp]
    rows: NDArray[np.intp]
    gids: Gids

    def grid(self, area: Area) -> Gids:
        grid = np.zeros((area.rows, area.columns), np.uint32)
        grid[self.rows - area.top, self.columns - area.left] = self.gids
        return grid


def painted_cells(layer: Node, cells: Allowance) -> Painted:
    data = layer.first("data")
    if data is None:
        raise layer.refusal("the layer has no <data>")
    columns, rows = [np.zeros(0, np.intp)], [np.zeros(0, np.intp)]
    gids: list[Gids] = [np.zeros(0, np.uint32)]
    chunks = [(chunk, chunk) for chunk in data.all("chunk")]
    whole = [(layer, data)] if data.text.strip() or data.children else []
    for frame, holder in chunks or whole:
        width, height = frame.whole("width", least=1), frame.whole("height", least=1)
        cells.spend(width * height, layer.place)
        grid = _decode(layer, data, holder, width * height).reshape(height, width)
        ys, xs = np.nonzero(grid & TILE_BITS)
        columns.append(xs + frame.whole("x", 0, -PIXELS))
        rows.append(ys + frame.whole("y", 0, -PIXELS))
        gids.append(grid[ys, xs] & np.uint32(FLIP_BITS | TILE_BITS))
    return Painted(np.concatenate(columns), np.concatenate(rows), np.concatenate(gids))


def table_area(root: Node, layers: list[Painted]) -> Area:
    """The map's stated size; or, for an infinite map that is painted beyond that, the box round its tiles."""
    stated = Area(0, 0, root.whole("width", least=1), root.whole("height", least=1))
    layers = [layer for layer in layers if layer.gids.size]
    if not layers:
        return stated
    columns = np.concatenate([layer.columns for layer in layers])
    rows = np.concatenate([layer.rows for layer in layers])
    left, top, right, bottom = int(columns.min()), int(rows.min()), int(columns.max()) + 1, int(rows.max()) + 1
    if left >= 0 and top >= 0 and right <= stated.columns and bottom <= stated.rows:
        return stated
    if root.get("infinite") != "1":
        raise root.refusal(f"a layer has tiles outside the map's {stated.columns} x {stated.rows} cells")
    return Area(left, top, right - left, bottom - top)


def _decode(layer: Node, data: Node, holder: Node, count: int) -> Gids:
    try:
        match data.get("encoding"):
            case "csv":
                gids = np.array([int(gid) for gid in holder.text.split(",", count)], np.uint32)
            case "base64":
                # One cell too many shows that there are too many, without unpacking the rest.
                gids = np.frombuffer(_unpack(layer, data, b64decode(holder.text), 4 * (count + 1)), "<u4")
            case "":
                gids = np.array([int(tile.get("gid", "0")) for tile in holder.all("tile")], np.uint32)
            case other:
                raise layer.refusal(f"the encoding {other!r} is unknown; set the Tile Layer Format to CSV")
    except (ValueError, OverflowError, OSError, EOFError, zlib.error, zstandard.ZstdError) as error:
        raise layer.refusal(f"its tile data is damaged ({str(error)[:80]})") from error
    if gids.size != count:
        raise layer.refusal(f"its tile data has too {'many' if gids.size > count else 'few'} cells; {count} are needed")
    return gids


def _unpack(layer: Node, data: Node, packed: bytes, most: int) -> bytes:
    match data.get("compression"):
        case "":
            return packed
        case "zlib":
            return zlib.decompressobj().decompress(packed, most)
        case "gzip":
            return gzip.GzipFile(fileobj=io.BytesIO(packed)).read(most)
        case "zstd":
            return zstandard.ZstdDecompressor().stream_reader(packed).read(most)
        case other:
            raise layer.refusal(f"the compression {other!r} is unknown; set the Tile Layer Format to CSV")
