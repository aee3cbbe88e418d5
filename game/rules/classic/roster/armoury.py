"""Weapons, armour and gear, as `assets/data/classic/armoury.toml` lists them."""

from functools import cache, cached_property
from typing import Literal

import msgspec
from msgspec import Struct

from game.data import Tables, load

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
    effect: str = ""  # what it does in place of wounding


class Ware(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    rare: bool = False
    dice: str = ""  # rolled, multiplied by `times` and added to the cost, for its price in a campaign
    times: int = 1
    issued: bool = False  # never for sale


class Weapon(Ware, frozen=True):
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


class Armour(Ware, frozen=True):
    id: str
    name: str
    cost: int
    save: int
    template_save: int
    halves_initiative: bool = False


class Gear(Ware, frozen=True):
    id: str
    name: str
    cost: int
    feeds: str = ""  # the weapon that it is ammunition for
    fits: tuple[str, ...] = ()  # the kinds or ids of the weapons that it is an add-on for
    family: str = ""
    only: str = ""
    implant: bool = False  # cannot be taken off again
    one_use: bool = False
    stashed: bool = False

    @property
    def kind(self) -> str:
        """Its id; or for one that each gun has, such as a reload, the id of them all."""
        return self.family if self.family and self.id.startswith(self.family) else self.id

    @property
    def slot(self) -> str:
        """A weapon takes one add-on of each."""
        return self.family or self.id

    def goes_on(self, item: str) -> bool:
        """A sight is no use on a flamer."""
        weapon = armoury().weapons.get(item)
        return bool(weapon and (item in self.fits or (weapon.kind in self.fits and not weapon.modes[0].flame)))


class Armoury(Struct, frozen=True, dict=True):
    weapons: dict[str, Weapon]
    armour: dict[str, Armour]
    gear: dict[str, Gear]

    @cached_property
    def items(self) -> dict[str, Weapon | Armour | Gear]:
        return {**self.weapons, **self.armour, **self.gear}

    @cached_property
    def carried(self) -> dict[str, Weapon | Armour | Gear]:
        """What a gang's fighter may have in his kit."""
        stashed = {key for key, gear in self.gear.items() if gear.stashed}
        return {key: item for key, item in self.items.items() if not item.issued and key not in stashed}


@cache
def armoury() -> Armoury:
    tables = load("classic/armoury", Tables)
    for family, pattern in tables.pop("for_each_gun").items():
        for key, gun in tables["weapons"].items():
            if gun["kind"] not in ("melee", "grenade"):
                name, cost = f"{pattern['name']} ({gun['name'].lower()})", -(-gun["cost"] * pattern["share"] // 100)
                made = {"name": name, "cost": cost, "rare": True, "fits": [key], "family": family}
                tables["gear"][f"{family}-{key}"] = made
    named = {kind: {key: {"id": key, **item} for key, item in items.items()} for kind, items in tables.items()}
    return msgspec.convert(named, Armoury)


def item_rule(item: str) -> str:
    """The rulebook's entry for a weapon, armour or piece of gear."""
    gear = armoury().gear.get(item)
    return f"classic.kit.{gear.kind if gear else item}"
