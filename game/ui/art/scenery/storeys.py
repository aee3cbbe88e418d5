"""The heights that can be viewed, and the first of them that shows each thing in full."""

from bisect import bisect_left, bisect_right
from collections import defaultdict

import shapely

from game.core.space import Outline
from game.table.terrain import Piece, Table

_MOST = 6  # each storey costs a picture of the whole table
STUMP = 1.0  # inches above a peeled storey at which walls and buildings are cut off; ramps and ladders stay whole


class Storeys:
    """A level is an index into `heights`."""

    def __init__(self, table: Table) -> None:
        room: defaultdict[float, float] = defaultdict(float)
        self._roofs: defaultdict[float, list[tuple[float, shapely.Polygon]]] = defaultdict(list)
        for piece in table.pieces:
            if piece.kind in ("floor", "building") and (top := round(piece.top, 3)) > 0:
                shape = shapely.Polygon(piece.outline)
                room[top] += shape.area
                if piece.kind == "building" and piece.base < top:
                    self._roofs[top].append((round(piece.base, 3), shape))
        self._surfaces = set(room)
        highest = max(room, default=0.0)
        roomiest = sorted(room, key=lambda height: (height != highest, -room[height]))
        self.heights = (0.0, *sorted(roomiest[: _MOST - 1]))

    def at(self, height: float) -> int:
        return max(0, bisect_right(self.heights, round(height, 3)) - 1)

    def showing(self, height: float) -> int:
        """The lowest level whose peeled view has the ground at this height."""
        return max(self.at(height + 0.01), min(len(self.heights) - 1, bisect_left(self.heights, height - STUMP)))

    def is_peeled(self, piece: Piece, level: int | None) -> bool:
        """Whether it is only a ghost when the table is peeled down to a level."""
        if level is None:
            return False
        is_above = self.level_of(piece.kind, piece.base, piece.outline) > level
        return is_above or (piece.kind != "floor" and piece.base >= self.heights[level] + STUMP)

    def cut(self, piece: Piece, level: int | None) -> float | None:
        """The height at which it is then cut off, if it is."""
        if level is None or piece.kind not in ("wall", "building") or piece.top <= self.heights[level] + STUMP:
            return None
        return self.heights[level] + STUMP

    def level_of(self, kind: str, base: float, outline: Outline = ()) -> int:
        """What stands on a roof hides nobody, so it shows whenever its building does."""
        base = round(base, 3)
        if kind != "floor" and outline and base in self._roofs:
            middle = shapely.MultiPoint(outline).centroid
            for foot, roof in self._roofs[base]:
                if foot < base and roof.covers(middle):
                    return self.level_of("building", foot, outline)
        return bisect_left(self.heights, base) if base in self._surfaces else self.at(base)
