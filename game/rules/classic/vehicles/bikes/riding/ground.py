"""The terrain as a bike meets it: for each floor and ramp, what is solid and what the ground is like."""

from functools import lru_cache
from typing import Literal

import numpy as np
import shapely

from game.core.space import Outline, Point, Pos
from game.rules.classic.vehicles.bikes.state import Bike
from game.table.edges import LEAST_DROP
from game.table.ground import ground
from game.table.motion import Thing
from game.table.motion.shapes import disc_of
from game.table.predicates import intersects_xy
from game.table.surfaces import FLAT, LEVEL_TOLERANCE, Floats, Shape, Surface, merged, shape_of
from game.table.terrain import HEADROOM, Piece, Table, ramp_slope

Going = Literal["clear", "difficult", "impassable", "river"]

KERB = 0.3  # the highest step that a bike rides up; onto the side of a ramp it manages LEAST_DROP
REACH = 1.9  # from a bike's middle to its furthest corner, at most
_BREAKS = (4, 1)  # the Toughness and Wounds of a fence or of debris, unless the map says otherwise
_GOINGS: dict[str, Going] = {"difficult": "difficult", "very-difficult": "impassable"}


def breaks(piece: Piece) -> tuple[int, int] | None:
    return piece.breaks or (_BREAKS if piece.sort in ("fence", "debris") else None)


def can_cross(bike: Bike, band: int, going: Going) -> bool:
    tops = {"clear": band, "difficult": bike.machine.difficult, "impassable": bike.machine.impassable, "river": -1}
    return band <= tops[going]


class Deck:
    """One floor or ramp. `pieces` holds what stands in the way there, by the id of its Thing."""

    def __init__(self, table: Table, surface: Surface) -> None:
        self.surface = surface
        found = [(piece, outline) for piece in table.pieces if (outline := _in_the_way(piece, surface))]
        self.things = [Thing(f"#{n}", outline) for n, (_, outline) in enumerate(found)]
        self.pieces = {thing.id: piece for thing, (piece, _) in zip(self.things, found, strict=True)}
        walls = (piece for piece, _ in found if piece.kind not in ("impassable", "ramp"))
        edges = (Piece(-1, "table's edge", "wall", outline) for outline in table.surrounds(5))
        self.walls = merged((*walls, *edges))  # to someone who is thrown
        self._discs = np.array([disc_of(thing) for thing in self.things]).reshape(-1, 3)
        patches = [p for p in table.pieces if surface.is_level and abs(p.base - surface.low) < LEVEL_TOLERANCE]
        self.patches: dict[Going, Shape] = {"river": merged(p for p in patches if p.sort == "river")}
        for kind in ("very-difficult", "difficult"):
            self.patches[_GOINGS[kind]] = merged(piece for piece in patches if piece.kind == kind)

    def near(self, a: Pos | Point, b: Pos | Point) -> list[Thing]:
        """What a bike could touch on its way from one to the other."""
        dx, dy = b[0] - a[0], b[1] - a[1]
        xs, ys = self._discs[:, 0] - a[0], self._discs[:, 1] - a[1]
        shares = ((xs * dx + ys * dy) / (dx * dx + dy * dy or 1.0)).clip(0, 1)
        close = np.hypot(xs - dx * shares, ys - dy * shares) <= self._discs[:, 2] + REACH
        return [self.things[n] for n in close.nonzero()[0]]

    def going(self, pos: Pos) -> Going:
        return next((kind for kind, area in self.patches.items() if intersects_xy(area, *pos[:2])), "clear")


class Decks:
    def __init__(self, table: Table) -> None:
        self._table, self.surfaces = table, ground(table).surfaces
        self._decks: dict[int, Deck] = {}

    def __getitem__(self, index: int) -> Deck:
        if index not in self._decks:
            self._decks[index] = Deck(self._table, self.surfaces[index])
        return self._decks[index]

    def heights(self, xs: Floats, ys: Floats) -> list[tuple[int, list[float]]]:
        """Each raised surface that any of the points is over, with its height at each; -1 where it is not."""
        over = ((n, s, intersects_xy(s.support, xs, ys)) for n, s in enumerate(self.surfaces) if n)
        return [(n, np.where(on, surface.heights(xs, ys), -1.0).tolist()) for n, surface, on in over if on.any()]

    def below(self, x: float, y: float, ceiling: float) -> tuple[float, int]:
        """The height and index of the highest surface here that is no higher than the ceiling."""
        found = ((s.height(x, y), n) for n, s in enumerate(self.surfaces) if n and s.low <= ceiling)
        held = [(z, n) for z, n in found if z <= ceiling and intersects_xy(self.surfaces[n].support, x, y)]
        return max(held, default=(0.0, 0))

    def at(self, pos: Pos) -> Deck:
        return self[self.below(pos[0], pos[1], pos[2] + KERB)[1]]


@lru_cache(maxsize=8)
def decks(table: Table) -> Decks:
    return Decks(table)


def _in_the_way(piece: Piece, surface: Surface) -> Outline:
    """The part of a piece that a bike on this surface cannot pass through."""
    z = surface.low
    if piece.kind == "impassable":
        return piece.outline if piece.sort != "river" and abs(piece.base - z) < LEVEL_TOLERANCE else ()
    if piece.kind not in ("wall", "building", "floor", "ramp"):
        return ()
    if not surface.is_level:
        if piece.kind == "ramp":
            return ()
        z = surface.height(*shapely.shortest_line(surface.support, shape_of(piece)).coords[0])
    if piece.base >= z + HEADROOM or piece.top <= z + FLAT:
        return ()
    return _too_high(piece, z + LEAST_DROP) if piece.kind == "ramp" else piece.outline


def _too_high(ramp: Piece, z: float) -> Outline:
    c, a, b = ramp_slope(ramp)
    corners = [(x, y, c + a * x + b * y - z) for x, y in ramp.outline]
    kept = []
    for (x, y, above), (next_x, next_y, next_above) in zip(corners, (*corners[1:], corners[0]), strict=True):
        if above > 0:
            kept.append((x, y))
        if (above > 0) != (next_above > 0):
            share = above / (above - next_above)
            kept.append((x + (next_x - x) * share, y + (next_y - y) * share))
    return tuple(kept) if ramp.top > z + LEVEL_TOLERANCE else ()
