"""The points where other rules attach to the classic ones."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from game.core.checks import Check
from game.core.events import Modifier
from game.core.steps import Steps
from game.rules.classic.armoury import Weapon
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.hooks import Point

if TYPE_CHECKING:
    from game.rules.classic.targeting import Shot
    from game.rules.classic.wounds import InjuryTable

# At the start of a side's turn, before anyone tests to get up.
START_OF_TURN: Point[Callable[[ClassicBattle], Steps[None]]] = Point()

# More modifiers for a shot.
TO_HIT: "Point[Callable[[ClassicBattle, Shot], Iterable[Modifier]]]" = Point()

# The last word on a shot, given all its other modifiers.
FINAL_TO_HIT: "Point[Callable[[ClassicBattle, Shot, Check], Iterable[Modifier]]]" = Point()

# Why a fighter cannot use a weapon now; empty if he can.
WEAPON_BARRED: Point[Callable[[ClassicBattle, Fighter, Weapon], str]] = Point()

# A fighter has been pinned or put down where he stands.
KNOCKED_OVER: Point[Callable[[ClassicBattle, Fighter], Steps[None]]] = Point()

# More modifiers for a fighter's combat score.
COMBAT_SCORE: Point[Callable[[ClassicBattle, Fighter], Iterable[Modifier]]] = Point()

# Another table for a down fighter's recovery roll, or None.
RECOVERY_TABLE: "Point[Callable[[ClassicBattle, Fighter], InjuryTable | None]]" = Point()

# After a recovery roll on that table.
AFTER_RECOVERY: "Point[Callable[[ClassicBattle, Fighter, InjuryTable], Steps[None]]]" = Point()
