"""What a rule set tells the window about a battle, so that the window needs no rule."""

from typing import Literal

from msgspec import Struct

from game.core.space import Outline, Point, Pos

Pose = Literal["standing", "hidden", "pinned", "down", "out"]
Tone = Literal["plain", "good", "warning", "bad"]
GoalState = Literal["open", "done", "failed"]
ROLLS = "road"  # the style of the move in which a road rolls back, and takes everything with it


class Look(Struct, frozen=True):
    """What a model looks like."""

    role: str  # leader, heavy, ganger, juve
    house: str  # cawdor, delaque, escher, goliath, orlock, van-saar
    weapon: str  # the id of the weapon in his hands
    offhand: str = ""  # the id of a second, one-handed weapon
    variant: int = 0  # tells apart fighters who are otherwise alike
    colour: str = ""  # of the gang's clothes, if not the side's: a name from `rules.livery`


class Badge(Struct, frozen=True):
    """A state, stat or piece of kit, with the rule that explains it."""

    label: str
    detail: str = ""
    rule: str = ""
    icon: str = ""
    tone: Tone = "plain"
    weapon: str = ""  # the id of a weapon to picture, in place of an icon


class Part(Struct, frozen=True):
    """A piece of a vehicle that is built from parts."""

    kind: str  # engine, wheel, leg, track, seat, hull-mount, pintle-mount, turret-mount, or an upgrade's id
    at: Point  # about the vehicle's centre, with the front along +x
    facing: float = 0.0  # from straight ahead
    weapon: str = ""  # of a mount
    twin: bool = False
    destroyed: bool = False


class Scar(Struct, frozen=True):
    """Damage that shows on a vehicle."""

    kind: Literal["hole", "gun", "turret", "track", "wire", "smoke", "fire"]  # a turret's is at its main gun
    at: Point = (0.0, 0.0)  # about the vehicle's centre, with the front along +x
    facing: float = 0.0  # of a gun, from straight ahead
    size: float = 1.0


class Chassis(Struct, frozen=True):
    """What a vehicle looks like."""

    kind: str
    outline: Outline  # about its centre, with the front along +x
    turret: float
    variant: int = 0
    wrecked: bool = False
    hatch_open: bool = False
    fittings: tuple[str, ...] = ()  # the ids of the extras that show on it
    parts: tuple[Part, ...] = ()
    scars: tuple[Scar, ...] = ()


class Model(Struct, frozen=True):
    """A unit as it is drawn on the table and listed in the roster."""

    id: str
    name: str
    side: str
    pos: Pos | None
    facing: float
    radius: float
    look: Look
    pose: Pose
    badges: tuple[Badge, ...] = ()
    foes: tuple[str, ...] = ()
    arc: float = 0.0  # degrees of a fire arc that is always shown, as on overwatch
    arc_range: float = 3.5  # inches of it to draw
    chassis: Chassis | None = None
    carrier: str = ""  # the vehicle that it is in or on
    tethers: tuple[str, ...] = ()  # the units that it has a line on


class Berth(Struct, frozen=True):
    """A seat in a vehicle's diagram."""

    label: str
    at: Point  # about the vehicle's centre, with the front along +x
    occupant: str
    action: str  # the answer that puts someone in it
    asked_by: str  # the action of someone aboard that leads to that answer


class Component(Struct, frozen=True):
    """A part of a vehicle that can be aimed at on its diagram."""

    id: str  # as an order's target
    label: str
    at: Point
    icon: str
    detail: str  # its profile as it stands
    tone: Tone = "plain"
    rule: str = ""


class Card(Struct, frozen=True):
    subtitle: str
    stats: tuple[Badge, ...]
    kit: tuple[Badge, ...]
    arc: float  # degrees of the unit's fire arc
    vehicle: str = ""  # the unit itself, or the one that it is in
    berths: tuple[Berth, ...] = ()
    components: tuple[Component, ...] = ()


class Glow(Struct, frozen=True):
    kind: Literal["spot", "glow", "headlights"]
    pos: Pos
    radius: float
    colour: tuple[int, int, int]
    facing: float = 0.0
    carrier: str = ""  # the vehicle that it moves with


class Token(Struct, frozen=True):
    """Something that lies on the table and is no unit."""

    kind: Literal["loot", "mine", "smoke", "gas", "plasma", "goal"]
    pos: Pos
    radius: float = 0.5
    label: str = ""


class Road(Struct, frozen=True):
    """One that rolls back to the west. All are in inches."""

    rolled: float
    pace: float  # of each roll
    line: float  # nobody goes further east


class Atmosphere(Struct, frozen=True):
    darkness: float = 0.0  # 1 is night
    lights: tuple[Glow, ...] = ()
    tokens: tuple[Token, ...] = ()
    swing: float = 0.0  # degrees that the map's bridge has turned, clockwise
    road: Road | None = None


class Banner(Struct, frozen=True):
    """Where the battle stands."""

    phases: tuple[str, ...]
    phase: str
    objective: str
    standings: dict[str, Badge]  # by side
    situation: Badge | None = None
    turn_name: str = "Turn"


class Goal(Struct, frozen=True):
    """One side's objective, and how it stands."""

    id: str
    side: str
    aim: str  # such as "Hold the depot for 2 turns"
    icon: str
    state: GoalState
    tally: str  # such as "1/2", or its points so far
    worth: str
    how: str  # what counts toward it
    now: str = ""  # such as who holds its ground
    sites: tuple[str, ...] = ()
    units: tuple[str, ...] = ()
    spots: tuple[Pos, ...] = ()  # where its loot lies
    marked: tuple[str, ...] = ()  # the units that it singles out, which always bear its sign


class Site(Struct, frozen=True):
    """Ground to hold, an edge to leave by, where reserves come on, or where a side deploys."""

    id: str
    kind: Literal["hold", "exit", "entry", "start"]
    label: str
    outline: Outline
    at: Point  # of its label
    sides: tuple[str, ...]  # those that stand in it, may leave by it, come by it or start in it
    heading: float | None = None  # along an edge: the way that they go


class Briefing(Struct, frozen=True):
    """What each side is fighting for, and how the battle ends."""

    goals: tuple[Goal, ...]
    sites: tuple[Site, ...]
    endings: tuple[str, ...]
    scores: dict[str, int]  # by side; empty unless points are worth counting
    last_turn: int  # 0 if there is none
    time_left: str

    @property
    def by_side(self) -> dict[str, list[Goal]]:
        sides = dict.fromkeys(goal.side for goal in self.goals)
        return {side: [goal for goal in self.goals if goal.side == side] for side in sides}


class Report(Struct, frozen=True):
    """One side's table on the results screen: a row a unit, its id first and then a cell a column."""

    side: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
