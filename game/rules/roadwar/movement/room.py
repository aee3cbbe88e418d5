"""Where someone on foot may stand and pass."""

from functools import lru_cache

from game.core.space import Outline, Pos
from game.data import numbers
from game.rules.roadwar import points
from game.rules.roadwar.combat.engagement import in_reach
from game.rules.roadwar.state import Fighter, RoadBattle
from game.table.bases import BASE_WIDTH, gap, overlaps
from game.table.ground import Ground, ground
from game.table.surfaces import Surface
from game.table.terrain import Piece, Rearrangement, Table, rearranged

KEEP_AWAY: float = numbers("modern.move")["keep_away"]
_FIRST_OBSTACLE_ID = 900_000
_OBSTACLE_HEIGHT = 12.0  # too high to cross, on a ledge too


def walkable(battle: RoadBattle) -> Table:
    """The terrain, with whatever else is in the way of people on foot."""
    return _walkable(battle.table, battle.rearrangement, tuple(points.OBSTACLES.gather(battle)))


@lru_cache(maxsize=8)
def _walkable(table: Table, changes: Rearrangement, obstacles: tuple[Outline, ...]) -> Table:
    for number, outline in enumerate(obstacles, _FIRST_OBSTACLE_ID):
        changes = changes.with_piece(Piece(number, "a vehicle", "wall", outline, tall=_OBSTACLE_HEIGHT, sort="hull"))
    return rearranged(table, changes)


def floor(battle: RoadBattle) -> Ground:
    return ground(walkable(battle))


def occupant(battle: RoadBattle, pos: Pos, but: Fighter | None) -> Fighter | None:
    return next((other for other in battle.on_foot() if other is not but and overlaps(other.pos, pos)), None)


def blockers(battle: RoadBattle, fighter: Fighter) -> list[Fighter]:
    """Friends make way, and the Seriously Injured can be stepped over."""
    return [enemy for enemy in battle.enemies(fighter) if not (enemy.aboard or enemy.held or enemy.casualty)]


def room_taken(battle: RoadBattle, fighter: Fighter) -> tuple[tuple[Pos, float], ...]:
    """How near each other fighter the middle of a base may stop."""
    return tuple((other.pos, BASE_WIDTH) for other in battle.on_foot() if other is not fighter)


def standing_refusal(battle: RoadBattle, fighter: Fighter, pos: Pos, *, contact: bool = False) -> str:
    """Why the fighter cannot stop here. Only with `contact` may that be within 1" of an enemy."""
    if not isinstance(floor(battle).footing(pos), Surface):
        return "There is no room to stand there."
    if other := occupant(battle, pos, fighter):
        return f"{other.name} is in the way."
    if not contact and any(gap(pos, enemy.pos) < KEEP_AWAY for enemy in blockers(battle, fighter)):
        return f'Only a charge may end within {KEEP_AWAY}" of an enemy.'
    crews = (enemy for enemy in battle.enemies(fighter) if enemy.aboard and not enemy.casualty)
    if not contact and any(in_reach(battle, pos, enemy.pos) for enemy in crews):
        return f'Only a charge may end within {KEEP_AWAY}" of an enemy crew.'
    return ""


def free_spot_near(battle: RoadBattle, fighter: Fighter, pos: Pos) -> Pos:
    """The nearest place where someone who has fallen, or been thrown, fits."""
    spots = floor(battle).spots_around(pos, max(battle.table.size))
    return next((spot for spot in spots if not standing_refusal(battle, fighter, spot)), pos)
