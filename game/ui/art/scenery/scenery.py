"""Finds a table's art, bakes it or loads the last bake, and draws it."""

from collections.abc import Callable, Iterable
from functools import partial

import numpy as np
import pygame
from msgspec.structs import replace

from game.core.space import Point
from game.storage.battles.kept_art import art_for
from game.table.rolling import pace_line
from game.table.terrain import Rearrangement, Table
from game.ui.art.lean import leaned
from game.ui.art.scenery.bake import View, bake
from game.ui.art.scenery.canvas import frame_of
from game.ui.art.scenery.chunks import Chunks
from game.ui.art.scenery.lamps import Pool
from game.ui.art.scenery.loose import Loose
from game.ui.art.scenery.passing import Passing, unbaked
from game.ui.art.scenery.peepholes import Peephole, Peepholes, Sight
from game.ui.art.scenery.pictures import is_baked
from game.ui.art.scenery.shimmer import Shimmer
from game.ui.art.scenery.sprites import SpriteMaker
from game.ui.art.scenery.store import Store
from game.ui.art.scenery.storeys import Storeys
from game.ui.art.scenery.swing.bridge import BridgeArt

_UNCHANGED = Rearrangement()


class Scenery:
    """Making one can take seconds. It needs no display, so a worker thread can do it."""

    def __init__(self, table: Table) -> None:
        self._size = table.size
        self._storeys = storeys = Storeys(table)
        self.storeys: tuple[float, ...] = storeys.heights
        art = art_for(table)
        table = art.table if art else table
        rolls = pace_line(table) is not None
        art, still = (art and unbaked(art), replace(table, pieces=())) if rolls else (art, table)
        lamps = [placed for placed in art.objects if placed.lamp and placed.visible] if art else []
        self.lamps = tuple(
            Pool((*placed.centre, placed.base), lamp.radius, lamp.colour)
            for placed in lamps
            if (lamp := placed.lamp) and lamp.strength
        )
        fixed = replace(table, pieces=tuple(piece for piece in still.pieces if is_baked(piece)))
        self._frame = frame = frame_of(fixed, storeys)
        left, top = leaned((0, 0, max([0, *(piece.top + 1 for piece in table.pieces)])))
        self.overhang: Point = (-left, -top)  # the most inches that are drawn to the left of the table, and above it
        self._store = Store(fixed, art, frame, self.storeys, lambda: bake(fixed, art, storeys, frame))
        self._chunks = Chunks(frame.size, self._store.part)
        maker = SpriteMaker(table, art, storeys, lamps)
        self._loose = Loose(still, storeys, maker, self._store)
        self._passing, self._rolled = Passing(table, maker) if rolls else None, (0.0, 0.0)
        has_bridge = any(piece.sort == "bridge" for piece in table.pieces)
        self._bridge = BridgeArt(table, storeys, maker) if has_bridge else None
        self._shimmer = Shimmer(table)
        self.is_animated = self._shimmer.has_wells
        self._peepholes = Peepholes(storeys)
        self._drawn = (View(), _UNCHANGED, 0.0)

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
        """`origin` is the pixel of the table's top left, and `zoom` is pixels per inch.

        At the top storey everything is solid. Above a lower `storey` floors are ghosts, and walls and buildings are
        cut down to stumps. The `flat` plan does not lean, and only its floors fade.

        A bridge is turned `swing` degrees clockwise, whatever `changes` says of it. `seconds` is the river's clock.
        """
        level = self._storeys.at(storey)
        view = View(level, flat) if flat or level < len(self.storeys) - 1 else View()
        self._drawn, self._store.shown = (view, changes, swing), view
        self._paint(target, origin, zoom, view, changes, swing, seconds)

    def roll(self, inches: float, lag: float) -> None:
        """From now on, the ground has rolled this far. In the midst of a roll all is drawn `lag` short of its place."""
        self._rolled = (inches, lag)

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
        view, changes, swing = self._drawn

        def paint(peeled: View) -> None:
            self._paint(target, origin, zoom, peeled, changes, swing, None)
            if finish:
                finish()

        sight, corner = Sight(view, partial(self._heights, swing), paint), (round(origin[0]), round(origin[1]))
        self._peepholes.draw(target, corner, zoom, windows, sight, (self._drawn, zoom, look))

    def read_ahead(self) -> None:
        """Reads the usual picture now, so that no frame waits for it."""
        self._store.read(View())

    def thumbnail(self, size: tuple[int, int]) -> pygame.Surface:
        """The flat plan with every storey, cropped about its middle to fill `size`."""
        picture, zoom = pygame.Surface(size, depth=32), max(size[0] / self._size[0], size[1] / self._size[1])
        origin = ((size[0] - self._size[0] * zoom) / 2, (size[1] - self._size[1] * zoom) / 2)
        self._paint(picture, origin, zoom, View(len(self.storeys) - 1, flat=True), _UNCHANGED, 0, None)
        return picture

    def _heights(self, swing: float, view: View, xs: np.ndarray, ys: np.ndarray) -> np.ndarray:
        heights = np.maximum(self._store.heights(view, xs, ys), self._loose.heights(view, self._drawn[1], xs, ys))
        return np.asarray(np.maximum(heights, self._bridge.heights(view, swing, xs, ys) if self._bridge else 0))

    def _paint(
        self,
        target: pygame.Surface,
        origin: Point,
        zoom: float,
        view: View,
        changes: Rearrangement,
        swing: float,
        seconds: float | None,
    ) -> None:
        corner, size = (round(origin[0]), round(origin[1])), [round(each * zoom) for each in self._size]
        table, clip = pygame.Rect(corner, size), target.get_clip()

        def grown(inches: Iterable[float]) -> pygame.Rect:
            left, top = (round(each * zoom) for each in inches)
            return table.union(table.move(-left, -top))

        target.set_clip(clip.clip(table if view.flat else grown(self.overhang)))
        if self._passing:
            rolled, lag = self._rolled
            target.set_clip(clip.clip(table))
            for start in (first := -round((rolled - lag) * zoom) % table.width, first - table.width):
                self._chunks.draw(target, table.move(start, 0), view)
            self._passing.draw(target, (corner[0] + round(lag * zoom), corner[1]), zoom, view.flat, changes)
            target.set_clip(clip)
            return
        self._chunks.draw(target, grown(each / self._frame.scale for each in self._frame.margin), view)
        if seconds is not None:
            self._shimmer.draw(target, table, zoom, seconds)
        self._loose.draw(target, corner, zoom, view, changes)
        if self._bridge:
            self._bridge.draw(target, corner, zoom, view, swing)
        target.set_clip(clip)
