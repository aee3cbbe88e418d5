"""What a plan holds. It keeps Tiled's own measures, in pixels, so that a map is written back as it was read."""

from dataclasses import dataclass, field
from pathlib import Path
from types import SimpleNamespace

from game.core.space import Point
from game.table.plan.props import Prop
from game.table.tiled import Flips, Placed, limits
from game.table.tiled.model import Properties
from game.table.tiled.placing import place

UNFLIPPED = Flips()
Square = tuple[Prop, Flips] | None  # of a tile layer


@dataclass(frozen=True, eq=False)
class Item:
    """An object: a prop or a plain shape. `Plan.placed` says where it is in inches."""

    id: int
    x: float  # the point that Tiled holds it by, and turns it about
    y: float
    width: float = 0.0
    height: float = 0.0
    rotation: float = 0.0
    prop: Prop | None = None
    flips: Flips = UNFLIPPED
    kind: str = ""  # its class, its name and its properties are only those that its prop does not give it
    name: str = ""
    properties: Properties = field(default_factory=dict)
    shape: str = "rectangle"
    points: tuple[Point, ...] = ()
    text: str = ""
    visible: bool = True
    opacity: float = 1.0
    # Kept so that an edit works out only the objects that it changed.
    _placed: dict[tuple[object, ...], Placed] = field(default_factory=dict, init=False, repr=False)

    @property
    def place(self) -> str:
        """Starts a refusal."""
        called = self.name or (self.prop.name if self.prop else self.kind)
        return f'"{called}" (id {self.id})'

    def placed(self, layer: "Layer", scale: float) -> Placed:
        """By the reader's own calculation, given what pytmx would give it."""
        key = (layer.base, layer.opacity, layer.visible, layer.tint, scale)
        if key not in self._placed:
            tile = self.prop.tile if self.prop else None
            properties = (tile.properties if tile else {}) | self.properties
            read = vars(self) | {
                "type": self.kind or (tile.kind if tile else ""),
                "name": self.name or str(properties.get("name", "")),
                "properties": properties,
                "points": [(self.x + x, self.y + y) for x, y in self.points],
                "gid": bool(tile),
                "place": self.place,
            }
            on = SimpleNamespace(base=layer.base, opacity=layer.opacity, shown=layer.visible, tint=layer.tint)
            stamp = self.prop.stamp(self.flips) if self.prop else None
            corners = limits.Allowance(limits.CORNERS, "corners")
            self._placed[key] = place(SimpleNamespace(**read), on, stamp, scale, corners)
        return self._placed[key]


@dataclass(frozen=True, eq=False)
class Layer:
    """Of objects, unless it has `squares` or an `image`. It has taken in whatever its groups gave it."""

    name: str
    base: float = 0.0
    items: tuple[Item, ...] = ()
    squares: tuple[tuple[Square, ...], ...] = ()  # in rows
    image: Path | None = None
    visible: bool = True
    opacity: float = 1.0
    tint: str = ""  # RRGGBBAA, as is `clear`
    clear: str = ""
    repeats: str = ""
    offset: Point = (0.0, 0.0)
    draw_order: str = "index"
    properties: Properties = field(default_factory=dict)

    @property
    def holds_objects(self) -> bool:
        return not self.squares and self.image is None


@dataclass(frozen=True, eq=False)
class Layout:
    """A whole map, bottom layer first. `Plan` adds the ways to edit it."""

    cells: tuple[int, int]
    tile_size: tuple[int, int]
    properties: Properties
    layers: tuple[Layer, ...] = ()
    next_id: int = 1
    render_order: str = "right-down"
