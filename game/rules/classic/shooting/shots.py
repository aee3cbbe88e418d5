"""The plain records of a shot, and what it asks of its target. They know no rule, so any rule may name them."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.core.orders import Odds, Preview
from game.core.space import Pos
from game.core.steps import Steps
from game.rules.classic.roster.armoury import Mode, Weapon, armoury
from game.rules.classic.state import ClassicBattle, Fighter, Size
from game.rules.common.battle import Unit
from game.rules.common.cover import Cover
from game.table.sight import Body
from game.table.terrain import BASE_RADIUS, HEADROOM

_WORST_SAVE_MODIFIER = -6

Reaction = Literal["", "in view", "appearing", "disappearing", "charging"]


class Hit(Struct, frozen=True):
    strength: int
    save: int = 0
    damage: str = "1"
    template: bool = False
    traits: tuple[str, ...] = ()
    ap: int = 0  # a tank gun's: it cancels a save of this number or worse
    melee: bool = False
    effect: str = ""  # what it does in place of wounding
    kind: str = ""  # of the weapon that fired it
    softened: str = ""  # what has taken the edge off its Strength

    @classmethod
    def of(cls, mode: Mode, wielder_strength: int = 0) -> "Hit":
        if mode.strength is not None:
            return cls(
                mode.strength, mode.save, mode.damage, bool(mode.blast or mode.flame), mode.traits, effect=mode.effect
            )
        strength = wielder_strength + mode.bonus
        return cls(strength, max(_WORST_SAVE_MODIFIER, min(0, 3 - strength)), mode.damage, traits=mode.traits)


class Attack(NamedTuple):
    """One way to fire one weapon."""

    slot: int
    weapon: Weapon
    setting: int = 0
    bursts: int = 0  # sustained fire dice; none is a single shot

    @property
    def mode(self) -> Mode:
        return self.weapon.modes[self.setting]

    @property
    def hit(self) -> Hit:
        return replace(Hit.of(self.mode), kind=self.weapon.kind)

    @property
    def key(self) -> str:
        return f"{self.slot}.{self.setting}.{self.bursts}"

    @property
    def variant(self) -> str:
        """What tells it from the weapon's other attacks, and from another weapon of its kind."""
        return _variant(self)

    @property
    def name(self) -> str:
        return f"{self.weapon.name} ({variant})" if (variant := self.variant) else self.weapon.name


@lru_cache(maxsize=256)
def _variant(attack: Attack) -> str:
    rate = "" if not attack.mode.sustained else ("single", "1 die", "2 dice", "3 dice")[attack.bursts]
    add_ons = (armoury().gear[trait].name.lower() for trait in attack.weapon.traits if trait in armoury().gear)
    return ", ".join(part for part in (attack.mode.name, rate, *add_ons) if part)


class Arc(NamedTuple):
    """A field of fire, this many degrees wide about a facing."""

    facing: float
    width: float
    mounted: bool = False  # it is a bike's mount that has it, whichever way the gunner looks


class Sighting(NamedTuple):
    at: Pos  # the part of the target that is aimed at
    distance: float
    cover: Cover


class Impact(NamedTuple):
    """A hit, and where it comes from."""

    hit: Hit
    source: Pos
    attacker: Fighter | None = None
    attack: Attack | None = None  # if a fighter's weapon made it
    at_short_range: bool = False


class Volley(NamedTuple):
    """For the odds: how many hits a target may take, with the target `at` this spot."""

    at: Pos
    lands: Fraction = Fraction(1)  # the chance of any
    bursts: int = 0
    shots: int = 1
    each: Fraction = Fraction(1)  # then the chance of each, for a gun that rolls them one by one
    on_vehicle: Fraction = Fraction(0)  # that a template hits the vehicle which he is aboard


class Target:
    """What a shot is at: a fighter, a vehicle or a spot. All that differs between them is asked here."""

    fighter: Fighter | None = None
    size: Size = "normal"
    moved: float = 0.0  # the inches that count toward being a fast target
    manned = True
    screened_by_models = True

    def __init__(self, battle: ClassicBattle, unit: Unit, side: str) -> None:
        self.battle, self.unit, self.side = battle, unit, side
        self.id, self.name = unit.id, unit.name

    def is_friend_of(self, side: str) -> bool:
        return self.side == side

    def is_open_to(self, side: str) -> bool:
        """Whether that side may aim at it."""
        return not self.is_friend_of(side)

    def has_moved(self) -> bool:
        """In this turn."""
        return False

    def extremes(self, source: Pos) -> Sequence[Pos]:
        """It is in an arc from there if any of these points is."""
        return (self.unit.pos,)

    def seen_by(self, shooter: Fighter) -> Sighting:
        raise NotImplementedError

    def seen_from(self, muzzle: Body) -> Sighting:
        """By a tank's gun."""
        raise NotImplementedError

    def silhouette(self, eye: Body, at: Pos) -> Body:
        """What the lines of sight are drawn to."""
        return Body(self.name, at, BASE_RADIUS, HEADROOM)

    def why_unseen(self, shooter: Fighter) -> str:
        return f"{self.name} cannot be seen from here."

    def proof_against(self, hit: Hit, source: Pos) -> str:
        """Why such a hit is not worth a shot, or a roll; empty if it is."""
        return ""

    def take(self, impact: Impact, times: int = 1) -> Steps[list[Fighter]]:
        """Returns the fighters who were hit."""
        raise NotImplementedError

    def odds(self, impact: Impact, volley: Volley) -> tuple[Odds, ...]:
        """Of a hit, and then of each thing that may come of it."""
        raise NotImplementedError

    def worth(self, odds: Sequence[Odds]) -> float:
        """One number to rank shots by, given those odds. Putting a fighter down is 1."""
        raise NotImplementedError

    def aspect(self, shooter: Fighter, at: Pos, cover: Cover) -> str:
        """How he finds it, in a few words."""
        raise NotImplementedError

    def explained(self, impact: Impact, shown: Preview) -> Preview:
        """With the rolls that follow a hit."""
        raise NotImplementedError


class Shot(NamedTuple):
    shooter: Fighter
    attack: Attack
    target: Target
    at: Pos
    distance: float
    cover: Cover
    reaction: Reaction = ""  # set for overwatch
    target_moved: float = 0.0

    @property
    def at_short_range(self) -> bool:
        return self.attack.weapon.kind == "grenade" or self.distance <= self.attack.mode.range[0]
