"""Where the platforms and buildings stand, and their ramps."""

from itertools import islice
from typing import NamedTuple

from game.core.space import Point, flat_distance
from game.table.new.site import PASSAGE, Box, Site, family
from game.table.new.underhive.fittings import places_along

NAMED_HOUSES = family("underhive", "pump-house hab-block")
_LONG_HOUSES = family("underhive", "turbine-hall toll-bridge/bonded-store")
_CISTERN = ("underhive/cistern",)
_HOUSES = [(NAMED_HOUSES, 7, 6), (NAMED_HOUSES, 7.5, 6), (_LONG_HOUSES, 9, 6), (_CISTERN, 7, 7)]
_STAGES = [(7.5, 6.5), (7, 6), (7, 6.5), (9.5, 6.5)]
_SPACING = 3.0
_GROUND_A_PAIR = 500  # square inches of table


class Block(NamedTuple):
    """A platform or a building."""

    box: Box
    keys: tuple[str, ...]
    is_solid: bool

    @property
    def inset(self) -> float:
        """How far from its corners its sides are straight."""
        return 2.1 if self.keys == _CISTERN else 0.0


def place_blocks(site: Site) -> list[Block]:
    """Platforms and buildings by turns, or a small platform where there is no room for more. The first has a ramp."""
    blocks: list[Block] = []
    houses = site.dice.sample(_HOUSES, len(_HOUSES))
    for number in range(max(2, round(site.area / _GROUND_A_PAIR))):
        wanted = houses[number // 2 % len(houses)] if number % 2 == 0 else ((), *site.dice.choice(_STAGES))
        for keys, width, depth in (wanted, ((), 5.5, 6.5)):
            if box := _best_place(site, (width, depth), bool(keys), blocks):
                blocks.append(Block(box, keys, bool(keys)))
                site.claim(box, "floor3", *(("solid0", "tall0") if keys else ()))
                break
        if number % 3 == 0 and blocks and not _ramp(site, blocks[-1]) and not number:
            return []
    return blocks


def _best_place(site: Site, size: Point, is_solid: bool, blocks: list[Block]) -> Box | None:
    """Of a few that are free: near the middle, and in line with the others, so that walkways can run straight."""
    others = [each for block in blocks for each in site.both(block.box)]

    def worth(box: Box) -> float:
        in_line = sum(min(abs(box.x - each.x), abs(box.y - each.y)) < 3 for each in others)
        apart = min((flat_distance(box[:2], each[:2]) for each in others), default=0)
        return min(apart, 13) + 2 * min(in_line, 2) - 0.1 * flat_distance(box[:2], (site.length / 2, site.breadth / 2))

    turns = (90, 90, 0) if site.is_upright else (0, 0, 90)  # so that most roofs can be read
    spots = (box._replace(x=round(box.x * 2) / 2, y=round(box.y * 2) / 2) for box in site.spots(size, 350, turns))
    free = (box for box in spots if site.is_free(box, 0.5 + is_solid, road=0.5 * is_solid, floor3=_SPACING))
    return max(islice(free, 5), key=worth, default=None)


def _ramp(site: Site, block: Block) -> bool:
    for side, along in places_along(site, block.box, max(2.2, block.inset + 1.4)):
        ramp = side.part(along, side.depth / 2 + 3, 3, 6)
        foot, head = ramp.part(0, 3.9, 3, 1.8), ramp.part(0, -3.75, 2.6, 1.5)
        body = ramp.part(0, 0.75, 3, 4.5)
        has_room = site.is_free(ramp, floor3=0, road=0, clear0=0) and site.is_free(foot, floor3=0)
        if has_room and site.is_free(body, 0.5, tall0=PASSAGE, floor3=0.7):
            site.pair("underhive/ramp-3x7", ramp)
            site.pair("underhive/stripes-3x0.75", ramp.part(0, 3.45, 3, 0.75))
            site.claim(ramp, "solid0", "tall0", "floor3")
            site.claim(foot, "clear0")
            site.claim(head, "clear3")
            return True
    return False
