"""A cache bounded by memory, because a picture at close zoom is a hundred times the size of a far one."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame


class SurfaceCache:
    def __init__(self, megabytes: float) -> None:
        self.pixel_limit = int(megabytes * 2**20 / 4)
        self.pixels = 0
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = self._surfaces[key] = make()
        self.pixels += surface.width * surface.height
        while self.pixels > self.pixel_limit:
            _, oldest = self._surfaces.popitem(last=False)
            self.pixels -= oldest.width * oldest.height
        return surface
