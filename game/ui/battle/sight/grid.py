"""A grid over the table's picture, which knows the floor or ramp that is drawn at each of its points."""

import math
from collections.abc import Generator, Hashable
from itertools import pairwise

import numpy as np
import pygame
from numpy.typing import NDArray

from game.rules.common.surveying.survey import NO_NOTE, Notes
from game.table.surfaces import Floats
from game.table.terrain import HEADROOM, Piece, ramp_slope
from game.ui.battle.controls.solids import Solids

COARSEST = 4  # points apart, for the first look at an area
NO_FLOOR, _GROUND = 0, 1
_FINEST = 0.25  # inches
_MOST_POINTS = 300  # along a side
_MOST_FLOORS = 255
_NOTEBOOK_BYTES = 4_000_000
_PIECES_A_STEP = 40

Points = NDArray[np.intp]


class Grid:
    def __init__(self, solids: Solids) -> None:
        self._solids, self.lean = solids, np.array(solids.lean)
        table, fixed = solids.table, ("wall", "building", "floor", "ramp")
        self._pieces = [p for p in table.pieces if p.kind in fixed and p.sort != "hull" and p.base < solids.ceiling]
        self.cell = max(_FINEST, max(table.size) / _MOST_POINTS)
        self.corner = self.lean * max((piece.top for piece in self._pieces), default=0) - self.cell
        across, down = (COARSEST * math.ceil(n / COARSEST + 0.5) + 1 for n in (table.size - self.corner) / self.cell)
        self.floors = np.zeros((down, across), dtype=np.uint8)
        self.planes = np.zeros((2, 3))  # by floor: (c, a, b) in z = c + a * x + b * y
        self._notebooks: dict[Hashable, Notes] = {}

    def notebook(self, key: Hashable) -> Notes:
        """Where fields keep what they have worked out about each point. Only the latest are kept."""
        notes = self._notebooks.pop(key, None)
        self._notebooks[key] = notes = np.full(self.floors.shape, NO_NOTE, np.uint16) if notes is None else notes
        if len(self._notebooks) * notes.nbytes > _NOTEBOOK_BYTES:
            del self._notebooks[next(iter(self._notebooks))]
        return notes

    def fill(self) -> Generator[None, None, None]:
        """Paints from the ground up, so that what is higher hides what is behind it."""
        canvas, ceiling = pygame.Surface(self.floors.shape[::-1], depth=8), self._solids.ceiling
        planes = {(0.0, 0.0, 0.0): _GROUND}

        def face(corners: Floats, heights: Floats | float, floor: int) -> None:
            drawn = corners + np.multiply.outer(heights, self.lean)
            pygame.draw.polygon(canvas, floor, ((drawn - self.corner) / self.cell + 0.5).tolist())

        def top(piece: Piece, plane: tuple[float, float, float]) -> None:
            corners, floor = np.array(piece.outline), planes.setdefault(plane, len(planes) + 1)
            face(corners, plane[0] + corners @ plane[1:], floor if floor <= _MOST_FLOORS else NO_FLOOR)

        def sides(piece: Piece, low: float, high: float) -> None:
            corners, (c, a, b) = np.array(piece.outline), _plane(piece)
            heights = np.clip(c + corners @ (a, b), low, high)
            feet, heads = (
                (corners + np.multiply.outer(z, self.lean) - self.corner) / self.cell for z in (low, heights)
            )
            foot, head = (feet + 0.5).tolist(), (heads + 0.5).tolist()
            pygame.draw.polygon(canvas, NO_FLOOR, head)
            for n in range(len(foot)):
                pygame.draw.polygon(canvas, NO_FLOOR, (foot[n - 1], foot[n], head[n], head[n - 1]))

        width, depth = self._solids.table.size
        face(np.array([(0, 0), (width, 0), (width, depth), (0, depth)]), 0.0, _GROUND)
        roofs = [p for p in self._pieces if p.kind in ("floor", "building") and p.top <= ceiling]
        screens = [p for p in self._pieces if p.kind != "floor" and (p.kind != "wall" or p.tall > HEADROOM)]
        for low, high in pairwise([*sorted({0.0, *(piece.top for piece in roofs)}), math.inf]):
            for piece in (piece for piece in roofs if piece.top == low):
                top(piece, _plane(piece))
            standing = (piece for piece in screens if piece.base < high and piece.top > low)
            for number, piece in enumerate(sorted(standing, key=lambda each: each.kind == "ramp")):
                sides(piece, max(low, piece.base), min(high, piece.top if piece.kind == "ramp" else ceiling))
                if piece.kind == "ramp":
                    top(piece, _plane(piece))
                if not number % _PIECES_A_STEP:
                    yield
        self.floors = np.ascontiguousarray(pygame.surfarray.array2d(canvas).T, dtype=np.uint8)
        self.planes = np.array([(0.0, 0.0, 0.0), *planes])

    def places(self, rows: Points, columns: Points) -> Floats:
        """The (x, y, z) on the table that is drawn at each of these points."""
        drawn = np.column_stack([columns, rows]) * self.cell + self.corner
        planes = self.planes[self.floors[rows, columns]]
        heights = (planes[:, 0] + (planes[:, 1:] * drawn).sum(axis=1)) / np.maximum(1 + planes[:, 1:] @ self.lean, 0.05)
        return np.column_stack([drawn - np.outer(heights, self.lean), heights])

    def floors_at(self, drawn: Floats) -> NDArray[np.uint8]:
        """For places in the picture."""
        columns, rows = ((drawn - self.corner) / self.cell).round().astype(int).T
        down, across = self.floors.shape
        floors: NDArray[np.uint8] = self.floors[rows.clip(0, down - 1), columns.clip(0, across - 1)]
        return floors


def _plane(piece: Piece) -> tuple[float, float, float]:
    return ramp_slope(piece) if piece.kind == "ramp" else (piece.top, 0.0, 0.0)


def grid_of(solids: Solids) -> Generator[None, None, Grid]:
    grid = Grid(solids)
    yield from grid.fill()
    return grid
