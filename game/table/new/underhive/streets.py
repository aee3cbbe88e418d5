"""The roads, whose middles stay clear for bikes, and the paving of the whole table."""

from collections.abc import Sequence

from game.table.new.paving import Paving
from game.table.new.site import Box, Site
from game.table.new.underhive.blocks import Block
from game.table.plan import Layer

LANE = 3.0
_SIDE_ROAD = 4
_BLOCK = 11  # the least ground between a side road and the next, or the table's end


def lay(site: Site) -> list[Box]:
    """Each road runs along its own width. Its twin is not listed, and the main road is first."""
    length, breadth, dice = site.length, site.breadth, site.dice
    wide = (6 if breadth >= 34 else 4) + breadth % 2 * (-1 if breadth >= 34 else 1)
    # On a large table the main road may step sideways as it crosses the middle.
    step = dice.choice((0, 3, 4, 5)) * dice.choice((-1, 1)) if min(length, breadth) >= 44 else 0
    middle = breadth / 2 + step
    if step:
        link = 6 - length % 2
        roads = [Box((length + link) / 4, middle, (length + link) / 2, wide)]
        roads.append(Box(length / 2, breadth / 2, 2 * abs(step) + wide, link, 90))
    else:
        roads = [Box(length / 2, middle, length, wide)]
    count = (length - _BLOCK) // 22
    for share in range(count):
        room = (length - _BLOCK) / count
        first = round(_BLOCK + room * share + _SIDE_ROAD / 2)
        places = range(first, first + max(1, round(room - _BLOCK - _SIDE_ROAD)))
        if clear_of_the_step := [x for x in places if not step or abs(x - length / 2) > 7]:
            x = dice.choice(clear_of_the_step)
            kerb = breadth / 2 + (step if x < length / 2 else -step) - wide / 2
            roads.append(Box(x, kerb / 2, kerb, _SIDE_ROAD, 90))
    for road in roads:
        site.claim(road, "road")
        site.claim(road._replace(width=road.width + 4 * (road.depth == _SIDE_ROAD), depth=LANE), "clear0")
    return roads


def pave(site: Site, roads: Sequence[Box], blocks: Sequence[Block]) -> list[Layer]:
    slabs, surfaces = Paving(site), Paving(site)
    slabs.lay("underhive/concrete", Box.between(0, 0, site.length, site.breadth), 3)
    for block in blocks:
        for box in site.both(block.box):
            sheet = "underhive/paving" if block.is_solid and site.dice.random() < 0.8 else "underhive/plating"
            surfaces.lay(sheet, box.grown(site.dice.uniform(1, 3)), 2)
    for road in roads[1:] or roads:
        for box in site.both(road):
            surfaces.lay("underhive/drain", box.part(0, (road.depth + 1) / 2, road.width, 1), 1)
    for box in (each for road in roads for each in site.both(road)):
        surfaces.lay("underhive/asphalt", box, 12)
    return [slabs.layer("Concrete"), surfaces.layer("Surfaces")]
