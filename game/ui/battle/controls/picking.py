"""What the pointer is on: the unit or the surface that is drawn there.

A `point` is a place in the picture, as `Camera.inches` gives it.
"""

import math

import numpy as np
from pygame import Vector2

from game.core.questions import Band, Path
from game.core.space import Point, Pos, flat_distance
from game.core.views import Model
from game.table.ground import Ladder, ground
from game.table.motion import Hull, Pose
from game.table.terrain import BASE_RADIUS, Table, rearranged
from game.ui.battle.controls.camera import Camera
from game.ui.battle.controls.selection import Selection
from game.ui.battle.controls.solids import Hit, Solids, solids
from game.ui.battle.session import Session

SAME_LEVEL = 1.0
AROUND_A_UNIT = 1.5  # inches that fade, of whatever hides him
_ON_A_LADDER = 0.45
_SMALLEST_TARGET = 11  # logical units of radius, however far out the view is


class Picker:
    def __init__(self, session: Session, selection: Selection, camera: Camera) -> None:
        self._session, self._selection, self._camera = session, selection, camera
        self.aimed: Pos | None = None  # the point of the terrain that the pointer means
        self.other: Pos | None = None  # a floor over or under that, which Alt would mean
        self.beneath = False  # `aimed` is hidden, so what hides it must fade
        self._level = 0.0  # that the pointer was last on
        self._unit = ""
        self._bands: tuple[Path, list[Band]] | None = None

    @property
    def table(self) -> Table:
        """As it is shown: a bridge where it has swung to, and no fence that has been flattened."""
        state = self._session.playback.state
        return rearranged(state.table, state.rearrangement)

    def look(self) -> Solids:
        """Brings the camera's idea of the terrain up to date."""
        self._camera.solids = solids(self.table, self._camera.lean, self._selection.storey)
        return self._camera.solids

    def rest(self) -> None:
        self.aimed, self.other, self.beneath = None, None, False

    def model_at(self, point: Point, scale: float) -> Model | None:
        """Of two that overlap, a fighter comes before a vehicle, and then the nearer to the pointer."""
        least = _SMALLEST_TARGET * scale / self._camera.zoom
        under = []
        for model in self._session.playback.models:
            if model.pos and _can_be_pointed_at(model):
                level = self._camera.at_height(point, model.pos[2])
                apart, reach = flat_distance(model.pos, level), least * (model.radius >= BASE_RADIUS)
                if apart <= max(model.radius, reach) or _on_hull(model, level):
                    peeled = model.pos[2] > self._camera.solids.ceiling
                    rank = (model.pose == "out", bool(model.chassis), peeled, round(apart, 1), -model.pos[2])
                    under.append((rank, model.id, model))
        return min(under)[-1] if under else None

    def floor_at(self, point: Point, *, beneath: bool = False) -> Pos:
        """The floor that is drawn there, or else the next one down."""
        shown = self.look()
        hits = shown.hits(point)
        lower = self._floors_under(hits) if beneath else []
        return lower[0] if lower else shown.footing(hits[0])

    def spot_at(self, point: Point, *, other: bool = False) -> Pos:
        """Where a move or a placing is meant to go. `other` asks for the floor over or under the usual one."""
        shown, mover = self.look(), self._selection.mover(self._session.playback.models)
        if self._selection.unit != self._unit:
            self._unit, self._level = self._selection.unit, mover.pos[2] if mover and mover.pos else 0.0
        hits = shown.hits(point)
        top, lower = shown.footing(hits[0]), self._floors_under(hits)
        kept = self._kept_to(mover, hits[0], lower)
        usual, self.other = (kept, top) if kept else (top, next(iter(lower), None))
        self._level = usual[2]
        spot = self.other if other and self.other else usual
        self.beneath = spot != top
        self.aimed = spot if self.beneath else hits[0].pos
        if mover and mover.pos and not mover.chassis and isinstance(self._selection.tool, Path) and not other:
            return self._by_ladder(point, mover.pos[2], self.aimed[2]) or spot
        return spot

    def _floors_under(self, hits: list[Hit]) -> list[Pos]:
        """Those that the first of the hits hides, but not the inside of a building."""
        floors = (hit.pos for hit in hits[1:] if hit.is_floor and hit.pos[2] < hits[0].pos[2] - SAME_LEVEL)
        return [pos for pos in floors if self._camera.solids.is_open(pos)]

    def _kept_to(self, mover: Model | None, top: Hit, lower: list[Pos]) -> Pos | None:
        """The pointer stays on its level as it slides under something, if that is within his move and the top is not.

        Right beside him, where whatever hides him has faded, it is always on his own level.
        """
        tool = self._selection.tool
        for pos in lower:
            if mover and mover.pos and math.dist(pos, mover.pos) < AROUND_A_UNIT:
                return pos
        level = next((pos for pos in lower if abs(pos[2] - self._level) < SAME_LEVEL), None)
        if not (level and mover and mover.pos and isinstance(tool, Path) and not tool.barred):
            return None
        if not self._bands or self._bands[0] is not tool:
            self._bands = (tool, list(tool.bands()))
        terrain, bands = ground(self.table), self._bands[1]
        near = any(flat_distance(mover.pos, level) <= band.allowance for band in bands)
        if not (mover.chassis or (near and terrain.nearest_room(level, AROUND_A_UNIT))):
            return None
        above = np.array([terrain.nearest_room(top.pos, BASE_RADIUS) or top.pos])
        return None if top.is_floor and any(np.isfinite(band.range.costs(above)[0]) for band in bands) else level

    def _by_ladder(self, point: Point, height: float, floor: float) -> Pos | None:
        """Pointing at a ladder that is in view means its other end."""
        highest = floor + SAME_LEVEL if self.beneath else self._camera.solids.ceiling  # any higher is faded or peeled
        shown = (ladder for ladder in ground(self.table).ladders if ladder.exits and ladder.base < highest)
        rungs = [
            (ladder, rung)
            for ladder in shown
            if (rung := self._rung_at(ladder, point)) and rung[2] > floor - SAME_LEVEL
        ]
        if not rungs:
            return None
        ladder, self.aimed = min(rungs, key=lambda each: abs(each[0].base - height))
        self.other = None
        return ladder.exits[0 if height >= ladder.top else -1]

    def _rung_at(self, ladder: Ladder, point: Point) -> Pos | None:
        foot, head = (Vector2(self._camera.drawn((ladder.x, ladder.y, z))) for z in (ladder.base, ladder.top))
        rails = head - foot
        share = min(1.0, max(0.0, rails.dot(point - foot) / rails.length_squared())) if rails else 1.0
        on_it = foot.lerp(head, share).distance_to(point) < _ON_A_LADDER
        return ladder.at(ladder.base + share * (ladder.top - ladder.base)) if on_it else None


def _can_be_pointed_at(model: Model) -> bool:
    """A dead creature of neither side may still be worth walking to."""
    return model.pose != "out" or not (model.side or model.chassis)


def _on_hull(model: Model, point: Point) -> bool:
    if model.chassis is None or model.pos is None:
        return False
    return not Hull(model.chassis.outline, 0, 0).distance(Pose(model.pos[0], model.pos[1], model.facing), point)
