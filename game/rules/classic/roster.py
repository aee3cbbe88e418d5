"""A gang on paper: what it costs, whether it is legal, and the fighters that it puts on the table."""

import tomllib
from collections import Counter
from collections.abc import Iterator
from functools import cache

import msgspec
from msgspec import Struct

from game.folders import ASSETS
from game.rules.classic.armoury import Armour, Gear, Weapon, WeaponKind, armoury
from game.rules.classic.bikes.papers import BIKER, Papers
from game.rules.classic.state import Fighter, Profile, Size

FREE_WEAPON = "knife"
_HOUSE_WORDS = ("leader", "heavies", "juves")
_BIKER_WORDS = ("lord", "wrenches", "mammas or spuds")


class Role(Struct, frozen=True):
    cost: int
    profile: Profile
    weapons: tuple[WeaponKind, ...]
    counts_as: str = ""
    skills: tuple[str, ...] = ()
    partnered: bool = False


class GangList(Struct, frozen=True):
    credits: int
    fewest_fighters: int
    most_heavies: int
    houses: tuple[str, ...]
    roles: dict[str, Role]
    biker_roles: dict[str, Role]

    def roles_of(self, house: str) -> dict[str, Role]:
        return self.biker_roles if house == BIKER else self.roles

    def role(self, role: str) -> Role:
        return self.roles.get(role) or self.biker_roles[role]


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
    skills: tuple[str, ...] = ()  # besides the role's own
    bike: Papers | None = None
    partner: int | None = None  # a Mamma's, as a place in the roster
    rides_with: int | None = None  # the place in the roster of the bike's owner

    @property
    def calling(self) -> Role:
        return gang_list().role(self.role)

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
        return self.calling.cost + kit + (self.bike.cost if self.bike else 0)

    def faults(self) -> Iterator[str]:
        for weapon in self.weapons:
            if weapon.kind not in self.calling.weapons:
                yield f"a {self.role} may not carry {weapon.kind} weapons such as {weapon.id}"
            if not weapon.modes:
                wanted = " or ".join(mode.needs for mode in armoury().weapons[weapon.id].modes)
                yield f"the {weapon.id} needs {wanted}"
        if sum(weapon.kind == "heavy" for weapon in self.weapons) > 1:
            yield "nobody may carry more than one heavy weapon"
        if sum(isinstance(item, Armour) for item in self.items) > 1:
            yield "nobody may wear more than one suit of armour"
        guns = (*self.kit, *(gun.weapon for gun in (self.bike.guns if self.bike else ())))
        for item in self.items:
            if isinstance(item, Gear) and item.feeds and item.feeds not in guns:
                yield f"{item.id} need a {item.feeds}"
        if self.skills and BIKER not in (*self.calling.skills, *self.skills):
            yield f"{self.skills[0]} needs the {BIKER} skill first"
        if self.bike:
            yield from self.bike.faults(self.kit, for_a_wrench=self.role == "wrench")

    def muster(self, unit: str, side: str, house: str) -> Fighter:
        return Fighter(
            id=unit,
            name=self.name,
            side=side,
            role=self.calling.counts_as or self.role,
            title=self.role.replace("-", " ").title() if self.calling.counts_as else "",
            skills=tuple(dict.fromkeys((*self.calling.skills, *self.skills))),
            house=house,
            size=self.size,
            profile=self.profile or self.calling.profile,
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
        limits, roles = gang_list(), Counter(recruit.calling.counts_as or recruit.role for recruit in self.fighters)
        if len(self.fighters) < limits.fewest_fighters:
            yield f"a gang needs at least {limits.fewest_fighters} fighters"
        leader, heavies, juniors = _BIKER_WORDS if self.house == BIKER else _HOUSE_WORDS
        if roles["leader"] != 1:
            yield f"a gang needs exactly one {leader}, and this has {roles['leader']}"
        if roles["heavy"] > limits.most_heavies:
            yield f"a gang may have at most {limits.most_heavies} {heavies}"
        if (roles["juve"] + sum(recruit.calling.partnered for recruit in self.fighters)) * 2 > len(self.fighters):
            yield f"at most half of a gang may be {juniors}"
        for number, recruit in enumerate(self.fighters, 1):
            faults = (*recruit.faults(), *self._partner_faults(recruit), *self._seat_faults(recruit, number - 1))
            yield from (f"fighter {number} ({recruit.name}): {fault}" for fault in faults)

    def _partner_faults(self, recruit: Recruit) -> Iterator[str]:
        if recruit.partner is None:
            if recruit.calling.partnered:
                yield f"a {recruit.role} needs a partner"
        elif not recruit.calling.partnered:
            yield "only a mamma or boy-toy has a partner"
        elif BIKER not in self.fighters[recruit.partner].calling.skills:
            yield "a partner must be a lord, wrench or rider"
        elif next(each for each in self.fighters if each.partner == recruit.partner) is not recruit:
            yield f"{self.fighters[recruit.partner].name} is somebody else's partner already"

    def _seat_faults(self, recruit: Recruit, place: int) -> Iterator[str]:
        if recruit.rides_with is not None:
            if recruit.bike:
                yield "nobody both has a bike and rides with someone else"
            elif not self.fighters[recruit.rides_with].bike:
                yield f"{self.fighters[recruit.rides_with].name} has no bike to ride on"
        if recruit.bike and sum(each.rides_with == place for each in self.fighters) > (room := recruit.bike.passengers):
            yield f"this {recruit.bike.type} has room for only {room} passenger{'s' * (room != 1)}"
