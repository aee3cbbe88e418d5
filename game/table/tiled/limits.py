"""How much a map may hold. docs/maps.md lists the same figures."""

from game.core.errors import BadInput

MEGABYTES = 16  # the map, its tilesets and its templates together
ELEMENTS = 300_000
TABLE_INCHES = 240
CELLS = 500_000  # over all tile layers, unpacked
TILES = 100_000  # over all tilesets
LAYERS = 500
GROUP_DEPTH = 30
OBJECTS = 10_000
LAMPS = 1_000
HEIGHTS = 200  # different ones, of floors and roofs: each is a level to find paths on
OVERHANG = 240  # inches that an object may reach beyond the table
PICTURE_PIXELS = 100_000_000
SHAPE_CORNERS = 1_000
CORNERS = 200_000
PROPERTIES = 50  # on any one thing
PIXELS = 10_000_000  # any coordinate or size


class Allowance:
    """A running count, which refuses the map before the work that would pass its limit is done."""

    def __init__(self, limit: int, of: str) -> None:
        self._limit = limit
        self._of = of
        self._spent = 0

    def spend(self, count: int, place: str) -> None:
        self._spent += count
        if self._spent > self._limit:
            raise BadInput(f"{place}: the map is over the limit of {self._limit:,} {self._of}")
