"""A map that can be edited. Every edit gives a new plan, and none is checked until its table is asked for."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import msgspec

from game.core.space import Point, Pos
from game.table.plan.parts import UNFLIPPED, Item, Layer, Layout
from game.table.plan.props import Prop, catalogue
from game.table.plan.writing import map_text
from game.table.terrain import Table
from game.table.tiled import Flips, MapFile, Placed
from game.table.tiled.drawings import packed
from game.table.tiled.model import Properties
from game.table.tiled.outlines import Frame, rounded
from game.table.tiled.reader import read_drawing, table_of


@dataclass(frozen=True, eq=False)
class Plan(Layout):
    @classmethod
    def blank(cls, title: str, size: tuple[int, int], pixels_per_inch: int = 48) -> Self:
        """A table with nothing on it, whose cells are an inch square. It needs two zones before it can be played."""
        return cls(size, (pixels_per_inch, pixels_per_inch), {"title": title, "pixels_per_inch": pixels_per_inch})

    @property
    def title(self) -> str:
        return str(self.properties.get("title", ""))

    @property
    def scale(self) -> float:
        """Pixels to the inch."""
        return float(self.properties["pixels_per_inch"])

    @property
    def size(self) -> Point:
        return rounded(self.cells[0] * self.tile_size[0] / self.scale, self.cells[1] * self.tile_size[1] / self.scale)

    @cached_property
    def objects(self) -> dict[int, Placed]:
        """Everything on it by id, in inches, bottom layer first. After an edit, only what changed is worked out."""
        scale = self.scale
        return {item.id: item.placed(layer, scale) for layer in self.layers for item in layer.items}

    def placed(self, number: int) -> Placed:
        """An object's kind, picture, centre, turn, heights and outlines: all that is needed to draw or pick it."""
        return self.objects[number]

    def item(self, number: int) -> Item:
        return next(item for layer in self.layers for item in layer.items if item.id == number)

    def named(self, kind: str, name: str) -> int | None:
        """The id of a zone or a marker."""
        return next((each.id for each in self.objects.values() if (each.kind, each.name) == (kind, name)), None)

    def props(self) -> list[Prop]:
        """What can be added: the game's props, and then the others in the tilesets of this map's objects."""
        used = dict.fromkeys(item.prop.tileset for layer in self.layers for item in layer.items if item.prop)
        found = {each.key.partition("/")[2]: each for each in catalogue()}
        own = (each for tileset in used for each in tileset.props.values() if each.picture and each.tile.kind)
        return [*found.values(), *(each for each in own if each.key.partition("/")[2] not in found)]

    def terrain(self) -> Table:
        """Its table without the art, which is quicker. Raises BadInput as `table` does."""
        places = {item.id: item.place for layer in self.layers for item in layer.items}
        return table_of(self.title, self.size, list(self.objects.values()), places, self.title)

    def table(self) -> Table:
        """The table to play on, which carries its art into the window, a save or a replay, and needs no file.

        Raises BadInput, naming the object, if it cannot be played: a ladder leads nowhere, or a zone is missing.
        """
        return msgspec.structs.replace(self.terrain(), drawing=packed(map_text(self, None)))

    def art(self) -> MapFile:
        """Its drawing list, as `read_map` would give it."""
        return read_drawing(self.table())

    def with_properties(self, **properties: str | float) -> Self:
        """The map's own, such as `title` and `daylight`."""
        return replace(self, properties=self.properties | properties)

    def with_layer(self, layer: Layer) -> Self:
        """On top of the others."""
        return replace(self, layers=(*self.layers, layer))

    def add(
        self,
        prop: Prop,
        centre: Point,
        turn: float = 0,
        base: float = 0,
        *,
        size: Point | None = None,
        flips: Flips = UNFLIPPED,
        layer: str = "",
        properties: Properties | None = None,
    ) -> tuple[Self, int]:
        """One prop alone, and its id; `add_structure` gives it legs and a ladder too.

        `size` stretches it, in inches. `properties` override its own, such as `tall`. It goes on the layer that is
        named, or else on the one for its storey, under whatever stands there if it is flat.
        """
        width, height = (_tidy(side * self.scale) for side in size or prop.size)
        across, down = prop.tile.anchor
        held = Frame(centre[0] * self.scale, centre[1] * self.scale, turn)
        [(x, y)] = held.place([((across - 0.5) * width, (down - 0.5) * height)])
        item = Item(self.next_id, _tidy(x), _tidy(y), width, height, turn, prop, flips, properties=properties or {})
        return self._adding(item, base, layer), item.id

    def add_shape(
        self,
        kind: str,
        corners: Sequence[Point],
        base: float = 0,
        *,
        name: str = "",
        turn: float = 0,
        layer: str = "",
        properties: Properties | None = None,
    ) -> tuple[Self, int]:
        """An object with no picture, of any class, and its id.

        One corner makes a point, two make the rectangle between them, and more make a polygon. It is turned about the
        first.
        """
        pixels = [(_tidy(x * self.scale), _tidy(y * self.scale)) for x, y in corners]
        item = Item(self.next_id, *pixels[0], rotation=turn, kind=kind, name=name, properties=properties or {})
        if len(pixels) == 1:
            item = replace(item, shape="point")
        elif len(pixels) == 2:
            (left, right), (top, bottom) = map(sorted, zip(*pixels, strict=True))
            item = replace(item, x=left, y=top, width=_tidy(right - left), height=_tidy(bottom - top))
        else:
            points = tuple((_tidy(x - item.x), _tidy(y - item.y)) for x, y in pixels)
            item = replace(item, shape="polygon", points=points)
        return self._adding(item, base, layer), item.id

    def with_zone(self, name: str, corners: Sequence[Point]) -> Self:
        """In place of any of that name. Two corners make a rectangle."""
        return self._without("zone", name)._with("Zones", False).add_shape("zone", corners, name=name, layer="Zones")[0]

    def with_marker(self, name: str, pos: Pos, facing: float = 0) -> Self:
        """In place of any of that name."""
        plan = self._without("marker", name)._with("Markers", True)
        return plan.add_shape("marker", [pos[:2]], pos[2], name=name, turn=facing, layer="Markers")[0]

    def moved(self, ids: Collection[int], by: Point) -> Self:
        """Take the ids from `structure` once, when the thing is picked up."""
        across, down = by[0] * self.scale, by[1] * self.scale
        return self._changing(ids, lambda item: replace(item, x=_tidy(item.x + across), y=_tidy(item.y + down)))

    def turned(self, ids: Collection[int], degrees: float, about: Point) -> Self:
        pivot = Frame(about[0] * self.scale, about[1] * self.scale, degrees)

        def turn(item: Item) -> Item:
            [(x, y)] = pivot.place([(item.x - pivot.x, item.y - pivot.y)])
            return replace(item, x=_tidy(x), y=_tidy(y), rotation=_tidy((item.rotation + degrees) % 360))

        return self._changing(ids, turn)

    def changed(self, ids: Collection[int], **properties: str | float) -> Self:
        """With other properties, such as `tall`, `base` or a lamp's `radius`."""
        return self._changing(ids, lambda item: replace(item, properties=item.properties | properties))

    def renamed(self, number: int, name: str) -> Self:
        return self._changing([number], lambda item: replace(item, name=name))

    def removed(self, ids: Collection[int]) -> Self:
        layers = (replace(each, items=tuple(item for item in each.items if item.id not in ids)) for each in self.layers)
        return replace(self, layers=tuple(layers))

    def copied(self, ids: Collection[int], by: Point) -> tuple[Self, dict[int, int]]:
        """With the id of each one's copy. Zones and markers are not copied, since each needs a name of its own."""
        wanted = sorted(each for each in ids if self.objects[each].kind not in ("zone", "marker"))
        copies = {old: self.next_id + index for index, old in enumerate(wanted)}
        layers = (
            replace(each, items=(*each.items, *(replace(i, id=copies[i.id]) for i in each.items if i.id in copies)))
            for each in self.layers
        )
        plan = replace(self, layers=tuple(layers), next_id=self.next_id + len(copies))
        return plan.moved(set(copies.values()), by), copies

    def _changing(self, ids: Collection[int], change: Callable[[Item], Item]) -> Self:
        layers = (
            replace(each, items=tuple(change(item) if item.id in ids else item for item in each.items))
            for each in self.layers
        )
        return replace(self, layers=tuple(layers))

    def _without(self, kind: str, name: str) -> Self:
        number = self.named(kind, name)
        return self.removed([number]) if number else self

    def _with(self, name: str, visible: bool) -> Self:
        has_it = any(each.name == name and each.holds_objects for each in self.layers)
        return self if has_it else self.with_layer(Layer(name, visible=visible))

    def _adding(self, item: Item, base: float, name: str) -> Self:
        layers = list(self.layers)
        is_flat = (item.prop.kind if item.prop else item.kind) in _FLAT
        fits = [
            index
            for index, each in enumerate(layers)
            if each.holds_objects and (each.name == name if name else _takes(each, base))
        ]
        if not fits:
            above = (index for index, each in enumerate(layers) if each.base > base and not name)
            fits = [next(above, len(layers))]
            layers.insert(fits[0], Layer(name or (f'{base:g}" up' if base else "Ground"), base))
        # The ground's flat things have layers of their own, under the rest.
        index = fits[0] if is_flat and not base else fits[-1]
        if layers[index].base != base:
            item = replace(item, properties=item.properties | {"base": base})
        layers[index] = replace(layers[index], items=(*layers[index].items, item))
        return replace(self, layers=tuple(layers), next_id=item.id + 1)


_FLAT = ("decal", "difficult", "very-difficult", "impassable", "river")


def _takes(layer: Layer, base: float) -> bool:
    is_plain = layer.visible and layer.opacity == 1 and not layer.tint
    return layer.base == base and is_plain and layer.name.lower() not in ("zones", "markers")


def _tidy(pixels: float) -> float:
    return round(pixels, 3) + 0.0
