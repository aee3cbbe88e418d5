"""Fits an edited map's art to the terrain that a save has, for a save whose own art was never kept."""

import math

from msgspec.structs import replace

from game.core.space import Outline, Point
from game.table.terrain import Piece, Table
from game.table.tiled.model import Flips, Layer, MapFile, ObjectLayer, Placed
from game.table.tiled.placing import TERRAIN


def refitted(art: MapFile, table: Table) -> MapFile | None:
    """Pieces that have moved go back, new ones are left out, and those that are gone or reshaped have no picture."""
    if art.table.size != table.size:
        return None
    unclaimed = {piece.id: piece for piece in table.pieces}
    numbers = {(piece.outline, piece.base): piece.id for piece in art.table.pieces}
    layers: list[Layer] = []
    for layer in art.layers:
        if not isinstance(layer, ObjectLayer):
            layers.append(layer)
            continue
        objects = []
        for placed in layer.objects:
            if placed.kind not in TERRAIN:
                objects.append(placed)
                continue
            ids = [placed.id, *(numbers[outline, placed.base] for outline in placed.outlines[1:])]
            fitted = _put_back(placed, [unclaimed[each] for each in ids if each in unclaimed])
            if placed.hidden and not placed.picture and (fitted is None or fitted.outlines != placed.outlines):
                return None  # its art may be painted on a layer, where it would show terrain that is not there
            if fitted:
                objects.append(fitted)
                for each in ids:
                    unclaimed.pop(each, None)
        layers.append(replace(layer, objects=tuple(objects)))
    bare = sorted(unclaimed.values(), key=lambda piece: (piece.top, piece.kind != "floor"))
    return replace(art, table=table, layers=(*layers, ObjectLayer("", tuple(map(_bare, bare)), {})))


def _put_back(placed: Placed, pieces: list[Piece]) -> Placed | None:
    if len(pieces) != len(placed.outlines) or any(piece.kind != placed.kind for piece in pieces):
        return None
    piece, outlines = pieces[0], tuple(each.outline for each in pieces)
    shift = slide(sum(placed.outlines, ()), sum(outlines, ()))
    if shift is None or piece.uphill != placed.uphill:
        return None
    centre = (placed.centre[0] + shift[0], placed.centre[1] + shift[1])
    moved = replace(placed, centre=centre, outlines=outlines, base=piece.base, tall=piece.tall)
    return replace(moved, sort=piece.sort, breaks=piece.breaks)


def slide(before: Outline, after: Outline) -> Point | None:
    """How far an outline has slid, or None if its shape has changed."""
    if len(before) != len(after):
        return None
    shifts = [(x - old_x, y - old_y) for (old_x, old_y), (x, y) in zip(before, after, strict=True)]
    return shifts[0] if all(math.dist(shift, shifts[0]) < 0.02 for shift in shifts) else None


def _bare(piece: Piece) -> Placed:
    left, top, right, bottom = piece.bounds
    return Placed(
        id=piece.id,
        name=piece.name,
        kind=piece.kind,
        picture=None,
        centre=((left + right) / 2, (top + bottom) / 2),
        size=(right - left, bottom - top),
        rotation=0.0,
        flips=Flips(),
        base=piece.base,
        tall=piece.tall,
        properties={},
        outlines=(piece.outline,),
        uphill=piece.uphill,
        opacity=1.0,
        visible=True,
        sort=piece.sort,
        breaks=piece.breaks,
    )
