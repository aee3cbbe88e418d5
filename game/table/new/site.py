"""A table being laid out. Whatever has rules is put down twice, a half turn apart, so opposite zones are equal."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import shapely

from game.core.space import Point
from game.table.plan import Layer, Plan, Prop, prop
from game.table.plan.parts import UNFLIPPED
from game.table.tiled import Flips
from game.table.tiled.model import Properties
from game.table.tiled.outlines import Frame

PASSAGE = 1.35  # a gap that a base gets through with room to spare
_LAYERS = (("Markings", 0), ("Spills", 0), ("Ground", 0), ("First storey", 3), ("Second storey", 6))
_SPILLS = ("difficult", "very-difficult", "lamp")


class Box(NamedTuple):
    """A rectangle, turned about its centre."""

    x: float
    y: float
    width: float
    depth: float
    turn: float = 0.0

    @classmethod
    def between(cls, left: float, top: float, right: float, bottom: float) -> "Box":
        return cls((left + right) / 2, (top + bottom) / 2, abs(right - left), abs(bottom - top))

    def at(self, across: float, down: float) -> Point:
        """A point in its own axes."""
        return Frame(self.x, self.y, self.turn).place([(across, down)])[0]

    def part(self, across: float, down: float, width: float, depth: float, turn: float = 0) -> "Box":
        return Box(*self.at(across, down), width, depth, self.turn + turn)

    def grown(self, by: float) -> "Box":
        return self._replace(width=self.width + 2 * by, depth=self.depth + 2 * by)

    def sides(self) -> list["Box"]:
        """Itself, turned so that each side in turn is at the bottom: `at(0, depth / 2)` is the middle of that side."""
        across = self._replace(width=self.depth, depth=self.width)
        return [(across if n % 2 else self)._replace(turn=(self.turn + 90 * n) % 360) for n in range(4)]

    @property
    def corners(self) -> list[Point]:
        x, y = self.width / 2, self.depth / 2
        return Frame(self.x, self.y, self.turn).place([(-x, -y), (x, -y), (x, y), (-x, y)])

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        x, y, width, depth, turn = self
        cos, sin = abs(math.cos(math.radians(turn))), abs(math.sin(math.radians(turn)))
        across, down = abs(width) / 2 * cos + abs(depth) / 2 * sin, abs(width) / 2 * sin + abs(depth) / 2 * cos
        return (x - across, y - down, x + across, y + down)

    @property
    def shape(self) -> shapely.Polygon:
        shape: shapely.Polygon = shapely.polygons(self.corners)
        return shape


class Taken:
    """Ground of one sort that is spoken for, such as all that is solid on a storey."""

    def __init__(self) -> None:
        self._shapes: list[tuple[float, float, float, float, shapely.Geometry]] = []  # each after its bounds

    def add(self, shape: shapely.Geometry) -> None:
        self._shapes.append((*shape.bounds, shape))

    def is_near(self, box: Box, gap: float) -> bool:
        """With a gap of 0, touching is not near."""
        box, gap = (box, gap) if gap else (box.grown(-0.02), 0)
        left, top, right, bottom = box.bounds
        left, top, right, bottom = left - gap, top - gap, right + gap, bottom + gap
        near = [
            shape for x0, y0, x1, y1, shape in self._shapes if x0 <= right and x1 >= left and y0 <= bottom and y1 >= top
        ]
        if not near:
            return False
        # Most places that fail do so by their centre, which is much quicker to test than their shape.
        centre = shapely.points(box.x, box.y)
        reach = gap + max(0, min(box.width, box.depth)) / 2
        return bool(shapely.dwithin(near, centre, reach).any() or shapely.dwithin(near, box.shape, gap).any())


class Site:
    """Its x runs along the main road. If it `is_upright`, that is from north to south on the table."""

    def __init__(self, plan: Plan, dice: Random, is_upright: bool = False) -> None:
        self.plan, self.dice, self.is_upright = plan, dice, is_upright
        self.length, self.breadth = plan.cells[::-1] if is_upright else plan.cells
        self.taken: defaultdict[str, Taken] = defaultdict(Taken)
        self._decks: dict[Sequence[str], list[str]] = {}
        for name, base in _LAYERS:
            self.plan = self.plan.with_layer(Layer(name, base))

    @property
    def area(self) -> int:
        return self.length * self.breadth

    def twin(self, box: Box) -> Box:
        return box._replace(x=self.length - box.x, y=self.breadth - box.y, turn=(box.turn + 180) % 360)

    def both(self, box: Box) -> list[Box]:
        """It and its twin, unless it is its own."""
        twin = self.twin(box)
        return [box] if abs(twin.x - box.x) + abs(twin.y - box.y) < 0.01 else [box, twin]

    def on_the_table(self, box: Box) -> Box:
        return box._replace(x=self.breadth - box.y, y=box.x, turn=box.turn + 90) if self.is_upright else box

    def claim(self, box: Box, *sorts: str) -> None:
        for shape in (each.shape for each in self.both(box)):
            for sort in sorts:
                self.taken[sort].add(shape)

    def is_free(self, box: Box, margin: float = 0, **gaps: float) -> bool:
        """Whether it is this far inside the edges, and these distances from each sort of thing and from its twin."""
        left, top, right, bottom = box.bounds
        if min(left, top, self.length - right, self.breadth - bottom) < margin - 0.001:
            return False
        if any(self.taken[sort].is_near(box, gap) for sort, gap in gaps.items()):
            return False
        gap, twins = max(gaps.values(), default=0), self.both(box)[1:]
        is_far = max(abs(2 * box.x - self.length), abs(2 * box.y - self.breadth)) > box.width + box.depth + gap
        return is_far or not twins or not shapely.dwithin(twins[0].shape, box.grown(-0.02).shape, gap)

    def spots(self, size: Point, tries: int, turns: Sequence[float] = (), askew: float = 0) -> Iterator[Box]:
        """At random, at one of these turns give or take `askew`, or else at any."""
        dice = self.dice
        for _ in range(tries):
            turn = dice.choice(turns) + round(dice.uniform(-askew, askew)) if turns else dice.randrange(360)
            x, y = dice.uniform(0, self.length), dice.uniform(0, self.breadth)
            yield Box(round(x, 1), round(y, 1), *size, turn)

    def deal(self, keys: Sequence[str]) -> str:
        """As from a deck of cards, so that none comes again before all have come."""
        if not self._decks.get(keys):
            self._decks[keys] = self.dice.sample(keys, len(keys))
        return self._decks[keys].pop()

    def put(
        self,
        key: str,
        box: Box,
        base: float = 0,
        *,
        legible: bool = False,
        flips: Flips = UNFLIPPED,
        **properties: str | float,
    ) -> None:
        """One prop, stretched to a box. One that is `legible` has words on it, and is never upside down."""
        box, put = self.on_the_table(box), prop(key)
        turn = (box.turn + 100) % 180 - 100 if legible else box.turn
        layer = "" if base else "Markings" if put.kind == "decal" else "Spills" if put.kind in _SPILLS else "Ground"
        size, turn = (box.width, box.depth), round(turn % 360, 3)
        self.plan, _ = self.plan.add(
            put, box[:2], turn, base, size=size, flips=flips, layer=layer, properties=properties
        )

    def pair(
        self, keys: str | Sequence[str], box: Box, base: float = 0, *, legible: bool = False, **properties: str | float
    ) -> None:
        """A prop and its twin. Each is dealt from `keys`, which must differ only in their paint."""
        for each in self.both(box):
            key = keys if isinstance(keys, str) else self.deal(keys)
            self.put(key, each, base, legible=legible, flips=UNFLIPPED, **properties)

    def glow(self, spot: Point, base: float, colour: str, radius: float, strength: float) -> None:
        """A light with no fitting, and its twin."""
        properties: Properties = {"colour": colour, "radius": radius, "strength": strength}
        for each in self.both(Box(*spot, 0, 0)):
            at, layer = self.on_the_table(each)[:2], "" if base else "Spills"
            self.plan, _ = self.plan.add_shape("lamp", [at], base, layer=layer, properties=properties)

    def hang_ladder(self, side: Box, along: float, base: float = 0, tall: float = 3) -> None:
        """On the bottom side of a floor or a roof."""
        self.pair(
            "underhive/ladder", ladder_at(side, along), base, legible=False, **{"tall": tall} if tall != 3 else {}
        )

    def finished(self, zones: dict[str, tuple[float, float, float, float]], ground: Sequence[Layer]) -> Plan:
        used = tuple(layer for layer in self.plan.layers if layer.items)
        plan = Plan(self.plan.cells, self.plan.tile_size, self.plan.properties, (*ground, *used), self.plan.next_id)
        for name, (left, top, right, bottom) in zones.items():
            plan = plan.with_zone(name, [(left, top), (right, bottom)])
        return plan


def ladder_at(side: Box, along: float) -> Box:
    return side.part(along, side.depth / 2 + 0.625, 1, 1.25)


def box_of(key: str, spot: Point, turn: float = 0, scale: float = 1) -> Box:
    width, depth = prop(key).size
    return Box(*spot, width * scale, depth * scale, turn)


def family(folder: str, names: str) -> tuple[str, ...]:
    return tuple(name if "/" in name else f"{folder}/{name}" for name in names.split())


def nearest_in_size(keys: Sequence[str], box: Box) -> str:
    """The prop that would be stretched least."""

    def strain(each: Prop) -> float:
        return abs(each.size[0] / box.width - 1) + abs(each.size[1] / box.depth - 1)

    return min(keys, key=lambda key: strain(prop(key)))
