"""Objects made whole for pytmx: each carries all that it takes from its template, tile, class and layer."""

from xml.etree.ElementTree import Element

from game.core.space import Point
from game.table.tiled import limits
from game.table.tiled.document import Documents, Node
from game.table.tiled.grids import FLIP_BITS, TILE_BITS
from game.table.tiled.model import Properties
from game.table.tiled.plain_shapes import SHAPE_TAGS, plain_shape
from game.table.tiled.project import Defaults
from game.table.tiled.properties import class_of, properties_of
from game.table.tiled.tilesets import Tilesets


class PlainObjects:
    def __init__(self, documents: Documents, tilesets: Tilesets, corners: limits.Allowance, defaults: Defaults) -> None:
        self._defaults = defaults
        self._documents = documents
        self._tilesets = tilesets
        self._corners = corners
        # By object id. They go round pytmx, which mixes its own notes into a tile object's properties.
        self.properties: dict[int, Properties] = {}

    def element(self, node: Node, offset: Point, layer_base: float | None) -> Element:
        line, number = node.place, node.whole("id", least=1)
        node.place = _place(line, node.get("name"), number)
        if number in self.properties:
            raise node.refusal("another object has the same id")

        kind, properties = class_of(node), properties_of(node)
        if node.get("template"):
            inherited = self._apply_template(node)
            kind, properties = kind or class_of(inherited), properties_of(inherited) | properties
        name, gid = node.get("name"), _gid(node)
        tile_properties: Properties = {}
        if gid:
            tile = self._tilesets.tile(gid, node)
            kind, tile_properties = kind or tile.kind, tile.properties
        defaults = dict(self._defaults.for_class(kind, "object", *["tile"] * bool(gid)))
        if layer_base is not None:
            defaults.pop("base", None)  # a storey says more of this object than its class does
        properties = defaults | tile_properties | properties
        name = name or str(properties.get("name", ""))
        node.place = _place(line, name, number)

        element = plain_shape(node, offset, self._corners)
        element.attrib.update(id=str(number), name=name, type=kind, gid=str(gid), place=node.place)
        element.set("visible", str(node.get("visible") != "0"))
        element.set("opacity", str(node.number("opacity", 1, 0, 1)))
        self.properties[number] = properties
        return element

    def _apply_template(self, node: Node) -> Node:
        """Gives the object its template's attributes and shape, and returns the template's own object."""
        template = self._documents.linked(node, "template", "template")
        inherited = template.first("object")
        if inherited is None:
            raise template.refusal("the template holds no object")
        attributes = {name: value for name, value in inherited.attributes.items() if name not in ("x", "y")}
        if gid := _gid(inherited):
            attributes["gid"] = str(self._tilesets.gid_from_template(gid, template))
        node.attributes = attributes | node.attributes
        if shape := inherited.first(*SHAPE_TAGS):
            node.children.append(shape)  # last, so that a shape of the object's own is found first
        return inherited


def _gid(node: Node) -> int:
    return node.whole("gid", 0, most=2**32 - 1) & (FLIP_BITS | TILE_BITS)


def _place(line: str, name: str, number: int) -> str:
    return f'{line}, object "{name}" (id {number})' if name else f"{line}, object id {number}"
