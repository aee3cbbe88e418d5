"""The ground that a piece takes up, and the part of the picture."""

import numpy as np
import pygame
import shapely

from game.core.space import Point
from game.table.terrain import Piece, ramp_slope
from game.ui.art.scenery.solid.block import Block, polygons

SLAB = 0.5  # inches of girder that show under a floor
_OPAQUE = 170
_FULL = 0.9  # of an outline; a picture that fills this much stands for all of it
_SLIGHT = 0.3

Plane = tuple[float, float, float]  # (c, a, b) in z = c + a * x + b * y


def top_plane(piece: Piece) -> Plane:
    return ramp_slope(piece) if piece.kind == "ramp" else (piece.top, 0.0, 0.0)


def underside(piece: Piece) -> float:
    return max(0.0, piece.base - SLAB) if piece.kind == "floor" else piece.base


def footprint(piece: Piece) -> shapely.Geometry:
    return shapely.make_valid(shapely.Polygon(piece.outline))


def pictured(shape: shapely.Geometry, top: Block) -> shapely.Geometry:
    """The part of a shape that its own picture fills, so that barrels stand up as barrels and not as their box."""
    parts = []
    for patch in pygame.mask.from_surface(top.picture, _OPAQUE).connected_components(12):
        if len(edge := patch.outline(2)) > 3:
            traced = shapely.Polygon((np.array(edge) + 0.5) / top.scale + top.corner).simplify(1.2 / top.scale)
            parts.append(traced.buffer(0.4 / top.scale, join_style="mitre"))
    filled = shapely.union_all(parts) & shape
    return filled if _SLIGHT * shape.area < filled.area < _FULL * shape.area else shape


def silhouette(piece: Piece, lean: Point, above: float = 0.0) -> shapely.Geometry:
    """Where the part of a piece that is higher than `above` is drawn."""
    corners, foot = np.array(piece.outline), max(underside(piece), above)
    c, a, b = top_plane(piece)
    tops = corners + np.outer(np.maximum(foot, c + corners @ (a, b)), lean)
    feet = corners + np.multiply(foot, lean)
    sides = shapely.multipoints(np.stack([feet, tops, np.roll(tops, 1, 0), np.roll(feet, 1, 0)], axis=1))
    faces = [shapely.make_valid(shapely.Polygon(tops)), *shapely.convex_hull(sides)]
    return shapely.union_all([part for face in faces for part in polygons(face)])
