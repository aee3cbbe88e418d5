"""The points where other rules attach to the classic ones.

Each is given the battle first. Its type is left open, because a rule attaches only to the kind of battle that has it.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from game.core.checks import Check
from game.core.events import Modifier
from game.core.orders import Odds, Preview
from game.core.questions import Option
from game.core.space import Pos
from game.core.steps import Steps
from game.rules.classic.roster.armoury import Weapon
from game.rules.classic.shooting.shots import Attack, Hit, Impact, Shot, Volley
from game.rules.classic.state import Fighter
from game.rules.classic.wounds.injury_tables import InjuryTable
from game.rules.common.cover import Cover
from game.rules.common.points import Point
from game.table.terrain import Zone

# At the start of a side's turn, before anyone tests to get up.
START_OF_TURN: Point[Callable[[Any], Steps[None]]] = Point()

# More modifiers for a shot.
TO_HIT: Point[Callable[[Any, Shot], Iterable[Modifier]]] = Point()

# The last word on a shot, given all its other modifiers.
FINAL_TO_HIT: Point[Callable[[Any, Shot, Check], Iterable[Modifier]]] = Point()

# Why a fighter cannot use a weapon now; empty if he can.
WEAPON_BARRED: Point[Callable[[Any, Fighter, Weapon], str]] = Point()

# A fighter has been pinned or put down where he stands.
KNOCKED_OVER: Point[Callable[[Any, Fighter], Steps[None]]] = Point()

# More modifiers for a fighter's combat score.
COMBAT_SCORE: Point[Callable[[Any, Fighter], Iterable[Modifier]]] = Point()

# After a recovery roll on that table.
AFTER_RECOVERY: Point[Callable[[Any, Fighter, InjuryTable], Steps[None]]] = Point()

# Once those who can have got up, before anyone moves.
START_OF_MOVEMENT: Point[Callable[[Any], Steps[None]]] = Point()

# At the end of every action.
AFTER_ACTION: Point[Callable[[Any], Steps[None]]] = Point()

# A fighter has gone on foot through these points.
AFTER_WALK: Point[Callable[[Any, Fighter, tuple[Pos, ...]], Steps[None]]] = Point()

# What a player is told of a move on foot, given what he would be told so far.
MOVE_PREVIEW: Point[Callable[[Any, Fighter, Preview], Preview]] = Point()

# A weapon has been fired, and these fighters were hit.
AFTER_SHOT: Point[Callable[[Any, Hit, list[Fighter]], Steps[None]]] = Point()

# The cover that a target counts as having, given what the shooter sees of him.
COVER: Point[Callable[[Any, Fighter, Cover], Cover]] = Point()

# The ids of more units that the side in play may give orders to: vehicles, those inside them, reserves.
OTHER_UNITS: Point[Callable[[Any], Iterable[str]]] = Point()

# A unit's options in a phase, given those so far. The unit is "" for the options that belong to none.
MOVEMENT_OPTIONS: Point[Callable[[Any, str, list[Option]], list[Option]]] = Point()
SHOOTING_OPTIONS: Point[Callable[[Any, str, list[Option]], list[Option]]] = Point()

# Resolves one fight that is not between fighters, and says whether there was one.
OTHER_FIGHTS: Point[Callable[[Any], Steps[bool]]] = Point()

# A weapon has hit these fighters, once for each time that they are listed. Returns those who take the hits.
HIT_LOCATION: Point[Callable[[Any, list[Fighter], Hit, Fighter | None], Steps[list[Fighter]]]] = Point()

# The odds of a shot at a fighter, and what else a player is told of it, given those so far.
SHOT_ODDS: Point[Callable[[Any, Fighter, Impact, Volley, tuple[Odds, ...]], tuple[Odds, ...]]] = Point()
SHOT_PREVIEW: Point[Callable[[Any, Fighter, Hit, Preview], Preview]] = Point()

# Why a target in view cannot be shot at; empty if he can.
SHOT_BARRED: Point[Callable[[Any, Shot], str]] = Point()

# Once all moves and all overwatch are over.
START_OF_SHOOTING: Point[Callable[[Any], Steps[None]]] = Point()

# Once the side's fighters have made their recovery rolls.
END_OF_RECOVERY: Point[Callable[[Any], Steps[None]]] = Point()

# Why a fighter cannot be engaged in hand-to-hand combat; empty if he can.
CANNOT_BE_FOUGHT: Point[Callable[[Any, Fighter], str]] = Point()

# Why a fighter will not move or charge to a spot; empty if he will.
WILL_NOT_GO: Point[Callable[[Any, Fighter, Pos], str]] = Point()

# A move that a fighter must make once the charges are over, or None.
COMPULSORY_MOVE: Point[Callable[[Any, Fighter], Callable[[], Steps[None]] | None]] = Point()

# Another way for a broken fighter to flee. Says whether there was one.
FLIGHT: Point[Callable[[Any, Fighter], Steps[bool]]] = Point()

# Whether a broken fighter is past rallying.
PAST_RALLYING: Point[Callable[[Any, Fighter], bool]] = Point()

# The rule that gives a leader his privileges, if it is not the usual one.
LEADERS_RULE: Point[Callable[[Any, Fighter], str]] = Point()

# These fighters are about to be lined up in a zone. Whoever this puts on the table stays where he is.
BEFORE_LINE_UP: Point[Callable[[Any, Sequence[Fighter], Zone], Steps[None]]] = Point()

# The ids of more units to deploy, and a unit's options in place of the usual ones if there are any.
DEPLOYMENT_UNITS: Point[Callable[[Any], Iterable[str]]] = Point()
DEPLOYMENT_OPTIONS: Point[Callable[[Any, str, Zone], list[Option]]] = Point()

# Whether a fighter is in the open with nowhere to run, so that he needs no shelter to rally.
CORNERED: Point[Callable[[Any, Fighter], bool]] = Point()

# The winner of a round of hand-to-hand has struck all his blows at the loser.
AFTER_ROUND: Point[Callable[[Any, Fighter, Fighter], Steps[None]]] = Point()

# Things besides terrain and fighters that someone on foot must go round: a name and a base for each part of one.
ACROSS_THE_WAY: Point[Callable[[Any, Fighter], Iterable[tuple[str, Pos]]]] = Point()

# Why such a thing keeps him from stopping on a spot, given whether he is coming into contact; empty if none does.
ON_THE_SPOT: Point[Callable[[Any, Fighter, Pos, bool], str]] = Point()

# Whether a pinned fighter may test to get up with no friend nearby.
TESTS_ALONE: Point[Callable[[Any, Fighter], bool]] = Point()

# A hit has wounded a fighter and has not been saved. Its damage comes next.
WOUNDED: Point[Callable[[Any, Fighter], Steps[None]]] = Point()

# A shot's blast has gone off at a spot, and those under it have been hit.
AFTER_BLAST: Point[Callable[[Any, Shot, Pos], Steps[None]]] = Point()

# A fighter must make an ammo roll. Says whether it passes with no roll.
AMMO_SPARED: Point[Callable[[Any, Fighter, Attack], Steps[bool]]] = Point()

# More modifiers for an ammo roll or a roll for explosion.
AMMO_MODIFIERS: Point[Callable[[Any, Fighter, Attack], Iterable[Modifier]]] = Point()

# Rolls that cancel a failed ammo roll or, if the flag is set, an explosion.
AMMO_REPRIEVES: Point[Callable[[Any, Fighter, Attack, bool], Iterable[Check]]] = Point()

# What raises a fighter's Leadership for now.
LEADERSHIP: Point[Callable[[Any, Fighter], Iterable[Modifier]]] = Point()
