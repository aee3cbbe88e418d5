"""Climbing the face of a building or a rock ledge, where there is no ladder."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from random import Random

import numpy as np
from msgspec.structs import replace

from game.core.events import Event, change
from game.core.orders import Order, Pin, Preview
from game.core.questions import Band, Option
from game.core.space import SLACK, Pos, flat_distance, inches, rounded
from game.core.steps import Steps
from game.data import numbers
from game.rules.common.walking import ALMOST_NOTHING, SNAP
from game.rules.roadwar import points
from game.rules.roadwar.movement import travel
from game.rules.roadwar.movement.moving import RULE, WalkAction
from game.rules.roadwar.movement.room import floor, standing_refusal
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.turn.actions import state_of
from game.table.edges import edges
from game.table.graph import Indices
from game.table.predicates import intersects_xy
from game.table.reach import Way
from game.table.routes import Leg, Route, trace
from game.table.surfaces import LEVEL_TOLERANCE, Floats, merged
from game.table.terrain import Table

COST: int = numbers("modern.move")["climbing"]  # inches of Movement for each inch up or down
Face = tuple[Pos, Pos]  # where a climb starts, and where it ends


@lru_cache(maxsize=4)
def _faces(table: Table) -> Floats:
    """Wherever one could jump down past solid wall, both ways round."""
    buildings = [piece for piece in table.pieces if piece.kind == "building"]
    found = []
    for top, foot in edges(table).jumps:
        solid = merged(piece for piece in buildings if piece.base - LEVEL_TOLERANCE <= foot[2] < piece.top)
        if top[2] > foot[2] and intersects_xy(solid, top[0], top[1]):
            found += [(foot, top), (top, foot)]
    return np.array(found).reshape(-1, 2, 3)


def _face_costs(faces: Floats) -> Floats:
    steps = faces[:, 1] - faces[:, 0]
    costs: Floats = np.hypot(steps[:, 0], steps[:, 1]) + COST * np.abs(steps[:, 2])
    return costs


def _legs(start: Pos, end: Pos) -> tuple[Leg, Leg]:
    """Up the wall and over its lip, or the reverse."""
    low, high = sorted((start, end), key=lambda pos: pos[2])
    lip = (low[0], low[1], high[2])
    first, second = (
        Leg("climb", a, b, flat_distance(a, b) + COST * abs(a[2] - b[2])) for a, b in ((start, lip), (lip, end))
    )
    return first, second


class Climb(WalkAction):
    """A move with one face in it. Nobody stops halfway up, so it runs on into the second action if it must."""

    action, label, rule, icon = "climb", "Climb", RULE, "ladder"
    hint = "A move up or down a face, at double cost. It takes both actions if one is not enough."
    verb = "climbs"

    def __init__(self, battle: RoadBattle, fighter: Fighter) -> None:
        super().__init__(battle, fighter)
        self.allowance = fighter.movement * fighter.actions
        self._approaches: dict[Face, tuple[Pos, ...]] = {}

    def nearby(self) -> Floats:
        """The faces that a straight line to them would leave enough Movement for."""
        faces = _faces(self.battle.table)
        near: Floats = faces[
            np.linalg.norm(faces[:, 0] - self.fighter.pos, axis=1) + _face_costs(faces) <= self.allowance
        ]
        return near

    @cached_property
    def _open(self) -> dict[Face, float]:
        """Each face that can be climbed, with the cost of getting to its far end."""
        faces = self.nearby()
        costs = self.reach().costs(faces[:, 0]) + _face_costs(faces)
        within = {
            (rounded(*a), rounded(*b)): cost
            for (a, b), cost in zip(faces, costs, strict=True)
            if cost <= self.allowance
        }
        return {
            face: cost
            for face, cost in within.items()
            if not any(standing_refusal(self.battle, self.fighter, end) for end in face)
        }

    def why_not(self) -> str:
        return "" if self._open else "No face can be reached with enough Movement left to climb it."

    def _best_faces(self, spots: Floats) -> tuple[Indices, Floats]:
        """For each spot, the handiest face that ends on its level, and the cost to that end; infinite if none."""
        ends, costs = np.array([end for _, end in self._open]), np.array(list(self._open.values()))
        costs = np.where(np.abs(spots[:, None, 2] - ends[:, 2]) < LEVEL_TOLERANCE, costs, np.inf)
        best = (costs + np.linalg.norm(spots[:, None] - ends, axis=2)).argmin(axis=1)
        return best, costs[np.arange(len(spots)), best]

    def _ways(self, points: Floats) -> Sequence[Way | None]:
        best, totals = self._best_faces(points)
        ends = np.array([end for _, end in self._open])[best]
        for level in floor(self.battle).levels:
            (rows,) = (np.isfinite(totals) & (np.abs(points[:, 2] - level.low) < LEVEL_TOLERANCE)).nonzero()
            if len(rows):
                totals[rows] += level.crossing(ends[rows], points[rows])[0]
        faces = list(self._open)
        return [
            Way((*self._over(faces[face]), rounded(*point)), total) if total <= self.allowance else None
            for point, face, total in zip(points, best, totals, strict=True)
        ]

    def _over(self, face: Face) -> tuple[Pos, ...]:
        """From where the fighter stands to the far end of the face."""
        if face not in self._approaches:
            approach = self.reach().path_to(face[0]) or ()
            self._approaches[face] = (self.fighter.pos, *approach, *(leg.end for leg in _legs(*face)))
        return self._approaches[face]

    def bands(self) -> Sequence[Band]:
        return super().bands() if self._open else []

    def plan(self, waypoints: Sequence[Pos]) -> Order:
        battle, fighter = self.battle, self.fighter
        if not (waypoints and self._open):
            return self.order()
        goal = floor(battle).nearest_room(waypoints[-1], SNAP) or waypoints[-1]
        best, costs = self._best_faces(np.array([goal]))
        start, end = list(self._open)[int(best[0])]
        if not np.isfinite(costs[0]) or (approach := self.reach().path_to(start)) is None:
            return self.order()
        climb = (*approach, *(leg.end for leg in _legs(start, end)))
        so_far, onward = self.route(self.order(path=climb)), trace(floor(battle), end, [goal])
        if so_far and onward and not onward.jumps:
            climb += travel.cut_to(battle, fighter, onward, self.allowance - travel.cost(battle, so_far)).points[1:]
        return self.order(path=climb)

    def route(self, order: Order) -> Route | None:
        ground, spots = floor(self.battle), (self.fighter.pos, *order.path)
        for n in range(len(spots) - 2):
            face = (spots[n], spots[n + 2])
            if face in self._open and (legs := _legs(*face))[0].end == spots[n + 1]:
                before, after = super().route(self.order(path=spots[1 : n + 1])), trace(ground, face[1], spots[n + 3 :])
                return Route(spots[0], (*before.legs, *legs, *after.legs)) if before and after else None
        return None

    def refusal(self, order: Order) -> str:
        return super().refusal(order) if self.route(order) else "Choose a spot on the level above or below a face."

    def _takes_both(self, order: Order) -> bool:
        route = self.route(order)
        return route is not None and travel.cost(self.battle, route) > self.fighter.movement + SLACK

    def describe(self, order: Order) -> Preview:
        shown = super().describe(order)
        if not self._takes_both(order):
            return shown
        gain = shown.cost - self.fighter.movement
        pins = (Pin(shown.path[-1], f"Both actions, for {inches(gain)} more", "warning"),) * (gain < ALMOST_NOTHING)
        return replace(shown, notes=("It takes both actions.",), pins=(*shown.pins, *pins))

    def sample(self, rng: Random) -> Order | None:
        return self.first_legal([self.plan([rng.choice(list(self._open))[1]])]) if self._open else None

    def act(self, order: Order) -> Steps[None]:
        if self._takes_both(order):
            yield Event(RULE, "", changes=(change(self.fighter, actions=0),))
        yield from self.go(order)


@points.OPTIONS.attach()
def climb_option(battle: RoadBattle, fighter: Fighter) -> Iterator[Option]:
    if not fighter.aboard and state_of(battle, fighter) == "active" and len((climb := Climb(battle, fighter)).nearby()):
        yield climb
