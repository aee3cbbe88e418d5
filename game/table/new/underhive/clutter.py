"""Cover and bad ground."""

from collections.abc import Sequence

from game.table.new.site import PASSAGE, Box, Site, box_of, family
from game.table.new.underhive.blocks import Block
from game.table.plan import prop
from game.table.surfaces import HIGHEST_CROSSABLE

SLUDGE = "#ff9cd054"


def _props(names: str) -> tuple[str, ...]:
    return family("underhive", names)


_CONTAINERS = _props("container-blue container-green container-ochre container-red container-teal")
_TANKS, _VATS = _props("tank-bone tank-red tank-teal"), _props("vat-ochre vat-sludge")
_BARRELS, _CRATES = _props("barrels-0 barrels-1 barrels-2"), _props("crate-green crate-timber")
_BARRICADES = _props("barricade-0 barricade-1 barricade-2")
_POOLS = _props("pool-8x5-0 pool-5x4-0 pool-9x7-0-deep pool-5x4-1")
# Each sort, largest first, with how many pairs a table of 48" by 48" has, and how many degrees it may lie askew.
_COVER = [
    (_CONTAINERS, 2.6, 6), (_TANKS, 1.5, 0), (_VATS, 1.4, 0), (_props("boiler"), 1, 0),
    (_props("bulkhead-4"), 1.5, 0), (_props("generator"), 1.5, 0), (_props("bulkhead-3"), 4, 0),
    (_props("crates"), 1.5, 15), (_props("pipes-6"), 0.7, 0), (_props("pipes-4"), 1.5, 0),
    (_props("sandbags"), 3, 10), (_BARRICADES, 4, 16), (_BARRELS, 2.5, 30), (_CRATES, 2, 30),
]  # fmt: skip


def scatter(site: Site, roads: Sequence[Box], blocks: Sequence[Block]) -> None:
    _spill(site)
    for road in roads:
        _line_the_kerbs(site, road)
    for keys, pairs, askew in _COVER:
        for _ in range(_share(site, pairs)):
            _cover(site, keys, askew)
    for _ in range(_share(site, 2)):
        spots = site.spots(prop("underhive/rubble-0").size, 40)
        if box := next((each for each in spots if site.is_free(each.grown(-0.7), clear0=0.6, solid0=0, spill=1)), None):
            site.pair(f"underhive/rubble-{site.dice.randrange(2)}", box)
            site.claim(box, "spill")
    for block in blocks:
        _furnish(site, block)


def _share(site: Site, pairs: float) -> int:
    """For this size of table."""
    return int(pairs * site.area / 48**2 + site.dice.random())


def _spill(site: Site) -> None:
    first = site.dice.randrange(len(_POOLS)) if site.area > 1500 else 1
    for number in range(max(1, _share(site, 2))):
        key = _POOLS[(first + number) % len(_POOLS)]
        for box in site.spots(prop(key).size, 80, (0, 90, 180, 270), 20):
            water = box.grown(-0.6)
            if site.is_free(water, 0.3, road=0.5, solid0=0, clear0=0, spill=4) and site.is_free(
                box.grown(-1.6), floor3=0
            ):
                site.pair(key, box)
                site.claim(water, "spill")
                site.glow(box[:2], 0, SLUDGE, round(box.width * 0.75, 1), 0.65)
                break


def _line_the_kerbs(site: Site, road: Box) -> None:
    if road.depth < 5:
        return
    for _ in range(round(road.width / (2 if site.both(road) == [road] else 1))):
        keys = site.dice.choice((_props("barrier"), _props("barrier"), _BARRICADES, _props("sandbags")))
        at = road.at(site.dice.uniform(-0.5, 0.5) * road.width, site.dice.choice((-1, 1)) * (road.depth / 2 - 0.55))
        box = box_of(keys[0], at, road.turn + site.dice.randint(-6, 6))
        if site.is_free(box, 0.3, clear0=0, solid0=0.3, kerb=4.2):
            site.pair(keys, box)
            site.claim(box, "solid0", "kerb")


def _cover(site: Site, keys: Sequence[str], askew: float) -> None:
    """In the emptiest place that can be found. What cannot be climbed over always leaves a way round."""
    first = prop(keys[0])
    is_tall = first.tall > HIGHEST_CROSSABLE
    for number, box in enumerate(site.spots(first.size, 120, (0, 90, 180, 270), askew)):
        gap = max(PASSAGE if is_tall else 1.1, 3 - number / 30)
        if not site.is_free(box, 0.2, road=0, clear0=0.2, solid0=gap, spill=0):
            continue
        if is_tall and (_is_in_a_corner(site, box) or not site.is_free(box, floor3=0)):
            continue
        site.pair(keys, box, legible=True)
        site.claim(box, "solid0", *["tall0"] * is_tall)
        if keys == _VATS:
            site.glow(box[:2], 0, SLUDGE, 3.5, 0.5)
        if keys == _CONTAINERS and site.is_free(bay := Box(*box[:2], 6.5, 4, round(box.turn / 90) * 90), road=0):
            site.pair("underhive/bay-6.5x4", bay)
        if first.tall > 1.5 and site.dice.random() < 0.6:
            _stack_beside(site, box)
        return


def _is_in_a_corner(site: Site, box: Box) -> bool:
    left, top, right, bottom = box.bounds
    return max(min(left, site.length - right), min(top, site.breadth - bottom)) < PASSAGE


def _stack_beside(site: Site, large: Box) -> None:
    keys = site.dice.choice((_BARRELS, _CRATES))
    width, depth = prop(keys[0]).size
    for side in site.dice.sample(large.sides(), 4):
        along, turn = site.dice.uniform(-0.4, 0.4) * side.width, site.dice.randint(-12, 12)
        box = side.part(along, (side.depth + depth) / 2 + 0.25, width, depth, turn)
        if site.is_free(box, 0.1, road=0, clear0=0.1, solid0=0) and site.is_free(
            box.part(0, 1, width, depth), solid0=0
        ):
            site.pair(keys, box)
            site.claim(box, "solid0")
            return


def _furnish(site: Site, block: Block) -> None:
    """Something to hide behind upstairs."""
    keys = _props("fan") if block.is_solid else _CRATES
    for _ in range(0 if block.inset else 8):
        across, down = (site.dice.choice((-1, 1)) * (side / 2 - 1.4) for side in block.box[2:4])
        turn = block.box.turn + (0 if block.is_solid else site.dice.randint(-15, 15))
        box = box_of(keys[0], block.box.at(across, down), turn, 1 if block.is_solid else 0.85)
        if site.is_free(box, clear3=0.1, solid3=1, parapet3=0, floor6=0):
            site.pair(keys, box, 3)
            site.claim(box, "solid3")
            return
