"""The open edges of raised floors: where a fighter can fall, jump down or jump across."""

from functools import cached_property, lru_cache

import numpy as np
import shapely

from game.core.space import Pos, rounded
from game.table.ground import Ground, ground
from game.table.predicates import dwithin, intersects_xy
from game.table.surfaces import OVERHANG, Floats, Surface
from game.table.terrain import BASE_RADIUS, Table

LEAST_DROP = 1.0
LONGEST_LEAP = 6.0
_SPACING = 0.25
_STEP_OFF = BASE_RADIUS + 0.05
_PARAPET_REACH = 0.4  # a wall this near to an edge guards it


class Edges:
    """Points along every open edge, each with its outward direction and the height of what lies below."""

    def __init__(self, ground: Ground) -> None:
        self._ground = ground
        rims = [_rim(surface) for surface in ground.surfaces[1:]]
        points = np.concatenate([np.empty((0, 3)), *(rim[0] for rim in rims)])
        outward = np.concatenate([np.empty((0, 2)), *(rim[1] for rim in rims)])
        beyond = points[:, :2] + outward * _STEP_OFF
        below = ground.floors_below(beyond[:, 0], beyond[:, 1], points[:, 2] + LEAST_DROP)
        on_table = ((beyond > 0) & (beyond < ground.size)).all(axis=1)
        is_open = on_table & (points[:, 2] - below >= LEAST_DROP)
        self._points, self._outward = points[is_open], outward[is_open]
        self._landings = np.column_stack([beyond, below])[is_open]

    def landing_near(self, pos: Pos, within: float) -> Pos | None:
        """Where a fighter would land from the nearest open edge, if one is within this distance of his base."""
        if pos[2] < LEAST_DROP or not len(self._points):
            return None
        offsets = self._points - pos
        distances = np.where(np.abs(offsets[:, 2]) < 0.75, np.hypot(offsets[:, 0], offsets[:, 1]), np.inf)
        nearest = int(distances.round(3).argmin())
        return rounded(*self._landings[nearest]) if distances[nearest] <= within + BASE_RADIUS else None

    @cached_property
    def jumps(self) -> list[tuple[Pos, Pos]]:
        """A take-off and a landing every half inch or so, for jumps down and jumps straight across."""
        points, outward, found = self._points[::2], self._outward[::2], []
        backs = points[:, :2] - outward * (OVERHANG + 0.05)
        take_offs = [rounded(*spot) for spot in np.column_stack([backs, points[:, 2]]).tolist()]
        landings = [rounded(*spot) for spot in self._landings[::2].tolist()]
        lines = points[:, None, :2] + outward[:, None] * np.arange(0.75, LONGEST_LEAP + 0.75, _SPACING)[:, None]
        floors = map(self._ground.surfaces_under, (take_offs, landings))
        for take_off, landing, across, surface, below in zip(take_offs, landings, lines, *floors, strict=True):
            if surface and below:
                found.append((take_off, landing))
            if surface and surface.is_level and (beyond := intersects_xy(surface.room, across)).any():
                far_x, far_y = across[beyond.argmax()].tolist()
                found.append((take_off, rounded(far_x, far_y, take_off[2])))
        return found

    @cached_property
    def jump_ends(self) -> Floats:
        """`jumps` as an array."""
        return np.array(self.jumps).reshape(-1, 2, 3)

    def jumps_near(self, pos: Pos, within: float) -> list[tuple[Pos, Pos]]:
        (near,) = (np.square(self.jump_ends[:, 0] - pos).sum(axis=1) <= within * within).nonzero()
        return [self.jumps[index] for index in near]


def _rim(surface: Surface) -> tuple[Floats, Floats]:
    middles, normals = [np.empty((0, 2))], [np.empty((0, 2))]
    for ring in shapely.get_rings(shapely.get_parts(shapely.orient_polygons(surface.support))):
        corners = shapely.get_coordinates(ring.segmentize(_SPACING))
        steps = np.diff(corners, axis=0)
        lengths = np.hypot(steps[:, 0], steps[:, 1])
        real = lengths > 0.01
        middles.append((corners[:-1] + steps / 2)[real])
        normals.append(np.column_stack([steps[:, 1], -steps[:, 0]])[real] / lengths[real, None])
    points, outward = np.concatenate(middles), np.concatenate(normals)
    unguarded = ~dwithin(surface.cover, shapely.points(points), _PARAPET_REACH)
    points, outward = points[unguarded], outward[unguarded]
    return np.column_stack([points, surface.heights(points[:, 0], points[:, 1])]), outward


@lru_cache(maxsize=8)
def edges(table: Table) -> Edges:
    return Edges(ground(table))
