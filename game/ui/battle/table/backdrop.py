"""Keeps the last picture of the lit ground, so that a frame paints only what has changed or slid into view."""

from collections.abc import Callable, Iterable

from pygame import Rect, Surface

from game.ui.kit import theme
from game.ui.kit.flood import flood


class Backdrop:
    def __init__(self) -> None:
        self._picture = Surface((0, 0), depth=32)
        self._look: object = None
        self._steady = False  # whether the last frame had the look of the one before
        self._origin: tuple[int, int] | None = None  # the table's, last frame; None while nothing is kept

    def draw(
        self, target: Surface, origin: tuple[int, int], look: object, changed: Iterable[Rect], paint: Callable[[], None]
    ) -> None:
        """Fills the target's clip. `paint` draws on the target, within whatever clip it finds.

        `look` holds all that `paint` depends on, but for the table's `origin` and the `changed` areas.
        """
        view = target.get_clip()
        was_steady, self._steady = self._steady, (view, look) == self._look
        if not self._steady:
            self._look, self._origin = (view, look), None
        if not (self._steady or was_steady) or not view:
            # One change is kept at once, but a second in a row is an animation, in which the copy would be wasted.
            flood(target, theme.BACKDROP, view)
            paint()
            return
        if self._picture.size != view.size:
            self._picture = Surface(view.size, depth=32)
        stale, corners = [view], _tiling(view, origin)
        if self._origin:
            target.fblits([(self._picture, corner) for corner in corners])
            kept = view.move(origin[0] - self._origin[0], origin[1] - self._origin[1])
            stale = [area for each in (*_uncovered(view, kept), *changed) if (area := each.clip(view))]
        for area in stale:
            target.set_clip(area)
            flood(target, theme.BACKDROP, area)
            paint()
            for x, y in corners:
                self._picture.blit(target, area.move(-x, -y), area)
        target.set_clip(view)
        self._origin = origin


def _tiling(view: Rect, origin: tuple[int, int]) -> list[tuple[int, int]]:
    """The picture wraps round, as if tiled over the table, so that panning moves none of it. Four tiles show."""
    x, y = view.x + (origin[0] - view.x) % view.width, view.y + (origin[1] - view.y) % view.height
    return [(x, y), (x - view.width, y), (x, y - view.height), (x - view.width, y - view.height)]


def _uncovered(view: Rect, kept: Rect) -> list[Rect]:
    """The strips of the view above, below and beside what is kept. Some are empty."""
    kept = kept.clip(view)
    if not kept:
        return [view]
    return [
        Rect(view.x, view.y, view.width, kept.top - view.top),
        Rect(view.x, kept.bottom, view.width, view.bottom - kept.bottom),
        Rect(view.x, kept.y, kept.left - view.left, kept.height),
        Rect(kept.right, kept.y, view.right - kept.right, kept.height),
    ]
