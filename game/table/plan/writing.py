"""A plan as the text of a Tiled map."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game import folders
from game.table.plan.parts import Item, Layer, Layout, Square
from game.table.plan.props import SETS, Prop, Tileset
from game.table.tiled import Flips
from game.table.tiled.document import PROPS_FOLDER, Node, copied_from
from game.table.tiled.model import Properties

_COLOUR = re.compile(r"#([0-9a-fA-F]{2}){3,4}")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def map_text(layout: Layout, folder: Path | None) -> bytes:
    """For a file in this folder, or for none."""
    return Writer(layout, folder).text()


class Writer:
    """Links to a tileset's file, unless that is the game's and the map is not `built_in`: the game may be moved.

    Such a tileset goes into the map, with only the tiles that are used. `copies` then has the pictures that belong
    beside the map, by the names that it gives them.
    """

    def __init__(self, layout: Layout, folder: Path | None, *, built_in: bool = False) -> None:
        self._is_built_in = built_in
        self._layout, self._folder = layout, folder and Path(os.path.normpath(folder.absolute()))
        self.copies: dict[str, Path] = {}
        self._used: dict[Tileset, set[int]] = {}
        for prop in _props(layout):
            self._used.setdefault(prop.tileset, set()).add(prop.number)
        self._first_gids, gid = {}, 1
        for tileset in self._used:
            self._first_gids[tileset] = gid
            gid += max(tileset.props) + 1

    def text(self) -> bytes:
        layout = self._layout
        root = element(None, "map", version="1.8", orientation="orthogonal", renderorder=layout.render_order)
        _set(root, infinite=0, width=layout.cells[0], height=layout.cells[1])
        _set(root, tilewidth=layout.tile_size[0], tileheight=layout.tile_size[1])
        _set(root, nextlayerid=len(layout.layers) + 1, nextobjectid=layout.next_id)
        add_properties(root, layout.properties)
        root.extend([self._tileset(tileset) for tileset in self._used])
        for number, layer in enumerate(layout.layers, 1):
            self._add_layer(root, layer, number)
        return xml_text(root)

    def _is_portable(self, path: Path) -> bool:
        """Whether a link to this file would last."""
        return self._is_built_in or path.parent.parent != folders.MAPS or path.parent.name not in SETS

    def _link(self, path: Path) -> str:
        if own := copied_from(path) or (None if self._is_portable(path) else path):
            name = f"{PROPS_FOLDER}/{own.parent.name}/{own.name}"
            self.copies[name] = path
            return name
        try:
            return Path(os.path.relpath(path, self._folder) if self._folder else path).as_posix()
        except ValueError:  # it is on another drive
            return path.as_posix()

    def _tileset(self, tileset: Tileset) -> Element:
        first = self._first_gids[tileset]
        if tileset.file and self._folder and self._is_portable(tileset.file):
            return element(None, "tileset", firstgid=first, source=self._link(tileset.file))
        copy = Element("tileset", tileset.node.attributes | {"firstgid": str(first)})
        copy.attrib.pop("version", None)
        copy.attrib.pop("tiledversion", None)
        is_pruned = tileset.file and not self._is_portable(tileset.file) and not tileset.columns
        for child in tileset.node.children:
            if not (is_pruned and child.tag == "tile" and child.whole("id") not in self._used[tileset]):
                self._copy(child, copy)
        if is_pruned and tileset.file:
            _set(copy, tilecount=len(self._used[tileset]), name=f"{tileset.file.parent.name} {tileset.file.stem}")
        return copy

    def _copy(self, node: Node, parent: Element) -> None:
        copy = SubElement(parent, node.tag, node.attributes)
        copy.text = node.text if node.text.strip() else None
        if node.tag == "image" and node.get("source"):
            copy.set("source", self._link(node.path("source")))
        for child in node.children:
            self._copy(child, copy)

    def _add_layer(self, root: Element, layer: Layer, number: int) -> None:
        tag = "layer" if layer.squares else "imagelayer" if layer.image else "objectgroup"
        holder = element(root, tag, id=number, name=layer.name)
        _set_unusual(holder, visible=(int(layer.visible), 1), opacity=(layer.opacity, 1))
        _set_unusual(holder, offsetx=(layer.offset[0], 0), offsety=(layer.offset[1], 0))
        if layer.tint:
            _set(holder, tintcolor=f"#{layer.tint[6:]}{layer.tint[:6]}")
        add_properties(holder, layer.properties | ({"base": layer.base} if layer.base else {}))
        if layer.squares:
            _set(holder, width=self._layout.cells[0], height=self._layout.cells[1])
            rows = ",\n".join(",".join(map(self._square, row)) for row in layer.squares)
            element(holder, "data", encoding="csv").text = f"\n{rows}\n"
        elif layer.image:
            _set(holder, **{f"repeat{axis}": 1 for axis in layer.repeats})
            _set_unusual(element(holder, "image", source=self._link(layer.image)), trans=(layer.clear[:6], ""))
        else:
            _set(holder, draworder=layer.draw_order)
            for item in layer.items:
                self._add_item(holder, item)

    def _add_item(self, holder: Element, item: Item) -> None:
        each = element(holder, "object", id=item.id)
        _set_unusual(each, name=(item.name, ""), type=(item.kind, ""))
        if item.prop:
            _set(each, gid=self._gid(item.prop, item.flips))
        _set(each, x=item.x, y=item.y)
        _set_unusual(each, width=(item.width, 0), height=(item.height, 0), rotation=(item.rotation, 0))
        _set_unusual(each, visible=(int(item.visible), 1), opacity=(item.opacity, 1))
        add_properties(each, item.properties)
        if item.points:
            element(each, item.shape, points=" ".join(f"{_text(x)},{_text(y)}" for x, y in item.points))
        elif item.shape != "rectangle":
            element(each, item.shape).text = item.text or None

    def _square(self, square: Square) -> str:
        return str(self._gid(*square)) if square else "0"

    def _gid(self, prop: Prop, flips: Flips) -> int:
        bits = flips.horizontal << 31 | flips.vertical << 30 | flips.diagonal << 29
        return bits | self._first_gids[prop.tileset] + prop.number


def _props(layout: Layout) -> Iterator[Prop]:
    for layer in layout.layers:
        yield from (square[0] for row in layer.squares for square in row if square)
        yield from (item.prop for item in layer.items if item.prop)


def add_properties(parent: Element, properties: Properties) -> None:
    group = SubElement(parent, "properties") if properties else None
    for name, value in properties.items():
        if isinstance(value, bool):
            element(group, "property", name=name, type="bool", value=str(value).lower())
        else:
            kind = "float" if not isinstance(value, str) else "color" if _COLOUR.fullmatch(value) else "string"
            element(group, "property", name=name, type=kind, value=value)


def element(parent: Element | None, tag: str, /, **attributes: str | float) -> Element:
    made = Element(tag) if parent is None else SubElement(parent, tag)
    _set(made, **attributes)
    return made


def xml_text(root: Element) -> bytes:
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{_NOT_XML.sub("", tostring(root, "unicode"))}\n'.encode()


def _set(made: Element, /, **attributes: str | float) -> None:
    made.attrib.update({name: _text(value) for name, value in attributes.items()})


def _set_unusual(made: Element, /, **pairs: tuple[str | float, str | float]) -> None:
    """Each is a value, and what Tiled takes it to be when it is left out."""
    made.attrib.update({name: _text(value) for name, (value, usual) in pairs.items() if value != usual})


def _text(value: str | float) -> str:
    return value if isinstance(value, str) else repr(float(value)).removesuffix(".0")
