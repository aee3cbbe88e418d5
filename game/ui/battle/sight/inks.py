"""The colours of each kind of shade."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.rules.common.surveying.survey import ShadeKind
from game.ui.kit import theme
from game.ui.kit.theme import Colour, faded

_NONE = (0, 0, 0, 0)
_CLEAR: Colour = (130, 225, 255)
_COVER: Colour = (255, 196, 84)
_CHARGE: Colour = (255, 92, 170)
_ENEMY: Colour = (255, 50, 44)
_ENEMY_COVER: Colour = (255, 170, 140)
_NIGHT: Colour = (4, 6, 14)
_EDGE_SLOPE = 0.38  # of a blurred edge: how much its share changes from one point of the grid to the next


class Ink(NamedTuple):
    fills: tuple[Colour, Colour, Colour]  # by grade, with alpha
    rims: tuple[Colour, Colour]  # round what is at least PARTLY, and round what is WHOLLY
    rim: float = 1.5  # logical units

    def outlined(self) -> "Ink":
        return self._replace(fills=(_NONE, _NONE, _NONE))


def ink_of(kind: ShadeKind, side: Colour) -> Ink:
    match kind:
        case "around":
            return Ink((faded(_NIGHT, 0.58), faded(_COVER, 0.09), faded(_CLEAR, 0.08)), (faded(_CLEAR, 0.3), _NONE), 1)
        case "ahead":
            return Ink((_NONE, faded(_COVER, 0.3), faded(_CLEAR, 0.27)), (faded(_COVER, 0.6), faded(_CLEAR, 0.8)))
        case "charge":
            return Ink((_NONE, _NONE, faded(_CHARGE, 0.05)), (faded(_CHARGE, 0.55), faded(_CHARGE, 1)), 2.6)
        case "watch":
            return Ink(
                (_NONE, faded(side, 0.13), faded(side, 0.27)), (faded(theme.mix(side, theme.BRIGHT, 0.3), 0.8), _NONE)
            )
        case "prowl":
            return Ink((_NONE, faded(side, 0.06), faded(side, 0.1)), (faded(side, 0.55), _NONE), 1.2)
        case "enemy":
            fills = (faded(_NIGHT, 0.42), faded(_ENEMY_COVER, 0.17), faded(_ENEMY, 0.34))
            return Ink(fills, (faded(_ENEMY_COVER, 0.75), faded(_ENEMY, 0.8)), 1.2)


@lru_cache(maxsize=8)
def palette(ink: Ink, spacing: float, scale: float) -> NDArray[np.uint32]:
    """A premultiplied pixel for each pair of shares, with the grid's points `spacing` pixels apart.

    A share is half at the edge itself, so the edge comes out crisp however far the grid is stretched.
    """
    pixels_in = (np.arange(256, dtype=np.float32) / 255 - 0.5) * max(spacing, 2.0) / _EDGE_SLOPE
    inside = (pixels_in + 0.5).clip(0, 1)[:, None]
    rim = (min(ink.rim * scale, spacing) / 2 + 0.5 - np.abs(pixels_in)).clip(0, 1)[:, None]
    none, partly, wholly, outer, inner = map(_premultiplied, (*ink.fills, *ink.rims))
    # First by the share that is PARTLY; then the share that is WHOLLY lays its fill and its rim over that.
    under, over = none + (partly - none) * inside, inner * rim
    under = under * (1 - outer[3] / 255 * rim) + outer * rim
    solid = wholly * (1 - outer[3] / 255 * rim) + outer * rim
    colours = under[None] + (solid - under)[None] * inside[:, None]
    colours = colours * (1 - over[:, None, 3:] / 255) + over[:, None]
    return np.ascontiguousarray(colours, dtype=np.uint8).view(np.uint32).ravel()


def _premultiplied(colour: Colour) -> NDArray[np.float32]:
    """In the order of a surface's bytes."""
    red, green, blue, alpha = (*colour, 255)[:4]
    return np.array([blue * alpha / 255, green * alpha / 255, red * alpha / 255, alpha], dtype=np.float32)
