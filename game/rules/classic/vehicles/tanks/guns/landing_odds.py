"""The chance that a tank's blast or flame lands on a unit, over every scatter and every wild shot."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache, lru_cache

import icepool
import numpy as np
import shapely

from game.core.space import Outline, Pos, flat_distance
from game.rules.classic.shooting.caught_vehicles import VehicleTarget
from game.rules.classic.shooting.shots import Target
from game.rules.classic.shooting.sight import body, terrain_cover
from game.rules.classic.shooting.templates import DEPTH
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.tanks.guns.gunnery import TEARDROP, Laying, Mount, ordnance_check
from game.rules.common.odds import CERTAIN, NEVER
from game.table.predicates import intersects_xy
from game.table.scatter import FACES, landings
from game.table.sight import Body
from game.table.surfaces import Floats
from game.table.templates import teardrop
from game.table.terrain import BASE_RADIUS, HEADROOM

_STAYS = Fraction(1, 3)  # the scatter die shows HIT


@cache
def _totals(dice: int) -> dict[int, Fraction]:
    total = dice @ icepool.d6
    return dict(zip(total.outcomes(), total.probabilities(), strict=True))


def _blast_touches(target: Target, centres: Floats, radius: float) -> int:
    """How many of these centres put it under the marker."""
    x, y, z = target.unit.pos
    above = centres[:, 2] - z
    if isinstance(target, VehicleTarget):
        level = centres[(-radius <= above) & (above <= target.tall + radius)]
        return int(intersects_xy(_grown(target.bulk.outline, radius), level[:, 0], level[:, 1]).sum())
    near = np.hypot(centres[:, 0] - x, centres[:, 1] - y) < radius + BASE_RADIUS
    on_a_tank = bool(target.fighter and target.fighter.aboard in target.battle.tanks)
    return int((near & (on_a_tank | (np.abs(above) <= radius))).sum())


@lru_cache(maxsize=64)
def _grown(outline: Outline, radius: float) -> shapely.Geometry:
    return shapely.Polygon(outline).buffer(radius)


def _half_size(target: Target) -> float:
    corners = target.bulk.outline if isinstance(target, VehicleTarget) else ()
    return max((flat_distance(target.unit.pos, corner) for corner in corners), default=BASE_RADIUS)


def _after_scatter(battle: ClassicBattle, laying: Laying, target: Target) -> Fraction:
    radius, apart = laying.mount.gun.blast / 2, flat_distance(laying.at, target.unit.pos)
    reach = radius + _half_size(target)
    if apart >= reach + max(0, max(_totals(2)) - laying.gunner.bs):
        return NEVER
    on_target = _blast_touches(target, np.array([laying.at]), radius) if apart <= reach else 0
    chance = _STAYS * on_target
    for total, rolled in _totals(2).items():
        if (drift := total - laying.gunner.bs) <= 0:
            chance += (1 - _STAYS) * rolled * on_target if on_target else 0
        elif abs(apart - drift) < reach:
            ways = _blast_touches(target, landings(battle.terrain, laying.at, drift), radius)
            chance += (1 - _STAYS) * rolled * Fraction(ways, FACES)
    return chance


@lru_cache(maxsize=32)
def _wild_lines(pivot: Pos, outline: Outline, middle: float, width: float) -> tuple[Floats, Floats]:
    """For each face of the die: the way that the shot goes, and where it leaves the hull."""
    headings = middle + (np.arange(FACES) / FACES - 0.5) * width
    ways = np.column_stack([np.cos(np.radians(headings)), np.sin(np.radians(headings)), np.zeros(FACES)])
    hull = shapely.Polygon(outline)
    lines = shapely.linestrings(np.stack([np.tile(pivot, (FACES, 1)), pivot + ways * hull.length], axis=1)[..., :2])
    return ways, pivot + ways * shapely.length(shapely.intersection(lines, hull))[:, None]


def _wild(battle: ClassicBattle, mount: Mount, target: Target) -> Iterator[Fraction]:
    """For each distance that a wild shot may fly, the chance that it does and hits."""
    tank, seat, gun = mount
    ways, muzzles = _wild_lines(mount.pivot, tank.outline, tank.facing + seat.arc[0], seat.arc[1])
    offsets = target.unit.pos - muzzles
    along, aside = (offsets * ways).sum(axis=1), np.abs(offsets[:, 0] * ways[:, 1] - offsets[:, 1] * ways[:, 0])
    reach = (gun.blast or TEARDROP[1]) / 2 + _half_size(target)
    if not (beside := aside < reach).any():
        return
    beyond = reach + (0 if gun.blast else TEARDROP[0])
    least, most = along[beside].min() - beyond, along[beside].max() + reach
    for far, rolled in _totals(round(gun.range / 6)).items():
        if not least <= far <= most:
            continue
        near = beside & (far - reach < along) & (along < far + reach + (0 if gun.blast else TEARDROP[0]))
        if near.any():
            spots = muzzles[near] + ways[near] * far
            hits = (
                _blast_touches(target, spots, gun.blast / 2) if gun.blast else _burnt(battle, target, spots, ways[near])
            )
            yield rolled * Fraction(hits, FACES)


def _burnt(battle: ClassicBattle, target: Target, tips: Floats, ways: Floats) -> int:
    """How many of these teardrops, each with its point on the ground, reach it."""
    if abs(target.unit.pos[2]) > DEPTH:
        return 0
    shape = shapely.get_coordinates(teardrop(*TEARDROP))
    across = ways[:, [1, 0]] * (-1, 1)
    flames = shapely.polygons(tips[:, None, :2] + shape[:, :1] * ways[:, None, :2] + shape[:, 1:] * across[:, None])
    if isinstance(target, VehicleTarget):
        return int(shapely.intersects(flames, shapely.Polygon(target.bulk.outline)).sum())
    assert target.fighter
    touching = tips[shapely.dwithin(flames, shapely.Point(target.unit.pos[:2]), BASE_RADIUS)].tolist()
    nozzles = (Body("flame", (x, y, 0.0), 0.0, HEADROOM) for x, y, _ in touching)
    return sum(terrain_cover(battle, nozzle, body(target.fighter)) != "unseen" for nozzle in nozzles)


def lands_on(
    battle: ClassicBattle, laying: Laying, target: Target, wild: dict[str, Fraction] | None = None
) -> Fraction:
    """On the gun's target, on the vehicle that he is aboard, or on a friend, whom a flame is never laid on.

    A wild shot is the same whatever the gun is laid on, so one gun's odds of that may be kept in `wild`.
    """
    mount, friend = laying.mount, target.side == laying.gunner.side
    aimed = _after_scatter(battle, laying, target) if mount.gun.blast else NEVER if friend else CERTAIN
    if (test := ordnance_check(battle, mount, laying.gunner)) is None:
        return aimed
    wild = {} if wild is None else wild
    if target.id not in wild:
        wild[target.id] = sum(_wild(battle, mount, target), NEVER)
    return test.chance * aimed + (1 - test.chance) * wild[target.id] if aimed or wild[target.id] else NEVER
