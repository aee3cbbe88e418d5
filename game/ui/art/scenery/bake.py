"""Makes the finished pictures of a table: whole, peeled down to each storey, and as a flat plan of each."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame
import shapely
from msgspec.structs import replace
from shapely import affinity

from game.core.space import Point
from game.table.terrain import Piece, Table
from game.table.tiled import MapFile, ObjectLayer
from game.ui.art.lean import FLAT, LEAN
from game.ui.art.scenery.canvas import Canvas, Frame, frame_of
from game.ui.art.scenery.layers import Layer, Layers
from game.ui.art.scenery.plain import stroke
from game.ui.art.scenery.solid.block import Block, blank
from game.ui.art.scenery.solid.ladders import Floors, ladder
from game.ui.art.scenery.solid.raising import raised
from game.ui.art.scenery.solid.shapes import footprint
from game.ui.art.scenery.storeys import Storeys

_GHOST_EDGES = ((134, 188, 202), (226, 186, 132))  # of the first storey, and of those above it


class View(NamedTuple):
    """One of a table's pictures."""

    level: int | None = None  # that it is peeled down to; None is the whole table
    flat: bool = False

    @property
    def lean(self) -> Point:
        return FLAT if self.flat else LEAN

    @property
    def ghost_alpha(self) -> int:
        """Less where things lean, since walls leave ghosts too."""
        return 70 if self.flat else 44


def bake(table: Table, art: MapFile | None, storeys: Storeys, frame: Frame) -> Iterator[tuple[View, Canvas]]:
    """One at a time, to save memory."""
    layers = Layers(table, art, storeys, frame)
    for level in range(len(layers.each)):
        yield View(level, flat=True), _plan(layers, level, frame)
    layers.clear_the_ground()
    yield from _leaning(layers, table, storeys, frame)


def sketch(table: Table, art: MapFile, longer_side: int) -> pygame.Surface:
    """The whole table with its height, about this many pixels long. It is much quicker than a bake, and is not kept."""
    # Nothing will be shoved or broken here, so debris is painted with the rest.
    fixed = (
        replace(each, objects=tuple(replace(placed, sort="", breaks=None) for placed in each.objects))
        if isinstance(each, ObjectLayer)
        else each
        for each in art.layers
    )
    art, storeys = replace(art, layers=tuple(fixed)), Storeys(table)
    frame = frame_of(table, storeys, max(2, int(longer_side / max(table.size))))
    layers = Layers(table, art, storeys, frame)
    layers.clear_the_ground()
    return next(_leaning(layers, table, storeys, frame))[1].picture


def _plan(layers: Layers, level: int, frame: Frame) -> Canvas:
    canvas = Canvas(frame, layers.ground)
    for layer in layers.each[: level + 1]:
        canvas.picture.fblits([(block.picture, block.box.move(frame.margin)) for block in layer.plan])
        for piece in (piece for piece in layer.pieces if piece.kind in ("floor", "building")):
            patch = blank(piece.outline, frame.scale)
            pygame.draw.polygon(patch.picture, "white", patch.pixels(piece.outline))
            canvas.add(patch._replace(heights=piece.top), shows=False)
    # They fade as one, so that two floors hide no more than one does.
    ghosts: dict[Point, Block] = {}
    for block in (block for layer in layers.each[level + 1 :] for block in layer.plan):
        if block.corner in ghosts:
            ghosts[block.corner].picture.blit(block.picture)
        else:
            ghosts[block.corner] = block._replace(picture=block.picture.copy())
    for ghost in ghosts.values():
        ghost.picture.set_alpha(View(flat=True).ghost_alpha)
        canvas.picture.blit(ghost.picture, ghost.box.move(frame.margin))
    for above, layer in enumerate(layers.each[level + 1 :], level + 1):
        add_edges(_as_block(canvas), layer.pieces, above, FLAT)
    return canvas


def _leaning(layers: Layers, table: Table, storeys: Storeys, frame: Frame) -> Iterator[tuple[View, Canvas]]:
    floors = [piece for piece in table.pieces if piece.kind in ("floor", "building")]
    bodies = sorted((body for layer in layers.each for body in layer.bodies), key=lambda body: nearness(body.piece))
    blocks = [raised(body, frame.scale) for body in bodies]
    served = Floors(floors)
    ladders = [(piece, ladder(piece, served, frame.scale)) for piece in table.pieces if piece.kind == "ladder"]

    def built(level: int | None, shown: list[Layer]) -> Canvas:
        canvas = Canvas(frame, layers.ground)
        for body, block in zip(bodies, blocks, strict=True):
            if not storeys.is_peeled(body.piece, level):
                cut = storeys.cut(body.piece, level)
                canvas.add(block if cut is None else raised(body, frame.scale, cut))
        for block in (block for layer in shown for block in layer.deck):
            canvas.add(block)
        for block in (block for piece, parts in ladders if not storeys.is_peeled(piece, level) for block in parts):
            canvas.add(block, hides=False)
        return canvas

    whole = built(None, layers.each)
    yield View(), whole
    whole.picture.set_alpha(View().ghost_alpha)
    for level in range(len(layers.each)):
        canvas = built(level, layers.each[: level + 1])
        canvas.picture.blit(whole.picture)
        gone = [each for each in floors if storeys.is_peeled(each, level) or storeys.cut(each, level) is not None]
        for height in sorted({piece.top for piece in gone}):
            add_edges(_as_block(canvas), [each for each in gone if each.top == height], storeys.at(height), LEAN)
        yield View(level), canvas
        del canvas


def nearness(piece: Piece) -> tuple[float, float]:
    """Sorts pieces from the back of the picture to the front."""
    left, top, right, bottom = piece.bounds
    return (piece.base, -LEAN[0] * (left + right) - LEAN[1] * (top + bottom))


def _as_block(canvas: Canvas) -> Block:
    scale, (left, top) = canvas.frame.scale, canvas.frame.margin
    return Block(canvas.picture, (-left / scale, -top / scale), scale)


def add_edges(view: Block, pieces: list[Piece], level: int, lean: Point) -> None:
    """Outlines the floors and roofs among these pieces."""
    floors = [
        affinity.translate(footprint(piece), lean[0] * piece.top - view.corner[0], lean[1] * piece.top - view.corner[1])
        for piece in pieces
        if piece.kind in ("floor", "building")
    ]
    joined = shapely.union_all([floor.buffer(0.01, join_style="mitre") for floor in floors])
    if not joined.is_empty:
        stroke(view.picture, joined.boundary, (30, 38, 48), 0.1, view.scale)
        stroke(view.picture, joined.boundary, _GHOST_EDGES[min(level, len(_GHOST_EDGES)) - 1], 0.05, view.scale)
