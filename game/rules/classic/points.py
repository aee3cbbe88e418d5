"""The points where other rules attach to the classic ones.

Each is given the battle first. Its type is left open, because a rule attaches only to the kind of battle that has it.
"""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from game.core.checks import Check
from game.core.events import Modifier
from game.core.orders import Preview
from game.core.questions import Option
from game.core.space import Pos
from game.core.steps import Steps
from game.rules.classic.armoury import Weapon
from game.rules.classic.state import Fighter
from game.rules.hooks import Point

if TYPE_CHECKING:
    from game.rules.classic.sight import Cover
    from game.rules.classic.targeting import Shot
    from game.rules.classic.wounds import Hit, InjuryTable

# At the start of a side's turn, before anyone tests to get up.
START_OF_TURN: Point[Callable[[Any], Steps[None]]] = Point()

# More modifiers for a shot.
TO_HIT: "Point[Callable[[Any, Shot], Iterable[Modifier]]]" = Point()

# More modifiers for any shot at this distance, from a tank's gun too.
AT_RANGE: Point[Callable[[Any, float], Iterable[Modifier]]] = Point()

# The last word on a shot, given all its other modifiers.
FINAL_TO_HIT: "Point[Callable[[Any, Shot, Check], Iterable[Modifier]]]" = Point()

# Why a fighter cannot use a weapon now; empty if he can.
WEAPON_BARRED: Point[Callable[[Any, Fighter, Weapon], str]] = Point()

# A fighter has been pinned or put down where he stands.
KNOCKED_OVER: Point[Callable[[Any, Fighter], Steps[None]]] = Point()

# More modifiers for a fighter's combat score.
COMBAT_SCORE: Point[Callable[[Any, Fighter], Iterable[Modifier]]] = Point()

# Another table for a down fighter's recovery roll, or None.
RECOVERY_TABLE: "Point[Callable[[Any, Fighter], InjuryTable | None]]" = Point()

# After a recovery roll on that table.
AFTER_RECOVERY: "Point[Callable[[Any, Fighter, InjuryTable], Steps[None]]]" = Point()

# Once those who can have got up, before anyone moves.
START_OF_MOVEMENT: Point[Callable[[Any], Steps[None]]] = Point()

# At the end of every action.
AFTER_ACTION: Point[Callable[[Any], Steps[None]]] = Point()

# A fighter has gone on foot through these points.
AFTER_WALK: Point[Callable[[Any, Fighter, tuple[Pos, ...]], Steps[None]]] = Point()

# What a player is told of a move on foot, given what he would be told so far.
MOVE_PREVIEW: Point[Callable[[Any, Fighter, Preview], Preview]] = Point()

# A weapon has been fired, and these fighters were hit.
AFTER_SHOT: "Point[Callable[[Any, Hit, list[Fighter]], Steps[None]]]" = Point()

# The cover that a target counts as having, given what the shooter sees of him.
COVER: "Point[Callable[[Any, Fighter, Cover], Cover]]" = Point()

# The ids of more units that the side in play may give orders to: vehicles, those inside them, reserves.
OTHER_UNITS: Point[Callable[[Any], Iterable[str]]] = Point()

# A unit's options in a phase, given those so far. The unit is "" for the options that belong to none.
MOVEMENT_OPTIONS: Point[Callable[[Any, str, list[Option]], list[Option]]] = Point()
SHOOTING_OPTIONS: Point[Callable[[Any, str, list[Option]], list[Option]]] = Point()

# Resolves one fight that is not between fighters, and says whether there was one.
OTHER_FIGHTS: Point[Callable[[Any], Steps[bool]]] = Point()
