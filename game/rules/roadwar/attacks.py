"""The plain records that pass between the rules of an attack: a gun, a shot, a hit, and what is hit."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from game.core.events import Change, Modifier
from game.core.space import Outline, Point, Pos
from game.core.steps import Steps
from game.rules.common.cover import Cover
from game.rules.roadwar.roster.armoury import Mode, Weapon
from game.rules.roadwar.state import Fighter, RoadBattle
from game.table.bases import FIRE_ARC
from game.table.sight import Body
from game.table.terrain import BASE_RADIUS

Injury = Literal["flesh", "serious", "out"]
INJURY_FACES: tuple[Injury, ...] = ("flesh", "flesh", "serious", "serious", "serious", "out")
TOUGHNESS_LOST: dict[Injury, int] = {"flesh": 1, "serious": 2, "out": 3}  # by a machine
BASE_TOUCHED = BASE_RADIUS - 0.002  # a marker that only meets the rim misses, however positions are rounded


class Gun(NamedTuple):
    """A weapon that a fighter can fire: one that is carried, or one that a vehicle lends."""

    key: str  # unique in the battle, such as "b1/0". `battle.empty` and `battle.spent` list these
    weapon: Weapon
    mount: str = ""  # the name of the mount that it is on
    origin: Pos | None = None  # of a mount: where it is
    facing: float | None = None  # of a mount: the middle of its arc, on the table
    arc: float = FIRE_ARC
    twin: str = ""  # the key of a second such weapon, which fires with it


class Hit(NamedTuple):
    """One hit, from any cause."""

    name: str  # of what caused it: "Lasgun", "The fall"
    rule: str
    strength: int
    ap: int = 0
    damage: str = "1"  # a number, or "D3"
    traits: tuple[str, ...] = ()
    by: str = ""  # the fighter who caused it
    origin: Pos | None = None  # where it came from, for Knockback and Drag
    weapon: str = ""  # the weapon's id
    gun: str = ""  # the gun's key
    roll: int = 0  # the natural roll to hit, if there was one
    pins: bool = False
    melee: bool = False
    area: bool = False  # from a blast or a template
    short: bool = False  # at Short range
    cover: Cover = "open"  # from a blast or a template
    extra_damage: int = 0

    @property
    def melts(self) -> bool:
        """Its Injury dice are all Out of Action, unrolled."""
        return "melta" in self.traits and self.short

    @property
    def power_blow(self) -> bool:
        return "power" in self.traits and self.roll == 6


class Reach(NamedTuple):
    """What a blast marker must touch: anywhere within `margin` of a rectangle about `pos`."""

    pos: Pos
    margin: float = 0.0
    size: Point = (0.0, 0.0)
    facing: float = 0.0


class Target:
    """Something that can be shot or struck. It reads the live state. Vehicles subclass it for their components."""

    id: str  # as an order names it: "r3", or "v1/engine"
    name: str
    side: str
    unit: str  # the model that it is, or is part of
    fighter: Fighter | None = None  # none for a machine: no pinning, gas or fire, and Injury dice cost Toughness
    counts_for_priority = True  # or else it is never "the nearest enemy"

    @property
    def pos(self) -> Pos:
        raise NotImplementedError

    @property
    def toughness(self) -> int:
        raise NotImplementedError

    @property
    def wounds(self) -> int:
        """Those that it has left."""
        raise NotImplementedError

    @property
    def gone(self) -> bool:
        """Out of action, or destroyed."""
        raise NotImplementedError

    def save(self, hit: Hit) -> int | None:
        """Before AP and other modifiers."""
        raise NotImplementedError

    def gap_from(self, pos: Pos) -> float:
        """From the edge of a fighter's base at `pos`."""
        raise NotImplementedError

    def cover_from(self, battle: RoadBattle, eye: Body, viewer: Fighter | None) -> Cover:
        """What terrain and models hide of it. Smoke and darkness are added by the caller."""
        raise NotImplementedError

    def silhouette(self, battle: RoadBattle, eye: Body, viewer: Fighter | None) -> tuple[Body, list[Body]]:
        """What the lines of sight are drawn to, and the models that may be in their way."""
        raise NotImplementedError

    def reach_of_blasts(self) -> Reach:
        return Reach(self.pos, BASE_TOUCHED)

    def to_hit(self) -> Iterable[Modifier]:
        """Its own modifiers to a shot at it."""
        return ()

    def lose_wounds(self, number: int) -> Change:
        raise NotImplementedError

    def injure(self, battle: RoadBattle, results: Sequence[Injury], hit: Hit) -> Steps[None]:
        """Apply Injury dice, which are already rolled, and log them."""
        raise NotImplementedError


class Shot(NamedTuple):
    shooter: Fighter
    gun: Gun
    mode: Mode
    target: Target | None  # none for a point on the ground
    at: Pos
    distance: float
    cover: Cover
    blind: bool = False
    aimed: bool = False
    paired: bool = False  # one of two Sidearms

    @property
    def origin(self) -> Pos:
        return self.gun.origin or self.shooter.pos

    @property
    def short(self) -> bool:
        return not self.mode.thrown and self.distance <= self.mode.range[0]


class Area(NamedTuple):
    """A blast marker or a template, as it lies."""

    outline: Outline
    origin: Pos  # the marker's centre, or the template's tip
    firer: str = ""  # of a template, who is never under it
    direct: tuple[str, Cover] | None = None  # the fighter aimed at, who keeps their cover from the firer
