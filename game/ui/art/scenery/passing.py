"""Draws the terrain of a table that rolls. None of it is baked, and each piece may come by many times."""

import pygame
from msgspec.structs import replace

from game.core.space import Point
from game.table.terrain import Piece, Rearrangement, Table, rearranged
from game.table.tiled import MapFile, ObjectLayer
from game.table.tiled.placing import TERRAIN
from game.table.tiled.refitting import slide
from game.ui.art.scenery.bake import nearness
from game.ui.art.scenery.solid.block import Block
from game.ui.art.scenery.sprites import SpriteMaker
from game.ui.kit.surface_cache import SurfaceCache

_ON_THE_GROUND = (214, 208, 200)  # a sprite is lit as if it stood proud


def unbaked(art: MapFile) -> MapFile:
    """With all its terrain marked as loose, which the bake leaves out."""

    def loosened(layer: ObjectLayer) -> ObjectLayer:
        objects = (replace(each, breaks=(1, 1)) if each.kind in TERRAIN else each for each in layer.objects)
        return replace(layer, objects=tuple(objects))

    return replace(art, layers=tuple(loosened(each) if isinstance(each, ObjectLayer) else each for each in art.layers))


class Passing:
    def __init__(self, table: Table, maker: SpriteMaker) -> None:
        self._table, self._maker = table, maker
        self._sprites: dict[tuple[Piece, bool], Block] = {}
        for piece in table.pieces:
            self._sprite(piece, False)
        self._arranged: tuple[Rearrangement | None, list[tuple[Piece, Point]]] = (None, [])
        self._scaled = SurfaceCache(megabytes=8)

    def draw(self, target: pygame.Surface, origin: Point, zoom: float, flat: bool, changes: Rearrangement) -> None:
        clip = target.get_clip()
        for model, (across, down) in self._copies(changes):
            sprite = self._sprite(model, flat)
            x, y = sprite.moved(across, down).corner
            size = [each * zoom / sprite.scale for each in sprite.picture.size]
            if clip.colliderect(place := pygame.Rect((origin[0] + round(x * zoom), origin[1] + round(y * zoom)), size)):
                target.blit(self._scaled.drawn(self._fitted, model, flat, zoom), place)

    def _copies(self, changes: Rearrangement) -> list[tuple[Piece, Point]]:
        """From the back of the picture: the map's piece that each looks like, and how far from that it lies."""
        if self._arranged[0] != changes:
            copies = []
            for piece in sorted(rearranged(self._table, changes).pieces, key=lambda p: (p.tall > 0, nearness(p))):
                alike = (each for each in self._table.pieces if each.name == piece.name)
                copies += [(each, shift) for each in alike if (shift := slide(each.outline, piece.outline))][:1]
            self._arranged = (changes, copies)
        return self._arranged[1]

    def _sprite(self, piece: Piece, flat: bool) -> Block:
        if (piece, flat) not in self._sprites:
            sprite = self._maker.standing(piece, flat) if piece.tall else self._maker.lying(piece)
            if not piece.tall:
                sprite.picture.fill(_ON_THE_GROUND, special_flags=pygame.BLEND_RGB_MULT)
            self._sprites[piece, flat] = sprite
        return self._sprites[piece, flat]

    def _fitted(self, piece: Piece, flat: bool, zoom: float) -> pygame.Surface:
        sprite = self._sprite(piece, flat)
        size = [round(each * zoom / sprite.scale) for each in sprite.picture.size]
        return pygame.transform.smoothscale(sprite.picture, size)
