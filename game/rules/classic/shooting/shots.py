"""The plain records of a shot. They know no rule, so any rule may name them."""

from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.core.space import Pos
from game.rules.classic.roster.armoury import Mode, Weapon, armoury
from game.rules.classic.state import Fighter
from game.rules.common.cover import Cover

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
        rate = "" if not self.mode.sustained else ("single", "1 die", "2 dice", "3 dice")[self.bursts]
        add_ons = (armoury().gear[trait].name.lower() for trait in self.weapon.traits if trait in armoury().gear)
        return ", ".join(part for part in (self.mode.name, rate, *add_ons) if part)

    @property
    def name(self) -> str:
        return f"{self.weapon.name} ({self.variant})" if self.variant else self.weapon.name


class Shot(NamedTuple):
    shooter: Fighter
    attack: Attack
    target: Fighter
    at: Pos
    distance: float
    cover: Cover
    reaction: Reaction = ""  # set for overwatch
    target_moved: float = 0.0

    @property
    def at_short_range(self) -> bool:
        return self.attack.weapon.kind == "grenade" or self.distance <= self.attack.mode.range[0]
