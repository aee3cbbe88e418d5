"""Keeps the last picture of the lit ground, so that a frame paints only what has changed or slid into view."""

from collections.abc import Callable, Iterable

from pygame import Rect, Surface

from game.ui.flood import flood
from game.ui.kit import theme


class Backdrop:
    def __init__(self) -> None:
        self._picture = Surface((0, 0), depth=32)
        self._look: object = None
        self._origin: tuple[int, int] | None = None  # of the table in the picture; None while that is out of date

    def draw(
        self, target: Surface, origin: tuple[int, int], look: object, changed: Iterable[Rect], paint: Callable[[], None]
    ) -> None:
        """Fills the target's clip, which must be clear. `paint` draws on the target, within whatever clip it finds.

        `look` holds all that `paint` depends on, but for the table's `origin` and the `changed` areas.
        """
        view = target.get_clip()
        if (view, look) != self._look:
            # Nothing is kept until the look holds for a second frame: in an animation the copy would be wasted.
            self._look, self._origin = (view, look), None
            paint()
            return
        stale = [view]
        if self._origin:
            kept = view.move(origin[0] - self._origin[0], origin[1] - self._origin[1])
            target.blit(self._picture, kept)
            stale = [area for each in (*_uncovered(view, kept), *changed) if (area := each.clip(view))]
        for area in stale:
            target.set_clip(area)
            flood(target, theme.BACKDROP, area)
            paint()
        target.set_clip(view)
        if stale:
            self._keep(target, view)
        self._origin = origin

    def _keep(self, target: Surface, view: Rect) -> None:
        if self._picture.size != view.size:
            self._picture = Surface(view.size, depth=32)
        self._picture.blit(target, (0, 0), view)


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
