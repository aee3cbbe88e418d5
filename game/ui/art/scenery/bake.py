"""Makes one finished picture of the table for each storey."""

import math

import pygame
import shapely
from shapely import affinity

from game.core.space import Point
from game.table.terrain import Piece, Table
from game.table.tiled import MapFile
from game.ui.art.scenery.lighting import Lighting, sky_of
from game.ui.art.scenery.pictures import Painter
from game.ui.art.scenery.plain import stroke
from game.ui.art.scenery.storeys import Storeys

_FINEST = 48  # pixels per inch
_ALL_VIEWS = 16_000_000  # pixels
GHOST_ALPHA = 70
_GHOST_EDGES = ((134, 188, 202), (226, 186, 132))  # of the first storey, and of those above it


def picture_size(table: Table, storeys: Storeys) -> tuple[int, int]:
    scale = _scale(table, storeys)
    return max(2, round(table.size[0] * scale)), max(2, round(table.size[1] * scale))


def bake(table: Table, art: MapFile | None, storeys: Storeys) -> list[pygame.Surface]:
    levels: list[list[Piece]] = [[] for _ in storeys.heights]
    for piece in table.pieces:
        levels[storeys.level_of(piece.kind, piece.base, piece.outline)].append(piece)
    sheets = _lit_sheets(table, art, storeys, levels)
    views = []
    solid = pygame.Surface(sheets[0].size, depth=32)
    for level in range(len(levels)):
        solid.blit(sheets.pop(0))
        views.append(solid.copy() if sheets else solid)
        if sheets:
            _add_ghosts(views[-1], sheets)
        for above in range(level + 1, len(levels)):
            add_edges(views[-1], levels[above], above, _scale(table, storeys))
    return views


def _scale(table: Table, storeys: Storeys) -> int:
    area = table.size[0] * table.size[1] * max(3, len(storeys.heights))
    return max(2, min(_FINEST, int(math.sqrt(_ALL_VIEWS / area))))


def _lit_sheets(table: Table, art: MapFile | None, storeys: Storeys, levels: list[list[Piece]]) -> list[pygame.Surface]:
    size, scale = picture_size(table, storeys), _scale(table, storeys)
    painter = Painter(table, art, storeys, scale)
    lamps = [placed for placed in art.objects if placed.lamp and placed.visible] if art else []
    lighting = Lighting(table.pieces, lamps, size, scale, sky_of(art))
    sheets, shown = [], []
    for level, pieces in enumerate(levels):
        shown += pieces
        sheet = pygame.Surface(size, pygame.SRCALPHA)
        painter.paint(sheet, level)
        lighting.apply(sheet, shown)
        sheets.append(sheet)
    return sheets


def _add_ghosts(view: pygame.Surface, sheets: list[pygame.Surface]) -> None:
    """Fades the sheets as one, so that two floors hide no more than one does."""
    ghost = sheets[0].copy()
    for sheet in sheets[1:]:
        ghost.blit(sheet)
    ghost.fill((255, 255, 255, GHOST_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
    view.blit(ghost)


def add_edges(view: pygame.Surface, pieces: list[Piece], level: int, scale: float, corner: Point = (0, 0)) -> None:
    """Outlines the floors and roofs among these pieces, on a view whose top left is at `corner`."""
    floors = [shapely.Polygon(piece.outline) for piece in pieces if piece.kind in ("floor", "building")]
    joined = shapely.union_all([floor.buffer(0.01, join_style="mitre") for floor in floors])
    if not joined.is_empty:
        edges = affinity.translate(joined.boundary, -corner[0], -corner[1])
        stroke(view, edges, (30, 38, 48), 0.11, scale)
        stroke(view, edges, _GHOST_EDGES[min(level, len(_GHOST_EDGES)) - 1], 0.06, scale)
