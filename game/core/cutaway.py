"""A line of fire seen from the side. A point in it is inches along the line from the shooter, and inches up."""

from typing import Literal

from msgspec import Struct

from game.core.space import Outline, Point


class Figure(Struct, frozen=True):
    at: Point  # its feet
    height: float
    vehicle: bool = False


class Solid(Struct, frozen=True):
    name: str
    kind: Literal["terrain", "body", "cloud"]
    outline: Outline
    blocks: bool  # it stops one of the rays


class Cutaway(Struct, frozen=True):
    shooter: Figure
    target: Figure
    eye: Point
    solids: tuple[Solid, ...]
    # To the target's nine points: three columns from the shooter's left, each from the feet up.
    ends: tuple[Point, ...]
    cuts: tuple[Point | None, ...]  # where each ray is stopped, if it is
    cover: Literal["open", "partial", "full", "unseen"]
    caption: str
