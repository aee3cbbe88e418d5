"""Where the battle screen's parts are, in logical units."""

from typing import NamedTuple

from pygame import Rect

_TOP = 46
_BOTTOM = 104
_FOOT = 104


class Layout(NamedTuple):
    top: Rect
    left: Rect
    log: Rect
    foot: Rect  # the button that moves the game on
    bottom: Rect
    table: Rect  # what the panels leave clear

    @classmethod
    def of(cls, window: Rect) -> "Layout":
        side = 248 if window.width < 1500 else 272
        height, middle = window.height - _TOP, window.width - 2 * side
        right = Rect(window.width - side, _TOP, side, height)
        return cls(
            top=Rect(0, 0, window.width, _TOP),
            left=Rect(0, _TOP, side, height),
            log=Rect(right.x, right.y, side, height - _FOOT),
            foot=Rect(right.x, right.bottom - _FOOT, side, _FOOT),
            bottom=Rect(side, window.height - _BOTTOM, middle, _BOTTOM),
            table=Rect(side, _TOP, middle, height - _BOTTOM),
        )
