"""Climbing a fence."""

from functools import lru_cache

import shapely

from game.core.events import Event
from game.core.space import Pos
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.surfaces import Shape, shape_of
from game.table.terrain import Table


@points.AFTER_WALK.attach()
def climb_the_fence(battle: ClassicBattle, mover: Fighter, path: tuple[Pos, ...]) -> Steps[None]:
    """It is a wall like another, and its height sets the cost. This only tells of it."""
    fences = _fences(battle.terrain)
    if fences and shapely.intersects(shapely.linestrings([p[:2] for p in path]), fences).any():
        yield Event("tank.climb-fence", f"{mover.name} climbs the fence.", actor=mover.id)


@lru_cache(maxsize=2)
def _fences(table: Table) -> list[Shape]:
    return [shape_of(piece) for piece in table.pieces if piece.sort == "fence"]
