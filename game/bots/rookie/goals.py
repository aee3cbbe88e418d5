"""Where a fighter wants to go."""

from collections.abc import Callable, Sequence

from game.core.space import Pos
from game.rules.classic.state import ClassicBattle, Fighter

# He makes for whichever of the places is nearest on foot. With none, he holds his ground.
Goal = Callable[[ClassicBattle, Fighter], Sequence[Pos]]


def toward_the_enemy(battle: ClassicBattle, fighter: Fighter) -> Sequence[Pos]:
    """The hidden count too: their models are on the table for anyone to see."""
    enemies = battle.enemies(fighter)
    return [enemy.pos for enemy in enemies if not enemy.casualty] or [enemy.pos for enemy in enemies]
