"""A wall that rides on a swing bridge."""

import math

import pygame
from msgspec.structs import replace
from pygame import Vector2
from shapely import affinity

from game.core.space import Point
from game.table.terrain import Piece
from game.ui.art.lean import leaned
from game.ui.art.scenery.solid.block import Block
from game.ui.art.scenery.solid.raising import Body, raised
from game.ui.art.scenery.sprites import with_shadow

_SMOOTHED = 120_000  # pixels; a larger picture turns too slowly with filtering
_ASKEW = 0.06  # inches that its ends may turn before its picture is made again
_SHADOW = 1.2  # inches of its height that cast one; a longer shadow would hang off the deck


class Wall:
    def __init__(self, body: Body, pivot: Point, lag: float) -> None:
        """Walls with another `lag`, from 0 to 1, are made again in other frames of a swing."""
        self._body, self._pivot, self._lag = body, Vector2(pivot), lag
        self.piece = body.piece
        self._middle = Vector2(body.shape.centroid.coords[0])
        self._step = math.degrees(_ASKEW / max(0.5, body.shape.hausdorff_distance(body.shape.centroid)))
        self._angle = 0.0
        self._made: dict[tuple[bool, float | None], Block] = {}

    def block(self, swing: float, flat: bool, cut: float | None) -> Block:
        angle = (round(swing / self._step + self._lag) - self._lag) * self._step if swing % 15 else swing
        if angle != self._angle:
            self._angle, self._made = angle, {}
        if (flat, cut) not in self._made:
            self._made[flat, cut] = self._standing(angle, flat, cut)
        return self._made[flat, cut].moved(*(self._pivot + (self._middle - self._pivot).rotate(swing) - self._middle))

    def _standing(self, angle: float, flat: bool, cut: float | None) -> Block:
        """Turned about its own middle."""
        piece, shape, top, tints, light = self._body
        assert top
        picture = rotated(top.picture, angle)
        offset = (Vector2(top.picture.size) / top.scale / 2 + top.corner - self._middle).rotate(angle)
        x, y = self._middle + offset - Vector2(picture.size) / top.scale / 2
        top, shape = Block(picture, (x, y), top.scale), affinity.rotate(shape, angle, tuple(self._middle))
        block = top if flat else raised(Body(piece, shape, top, tints, light), top.scale, cut)
        floor = (0, 0) if flat else leaned((0, 0, piece.base))
        return with_shadow(block, shape, replace(piece, tall=min(piece.tall, _SHADOW)), floor)


def turned(piece: Piece, degrees: float, pivot: Point) -> Piece:
    corners = ((Vector2(corner) - pivot).rotate(degrees) + pivot for corner in piece.outline)
    return replace(piece, outline=tuple((x, y) for x, y in corners))


def rotated(picture: pygame.Surface, degrees: float) -> pygame.Surface:
    if degrees % 90 and picture.width * picture.height < _SMOOTHED:
        return pygame.transform.rotozoom(picture, -degrees, 1)
    return pygame.transform.rotate(picture, -degrees)
