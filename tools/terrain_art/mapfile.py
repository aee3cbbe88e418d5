"""Collects ground and props, and writes them as a Tiled map with external tilesets."""

import math
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

import numpy as np
import pygame
from numpy.typing import NDArray

from game.table.terrain import Marker
from tools.terrain_art.canvas import PIXELS_PER_INCH, Canvas
from tools.terrain_art.prop import Prop

Properties = dict[str, str | float]


@dataclass
class _Placed:
    prop: Prop
    x: float
    y: float
    turn: float
    scale: float
    properties: Properties


@dataclass
class Layer:
    name: str
    base: float
    placed: list[_Placed] = field(default_factory=list)
    glows: list[tuple[float, float, Properties]] = field(default_factory=list)

    def put(self, prop: Prop, x: float, y: float, turn: float = 0, scale: float = 1, **properties: str | float) -> None:
        """Centres a prop on (x, y), turned clockwise by `turn` degrees."""
        self.placed.append(_Placed(prop, x, y, turn, scale, properties))

    def glow(self, x: float, y: float, colour: str, radius: float, strength: float) -> None:
        """A light with no fitting."""
        self.glows.append((x, y, {"colour": colour, "radius": radius, "strength": strength}))


class MapFile:
    """A map whose ground tiles are one inch square."""

    def __init__(
        self, stem: str, title: str, width: int, depth: int, inch: int = PIXELS_PER_INCH, step: int = 1
    ) -> None:
        self.stem, self.width, self.depth = stem, width, depth
        self.markers: list[Marker] = []
        self._inch = inch  # in pixels
        self._step = step  # between the levels of each colour: fewer levels make smaller files
        self.properties: Properties = {"title": title, "pixels_per_inch": inch}
        self._sheets: dict[str, tuple[Canvas, NDArray[np.int64]]] = {}
        self._ground: dict[str, NDArray[np.int64]] = {}
        self._layers: list[Layer] = []
        self._zones: dict[str, tuple[float, float, float, float]] = {}
        self._next_gid = 1
        self._last_object = 0

    def layer(self, name: str, base: float) -> Layer:
        self._layers.append(Layer(name, base))
        return self._layers[-1]

    def ground(self, name: str) -> NDArray[np.int64]:
        """A new tile layer, as rows of tile numbers to fill in."""
        return self._ground.setdefault(name, np.zeros((self.depth, self.width), np.int64))

    def sheet(self, canvas: Canvas) -> NDArray[np.int64]:
        """Cuts a picture into ground tiles, and gives rows of their numbers."""
        columns, rows = (round(length) for length in canvas.size)
        gids = np.arange(rows * columns).reshape(rows, columns) + self._next_gid
        self._sheets[canvas.key] = (canvas, gids)
        self._next_gid += gids.size
        return gids

    def zone(self, name: str, left: float, top: float, width: float, depth: float) -> None:
        self._zones[name] = (left, top, width, depth)

    def write(self, folder: Path) -> Path:
        art = folder / self.stem
        art.mkdir(parents=True, exist_ok=True)
        for stale in [*art.glob("*.png"), *art.glob("*.tsx")]:
            stale.unlink()
        root = _element(None, "map", version="1.8", orientation="orthogonal", renderorder="right-down", infinite=0)
        _set(root, width=self.width, height=self.depth, tilewidth=self._inch, tileheight=self._inch)
        _add_properties(root, self.properties)
        for key, (canvas, gids) in self._sheets.items():
            _write_sheet(art, canvas, self._inch, self._step)
            _element(root, "tileset", firstgid=int(gids[0, 0]), source=f"{self.stem}/{key}.tsx")
        props = {placed.prop.canvas.key: placed.prop for layer in self._layers for placed in layer.placed}
        keys = sorted(props)
        _write_collection(art, [props[key] for key in keys], self._inch, self._step)
        _element(root, "tileset", firstgid=self._next_gid, source=f"{self.stem}/props.tsx")
        for name, gids in self._ground.items():
            layer = _element(root, "layer", name=name, width=self.width, height=self.depth)
            rows = ",\n".join(",".join(map(str, row)) for row in gids)
            _element(layer, "data", encoding="csv").text = f"\n{rows}\n"
        for objects in self._layers:
            self._add_layer(root, objects, {key: self._next_gid + index for index, key in enumerate(keys)})
        self._add_zones(root)
        if self.markers:
            self._add_markers(root)
        layers = [child for child in root if child.tag in ("layer", "objectgroup")]
        for number, layer in enumerate(layers, 1):
            _set(layer, id=number)
        _set(root, nextlayerid=len(layers) + 1, nextobjectid=self._last_object + 1)
        return _save(root, folder / f"{self.stem}.tmx")

    def _add_layer(self, root: Element, layer: Layer, gids: dict[str, int]) -> None:
        group = _element(root, "objectgroup", name=layer.name, draworder="index")
        _add_properties(group, {"base": layer.base})
        for placed in layer.placed:
            width, depth = (length * placed.scale * self._inch for length in placed.prop.canvas.size)
            cos, sin = math.cos(math.radians(placed.turn)), math.sin(math.radians(placed.turn))
            # Tiled holds a tile object by its bottom left corner, and turns it about that.
            x = placed.x * self._inch - (width * cos + depth * sin) / 2
            y = placed.y * self._inch - (width * sin - depth * cos) / 2
            element = self._add_object(group, gid=gids[placed.prop.canvas.key], x=x, y=y, width=width, height=depth)
            if placed.turn:
                _set(element, rotation=placed.turn)
            _add_properties(element, placed.properties)
        for x, y, properties in layer.glows:
            element = self._add_object(group, type="lamp", x=x * self._inch, y=y * self._inch)
            _add_properties(element, properties)
            SubElement(element, "point")

    def _add_zones(self, root: Element) -> None:
        group = _element(root, "objectgroup", name="Zones", visible=0)
        for name, area in self._zones.items():
            x, y, width, depth = (length * self._inch for length in area)
            self._add_object(group, name=name, type="zone", x=x, y=y, width=width, height=depth)

    def _add_markers(self, root: Element) -> None:
        group = _element(root, "objectgroup", name="Markers")
        for marker in self.markers:
            x, y, base = marker.pos
            element = self._add_object(group, name=marker.name, type="marker", x=x * self._inch, y=y * self._inch)
            _set(element, rotation=marker.facing)
            _add_properties(element, {"base": base} if base else {})
            SubElement(element, "point")

    def _add_object(self, group: Element, **attributes: str | float) -> Element:
        self._last_object += 1
        return _element(group, "object", id=self._last_object, **attributes)


