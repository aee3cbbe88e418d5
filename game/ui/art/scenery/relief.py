"""The terrain as a height map, and the shadows that it casts. Fields are indexed by row, then column."""

from collections.abc import Iterable, Iterator

import numpy as np
import pygame
import shapely
from msgspec.structs import replace
from numpy.typing import NDArray
from scipy import ndimage

from game.core.space import Outline
from game.table.terrain import Piece

Field = NDArray[np.float32]

SLANT = (0.38, 0.36)  # how far a shadow falls for each inch of height
_FINENESS = 3
_STRIP = 72  # columns
_FLOOR_SHADOW = 0.85  # light comes through grating


class Relief:
    def __init__(self, pieces: tuple[Piece, ...], size: tuple[int, int], scale: float) -> None:
        self.size, self.scale = size, scale
        # Heights are painted as the 256 colours of an 8-bit surface.
        self._step = max([1 / 16, *(piece.top / 250 for piece in pieces)])
        self._casters = [
            (self._raster((piece for piece in pieces if piece.kind in kinds), slanted=True), darkness)
            for kinds, darkness in ((("wall", "building", "ramp"), 1.0), (("floor",), _FLOOR_SHADOW))
        ]

    def heights(self, pieces: Iterable[Piece]) -> Field:
        """Drawn finer and averaged, so that slanting edges are smooth."""
        fine = self._raster(map(_within_picture, pieces), slanted=False, fineness=_FINENESS)
        total = np.zeros(self.size[::-1], np.float32)
        for row, column in np.ndindex(_FINENESS, _FINENESS):
            total += fine[row::_FINENESS, column::_FINENESS]
        return np.asarray(total * (self._step / _FINENESS**2), np.float32)

    def blur(self, field: Field, inches: float) -> Field:
        width = round(inches * self.scale) * 2 + 1
        return averaged(averaged(field, width), width)

    def shadow(self, heights: Field) -> Field:
        """Follows each point's ray of light to the ground, where the highest thing on that ray is recorded."""
        width, depth = self.size
        columns = np.arange(width, dtype=np.int32) + (heights * (SLANT[0] * self.scale)).astype(np.int32)
        rows = np.arange(depth, dtype=np.int32)[:, None] + (heights * (SLANT[1] * self.scale)).astype(np.int32)
        ray = (np.minimum(rows, depth - 1), np.minimum(columns, width - 1))
        shadow = np.zeros_like(heights)
        for highest, darkness in self._casters:
            shadow[highest[ray] > (heights + 0.3) / self._step] += darkness
        return self.blur(np.minimum(shadow, 1), 0.05)

    def hollows(self, heights: Field, inches: float) -> Field:
        """Near 1 at the foot of something taller, and 0 in the open."""
        return np.asarray(np.clip(self.blur(heights, inches) - heights, 0, 1))

    def bevel(self, heights: Field) -> Field:
        """1 on the top edges that face the light, and -1 on those that face away."""
        padded = np.pad(heights, 1, mode="edge")
        slope = (padded[2:, 2:] - padded[:-2, :-2]) / (ndimage.maximum_filter(heights, 3) + 0.3)
        return np.asarray(slope * np.clip(heights * 2, 0, 1), np.float32)

    def _raster(self, pieces: Iterable[Piece], *, slanted: bool, fineness: int = 1) -> NDArray[np.uint8]:
        surface = pygame.Surface((self.size[0] * fineness, self.size[1] * fineness), depth=8)
        scale = self.scale * fineness
        for height, outline in sorted(each for piece in pieces for each in self._slices(piece, slanted)):
            shift_x, shift_y = (slant * height * slanted for slant in SLANT)
            corners = [((x + shift_x) * scale, (y + shift_y) * scale) for x, y in outline]
            pygame.draw.polygon(surface, min(255, max(0, round(height / self._step))), corners)
        return np.asarray(pygame.surfarray.pixels2d(surface).T, np.uint8)

    def _slices(self, piece: Piece, every_height: bool) -> Iterator[tuple[float, Outline]]:
        is_ramp = piece.kind == "ramp" and piece.uphill is not None
        count = max(1, int(piece.tall / self._step / (1 if is_ramp else 2))) if every_height or is_ramp else 1
        for index in range(1, count + 1):
            outline = _upper_part(piece, (index - 1) / count) if is_ramp else piece.outline
            if len(outline) > 2:
                yield piece.base + piece.tall * index / count, outline


def averaged(field: Field, width: int) -> Field:
    """Over squares. Going down the columns a strip at a time keeps within the processor's cache, and is far quicker."""
    down = np.empty_like(field)
    for left in range(0, field.shape[1], _STRIP):
        strip = np.s_[:, left : left + _STRIP]
        down[strip] = ndimage.uniform_filter(field[strip].copy(), (width, 1))
    return np.asarray(ndimage.uniform_filter(down, (1, width)))


def _within_picture(piece: Piece) -> Piece:
    """Light is coarser than paint, so a prop's top is shrunk a little lest its light spill on the ground."""
    if piece.kind not in ("wall", "ladder"):
        return piece
    inner = shapely.Polygon(piece.outline).buffer(-0.04, join_style="mitre")
    is_whole = inner.geom_type == "Polygon" and not inner.is_empty
    return replace(piece, outline=tuple(inner.exterior.coords)) if is_whole else piece


def _upper_part(ramp: Piece, fraction: float) -> Outline:
    """The outline of as much of a ramp as is past this fraction of its rise."""
    up_x, up_y = ramp.uphill or (0, -1)
    frame = np.array([[up_x, -up_y], [up_y, up_x]])
    upright = shapely.Polygon(np.array(ramp.outline) @ frame)
    foot, left, head, right = upright.bounds
    part = shapely.clip_by_rect(upright, foot + (head - foot) * fraction, left - 1, head + 1, right + 1)
    return tuple((x, y) for x, y in (shapely.get_coordinates(part) @ frame.T).tolist())
