"""A picture of the whole table that is being put together, with the height of what each pixel shows."""

import math
from typing import NamedTuple

import numpy as np
import pygame

from game.table.terrain import Table
from game.ui.art.lean import leaned
from game.ui.art.scenery.solid.block import Block
from game.ui.art.scenery.storeys import Storeys

_FINEST = 48  # pixels per inch
_ALL_STOREYS = 16_000_000  # pixels
_LADDER_HEAD = 0.8


class Frame(NamedTuple):
    """How the pictures of a table are laid out. Sizes are in pixels."""

    scale: int  # to an inch
    table: tuple[int, int]
    margin: tuple[int, int]  # to the left and above, where tall things lean out
    step: float  # inches of height for each of the 256 that are stored

    @property
    def size(self) -> tuple[int, int]:
        return (self.table[0] + self.margin[0], self.table[1] + self.margin[1])


def frame_of(table: Table, storeys: Storeys, finest: int = _FINEST) -> Frame:
    heads = [
        leaned((max(0, piece.bounds[0]), max(0, piece.bounds[1]), piece.top + _LADDER_HEAD * (piece.kind == "ladder")))
        for piece in table.pieces
    ]
    left, top = (-min(axis) for axis in zip((0.0, 0.0), *heads, strict=True))
    area = table.size[0] * table.size[1] + max(
        0, (left + table.size[0]) * (top + table.size[1]) - 1.1 * math.prod(table.size)
    )
    scale = max(2, min(finest, int(math.sqrt(_ALL_STOREYS / area / max(3, len(storeys.heights))))))
    size = (max(2, round(table.size[0] * scale)), max(2, round(table.size[1] * scale)))
    step = max([1 / 16, *(piece.top / 250 for piece in table.pieces)])
    return Frame(scale, size, (math.ceil(left * scale), math.ceil(top * scale)), step)


class Canvas:
    def __init__(self, frame: Frame, ground: pygame.Surface) -> None:
        self.frame = frame
        self.picture = pygame.Surface(frame.size, pygame.SRCALPHA)
        self.picture.blit(ground, frame.margin)
        self.heights = np.zeros(frame.size, np.uint8, order="F")

    def add(self, block: Block, *, hides: bool = True, shows: bool = True) -> None:
        """Of two things at one pixel the higher is nearer the eye. What is seen through `hides` nothing."""
        box = block.box.move(self.frame.margin)
        seen = box.clip(self.picture.get_rect())
        if not seen:
            return
        part = seen.move(-box.x, -box.y)
        own = block.heights
        if isinstance(own, np.ndarray):
            own = own[part.left : part.right, part.top : part.bottom].astype(np.float32)
        steps = np.clip(np.rint(own / self.frame.step), 0, 255).astype(np.uint8)
        there = self.heights[seen.left : seen.right, seen.top : seen.bottom]
        picture = block.picture.subsurface(part).copy()
        alpha = pygame.surfarray.pixels_alpha(picture)
        alpha *= steps >= there
        if hides:
            np.copyto(there, steps, where=alpha > 127)
        del alpha
        if shows:
            self.picture.blit(picture, seen)
