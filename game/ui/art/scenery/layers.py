"""Paints and lights each storey as seen from straight above, and cuts out the parts that are to be raised."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pygame
import shapely
from scipy import ndimage

from game.table.terrain import Piece, Table
from game.table.tiled import MapFile
from game.ui.art.lean import leaned
from game.ui.art.scenery.canvas import Frame
from game.ui.art.scenery.lighting import BRIGHTEST, Lighting, light_alone, light_up, sky_of
from game.ui.art.scenery.pictures import Painter
from game.ui.art.scenery.solid.block import Block, blank, polygons
from game.ui.art.scenery.solid.raising import Body, sample, tints_of
from game.ui.art.scenery.solid.shapes import footprint, pictured
from game.ui.art.scenery.storeys import Storeys

_STANDING = ("wall", "building", "ramp")
_SQUARE = 128  # pixels
_RIM = 3.5  # pixels
_SPILL = 0.3  # inches by which a picture may overlap its outline


class Layer(NamedTuple):
    pieces: list[Piece]
    plan: list[Block]  # the whole storey, lying flat; the ground is kept apart
    deck: list[Block]  # its floors and whatever is painted on them, at their height
    bodies: list[Body]


class Layers:
    def __init__(self, table: Table, art: MapFile | None, storeys: Storeys, frame: Frame) -> None:
        self._storeys, self._frame, self._table = storeys, frame, shapely.box(0, 0, *table.size)
        self._painter = Painter(table, art, storeys, frame.scale)
        self._lamps = [placed for placed in art.objects if placed.lamp and placed.visible] if art else []
        self._sky = sky_of(art)
        # A picture that several pieces share cannot tell which of them a part belongs to.
        objects = art.objects if art else ()
        self._own = {each.outline: each for each in objects if each.picture and len(each.outlines) == 1}
        levels: list[list[Piece]] = [[] for _ in storeys.heights]
        for piece in table.pieces:
            levels[storeys.level_of(piece.kind, piece.base, piece.outline)].append(piece)
        solid = tuple(piece for piece in table.pieces if piece.kind != "ladder")
        lighting = Lighting(solid, self._lamps, frame.table, frame.scale, self._sky)
        below = [
            [each for pieces in levels[: n + 1] for each in pieces if each.kind != "ladder"] for n in range(len(levels))
        ]
        lights = [lighting.light_map(shown) for shown in below]
        del lighting
        self.ground: pygame.Surface
        self._bare: list[Block] = []
        self.each = [self._layer(level, levels[level], lights[level]) for level in reversed(range(len(levels)))][::-1]
        del self._painter  # and the map's pictures with it

    def clear_the_ground(self) -> None:
        """Takes off it whatever stands on it. The plans are spoilt."""
        self.ground.fblits([(patch.picture, patch.box) for patch in self._bare])
        self._bare = []
        for layer in self.each:
            layer.plan.clear()

    def _layer(self, level: int, pieces: list[Piece], light: pygame.Surface) -> Layer:
        scale, height = self._frame.scale, self._storeys.heights[level]
        standing = [each for each in pieces if each.kind in _STANDING or (each.kind == "floor" and each.base > 0)]
        sheet = self._painted(level, ("ladder",))
        unlit = [
            (piece, *self._cut_out(piece, sheet))
            for piece in standing
            if footprint(piece).intersection(self._table).area
        ]
        lights = pygame.transform.smoothscale(light, sheet.size)
        light_up(sheet, lights)
        lamplight = Block(light, (0, 0), scale / 2)

        def light_at(xs: np.ndarray, ys: np.ndarray) -> np.ndarray:
            return np.asarray(sample(lamplight, xs, ys) * (BRIGHTEST / 255))

        bodies = []
        for piece, shape, top, tints in unlit:
            is_deck = piece.kind == "floor" and abs(piece.base - height) < 0.01
            bodies.append(Body(piece, shape, None if is_deck else _lit_top(top, shape, lights), tints, light_at))
        ladders = [self._lying(piece) for piece in pieces if piece.kind == "ladder"]
        bare = self._painted(level, ("ladder", *_STANDING))
        if level:
            light_up(bare, lights)
        else:
            self.ground = sheet
            self._bare = [_lit_patch(bare, lights, box, scale) for box in _boxes(bodies, ladders, sheet)]
        # A floor at a height of its own is no part of its storey's deck.
        for part in (
            part for each in bodies if each.top and each.piece.kind == "floor" for part in polygons(each.shape)
        ):
            pygame.draw.polygon(bare, (0, 0, 0, 0), (shapely.get_coordinates(part.exterior) * scale).tolist())
        sheet.fblits([(each.picture, each.box) for each in ladders])
        if not level:
            return Layer(pieces, [], [], bodies)
        deck = [each.moved(*leaned((0, 0, height)))._replace(heights=height) for each in _squares(bare, scale)]
        return Layer(pieces, list(_squares(sheet, scale)), deck, bodies)

    def _painted(self, level: int, without: tuple[str, ...]) -> pygame.Surface:
        sheet = pygame.Surface(self._frame.table, pygame.SRCALPHA)
        self._painter.paint(sheet, level, without)
        return sheet

    def _cut_out(self, piece: Piece, sheet: pygame.Surface) -> tuple[shapely.Geometry, Block, Block]:
        """Its shape, its unlit top, and the colours of that."""
        shape = footprint(piece) & self._table
        placed = self._own.get(piece.outline) if piece.kind == "wall" else None
        top = blank(shapely.get_coordinates(shape), self._frame.scale, _SPILL if placed else 0)
        alpha = top.cover(shape) * 255
        if placed:
            self._painter.paint_alone(top.picture, top.corner, piece, placed)
            filled = pictured(shape, top)
            own = pygame.surfarray.pixels_alpha(top.picture) * top.cover(self._table & shape.buffer(_SPILL))
            shape, alpha = filled, np.maximum(own * (own > 110), top.cover(filled) * 255)
        top.picture.fill((96, 96, 100))
        top.picture.blit(sheet, (0, 0), top.box)
        pygame.surfarray.pixels_alpha(top.picture)[:] = alpha
        return shape, top, tints_of(top)

    def _lying(self, piece: Piece) -> Block:
        block = blank(shapely.get_coordinates(footprint(piece)), self._frame.scale, _SPILL)
        self._painter.paint_alone(block.picture, block.corner, piece, self._own.get(piece.outline))
        light_alone(block.picture, piece, self._lamps, self._sky)
        return block


def _lit_top(top: Block, shape: shapely.Geometry, lights: pygame.Surface) -> Block:
    """Its rim takes the light from further in: on the plan it borders the gloom at its own foot."""
    light = pygame.Surface(top.picture.size, depth=32)
    light.blit(lights, (0, 0), top.box)
    if not (rim := top.cover(shape.buffer(-_RIM / top.scale, join_style="mitre")) < 1).all():
        colours = pygame.surfarray.pixels3d(light)
        columns, rows = ndimage.distance_transform_edt(rim, return_distances=False, return_indices=True)
        colours[rim] = colours[columns[rim], rows[rim]]
    light_up(top.picture, light)
    return top


def _boxes(bodies: list[Body], ladders: list[Block], sheet: pygame.Surface) -> list[pygame.Rect]:
    boxes = [
        *(body.top.box.inflate(body.top.scale, body.top.scale) for body in bodies if body.top),
        *(each.box for each in ladders),
    ]
    return [inside for box in boxes if (inside := box.clip(sheet.get_rect()))]


def _lit_patch(bare: pygame.Surface, lights: pygame.Surface, box: pygame.Rect, scale: float) -> Block:
    patch = bare.subsurface(box).copy()
    light_up(patch, lights.subsurface(box))
    return Block(patch, (box.x / scale, box.y / scale), scale)


def _squares(sheet: pygame.Surface, scale: float) -> Iterator[Block]:
    """Those that are not empty, which upstairs are few."""
    alpha = pygame.surfarray.pixels_alpha(sheet)
    for x in range(0, sheet.width, _SQUARE):
        for y in range(0, sheet.height, _SQUARE):
            if alpha[x : x + _SQUARE, y : y + _SQUARE].any():
                box = sheet.get_rect().clip(x, y, _SQUARE, _SQUARE)
                yield Block(sheet.subsurface(box).copy(), (x / scale, y / scale), scale)
