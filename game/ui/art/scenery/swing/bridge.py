"""Draws the pieces of a swing bridge over the bake, turned as one about the middle of its floor."""

import numpy as np
import pygame
import shapely
from shapely import affinity

from game.core.space import Point
from game.table.predicates import intersects_xy
from game.table.terrain import Piece, Table
from game.ui.art.lean import leaned
from game.ui.art.scenery.bake import View, add_edges, nearness
from game.ui.art.scenery.pictures import is_baked
from game.ui.art.scenery.relief import SLANT
from game.ui.art.scenery.solid.block import Block, blank
from game.ui.art.scenery.solid.shapes import SLAB, footprint, silhouette
from game.ui.art.scenery.sprites import SpriteMaker
from game.ui.art.scenery.storeys import Storeys
from game.ui.art.scenery.swing.surroundings import Surroundings
from game.ui.art.scenery.swing.walls import Wall, rotated, turned
from game.ui.art.surfaces import WHITE, multiplied

_WEB, _FLANGE = (58, 44, 44), (150, 112, 100)
_BAY = 0.7  # inches between the posts of a girder
_VIEWS = 3  # the one that is drawn, and those seen through peepholes


class BridgeArt:
    def __init__(self, table: Table, storeys: Storeys, maker: SpriteMaker) -> None:
        self._pieces = sorted((piece for piece in table.pieces if piece.sort == "bridge"), key=lambda piece: piece.top)
        self._floors = [piece for piece in self._pieces if piece.kind == "floor"]
        self._deck = shapely.union_all([footprint(piece) for piece in self._floors or self._pieces])
        self._pivot: Point = self._deck.centroid.coords[0]
        self._storeys, self._height = storeys, self._pieces[0].base
        self._level = storeys.level_of(self._pieces[0].kind, self._height)
        walls = [piece for piece in self._pieces if piece.kind != "floor"]
        self._walls = [Wall(maker.body(piece), self._pivot, n / len(walls)) for n, piece in enumerate(walls)]
        sweep = self._deck.centroid.buffer(self._deck.hausdorff_distance(self._deck.centroid) + self._pieces[-1].top)
        solid = (each for each in table.pieces if each.top and each.kind != "ladder" and is_baked(each))
        self._around = Surroundings(
            [each for each in solid if sweep.intersects(footprint(each))], storeys, self._height
        )
        self._top = maker.together(self._floors, self._pivot) if self._floors else None
        self._scaled: dict[float, pygame.Surface] = {}
        self._pose: tuple[float, float] | None = None
        self._shown: dict[View, list[Block]] = {}
        self._hiding: dict[tuple[float, bool], list[tuple[float, shapely.Geometry]]] = {}
        self._reach: dict[float, pygame.FRect] = {}

    def draw(self, target: pygame.Surface, origin: Point, zoom: float, view: View, swing: float) -> None:
        clip, swing = target.get_clip(), swing % 360
        seen = pygame.FRect((clip.x - origin[0]) / zoom, (clip.y - origin[1]) / zoom, clip.w / zoom, clip.h / zoom)
        if not seen.colliderect(self._box(swing)):
            return
        if (swing, zoom) != self._pose or (view not in self._shown and len(self._shown) >= _VIEWS):
            self._pose, self._shown = (swing, zoom), {}
        if view not in self._shown:
            shadow = self._around.shadow(affinity.rotate(self._deck, swing, self._pivot), view, zoom)
            self._shown[view] = [shadow, *self._span(view, zoom, swing)]
        for picture, (x, y), *_ in self._shown[view]:
            target.blit(picture, (origin[0] + round(x * zoom), origin[1] + round(y * zoom)))

    def heights(self, view: View, swing: float, xs: np.ndarray, ys: np.ndarray) -> np.ndarray:
        """Of its pieces, at those places in the picture where they are drawn solid."""
        heights = np.zeros(np.shape(xs))
        if self._is_ghost(view) or not self._box(swing % 360).colliderect(xs.min(), ys.min(), np.ptp(xs), np.ptp(ys)):
            return heights
        if (swing, view.flat) not in self._hiding:
            shapes = [(each.top, silhouette(turned(each, swing, self._pivot), view.lean)) for each in self._pieces]
            self._hiding = {(swing, view.flat): shapes}
        for top, shape in self._hiding[swing, view.flat]:
            heights[intersects_xy(shape, xs, ys)] = top
        return heights

    def _box(self, swing: float) -> pygame.FRect:
        """Round all of it and its shadow, in inches."""
        if swing not in self._reach:
            corners = np.vstack([turned(piece, swing, self._pivot).outline for piece in self._pieces])
            top = self._pieces[-1].top
            near, far = corners.min(axis=0) + leaned((0, 0, top)), corners.max(axis=0) + np.multiply(SLANT, top)
            self._reach = {swing: pygame.FRect(near.tolist(), (far - near).tolist()).inflate(1, 1)}
        return self._reach[swing]

    def _is_ghost(self, view: View) -> bool:
        return view.level is not None and view.level < self._level

    def _span(self, view: View, zoom: float, swing: float) -> list[Block]:
        floors, is_ghost = [turned(piece, swing, self._pivot) for piece in self._floors], self._is_ghost(view)
        parts = [self._turned_deck(self._top, floors, view, zoom, swing)] if self._top else []
        for wall in sorted(self._walls, key=lambda wall: nearness(turned(wall.piece, swing, self._pivot))):
            cut = None if is_ghost or view.flat else self._storeys.cut(wall.piece, view.level)
            block = wall.block(swing, view.flat, cut)
            parts.append(Block(pygame.transform.smoothscale_by(block.picture, zoom / block.scale), block.corner, zoom))
        if is_ghost:
            parts = [part._replace(picture=multiplied(part.picture, WHITE, view.ghost_alpha)) for part in parts]
        if self._top:
            add_edges(parts[0], floors if is_ghost else [], self._level, view.lean)
            self._around.hide(parts[0], view)
        return parts

    def _turned_deck(self, top: Block, floors: list[Piece], view: View, zoom: float, swing: float) -> Block:
        if zoom not in self._scaled:
            self._scaled = {zoom: pygame.transform.smoothscale_by(top.picture, zoom / top.scale)}
        corners = [(*each, floor.base - drop) for floor in floors for each in floor.outline for drop in (0, SLAB)]
        deck = blank([leaned(each, view.lean) for each in corners], zoom, 0.1)
        for floor in () if view.flat else floors:
            _add_girders(deck, floor)
        picture = rotated(self._scaled[zoom], swing)
        (middle,) = deck.pixels([leaned((*self._pivot, self._height), view.lean)])
        deck.picture.blit(picture, picture.get_rect(center=round(pygame.Vector2(middle))))
        return deck


def _add_girders(deck: Block, floor: Piece) -> None:
    """Drawn as lines, which is quick enough for every frame of a swing. The deck then covers the far ones."""
    for start, end in zip(floor.outline, (*floor.outline[1:], floor.outline[0]), strict=True):
        posts = np.linspace(start, end, max(2, round(pygame.Vector2(start).distance_to(end) / _BAY) + 1))
        tops, feet = (deck.pixels(posts + leaned((0, 0, z))) for z in (floor.base, max(0, floor.base - SLAB)))
        pygame.draw.polygon(deck.picture, _WEB, [tops[0], tops[-1], feet[-1], feet[0]])
        for ends in (*zip(tops, feet, strict=True), (feet[0], feet[-1])):
            pygame.draw.line(deck.picture, _FLANGE, *ends, max(1, round(0.05 * deck.scale)))
