"""What a vehicle is made of."""

from collections.abc import Callable
from dataclasses import dataclass

from tools.figure_art.sculpt import Solid

Colour = tuple[int, int, int]


@dataclass(frozen=True)
class Livery:
    ground: Colour
    patches: tuple[Colour, ...] = ()
    patch_size: float = 110
    stretch: float = 1.0  # above 1, the patches become slanting stripes
    seed: int = 0


@dataclass(frozen=True)
class Piece:
    """A hull or a turret, centred on its pivot."""

    solids: list[Solid]
    marks: list[Solid]  # white decals, which take the crew's colour
    opened: list[Solid]  # added when the hatches are open


@dataclass(frozen=True)
class Design:
    livery: Livery
    gear: Callable[[float], list[Solid]]  # the tracks or legs, at a share of their cycle
    hull: Piece
    turret: Piece
