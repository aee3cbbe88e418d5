"""Weapons, armour and gear, as `assets/data/classic/armoury.toml` lists them."""

import tomllib
from functools import cache
from typing import Literal

import msgspec
from msgspec import Struct

from game.folders import ASSETS

WeaponKind = Literal["melee", "pistol", "basic", "special", "heavy", "grenade"]


class Mode(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    name: str = ""
    range: tuple[float, float] = (0, 0)
    hit: tuple[int, int] = (0, 0)
    strength: int | None = None
    bonus: int = 0
    damage: str = "1"
    save: int = 0
    ammo: int = 0
    sustained: int = 0
    blast: float = 0
    flame: tuple[float, float] | None = None
    needs: str = ""
    traits: tuple[str, ...] = ()


class Weapon(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    id: str
    name: str
    kind: WeaponKind
    cost: int
    modes: tuple[Mode, ...]
    style: str = ""  # how its shots look and sound
    traits: tuple[str, ...] = ()

    @property
    def one_handed(self) -> bool:
        return self.kind in ("melee", "pistol", "grenade") and "two-handed" not in self.traits

    def loaded_with(self, kit: tuple[str, ...]) -> "Weapon":
        """With only the modes that this kit has the ammunition for."""
        return msgspec.structs.replace(self, modes=tuple(m for m in self.modes if not m.needs or m.needs in kit))


class Armour(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    id: str
    name: str
    cost: int
    save: int
    template_save: int
    halves_initiative: bool = False


class Gear(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    id: str
    name: str
    cost: int
    feeds: str = ""  # the weapon that it is ammunition for


class Armoury(Struct, frozen=True):
    weapons: dict[str, Weapon]
    armour: dict[str, Armour]
    gear: dict[str, Gear]

    @property
    def items(self) -> dict[str, Weapon | Armour | Gear]:
        return {**self.weapons, **self.armour, **self.gear}


@cache
def armoury() -> Armoury:
    tables = tomllib.loads((ASSETS / "data/classic/armoury.toml").read_text("utf-8"))
    named = {kind: {key: {"id": key, **item} for key, item in items.items()} for kind, items in tables.items()}
    return msgspec.convert(named, Armoury)


def item_rule(item: str) -> str:
    """The rulebook's entry for a weapon, armour or piece of gear."""
    return f"classic.kit.{item}"
