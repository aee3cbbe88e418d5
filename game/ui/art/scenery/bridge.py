"""Draws the pieces of a swing bridge over the bake, turned as one about the middle of its floor."""

from typing import NamedTuple

import numpy as np
import pygame
import shapely
from msgspec.structs import replace
from shapely import affinity

from game.core.space import Point
from game.table.predicates import intersects_xy
from game.table.terrain import Piece, Table
from game.ui.art.lean import leaned
from game.ui.art.scenery.bake import GHOST_ALPHA, View, add_edges, nearness
from game.ui.art.scenery.relief import SLANT
from game.ui.art.scenery.solid.block import Block, blank, polygons
from game.ui.art.scenery.solid.raising import Body, raised
from game.ui.art.scenery.solid.shapes import SLAB, footprint, silhouette
from game.ui.art.scenery.sprites import SHADE, SpriteMaker, with_shadow
from game.ui.art.scenery.storeys import Storeys
from game.ui.art.surfaces import WHITE, multiplied

_PENUMBRA = ((0.07, 36), (0, 74), (-0.07, 112))  # inches beyond the shadow's edge, and the darkness there
_SMOOTHED = 120_000  # pixels; a larger picture turns too slowly with filtering
_WEB, _FLANGE = (38, 36, 42), (128, 112, 108)
_BAY = 0.7
_CLEAR = (0, 0, 0, 0)


class _Cover(NamedTuple):
    """A baked piece near the bridge, as one view draws it."""

    piece: Piece
    whole: list[np.ndarray]
    over_the_deck: list[np.ndarray]


