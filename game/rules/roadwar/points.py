"""Where vehicles, upgrades and scenarios attach to the 2018 rules.

A function that gives "why" returns a sentence to forbid something, or an empty string.
"""

from collections.abc import Callable, Iterable, Sequence

from game.core.events import Modifier
from game.core.orders import Order, Preview
from game.core.questions import Option
from game.core.space import Outline, Pos
from game.core.steps import Steps
from game.core.views import Badge, Card, Glow, Model
from game.rules.common.cover import Cover
from game.rules.common.points import Point
from game.rules.roadwar.attacks import Area, Gun, Hit, Shot, Target
from game.rules.roadwar.state import Fighter, RoadBattle
from game.table.sight import Body
from game.table.terrain import Zone

Modifiers = Iterable[Modifier]
Reason = tuple[str, str]  # the name of what allows something, and its rule

# Deployment
LINE_UP: Point[Callable[[RoadBattle, Sequence[str], Zone], Steps[None]]] = Point()  # vehicles, before those on foot
# Of any unit. If there are none for a fighter on foot, the usual ones are offered.
DEPLOYMENT_OPTIONS: Point[Callable[[RoadBattle, str, Zone], Iterable[Option]]] = Point()

# The round
START_OF_ROUND: Point[Callable[[RoadBattle], Steps[None]]] = Point()
END_OF_ROUND: Point[Callable[[RoadBattle], Steps[None]]] = Point()
# True for the usual tests; "by-choice" for none, though the side may give up at any time; or False.
BOTTLES: Point[Callable[[RoadBattle, str, bool | str], bool | str]] = Point()
ACTIVATES_WITH: Point[Callable[[RoadBattle, Fighter], Iterable[str]]] = Point()  # fighters who must, such as a crew
START_OF_GROUP: Point[Callable[[RoadBattle, Sequence[str]], Steps[None]]] = Point()  # a lone fighter is a group too
END_OF_GROUP: Point[Callable[[RoadBattle, Sequence[str]], Steps[None]]] = Point()
END_OF_ACTIVATION: Point[Callable[[RoadBattle, Fighter], Steps[None]]] = Point()

# Actions. See `actions.Action`.
OPTIONS: Point[Callable[[RoadBattle, Fighter], Iterable[Option]]] = Point()
ACTION_BARRED: Point[Callable[[RoadBattle, Fighter, str], str]] = Point()  # why, given the option's `action`
OTHER_UNITS: Point[Callable[[RoadBattle, str], Iterable[str]]] = Point()  # a side's units that are no fighters
OTHER_OPTIONS: Point[Callable[[RoadBattle, str], Iterable[Option]]] = Point()  # of such a unit

# Tests. Given the characteristic ("i", "cl", "wil" ...) and the test's rule: "modern.nerve", "modern.wyrd" ...
TEST_MODIFIERS: Point[Callable[[RoadBattle, Fighter, str, str], Modifiers]] = Point()
TEST_REROLL: Point[Callable[[RoadBattle, Fighter, str, str], Reason | None]] = Point()  # of a failure
WARD: Point[Callable[[RoadBattle, Fighter], Reason | None]] = Point()  # turns away Perils of the Warp, once

# Sight
BODIES: Point[Callable[[RoadBattle, Fighter | None, Fighter | None], Iterable[Body]]] = Point()  # viewer, then seen
COVER: Point[Callable[[RoadBattle, Fighter | None, Target, Cover], Cover]] = Point()  # has the last word
NIGHT_SIGHT: Point[Callable[[RoadBattle, Fighter, Pos], float]] = Point()  # how far a fighter sees toward a spot
REVEALED: Point[Callable[[RoadBattle, Target], bool]] = Point()  # seen at any range in a blackout

# Shooting
GUNS: Point[Callable[[RoadBattle, Fighter], Iterable[Gun]]] = Point()  # besides those carried
LENT: Point[Callable[[RoadBattle, Fighter], Iterable[Gun]]] = Point()  # used as if carried, in close combat too
GUN_BARRED: Point[Callable[[RoadBattle, Fighter, Gun], str]] = Point()  # why
TARGETS: Point[Callable[[RoadBattle], Iterable[Target]]] = Point()  # of every side, besides the fighters
SHOT_BARRED: Point[Callable[[RoadBattle, Shot], str]] = Point()  # why
TO_HIT: Point[Callable[[RoadBattle, Shot], Modifiers]] = Point()
SHOT_NOTES: Point[Callable[[RoadBattle, Shot], Iterable[str]]] = Point()  # for its preview
AFTER_SHOT: Point[Callable[[RoadBattle, Shot], Steps[None]]] = Point()
AMMO_MODIFIERS: Point[Callable[[RoadBattle, Fighter, Gun], Modifiers]] = Point()
AFTER_AMMO_CHECK: Point[Callable[[RoadBattle, Fighter, Gun, int], Steps[None]]] = Point()  # given the natural roll
IGNORES_SCARCE: Point[Callable[[RoadBattle, Fighter, Gun], bool]] = Point()
UNDER_AREA: Point[Callable[[RoadBattle, Area], Iterable[Target]]] = Point()  # besides the fighters

# Close combat
ENGAGED_WITH: Point[Callable[[RoadBattle, Fighter], Iterable[Fighter]]] = Point()  # where either one is aboard
MELEE_TARGETS: Point[Callable[[RoadBattle, Fighter], Iterable[Target]]] = Point()  # in reach, besides those engaged
AFTER_FIGHT: Point[Callable[[RoadBattle, Fighter, Target], Steps[None]]] = Point()

# Hits
TOUGHNESS: Point[Callable[[RoadBattle, Target], Modifiers]] = Point()  # each value adds to it, against wound rolls
SAVE_MODIFIERS: Point[Callable[[RoadBattle, Target, Hit], Modifiers]] = Point()
AFTER_HIT: Point[Callable[[RoadBattle, Target, Hit, int], Steps[None]]] = Point()  # given the unsaved wounds
AFTER_CASUALTY: Point[Callable[[RoadBattle, Fighter, Hit | None], Steps[None]]] = Point()  # down, out or fled
# Knockback, Drag or Assail has taken effect on someone aboard, in place of the usual push.
PUSHED_ABOARD: Point[Callable[[RoadBattle, Fighter, Hit], Steps[None]]] = Point()
# Where that would land them, and the height that the fall counts as. The spot may be rough unless asked for exactly.
FALL_FROM_ABOARD: Point[Callable[[RoadBattle, Fighter, bool], tuple[Pos, float]]] = Point()
SET_ALIGHT: Point[Callable[[RoadBattle, Fighter], Steps[None]]] = Point()  # aboard or not

# Moving
OBSTACLES: Point[Callable[[RoadBattle], Iterable[Outline]]] = Point()  # to people on foot, and not in `terrain`

# What the window is told
MODELS: Point[Callable[[RoadBattle], Iterable[Model]]] = Point()  # besides the fighters
BADGES: Point[Callable[[RoadBattle, Fighter], Iterable[Badge]]] = Point()
CARD: Point[Callable[[RoadBattle, str, Card | None], Card | None]] = Point()  # given a fighter's, or none for others
PREVIEW: Point[Callable[[RoadBattle, Order, Preview], Preview]] = Point()  # of any order in the Action phase
LIGHTS: Point[Callable[[RoadBattle], Iterable[Glow]]] = Point()
