"""The chance that a blast or a flame hits a fighter, over everywhere that it may land."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.core.space import Pos, flat_distance
from game.rules.classic.dice import ARTILLERY_FACES
from game.rules.classic.personal import GETS_CLEAR
from game.rules.classic.shooting.caught_vehicles import Bulk, VehicleTarget, blast_reaches, vehicle_under
from game.rules.classic.shooting.shots import Shot, Volley
from game.rules.classic.shooting.sight import body
from game.rules.classic.shooting.targeting import drift_of
from game.rules.classic.shooting.templates import blast_coverage, flame_coverage, partial_check, under_flame
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.odds import CERTAIN, NEVER
from game.table.scatter import EVERY_WAY, FACES, landings, shares, ways_within
from game.table.sight import Body
from game.table.terrain import BASE_RADIUS, Table

Coverage = bool | None  # wholly under, partly under, or not touched
HIT_WHEN: dict[Coverage, Fraction] = {True: CERTAIN, False: partial_check("").chance, None: NEVER}


class Lie(NamedTuple):
    """All the places where a template may lie that cover a fighter alike."""

    chance: Fraction
    at: Pos  # one of them
    covers: Coverage


@lru_cache(maxsize=4096)
def scattered(
    terrain: Table, start: Pos, drift: float, radius: float, fighter: Body | None, bulk: Bulk | None = None
) -> tuple[Lie, ...]:
    """Of a blast that goes this far in a random direction: the lies that touch the fighter or the vehicle."""
    ways = ways_within(start, drift, radius + BASE_RADIUS, fighter.pos) if fighter else range(0)
    if bulk and drift - radius < max(flat_distance(start, corner) for corner in bulk.outline):
        ways = EVERY_WAY
    if not ways:
        return ()
    spots, examples = landings(terrain, start, drift), {}

    def touches(way: int) -> tuple[bool, Coverage]:
        x, y, z = spots[way % FACES].tolist()
        covers = blast_coverage(terrain, (x, y, z), radius, fighter) if fighter else None
        found = covers is not None or bool(bulk and blast_reaches(terrain, bulk, (x, y, z), radius)), covers
        examples[found] = (x, y, z)
        return found

    return tuple(Lie(share, examples[key], key[1]) for key, share in shares(touches, ways).items() if key[0])


def _lies(
    battle: ClassicBattle, shot: Shot, on_target: Fraction, fighter: Body | None, bulk: Bulk | None
) -> Iterator[Lie]:
    terrain, radius = battle.terrain, shot.attack.mode.blast
    yield Lie(on_target, shot.at, blast_coverage(terrain, shot.at, radius, fighter) if fighter else None)
    each_face = (1 - on_target) / len(ARTILLERY_FACES)
    for drift, faces in Counter(drift_of(shot, face) for face in ARTILLERY_FACES if isinstance(face, int)).items():
        for lie in scattered(terrain, shot.at, drift, radius, fighter, bulk):
            yield Lie(lie.chance * each_face * faces, lie.at, lie.covers)


def _hits_by_lie(
    battle: ClassicBattle, shot: Shot, on_target: Fraction, fighter: Fighter, bulk: Bulk | None = None
) -> Iterator[tuple[Fraction, Fraction]]:
    """The chance of each way that the template may touch him or this vehicle of his, and that it then hits him."""
    place = shot.at if fighter is shot.target.fighter else fighter.pos
    if flame := shot.attack.mode.flame:
        found = [Lie(CERTAIN, shot.at, _in_the_flame(battle, shot, flame, fighter))]
    else:
        found = list(_lies(battle, shot, on_target, body(fighter, place), bulk))
    for chance, at, covers in found:
        hit = HIT_WHEN[covers]
        for way_out in GETS_CLEAR.of(fighter) if hit else ():
            hit *= 1 - way_out(battle, fighter, shot, place, at)
        yield chance, hit


def _in_the_flame(battle: ClassicBattle, shot: Shot, size: tuple[float, float], fighter: Fighter) -> Coverage:
    if fighter is shot.target.fighter:
        return flame_coverage(size, shot.distance + BASE_RADIUS, 0.0)
    caught = under_flame(battle, shot.shooter, size, shot.at)
    return next((wholly for each, wholly in caught if each is fighter), None)


def template_hits(battle: ClassicBattle, shot: Shot, on_target: Fraction, fighter: Fighter) -> Fraction:
    return sum((chance * hit for chance, hit in _hits_by_lie(battle, shot, on_target, fighter)), NEVER)


def template_volley(battle: ClassicBattle, shot: Shot, on_target: Fraction) -> Volley:
    """The chance that it hits its target, and the vehicle that he is aboard."""
    target, fighter = shot.target, shot.target.fighter
    if fighter is None:
        if shot.attack.mode.flame or not isinstance(target, VehicleTarget):
            return Volley(shot.at, on_target)
        return Volley(shot.at, sum((lie.chance for lie in _lies(battle, shot, on_target, None, target.bulk)), NEVER))
    vehicle = vehicle_under(battle, fighter)
    bulk = vehicle.bulk.moved(fighter.pos, shot.at) if vehicle else None
    lies = list(_hits_by_lie(battle, shot, on_target, fighter, bulk))
    on_vehicle = sum((chance for chance, _ in lies), NEVER) if vehicle else NEVER
    return Volley(shot.at, sum((chance * hit for chance, hit in lies), NEVER), on_vehicle=on_vehicle)
