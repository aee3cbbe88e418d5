"""Finds a table's art, bakes it or loads the last bake, and draws it."""

import pygame

from game.core.errors import BadInput
from game.core.space import Point
from game.folders import ROOT
from game.table.terrain import Table
from game.table.tiled import MapFile, read_map
from game.ui.scenery.bake import bake, picture_size
from game.ui.scenery.chunks import Chunks
from game.ui.scenery.store import Store
from game.ui.scenery.storeys import Storeys


class Scenery:
    """Making one can take seconds. It needs no display, so a worker thread can do it."""

    def __init__(self, table: Table) -> None:
        self._size = table.size
        self._storeys = Storeys(table)
        self.storeys: tuple[float, ...] = self._storeys.heights
        art = _art_of(table)
        store = Store(table, art)
        views = store.load(picture_size(table, self._storeys), len(self.storeys))
        if views is None:
            views = bake(table, art, self._storeys)
            store.save(views)
        self._views = views
        self._chunks = Chunks(views)

    def draw(self, target: pygame.Surface, origin: Point, zoom: float, storey: float) -> None:
        """`origin` is the pixel of the table's top left, and `zoom` is pixels per inch. Floors above `storey` fade."""
        size = (round(self._size[0] * zoom), round(self._size[1] * zoom))
        self._chunks.draw(target, pygame.Rect((round(origin[0]), round(origin[1])), size), self._storeys.at(storey))

    def thumbnail(self, size: tuple[int, int]) -> pygame.Surface:
        """The table with every storey, cropped about its middle to fill `size`."""
        view = self._views[-1]
        crop = pygame.Rect((0, 0), size).fit(view.get_rect())
        return pygame.transform.smoothscale(view.subsurface(crop.clip(view.get_rect())), size)


def _art_of(table: Table) -> MapFile | None:
    """The table's map, unless it is gone or would now show other terrain than the rules use."""
    if not table.source:
        return None
    try:
        art = read_map(ROOT / table.source)
    except BadInput:
        return None
    return art if (art.table.size, art.table.pieces) == (table.size, table.pieces) else None
