"""Paths picked at random, for players that choose at random and fighters who have lost their way."""

from collections.abc import Callable, Iterator
from random import Random

from game.core.space import Pos, ahead, bearing, flat_distance, rounded
from game.rules.classic.movement.room import blockers, standing_refusal
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.ground import Ground, ground
from game.table.reach import Reach
from game.table.routes import Route, trace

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


def blunder(battle: ClassicBattle, fighter: Fighter, heading: float, distance: float) -> Route:
    """Straight on, until a wall, an edge or an enemy stops him."""
    bases = [enemy.pos for enemy in blockers(battle, fighter)]
    best = Route(fighter.pos, ())
    for step in range(1, int(distance * 2) + 1):
        route = trace(ground(battle.terrain), fighter.pos, [ahead(fighter.pos, heading, step / 2)])
        if not route or route.jumps or route.hurdles or route.cost(0) > distance + 0.01:
            break
        if route.passes_through(bases) is not None:
            break
        if not standing_refusal(battle, fighter, route.end):
            best = route
    return best
