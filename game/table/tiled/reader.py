"""Loads a normalised map with pytmx, and makes the table and the drawing list from it."""

import os
from pathlib import Path
from typing import Any

import shapely
from msgspec.structs import replace

from game import folders
from game.core.errors import BadInput
from game.core.space import Point
from game.table.terrain import Table
from game.table.tiled import limits
from game.table.tiled.art import image_layer, stamps_of, tile_layer
from game.table.tiled.drawings import NO_FILE, drawing_of, unpacked
from game.table.tiled.ladders import check_ladders
from game.table.tiled.model import Layer, MapFile, ObjectLayer, Placed
from game.table.tiled.normalise import PlainMap, normalise
from game.table.tiled.outlines import rounded
from game.table.tiled.pieces import markers_of, pieces_of, zones_of
from game.table.tiled.placing import place


def load_table(path: Path) -> Table:
    """The terrain of a Tiled map. Raises BadInput if the map cannot be played."""
    return read_map(path).table


def read_map(path: Path) -> MapFile:
    """A Tiled map's terrain and art. Raises BadInput if the map cannot be played."""
    drawn = _read(path, normalise(path))
    return replace(drawn, table=replace(drawn.table, drawing=drawing_of(path, drawn)))


def read_drawing(table: Table) -> MapFile:
    """The art that a table carries with it. Raises BadInput if that is damaged."""
    drawn = _read(NO_FILE, normalise(NO_FILE, unpacked(table.drawing)))
    return replace(drawn, table=replace(drawn.table, source=table.source, drawing=table.drawing), files=drawn.files[1:])


def _read(path: Path, plain: PlainMap) -> MapFile:
    tmx = _load_with_pytmx(plain)
    scale = plain.pixels_per_inch
    stamps = stamps_of(tmx, plain.tiles)
    corners = limits.Allowance(limits.CORNERS, "corners")
    layers: list[Layer] = []
    objects: list[Placed] = []
    places: dict[int, str] = {}
    # pytmx lists layers by type, and lists the tiles' collision groups among them.
    kinds = {element.get("order"): element.tag for element in plain.xml}
    for layer in sorted((each for each in tmx.layers if "order" in vars(each)), key=lambda each: int(each.order)):
        if kinds[layer.order] == "layer":
            layers.append(tile_layer(layer, stamps, scale))
        elif kinds[layer.order] == "objectgroup":
            ordered = layer if layer.draworder == "index" else sorted(layer, key=lambda obj: obj.y)
            placed = tuple(place(obj, layer, stamps.get(obj.gid), scale, corners) for obj in ordered)
            layers.append(ObjectLayer(layer.name, placed, layer.properties))
            objects += placed
            places |= {obj.id: obj.place for obj in layer}
        elif layer.source:
            layers.append(image_layer(layer, scale))

    size = rounded(tmx.width * tmx.tilewidth / scale, tmx.height * tmx.tileheight / scale)
    table = table_of(str(tmx.properties.get("title") or path.stem), size, objects, places, str(path))
    table = replace(table, source=_source(path.resolve()))
    named = {source for image in plain.xml.iter("image") if (source := image.get("source"))}
    pictures = [Path(source) for source in sorted(named) if os.access(source, os.R_OK)]
    files, missing = (*plain.files, *pictures), tuple(sorted({*map(Path, named)} - {*pictures}))
    return MapFile(table, scale, (tmx.tilewidth, tmx.tileheight), tmx.properties, files, tuple(layers), missing)


def _load_with_pytmx(plain: PlainMap) -> Any:
    # pytmx imports pygame, which is slow and greets standard output: only a command that reads a map should pay.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx

    tmx = pytmx.TiledMap(invert_y=False, allow_duplicate_names=True)
    tmx.filename = str(plain.files[0])
    tmx.parse_xml(plain.xml)
    for obj in tmx.objects:
        obj.properties = plain.object_properties.get(obj.id, {})
    return tmx


def table_of(title: str, size: Point, objects: list[Placed], places: dict[int, str], file: str) -> Table:
    """`places` names each object in a refusal, by its id, and `file` names the map."""
    objects = sorted(objects, key=lambda each: each.id)
    _check_limits(objects, places, size)
    pieces = pieces_of(objects, places)
    check_ladders(pieces, shapely.box(0, 0, *size))
    zones = zones_of(objects, places, size, file)
    markers = markers_of(objects, places, size)
    return Table(title, size, tuple(piece for piece, _ in pieces), zones, markers=markers)


def _check_limits(objects: list[Placed], places: dict[int, str], size: Point) -> None:
    lamps = limits.Allowance(limits.LAMPS, "lamps")
    heights, seen = limits.Allowance(limits.HEIGHTS, "different heights of floors and roofs"), set()
    for placed in objects:
        where, top = places[placed.id], round(placed.base + placed.tall * (placed.kind == "building"), 3)
        lamps.spend(placed.kind == "lamp", where)
        if placed.kind in ("floor", "building") and top not in seen:
            seen.add(top)
            heights.spend(1, where)
        corners = (corner for outline in placed.outlines for corner in outline)
        if any(max(-x, -y, x - size[0], y - size[1]) > limits.OVERHANG for x, y in corners):
            raise BadInput(f"{where}: it reaches past the limit of {limits.OVERHANG} inches beyond the table's edge")


def _source(path: Path) -> str:
    return path.relative_to(folders.ROOT).as_posix() if path.is_relative_to(folders.MAPS) else str(path)
