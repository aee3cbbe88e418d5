"""Plain records of hand-to-hand, which skills and gear amend: how a fighter stands, and how he may strike."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.events import Modifier
from game.core.orders import Order
from game.core.questions import Option
from game.core.steps import Steps
from game.rules.classic.state import Fighter

Grip = tuple[int, ...]  # slots, the weapon that strikes first leading


class Stance(NamedTuple):
    fighter: Fighter
    grip: Grip
    dice: int
    modifiers: tuple[Modifier, ...]
    may_parry: bool = True
    wins_ties: bool = False
    why_dice: str = ""  # when his Attacks do not set their number
    extra_dice: tuple[Modifier, ...] = ()  # counted in `dice`
    extra_parries: int = 0
    quickness: int = 0  # added to his Initiative, for a tie
    may_reroll: bool = False  # his dice that show less than `combat_score.WORTH_KEEPING`
    rerolled: int = 0  # how many of his dice, the last ones, have been rolled twice

    def with_dice(self, number: int, why: str, rule: str) -> "Stance":
        more = (Modifier(number, why, rule),) if number else ()
        return self._replace(dice=self.dice + number, extra_dice=(*self.extra_dice, *more))

    def with_bonus(self, value: int, why: str, rule: str) -> "Stance":
        return self._replace(modifiers=(*self.modifiers, Modifier(value, why, rule))) if value else self

    def has(self, trait: str) -> bool:
        return any(trait in self.fighter.weapons[slot].traits for slot in self.grip)

    @property
    def swords(self) -> int:
        return self.may_parry * (
            self.extra_parries + sum("parry" in self.fighter.weapons[slot].traits for slot in self.grip)
        )

    @property
    def bonus(self) -> int:
        return sum(modifier.value for modifier in self.modifiers)

    @property
    def fumble_cost(self) -> int:
        return 2 if self.has("flail") else 1


class Strike(NamedTuple):
    """One way to use the hits that a round has won."""

    option: Option
    order: Order
    worth: float  # the chance that it puts the loser down or out
    make: Callable[[Order], Steps[None]]
