"""A stretch of the Ash Wastes: a highway that stays open from end to end, and islands of cover on either side."""

import math
from collections.abc import Iterator, Sequence
from random import Random

from game.table.new.paving import Paving
from game.table.new.site import Box, Site, box_of, family
from game.table.plan import Plan, prop
from game.table.tiled import Flips

LANE = 6.0  # of the highway, that nothing stands in
RIG_GAP = 4.5  # between islands of cover, where there is room
_STRETCH, _BEND = 24, 8
_FIRST = ("Dead Man's", "Cinder", "Bleached", "Sulphur", "Glass", "Widow's", "Burnt", "Hollow", "Vulture", "Slag")
_SECOND = ("Mile", "Flats", "Run", "Reach", "Pass", "Straight", "Basin", "Causeway")


def _props(names: str) -> tuple[str, ...]:
    return family("ash-wastes", names)


_CRAGS = _props("crag-3.6x3.2 crag-4x2.6 crag-3x2.4")
_BOULDER = "ash-wastes/crag-2x1.6"
_DUNES = _props("dune-10x5.5 dune-11x6 dune-7.5x6.5 dune-8x6")
_CARS, _BARRELS = _props("car-blue car-bone car-red car-teal"), _props("barrels-0 barrels-1 barrels-2")
_WRECKS = (_CARS, _props("wreck-0 wreck-1"), _CARS)
_LEDGES = (("ash-wastes/ledge-9.5x6.6", "ash-wastes/slope-3x3.6"), ("ash-wastes/ledge-11x7", "ash-wastes/slope-3x4.6"))
_SCREE, _STAINS = _props("scree-0 scree-1 scree-2"), _props("stain-176 stain-216 stain-84")
_OIL, _LITTER = _props("oil-0 oil-1 oil-2"), _props("litter-0 litter-1 litter-2")


