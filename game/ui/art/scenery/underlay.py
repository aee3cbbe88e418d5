"""Finds the terrain shapes that only mark out art which the map already has, so that nothing is painted over it."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import get_args

import numpy as np
import shapely
from shapely import affinity

from game.core.space import Point
from game.table.surfaces import Shape
from game.table.terrain import Kind
from game.table.tiled import ImageLayer, MapFile, Picture, Placed, TileLayer
from game.ui.art.scenery.storeys import Storeys

_ENOUGH = 0.5  # of a shape's area, or of a tile's uses
_GRAZE = 0.05  # inches by which a shape that was drawn by eye may stray on to the next tile

Measure = Callable[[Picture], Point | None]  # a picture's size in pixels, if it can be drawn


def with_art_under_them(art: MapFile, storeys: Storeys, measure: Measure) -> set[int]:
    """Their objects' ids. A shape over mere ground is not among them: what is solid must look it."""
    terrain = [placed for placed in art.objects if placed.kind in get_args(Kind)]
    bare = [placed for placed in terrain if not placed.picture]
    if not bare:
        return set()
    solid = shapely.STRtree([_shape(placed).buffer(-_GRAZE) for placed in terrain])
    patches = [
        (storeys.level_of("floor", base), certain, shapely.STRtree(shapes))
        for base, certain, shapes in _patches(art, solid, measure)
    ]
    found = set()
    for placed in bare:
        shape, level = _shape(placed), storeys.level_of("floor", placed.base)
        trees = (tree for at, certain, tree in patches if at == level and (certain or placed.hidden))
        under = [patch for tree in trees for patch in tree.geometries[tree.query(shape, "intersects")]]
        if under and shapely.union_all(under).intersection(shape).area >= _ENOUGH * shape.area:
            found.add(placed.id)
    return found


def _patches(art: MapFile, solid: shapely.STRtree, measure: Measure) -> Iterator[tuple[float, bool, list[Shape]]]:
    """What may be a picture of terrain: its height, whether it can be nothing else, and where it lies."""
    for layer in art.layers:
        if isinstance(layer, TileLayer) and layer.visible and layer.opacity and layer.cells:
            yield layer.base, *_terrain_tiles(layer, solid, measure)
        elif isinstance(layer, ImageLayer) and layer.visible and layer.opacity and (size := measure(layer.picture)):
            if any(layer.repeats):
                continue  # it is the ground
            far = np.add(layer.offset, np.divide(size, art.pixels_per_inch))
            yield layer.base, False, [shapely.box(*layer.offset, *far)]
    decals: dict[float, list[Shape]] = {}
    for placed in art.objects:
        if placed.kind == "decal" and not placed.hidden and placed.picture and measure(placed.picture):
            (x, y), (width, depth) = placed.centre, placed.size
            box = shapely.box(x - width / 2, y - depth / 2, x + width / 2, y + depth / 2)
            decals.setdefault(placed.base, []).append(affinity.rotate(box, placed.rotation))
    yield from ((base, False, boxes) for base, boxes in decals.items())


def _terrain_tiles(layer: TileLayer, solid: shapely.STRtree, measure: Measure) -> tuple[bool, list[Shape]]:
    """Whether the layer is mostly under terrain, and the cells whose tile is: ground tiles lie in the open too."""
    corners, sizes = np.array([(cell.corner, cell.size) for cell in layer.cells]).transpose(1, 0, 2)
    boxes = shapely.box(*corners.T, *(corners + sizes).T)
    covered = np.unique(solid.query(boxes, "intersects")[0]).tolist()
    uses, uses_under = Counter(cell.picture for cell in layer.cells), Counter(layer.cells[n].picture for n in covered)
    own = {picture for picture, count in uses_under.items() if count > _ENOUGH * uses[picture] and measure(picture)}
    return len(covered) > _ENOUGH * len(boxes), [boxes[n] for n in covered if layer.cells[n].picture in own]


def _shape(placed: Placed) -> Shape:
    return shapely.union_all([shapely.Polygon(outline) for outline in placed.outlines])
