"""Terrain that has no picture, drawn from its outline."""

from collections.abc import Iterator
from itertools import pairwise

import pygame
import shapely

from game.core.space import Point
from game.table.terrain import STOREY, Kind, Piece

_FILLS: dict[Kind, tuple[int, int, int]] = {
    "wall": (206, 168, 108),
    "building": (142, 138, 128),
    "floor": (104, 132, 134),
    "ladder": (40, 40, 44),
    "ramp": (104, 136, 146),
    "difficult": (104, 132, 84),
    "very-difficult": (100, 164, 52),
    "impassable": (70, 36, 36),
}
_SORT_FILLS = {"fence": (190, 194, 164), "tank-trap": (176, 72, 56), "debris": (176, 136, 84), "river": (70, 150, 44)}
_TALL_WALL = (168, 108, 82)
_HIGH_FLOOR = (190, 160, 112)
_TRIM = (236, 188, 56)
_GROUND, _SEAM = (148, 136, 120), (122, 112, 100)
_SLAB = 3


def draw_ground(sheet: pygame.Surface, scale: float) -> None:
    sheet.fill(_GROUND)
    for inches in range(_SLAB, int(max(sheet.size) / scale) + 1, _SLAB):
        sheet.fill(_SEAM, (round(inches * scale) - 1, 0, 2, sheet.height))
        sheet.fill(_SEAM, (0, round(inches * scale) - 1, sheet.width, 2))


def draw_piece(sheet: pygame.Surface, piece: Piece, scale: float) -> None:
    fill = pygame.Color(_fill_of(piece))
    darker = fill.lerp("black", 0.25)
    shape = shapely.make_valid(shapely.Polygon(piece.outline))
    corners = [(x * scale, y * scale) for x, y in piece.outline]
    pygame.draw.polygon(sheet, fill, corners)
    pygame.draw.aalines(sheet, fill, True, corners)
    match piece.kind:
        case "ladder":
            stroke(sheet, _hatching(shape, _longest_side(piece), 0.27), (232, 228, 216), 0.09, scale)
        case "ramp":
            stroke(sheet, _chevrons(shape, piece.uphill or (0, -1)), (232, 228, 216), 0.16, scale)
        case "floor":
            stroke(sheet, _hatching(shape, (1, 0), 0.5) | _hatching(shape, (0, 1), 0.5), darker, 0.04, scale)
        case "difficult" | "very-difficult" | "impassable":
            stroke(sheet, _hatching(shape, (1, 1), 0.4), darker, 0.08, scale)
    walkable = piece.kind in ("floor", "building", "ramp", "ladder")
    rim = shape.buffer(-0.08, join_style="mitre").boundary
    stroke(sheet, rim, _TRIM if walkable else darker, 0.1 if walkable else 0.05, scale)


def mark_out(sheet: pygame.Surface, piece: Piece, scale: float) -> None:
    """For a piece that the map has painted. Light and shadow show where a solid ends; the rest need a line."""
    if piece.kind not in ("wall", "building"):
        stroke(sheet, shapely.LinearRing(piece.outline), pygame.Color(_fill_of(piece)).lerp("black", 0.25), 0.05, scale)


def stroke(
    sheet: pygame.Surface, lines: shapely.Geometry, colour: pygame.typing.ColorLike, width: float, scale: float
) -> None:
    for start, end in _segments(lines):
        along = (end - start).normalize() * width / 2
        across = along.rotate(90)
        quad = (start - along + across, end + along + across, end + along - across, start - along - across)
        corners = [corner * scale for corner in quad]
        pygame.draw.polygon(sheet, colour, corners)
        if along.x and along.y:
            pygame.draw.aalines(sheet, colour, True, corners)


def _fill_of(piece: Piece) -> tuple[int, int, int]:
    if piece.sort in _SORT_FILLS:
        return _SORT_FILLS[piece.sort]
    if piece.kind == "wall" and piece.tall > 2:
        return _TALL_WALL
    return _HIGH_FLOOR if piece.kind == "floor" and piece.base > STOREY else _FILLS[piece.kind]


def _segments(lines: shapely.Geometry) -> Iterator[tuple[pygame.Vector2, pygame.Vector2]]:
    for part in shapely.get_parts(lines):
        points = [pygame.Vector2(point) for point in shapely.get_coordinates(part).tolist()]
        yield from ((start, end) for start, end in pairwise(points) if start != end)


def _longest_side(piece: Piece) -> Point:
    sides = ((end - start) for start, end in _segments(shapely.LinearRing(piece.outline)))
    x, y = max(sides, key=pygame.Vector2.length, default=(0.0, 1.0))
    return x, y


def _stations(shape: shapely.Geometry, forward: pygame.Vector2, gap: float) -> list[pygame.Vector2]:
    middle = pygame.Vector2(shape.centroid.coords[0])
    count = int(shape.length / 2 / gap)
    return [middle + forward * gap * index for index in range(-count, count + 1)]


def _hatching(shape: shapely.Geometry, direction: Point, gap: float) -> shapely.Geometry:
    """Lines that cross `direction`."""
    forward = pygame.Vector2(direction).normalize()
    side = forward.rotate(90) * shape.length
    lines = [(tuple(point - side), tuple(point + side)) for point in _stations(shape, forward, gap)]
    return shapely.MultiLineString(lines) & shape.buffer(-0.08)


def _chevrons(shape: shapely.Geometry, uphill: Point) -> shapely.Geometry:
    forward = pygame.Vector2(uphill).normalize()
    left, right = forward.rotate(130), forward.rotate(-130)
    lines = [(tuple(tip + left), tuple(tip), tuple(tip + right)) for tip in _stations(shape, forward, 1.4)]
    return shapely.MultiLineString(lines) & shape.buffer(-0.25)
