"""Fills large areas. Copying a strip of the colour is about twice as fast as `Surface.fill`."""

from functools import lru_cache

from pygame import Rect, Surface

_STRIP = (1024, 16)
_LEAST_WORTH_COPYING = 20_000  # pixels


def flood(target: Surface, colour: tuple[int, ...], area: Rect) -> None:
    """With an opaque colour, and within the target's clip."""
    clip = target.get_clip()
    area = area.clip(clip)
    if area.width * area.height < _LEAST_WORTH_COPYING:
        target.fill(colour, area)
        return
    target.set_clip(area)
    strip = _strip(colour)
    columns, rows = range(area.left, area.right, strip.width), range(area.top, area.bottom, strip.height)
    target.fblits([(strip, (x, y)) for y in rows for x in columns])
    target.set_clip(clip)


@lru_cache(maxsize=32)
def _strip(colour: tuple[int, ...]) -> Surface:
    strip = Surface(_STRIP, depth=32)
    strip.fill(colour)
    return strip
