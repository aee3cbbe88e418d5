"""Where a blast marker that misses comes to rest, and the chance that it still touches a target."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache, partial
from itertools import pairwise

import numpy as np

from game.core.space import Pos, rounded
from game.rules.common.cover import Cover
from game.rules.roadwar.attacks import Reach, Target
from game.rules.roadwar.shooting import sight
from game.rules.roadwar.shooting.areas import DEPTH, cover_from_area
from game.rules.roadwar.state import RoadBattle
from game.table.ground import ground
from game.table.scatter import FACES, shares
from game.table.sight import Body, sightlines
from game.table.surfaces import Floats
from game.table.terrain import Table

FARTHEST = 6
SCATTER_HITS = 5  # and up, on the Scatter die
DUD_ON = 2
_MISFIRES = Fraction(7 - SCATTER_HITS, 6)  # of the scatters of 1"
ON_THE_FIRER = _MISFIRES / FARTHEST * Fraction(DUD_ON - 1, 6)
_STEP = 0.25
_STRIDE = 15  # degrees between the lines of sight that are tried first
_SECTOR = 30  # degrees: Knockback from a scattered marker is worked out for the middle of each
_HEADINGS = np.stack([wave(np.radians(np.arange(FACES))) for wave in (np.cos, np.sin)], axis=1)


@lru_cache(maxsize=256)
def _resting_places(table: Table, terrain: Table, start: Pos) -> Floats:
    """By distance and then direction. One that has left the table has no height."""
    clear = sightlines(terrain).clear_runs(sight.eye_at(start).eye, _HEADINGS, FARTHEST)
    wanted = np.arange(1.0, FARTHEST + 1)[:, None]
    gone = np.minimum(wanted, np.floor(clear / _STEP + 1e-6) * _STEP)
    spots, tried = (
        (start[:2] + far[..., None] * _HEADINGS).round(3) for far in (gone, np.minimum(wanted, gone + _STEP))
    )
    xs, ys = spots.reshape(-1, 2).T
    floors = ground(table).floors_below(xs, ys, np.full(len(xs), start[2])) if start[2] else np.zeros(len(xs))
    on_table = ((tried >= 0) & (tried <= table.size)).all(axis=2)
    return np.dstack([spots, np.where(on_table, floors.reshape(on_table.shape), np.nan)])


def scattered(battle: RoadBattle, start: Pos, facing: float, distance: int) -> Pos | None:
    """Where a marker comes to rest. A wall stops it, and off the table it is lost."""
    x, y, z = _resting_places(battle.table, battle.terrain, start)[distance - 1, int(facing)]
    return None if np.isnan(z) else rounded(x, y, z)


def scatters_onto(
    battle: RoadBattle, start: Pos, width: float, target: Target, *, by_side: bool
) -> dict[tuple[Cover, int], Fraction]:
    """The chance that a miss touches the target, by the cover from it and, if `by_side`, its bearing from them."""
    reach, body = target.reach_of_blasts(), sight.body(target.fighter) if target.fighter else None
    return _onto(battle.table, battle.terrain, start, width / 2, reach, body, by_side)


@lru_cache(maxsize=2048)
def _onto(
    table: Table, terrain: Table, start: Pos, radius: float, reach: Reach, body: Body | None, by_side: bool
) -> dict[tuple[Cover, int], Fraction]:
    places = _resting_places(table, terrain, start)
    touched = (np.abs(places[..., 2] - reach.pos[2]) <= DEPTH) & (_apart(places, reach) < radius + reach.margin)
    sides = np.zeros(touched.shape, dtype=int)
    if by_side:
        bearings = np.degrees(np.arctan2(places[..., 1] - reach.pos[1], places[..., 0] - reach.pos[0]))
        sides = (np.floor(bearings / _SECTOR + 0.5) * _SECTOR % 360).astype(int)

    sheltered = body is not None and not sightlines(terrain).is_open_around(body.pos, radius + body.radius)

    def cover_from(distance: int, way: int) -> Cover:
        assert body
        x, y, z = places[distance, way].tolist()
        return cover_from_area(terrain, (x, y, z), body)

    found: dict[tuple[Cover, int], Fraction] = defaultdict(Fraction)
    for index in np.flatnonzero(touched.any(axis=1)).tolist():
        weight = (1 - _MISFIRES * (index == 0)) / FARTHEST
        for side, ways in _runs(np.where(touched[index], sides[index], -1)):
            covers: dict[Cover, Fraction] = {"open": Fraction(len(ways), FACES)}
            if sheltered:
                covers = shares(partial(cover_from, index), ways, _STRIDE)
            for cover, share in covers.items():
                if cover != "unseen":
                    found[cover, side] += weight * share
    return found


def _apart(places: Floats, reach: Reach) -> Floats:
    """From each place to a rectangle, which for all but a hull is a point."""
    dx, dy = places[..., 0] - reach.pos[0], places[..., 1] - reach.pos[1]
    cos, sin = np.cos(np.radians(reach.facing)), np.sin(np.radians(reach.facing))
    along, across = np.abs(dx * cos + dy * sin) - reach.size[0] / 2, np.abs(dy * cos - dx * sin) - reach.size[1] / 2
    return np.hypot(along.clip(0), across.clip(0))  # type: ignore[no-any-return]


def _runs(values: Floats) -> Iterator[tuple[int, range]]:
    """Each stretch of one value that is not negative."""
    for begin, end in pairwise([0, *(np.flatnonzero(np.diff(values)) + 1).tolist(), len(values)]):
        if values[begin] >= 0:
            yield int(values[begin]), range(begin, end)
