"""A store of drawn surfaces that is bounded by bytes, since they differ a thousandfold in size."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from weakref import WeakSet

from pygame import Surface

_ENTRY_BYTES = 512  # so that tiny surfaces are bounded in number too
_caches: "WeakSet[SurfaceCache]" = WeakSet()


class SurfaceCache:
    """Its surfaces are shared: the caller must not change them."""

    def __init__(self, megabytes: float) -> None:
        self.budget = megabytes * 2**20
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self.bytes = 0
        _caches.add(self)

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = self._surfaces[key] = make()
        self.bytes += _weight(surface)
        while self.bytes > self.budget:
            self.bytes -= _weight(self._surfaces.popitem(last=False)[1])
        return surface

    def drawn(self, draw: Callable[..., Surface], *arguments: Hashable) -> Surface:
        """The result of `draw(*arguments)`."""
        return self.get((draw, arguments), lambda: draw(*arguments))

    def empty(self) -> None:
        self._surfaces.clear()
        self.bytes = 0


def empty_every_cache() -> None:
    """Between battles, which seldom share their pictures."""
    for cache in _caches:
        cache.empty()


def _weight(surface: Surface) -> int:
    return surface.width * surface.height * 4 + _ENTRY_BYTES
