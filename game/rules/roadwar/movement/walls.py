"""The terrain that stands between two places, for those who step, leap or reach from one to the other."""

from functools import lru_cache

import shapely

from game.core.space import Pos
from game.table.predicates import intersects_xy
from game.table.surfaces import FLAT, HIGHEST_CROSSABLE, shape_of
from game.table.terrain import HEADROOM, Piece, Table

_SQUEEZE = 0.2  # so that nobody slips through a crack between two walls


@lru_cache(maxsize=8)
def _standing(table: Table) -> tuple[list[Piece], shapely.STRtree]:
    pieces = [piece for piece in table.pieces if piece.kind in ("wall", "building", "ramp", "floor")]
    return pieces, shapely.STRtree([shape_of(piece) for piece in pieces])


def _in_the_way(piece: Piece, low: Pos, high: Pos) -> bool:
    if piece.kind == "floor":
        return low[2] + FLAT < piece.base < high[2] + FLAT and intersects_xy(shape_of(piece), *low[:2])
    if piece.kind == "ramp" and shapely.dwithin(shape_of(piece), shapely.MultiPoint([low[:2], high[:2]]), _SQUEEZE):
        return False
    return piece.top > high[2] + FLAT and piece.base < high[2] + HEADROOM


def between(table: Table, a: Pos, b: Pos) -> list[Piece]:
    """On the straight line. The ledge or the slope that one end is on does not count."""
    pieces, tree = _standing(table)
    low, high = sorted((a, b), key=lambda pos: pos[2])
    line = shapely.points(a[:2]) if a[:2] == b[:2] else shapely.linestrings((a[:2], b[:2]))
    met = tree.query(line, "dwithin", _SQUEEZE).tolist()
    return [pieces[index] for index in sorted(met) if _in_the_way(pieces[index], low, high)]


def is_low(piece: Piece) -> bool:
    """Whether it can be crossed, or reached over."""
    return piece.kind == "wall" and piece.tall <= HIGHEST_CROSSABLE


def walled_off(table: Table, a: Pos, b: Pos) -> bool:
    return not all(map(is_low, between(table, a, b)))
