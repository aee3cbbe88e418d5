"""A map that has no pictures of its own."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from game.core.space import Point, Pos, bearing, flat_distance
from game.folders import MAPS
from game.table.plan import Layer, Plan, add_ladder, add_legs, prop, tileset
from game.table.plan.parts import UNFLIPPED
from game.table.plan.writing import Writer
from tools.terrain_art.ground import Cells, lay

_INCH = 40  # pixels, as its ground tiles have
_FENCE = 4.5
_LOOKOUT = 4.0


class Borrower:
    def __init__(self, title: str, size: tuple[int, int]) -> None:
        self.plan, self._size = Plan.blank(title, size, _INCH), size

    def pave(self, name: str, sheet: str, areas: Iterable[Cells], block: int = 0) -> None:
        """With shuffled blocks of a ground sheet, or else with the whole sheet over and over."""
        tiles, (width, depth) = tileset(sheet), self._size
        numbers = np.array([[tile.number for tile in row] for row in tiles.rows()])
        cells = np.full((depth, width), -1)
        for left, top, right, bottom in areas:
            if block:
                lay(cells, numbers, (left, top, right, bottom), block)
            else:
                rows, columns = np.ogrid[top:bottom, left:right]
                cells[top:bottom, left:right] = numbers[rows % len(numbers), columns % tiles.columns]
        squares = tuple(tuple((tiles.props[n], UNFLIPPED) if n >= 0 else None for n in row) for row in cells.tolist())
        self.plan = self.plan.with_layer(Layer(name, squares=squares))

    def put(
        self, key: str, x: float, y: float, turn: float = 0, scale: float = 1, base: float = 0, length: float = 0,
        **properties: float,
    ) -> int:  # fmt: skip
        """Centres a prop on (x, y). `length` stretches it along itself."""
        tile = prop(key)
        size = (length or tile.size[0] * scale, tile.size[1] * scale)
        self.plan, number = self.plan.add(tile, (x, y), turn, base, size=size, properties=dict(properties))
        return number

    def fence(self, start: Point, end: Point) -> None:
        length, turn = flat_distance(start, end), bearing(start, end)
        count = max(1, round(length / _FENCE))
        for index in range(count):
            x, y = (a + (b - a) * (index + 0.5) / count for a, b in zip(start, end, strict=True))
            self.put(f"tank-park/fence-4.5-{index % 3}", x, y, turn, length=length / count)

    def ladder(self, floor: int, near: Point) -> None:
        self.plan, _ = add_ladder(self.plan, floor, near)

    def watchtower(self, x: float, y: float) -> None:
        """Its ladder is on the north side."""
        floor = self.put("tank-park/lookout", x, y, base=_LOOKOUT)
        self.plan = add_legs(self.plan, floor)
        self.ladder(floor, (x, y - 3))
        self.put("tank-park/breastwork-4", x, y + 1.85, base=_LOOKOUT)
        for side in (-1, 1):
            self.put("tank-park/breastwork-3.4", x + side * 1.85, y, 90, base=_LOOKOUT)
            self.put("tank-park/breastwork-1.2", x + side * 1.4, y - 1.85, base=_LOOKOUT)

    def marker(self, name: str, pos: Pos, facing: float) -> None:
        self.plan = self.plan.with_marker(name, pos, facing)

    def zone(self, name: str, *corners: Point) -> None:
        self.plan = self.plan.with_zone(name, corners)

    def write(self, stem: str) -> Path:
        path = MAPS / f"{stem}.tmx"
        path.write_bytes(Writer(self.plan, MAPS, built_in=True).text())
        return path
