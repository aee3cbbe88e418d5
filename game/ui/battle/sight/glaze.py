"""Washes and lines as a see-through picture at one zoom, in tiles that are made as they come into view."""

from collections.abc import Generator, Iterator, Sequence

import numpy as np
import pygame
from pygame import Rect, Surface

from game.ui.battle.sight.grid import Grid
from game.ui.battle.sight.inks import Ink, palette
from game.ui.battle.sight.sampling import Line, Wash

_TILE = 128  # pixels, or near it
_LINE = (225, 225, 225, 225)  # premultiplied white
_Key = tuple[int, int]


class Glaze:
    def __init__(
        self, grid: Grid, washes: Sequence[tuple[Wash, Ink]], lines: Sequence[Line], zoom: float, scale: float
    ) -> None:
        self.grid, self._washes, self.lines, self.zoom, self.scale = grid, washes, lines, zoom, scale
        self._spacing = grid.cell * zoom
        self._span = max(2, round(_TILE / self._spacing))  # squares of the grid along a tile
        self._tiles: dict[_Key, Surface | None] = {}
        strokes = [line.strokes[:: 1 if line.band.main else 2] for line in lines]  # the lesser are dashed
        self._strokes = (np.concatenate([np.empty((0, 2, 2)), *strokes]) - grid.corner) * zoom
        self._main = np.repeat([line.band.main for line in lines], [len(each) for each in strokes])

    def at(self, zoom: float, scale: float) -> "Glaze":
        same = (zoom, scale) == (self.zoom, self.scale)
        return self if same else Glaze(self.grid, self._washes, self.lines, zoom, scale)

    def paint(self, target: Surface, origin: tuple[int, int]) -> None:
        """Within the target's clip."""
        x, y = self._corner(origin)
        tiles = ((self._tile(key), key) for key in self._keys(target.get_clip(), origin))
        placed = [(tile, (x + self._pixel(key[0]), y + self._pixel(key[1]))) for tile, key in tiles if tile]
        target.fblits(placed, pygame.BLEND_PREMULTIPLIED)

    def prepare(self, view: Rect, origin: tuple[int, int]) -> Generator[None, None, None]:
        for key in self._keys(view, origin):
            self._tile(key)
            yield

    def look_ahead(self, view: Rect, origin: tuple[int, int]) -> None:
        """Makes one tile that a pan would need next, and drops those that are far behind."""
        near = set(self._keys(view.inflate(_TILE, _TILE), origin))
        if missing := near - self._tiles.keys():
            self._tile(min(missing))
            kept = set(self._keys(view.inflate(3 * _TILE, 3 * _TILE), origin))
            self._tiles = {key: tile for key, tile in self._tiles.items() if key in kept}

    def _corner(self, origin: tuple[int, int]) -> tuple[int, int]:
        x, y = self.grid.corner * self.zoom
        return origin[0] + round(x), origin[1] + round(y)

    def _pixel(self, tiles: int) -> int:
        return round(tiles * self._span * self._spacing)

    def _keys(self, view: Rect, origin: tuple[int, int]) -> Iterator[_Key]:
        (x, y), size = self._corner(origin), self._span * self._spacing
        down, across = (-((1 - points) // self._span) for points in self.grid.floors.shape)
        for column in range(max(0, int((view.left - x - 1) // size)), min(across, int((view.right - x) // size) + 1)):
            for row in range(max(0, int((view.top - y - 1) // size)), min(down, int((view.bottom - y) // size) + 1)):
                yield column, row

    def _tile(self, key: _Key) -> Surface | None:
        if key not in self._tiles:
            self._tiles[key] = self._make(*key)
        return self._tiles[key]

    def _make(self, column: int, row: int) -> Surface | None:
        span, left, top = self._span, self._pixel(column), self._pixel(row)
        window = np.s_[row * span : (row + 1) * span + 1, column * span : (column + 1) * span + 1]
        down, across = self.grid.floors[window].shape
        size = (
            round((column * span + across - 1) * self._spacing) - left,
            round((row * span + down - 1) * self._spacing) - top,
        )
        tile = None
        for wash, ink in self._washes:
            shares = wash.shares[window]
            if ink.fills[0][-1] or shares.any():
                layer = self._coloured(shares, ink, size)
                if tile:
                    tile.blit(layer, special_flags=pygame.BLEND_PREMULTIPLIED)
                tile = tile or layer
        if inked := self._inked((left, top), size):
            if tile:
                tile.blit(inked, special_flags=pygame.BLEND_PREMULTIPLIED)
            tile = tile or inked
        return tile

    def _coloured(self, shares: np.ndarray, ink: Ink, size: tuple[int, int]) -> Surface:
        colours = palette(ink, round(1.3 ** round(np.log(self._spacing) / np.log(1.3)), 2), self.scale)
        pairs = np.ascontiguousarray(shares).view(np.uint16)[..., 0]
        if (pairs == pairs[0, 0]).all():
            pixels = np.full(size[0] * size[1], colours[pairs[0, 0]])
        else:
            small = pygame.image.frombuffer(pairs.astype(np.uint32).data, pairs.shape[::-1], "BGRA")
            stretched = pygame.transform.smoothscale(small, size)
            pixels = colours.take(np.frombuffer(stretched.get_buffer().raw, dtype=np.uint16)[::2])
        return pygame.image.frombuffer(pixels.data, size, "BGRA")

    def _inked(self, corner: tuple[int, int], size: tuple[int, int]) -> Surface | None:
        """Drawn twice the size and shrunk, which smooths the lines and their joints."""
        local = self._strokes - corner
        (near,) = ((local.max(axis=1) > -3) & (local.min(axis=1) < np.add(size, 3))).all(axis=1).nonzero()
        if not len(near):
            return None
        layer = Surface((2 * size[0], 2 * size[1]), pygame.SRCALPHA)
        for (start, end), main in zip((2 * local[near]).tolist(), self._main[near], strict=True):
            pygame.draw.line(layer, _LINE, start, end, round((3.2 if main else 2.2) * self.scale))
        return pygame.transform.smoothscale(layer, size)
