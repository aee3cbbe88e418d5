"""The baked pieces round a swing bridge: they catch its shadow, and some stand in front of it."""

from typing import NamedTuple

import numpy as np
import pygame
import shapely
from msgspec.structs import replace
from shapely import affinity

from game.table.terrain import Piece
from game.ui.art.lean import leaned
from game.ui.art.scenery.bake import View
from game.ui.art.scenery.relief import SLANT
from game.ui.art.scenery.solid.block import Block, blank, polygons
from game.ui.art.scenery.solid.shapes import footprint, silhouette
from game.ui.art.scenery.sprites import SHADE
from game.ui.art.scenery.storeys import Storeys

_PENUMBRA = ((0.07, 36), (0, 74), (-0.07, 112))  # inches beyond the shadow's edge, and the darkness there
_CLEAR = (0, 0, 0, 0)

Rings = list[np.ndarray]


class _Cover(NamedTuple):
    """A piece as one view draws it."""

    top: float
    floor: shapely.Geometry | None  # if a shadow can lie on it
    whole: Rings
    over_the_deck: Rings


class Surroundings:
    def __init__(self, pieces: list[Piece], storeys: Storeys, height: float) -> None:
        """`height` is the deck's."""
        self._pieces, self._storeys, self._height = sorted(pieces, key=lambda each: each.top), storeys, height
        self._covers: dict[tuple[Piece, bool], _Cover] = {}
        views = [View(), *(View(level, flat) for level in range(len(storeys.heights)) for flat in (False, True))]
        self._in = {view: [self._cover(each, view) for each in self._drawn_in(view)] for view in views}

    def hide(self, deck: Block, view: View) -> None:
        """Cuts away what the bake has drawn in front of it."""
        for cover in self._in[view]:
            _fill(deck, cover.over_the_deck, _CLEAR)

    def shadow(self, deck: shapely.Geometry, view: View, zoom: float) -> Block:
        """It falls on the ground and on each floor or roof below, and is hidden by whatever stands in front."""
        covers = self._in[view]
        drops = {z: np.multiply(SLANT, self._height - z) for z in (0, *(each.top for each in covers if each.floor))}
        fallen = {z: affinity.translate(deck, *drop) for z, drop in drops.items()}
        caught = [
            _rings(fallen[top] & floor, leaned((0, 0, top), view.lean))
            if floor and floor.intersects(fallen[top])
            else []
            for top, floor, _, _ in covers
        ]
        sheet = blank(np.vstack([ring for rings in (_rings(fallen[0]), *caught) for ring in rings]), zoom, 0.1)
        for spread, darkness in _PENUMBRA:
            _fill(sheet, _rings(fallen[0].buffer(spread, join_style="mitre")), (*SHADE, darkness))
        for cover, rings in zip(covers, caught, strict=True):
            _fill(sheet, cover.whole, _CLEAR)
            _fill(sheet, rings, (*SHADE, _PENUMBRA[-1][1]))
        return sheet

    def _drawn_in(self, view: View) -> list[Piece]:
        storeys, level = self._storeys, view.level
        if view.flat:
            return [
                each for each in self._pieces if storeys.level_of(each.kind, each.base, each.outline) <= (level or 0)
            ]
        cuts = ((each, storeys.cut(each, level)) for each in self._pieces if not storeys.is_peeled(each, level))
        return [each if cut is None else replace(each, tall=cut - each.base) for each, cut in cuts]

    def _cover(self, piece: Piece, view: View) -> _Cover:
        if (piece, view.flat) not in self._covers:
            # A floor that is level with the deck hides its girders.
            hides = piece.top > self._height - (0 if view.flat else 0.01)
            catches = piece.kind in ("floor", "building") and piece.top < self._height
            self._covers[piece, view.flat] = _Cover(
                piece.top,
                footprint(piece) if catches else None,
                _rings(silhouette(piece, view.lean)),
                _rings(silhouette(piece, view.lean, self._height)) if hides else [],
            )
        return self._covers[piece, view.flat]


def _rings(shape: shapely.Geometry, shift: tuple[float, float] = (0, 0)) -> Rings:
    return [shapely.get_coordinates(part.exterior) + shift for part in polygons(shape)]


def _fill(sheet: Block, rings: Rings, colour: tuple[int, ...]) -> None:
    for ring in rings:
        pygame.draw.polygon(sheet.picture, colour, ((ring - sheet.corner) * sheet.scale).tolist())
