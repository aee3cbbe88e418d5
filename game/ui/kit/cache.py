"""A store of drawn surfaces that is bounded by bytes, since they differ a thousandfold in size."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface

_ENTRY_BYTES = 512  # so that tiny surfaces are bounded in number too


class SurfaceCache:
    def __init__(self, megabytes: float) -> None:
        self._budget = megabytes * 2**20
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self.bytes = 0

    def get(self, draw: Callable[..., Surface], *arguments: Hashable) -> Surface:
        """The result of `draw(*arguments)`, which the caller must not change."""
        key = (draw, arguments)
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = self._surfaces[key] = draw(*arguments)
        self.bytes += _weight(surface)
        while self.bytes > self._budget:
            self.bytes -= _weight(self._surfaces.popitem(last=False)[1])
        return surface


def _weight(surface: Surface) -> int:
    return surface.width * surface.height * 4 + _ENTRY_BYTES
