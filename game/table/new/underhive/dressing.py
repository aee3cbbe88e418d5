"""Paint, grime and lamps."""

import math
from collections.abc import Sequence

from game.table.new.site import Box, Site, box_of, family, nearest_in_size
from game.table.new.underhive.blocks import Block
from game.table.new.underhive.clutter import SLUDGE
from game.table.plan import prop

_LINES = family("underhive", "line-13 line-21 line-31")
_SIGNS = family("underhive", "sign-dock-2 sign-keep-out sign-no-exit sign-toxic sign-13")
_SKULLS = family("underhive", "skull-bone skull-orange skull-yellow")
_CABLES = family("underhive", "cables-0 cables-1")
_GRIME = family("underhive", "litter-0 litter-1 litter-2 litter-3 " * 2 + "oil-0 oil-1 oil-2 oil-3")
_SODIUM, _ALARM, _ARC = family("underhive", "lamp-sodium lamp-alarm lamp-arc")
_LAMPS = (_SODIUM,) * 5 + (_ARC, _ARC, _ALARM)
_LIGHT: dict[str, dict[str, float]] = {
    _SODIUM: {},
    _ALARM: {"radius": 5.5, "strength": 0.75},
    _ARC: {"radius": 5, "strength": 0.7},
}


def mark(site: Site, roads: Sequence[Box]) -> None:
    """None of it has rules, so it has no twin."""
    every = [each for road in roads for each in site.both(road)]
    for road in every:
        _paint(site, road, [each for each in every if each is not road])
    for keys, inches, turns in ((_SIGNS, 380, (0, 0, 90)), (_SKULLS, 700, ()), (("underhive/manhole",), 280, (0,))):
        for _ in range(math.ceil(site.area / inches)):
            key = site.deal(keys)
            for box in site.spots(prop(key).size, 40, turns, 2):
                suits = keys != _SIGNS or not site.taken["road"].is_near(box, 0)
                if suits and site.is_free(box.grown(-0.2), 0.4, solid0=0, paint=0.4, spill=0, floor3=0):
                    site.put(key, box, legible=True)
                    site.taken["paint"].add(box.shape)
                    break
    for keys, inches in ((_CABLES, 550), (_GRIME, 33)):
        for box in site.spots((0, 0), site.area // inches):
            key = site.deal(keys)
            site.put(key, box_of(key, box[:2], box.turn, round(site.dice.uniform(0.8, 1.2), 1)))


def _paint(site: Site, road: Box, others: Sequence[Box]) -> None:
    dice = site.dice
    for side in (-1, 1):
        # The line along a kerb stops where another road joins.
        start, ends = -road.width / 2, [step - road.width / 2 for step in range(1, round(road.width) + 1)]
        for end in (*ends, math.inf):
            beyond = road.part(min(end, road.width) - 0.5, side * (road.depth / 2 + 0.5), 0.1, 0.1).shape
            if end == math.inf or any(each.shape.intersects(beyond) for each in others):
                stop = min(end - 1, road.width / 2)
                if stop - start >= 4:
                    line = road.part((start + stop) / 2, side * (road.depth / 2 - 0.2), stop - start, 0.25)
                    site.put(nearest_in_size(_LINES, line), line)
                start = end
    count = round(road.width / 20)
    for number in range(count):
        length = road.width / count
        middle = length * (number + 0.5) - road.width / 2
        site.put("underhive/line-17-dashed", road.part(middle, 0, length - 3, 0.25))
        way = dice.choice((-1, 1))
        arrow = road.part(middle + dice.uniform(-5, 5), way * road.depth / 4.4, 2.5, 1.25, 90 - 90 * way)
        site.put("underhive/arrow", arrow)
        site.taken["paint"].add(arrow.shape)
        site.put(
            "underhive/skid", road.part(middle + dice.uniform(-5, 5), 0, 9, 2, dice.uniform(-15, 15) + 90 * way - 90)
        )
        slow = road.part(middle + dice.uniform(-6, 6), -way * road.depth / 4.2, 3, 1)
        if dice.random() < 0.3 and site.is_free(slow, solid0=0, floor3=0, paint=0.3):
            site.put("underhive/sign-slow", slow, legible=True)
            site.taken["paint"].add(slow.shape)


def light(site: Site, blocks: Sequence[Block]) -> None:
    """Lamps count at night, so each has a twin."""
    for number, box in enumerate(site.spots(prop(_SODIUM).size, site.area // 3, (0, 90))):
        gap = 7.5 if number < site.area // 6 else 6
        if site.is_free(box, 1.2, lamp=gap) and site.is_free(box, solid0=0.4, floor3=0, spill=0.6):
            key = site.deal(_LAMPS)
            site.pair(key, box, 0, legible=False, **_LIGHT[key])
            site.claim(box, "lamp")
    for block in blocks:
        if block.inset:
            site.glow(block.box[:2], 3, SLUDGE, 3, 0.6)
            continue
        for _ in range(8):
            at = block.box.at(*(site.dice.uniform(-1, 1) * (side / 2 - 1.2) for side in block.box[2:4]))
            if site.is_free(box := box_of(_SODIUM, at), solid3=0.3, floor6=0.3):
                site.pair(_SODIUM, box, 3, radius=4.5, strength=0.7)
                break
