"""How far a vehicle could drive from many places at once, on a grid of the table. The rules must check the answer."""

from functools import lru_cache

import numpy as np
import shapely
from scipy.ndimage import map_coordinates

from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.vehicles.crews.crew import rigs_present
from game.rules.roadwar.vehicles.movement.progress import ROUGH, SOLID
from game.rules.roadwar.vehicles.state import Rig
from game.table.predicates import contains_xy
from game.table.surfaces import Floats, merged
from game.table.terrain import STOREY, Table

_CELL = 0.5
_BLOCKED = 99.0  # inches of Movement for an inch


def clear_run(battle: RoadBattle, rig: Rig, poses: Floats) -> Floats:
    """How far one drive would get, straight on from each pose."""
    hull = rig.build.hull
    radius, nose = hull.width / 2 + 0.1, (hull.length - hull.width) / 2 + 0.3
    tolls = _tolls(battle.terrain, radius, rig.build.drive.ignores_difficult)
    along, angles = np.arange(_CELL, rig.movement + _CELL / 2, _CELL) + nose, np.radians(poses[:, 2:])
    xs, ys = poses[:, :1] + along * np.cos(angles), poses[:, 1:2] + along * np.sin(angles)
    costs = map_coordinates(tolls, (xs / _CELL, ys / _CELL), order=0, mode="nearest")
    for fighter in battle.on_foot():
        costs[np.hypot(xs - fighter.pos[0], ys - fighter.pos[1]) < radius + 0.5] = _BLOCKED
    for other in (other for other in rigs_present(battle) if other is not rig):
        costs[from_hull(other.pose, other, xs, ys) < radius] = _BLOCKED
    clear: Floats = (costs.cumsum(axis=1) * _CELL <= rig.movement).sum(axis=1) * _CELL
    return clear


def from_hull(pose: Floats | tuple[float, ...], rig: Rig, xs: Floats | float, ys: Floats | float) -> Floats:
    """How far points are from its hull. Either may be many."""
    x, y, facing = np.transpose(pose)
    cos, sin, hull = np.cos(np.radians(facing)), np.sin(np.radians(facing)), rig.build.hull
    along, across = np.abs((xs - x) * cos + (ys - y) * sin), np.abs((ys - y) * cos - (xs - x) * sin)
    apart: Floats = np.hypot(np.maximum(0.0, along - hull.length / 2), np.maximum(0.0, across - hull.width / 2))
    return apart


@lru_cache(maxsize=16)
def _tolls(table: Table, radius: float, ignores_difficult: bool) -> Floats:
    """Inches of Movement for an inch in each cell, for a disc of this radius."""
    xs, ys = np.meshgrid(*(np.arange(0, side + _CELL, _CELL) for side in table.size), indexing="ij")
    low = [piece for piece in table.pieces if piece.base < STOREY and piece.sort != "debris"]
    rough = merged(piece for piece in low if piece.kind in ROUGH and not ignores_difficult)
    solid = merged(piece for piece in low if piece.kind in SOLID)
    room = shapely.box(radius, radius, table.size[0] - radius, table.size[1] - radius) - solid.buffer(radius, 4)
    return np.where(contains_xy(room, xs, ys), 1.0 + contains_xy(rough, xs, ys), _BLOCKED)
