"""Reads Tiled maps. `normalise` rewrites a map in the plain form that pytmx reads correctly; `reader` loads that."""

from game.table.tiled.model import Cell, Flips, ImageLayer, Lamp, MapFile, ObjectLayer, Picture, Placed, TileLayer
from game.table.tiled.properties import slug, unknown_in
from game.table.tiled.reader import load_table, read_map

__all__ = [
    "Cell",
    "Flips",
    "ImageLayer",
    "Lamp",
    "MapFile",
    "ObjectLayer",
    "Picture",
    "Placed",
    "TileLayer",
    "load_table",
    "read_map",
    "slug",
    "unknown_in",
]
