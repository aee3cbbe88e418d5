"""Lit pictures of the pieces that are not baked."""

import numpy as np
import pygame
import shapely

from game.core.space import Point
from game.table.terrain import Piece, Table
from game.table.tiled import MapFile, Placed
from game.ui.art.lean import leaned
from game.ui.art.scenery.lighting import even_light, light_alone, sky_of
from game.ui.art.scenery.pictures import Painter, is_baked
from game.ui.art.scenery.relief import SLANT
from game.ui.art.scenery.remains import flattened, splintered
from game.ui.art.scenery.solid.block import Block, blank, polygons
from game.ui.art.scenery.solid.raising import Body, evenly, raised, tints_of
from game.ui.art.scenery.solid.shapes import footprint, pictured
from game.ui.art.scenery.storeys import Storeys

_SCALE = 40  # pixels per inch
_LONGEST = 1200  # pixels
_RIM = 0.25
_SPREAD = 1.3  # how far remains lie from where the piece stood
SHADE = (6, 10, 22)


class SpriteMaker:
    def __init__(self, table: Table, art: MapFile | None, storeys: Storeys, lamps: list[Placed]) -> None:
        self._table, self._storeys, self._lamps = table, storeys, lamps
        self._sky = sky_of(art)
        objects = art.objects if art else ()
        self._placed = {outline: each for each in objects if not is_baked(each) for outline in each.outlines}
        self._painters: dict[float, Painter] = {}

    def body(self, piece: Piece) -> Body:
        top = self._painted(_blank(piece, _RIM), piece)
        shape, tints = footprint(piece), tints_of(top)
        if piece.kind == "wall" and piece.sort != "fence":
            shape = pictured(shape, top)
        backed = top._replace(picture=top.picture.copy())
        backed.picture.fill(pygame.transform.average_color(tints.picture)[:3])
        pygame.surfarray.pixels_alpha(backed.picture)[:] = top.cover(shape) * 255
        backed.picture.blit(top.picture)
        light_alone(backed.picture, piece, self._lamps, self._sky)
        return Body(piece, shape, backed, tints, evenly(0.8 * even_light(piece, self._lamps, self._sky)))

    def standing(self, piece: Piece, flat: bool, cut: float | None = None) -> Block:
        body = self.body(piece)
        assert body.top
        block = body.top._replace(heights=piece.top) if flat else raised(body, body.top.scale, cut)
        return with_shadow(block, body.shape, piece, (0, 0) if flat else leaned((0, 0, piece.base)))

    def lying(self, piece: Piece) -> Block:
        """Flat, with room for what spreads beyond its outline."""
        sprite = self._painted(_blank(piece, _SPREAD), piece)
        light_alone(sprite.picture, piece, self._lamps, self._sky)
        return sprite

    def ruined(self, piece: Piece, lean: Point) -> Block:
        sprite = self.lying(piece)
        ruin = flattened if piece.sort == "fence" else splintered
        picture = ruin(sprite.picture, shapely.Polygon(sprite.pixels(piece.outline)), sprite.scale, piece.id)
        return sprite._replace(picture=picture, heights=piece.base).moved(*leaned((0, 0, piece.base), lean))

    def together(self, pieces: list[Piece], middle: Point) -> Block:
        """One picture of several pieces, centred on `middle`, with no shadow that would show the light's direction."""
        reach = np.abs(np.vstack([piece.outline for piece in pieces]) - middle).max(axis=0) + _RIM
        scale = min(_SCALE, _LONGEST / 2 / reach.max())
        size = np.ceil(reach * scale) * 2
        whole = Block(
            pygame.Surface(size.tolist(), pygame.SRCALPHA), tuple((middle - size / 2 / scale).tolist()), scale
        )
        for piece in pieces:
            part = self._painted(whole._replace(picture=pygame.Surface(whole.picture.size, pygame.SRCALPHA)), piece)
            light_alone(part.picture, piece, self._lamps, self._sky)
            whole.picture.blit(part.picture)
        return whole

    def _painted(self, sprite: Block, piece: Piece) -> Block:
        sheet, scale = sprite.picture, sprite.scale
        placed = self._placed.get(piece.outline)
        if scale not in self._painters:
            self._painters[scale] = Painter(self._table, None, self._storeys, scale)
        self._painters[scale].paint_alone(sheet, sprite.corner, piece, placed)
        if placed and len(placed.outlines) > 1:
            # The picture is shared with other pieces, which move on their own.
            own = pygame.Surface(sheet.size, pygame.SRCALPHA)
            pygame.draw.polygon(own, "white", sprite.pixels(piece.outline))
            sheet.blit(own, special_flags=pygame.BLEND_RGBA_MULT)
        return sprite


def _blank(piece: Piece, margin: float) -> Block:
    longest = float(np.ptp(piece.outline, axis=0).max()) + 2 * margin + piece.tall
    return blank(piece.outline, min(_SCALE, _LONGEST / longest), margin)


def with_shadow(block: Block, shape: shapely.Geometry, piece: Piece, floor: Point) -> Block:
    """`floor` is how far the floor that it stands on is drawn from its place on the plan."""
    feet, fall = shapely.get_coordinates(shape) + floor, np.multiply(SLANT, piece.tall)
    far = np.add(block.corner, np.divide(block.picture.size, block.scale))
    whole = blank(np.vstack([feet - 0.15, feet + fall + 0.15, block.corner, far]), block.scale)
    whole.picture.fill((*SHADE, 0))
    for grown, darkness, steps in ((0, 120, 9), (0.05, 190, 1)):
        for part in polygons(shape.buffer(grown, join_style="mitre")):
            ring = (shapely.get_coordinates(part.exterior) + floor - whole.corner) * whole.scale
            for step in range(steps):
                pygame.draw.polygon(whole.picture, (*SHADE, darkness), (ring + fall * whole.scale * step / 8).tolist())
    picture, box = pygame.transform.box_blur(whole.picture, 2), block.box.move(-whole.box.x, -whole.box.y)
    picture.blit(block.picture, box)
    heights = np.full(picture.size, piece.base, np.float16)
    is_solid = pygame.surfarray.array_alpha(block.picture) > 0
    np.copyto(heights[box.left : box.right, box.top : box.bottom], block.heights, "unsafe", is_solid)
    return whole._replace(picture=picture, heights=heights)
