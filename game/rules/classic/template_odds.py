"""The chance that a blast or a flame hits a fighter, over everywhere that it may land."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import shapely

from game.core.space import Pos, flat_distance
from game.rules.classic.caught_vehicles import Bulk, blast_reaches, vehicles
from game.rules.classic.dice import ARTILLERY_FACES
from game.rules.classic.harm import CERTAIN, NEVER
from game.rules.classic.personal import GETS_CLEAR
from game.rules.classic.sight import body
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.targeting import Shot, drift_of
from game.rules.classic.templates import blast_coverage, flame_coverage, partial_check, under_flame
from game.table.scatter import EVERY_WAY, FACES, landings, shares, ways_within
from game.table.sight import Body
from game.table.terrain import BASE_RADIUS, Table

Coverage = bool | None  # wholly under, partly under, or not touched
HIT_WHEN: dict[Coverage, Fraction] = {True: CERTAIN, False: partial_check("").chance, None: NEVER}


class Lie(NamedTuple):
    """All the places where a template may lie that cover some fighters alike."""

    chance: Fraction
    at: Pos  # one of them
    covers: tuple[Coverage, ...]
    on_the_vehicle: bool


@lru_cache(maxsize=4096)
def scattered(
    terrain: Table, start: Pos, drift: float, radius: float, bodies: tuple[Body, ...], bulk: Bulk | None = None
) -> tuple[Lie, ...]:
    """Of a blast that goes this far in a random direction. Only lies that touch something are given."""
    arcs = [ways for each in bodies if (ways := ways_within(start, drift, radius + BASE_RADIUS, each.pos))]
    near_it = bulk and drift - radius < max(flat_distance(start, corner) for corner in bulk.outline)
    if not arcs and not near_it:
        return ()
    spots, examples = landings(terrain, start, drift), {}
    if bulk:
        lines = shapely.shortest_line(shapely.Polygon(bulk.outline), shapely.points(spots[:, :2]))
        nearest = shapely.get_coordinates(lines)[::2]

    def covers(way: int) -> tuple[tuple[Coverage, ...], bool]:
        x, y, z = spots[way % FACES].tolist()
        each = tuple(blast_coverage(terrain, (x, y, z), radius, fighter) for fighter in bodies)
        hull = False
        if bulk:
            near_x, near_y = nearest[way].tolist()
            hull = blast_reaches(terrain, bulk, (x, y, z), radius, (near_x, near_y, bulk.base))
        examples[each, hull] = (x, y, z)
        return each, hull

    found = shares(covers, arcs[0] if len(arcs) == 1 and not bulk else EVERY_WAY)
    return tuple(Lie(share, examples[key], *key) for key, share in found.items() if key[1] or _touches(key[0]))


def _touches(covers: tuple[Coverage, ...]) -> bool:
    return any(each is not None for each in covers)


def _lies(
    battle: ClassicBattle, shot: Shot, on_target: Fraction, bodies: tuple[Body, ...], bulk: Bulk | None
) -> Iterator[Lie]:
    terrain, radius = battle.terrain, shot.attack.mode.blast
    yield Lie(on_target, shot.at, tuple(blast_coverage(terrain, shot.at, radius, each) for each in bodies), True)
    for drift, faces in Counter(drift_of(shot, face) for face in ARTILLERY_FACES if isinstance(face, int)).items():
        for lie in scattered(terrain, shot.at, drift, radius, bodies, bulk):
            yield lie._replace(chance=lie.chance * (1 - on_target) * faces / len(ARTILLERY_FACES))


def hits_by_lie(
    battle: ClassicBattle, shot: Shot, on_target: Fraction, fighters: Sequence[Fighter], bulk: Bulk | None = None
) -> Iterator[tuple[Fraction, list[Fraction], bool]]:
    """For each way that the template may lie: its chance, the chance that it then hits each of these fighters, and
    whether it hits the vehicle that was aimed at. That has this `bulk`, and these fighters aboard.
    """
    places = [shot.at if fighter is shot.target else fighter.pos for fighter in fighters]
    if flame := shot.attack.mode.flame:
        found = [Lie(CERTAIN, shot.at, tuple(_in_the_flame(battle, shot, flame, each) for each in fighters), True)]
    else:
        found = list(_lies(battle, shot, on_target, tuple(map(body, fighters, places)), bulk))
    for chance, at, covers, on_the_vehicle in found:
        hits = [HIT_WHEN[each] for each in covers]
        for number, fighter in enumerate(fighters):
            for way_out in GETS_CLEAR.of(fighter) if hits[number] else ():
                hits[number] *= 1 - way_out(battle, fighter, shot, places[number], at)
        yield chance, hits, on_the_vehicle or _touches(covers)


def _in_the_flame(battle: ClassicBattle, shot: Shot, size: tuple[float, float], fighter: Fighter) -> Coverage:
    if fighter is shot.target:
        return flame_coverage(size, shot.distance + BASE_RADIUS, 0.0)
    caught = under_flame(battle, shot.shooter, size, shot.at)
    return next((wholly for each, wholly in caught if each is fighter), None)


def template_hits(battle: ClassicBattle, shot: Shot, on_target: Fraction, fighter: Fighter) -> Fraction:
    return sum((chance * hit for chance, (hit,), _ in hits_by_lie(battle, shot, on_target, (fighter,))), NEVER)


def bulk_of(battle: ClassicBattle, unit: str) -> Bulk | None:
    return next((vehicle.bulk for vehicle in vehicles(battle) if vehicle.unit.id == unit), None)


def hits_the_vehicle(battle: ClassicBattle, shot: Shot, on_target: Fraction) -> Fraction:
    """For a shot of any kind whose target stands in for a tank or a bike."""
    if not shot.attack.mode.blast:
        return on_target
    aboard = [fighter for fighter in battle.present() if fighter.aboard == shot.target.id]
    found = hits_by_lie(battle, shot, on_target, aboard, bulk_of(battle, shot.target.id))
    return sum((chance for chance, _, hit in found if hit), NEVER)