class BridgeArt:
    def __init__(self, table: Table, storeys: Storeys, maker: SpriteMaker) -> None:
        pieces = sorted((piece for piece in table.pieces if piece.sort == "bridge"), key=lambda piece: piece.top)
        self._storeys, self._lowest = storeys, pieces[0]
        self._floors = [piece for piece in pieces if piece.kind == "floor"]
        self._walls = [maker.body(piece) for piece in pieces if piece.kind != "floor"]
        self._deck = shapely.union_all([footprint(piece) for piece in self._floors or pieces])
        self._pivot: Point = self._deck.centroid.coords[0]
        self._height = pieces[0].base
        self._level = storeys.level_of(pieces[0].kind, self._height)
        sweep = self._deck.centroid.buffer(self._deck.hausdorff_distance(self._deck.centroid) + pieces[-1].top)
        solid = (each for each in table.pieces if each.top and each.kind != "ladder" and each.sort != "bridge")
        self._near = sorted((each for each in solid if sweep.intersects(footprint(each))), key=lambda each: each.top)
        self._top = maker.together(self._floors, self._pivot) if self._floors else None
        self._covers: dict[View, list[_Cover]] = {}
        self._scaled: dict[float, pygame.Surface] = {}
        self._pose: tuple[float, float] | None = None
        self._shown: dict[View, list[Block]] = {}
        self._hiding: tuple[float, shapely.Geometry] | None = None

    def draw(self, target: pygame.Surface, origin: Point, zoom: float, view: View, swing: float) -> None:
        if (swing % 360, zoom) != self._pose or (view not in self._shown and len(self._shown) > 2):
            self._pose, self._shown = (swing % 360, zoom), {}
        if view not in self._shown:
            self._shown[view] = [self._shadow(view, zoom, swing), *self._span(view, zoom, swing)]
        for picture, (x, y), *_ in self._shown[view]:
            target.blit(picture, (origin[0] + round(x * zoom), origin[1] + round(y * zoom)))

    def heights(self, view: View, swing: float, xs: np.ndarray, ys: np.ndarray) -> np.ndarray:
        """Of the deck, at those places in the picture where it is drawn solid."""
        if self._is_ghost(view):
            return np.zeros(np.shape(xs))
        if not self._hiding or self._hiding[0] != swing:
            self._hiding = (swing, affinity.rotate(self._deck, swing, self._pivot))
        across, down = leaned((0, 0, self._height), view.lean)
        return np.asarray(intersects_xy(self._hiding[1], xs - across, ys - down) * self._height)

    def _is_ghost(self, view: View) -> bool:
        return view.level is not None and view.level < self._level

    def _turned(self, piece: Piece, swing: float) -> Piece:
        ring = affinity.rotate(shapely.LinearRing(piece.outline), swing, self._pivot)
        return replace(piece, outline=tuple(ring.coords[:-1]))

    def _span(self, view: View, zoom: float, swing: float) -> list[Block]:
        floors = [self._turned(piece, swing) for piece in self._floors]
        walls = sorted((self._swung(body, swing) for body in self._walls), key=lambda body: nearness(body.piece))
        parts = [*self._deck_of(floors, view, zoom, swing), *(self._wall(body, view, zoom) for body in walls)]
        if self._is_ghost(view):
            parts = [part._replace(picture=multiplied(part.picture, WHITE, GHOST_ALPHA)) for part in parts]
            if floors:
                add_edges(parts[0], floors, self._level, view.lean)
        for part in parts[: bool(floors)]:
            for cover in self._covers_in(view):
                _fill(part, cover.over_the_deck, _CLEAR)
        return parts

    def _deck_of(self, floors: list[Piece], view: View, zoom: float, swing: float) -> list[Block]:
        if not self._top:
            return []
        if zoom not in self._scaled:
            self._scaled = {zoom: pygame.transform.smoothscale_by(self._top.picture, zoom / self._top.scale)}
        top = _rotated(self._scaled[zoom], swing)
        ends = [
            leaned((*each, floor.base - drop), view.lean)
            for floor in floors
            for each in floor.outline
            for drop in (0, SLAB)
        ]
        deck = blank(ends, zoom, 0.1)
        for floor in () if view.flat else floors:
            _add_girders(deck, floor)
        middle = deck.pixels([leaned((*self._pivot, self._height), view.lean)])[0]
        deck.picture.blit(top, top.get_rect(center=round(pygame.Vector2(middle))))
        return [deck]

    def _swung(self, body: Body, swing: float) -> Body:
        def turned(block: Block, rotate: bool) -> Block:
            half = pygame.Vector2(block.picture.size) / block.scale / 2
            middle = (half + block.corner - self._pivot).rotate(swing) + self._pivot
            picture = _rotated(block.picture, swing) if rotate else block.picture
            x, y = middle - pygame.Vector2(picture.size) / block.scale / 2
            return block._replace(picture=picture, corner=(x, y))

        assert body.top
        shape = affinity.rotate(body.shape, swing, self._pivot)
        return Body(
            self._turned(body.piece, swing), shape, turned(body.top, True), turned(body.tints, False), body.light
        )

    def _wall(self, body: Body, view: View, zoom: float) -> Block:
        assert body.top
        piece, is_ghost = body.piece, self._is_ghost(view)
        cut = None if is_ghost else self._storeys.cut(piece, view.level)
        block = body.top if view.flat else raised(body, body.top.scale, cut)
        if not is_ghost:
            floor = leaned((0, 0, piece.base), view.lean)
            block = with_shadow(block, body.shape, replace(piece, tall=min(piece.tall, 1.2)), floor)
        return Block(pygame.transform.smoothscale_by(block.picture, zoom / block.scale), block.corner, zoom)

    def _shadow(self, view: View, zoom: float, swing: float) -> Block:
        """It falls on the ground and on each floor or roof below, and is hidden by whatever stands in front."""
        turned = affinity.rotate(self._deck, swing, self._pivot)

        def fallen(z: float) -> shapely.Geometry:
            return affinity.translate(turned, SLANT[0] * (self._height - z), SLANT[1] * (self._height - z))

        covers = self._covers_in(view)
        caught = {}
        for height in {each.piece.top for each in covers if each.piece.kind in ("floor", "building")}:
            shadow = fallen(height)
            for piece in (each.piece for each in covers if each.piece.top == height < self._height):
                if piece.kind != "wall" and (part := shadow & footprint(piece)).area:
                    caught[piece] = _rings(affinity.translate(part, *leaned((0, 0, height), view.lean)))
        ground = fallen(0)
        sheet = blank(np.vstack([*_rings(ground), *(ring for rings in caught.values() for ring in rings)]), zoom, 0.1)
        for spread, darkness in _PENUMBRA:
            _fill(sheet, _rings(ground.buffer(spread, join_style="mitre")), (*SHADE, darkness))
        for cover in covers:
            _fill(sheet, cover.whole, _CLEAR)
            _fill(sheet, caught.get(cover.piece, []), (*SHADE, _PENUMBRA[-1][1]))
        return sheet

    def _covers_in(self, view: View) -> list[_Cover]:
        if view not in self._covers:
            self._covers[view] = []
            for piece in self._near:
                if view.flat and self._storeys.level_of(piece.kind, piece.base, piece.outline) > (view.level or 0):
                    continue
                if not view.flat and self._storeys.is_peeled(piece, view.level):
                    continue
                cut = None if view.flat else self._storeys.cut(piece, view.level)
                drawn = piece if cut is None else replace(piece, tall=cut - piece.base)
                hides = drawn.top > self._height - 0.01 * (not view.flat)
                over = _rings(silhouette(drawn, view.lean, self._height)) if hides else []
                self._covers[view].append(_Cover(drawn, _rings(silhouette(drawn, view.lean)), over))
        return self._covers[view]


def _rings(shape: shapely.Geometry) -> list[np.ndarray]:
    return [shapely.get_coordinates(part.exterior) for part in polygons(shape)]


def _fill(sheet: Block, rings: list[np.ndarray], colour: tuple[int, ...]) -> None:
    for ring in rings:
        pygame.draw.polygon(sheet.picture, colour, ((ring - sheet.corner) * sheet.scale).tolist())


def _rotated(picture: pygame.Surface, degrees: float) -> pygame.Surface:
    if degrees % 90 and picture.width * picture.height < _SMOOTHED:
        return pygame.transform.rotozoom(picture, -degrees, 1)
    return pygame.transform.rotate(picture, -degrees)


def _add_girders(deck: Block, floor: Piece) -> None:
    """Drawn as lines, which is quick enough for every frame of a swing. The deck then covers the far ones."""
    for start, end in zip(floor.outline, (*floor.outline[1:], floor.outline[0]), strict=True):
        posts = np.linspace(start, end, max(2, round(pygame.Vector2(start).distance_to(end) / _BAY) + 1))
        tops, feet = (deck.pixels(posts + leaned((0, 0, z))) for z in (floor.base, max(0, floor.base - SLAB)))
        pygame.draw.polygon(deck.picture, _WEB, [tops[0], tops[-1], feet[-1], feet[0]])
        for ends in (*zip(tops, feet, strict=True), (feet[0], feet[-1])):
            pygame.draw.line(deck.picture, _FLANGE, *ends, max(1, round(0.04 * deck.scale)))
