"""Paths picked at random, for players that choose at random."""

from collections.abc import Callable, Iterator
from random import Random

from game.core.space import Pos, ahead, bearing, flat_distance, rounded
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.ground import Ground, ground
from game.table.reach import Reach

_TRIES = 12


def random_paths(
    battle: ClassicBattle, fighter: Fighter, longest: float, reach: Callable[[], Reach], rng: Random
) -> Iterator[tuple[Pos, ...]]:
    """Ever shorter paths that end on standing room. Most are straight, as `reach` is slow to work out."""
    start, terrain, enemies = fighter.pos, ground(battle.terrain), battle.enemies(fighter)
    # Half the moves lean toward an enemy, or random gangs would seldom meet.
    leans = bearing(start, rng.choice(enemies).pos) if enemies and rng.random() < 0.5 else None
    for attempt in range(_TRIES):
        heading = rng.uniform(0, 360) if leans is None else rng.gauss(leans, 20 + 10 * attempt)
        path: tuple[Pos, ...] | None = (ahead(start, heading, rng.uniform(0.1, longest * 0.85**attempt)),)
        if attempt == _TRIES - 1 or (attempt == 0 and (rng.random() < 0.05 or terrain.on_ladder(start))):
            path = _turning_path(terrain, reach(), rng)
        if path and terrain.footing(path[-1]):
            yield path


def _turning_path(terrain: Ground, reach: Reach, rng: Random) -> tuple[Pos, ...] | None:
    """Up a ladder if one is near, or else round a corner."""
    if ladders := [each for each in terrain.ladders if flat_distance(each[:2], reach.start) < reach.limit]:
        ladder = rng.choice(ladders)
        ends = [*ladder.exits, rounded(ladder.x, ladder.y, rng.uniform(ladder.base, ladder.top))]
    else:
        ends = [corner for corner, _ in reach.corners()]
    return reach.path_to(rng.choice(ends)) if ends else None
