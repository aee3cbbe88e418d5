"""Draws fences, debris and breakable walls over the bake, as a battle has left them."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
import shapely

from game.core.space import Point
from game.table.predicates import intersects_xy
from game.table.terrain import Piece, Rearrangement, Table
from game.table.tiled.refitting import slide
from game.ui.art.lean import LEAN
from game.ui.art.scenery.bake import View, nearness
from game.ui.art.scenery.pictures import is_loose
from game.ui.art.scenery.solid.block import Block
from game.ui.art.scenery.solid.shapes import silhouette
from game.ui.art.scenery.sprites import SpriteMaker
from game.ui.art.scenery.store import Store
from game.ui.art.scenery.storeys import Storeys
from game.ui.art.surfaces import WHITE, multiplied
from game.ui.kit.surface_cache import SurfaceCache

_LOW = 1.5  # a loose piece no taller hides too little to be cut down
_LEVEL = 0.15  # inches by which two heights may differ and be one


class _Shown(NamedTuple):
    piece: Piece
    is_ruined: bool
    view: View


class Loose:
    def __init__(self, table: Table, storeys: Storeys, maker: SpriteMaker, store: Store) -> None:
        self._storeys, self._maker, self._store = storeys, maker, store
        self._pieces = {piece.id: piece for piece in table.pieces if is_loose(piece)}
        self._sprites: dict[tuple[Piece, bool, bool, float | None], Block] = {}
        for piece in self._pieces.values():
            self._sprite(_Shown(piece, False, View()))
        # A rearrangement forgets where shoved debris was when it was crushed.
        self._last_seen = dict(self._pieces)
        self._arranged: dict[tuple[View, Rearrangement], list[tuple[_Shown, pygame.FRect]]] = {}
        self._scaled = SurfaceCache(megabytes=8)

    def draw(self, target: pygame.Surface, origin: Point, zoom: float, view: View, changes: Rearrangement) -> None:
        clip = target.get_clip()
        seen = pygame.FRect((clip.x - origin[0]) / zoom, (clip.y - origin[1]) / zoom, clip.w / zoom, clip.h / zoom)
        for shown, reach in self._arranged_for(view, changes):
            if reach.colliderect(seen):
                x, y = self._sprite(shown).corner
                picture = self._scaled.drawn(self._fitted, shown, zoom)
                target.blit(picture, (origin[0] + round(x * zoom), origin[1] + round(y * zoom)))

    def heights(self, view: View, changes: Rearrangement, xs: np.ndarray, ys: np.ndarray) -> np.ndarray:
        """Of the tall ones, at those places in the picture where they are drawn."""
        heights = np.zeros(np.shape(xs))
        for (piece, is_ruined, _), _ in self._arranged_for(view, changes) if view == View() else ():
            if piece.tall > _LOW and not is_ruined:
                heights = np.maximum(heights, intersects_xy(_silhouette(piece), xs, ys) * piece.top)
        return heights

    def _arranged_for(self, view: View, changes: Rearrangement) -> list[tuple[_Shown, pygame.FRect]]:
        if (view, changes) not in self._arranged:
            if any(changes != each for _, each in self._arranged):
                self._arranged.clear()
            self._arranged[view, changes] = [(each, _reach(each.piece)) for each in self._arrange(view, changes)]
        return self._arranged[view, changes]

    def _arrange(self, view: View, changes: Rearrangement) -> list[_Shown]:
        standing = {number: piece for number, piece in self._pieces.items() if number not in changes.removed}
        standing |= {piece.id: piece for piece in changes.added if is_loose(piece)}
        self._last_seen |= standing
        ruins = [_Shown(self._last_seen[number], True, view) for number in self._pieces if number not in standing]
        whole = [_Shown(piece, False, view) for piece in sorted(standing.values(), key=nearness)]
        return sorted([*ruins, *whole], key=lambda shown: shown.piece.base)

    def _sprite(self, shown: _Shown) -> Block:
        piece, is_ruined, view = shown
        model = self._pieces.get(piece.id, piece)
        shift = (0.0, 0.0) if model is piece else _slide(model, piece)
        if shift is None:
            model, shift = piece, (0, 0)
        is_whole = view.flat or is_ruined or piece.tall <= _LOW or self._is_ghost(shown)
        cut = None if is_whole else self._storeys.cut(piece, view.level)
        if (key := (model, is_ruined, view.flat, cut)) not in self._sprites:
            maker = self._maker
            self._sprites[key] = maker.ruined(model, view.lean) if is_ruined else maker.standing(model, view.flat, cut)
        return self._sprites[key].moved(*shift)

    def _is_ghost(self, shown: _Shown) -> bool:
        piece, _, view = shown
        if view.flat and view.level is not None:
            return self._storeys.level_of(piece.kind, piece.base, piece.outline) > view.level
        return self._storeys.is_peeled(piece, view.level)

    def _fitted(self, shown: _Shown, zoom: float) -> pygame.Surface:
        """Less whatever the bake has drawn in front of it."""
        sprite = self._sprite(shown)
        picture = multiplied(sprite.picture, WHITE, shown.view.ghost_alpha if self._is_ghost(shown) else 255)
        there = self._store.heights(shown.view, *sprite.places())
        alpha = pygame.surfarray.pixels_alpha(picture)
        alpha *= there <= np.add(sprite.heights, max(_LEVEL, self._store.frame.step))
        del alpha
        return pygame.transform.smoothscale(picture, [round(each * zoom / sprite.scale) for each in picture.size])


@lru_cache(maxsize=64)
def _slide(model: Piece, piece: Piece) -> Point | None:
    return slide(model.outline, piece.outline)


@lru_cache(maxsize=256)
def _silhouette(piece: Piece) -> shapely.Geometry:
    return silhouette(piece, LEAN)


def _reach(piece: Piece) -> pygame.FRect:
    """A box that surely holds its picture, its shadow and its remains."""
    left, top, right, bottom = piece.bounds
    return pygame.FRect(left, top, right - left, bottom - top).inflate(3 + piece.top, 3 + piece.top)
