"""Collects ground and props, paints their tilesets, and has the game write the map that uses them."""

from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import numpy as np
import pygame
from numpy.typing import NDArray

from game.table.plan import Layer as PlanLayer
from game.table.plan import Plan
from game.table.plan.parts import UNFLIPPED, Square
from game.table.plan.props import read_tileset
from game.table.plan.writing import Writer, add_properties, element, xml_text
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
        plan = Plan.blank("", (self.width, self.depth), self._inch).with_properties(**self.properties)
        squares: dict[int, Square] = {0: None}
        for key, (canvas, gids) in self._sheets.items():
            _write_sheet(art, canvas, self._inch, self._step)
            tiles = read_tileset(art / f"{key}.tsx", self._inch).props
            squares |= {int(gids[0, 0]) + number: (tile, UNFLIPPED) for number, tile in tiles.items()}
        for name, gids in self._ground.items():
            rows = tuple(tuple(squares[gid] for gid in row) for row in gids.tolist())
            plan = plan.with_layer(PlanLayer(name, squares=rows))
        plan = self._with_objects(plan, art)
        for name, (left, top, width, depth) in self._zones.items():
            plan = plan.with_zone(name, [(left, top), (left + width, top + depth)])
        for marker in self.markers:
            plan = plan.with_marker(marker.name, marker.pos, marker.facing)
        path = folder / f"{self.stem}.tmx"
        path.write_bytes(Writer(plan, folder, built_in=True).text())
        return path

    def _with_objects(self, plan: Plan, art: Path) -> Plan:
        props = {placed.prop.canvas.key: placed.prop for layer in self._layers for placed in layer.placed}
        keys = sorted(props)
        _write_collection(art, [props[key] for key in keys], self._inch, self._step)
        tiles = dict(zip(keys, read_tileset(art / "props.tsx", self._inch).props.values(), strict=True))
        for layer in self._layers:
            plan, name, base = plan.with_layer(PlanLayer(layer.name, layer.base)), layer.name, layer.base
            for each in layer.placed:
                canvas, at = each.prop.canvas, (each.x, each.y)
                size = (canvas.size[0] * each.scale, canvas.size[1] * each.scale)
                tile, turn = tiles[canvas.key], round(each.turn, 3)
                plan, _ = plan.add(tile, at, turn, base, size=size, layer=name, properties=each.properties)
            for x, y, properties in layer.glows:
                plan, _ = plan.add_shape("lamp", [(x, y)], base, layer=name, properties=properties)
        return plan


def _tileset(name: str, count: int, columns: int, size: tuple[int, int]) -> Element:
    measures = {"tilecount": count, "columns": columns, "tilewidth": size[0], "tileheight": size[1]}
    return element(None, "tileset", version="1.8", name=name, **measures)


def _write_sheet(art: Path, canvas: Canvas, inch: int, step: int) -> None:
    columns, rows = (round(length) for length in canvas.size)
    root = _tileset(canvas.key, columns * rows, columns, (inch, inch))
    _add_image(root, art, canvas, inch, step)
    (art / f"{canvas.key}.tsx").write_bytes(xml_text(root))


def _write_collection(art: Path, props: list[Prop], inch: int, step: int) -> None:
    widths, depths = zip(*(_pixels(prop.canvas, inch) for prop in props), strict=True)
    root = _tileset("props", len(props), 0, (max(widths), max(depths)))
    element(root, "grid", orientation="orthogonal", width=1, height=1)
    for index, prop in enumerate(props):
        tile = element(root, "tile", id=index, type=prop.kind)
        add_properties(tile, {"name": prop.name, **({"tall": prop.tall} if prop.tall else {}), **prop.properties})
        _add_image(tile, art, prop.canvas, inch, step)
        if prop.outline:
            (columns, rows), (width, depth) = _pixels(prop.canvas, inch), prop.canvas.size
            shape = element(SubElement(tile, "objectgroup"), "object", id=1, x=columns / 2, y=rows / 2)
            corners = (
                f"{round(x * columns / width, 3):.10g},{round(y * rows / depth, 3):.10g}" for x, y in prop.outline
            )
            element(shape, "polygon", points=" ".join(corners))
    (art / "props.tsx").write_bytes(xml_text(root))


def _add_image(parent: Element, art: Path, canvas: Canvas, inch: int, step: int) -> None:
    picture = pygame.transform.smoothscale(canvas.picture(), _pixels(canvas, inch))
    pygame.surfarray.pixels3d(picture)[:] = pygame.surfarray.array3d(picture) // step * step
    pygame.image.save(picture, art / f"{canvas.key}.png")
    element(parent, "image", source=f"{canvas.key}.png", width=picture.width, height=picture.height)


def _pixels(canvas: Canvas, inch: int) -> tuple[int, int]:
    return round(canvas.size[0] * inch), round(canvas.size[1] * inch)
