"""Scroll areas."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from pygame import Rect

from game.ui.kit import theme
from game.ui.kit.canvas import Area
from game.ui.kit.interaction import Interaction

_GUTTER = 12
_NOTCH = 48
_SHORTEST_THUMB = 28
T = TypeVar("T")


@dataclass
class Scroll:
    """Draw the content from (`x`, `y`), `width` wide, moving `y` down as you go: where it ends is the content's end."""

    x: int
    y: int
    width: int
    view: Rect
    top: int  # where the content begins

    def in_view(self, items: Iterable[T], height: int, gap: int) -> Iterator[tuple[int, T, Rect]]:
        """Gives every item a row, and yields those that can be seen, each with its place in the list."""
        for place, item in enumerate(items):
            if (row := self.row(height, gap=gap)).colliderect(self.view):
                yield place, item, row

    def row(self, height: int, gap: int = 0) -> Rect:
        """The next row's rect. Skip drawing it unless it `colliderect`s the `view`."""
        rect = Rect(self.x, self.y, self.width, height)
        self.y += height + gap
        return rect


@dataclass
class _Position:
    offset: float = 0
    limit: int = 0
    grip: float = 0  # where on the thumb it is held


class Scrolling(Interaction):
    def __init__(self) -> None:
        super().__init__()
        self._positions: dict[str, _Position] = {}

    @contextmanager
    def scroll(self, id: str, rect: Area, *, follow: bool = False) -> Iterator[Scroll]:
        """A clipped column with a bar. With `follow` it stays at the end as it grows, until scrolled away from it."""
        view = Rect(rect)
        position = self._positions.setdefault(id, _Position())
        if self._under.scroll == id:
            position.offset = min(position.limit, max(0, position.offset - self.inputs.wheel.y * _NOTCH))
        top = view.y - round(position.offset)
        content = Scroll(view.x, top, view.width - _GUTTER, view, top)
        outer, self._scroll = self._scroll, id
        try:
            self.hotspot(id, view)
            with self.clip(view):
                yield content
            at_end = position.offset >= position.limit
            position.limit = max(0, content.y - top - view.height)
            position.offset = position.limit if follow and at_end else min(position.offset, position.limit)
            if position.limit and view.height > 0:
                self._scroll_bar(id, view, position)
        finally:
            self._scroll = outer

    def scroll_to(self, id: str, offset: float = 0) -> None:
        """Puts that much of the content above the top of the area."""
        self._positions.setdefault(id, _Position()).offset = max(0, offset)

    def scroll_to_end(self, id: str) -> None:
        """From where an area that follows will follow again."""
        position = self._positions.setdefault(id, _Position())
        position.offset = position.limit

    def _scroll_bar(self, id: str, view: Rect, position: _Position) -> None:
        length = max(_SHORTEST_THUMB, view.height**2 // (view.height + position.limit))
        travel = max(1, view.height - length)
        top = view.y + travel * position.offset / position.limit
        touch = self.hotspot(f"{id}.bar", (view.right - _GUTTER, view.y, _GUTTER, view.height))
        if touch.pressed:
            along = self.pointer.y - top
            position.grip = along if 0 <= along <= length else length / 2
        if touch.held:
            position.offset = position.limit * min(1, max(0, (self.pointer.y - position.grip - view.y) / travel))
        self.box((view.right - 6, view.y, 6, view.height), theme.RAISED, radius=3)
        self.box(
            (view.right - 6, top, 6, length), theme.MUTED if touch.hovered or touch.held else theme.FAINT, radius=3
        )
