"""The classic game's special dice, and its tests against a characteristic."""

from typing import NamedTuple

from game.core.checks import Check
from game.core.events import Modifier
from game.core.steps import Steps, marked_dice
from game.rules.classic.personal import INITIATIVE_TEST
from game.rules.classic.state import Fighter
from game.rules.common.dice import direction

MISFIRE = "misfire"
JAM = "jam"
ARTILLERY_FACES: tuple[int | str, ...] = (2, 4, 6, 8, 10, MISFIRE)
SUSTAINED_FACES: tuple[int | str, ...] = (1, 1, 2, 2, 3, JAM)


class Scatter(NamedTuple):
    hit: bool
    direction: float

    @property
    def face(self) -> str:
        return "hit" if self.hit else "arrow"


def artillery_die() -> Steps[int | str]:
    (face,) = yield from marked_dice(1, ARTILLERY_FACES, "Artillery die")
    return face


def scatter_die() -> Steps[Scatter]:
    """A D6 on which 5 and 6 are the HIT faces, then a D360 for the way that it points."""
    (face,) = yield from marked_dice(1, ("arrow",) * 4 + ("hit",) * 2, "Scatter die")
    return Scatter(face == "hit", (yield from direction()))


def dice_in(amount: str) -> tuple[int, int]:
    """The number of dice and their sides in "2D6" or "D4"; no dice for a plain number."""
    number, is_dice, sides = amount.partition("D")
    return (int(number or 1), int(sides)) if is_dice else (0, 0)


def initiative_check(
    fighter: Fighter, rule: str, label: str, *modifiers: Modifier, easiest: int | None = None
) -> Check:
    halved = " (halved by armour)" if fighter.initiative != fighter.profile.i else ""
    basis = f"Initiative {fighter.initiative}{halved}"
    check = Check(rule, label, fighter.initiative, basis, modifiers, under=True, easiest=easiest)
    return INITIATIVE_TEST.amend(check, fighter)
