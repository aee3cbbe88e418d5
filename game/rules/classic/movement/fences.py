"""Climbing a fence."""

import shapely

from game.core.events import Event
from game.core.space import Pos
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.surfaces import shape_of


@points.AFTER_WALK.attach()
def climb_the_fence(battle: ClassicBattle, mover: Fighter, path: tuple[Pos, ...]) -> Steps[None]:
    """It is a wall like another, and its height sets the cost. This only tells of it."""
    fences = [piece for piece in battle.terrain.pieces if piece.sort == "fence"]
    if fences and shapely.intersects(shapely.LineString([p[:2] for p in path]), [*map(shape_of, fences)]).any():
        yield Event("tank.climb-fence", f"{mover.name} climbs the fence.", actor=mover.id)
