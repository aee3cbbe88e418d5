"""The river's shape: its banks, and what a boat or a spider can run into."""

import math
from collections.abc import Collection
from functools import lru_cache

import shapely

from game.core.space import Outline, Pos
from game.rules.classic.movement.river import rivers
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.boats.data import boat_hull, spider_kind
from game.rules.classic.vehicles.boats.state import Boat
from game.table.motion import Course, Hull, Pose, Thing, overlapping
from game.table.motion.course import Leg
from game.table.motion.pose import rounded_pose
from game.table.predicates import intersects_xy
from game.table.surfaces import Shape, merged, shape_of
from game.table.terrain import BASE_RADIUS, HEADROOM, Table

BANK = "the bank"
_SIDES = 16
_CORNER = BASE_RADIUS / math.cos(math.pi / _SIDES)
# Sweeps take a polygon, so this one stands in for a spider's round base.
SPIDER_HULL = Hull(
    tuple(
        (_CORNER * math.cos(angle), _CORNER * math.sin(angle))
        for angle in (math.tau * (n + 0.5) / _SIDES for n in range(_SIDES))
    ),
    2 * BASE_RADIUS,
    2 * BASE_RADIUS,
)


class Water:
    """Each thing's id is the name that the log gives it."""

    def __init__(self, table: Table) -> None:
        whole = shapely.box(0, 0, *table.size)
        self.shape = merged(rivers(table)).intersection(whole)
        self.banks: list[Shape] = [part for part in shapely.get_parts(whole.difference(self.shape)) if part.area > 1]
        piers = [
            piece
            for piece in table.pieces
            if piece.kind in ("wall", "building", "ramp") and piece.base < HEADROOM
            if shape_of(piece).intersection(self.shape).area > 0.01
        ]
        self.things = [
            *(Thing(BANK, outline_of(part)) for bank in self.banks for part in _without_holes(bank)),
            *(Thing(f"the {piece.name.lower() or 'pier'}", piece.outline) for piece in piers),
        ]
        self.open = self.shape.difference(merged(piers))
        self.spider_room = self.open.buffer(-BASE_RADIUS + 0.001)

    def bank_at(self, pos: Pos) -> int | None:
        return next((n for n, bank in enumerate(self.banks) if intersects_xy(bank, pos[0], pos[1])), None)


def outline_of(polygon: Shape) -> Outline:
    return tuple((round(x, 3), round(y, 3)) for x, y in polygon.exterior.coords[:-1])


def _without_holes(polygon: Shape) -> list[Shape]:
    return list(shapely.constrained_delaunay_triangles(polygon).geoms) if polygon.interiors else [polygon]


@lru_cache(maxsize=8)
def water(table: Table) -> Water:
    return Water(table)


def obstacles(battle: ClassicBattle, but: Collection[str]) -> list[Thing]:
    """Besides the banks and piers: boats, and the bases at the water's level that are not in one."""
    boats = [Thing(boat.name, boat.outline) for boat in battle.afloat() if boat.id not in but]
    bases = [
        Thing(each.name, centre=each.pos[:2], radius=BASE_RADIUS)
        for each in battle.present()
        if each.id not in but and each.aboard not in battle.boats and each.pos[2] < HEADROOM
    ]
    return [*water(battle.table).things, *boats, *bases]


def slide(start: Pose, to: Pos) -> Course:
    """A straight move with no turn, whichever way the hull points."""
    end = rounded_pose(to[0], to[1], start.facing)
    length = math.hypot(end.x - start.x, end.y - start.y)
    return Course(start, (Leg(start, end, 0.0, length, 0.0),) if length else ())


def boat_fits(battle: ClassicBattle, pose: Pose, but: Collection[str]) -> bool:
    afloat = intersects_xy(water(battle.table).open, pose.x, pose.y)
    return bool(afloat) and not overlapping(boat_hull(), pose, obstacles(battle, but))


def spider_fits(battle: ClassicBattle, pos: Pos, but: Collection[str]) -> bool:
    if pos[2] or not intersects_xy(water(battle.table).spider_room, pos[0], pos[1]):
        return False
    return not overlapping(SPIDER_HULL, Pose(pos[0], pos[1], 0.0), obstacles(battle, but))


def new_spider(number: int) -> Fighter:
    spider = spider_kind()
    return Fighter(
        id=f"spider-{number}",
        name=f"Spider {number}",
        side="",
        role="spider",
        profile=spider.profile,
        weapons=(spider.weapon,),
        earns_experience=False,
    )


def live_spiders(battle: ClassicBattle) -> list[Fighter]:
    return [spider for spider in battle.present("") if not spider.casualty]


def pursuers(battle: ClassicBattle, boat: Boat) -> list[Fighter]:
    return [spider for spider in live_spiders(battle) if any(foe.aboard == boat.id for foe in battle.foes(spider))]
