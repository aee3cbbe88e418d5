"""A gang on paper: what it costs, whether it is legal, and the fighters that it puts on the table."""

import tomllib
from collections import Counter
from collections.abc import Iterator
from functools import cache

import msgspec
from msgspec import Struct

from game.folders import ASSETS
from game.rules.classic.armoury import Armour, Gear, Weapon, WeaponKind, armoury
from game.rules.classic.state import Fighter, Profile, Size

FREE_WEAPON = "knife"


class Role(Struct, frozen=True):
    cost: int
    profile: Profile
    weapons: tuple[WeaponKind, ...]


class GangList(Struct, frozen=True):
    credits: int
    fewest_fighters: int
    most_heavies: int
    houses: tuple[str, ...]
    roles: dict[str, Role]


@cache
def gang_list() -> GangList:
    return msgspec.convert(tomllib.loads((ASSETS / "data/classic/gang.toml").read_text("utf-8")), GangList)


class Recruit(Struct, frozen=True):
    """`role` is a key of the gang list, and `kit` holds ids from the armoury. Everyone has a free knife."""

    name: str
    role: str
    kit: tuple[str, ...] = ()
    profile: Profile | None = None  # in place of the role's own
    size: Size = "normal"

    @property
    def items(self) -> list[Weapon | Armour | Gear]:
        kit = self.kit if FREE_WEAPON in self.kit else (*self.kit, FREE_WEAPON)
        return [armoury().items[item] for item in kit]

    @property
    def weapons(self) -> tuple[Weapon, ...]:
        return tuple(item.loaded_with(self.kit) for item in self.items if isinstance(item, Weapon))

    @property
    def cost(self) -> int:
        kit = sum(item.cost for item in self.items) - armoury().weapons[FREE_WEAPON].cost
        return gang_list().roles[self.role].cost + kit

    def faults(self) -> Iterator[str]:
        for weapon in self.weapons:
            if weapon.kind not in gang_list().roles[self.role].weapons:
                yield f"a {self.role} may not carry {weapon.kind} weapons such as {weapon.id}"
            if not weapon.modes:
                wanted = " or ".join(mode.needs for mode in armoury().weapons[weapon.id].modes)
                yield f"the {weapon.id} needs {wanted}"
        if sum(weapon.kind == "heavy" for weapon in self.weapons) > 1:
            yield "nobody may carry more than one heavy weapon"
        if sum(isinstance(item, Armour) for item in self.items) > 1:
            yield "nobody may wear more than one suit of armour"
        for item in self.items:
            if isinstance(item, Gear) and item.feeds and item.feeds not in self.kit:
                yield f"{item.id} need a {item.feeds}"

    def muster(self, unit: str, side: str, house: str) -> Fighter:
        return Fighter(
            id=unit,
            name=self.name,
            side=side,
            role=self.role,
            house=house,
            size=self.size,
            profile=self.profile or gang_list().roles[self.role].profile,
            weapons=self.weapons,
            armour=next((item for item in self.items if isinstance(item, Armour)), None),
            gear=tuple(item for item in self.items if isinstance(item, Gear)),
        )


class Roster(Struct, frozen=True):
    name: str
    house: str
    fighters: tuple[Recruit, ...]
    about: str = ""

    @property
    def cost(self) -> int:
        return sum(recruit.cost for recruit in self.fighters)

    def faults(self) -> Iterator[str]:
        """Each way in which the gang is illegal. Its cost is the players' affair."""
        limits, roles = gang_list(), Counter(recruit.role for recruit in self.fighters)
        if len(self.fighters) < limits.fewest_fighters:
            yield f"a gang needs at least {limits.fewest_fighters} fighters"
        if roles["leader"] != 1:
            yield f"a gang needs exactly one leader, and this has {roles['leader']}"
        if roles["heavy"] > limits.most_heavies:
            yield f"a gang may have at most {limits.most_heavies} heavies"
        if roles["juve"] * 2 > len(self.fighters):
            yield "at most half of a gang may be juves"
        for number, recruit in enumerate(self.fighters, 1):
            yield from (f"fighter {number} ({recruit.name}): {fault}" for fault in recruit.faults())
