"""A layer of ground tiles."""

from game.table.new.site import Box, Site
from game.table.plan import Layer, tileset
from game.table.plan.parts import UNFLIPPED, Square


class Paving:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._columns, self._rows = site.plan.cells
        self._squares: list[list[Square]] = [[None] * self._columns for _ in range(self._rows)]

    def lay(self, key: str, box: Box, block: int = 0) -> None:
        """In square blocks cut from a sheet and shuffled, or with no `block` the whole sheet over and over."""
        sheet, dice = tileset(key).rows(), self._site.dice
        across, down = (block, block) if block else (len(sheet[0]), len(sheet))
        corners = [(x, y) for y in range(0, len(sheet), down) for x in range(0, len(sheet[0]), across)]
        left, top, right, bottom = (max(0, round(edge)) for edge in self._site.on_the_table(box).bounds)
        right, bottom = min(right, self._columns), min(bottom, self._rows)
        deck: list[tuple[int, int]] = []
        for y in range(top, bottom, down):
            for x in range(left, right, across):
                deck = deck or dice.sample(corners, len(corners))
                column, row = deck.pop()
                count = min(across, right - x)
                for line in range(min(down, bottom - y)):
                    tiles = sheet[row + line][column : column + count]
                    self._squares[y + line][x : x + count] = [(tile, UNFLIPPED) for tile in tiles]

    def layer(self, name: str) -> Layer:
        return Layer(name, squares=tuple(map(tuple, self._squares)))
