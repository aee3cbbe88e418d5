"""Draws fences, debris and breakable walls over the bake, as a battle has left them."""

from typing import NamedTuple

import pygame
import shapely

from game.table.terrain import Piece, Rearrangement, Table
from game.table.tiled.refitting import slide
from game.ui.art.scenery.bake import GHOST_ALPHA
from game.ui.art.scenery.pictures import is_loose
from game.ui.art.scenery.sprites import Sprite, SpriteMaker, in_pixels
from game.ui.art.scenery.storeys import Storeys


class _Shown(NamedTuple):
    sprite: Sprite
    is_ghost: bool


class Loose:
    def __init__(self, table: Table, storeys: Storeys, maker: SpriteMaker) -> None:
        self._storeys, self._maker = storeys, maker
        self._pieces = {piece.id: piece for piece in table.pieces if is_loose(piece)}
        floors = (piece for piece in table.pieces if piece.kind == "floor" and piece.sort != "bridge")
        self._floors = [(piece.base, shapely.Polygon(piece.outline)) for piece in floors]
        self._sprites = {(piece, False): maker.standing(piece) for piece in self._pieces.values()}
        # A rearrangement forgets where shoved debris was when it was crushed.
        self._last_seen = dict(self._pieces)
        self._state: tuple[int, Rearrangement] | None = None
        self._shown: list[_Shown] = []
        self._zoom = 0.0
        self._scaled: dict[pygame.Surface, pygame.Surface] = {}

    def draw(self, target: pygame.Surface, place: pygame.Rect, zoom: float, level: int, changes: Rearrangement) -> None:
        if self._state != (level, changes):
            self._state, self._shown = (level, changes), self._arrange(level, changes)
            pictures = {sprite.picture for sprite, _ in self._shown}
            self._scaled = {picture: scaled for picture, scaled in self._scaled.items() if picture in pictures}
        if zoom != self._zoom:
            self._zoom, self._scaled = zoom, {}
        clip = target.get_clip()
        seen = clip.clip(place)
        target.set_clip(seen)
        for (picture, (x, y), scale), is_ghost in self._shown:
            size = (round(picture.width * zoom / scale), round(picture.height * zoom / scale))
            box = pygame.Rect((place.x + round(x * zoom), place.y + round(y * zoom)), size)
            if box.colliderect(seen):
                if picture not in self._scaled:
                    self._scaled[picture] = pygame.transform.smoothscale(picture, size)
                self._scaled[picture].set_alpha(GHOST_ALPHA if is_ghost else 255)
                target.blit(self._scaled[picture], box)
        target.set_clip(clip)

    def _arrange(self, level: int, changes: Rearrangement) -> list[_Shown]:
        standing = {number: piece for number, piece in self._pieces.items() if number not in changes.removed}
        standing |= {piece.id: piece for piece in changes.added if is_loose(piece)}
        self._last_seen |= standing
        ruins = [self._last_seen[number] for number in self._pieces if number not in standing]
        return [
            *(self._show(piece, level, ruined=True) for piece in ruins),
            *(self._show(piece, level, ruined=False) for piece in sorted(standing.values(), key=lambda each: each.top)),
        ]

    def _show(self, piece: Piece, level: int, *, ruined: bool) -> _Shown:
        model = self._pieces.get(piece.id, piece)
        shift = slide(model.outline, piece.outline)
        if shift is None:
            model, shift = piece, (0, 0)
        if (model, ruined) not in self._sprites:
            self._sprites[model, ruined] = self._maker.ruined(model) if ruined else self._maker.standing(model)
        sprite = self._sprites[model, ruined]
        sprite = sprite._replace(corner=(sprite.corner[0] + shift[0], sprite.corner[1] + shift[1]))
        is_ghost = self._storeys.level_of(piece.kind, piece.base, piece.outline) > level
        return _Shown(self._under_floors(sprite, piece.base, self._storeys.heights[level]), is_ghost)

    def _under_floors(self, sprite: Sprite, base: float, storey: float) -> Sprite:
        """Cuts away what is hidden by floors, which the bake has already drawn."""
        (left, top), picture = sprite.corner, sprite.picture
        for height, floor in self._floors:
            if base < height <= storey:
                box = shapely.box(left, top, left + picture.width / sprite.scale, top + picture.height / sprite.scale)
                if floor.intersects(box):
                    picture = picture.copy()
                    pygame.draw.polygon(picture, (0, 0, 0, 0), in_pixels(sprite, floor))
        return sprite._replace(picture=picture)
