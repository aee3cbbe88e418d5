"""Rewrites a map as the one plain XML tree that pytmx reads correctly.

The tree has no groups, templates, external tilesets, chunks or compression, and only values that have been checked.
What pytmx has no word for travels in extra attributes, which it passes on as text: `place`, `shape`, `order` and so on.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import get_args
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from game.core.space import Point
from game.table.terrain import Kind
from game.table.tiled import limits
from game.table.tiled.colours import colour_in, multiplied
from game.table.tiled.document import Documents, Node, checked_number
from game.table.tiled.grids import Area, Painted, painted_cells, table_area
from game.table.tiled.model import Colour, Properties
from game.table.tiled.plain_objects import PlainObjects
from game.table.tiled.project import Defaults
from game.table.tiled.properties import measure, properties_of, switch, write_properties
from game.table.tiled.sorts import SORTED
from game.table.tiled.tilesets import Tile, Tilesets


@dataclass(frozen=True)
class PlainMap:
    xml: Element
    tiles: dict[int, Tile]  # by Tiled's gid
    object_properties: dict[int, Properties]  # by object id
    pixels_per_inch: float
    files: tuple[Path, ...]
    tilesets: tuple[Node, ...]  # as they were written, in the order of those in `xml`


@dataclass(frozen=True)
class _Setting:
    """What a layer has from itself and the groups round it."""

    offset: Point = (0.0, 0.0)
    opacity: float = 1.0
    visible: bool = True
    base: float | None = None
    depth: int = 0
    tint: Colour | None = None

    def inside(self, node: Node, defaults: Defaults) -> "_Setting":
        properties = defaults.of(node, "layer")
        return _Setting(
            (self.offset[0] + node.number("offsetx", 0), self.offset[1] + node.number("offsety", 0)),
            self.opacity * node.number("opacity", 1, 0, 1),
            self.visible and node.get("visible") != "0",
            measure(properties, "base", 0, node.place) if "base" in properties else self.base,
            self.depth + 1,
            multiplied(self.tint, colour_in(node, "tintcolor")),
        )


def normalise(path: Path, text: bytes | None = None) -> PlainMap:
    """With `text`, that is read as if it were the file."""
    documents = Documents(path, text)
    root = documents.map()
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        raise root.refusal(f"the map is {orientation}; set Orientation to Orthogonal in Map Properties")
    defaults = Defaults(path, documents)
    properties = defaults.of(root, "map")
    switch(properties, "daylight", root.place)
    scale = _pixels_per_inch(root, properties)
    across, down = root.whole("tilewidth", least=1), root.whole("tileheight", least=1)
    layers = list(_layers(root, _Setting(), defaults))
    _check_counts([node for node, _ in layers])

    unpacked = limits.Allowance(limits.CELLS, "cells in its tile layers")
    painted = {node: painted_cells(node, unpacked) for node, _ in layers if node.tag == "layer"}
    area = table_area(root, list(painted.values()))
    _check_size(root, area.columns * across / scale, area.rows * down / scale)
    limits.Allowance(limits.CELLS, "cells in its tile layers").spend(
        len(painted) * area.columns * area.rows, root.place
    )

    corners = limits.Allowance(limits.CORNERS, "corners")
    tilesets = Tilesets(root, documents, corners)
    objects = PlainObjects(documents, tilesets, corners, defaults)
    xml = Element("map", width=str(area.columns), height=str(area.rows), tilewidth=str(across), tileheight=str(down))
    xml.set("renderorder", root.get("renderorder", "right-down"))
    write_properties(xml, properties)
    for order, (node, setting) in enumerate(layers):
        element = SubElement(xml, node.tag, name=node.get("name"), order=str(order), base=str(setting.base or 0.0))
        element.attrib.update(
            opacity=str(setting.opacity), shown="1" if setting.visible else "", tint=_hex(setting.tint)
        )
        write_properties(element, properties_of(node))
        offset = setting.offset
        if node.tag == "layer":
            _check_tiles(node, painted[node], tilesets)
            _write_cells(element, painted[node], area)
        else:
            offset = (offset[0] - area.left * across, offset[1] - area.top * down)
        if node.tag == "objectgroup":
            element.set("draworder", node.get("draworder", "topdown"))
            element.extend([objects.element(each, offset, setting.base) for each in node.all("object")])
        if node.tag == "imagelayer":
            image = node.first("image")
            SubElement(element, "image", source=str(image.path("source")) if image and image.get("source") else "")
            element.set("clear", _hex(colour_in(image, "trans") if image else None))
            element.set("repeats", "".join(axis for axis in "xy" if node.get(f"repeat{axis}") == "1"))
        element.attrib.update(left=str(offset[0]), top=str(offset[1]))  # pytmx's own offsets must be whole numbers
    xml.extend(tilesets.elements)
    return PlainMap(xml, tilesets.tiles, objects.properties, scale, tuple(documents.roots), tuple(tilesets.nodes))


def _hex(colour: Colour | None) -> str:
    return bytes(colour or ()).hex()


def _pixels_per_inch(root: Node, properties: Properties) -> float:
    if "pixels_per_inch" not in properties:
        raise root.refusal("the map has no pixels_per_inch; add it as a custom property in Map Properties")
    return checked_number(properties["pixels_per_inch"], "pixels_per_inch", root.place, 1, 10_000)


def _layers(parent: Node, around: _Setting, defaults: Defaults) -> Iterator[tuple[Node, _Setting]]:
    """Every layer, bottom first, with its groups dissolved."""
    if around.depth > limits.GROUP_DEPTH:
        raise parent.refusal(f"groups are nested past the limit of {limits.GROUP_DEPTH} deep")
    for node in parent.all("layer", "objectgroup", "imagelayer", "group"):
        node.place += f', layer "{node.get("name")}"'
        if node.tag == "group":
            yield from _layers(node, around.inside(node, defaults), defaults)
        else:
            yield node, around.inside(node, defaults)


def _check_counts(layers: list[Node]) -> None:
    layer_count, object_count = limits.Allowance(limits.LAYERS, "layers"), limits.Allowance(limits.OBJECTS, "objects")
    for layer in layers:
        layer_count.spend(1, layer.place)
        object_count.spend(len(layer.all("object")), layer.place)


def _check_size(root: Node, width: float, height: float) -> None:
    if min(width, height) < 1 or max(width, height) > limits.TABLE_INCHES:
        raise root.refusal(
            f"the table is {width:g} x {height:g} inches, and the limit is 1 to {limits.TABLE_INCHES} a side; "
            "check pixels_per_inch and the map's size"
        )


def _check_tiles(layer: Node, painted: Painted, tilesets: Tilesets) -> None:
    for gid, index in zip(*np.unique(painted.gids, return_index=True), strict=True):
        if (kind := tilesets.tile(int(gid), layer).kind) in (*get_args(Kind), *SORTED):
            raise layer.refusal(
                f"the tile at {painted.columns[index]}, {painted.rows[index]} has the class {kind}, but tile layers "
                "are only art; place it on an object layer with Insert Tile"
            )


def _write_cells(element: Element, painted: Painted, area: Area) -> None:
    element.attrib.update(width=str(area.columns), height=str(area.rows))
    SubElement(element, "data", encoding="csv").text = ",".join(map(str, painted.grid(area).ravel().tolist()))
