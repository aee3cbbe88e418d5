"""Areas as they lie on the table's floors and ramps. Where terrain hides one, only a thin rim shows.

`on_surface` and `laid_over` work out how an area lies in `camera.solids`, and `draw` draws that.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from game.core.space import Outline
from game.table.surfaces import Floats, Shape, Surface
from game.ui.art import paint
from game.ui.battle.controls.camera import Camera
from game.ui.battle.controls.solids import Solids, Top
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour

_SLIVER = 0.01  # square inches


class Patch(NamedTuple):
    """An area on one surface, as places in the picture: its height is already in them."""

    fills: tuple[tuple[Floats, ...], ...]  # each an outline and then its holes
    rims: tuple[Floats, ...]
    hidden_rims: tuple[Floats, ...]


@lru_cache(maxsize=64)
def on_surface(solids: Solids, shape: Shape, surface: Surface | Top) -> Patch:
    """`shape` is a shapely area of the plan, all of it on the surface."""

    def lift(points: Floats) -> Floats:
        return points + np.outer(surface.heights(points[:, 0], points[:, 1]), solids.lean)

    flat = shapely.MultiPolygon(_polygons(shape))
    if flat.is_empty:
        return Patch((), (), ())
    drawn = shapely.transform(flat if surface.low == surface.high else shapely.segmentize(flat, 0.5), lift)
    drawn = drawn if drawn.is_valid else drawn.buffer(0)
    seen, rim, hidden, over = drawn, drawn.boundary, shapely.LineString(), solids.over(surface.high)
    if over.intersects(drawn):
        seen, rim, hidden = drawn.difference(over), rim.difference(over), rim.intersection(over)
    fills = tuple(tuple(map(shapely.get_coordinates, shapely.get_rings(part))) for part in _polygons(seen))
    return Patch(fills, _lines(rim), _lines(hidden))


@lru_cache(maxsize=32)
def laid_over(solids: Solids, area: Outline | Shape) -> tuple[Patch, ...]:
    """A flat outline or shapely area, such as a template or a zone, on every surface that lies under it."""
    if isinstance(area, tuple) and len(area) < 3:
        return ()
    shape = shapely.Polygon([corner[:2] for corner in area]).buffer(0) if isinstance(area, tuple) else area
    off_the_table = shape.difference(shapely.box(0, 0, *solids.table.size))
    parts = [(shape.intersection(top.shape), top) for top in solids.tops if top.shape.intersects(shape)]
    if off_the_table.area > _SLIVER:
        ground = solids.tops[0]
        parts = [(shape.intersection(ground.shape).union(off_the_table), ground), *(p for p in parts if p[1] != ground)]
    return tuple(on_surface.__wrapped__(solids, part, top) for part, top in parts)


def draw(ui: Ui, camera: Camera, patches: Iterable[Patch], colour: Colour, opacity: float, rim: float = 1.8) -> None:
    """The rim is inked, so that it shows on pale ground too. A `rim` of 0 leaves it off."""
    origin, zoom = np.array(camera.origin), camera.zoom

    def pixels(points: Floats) -> list[paint.Pixel]:
        return list((points * zoom + origin).tolist())

    for patch in patches:
        for outline, *holes in patch.fills if opacity else ():
            paint.tint(ui, pixels(outline), colour, opacity, [pixels(hole) for hole in holes])
        for line in patch.hidden_rims if rim else ():
            paint.stroke(ui, pixels(line), theme.mix(theme.PANEL, colour, 0.7), 1)
        for points in map(pixels, patch.rims if rim else ()):
            paint.stroke(ui, points, theme.INK, rim + 1.6)
            paint.stroke(ui, points, colour, rim)


def lay(ui: Ui, camera: Camera, area: Outline | Shape, colour: Colour, opacity: float, rim: float = 1.8) -> None:
    draw(ui, camera, laid_over(camera.solids, area), colour, opacity, rim)


def lay_on_the_ground(ui: Ui, camera: Camera, area: Outline, colour: Colour, opacity: float) -> None:
    draw(ui, camera, [on_surface(camera.solids, _shape_of(area), camera.solids.tops[0])], colour, opacity)


@lru_cache(maxsize=8)
def _shape_of(area: Outline) -> Shape:
    return shapely.Polygon([corner[:2] for corner in area]).buffer(0)


def _polygons(shape: Shape) -> list[Shape]:
    return [part for part in shapely.get_parts(shapely.get_parts(shape)) if part.area > _SLIVER]


def _lines(shape: Shape) -> tuple[Floats, ...]:
    return tuple(shapely.get_coordinates(line) for line in shapely.get_parts(shapely.line_merge(shape)))
