"""The chance that a blast or a flame hits a fighter, over everywhere that it may land."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.core.space import Pos, flat_distance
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


@lru_cache(maxsize=4096)
def scattered(terrain: Table, start: Pos, drift: float, radius: float, bodies: tuple[Body, ...]) -> tuple[Lie, ...]:
    """Of a blast that goes this far in a random direction. Only lies that touch somebody are given."""
    arcs = [ways for each in bodies if (ways := ways_within(start, drift, radius + BASE_RADIUS, each.pos))]
    if not arcs:
        return ()
    spots, examples = landings(terrain, start, drift), {}

    def centre(way: int) -> Pos:
        x, y, z = spots[way % FACES].tolist()
        return (x, y, z)

    def covers(way: int) -> tuple[Coverage, ...]:
        found = tuple(blast_coverage(terrain, centre(way), radius, each) for each in bodies)
        examples[found] = way
        return found

    found = shares(covers, arcs[0] if len(arcs) == 1 else EVERY_WAY)
    return tuple(Lie(share, centre(examples[c]), c) for c, share in found.items() if any(x is not None for x in c))


def lies(battle: ClassicBattle, shot: Shot, on_target: Fraction, bodies: tuple[Body, ...]) -> Iterator[Lie]:
    """Of a shot's blast."""
    terrain, radius = battle.terrain, shot.attack.mode.blast
    yield Lie(on_target, shot.at, tuple(blast_coverage(terrain, shot.at, radius, each) for each in bodies))
    furthest = max(flat_distance(shot.at, each.pos) for each in bodies) + radius + BASE_RADIUS
    for drift, faces in Counter(drift_of(shot, face) for face in ARTILLERY_FACES if isinstance(face, int)).items():
        for lie in scattered(terrain, shot.at, drift, radius, bodies) if drift < furthest else ():
            yield lie._replace(chance=lie.chance * (1 - on_target) * faces / len(ARTILLERY_FACES))


def hits_by_lie(
    battle: ClassicBattle, shot: Shot, on_target: Fraction, fighters: Sequence[Fighter]
) -> Iterator[tuple[Fraction, list[Fraction]]]:
    """The chance of each way that the template may lie, and then the chance that it hits each of these fighters."""
    places = [shot.at if fighter is shot.target else fighter.pos for fighter in fighters]
    if flame := shot.attack.mode.flame:
        found = [Lie(CERTAIN, shot.at, tuple(_in_the_flame(battle, shot, flame, fighter) for fighter in fighters))]
    else:
        found = list(lies(battle, shot, on_target, tuple(map(body, fighters, places))))
    for chance, at, covers in found:
        hits = [HIT_WHEN[each] for each in covers]
        for number, fighter in enumerate(fighters):
            for way_out in GETS_CLEAR.of(fighter) if hits[number] else ():
                hits[number] *= 1 - way_out(battle, fighter, shot, places[number], at)
        yield chance, hits


def _in_the_flame(battle: ClassicBattle, shot: Shot, size: tuple[float, float], fighter: Fighter) -> Coverage:
    if fighter is shot.target:
        return flame_coverage(size, shot.distance + BASE_RADIUS, 0.0)
    caught = under_flame(battle, shot.shooter, size, shot.at)
    return next((wholly for each, wholly in caught if each is fighter), None)


def template_hits(battle: ClassicBattle, shot: Shot, on_target: Fraction, fighter: Fighter) -> Fraction:
    return sum((chance * hit for chance, (hit,) in hits_by_lie(battle, shot, on_target, (fighter,))), NEVER)