def _write_sheet(art: Path, canvas: Canvas, inch: int, step: int) -> None:
    columns, rows = (round(length) for length in canvas.size)
    root = _element(None, "tileset", version="1.8", name=canvas.key, tilecount=columns * rows, columns=columns)
    _set(root, tilewidth=inch, tileheight=inch)
    _add_image(root, art, canvas, inch, step)
    _save(root, art / f"{canvas.key}.tsx")


def _write_collection(art: Path, props: list[Prop], inch: int, step: int) -> None:
    root = _element(None, "tileset", version="1.8", name="props", tilecount=len(props), columns=0)
    widths, depths = zip(*(_pixels(prop.canvas, inch) for prop in props), strict=True)
    _set(root, tilewidth=max(widths), tileheight=max(depths))
    _element(root, "grid", orientation="orthogonal", width=1, height=1)
    for index, prop in enumerate(props):
        tile = _element(root, "tile", id=index, type=prop.kind)
        _add_properties(tile, {"name": prop.name, **({"tall": prop.tall} if prop.tall else {}), **prop.properties})
        _add_image(tile, art, prop.canvas, inch, step)
        if prop.outline:
            (columns, rows), (width, depth) = _pixels(prop.canvas, inch), prop.canvas.size
            shape = _element(SubElement(tile, "objectgroup"), "object", id=1, x=columns / 2, y=rows / 2)
            corners = (f"{_text(x * columns / width)},{_text(y * rows / depth)}" for x, y in prop.outline)
            _element(shape, "polygon", points=" ".join(corners))
    _save(root, art / "props.tsx")


def _add_image(parent: Element, art: Path, canvas: Canvas, inch: int, step: int) -> None:
    picture = pygame.transform.smoothscale(canvas.picture(), _pixels(canvas, inch))
    pygame.surfarray.pixels3d(picture)[:] = pygame.surfarray.array3d(picture) // step * step
    pygame.image.save(picture, art / f"{canvas.key}.png")
    _element(parent, "image", source=f"{canvas.key}.png", width=picture.width, height=picture.height)


def _pixels(canvas: Canvas, inch: int) -> tuple[int, int]:
    return round(canvas.size[0] * inch), round(canvas.size[1] * inch)


def _add_properties(parent: Element, properties: Properties) -> None:
    if not properties:
        return
    group = SubElement(parent, "properties")
    for name, value in properties.items():
        if isinstance(value, bool):
            _element(group, "property", name=name, type="bool", value=str(value).lower())
            continue
        kind = "float" if not isinstance(value, str) else "color" if value.startswith("#") else "string"
        _element(group, "property", name=name, type=kind, value=value)


def _element(parent: Element | None, tag: str, /, **attributes: str | float) -> Element:
    element = Element(tag) if parent is None else SubElement(parent, tag)
    _set(element, **attributes)
    return element


def _set(element: Element, /, **attributes: str | float) -> None:
    element.attrib.update({name: _text(value) for name, value in attributes.items()})


def _text(value: str | float) -> str:
    return value if isinstance(value, str) else f"{round(value, 3) + 0.0:.10g}"


def _save(root: Element, path: Path) -> Path:
    indent(root, " ")
    root.tail = "\n"
    ElementTree(root).write(path, encoding="UTF-8", xml_declaration=True)
    return path
