"""The walkways between the blocks."""

import math
from collections.abc import Iterator
from itertools import combinations

from game.table.new.site import Box, Site, family, nearest_in_size
from game.table.new.underhive.blocks import Block

_WALKWAYS = family(
    "underhive", "walkway-5 walkway-8 walkway-9 toll-bridge/walkway-6 toll-bridge/walkway-12 walkway-17.5"
)


def join(site: Site, blocks: list[Block]) -> list[Box]:
    """The shortest walkways that make the first storey one, and some that make loops.

    None unless they join most of it. The odd block may stand alone, with its own ladders.
    """
    every = [block._replace(box=box) for block in blocks for box in site.both(block.box)]
    groups = list(range(len(every)))
    links = [(way, a, b) for a, b in combinations(range(len(every)), 2) for way in _ways(site, every[a], every[b])]
    links.sort(key=lambda link: sum(span.width for span in link[0]) + 5 * len(link[0]))
    walkways, joined = [], set()
    for way, a, b in links:
        is_wanted = groups[a] != groups[b] or (len(way) == 1 and way[0].width < 16 and site.dice.random() < 0.6)
        if (a, b) in joined or not is_wanted or not all(_has_room(site, span) for span in way):
            continue
        for first, second in ((a, b), (a ^ 1, b ^ 1)):  # a block's twin is next to it in the list
            joined |= {(first, second), (second, first)}
            groups = [groups[first] if each == groups[second] else each for each in groups]
        for span in way:
            site.claim(span, "floor3", "walkway")
            site.claim(span._replace(width=span.width + 2.6, depth=1.2), "clear3")
            pieces = math.ceil(span.width / 19)
            for index in range((pieces + 1) // 2 if site.both(span) == [span] else pieces):
                piece = span.part(span.width * ((index + 0.5) / pieces - 0.5), 0, span.width / pieces, 2)
                site.pair(nearest_in_size(_WALKWAYS, piece), piece, 3)
            walkways.append(span)
    return walkways if 4 * max(map(groups.count, groups)) >= 3 * len(groups) else []


def _has_room(site: Site, span: Box) -> bool:
    """Nothing is in its way, and nothing runs close beside it."""
    return site.is_free(span, 1, floor3=0) and site.is_free(span._replace(width=span.width - 2.5, depth=5), floor3=0)


def _ways(site: Site, first: Block, second: Block) -> Iterator[list[Box]]:
    """Straight across where they face each other, or else round a corner."""
    a, b = first.box.bounds, second.box.bounds
    edges = (first.inset + 1, second.inset + 1)
    for along in (0, 1):
        across = 1 - along
        low = max(a[across] + edges[0], b[across] + edges[1])
        high = min(a[across + 2] - edges[0], b[across + 2] - edges[1])
        start, end = min(a[along + 2], b[along + 2]), max(a[along], b[along])
        if low <= high:
            play = max(0, (high - low) / 2 - 0.7)
            is_own_twin = site.twin(first.box)[:2] == second.box[:2]
            at = (low + high) / 2 if is_own_twin else (low + high) / 2 + site.dice.choice((-1, 0, 1)) * play
            if end - start < 26:
                yield [_span(along, start, end, at)]
            continue
        out, at = first.box[across], second.box[along]
        leaves = a[along + 2] if at > first.box[along] else a[along]
        arrives = b[across] if out < second.box[across] else b[across + 2]
        onward, sideways = math.copysign(1, at - first.box[along]), math.copysign(1, second.box[across] - out)
        if 3 < (at - leaves) * onward < 18 and 4 < (arrives - out) * sideways < 18:
            yield [_span(along, leaves, at + onward, out), _span(across, out + sideways, arrives, at)]


def _span(along: int, start: float, end: float, at: float) -> Box:
    middle = (start + end) / 2
    return Box(at, middle, abs(end - start), 2, 90) if along else Box(middle, at, abs(end - start), 2)
