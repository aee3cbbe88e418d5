"""Embedded and external tilesets, gathered into embedded ones for pytmx."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.core.space import Point
from game.table.tiled import limits
from game.table.tiled.colours import colour_in
from game.table.tiled.document import Documents, Node
from game.table.tiled.grids import FLIP_BITS, TILE_BITS
from game.table.tiled.model import Colour, Properties
from game.table.tiled.picture_sizes import size_of
from game.table.tiled.plain_shapes import plain_shape
from game.table.tiled.properties import class_of, properties_of

# Where a tile object's position lies in its picture, as fractions of the width and height.
_ANCHORS = {
    "topleft": (0.0, 0.0),
    "top": (0.5, 0.0),
    "topright": (1.0, 0.0),
    "left": (0.0, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottomleft": (0.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottomright": (1.0, 1.0),
    "unspecified": (0.0, 1.0),
}


@dataclass(frozen=True)
class Tile:
    """What pytmx loses or overwrites of a tile. Sizes are in pixels."""

    size: Point  # (0, 0) where the file does not say
    offset: Point
    anchor: Point
    fits_grid: bool
    keeps_shape: bool  # it is fitted to a box, not stretched
    kind: str = ""
    properties: Properties = field(default_factory=dict)
    crop: tuple[int, int, int, int] | None = None
    clear: Colour | None = None

    def drawn_size(self, box: Point) -> Point:
        """It is centred in the box."""
        if not self.keeps_shape or 0 in self.size:
            return box
        scale = min(box[0] / self.size[0], box[1] / self.size[1])
        return (self.size[0] * scale, self.size[1] * scale)


class Tilesets:
    def __init__(self, root: Node, documents: Documents, corners: limits.Allowance) -> None:
        self._documents = documents
        self._corners = corners
        self._allowance = limits.Allowance(limits.TILES, "tiles in its tilesets")
        self._first_gids: dict[Path, int] = {}
        self._next_gid = 1
        self.tiles: dict[int, Tile] = {}
        self.elements: list[Element] = []
        self.nodes: list[Node] = []  # each as it was written, in the order of `elements`
        for link in sorted(root.all("tileset"), key=_first_gid):
            self._add(link, _first_gid(link))

    def tile(self, gid: int, user: Node) -> Tile:
        if gid & TILE_BITS not in self.tiles:
            raise user.refusal(f"it uses tile number {gid & TILE_BITS}, which is in none of the map's tilesets")
        return self.tiles[gid & TILE_BITS]

    def gid_from_template(self, gid: int, template: Node) -> int:
        """A template numbers its tile by a tileset link of its own, which the map need not share."""
        link = template.first("tileset")
        if link is None or not link.get("source") or gid & TILE_BITS < _first_gid(link):
            raise template.refusal("the template has a tile, but links to no tileset file that holds it")
        if link.path("source") not in self._first_gids:
            self._add(link, self._next_gid)
        return (gid & FLIP_BITS) | ((gid & TILE_BITS) - _first_gid(link) + self._first_gids[link.path("source")])

    def _add(self, link: Node, first_gid: int) -> None:
        node = link
        if link.get("source"):
            node = self._documents.linked(link, "source", "tileset")
            self._first_gids[link.path("source")] = first_gid
        alignment = node.get("objectalignment", "unspecified")
        if alignment not in _ANCHORS:
            raise node.refusal(f"the object alignment {alignment!r} is unknown")
        shift = node.first("tileoffset")
        offset = (shift.number("x", 0), shift.number("y", 0)) if shift else (0.0, 0.0)
        size = (node.whole("tilewidth", 0), node.whole("tileheight", 0))
        fits_grid, keeps_shape = node.get("tilerendersize") == "grid", node.get("fillmode") == "preserve-aspect-fit"
        usual = Tile(size, offset, _ANCHORS[alignment], fits_grid, keeps_shape)
        if image := node.first("image"):
            usual = replace(usual, clear=colour_in(image, "trans"))

        element = Element("tileset", firstgid=str(first_gid), tilewidth=str(size[0]), tileheight=str(size[1]))
        tiles = dict.fromkeys(range(self._add_sheet(node, element)), usual)
        self._allowance.spend(len(node.children), node.place)
        for tile in node.all("tile"):
            tiles[tile.whole("id")] = self._add_tile(tile, usual, element)
        self.tiles.update({first_gid + number: tile for number, tile in tiles.items()})
        self._next_gid = max(self._next_gid, first_gid + max(tiles, default=0) + 1)
        self.elements.append(element)
        self.nodes.append(node)

    def _add_sheet(self, node: Node, element: Element) -> int:
        """Returns how many tiles are cut from the tileset's one picture, if it has one."""
        image = node.first("image")
        if image is None:
            return 0
        margin, spacing = node.whole("margin", 0), node.whole("spacing", 0)
        across, down = node.whole("tilewidth", least=1) + spacing, node.whole("tileheight", least=1) + spacing
        size = size_of(image)
        if 0 in size and not node.whole("tilecount", 0):
            raise image.refusal(f"the tileset gives no size for its picture, and {image.path('source')} cannot be read")
        columns = max(0, size[0] - margin + spacing) // across or node.whole("columns", 0)
        rows = max(0, size[1] - margin + spacing) // down
        count = columns * rows or node.whole("tilecount", 0)
        self._allowance.spend(max(count, columns), node.place)
        if columns and count and image.get("source"):
            # pytmx miscounts the columns of a sheet with a margin unless it is told the size of the tiles alone.
            width, height = columns * across - spacing, -(-count // columns) * down - spacing
            element.attrib.update(margin=str(margin), spacing=str(spacing))
            SubElement(element, "image", source=str(image.path("source")), width=str(width), height=str(height))
        return count

    def _add_tile(self, node: Node, usual: Tile, tileset: Element) -> Tile:
        element = SubElement(tileset, "tile", id=str(node.whole("id")))
        size, crop = usual.size, None
        if image := node.first("image"):
            size = size_of(image)
            if node.whole("width", 0) and node.whole("height", 0):
                crop = (node.whole("x", 0), node.whole("y", 0), node.whole("width"), node.whole("height"))
                size = crop[2:]
            if image.get("source"):
                SubElement(element, "image", source=str(image.path("source")))
        if collision := node.first("objectgroup"):
            shapes = [plain_shape(shape, (0, 0), self._corners) for shape in collision.all("object")]
            SubElement(element, "objectgroup").extend(shapes)
        return replace(usual, size=size, kind=class_of(node), properties=properties_of(node), crop=crop)


def _first_gid(link: Node) -> int:
    return link.whole("firstgid", least=1)
