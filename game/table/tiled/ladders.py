"""A ladder must lead somewhere."""

import shapely

from game.core.errors import BadInput
from game.table.terrain import Piece

_NEAREST, _FARTHEST = 0.3, 1.0
_SLACK = 0.002  # for outlines rounded to 0.001"


def check_ladders(pieces: list[tuple[Piece, str]], table: shapely.Polygon) -> None:
    built = [piece for piece, _ in pieces if piece.kind in ("floor", "building")]
    tree = shapely.STRtree([shapely.Polygon(piece.outline) for piece in built])
    for ladder, where in pieces:
        if ladder.kind != "ladder":
            continue
        centre = shapely.Polygon(ladder.outline).centroid
        found = tree.query(centre, "dwithin", _FARTHEST + _SLACK)
        near = [(built[index], tree.geometries[index].distance(centre)) for index in found]
        fault = (
            (_top_fault(ladder, near) or _foot_fault(ladder, near)) if table.covers(centre) else "it is off the table"
        )
        if fault:
            raise BadInput(f"{where}: the ladder leads nowhere: {fault}")


def _top_fault(ladder: Piece, near: list[tuple[Piece, float]]) -> str | None:
    gaps = [gap for piece, gap in near if abs(piece.top - ladder.top) < _SLACK]
    if gaps and min(gaps) > 0 and max(gaps) >= _NEAREST - _SLACK:
        return None
    found = (
        "there is none that near" if not gaps else f'it is {min(gaps):.2f}" out' if min(gaps) else "it is inside one"
    )
    return (
        f'its centre must be {_NEAREST}" to {_FARTHEST}" outside the edge of a floor or roof '
        f'at its top, {ladder.top:g}" up, and {found}'
    )


def _foot_fault(ladder: Piece, near: list[tuple[Piece, float]]) -> str | None:
    here = [piece for piece, gap in near if not gap]
    for piece in here:
        if piece.base - _SLACK < ladder.base < piece.top - _SLACK:
            return f'its foot is inside the building "{piece.name}" (id {piece.id})'
    if ladder.base and not any(abs(piece.top - ladder.base) < _SLACK for piece in here):
        return f'there is no floor or roof under its centre at its base, {ladder.base:g}" up'
    return None
