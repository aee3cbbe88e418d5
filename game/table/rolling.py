"""Tables that roll: the ground slides west and comes round again, and the terrain passes with it."""

from msgspec.structs import replace

from game.table.terrain import Piece, Table

PACE_LINE = "pace-line"  # the marker that says a map rolls, and how far east anyone may go
_PASSING = ("wall", "difficult", "very-difficult", "impassable")


def pace_line(table: Table) -> float | None:
    """None if the table cannot roll. Only what stands on the ground, with nothing on top of it, can pass."""
    can_pass = all(piece.kind in _PASSING and not piece.base and piece.sort != "river" for piece in table.pieces)
    return next((marker.pos[0] for marker in table.markers if marker.name == PACE_LINE and can_pass), None)


def shifted(piece: Piece, across: float, down: float = 0.0) -> Piece:
    return replace(piece, outline=tuple((round(x + across, 3), round(y + down, 3)) for x, y in piece.outline))
