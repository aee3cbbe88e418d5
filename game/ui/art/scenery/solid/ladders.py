"""A ladder that climbs, at the very place where fighters climb it."""

from collections.abc import Sequence

import numpy as np
import pygame
import shapely

from game.core.space import Pos
from game.table.terrain import Piece
from game.ui.art.lean import leaned
from game.ui.art.scenery.relief import SLANT
from game.ui.art.scenery.solid.block import Block, blank
from game.ui.art.scenery.solid.shapes import footprint

_HALF = 0.36  # of its width, which lies east and west: any other way it would be seen nearly edge on
_RUNG = 0.43
_HANDHOLD = 0.5
_REACH = 1.5
_FINENESS = 3
_RAIL, _STEEL, _DARK, _SHADOW = (240, 196, 64), (226, 228, 224), (22, 22, 28), (6, 10, 22, 84)


Bars = tuple[Sequence[tuple[Pos, Pos]], tuple[int, ...], float]  # their ends, their colour and their width


class Floors:
    """The floors and roofs that ladders can lead to."""

    def __init__(self, pieces: list[Piece]) -> None:
        self._pieces, self._index = pieces, shapely.STRtree([footprint(piece) for piece in pieces])

    def nearest(self, head: shapely.Point, height: float) -> shapely.Geometry | None:
        near = (n for n in self._index.query(head.buffer(_REACH)) if abs(self._pieces[n].top - height) < 0.1)
        return min((self._index.geometries[n] for n in near), key=head.distance, default=None)


def ladder(piece: Piece, floors: Floors, scale: float) -> list[Block]:
    """Its shadow, its landing and itself."""
    x, y = footprint(piece).centroid.coords[0]
    base, top = piece.base, piece.top
    rails = [((x + side, y, base), (x + side, y, top + _HANDHOLD)) for side in (-_HALF, _HALF)]
    steps = np.linspace(base, top, max(2, round(piece.tall / _RUNG) + 1))[1:].tolist()
    rungs = [((x - _HALF, y, z), (x + _HALF, y, z)) for z in steps]

    def fallen(pos: Pos) -> Pos:
        rise = min(pos[2] - base, 3)
        return (pos[0] + SLANT[0] * rise, pos[1] + SLANT[1] * rise, base)

    shadow = _bars([([(fallen(a), fallen(b)) for a, b in (*rails, *rungs)], _SHADOW, 0.08)], scale)
    feet = [((x - _HALF - 0.08, y, base), (x + _HALF + 0.08, y, base))]
    bars = [
        (feet, _DARK, 0.2),
        (rungs, _DARK, 0.115),
        (rungs, _STEEL, 0.06),
        (rails, _DARK, 0.15),
        (rails, _RAIL, 0.085),
    ]
    upright = _bars(bars, scale)
    heights = np.clip((upright.places()[1] - y) / leaned((0, 0, 1))[1], base, top + _HANDHOLD)
    upright = upright._replace(heights=np.broadcast_to(heights, upright.picture.size))
    return [shadow._replace(heights=base), *_landing(x, y, top, floors, scale), upright]


def _landing(x: float, y: float, top: float, floors: Floors, scale: float) -> list[Block]:
    """A grating from its head to the floor that it serves."""
    head = shapely.Point(x, y)
    nearest = floors.nearest(head, top)
    if nearest is None or not 0.05 < head.distance(nearest) < _REACH:
        return []
    edge = pygame.Vector2(shapely.shortest_line(nearest, head).coords[0])
    way = (edge - (x, y)).normalize()
    side = way.rotate(90)
    start = pygame.Vector2(x, y) + way * _HALF * abs(way.x) - (0, 0.25 * abs(way.x))
    end = start + way * max(0.1, (edge - start).dot(way) + 0.08)
    half = side * (_HALF - 0.1 * abs(way.x))
    places = [start.lerp(end, share) for share in np.linspace(0, 1, max(2, round(start.distance_to(end) / 0.13)))]
    slats = [((at.x - half.x, at.y - half.y, top), (at.x + half.x, at.y + half.y, top)) for at in places]
    rims = list(zip(slats[0], slats[-1], strict=True))
    bars = [(slats + rims, _DARK, 0.15), (slats, (150, 156, 160), 0.06), (rims, _RAIL, 0.07)]
    return [_bars(bars, scale)._replace(heights=top + 0.05)]


def _bars(groups: Sequence[Bars], scale: float) -> Block:
    block = blank([leaned(end) for bars, _, _ in groups for bar in bars for end in bar], scale, 0.15)
    fine = block._replace(picture=pygame.transform.scale_by(block.picture, _FINENESS), scale=scale * _FINENESS)
    for bars, colour, width in groups:
        for bar in bars:
            first, last = fine.pixels([leaned(end) for end in bar])
            pygame.draw.line(fine.picture, colour, first, last, max(1, round(width * fine.scale)))
    return block._replace(picture=pygame.transform.smoothscale(fine.picture, block.picture.size))
