"""Finds a table's art, bakes it or loads the last bake, and draws it."""

from collections.abc import Callable, Iterable

import pygame
from msgspec.structs import replace

from game.core.space import Point
from game.storage.battles.kept_art import art_for
from game.table.terrain import Rearrangement, Table
from game.ui.art.scenery.bake import bake, picture_size
from game.ui.art.scenery.bridge import BridgeArt
from game.ui.art.scenery.chunks import Chunks
from game.ui.art.scenery.lamps import Pool
from game.ui.art.scenery.loose import Loose
from game.ui.art.scenery.peepholes import Peephole
from game.ui.art.scenery.pictures import is_baked
from game.ui.art.scenery.shimmer import Shimmer
from game.ui.art.scenery.sprites import SpriteMaker
from game.ui.art.scenery.store import Store
from game.ui.art.scenery.storeys import Storeys

_UNCHANGED = Rearrangement()


class Scenery:
    """Making one can take seconds. It needs no display, so a worker thread can do it."""

    def __init__(self, table: Table) -> None:
        self._size = table.size
        self._storeys = Storeys(table)
        self.storeys: tuple[float, ...] = self._storeys.heights
        art = art_for(table)
        table = art.table if art else table
        lamps = [placed for placed in art.objects if placed.lamp and placed.visible] if art else []
        self.lamps = tuple(
            Pool(placed.centre, lamp.radius, lamp.colour) for placed in lamps if (lamp := placed.lamp) and lamp.strength
        )
        maker = SpriteMaker(table, art, self._storeys, lamps)
        self._loose = Loose(table, self._storeys, maker)
        has_bridge = any(piece.sort == "bridge" for piece in table.pieces)
        self._bridge = BridgeArt(table, self._storeys, maker) if has_bridge else None
        self._shimmer = Shimmer(table)
        self.is_animated = self._shimmer.has_wells
        fixed = replace(table, pieces=tuple(piece for piece in table.pieces if is_baked(piece)))
        store = Store(fixed, art)
        views = store.load(picture_size(table, self._storeys), len(self.storeys))
        if views is None:
            views = bake(fixed, art, self._storeys)
            store.save(views)
        self._views = views
        self._chunks = Chunks(views)

    def draw(
        self,
        target: pygame.Surface,
        origin: Point,
        zoom: float,
        storey: float,
        changes: Rearrangement = _UNCHANGED,
        swing: float = 0.0,
        seconds: float = 0.0,
        flat: bool = False,
    ) -> None:
        """`origin` is the pixel of the table's top left, and `zoom` is pixels per inch. Floors above `storey` fade.

        A bridge is turned `swing` degrees clockwise, whatever `changes` says of it. `seconds` is the river's clock.
        """
        size = (round(self._size[0] * zoom), round(self._size[1] * zoom))
        place, level = pygame.Rect((round(origin[0]), round(origin[1])), size), self._storeys.at(storey)
        self._chunks.draw(target, place, level)
        self._shimmer.draw(target, place, zoom, seconds)
        self._loose.draw(target, place, zoom, level, changes)
        if self._bridge:
            self._bridge.draw(target, place, zoom, level, swing)

    def reveal(
        self,
        target: pygame.Surface,
        origin: Point,
        zoom: float,
        windows: Iterable[Peephole],
        finish: Callable[[], None] | None = None,
        look: object = None,
    ) -> None:
        """Fades what hides these places in the picture that `draw` last drew. Call it each frame, after the backdrop.

        A place that nothing hides costs next to nothing. `finish` paints what lies over the scenery, such as marks
        and the night, on `target` within whatever clip it finds. `look` holds all that `finish` depends on: a faded
        patch is kept until that changes.
        """

    def thumbnail(self, size: tuple[int, int]) -> pygame.Surface:
        """The table with every storey, cropped about its middle to fill `size`."""
        view = self._views[-1]
        crop = pygame.Rect((0, 0), size).fit(view.get_rect())
        picture = pygame.transform.smoothscale(view.subsurface(crop.clip(view.get_rect())), size)
        zoom = max(size[0] / self._size[0], size[1] / self._size[1])
        place = pygame.Rect(0, 0, self._size[0] * zoom, self._size[1] * zoom).move_to(center=picture.get_rect().center)
        self._loose.draw(picture, place, zoom, len(self.storeys) - 1, _UNCHANGED)
        if self._bridge:
            self._bridge.draw(picture, place, zoom, len(self.storeys) - 1, 0)
        return picture
