"""Draws the pieces of a swing bridge over the bake, turned as one about the middle of its floor."""

from typing import NamedTuple

import pygame
import shapely
from shapely import affinity

from game.core.space import Point
from game.table.terrain import Piece, Table
from game.ui.art.scenery.bake import GHOST_ALPHA, add_edges
from game.ui.art.scenery.relief import SLANT
from game.ui.art.scenery.sprites import SHADE, Sprite, SpriteMaker, in_pixels
from game.ui.art.scenery.storeys import Storeys

_PENUMBRA = ((0.07, 30), (0, 60), (-0.07, 92))  # inches beyond the shadow's edge, and the darkness there
_ON_DECK = (150, 156, 176)
_SMOOTHED = 120_000  # pixels; a larger picture turns too slowly with filtering


class _Pose(NamedTuple):
    swing: float
    zoom: float
    level: int


class BridgeArt:
    def __init__(self, table: Table, storeys: Storeys, maker: SpriteMaker) -> None:
        pieces = sorted((piece for piece in table.pieces if piece.sort == "bridge"), key=lambda piece: piece.top)
        floors = [piece for piece in pieces if piece.kind == "floor"]
        self._walls = [piece for piece in pieces if piece.kind != "floor"]
        self._deck = shapely.union_all([shapely.Polygon(piece.outline) for piece in floors or pieces])
        self._pivot: Point = self._deck.centroid.coords[0]
        self._height = pieces[0].base
        self._level = storeys.level_of(pieces[0].kind, self._height)
        self._roofs = [
            (storeys.level_of(piece.kind, piece.base, piece.outline), piece.top, shapely.Polygon(piece.outline))
            for piece in table.pieces
            if piece.kind in ("floor", "building") and piece.top and piece.sort != "bridge"
        ]
        self._solid = maker.together(pieces, self._pivot)
        self._ghost = _ghost_of(self._solid, floors, self._level)
        self._scaled: dict[tuple[float, bool], pygame.Surface] = {}
        self._pose: _Pose | None = None
        self._shown: list[Sprite] = []

    def draw(self, target: pygame.Surface, place: pygame.Rect, zoom: float, level: int, swing: float) -> None:
        pose = _Pose(swing % 360, zoom, level)
        if pose != self._pose:
            self._pose, self._shown = pose, [self._shadow(pose), self._span(pose)]
        clip = target.get_clip()
        target.set_clip(clip.clip(place))
        for picture, (x, y), _ in self._shown:
            target.blit(picture, (place.x + round(x * zoom), place.y + round(y * zoom)))
        target.set_clip(clip)

    def _span(self, pose: _Pose) -> Sprite:
        is_ghost = pose.level < self._level
        if (pose.zoom, is_ghost) not in self._scaled:
            scaled = pygame.transform.smoothscale_by(
                self._ghost if is_ghost else self._solid.picture, pose.zoom / self._solid.scale
            )
            self._scaled = {(pose.zoom, is_ghost): scaled}
        picture = _turned(self._scaled[pose.zoom, is_ghost], pose.swing)
        x, y = self._pivot
        sprite = Sprite(picture, (x - picture.width / pose.zoom / 2, y - picture.height / pose.zoom / 2), pose.zoom)
        if not is_ghost:
            for wall in self._walls:
                _cast(sprite, affinity.rotate(shapely.Polygon(wall.outline), pose.swing, self._pivot), wall.tall)
        self._cut_roofs(sprite, pose.level, self._height)
        return sprite

    def _shadow(self, pose: _Pose) -> Sprite:
        turned = affinity.rotate(self._deck, pose.swing, self._pivot)
        shape = affinity.translate(turned, SLANT[0] * self._height, SLANT[1] * self._height)
        sprite = _sheet_round(shape.buffer(0.1), pose.zoom)
        for spread, darkness in _PENUMBRA:
            for part in shapely.get_parts(shape.buffer(spread, join_style="mitre")):
                if not part.is_empty:
                    pygame.draw.polygon(sprite.picture, (*SHADE, darkness), in_pixels(sprite, part))
        self._cut_roofs(sprite, pose.level, 0)
        return sprite

    def _cut_roofs(self, sprite: Sprite, level: int, height: float) -> None:
        """Cuts away what is hidden by higher floors and roofs, which the bake has already drawn."""
        (left, top), (width, depth) = sprite.corner, sprite.picture.size
        box = shapely.box(left, top, left + width / sprite.scale, top + depth / sprite.scale)
        for shown_from, roof_height, roof in self._roofs:
            if shown_from <= level and roof_height > height and roof.intersects(box):
                pygame.draw.polygon(sprite.picture, (0, 0, 0, 0), in_pixels(sprite, roof))


def _ghost_of(solid: Sprite, floors: list[Piece], level: int) -> pygame.Surface:
    ghost = solid.picture.copy()
    ghost.fill((255, 255, 255, GHOST_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
    add_edges(ghost, floors, level, solid.scale, solid.corner)
    return ghost


def _turned(picture: pygame.Surface, degrees: float) -> pygame.Surface:
    if degrees % 90 and picture.width * picture.height < _SMOOTHED:
        return pygame.transform.rotozoom(picture, -degrees, 1)
    return pygame.transform.rotate(picture, -degrees)


def _sheet_round(shape: shapely.Geometry, scale: float) -> Sprite:
    left, top, right, bottom = shape.bounds
    size = ((right - left) * scale + 1, (bottom - top) * scale + 1)
    return Sprite(pygame.Surface(size, pygame.SRCALPHA), (left, top), scale)


def _cast(span: Sprite, wall: shapely.Polygon, tall: float) -> None:
    """A wall's shadow on the deck. It is added after the turn, as the light does not turn."""
    swept = (wall | affinity.translate(wall, SLANT[0] * tall, SLANT[1] * tall)).convex_hull
    shade = _sheet_round(swept, span.scale)
    shade.picture.fill("white")
    pygame.draw.polygon(shade.picture, _ON_DECK, in_pixels(shade, swept))
    pygame.draw.polygon(shade.picture, "white", in_pixels(shade, wall))
    place = (pygame.Vector2(shade.corner) - span.corner) * span.scale
    span.picture.blit(shade.picture, round(place), special_flags=pygame.BLEND_RGB_MULT)
