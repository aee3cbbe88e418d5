"""A map as plain data, for drawing. Places and sizes are in inches from the table's top left unless marked pixels.

It is stored for the saves that use it, so a new field needs a default.
"""

from pathlib import Path

from msgspec import Struct

from game.core.space import Outline, Point
from game.table.terrain import Sort, Table

Properties = dict[str, str | float | bool]
Colour = tuple[int, int, int, int]  # red, green, blue and alpha


class Picture(Struct, frozen=True, omit_defaults=True):
    path: Path  # absolute; the file may be missing
    rect: tuple[int, int, int, int] | None = None  # x, y, width and height in pixels; None is the whole file
    clear: Colour | None = None  # the colour that stands for nothing
    tint: Colour | None = None  # its layer's, which multiplies it


class Flips(Struct, frozen=True):
    """The diagonal flip swaps x and y, and comes first. Only cells have it."""

    horizontal: bool = False
    vertical: bool = False
    diagonal: bool = False


class Cell(Struct, frozen=True):
    column: int
    row: int
    picture: Picture
    flips: Flips
    corner: Point  # the top left of the picture as drawn, with every offset applied
    size: Point  # as drawn, after the flips


class TileLayer(Struct, frozen=True, tag="tiles"):
    name: str
    cells: tuple[Cell, ...]
    offset: Point  # already in each cell's corner
    base: float
    opacity: float
    visible: bool
    properties: Properties


class ImageLayer(Struct, frozen=True, tag="image"):
    name: str
    picture: Picture  # drawn at the map's pixels_per_inch
    offset: Point  # its top left
    base: float
    opacity: float
    visible: bool
    properties: Properties
    repeats: tuple[bool, bool] = (False, False)  # across and down the whole table


class Lamp(Struct, frozen=True):
    colour: tuple[int, int, int]
    radius: float
    strength: float


class Placed(Struct, frozen=True):
    """An object. Flip its picture, scale it to `size`, turn it by `rotation` and put its middle on `centre`."""

    id: int
    name: str
    kind: str  # its class: a kind of Piece, "zone", "marker", "lamp" or "decal"
    picture: Picture | None
    centre: Point
    size: Point
    rotation: float  # degrees clockwise
    flips: Flips
    base: float
    tall: float
    properties: Properties  # the object's, over its template's, over its tile's
    outlines: tuple[Outline, ...]  # one for each collision shape; none for a point or a line
    uphill: Point | None
    opacity: float
    visible: bool  # terrain always is
    lamp: Lamp | None = None
    text: str = ""
    sort: Sort = ""  # a fence, a tank trap and debris are of the kind "wall", and a river is "impassable"
    breaks: tuple[int, int] | None = None
    hidden: bool = False  # in Tiled, where it may only mark out art that lies under it

    @property
    def outline(self) -> Outline:
        return self.outlines[0] if self.outlines else ()


class ObjectLayer(Struct, frozen=True, tag="objects"):
    """Its offset, opacity, visibility and base are already in its objects."""

    name: str
    objects: tuple[Placed, ...]
    properties: Properties


Layer = TileLayer | ImageLayer | ObjectLayer


class MapFile(Struct, frozen=True):
    table: Table
    pixels_per_inch: float
    tile_size: tuple[int, int]  # pixels
    properties: Properties
    files: tuple[Path, ...]  # the map, its tilesets and templates, and those of its pictures that exist
    layers: tuple[Layer, ...]  # in drawing order, as are the cells and objects in them
    missing: tuple[Path, ...] = ()  # the pictures that cannot be read

    @property
    def objects(self) -> tuple[Placed, ...]:
        return tuple(placed for layer in self.layers if isinstance(layer, ObjectLayer) for placed in layer.objects)

    @property
    def pictures(self) -> list[Path]:
        """The files that its layers and objects are drawn from."""
        cells = (cell for layer in self.layers if isinstance(layer, TileLayer) for cell in layer.cells)
        images = (layer for layer in self.layers if isinstance(layer, ImageLayer))
        drawn: list[Cell | ImageLayer | Placed] = [*cells, *images, *self.objects]
        return sorted({each.picture.path for each in drawn if each.picture})
