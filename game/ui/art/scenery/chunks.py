"""Draws big pictures at any size, by scaling only the squares in sight and remembering the latest."""

from collections import OrderedDict
from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.ui.art.scenery.bake import View

_SIDE = 192  # on screen
_LEAST_KEPT = 110  # about 16 MB


class _Span(NamedTuple):
    """A chunk's place along one axis, in the picture and in the scaled picture."""

    source: int
    source_length: int
    start: int
    length: int


class Chunks:
    def __init__(self, size: tuple[int, int], part: Callable[[View, pygame.Rect], pygame.Surface]) -> None:
        """`part` gives a part of one of the pictures, which are all of this size."""
        self._size, self._part = size, part
        self._most_kept: float = _LEAST_KEPT  # enough for the largest view yet, though only a strip is drawn now
        self._kept: OrderedDict[tuple[View, _Span, _Span], pygame.Surface] = OrderedDict()

    def draw(self, target: pygame.Surface, place: pygame.Rect, view: View) -> None:
        seen = place.clip(target.get_clip()).move(-place.x, -place.y)
        if not seen:
            return
        columns = _spans(self._size[0], place.width, seen.left, seen.right)
        rows = _spans(self._size[1], place.height, seen.top, seen.bottom)
        for row in rows:
            for column in columns:
                target.blit(self._chunk(view, column, row), (place.x + column.start, place.y + row.start))
        self._most_kept = max(self._most_kept, len(rows) * len(columns) * 1.3)
        while len(self._kept) > self._most_kept:
            self._kept.popitem(last=False)

    def _chunk(self, view: View, column: _Span, row: _Span) -> pygame.Surface:
        key = (view, column, row)
        if key not in self._kept:
            part = self._part(view, pygame.Rect(column.source, row.source, column.source_length, row.source_length))
            self._kept[key] = pygame.transform.smoothscale(part, (column.length, row.length))
        self._kept.move_to_end(key)
        return self._kept[key]


def _spans(source: int, scaled: int, first: int, last: int) -> list[_Span]:
    step = max(1, round(_SIDE * source / scaled))
    # When it enlarges, smoothscale blends toward its last pixel without reaching it. That pixel begins the next chunk.
    overlap = 1 if scaled > source else 0
    spans = []
    for begin in range(first * source // scaled // step * step, source, step):
        end = min(begin + step, source)
        start, stop = begin * scaled // source, end * scaled // source
        if start >= last:
            break
        if stop > max(start, first):
            spans.append(_Span(begin, min(end + overlap, source) - begin, start, stop - start))
    return spans
