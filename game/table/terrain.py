"""The fixed terrain of a table, as plain data. A save embeds it."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.core.space import Outline, Point, Pos

STOREY = 3.0
BASE_RADIUS = 0.5  # of a fighter, who is what paths and standing room are worked out for
HEADROOM = 1.25

Kind = Literal["wall", "building", "floor", "ladder", "ramp", "difficult", "very-difficult", "impassable"]
Sort = Literal["", "fence", "tank-trap", "debris", "hull", "river", "bridge"]


class Piece(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """One piece of terrain: a simple polygon that reaches from `base` up to `base + tall`.

    wall        Solid, and nobody stands on it: bulkheads, barricades, crates, barrels, pillars, parapets.
    building    Solid, with a roof to stand on.
    floor       A slab to stand on at `base`, with room underneath. `tall` is 0.
    ladder      Climbed at the outline's centre, which hangs just off the edge of the floor at its top.
    ramp        A solid wedge with four corners, rising by `tall` toward `uphill`.
    difficult, very-difficult, impassable
                Ground of that sort on the floor at `base`. It blocks no sight. `tall` is 0.

    To a fighter every wall is alike. Its `sort` matters to vehicles, which flatten a fence, shove debris, and are
    stopped dead by a tank trap. A hull is a vehicle where it stands; no map has one. A river is impassable
    ground that boats float on, and the pieces of a bridge swing together.
    """

    id: int
    name: str
    kind: Kind
    outline: Outline
    base: float = 0.0
    tall: float = 0.0
    uphill: Point | None = None  # a unit vector, for ramps
    sort: Sort = ""
    breaks: tuple[int, int] | None = None  # the Toughness and Wounds of a wall that a bike can smash

    @property
    def top(self) -> float:
        return self.base + self.tall

    @property
    def drawn_as(self) -> str:
        """Its class in Tiled."""
        return self.kind if self.sort in ("", "bridge", "hull") else self.sort

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        xs, ys = zip(*self.outline, strict=True)
        return (min(xs), min(ys), max(xs), max(ys))


class Zone(Struct, frozen=True):
    """A deployment zone. It holds every storey above its outline."""

    name: str
    outline: Outline

    @property
    def in_words(self) -> str:
        """Such as "the north zone", or "the yard" for one that is called that."""
        return self.name if self.name.lower().startswith("the ") else f"the {self.name} zone"


class Marker(Struct, frozen=True):
    """A named place that a scenario looks for, such as where a tank is parked."""

    name: str
    pos: Pos
    facing: float = 0.0


class Table(Struct, frozen=True, cache_hash=True):
    title: str
    size: Point
    pieces: tuple[Piece, ...] = ()
    zones: tuple[Zone, ...] = ()
    source: str = ""  # the map file that has its art: `maps/NAME.tmx` for the game's own, or else an absolute path
    markers: tuple[Marker, ...] = ()
    drawing: bytes = b""  # the map itself, packed, if the game made it: so its art needs no file (`tiled/drawings`)

    def surrounds(self, thick: float) -> list[Outline]:
        """Four rectangles that wall the table in."""
        w, h = self.size
        boxes = (
            (-thick, -thick, 0, h + thick),
            (w, -thick, w + thick, h + thick),
            (0, -thick, w, 0),
            (0, h, w, h + thick),
        )
        return [((x0, y0), (x1, y0), (x1, y1), (x0, y1)) for x0, y0, x1, y1 in boxes]

    @property
    def middle(self) -> Point:
        return (self.size[0] / 2, self.size[1] / 2)


class Rearrangement(Struct, frozen=True, cache_hash=True):
    """How a battle has changed its table. A piece that has moved is both removed and added, with the same id."""

    removed: tuple[int, ...] = ()
    added: tuple[Piece, ...] = ()

    def without(self, *ids: int) -> "Rearrangement":
        return Rearrangement(tuple(sorted({*self.removed, *ids})), tuple(p for p in self.added if p.id not in ids))

    def with_piece(self, piece: Piece) -> "Rearrangement":
        rest = self.without(piece.id)
        return Rearrangement(rest.removed, tuple(sorted((*rest.added, piece), key=lambda each: each.id)))


@lru_cache(maxsize=8)
def rearranged(table: Table, changes: Rearrangement) -> Table:
    """The table as it now stands."""
    if not changes.removed:
        return table
    kept = (piece for piece in table.pieces if piece.id not in changes.removed)
    return replace(table, pieces=(*kept, *changes.added))


def ramp_slope(ramp: Piece) -> tuple[float, float, float]:
    """The plane of a ramp's top, as (c, a, b) in z = c + a * x + b * y."""
    ux, uy = ramp.uphill or (0.0, -1.0)
    along = [x * ux + y * uy for x, y in ramp.outline]
    rise = ramp.tall / (max(along) - min(along))
    return (ramp.base - rise * min(along), rise * ux, rise * uy)


@lru_cache(maxsize=8)
def shared(table: Table) -> Table:
    """One object for all equal tables, so that looking up what was worked out for it costs nothing."""
    return table
