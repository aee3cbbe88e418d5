"""Tiles and the layers that are only art, from what pytmx has loaded."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from msgspec.structs import replace

from game.table.tiled.model import Cell, Colour, Flips, ImageLayer, Picture, TileLayer
from game.table.tiled.tilesets import Tile


@dataclass(frozen=True)
class Stamp:
    """A tile, flipped one way."""

    tile: Tile
    picture: Picture | None
    flips: Flips
    colliders: list[Any]


def stamps_of(tmx: Any, tiles: dict[int, Tile]) -> dict[int, Stamp]:
    """By pytmx's gid, which is not Tiled's: it gives each flip of a tile a number of its own."""
    stamps = {}
    for tiled_gid, variants in tmx.gidmap.items():
        for gid, flags in variants:
            if tiled_gid in tiles and gid < len(tmx.images):
                tile, image = tiles[tiled_gid], tmx.images[gid]
                picture = Picture(Path(image[0]), image[1] or tile.crop, tile.clear) if image else None
                colliders = tmx.tile_properties.get(gid, {}).get("colliders", [])
                stamps[gid] = Stamp(tile, picture, Flips(*map(bool, flags)), colliders)
    return stamps


def tile_layer(layer: Any, stamps: dict[int, Stamp], scale: float) -> TileLayer:
    tmx = layer.parent
    left, top = float(layer.left), float(layer.top)
    rows, columns = range(layer.height), range(layer.width)
    cells = []
    for row in rows[::-1] if tmx.renderorder.endswith("up") else rows:
        for column in columns[::-1] if tmx.renderorder.startswith("left") else columns:
            stamp = stamps.get(layer.data[row][column])
            if stamp is None or stamp.picture is None:
                continue
            tile = stamp.tile
            box = (tmx.tilewidth, tmx.tileheight) if tile.fits_grid or 0 in tile.size else tile.size
            width, height = tile.drawn_size(box)
            shift = (
                tile.offset[0] * width / (tile.size[0] or width),
                tile.offset[1] * height / (tile.size[1] or height),
            )
            if stamp.flips.diagonal:
                width, height, box = height, width, box[::-1]
            # A tile larger than the grid stands on its cell's bottom left corner.
            x = left + shift[0] + column * tmx.tilewidth + (box[0] - width) / 2
            y = top + shift[1] + (row + 1) * tmx.tileheight - (box[1] + height) / 2
            corner, size = (x / scale, y / scale), (width / scale, height / scale)
            cells.append(Cell(column, row, tinted(stamp.picture, layer), stamp.flips, corner, size))
    return TileLayer(layer.name, tuple(cells), **_common(layer, scale))


def image_layer(layer: Any, scale: float) -> ImageLayer:
    picture = tinted(Picture(Path(layer.source), clear=_colour(layer.clear)), layer)
    return ImageLayer(
        layer.name, picture, repeats=("x" in layer.repeats, "y" in layer.repeats), **_common(layer, scale)
    )


def tinted(picture: Picture, layer: Any) -> Picture:
    return replace(picture, tint=_colour(layer.tint)) if layer.tint else picture


def _colour(digits: str) -> Colour | None:
    return cast(Colour, tuple(bytes.fromhex(digits))) or None


def _common(layer: Any, scale: float) -> dict[str, Any]:
    return {
        "offset": (float(layer.left) / scale, float(layer.top) / scale),
        "base": float(layer.base),
        "opacity": float(layer.opacity),
        "visible": bool(layer.shown),
        "properties": layer.properties,
    }
