"""Everything that is stood on or climbed.

The site's claims are by storey: `solid3` is what stands on the first, and `clear3` must stay open there, as the head of
a ladder must. `floor3` is the storey itself.
"""

import math
from itertools import combinations

from game.core.space import bearing
from game.table.new.site import Box, Site, family, nearest_in_size
from game.table.new.underhive.blocks import NAMED_HOUSES, Block, place_blocks
from game.table.new.underhive.fittings import add_parapets, hang_ladders, legs_of, prop_up, stand
from game.table.new.underhive.walkways import join

_PLATFORMS = family(
    "underhive", "platform-7.5x6.5 platform-7x6 platform-7x6.5 platform-9.5x6.5 toll-bridge/platform-5.5x6.5"
)
_DECKS = family("toll-bridge", "deck-4.5x4-1 deck-4.5x4-2")


def build(site: Site) -> list[Block] | None:
    blocks = place_blocks(site)
    if len(blocks) < min(2, site.area // 500) or not (walkways := join(site, blocks)):
        return None
    for block in blocks:
        if block.is_solid:
            site.pair(block.keys, block.box, legible=True)
        else:
            site.pair(nearest_in_size(_PLATFORMS, block.box), block.box, 3)
            stand(site, block.box, 0)
    decks = _decks(site, blocks)
    for block in blocks:
        if not hang_ladders(site, block.box, 0, 2, block.inset):
            return None
    for walkway in walkways:
        prop_up(site, walkway)
        if walkway.width > 9:
            hang_ladders(site, walkway, 0, 1, 2)
    for box, base in (*((each.box, 3) for each in blocks if not each.inset), *((each, 3) for each in walkways)):
        add_parapets(site, box, base)
    for deck in decks:
        add_parapets(site, deck, 6)
    return blocks if decks else None


def _decks(site: Site, blocks: list[Block]) -> list[Box]:
    """A second storey in a corner of the blocks nearest the middle, and bridges between those that are near."""
    decks: list[Box] = []
    middle = (site.length / 2, site.breadth / 2)
    square = (each for each in blocks if not each.inset)
    # A deck would hide the name on a roof.
    for block in sorted(square, key=lambda each: (each.keys == NAMED_HOUSES, math.dist(each.box[:2], middle))):
        box = block.box
        across, down = (box.width - 4.5) / 2, (box.depth - 4) / 2
        for x, y in site.dice.sample([(-1, -1), (-1, 1), (1, -1), (1, 1)], 4):
            deck = box.part(x * across, y * down, 4.5, 4)
            fits = len(decks) < max(1, len(blocks) // 2) and all(site.is_free(leg, clear3=0) for leg in legs_of(deck))
            if fits and hang_ladders(site, deck, 3, 1, 0, box):
                stand(site, deck, 3)
                site.claim(deck, "floor6")
                decks.append(deck)
                break
    every = [each for deck in decks for each in site.both(deck)]
    for first, second in sorted(combinations(every, 2), key=lambda pair: math.dist(pair[0][:2], pair[1][:2])):
        start, end = first[:2], second[:2]
        bridge = Box(
            (start[0] + end[0]) / 2, (start[1] + end[1]) / 2, math.dist(start, end) - 1.6, 2, bearing(start, end)
        )
        between = bridge._replace(width=bridge.width - 5.6)
        if not 8 < bridge.width < 19 or not site.is_free(between, floor6=0):
            continue
        hides_a_walkway = all(site.taken["walkway"].is_near(bridge.part(at, 0, 1, 1), 0.5) for at in (-2, 2))
        if site.is_free(bridge, ladder3=0.2) and not hides_a_walkway:
            site.pair("underhive/walkway-12-high", bridge, 6)
            site.claim(bridge, "floor6", "clear6")
    for deck in decks:
        site.pair(_DECKS, deck, 6, legible=True)
    return decks
