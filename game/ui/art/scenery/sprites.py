"""Lit pictures of the pieces that are not baked."""

import math
from typing import NamedTuple

import pygame
import shapely
from msgspec.structs import replace

from game.core.space import Point
from game.table.terrain import Piece, Table
from game.table.tiled import MapFile, Placed
from game.ui.art.scenery.lighting import light_alone, sky_of
from game.ui.art.scenery.pictures import Painter, is_baked
from game.ui.art.scenery.relief import SLANT
from game.ui.art.scenery.remains import flattened, splintered
from game.ui.art.scenery.storeys import Storeys

_SCALE = 40  # pixels per inch
_LONGEST = 1200  # pixels
_MARGIN = 0.45
_RIM = 0.25
_SPREAD = 1.3  # how far remains lie from where the piece stood
SHADE = (6, 10, 22)


class Sprite(NamedTuple):
    picture: pygame.Surface
    corner: Point  # its top left on the table
    scale: float  # pixels per inch


class SpriteMaker:
    def __init__(self, table: Table, art: MapFile | None, storeys: Storeys, lamps: list[Placed]) -> None:
        self._table, self._storeys, self._lamps = table, storeys, lamps
        self._sky = sky_of(art)
        objects = art.objects if art else ()
        self._placed = {outline: each for each in objects if not is_baked(each) for outline in each.outlines}
        self._painters: dict[float, Painter] = {}

    def standing(self, piece: Piece) -> Sprite:
        sprite = self._lit(piece, _MARGIN, piece.tall * SLANT[1])
        sheet = _shadow(sprite, piece)
        sheet.blit(sprite.picture)
        return sprite._replace(picture=sheet)

    def ruined(self, piece: Piece) -> Sprite:
        sprite = self._lit(piece, _SPREAD, 0)
        ruin = flattened if piece.sort == "fence" else splintered
        shape = shapely.Polygon(in_pixels(sprite, shapely.Polygon(piece.outline)))
        return sprite._replace(picture=ruin(sprite.picture, shape, sprite.scale, piece.id))

    def together(self, pieces: list[Piece], middle: Point) -> Sprite:
        """One picture of several pieces, centred on `middle`, with no shadow that would show the light's direction."""
        across, down = (
            max(abs(corner[axis] - middle[axis]) for piece in pieces for corner in piece.outline) + _RIM
            for axis in (0, 1)
        )
        whole = _blank((middle[0] - across, middle[1] - down), 2 * across, 2 * down)
        for piece in pieces:
            part = whole._replace(picture=pygame.Surface(whole.picture.size, pygame.SRCALPHA))
            self._paint(part, piece)
            whole.picture.blit(_shadow(part, replace(piece, tall=0)))
            whole.picture.blit(part.picture)
        return whole

    def _lit(self, piece: Piece, margin: float, shadow: float) -> Sprite:
        left, top, right, bottom = piece.bounds
        width, depth = (length + 2 * margin + shadow for length in (right - left, bottom - top))
        sprite = _blank((left - margin, top - margin), width, depth)
        self._paint(sprite, piece)
        return sprite

    def _paint(self, sprite: Sprite, piece: Piece) -> None:
        sheet, _, scale = sprite
        placed = self._placed.get(piece.outline)
        if scale not in self._painters:
            self._painters[scale] = Painter(self._table, None, self._storeys, scale)
        self._painters[scale].paint_alone(sheet, sprite.corner, piece, placed)
        if placed and len(placed.outlines) > 1:
            # The picture is shared with other pieces, which move on their own.
            own = pygame.Surface(sheet.size, pygame.SRCALPHA)
            pygame.draw.polygon(own, "white", in_pixels(sprite, shapely.Polygon(piece.outline)))
            sheet.blit(own, special_flags=pygame.BLEND_RGBA_MULT)
        light_alone(sheet, piece, self._lamps, self._sky)


def _blank(corner: Point, width: float, depth: float) -> Sprite:
    scale = min(_SCALE, _LONGEST / max(width, depth))
    return Sprite(pygame.Surface((math.ceil(width * scale), math.ceil(depth * scale)), pygame.SRCALPHA), corner, scale)


def in_pixels(sprite: Sprite, shape: shapely.Polygon) -> list[Point]:
    (left, top), scale = sprite.corner, sprite.scale
    return [((x - left) * scale, (y - top) * scale) for x, y in shape.exterior.coords]


def _shadow(sprite: Sprite, piece: Piece) -> pygame.Surface:
    sheet = pygame.Surface(sprite.picture.size, pygame.SRCALPHA)
    sheet.fill((*SHADE, 0))
    shape = shapely.Polygon(piece.outline)
    foot = in_pixels(sprite, shape)
    for step in range(9):
        across, down = (slant * piece.tall * sprite.scale * step / 8 for slant in SLANT)
        pygame.draw.polygon(sheet, (*SHADE, 130), [(x + across, y + down) for x, y in foot])
    pygame.draw.polygon(sheet, (*SHADE, 190), in_pixels(sprite, shape.buffer(0.05)))
    return pygame.transform.box_blur(pygame.transform.box_blur(sheet, 2), 2)
