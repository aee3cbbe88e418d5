"""Weapons, armour and gear, as `assets/data/roadwar/armoury.toml` lists them."""

from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.data import load

Kind = Literal["pistol", "basic", "special", "heavy", "melee", "grenade", "mine", "ammo", "vehicle"]
MOUNTABLE = ("basic", "special", "heavy")


class Mode(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    """One line of a weapon's profile."""

    name: str = ""
    range: tuple[float, float] = (0.0, 0.0)  # short and long
    accuracy: tuple[int, int] = (0, 0)
    strength: int | None = None  # or else its bearer's, plus `bonus`
    bonus: int = 0
    ap: int = 0  # never above zero
    damage: str = "1"  # a number, or "D3"
    ammo: int | None = None  # as printed
    rapid: int = 0
    hit_die: int = 0  # each hit becomes a roll of this die's worth
    blast: float = 0.0  # the marker's width
    template: bool = False
    thrown: int = 0  # its range, in multiples of the thrower's Strength
    traits: tuple[str, ...] = ()

    @property
    def covers_area(self) -> bool:
        return bool(self.blast) or self.template


class Weapon(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    id: str
    name: str
    kind: Kind
    cost: int
    modes: tuple[Mode, ...]
    wasteland: bool = False  # made in the Ash Wastes, so its ammo value stands
    feeds: str = ""  # of ammunition: the weapon that fires it
    style: str = "bullet"  # how its shots look and sound

    @property
    def rule(self) -> str:
        if self.kind == "vehicle":
            return f"road.gear.{self.id}"
        return f"road.weapon.{self.id}" if self.wasteland else f"modern.weapon.{self.id}"

    @property
    def traits(self) -> tuple[str, ...]:
        return self.modes[0].traits

    @property
    def slots(self) -> int:
        """How many of a fighter's three weapons it counts as."""
        return {"heavy": 2, "grenade": 0, "mine": 0, "ammo": 0}.get(self.kind, 1)


class Armour(Struct, frozen=True):
    id: str
    name: str
    cost: int
    save: int
    blast_save: int  # against blasts and templates


class Gear(Struct, frozen=True):
    id: str
    name: str
    cost: int
    effect: str


class _File(Struct):
    weapons: list[Weapon]
    armour: list[Armour]
    gear: list[Gear]
    road: dict[str, dict[str, dict[str, object]]]


class Armoury(NamedTuple):
    weapons: dict[str, Weapon]
    armour: dict[str, Armour]
    gear: dict[str, Gear]

    def arm(self, ids: Iterable[str]) -> tuple[Weapon, ...]:
        """These weapons, with any ammunition among them as further modes of the weapon that it feeds."""
        items = [self.weapons[each] for each in ids]
        return tuple(
            replace(item, modes=(*item.modes, *(ammo.modes[0] for ammo in items if ammo.feeds == item.id)))
            for item in items
            if not item.feeds
        )


@cache
def armoury() -> Armoury:
    listed = load("roadwar/armoury", _File)
    tables = [{"id": key, "wasteland": True, **table} for key, table in listed.road["weapon"].items()]
    return Armoury(
        {each.id: each for each in (*listed.weapons, *msgspec.convert(tables, list[Weapon]))},
        {each.id: each for each in listed.armour},
        {each.id: each for each in listed.gear},
    )


def gear_rule(item: str) -> str:
    """The rulebook id of a fighter's armour or gear."""
    return f"modern.gear.{item}"


def trait_rule(trait: str) -> str:
    return f"modern.trait.{trait}"
