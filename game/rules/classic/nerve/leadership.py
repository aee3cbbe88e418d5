"""A fighter's Leadership as it stands, for his own tests and for those who take theirs on it."""

from game.core.events import Modifier
from game.rules.classic.points import LEADERSHIP
from game.rules.classic.state import ClassicBattle, Fighter


def leadership_bonuses(battle: ClassicBattle, fighter: Fighter) -> tuple[Modifier, ...]:
    return tuple(LEADERSHIP.gather(battle, fighter))


def leadership(battle: ClassicBattle, fighter: Fighter) -> int:
    return fighter.profile.ld + sum(bonus.value for bonus in leadership_bonuses(battle, fighter))
