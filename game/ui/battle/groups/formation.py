"""Where each of a group would like to stand. The rules have the last word on how near he gets."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from game.core.space import Point, Pos, flat_distance, rounded
from game.core.views import Model
from game.table.bases import overlaps
from game.table.ground import Ground
from game.table.motion import Hull, Pose
from game.table.surfaces import Surface
from game.table.terrain import BASE_RADIUS, HEADROOM

_RANK = 11
_RANK_SPACING = 1.8
_ELBOW_ROOM = 0.05
_NUDGE = 1.0  # how far a place is moved to find room, before the next is tried
_CLOSING_UP = 0.75
_HUDDLE = 4.0
_FROM_THE_BANK = 2.5


def places(models: Mapping[str, Model], leader: str, path: Sequence[Pos], group: Sequence[str]) -> dict[str, Point]:
    """Keeping the group's shape. Those in front come first, to clear the way."""
    start, end = models[leader].pos, path[-1]
    if start is None:
        return _in_ranks(group, path[0], end)
    dx, dy = end[0] - start[0], end[1] - start[1]
    shifted = {unit: ((pos := models[unit].pos or start)[0] + dx, pos[1] + dy) for unit in group}
    return dict(sorted(shifted.items(), key=lambda place: -place[1][0] * dx - place[1][1] * dy))


def _in_ranks(group: Sequence[str], entry: Pos, goal: Pos) -> dict[str, Point]:
    """For those who are not on the table yet: ranks abreast of the leader, the later ones nearer the edge."""
    back = math.copysign(_RANK_SPACING, entry[1] - goal[1])
    ranks = {unit: divmod(number, _RANK) for number, unit in enumerate(group, 1)}
    return {
        unit: (goal[0] + (file + 1) // 2 * (-1) ** file * _RANK_SPACING, goal[1] + rank * back)
        for unit, (rank, file) in ranks.items()
    }


def on_the_table(terrain: Ground, place: Point, z: float) -> Pos:
    x, y = (min(max(BASE_RADIUS, value), most - BASE_RADIUS) for value, most in zip(place, terrain.size, strict=True))
    return rounded(x, y, terrain.floor_below(x, y, z + HEADROOM))


def spots_near(terrain: Ground, place: Point, leader: Pos, taken: Sequence[Pos]) -> Iterator[Pos]:
    """Free room on the leader's floor: at the place, or closing up on him where it is in a wall or off the edge."""
    steps = max(1, round(flat_distance(place, leader) / _CLOSING_UP))
    line = (
        (place[0] + (leader[0] - place[0]) * n / steps, place[1] + (leader[1] - place[1]) * n / steps)
        for n in range(steps)
    )
    spots = (terrain.nearest_room(on_the_table(terrain, each, leader[2]), _NUDGE) for each in line)
    for spot in filter(None, chain(spots, terrain.spots_around(leader, _HUDDLE, 16))):
        footing = terrain.footing(spot)
        level = isinstance(footing, Surface) and footing.low - HEADROOM < leader[2] < footing.high + HEADROOM
        if level and is_free(spot, taken):
            yield spot


def spots_beside(terrain: Ground, vehicle: Model, start: Pos, taken: Sequence[Pos]) -> Iterator[Pos]:
    """Free room round a hull, or on the bank by it, nearest first."""
    assert vehicle.chassis and vehicle.pos
    pose = Pose(vehicle.pos[0], vehicle.pos[1], vehicle.facing)
    rim = Hull(vehicle.chassis.outline, 0, 0).around(pose, BASE_RADIUS + 2 * _ELBOW_ROOM, 0.5)
    for x, y in sorted(rim, key=lambda spot: flat_distance(spot, start)):
        spot = terrain.nearest_room(rounded(x, y, vehicle.pos[2]), _FROM_THE_BANK)
        if spot and is_free(spot, taken):
            yield spot


def is_free(spot: Pos, taken: Sequence[Pos], margin: float = _ELBOW_ROOM) -> bool:
    return not any(overlaps(spot, other, margin) for other in taken)
