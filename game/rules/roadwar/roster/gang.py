"""A gang on paper: what it costs, whether it is legal, and what it puts on the table."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from msgspec import Struct

from game.data import load
from game.rules.roadwar.roster.armoury import Armour, Gear, Weapon, armoury
from game.rules.roadwar.roster.veterans import seasoned, veterans
from game.rules.roadwar.state import Fighter, Profile, Role
from game.rules.roadwar.vehicles.catalogue import NEEDS, Need, upgrades
from game.rules.roadwar.vehicles.design import RigDesign, may_fire
from game.rules.roadwar.vehicles.legality import design_faults
from game.rules.roadwar.vehicles.state import Rig, new_rig, seat_id

RULE = "modern.gang"
HOUSES = ("nomad", "warboy", "scav")


class Rank(Struct, frozen=True):
    name: str
    cost: int
    profile: Profile
    armour: str = ""  # included in the cost


class GangList(Struct, frozen=True):
    credits: int
    weapon_slots: int
    free_weapon: str
    skills: dict[str, int]  # each one's cost
    powers: tuple[str, ...]
    ranks: dict[Role, Rank]


@cache
def gang_list() -> GangList:
    return load("roadwar/fighters", GangList)


@cache
def kit_items() -> dict[str, Weapon | Armour | Gear]:
    return {**armoury().weapons, **armoury().armour, **armoury().gear}


def hands_full(name: str, role: str, kit: Iterable[str]) -> str:
    """What of this kit cannot be fired from a seat of that role, as a sentence. It is still of use on foot."""
    weapons = armoury().weapons
    carried = (weapons[weapons[item].feeds or item] for item in kit if item in weapons)
    guns = (weapon for weapon in carried if weapon.kind not in ("melee", "mine"))
    idle = dict.fromkeys(gun.name.lower() for gun in guns if not may_fire(role, gun))
    return f"As a {role.lower()}, {name} can fire only a Sidearm, not the {' or the '.join(idle)}." * bool(idle)


class Recruit(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """`kit` holds ids from the armoury. Everyone has a free fighting knife, and a wyrd knows every power."""

    name: str
    role: Role
    kit: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    experience: int = 0  # not yet spent
    advances: tuple[str, ...] = ()
    injuries: tuple[str, ...] = ()
    recruited_as: Role | None = None  # of someone who has taken over as leader, and keeps that rank's profile

    @property
    def profile(self) -> Profile:
        return seasoned(self.rank.profile, self.advances, self.injuries)

    @property
    def rank(self) -> Rank:
        return gang_list().ranks[self.recruited_as or self.role]

    @property
    def items(self) -> list[Weapon | Armour | Gear]:
        """What was bought."""
        return [kit_items()[item] for item in self.kit if item in kit_items()]

    @property
    def cost(self) -> int:
        skills = sum(gang_list().skills.get(skill, 0) for skill in self.skills)
        advances = sum(veterans().advances[advance].credits for advance in self.advances)
        return self.rank.cost + skills + advances + sum(item.cost for item in self.items)

    def faults(self) -> list[str]:
        return [f"{self.name}: {fault}." for fault in dict.fromkeys(self._faults())]

    def _faults(self) -> Iterator[str]:
        yield from (f"there is no item called {item!r}" for item in self.kit if item not in kit_items())
        yield from (f"there is no skill called {skill!r}" for skill in self.skills if skill not in gang_list().skills)
        weapons = [item for item in self.items if isinstance(item, Weapon)]
        if sum(weapon.slots for weapon in weapons) > gang_list().weapon_slots:
            yield "nobody carries more than three weapons, and a heavy one counts as two"
        for weapon in weapons:
            if weapon.kind == "vehicle":
                yield f"only a vehicle can carry a {weapon.name.lower()}"
            if weapon.feeds and weapon.feeds not in self.kit:
                yield f"{weapon.id} needs a {armoury().weapons[weapon.feeds].name.lower()}"
        if sum(isinstance(item, Armour) for item in self.items) > 1:
            yield "nobody wears more than one suit of armour"
        yield from self._wasted()

    def _wasted(self) -> Iterator[str]:
        own = armoury().armour.get(self.rank.armour)
        for item in self.items:
            if isinstance(item, Armour) and own and item.save >= own.save and item.blast_save >= own.blast_save:
                yield f"{item.name.lower()} is no better than a {self.role}'s own {own.name.lower()}"
            one_is_enough = isinstance(item, Gear) or (isinstance(item, Weapon) and item.feeds)
            if one_is_enough and self.kit.count(item.id) > 1:
                yield f"buying {item.name.lower()} twice adds nothing"

    def no_use_for(self, item: str) -> str:
        """Why one more would give him nothing, though it is legal; empty if it would."""
        weapon = armoury().weapons.get(item)
        if not weapon or weapon.kind != "melee":
            return ""
        owned = (*self.kit, gang_list().free_weapon).count(item)
        return "There is no hand free for another." * (owned >= (1 if "unwieldy" in weapon.traits else 2))

    def muster(self, unit: str, side: str, house: str, colour: str = "") -> Fighter:
        suits = [armoury().armour[each] for each in (*self.kit, self.rank.armour) if each in armoury().armour]
        return Fighter(
            id=unit,
            name=self.name,
            side=side,
            role=self.role,
            house=house,
            colour=colour,
            profile=self.profile,
            cost=self.cost,
            weapons=armoury().arm([*(each for each in self.kit if each in armoury().weapons), gang_list().free_weapon]),
            armour=min(suits, key=lambda suit: suit.save, default=None),
            gear=tuple(each for each in self.kit if each in armoury().gear),
            skills=self.skills,
            powers=gang_list().powers if "wyrd" in (self.role, self.recruited_as) else (),
        )


class Roster(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A vehicle's seats name their occupants, so no two fighters share a name."""

    name: str
    house: str = HOUSES[0]  # how the gang looks
    about: str = ""
    fighters: tuple[Recruit, ...] = ()
    rigs: tuple[RigDesign, ...] = ()
    colour: str = ""  # "#rrggbb", or empty for the side's own
    seasoned: bool = False  # from a campaign: it may outgrow a new gang's credits, and lose its vehicles

    @property
    def cost(self) -> int:
        return sum(recruit.cost for recruit in self.fighters) + sum(rig.cost for rig in self.rigs)

    def faults(self) -> list[str]:
        """Each reason why it is illegal."""
        of_rigs = [fault for rig in self.rigs for fault in design_faults(rig)]
        found = [*(fault for recruit in self.fighters for fault in recruit.faults()), *of_rigs]
        # A faulty vehicle may name things that have no price.
        if not self.seasoned and not of_rigs and self.cost > gang_list().credits:
            found.append(f"The gang costs {self.cost:,} credits, and has only {gang_list().credits:,}.")
        if self.house not in HOUSES:
            found.append(f"The house must be one of {', '.join(HOUSES)}.")
        if sum(recruit.role == "leader" for recruit in self.fighters) != 1:
            found.append("A gang has exactly one leader.")
        return [*found, *self._seating_faults(), *(() if self.seasoned else dict.fromkeys(self.idle_upgrades()))]

    def role_of(self, name: str) -> str:
        """Driver, Gunner or Passenger; empty for someone with no seat."""
        return next((rig.role(n) for rig in self.rigs for n, seat in enumerate(rig.seats) if seat.occupant == name), "")

    def cautions(self) -> list[str]:
        """What is legal, but may not be what the player meant."""
        return list(filter(None, (hands_full(f.name, self.role_of(f.name), f.kit) for f in self.fighters)))

    def lacks(self) -> set[Need]:
        """Of what some upgrades need."""
        met: dict[Need, bool] = {
            "wyrd": any("wyrd" in (recruit.role, recruit.recruited_as) for recruit in self.fighters),
            "mechanic": any("mechanic" in recruit.skills for recruit in self.fighters),
            "vehicle": len(self.rigs) > 1,
        }
        return {need for need, has in met.items() if not has}

    def idle_upgrades(self) -> Iterator[str]:
        """Those that this gang could never use. They are not the rig's faults, as the rest may be bought later."""
        lacking = self.lacks()
        mines = any(isinstance(item, Weapon) and item.kind == "mine" for each in self.fighters for item in each.items)
        for rig in self.rigs:
            for fitting in (each for each in rig.upgrades if each.id in upgrades()):
                upgrade = upgrades()[fitting.id]
                if upgrade.needs in lacking:
                    yield f"{rig.name}: {upgrade.name} needs {NEEDS[upgrade.needs]}."
                if upgrade.holds and not fitting.contents and not (upgrade.holds == "mines" and mines):
                    yield f"{rig.name}: {upgrade.name} has no {upgrade.holds} in it."

    def _seating_faults(self) -> Iterator[str]:
        names = Counter(recruit.name for recruit in self.fighters)
        seated = Counter(seat.occupant for rig in self.rigs for seat in rig.seats if seat.occupant)
        yield from (f"Two fighters are called {name}." for name, count in names.items() if count > 1)
        yield from (f"{name} has no seat." for name in names if name not in seated and not self.seasoned)
        yield from (f"{name} has more than one seat." for name, count in seated.items() if count > 1)
        yield from (f"{name} has a seat, but is not in the gang." for name in seated if name not in names)


def muster(gangs: Mapping[str, Roster], prefix: str = "") -> tuple[dict[str, Fighter], dict[str, Rig]]:
    """By side. The fighters are in their seats, and nothing is on the table yet. Ids start with any `prefix`."""
    fighters: dict[str, Fighter] = {}
    rigs: dict[str, Rig] = {}
    for side, gang in gangs.items():
        alike = side[0] == "v" or any(other != side and other[0] == side[0] for other in gangs)
        stem = prefix or (f"{side}-" if alike else side[0])
        crew = [
            recruit.muster(f"{stem}{n}", side, gang.house, gang.colour) for n, recruit in enumerate(gang.fighters, 1)
        ]
        fighters |= {fighter.id: fighter for fighter in crew}
        by_name = {fighter.name: fighter for fighter in reversed(crew)}
        for design in gang.rigs:
            rig = new_rig(f"{prefix}v{len(rigs) + 1}", side, design)
            if not rig.movement and design.damage:
                continue  # it cannot get to the battle, so its crew walk
            rigs[rig.id] = rig
            for number, seat in enumerate(design.seats):
                if fighter := by_name.get(seat.occupant):
                    fighter.aboard, fighter.seat = rig.id, seat_id(number)
    return fighters, rigs
