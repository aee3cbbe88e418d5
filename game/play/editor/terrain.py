"""Edits to the table. A structure takes along its fittings, and whoever is posted on it."""

from collections.abc import Callable, Collection
from typing import NamedTuple

import shapely

from game.core.space import Point, Pos
from game.play.editor import posts
from game.play.editor.shapes import STOOD_ON, shapes_of, top_of
from game.play.editor.work import Refused, Work
from game.table.plan import Plan, Prop, add_structure, prop, structure
from game.table.predicates import intersects_xy
from game.table.tiled.outlines import Frame

SHELVES = {
    "Buildings": ("building",),
    "Floors and ladders": ("ladder", "ramp", "floor"),
    "Cover and walls": ("wall", "debris", "fence", "tank-trap"),
    "Rough ground": ("difficult", "very-difficult", "impassable"),
    "Lamps and markings": ("lamp", "decal"),
}
_LADDER = "underhive/ladder"
_GRID = 4  # steps to an inch
_FLAT: Point = (0.0, 0.0)


def shelf(plan: Plan, name: str) -> list[Prop]:
    kinds = SHELVES[name]
    found = (each for each in plan.props() if each.kind in kinds and each.picture)
    return sorted(found, key=lambda each: (kinds.index(each.kind), each.name, each.size))


def _snapped(work: Work, pos: Pos) -> Point:
    x, y, _ = posts.on_the_table(work, pos, 0)
    return (round(x * _GRID) / _GRID, round(y * _GRID) / _GRID)


def added(work: Work, new: Prop, pos: Pos, turn: float = 0) -> tuple[Work, int]:
    """On the ground or the floor at `pos`, with any legs and ladder that it needs."""
    plan, number = add_structure(work.plan, new, _snapped(work, pos), turn, pos[2])
    return work.with_plan(plan), number


class Held(NamedTuple):
    """A structure as it was picked up."""

    work: Work
    number: int
    ids: frozenset[int]

    @classmethod
    def of(cls, work: Work, number: int) -> "Held":
        return cls(work, number, structure(work.plan, number))

    @property
    def foot(self) -> Pos:
        placed = self.work.plan.placed(self.number)
        return (*placed.centre, placed.base)

    @property
    def climbs(self) -> bool:
        """It stands on whatever it is put down on. Others keep their height."""
        x, y, z = self.foot
        under = shapes_of(self.work.plan).surface_at((x, y), _FLAT, self.ids, z)
        return self.work.plan.placed(self.number).kind not in ("floor", "ramp", "ladder") and abs(under[2] - z) < 0.05

    def moved(self, to: Pos) -> tuple[Work, int]:
        """With its id, which is new for a ladder, since that hangs itself on the nearest edge."""
        (x, y, z), plan, (to_x, to_y) = self.foot, self.work.plan, _snapped(self.work, to)
        if plan.placed(self.number).kind == "ladder":
            bare = self.work.with_plan(plan.removed(self.ids))
            return added(bare, plan.item(self.number).prop or prop(_LADDER), to)
        across, down, up = round((to_x - x) * _GRID) / _GRID, round((to_y - y) * _GRID) / _GRID, to[2] - z
        if not (across or down or up):
            return self.work, self.number
        plan = plan.moved(self.ids, (across, down))
        for each in self.ids if up else ():
            plan = plan.changed([each], base=round(plan.placed(each).base + up, 3))
        return self._carrying(plan, lambda pos: (pos[0] + across, pos[1] + down, pos[2] + up)), self.number

    def turned(self, degrees: float) -> Work:
        x, y, _ = self.foot
        pivot = Frame(x, y, degrees)
        plan = self.work.plan.turned(self.ids, degrees, (x, y))
        return self._carrying(plan, lambda pos: (*pivot.place([(pos[0] - x, pos[1] - y)])[0], pos[2]), degrees)

    def removed(self) -> Work:
        """Those who stood on it drop to the ground."""
        return self._carrying(self.work.plan.removed(self.ids), lambda pos: (pos[0], pos[1], 0.0))

    def copied(self) -> tuple[Work, int]:
        placed = self.work.plan.placed(self.number)
        step = max(placed.size) + 1
        plan, copies = self.work.plan.copied(
            self.ids, (step if self.foot[0] < self.work.plan.size[0] / 2 else -step, 0)
        )
        if self.number not in copies:
            raise Refused("A marker cannot be copied.")
        return self.work.with_plan(plan), copies[self.number]

    def _carrying(self, plan: Plan, move: Callable[[Pos], Pos], degrees: float = 0) -> Work:
        work = self.work.with_plan(plan)
        for post in posts.posts(self.work):
            if not post.is_marker and _is_on(self.work.plan, self.ids, post.pos):
                work = posts.put(work, post, move(post.pos), post.facing + degrees)
        return work


def _is_on(plan: Plan, ids: Collection[int], pos: Pos) -> bool:
    floors = (each for each in map(plan.placed, ids) if each.kind in STOOD_ON and abs(top_of(each) - pos[2]) < 0.05)
    return any(intersects_xy(shapely.Polygon(line), *pos[:2]) for each in floors for line in each.outlines)
