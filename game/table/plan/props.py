"""The tiles that a plan is made from: the game's own props and ground, and those of a map that was loaded."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from types import SimpleNamespace
from xml.etree.ElementTree import Element

from game import folders
from game.core.space import Point
from game.table.tiled import Flips, Picture, limits
from game.table.tiled.art import Stamp
from game.table.tiled.document import Documents, Node
from game.table.tiled.tilesets import Tile, Tilesets

# The game's own sets, each a folder in `maps`, with the pixels to the inch that it is painted at.
SETS = {"underhive": 48, "ash-wastes": 40, "tank-park": 40, "toll-bridge": 40, "highway": 40}


class Tileset:
    """One of Tiled's, kept as it was written. `plain` and `tiles` are what the reader made of it."""

    def __init__(self, node: Node, plain: Element, tiles: dict[int, Tile], pixels_per_inch: float, linked: bool):
        self.node, self.plain, self.pixels_per_inch = node, plain, pixels_per_inch
        self.file = node.file if linked else None
        self.props = {number: Prop(self, number, tile) for number, tile in tiles.items()}
        self.elements = {int(each.attrib["id"]): each for each in plain.findall("tile")}

    @property
    def columns(self) -> int:
        """Of a tileset that is cut from one picture; 0 for a collection of pictures."""
        image = self.plain.find("image")
        if image is None:
            return 0
        spacing = int(self.plain.attrib["spacing"])
        return (int(image.attrib["width"]) + spacing) // (int(self.plain.attrib["tilewidth"]) + spacing)

    def rows(self) -> list[list["Prop"]]:
        """Its tiles as they lie in its one picture."""
        tiles, columns = list(self.props.values()), self.columns
        return [tiles[start : start + columns] for start in range(0, len(tiles), columns)]


@dataclass(frozen=True, eq=False)
class Prop:
    """A tile. As an object it brings its class, its height and its shape."""

    tileset: Tileset
    number: int
    tile: Tile

    @property
    def key(self) -> str:
        """Such as `underhive/crate-green`, which `prop` takes."""
        return f"{self.picture.path.parent.name}/{self.picture.path.stem}" if self.picture else ""

    @property
    def name(self) -> str:
        return str(self.tile.properties.get("name") or self.kind)

    @property
    def kind(self) -> str:
        """Its class in Tiled."""
        return self.tile.kind or "decal"

    @property
    def tall(self) -> float:
        tall = self.tile.properties.get("tall", 0)
        return 0.0 if isinstance(tall, str) else float(tall)

    @property
    def size(self) -> Point:
        """Of its picture, in inches."""
        scale = self.tileset.pixels_per_inch
        return (self.tile.size[0] / scale, self.tile.size[1] / scale)

    @cached_property
    def picture(self) -> Picture | None:
        element, sheet = self.tileset.elements.get(self.number), self.tileset.plain
        if element is not None and (image := element.find("image")) is not None:
            return Picture(Path(image.attrib["source"]), self.tile.crop, self.tile.clear)
        if (image := sheet.find("image")) is None:
            return None
        margin, spacing, across, down = (
            int(sheet.attrib[name]) for name in ("margin", "spacing", "tilewidth", "tileheight")
        )
        row, column = divmod(self.number, self.tileset.columns)
        rect = (margin + column * (across + spacing), margin + row * (down + spacing), across, down)
        return Picture(Path(image.attrib["source"]), rect, self.tile.clear)

    def stamp(self, flips: Flips) -> Stamp:
        return Stamp(self.tile, self.picture, flips, self._colliders)

    @cached_property
    def _colliders(self) -> list[SimpleNamespace]:
        element, shapes = self.tileset.elements.get(self.number), []
        for each in () if element is None else element.iter("object"):
            box = {name: float(each.attrib[name]) for name in ("x", "y", "width", "height", "rotation")}
            points = [(box["x"] + x, box["y"] + y) for x, y in points_of(each)]
            shapes.append(SimpleNamespace(shape=each.attrib["shape"], points=points, **box))
        return shapes


def points_of(element: Element) -> tuple[Point, ...]:
    """The corners of an object that is a polygon or a line."""
    pairs = (pair.partition(",") for child in element for pair in child.get("points", "").split())
    return tuple((float(x), float(y)) for x, _, y in pairs)


def read_tileset(path: Path, pixels_per_inch: float) -> Tileset:
    root = Node("map", {}, path, str(path))
    root.children.append(Node("tileset", {"firstgid": "1", "source": path.name}, path, str(path)))
    read = Tilesets(root, Documents(path), limits.Allowance(limits.CORNERS, "corners"))
    tiles = {gid - 1: tile for gid, tile in read.tiles.items()}
    return Tileset(read.nodes[0], read.elements[0], tiles, pixels_per_inch, linked=True)


@cache
def tileset(key: str) -> Tileset:
    """One of the game's, such as `underhive/props` or `underhive/asphalt`."""
    return read_tileset(folders.MAPS / f"{key}.tsx", SETS[key.partition("/")[0]])


@cache
def _by_key(folder: str) -> dict[str, Prop]:
    return {each.key: each for each in tileset(f"{folder}/props").props.values()}


def prop(key: str) -> Prop:
    """One of the game's, by its set and the name of its picture: `underhive/crate-green`."""
    return _by_key(key.partition("/")[0])[key]


def catalogue(*sets: str) -> list[Prop]:
    """The game's props that can be added to any map, from these of `SETS` or from all.

    One that several sets have is listed once. The river and the swing bridge are left out: they only work together.
    """
    found: dict[str, Prop] = {}
    for each in (each for folder in sets or SETS for each in _by_key(folder).values()):
        if each.kind != "river" and not each.tile.properties.get("swings"):
            found.setdefault(each.key.partition("/")[2], each)
    return list(found.values())