def lay_out(size: tuple[int, int], dice: Random) -> Plan | None:
    """None if there was no room for high ground."""
    width, depth = size
    plan = Plan.blank(f"{dice.choice(_FIRST)} {dice.choice(_SECOND)}", size, 40).with_properties(daylight=True)
    site, zone = Site(plan, dice), min(12, width // 4 + 1)
    _stain(site)
    road = _highway(site)
    start = min(road, key=lambda each: abs(each.x - zone / 2))
    site.claim(Box(zone / 2, start.y, zone - 1, min(28, depth / 2)), "zone")  # where rigs line up
    _wreck(site, road, _props("tanker bus"))
    first = dice.randrange(2) if depth >= 44 else 0
    ledges = sum(_ledge(site, *_LEDGES[(first + number) % 2]) for number in range(math.ceil(site.area / 2000)))
    towers = sum(_watchtower(site) for _ in range(max(not ledges, int(site.area / 4500 + dice.random()))))
    for number in range(round(width / 20)):
        _wreck(site, road, _WRECKS[number % len(_WRECKS)])
    for _ in range(round(site.area / 450)):
        _crags(site)
    for box in site.spots(prop(_BOULDER).size, site.area // 70):
        if site.is_free(box, 0.5, zone=0, road=0.3, island=RIG_GAP) and not _is_in_a_corner(site, box):
            site.pair(_BOULDER, box)
            site.claim(box, "island", "solid")
            _scree(site, box[:2])
    for _ in range(round(site.area / 850)):
        _dune(site)
    _litter(site, road)
    ash = Paving(site)
    ash.lay("ash-wastes/ash", Box.between(0, 0, width, depth))
    zones = {"west": (0.0, 0.0, zone, depth), "east": (width - zone, 0.0, width, depth)}
    return site.finished(dict(zones), [ash.layer("Ash")]) if ledges + towers else None


def _stain(site: Site) -> None:
    dice = site.dice
    for box in site.spots((0, 0), site.area // 115, (28,), 17):
        key = site.deal(_STAINS)
        site.put(key, box_of(key, box[:2], box.turn, round(dice.uniform(2.5, 4.5), 1)))
    for box in site.spots((0, 0), site.area // 380, (0, 0, 180, 180, 100), 20):
        key = site.deal(_props("tracks-22-3.2-2 tyres-24-2.2-2"))
        site.put(key, box_of(key, box[:2], box.turn))


def _highway(site: Site) -> list[Box]:
    """Straight or with a bend in the middle, and aslant. Returns its west half, in short lengths."""
    dice, half = site.dice, site.length / 2
    bend = dice.choice((-1, 0, 1) if site.breadth >= 42 else (0,))
    # Its ends stay well inside the zones, and a bend leans against the slant more often than with it.
    most = site.breadth / 2 - 13
    slant = math.degrees(math.atan2(dice.uniform(-most, most) - bend * _BEND / 2, half))
    axis = Box(half, site.breadth / 2, 0, 0, round(max(-18, min(18, slant))))
    middle = "ash-wastes/highway-bend" if bend else "ash-wastes/highway-east"
    site.put(middle, axis.part(0, 0, *prop(middle).size), flips=Flips(vertical=bend < 0))
    reach = half / math.cos(math.radians(axis.turn)) + 4
    for number in range(1, math.ceil(reach / _STRETCH + 0.5)):
        for way in (-1, 1):
            key = "ash-wastes/highway-" + ("west" if (way < 0) == (number % 2 == 1) or not bend else "east")
            box = axis.part(way * number * (_STRETCH - 0.05), way * bend * _BEND / 2, *prop(key).size)
            site.put(key, box, flips=Flips(horizontal=way > 0 and not bend))

    def aside(along: float) -> float:
        part = max(0.0, along / _STRETCH + 0.5)
        return bend * _BEND * (part * part * (3 - 2 * part) - 0.5)

    road = []
    for along in range(-1, -math.ceil(reach), -2):
        turn = math.degrees(math.atan(aside(along + 0.5) - aside(along - 0.5)))
        road.append(axis.part(along, aside(along), 2.6, 9, turn))
        site.claim(road[-1], "road")
        site.claim(road[-1]._replace(depth=LANE), "lane")
    return road


def _ledge(site: Site, key: str, slope: str) -> bool:
    """A table of rock, with a slope at one end and a ladder at the other."""
    (width, depth), tall, run = (side - 1 for side in prop(key).size), prop(key).tall, prop(slope).size[1]
    for box in site.spots((width + run + 4.5, depth), 300, (0, 180), 14):
        if site.is_free(box, 0.3, zone=0, road=0.3, island=RIG_GAP - 1.5):
            rock = box.part(run / 2, 0, width, depth)
            site.pair(key, rock.grown(0.5))
            site.pair(slope, rock.part(-(width + run) / 2, 0, 3, run, 90))
            site.hang_ladder(rock.sides()[3], 0, 0, tall)
            site.claim(box, "island", "solid")
            for along in (-0.4, 0, 0.4):
                _scree(site, rock.at(along * width, depth / 2))
                _scree(site, rock.at(along * width, -depth / 2))
            return True
    return False


def _watchtower(site: Site) -> bool:
    """With a container and sandbags at its foot."""
    for box in site.spots((9.5, 7), 300, (0, 90, 180, 270), 20):
        if not site.is_free(box, 0.5, zone=0, road=0, island=RIG_GAP - 2):
            continue
        tower = box.part(-2, -0.5, 4, 4)
        site.pair("tank-park/lookout", tower, 3)
        for side in tower.sides():
            site.pair("underhive/pillar", side.part(1.69, 1.69, 0.625, 0.625))
        for side in tower.sides()[1:]:
            site.pair("tank-park/breastwork-3.4", side.part(0, 1.85, 3.4, 0.3), 3)
        site.hang_ladder(tower, 0)
        site.pair("underhive/lamp-sodium", tower.part(0, -1, 0.75, 0.375), 3, strength=0.4)
        containers = family("underhive", "container-red container-ochre container-teal")
        site.pair(containers, box.part(3, -0.6, 5, 2.25, 90 + site.dice.randint(-8, 8)), legible=True)
        site.pair("underhive/sandbags", box.part(1, 3, 3, 0.75, site.dice.randint(-12, 12)))
        site.pair(_LITTER, box.part(0, 1, 4, 4))
        site.claim(box, "island", "solid")
        return True
    return False


def _wreck(site: Site, road: Sequence[Box], keys: Sequence[str]) -> None:
    """Pushed to the verge, with what it spilt."""
    dice = site.dice
    for _ in range(60):
        at = dice.choice(road).part(0, dice.choice((-1, 1)) * dice.uniform(4, 7), 0, 0, dice.randint(-40, 40))
        box = box_of(keys[0], at[:2], at.turn)
        if site.is_free(box, 1.5, lane=0, island=RIG_GAP - 1.5) and site.is_free(box.grown(-0.8), zone=0):
            site.pair(keys, box, legible=True)
            site.claim(box, "island", "solid")
            site.pair(_OIL, box.part(dice.uniform(-2, 2), dice.uniform(-1.5, 1.5), 3, 3, dice.randrange(360)))
            site.pair(_LITTER, box.part(dice.uniform(-2, 2), dice.uniform(-1.5, 1.5), 4, 4, dice.randrange(360)))
            _beside(site, box, dice.choice((_BARRELS, _BARRELS, _props("barrier"))))
            return


def _crags(site: Site) -> None:
    key = site.deal(_CRAGS)
    for number, box in enumerate(site.spots(prop(key).size, 120)):
        if site.is_free(box, 0, zone=0, road=0.3, island=RIG_GAP - number / 60) and not _is_in_a_corner(site, box):
            site.pair(key, box)
            site.claim(box, "island", "solid")
            _scree(site, box[:2])
            for _ in range(site.dice.randint(1, 2)):
                if small := _beside(site, box, (_BOULDER,)):
                    _scree(site, small[:2])
            return


def _is_in_a_corner(site: Site, box: Box) -> bool:
    return max(min(box.x, site.length - box.x), min(box.y, site.breadth - box.y)) < 4


def _beside(site: Site, large: Box, keys: Sequence[str]) -> Box | None:
    width, depth = prop(keys[0]).size
    for side in site.dice.sample(large.sides(), 4):
        along, turn = site.dice.uniform(-0.4, 0.4) * side.width, site.dice.randint(-20, 20)
        box = side.part(along, (side.depth + depth) / 2 + 0.45, width, depth, turn)
        if site.is_free(box, 0, lane=0, solid=0, zone=0):
            site.pair(keys, box)
            site.claim(box, "island", "solid")
            return box
    return None


def _dune(site: Site) -> None:
    key = site.deal(_DUNES)
    for box in site.spots(prop(key).size, 60, (0,), 8):
        sand = box.grown(-0.7)
        if site.is_free(sand, 0, road=1.5, solid=0.5, dune=5) and site.is_free(box.grown(-2.5), zone=0):
            for each in site.both(box):  # the wind blows one way, so its twin is not turned
                site.put(key, each._replace(turn=box.turn))
            site.claim(sand, "dune")
            return


def _scree(site: Site, spot: tuple[float, float]) -> None:
    for each in site.both(Box(*spot, 0, 0)):
        at = (each.x + site.dice.gauss(0, 0.7), each.y + site.dice.gauss(0, 0.7))
        key = site.deal(_SCREE)
        site.put(key, box_of(key, at, site.dice.randrange(360), 1.2))


def _litter(site: Site, road: Sequence[Box]) -> None:
    dice = site.dice

    def on_the_road(count: int, aside: float) -> Iterator[Box]:
        for _ in range(count):
            yield dice.choice(site.both(dice.choice(road))).part(0, dice.uniform(-aside, aside), 0, 0)

    for at in on_the_road(site.length // 14, 4):
        key = site.deal(_props("ash-drift-0 ash-drift-1"))
        site.put(key, box_of(key, at[:2], dice.randint(15, 30)))
    for at in on_the_road(site.length // 14, 2.5):
        site.put("ash-wastes/skid", at.part(0, 0, 9, 2, dice.randint(-12, 12)))
    for each in site.both(dice.choice(road[len(road) // 3 : len(road) * 2 // 3])):
        site.put("ash-wastes/sign-slow", each.part(0, 2.2, 4.2, 1.4, 90))
    for keys, inches in ((_props("bones"), 1200), (_props("road-sign-hive-90 road-sign-no-fuel"), 1700)):
        for _ in range(math.ceil(site.area / inches)):
            key = site.deal(keys)
            free = (box for box in site.spots(prop(key).size, 30) if site.is_free(box, 1, road=0.5, solid=0.5, dune=0))
            if box := next(free, None):
                site.put(key, box, legible=True)
                site.taken["dune"].add(box.shape)
