"""A gang on paper: what it costs, whether it is legal, and the fighters that it puts on the table."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import Struct

from game.rules.classic.roster.armoury import Armour, Gear, Weapon, WeaponKind, armoury
from game.rules.classic.roster.gang_list import KOMMANDO, SQUAT, plain_role
from game.rules.classic.roster.gang_list import Role as Role
from game.rules.classic.roster.gang_list import gang_list as gang_list
from game.rules.classic.roster.outfitting import bearers, fitted_weapons, mended, presumed_no_loss
from game.rules.classic.roster.profile import Profile
from game.rules.classic.roster.skill_list import BIKER_TABLE, skill_list
from game.rules.classic.state import Fighter, Size
from game.rules.classic.vehicles.bikes.spec import BIKER, BikeSpec

FREE_WEAPON = "knife"
_HOUSE_WORDS = ("leader", "heavies", "juves")
_OWN_WORDS = {BIKER: ("lord", "wrenches", "mammas or spuds"), KOMMANDO: ("kaptin or leading sargeant", "sargeants", "")}


class Recruit(Struct, frozen=True):
    """`role` is a key of the gang list, and `kit` holds ids from the armoury. Everyone has a free knife."""

    name: str
    role: str
    kit: tuple[str, ...] = ()
    profile: Profile | None = None  # in place of the role's own, with every advance and injury counted
    size: Size = "normal"
    skills: tuple[str, ...] = ()  # besides the role's own
    bike: BikeSpec | None = None
    partner: int | None = None  # a Mamma's, as a place in the roster
    rides_with: int | None = None  # the place in the roster of the bike's owner
    experience: int = 0
    injuries: tuple[str, ...] = ()
    hates: tuple[str, ...] = ()  # each is "fighter:NAME", "gang:NAME" or "house:ID"
    recruited_as: str = ""  # his first role, if he has changed it: he keeps its cost, skills and weapons
    fee: int = 0  # for each battle, of a fighter who has turned mercenary
    no_loss: tuple[str, ...] | None = None  # the injuries that found a characteristic at 1 already, if that is known

    @property
    def calling(self) -> Role:
        return gang_list().role(self.role)

    @property
    def _first_calling(self) -> Role:
        return gang_list().role(self.recruited_as or self.role)

    @property
    def rank(self) -> str:
        """Leader, heavy, ganger or juve, as the base rules see him. A mercenary leads nobody."""
        rank = self.calling.counts_as or self.role
        return "ganger" if self.fee and rank == "leader" else rank

    @property
    def hire_fee(self) -> int:
        """Nothing for a member of the gang."""
        return self.fee or self.calling.fee

    @property
    def stats(self) -> Profile:
        return self.profile or self.calling.profile

    @property
    def took_nothing(self) -> tuple[str, ...]:
        """The injuries for which an implant has no point to give back."""
        if self.no_loss is not None:
            return self.no_loss
        return presumed_no_loss(self.profile, self._first_calling.profile, self.injuries)

    @property
    def all_skills(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self._first_calling.skills, *self.skills)))

    @property
    def _whole_kit(self) -> tuple[str, ...]:
        kit, issued = self.kit, self.calling.wears
        if issued and not any(isinstance(armoury().items[item], Armour) for item in kit):
            kit = (*kit, issued)
        return kit if FREE_WEAPON in kit else (*kit, FREE_WEAPON)

    @property
    def items(self) -> list[Weapon | Armour | Gear]:
        return [armoury().items[item] for item in self._whole_kit]

    @property
    def weapons(self) -> tuple[Weapon, ...]:
        return fitted_weapons(self._whole_kit)

    @property
    def weapon_kinds(self) -> set[WeaponKind]:
        """Those that he may carry."""
        kinds = {*self.calling.weapons, *self._first_calling.weapons}
        return kinds | {"special"} if "specialist" in self.skills else kinds

    @property
    def worth(self) -> int:
        """What he and all his kit would cost."""
        kit = sum(item.cost for item in self.items) - armoury().weapons[FREE_WEAPON].cost
        return self._first_calling.cost + kit + (self.bike.cost if self.bike else 0)

    @property
    def cost(self) -> int:
        """A hired gun's kit is his own."""
        return self.hire_fee or self.worth

    @property
    def rating(self) -> int:
        return self.hire_fee * gang_list().rating_per_fee or self.worth + self.experience

    def skill_barred(self, skill: str) -> str:
        """Why he may not have this skill; empty if he may."""
        listed = skill_list().skills[skill]
        if not listed.built:
            return f"{skill} has no effect in this game"
        if listed.only and self.role not in listed.only and self.rank not in listed.only:
            return f"only a {' or '.join(listed.only)} may have {skill}"
        if listed.table == BIKER_TABLE and BIKER not in self.all_skills:
            return f"{skill} needs the {BIKER} skill first"
        return ""

    def faults(self) -> Iterator[str]:
        yield from self._weapon_faults()
        yield from self._gear_faults()
        for skill in self.skills:
            outgrown = (self.recruited_as or self.fee) and skill_list().skills[skill].only
            if not outgrown and (reason := self.skill_barred(skill)):
                yield reason
        if self.bike:
            yield from self.bike.breaches(self.kit, for_a_wrench="wrench" in (self.role, self.recruited_as))

    def _weapon_faults(self) -> Iterator[str]:
        weapons, kinds = self.weapons, self.weapon_kinds
        for weapon in weapons:
            if weapon.kind not in kinds:
                yield f"a {self.role} may not carry {weapon.kind} weapons such as the {_named(weapon.id)}"
            if not weapon.modes:
                common = (m.needs for m in armoury().weapons[weapon.id].modes if not armoury().items[m.needs].rare)
                yield f"the {_named(weapon.id)} needs {' or '.join(map(_named, common))}"
        if sum(weapon.kind == "heavy" for weapon in weapons) > 1:
            yield "nobody may carry more than one heavy weapon"

    def _gear_faults(self) -> Iterator[str]:
        items = self.items
        if sum(isinstance(item, Armour) for item in items) > 1:
            yield "nobody may wear more than one suit of armour"
        guns = (*self.kit, *(gun.weapon for gun in (self.bike.guns if self.bike else ())))
        for item in items:
            if item.id not in armoury().carried and item.id not in (*self.calling.kit, self.calling.wears):
                where = "not for sale" if item.issued else "kept in the stash, and never carried"
                yield f"the {_named(item.id)} is {where}"
            if isinstance(item, Gear) and item.feeds and item.feeds not in guns:
                yield f"{_named(item.id)} need a {_named(item.feeds)}"
            if isinstance(item, Gear) and item.only not in ("", self.rank) and not self.recruited_as:
                yield f"only a {item.only} may have the {_named(item.id)}"
        for place, bearer in bearers(self.kit).items():
            if bearer is None:
                gear = armoury().gear[self.kit[place]]
                yield f"the {_named(gear.id)} needs a weapon of its own to go on: {' or '.join(gear.fits)}"

    def muster(self, unit: str, side: str, house: str) -> Fighter:
        profile, injuries = mended(self.stats, self.injuries, self.kit, self.took_nothing, gang_list().maximum(house))
        title = plain_role(self.role)
        return Fighter(
            id=unit,
            name=self.name,
            side=side,
            role=self.rank,
            title="" if title in (self.rank, house) else title.replace("-", " ").title(),
            skills=self.all_skills,
            house=house,
            size=self.size,
            profile=profile,
            weapons=self.weapons,
            armour=next((item for item in self.items if isinstance(item, Armour)), None),
            gear=tuple(item for item in self.items if isinstance(item, Gear)),
            injuries=injuries,
            hates=self.hates,
            conditions=("lawman",) if self.role in gang_list().arbitrator_roles else (),
            hired=bool(self.hire_fee),
            earns_experience=not self.calling.fee and self.role not in gang_list().arbitrator_roles,
        )


class Roster(Struct, frozen=True):
    name: str
    house: str
    fighters: tuple[Recruit, ...]
    about: str = ""
    colour: str = ""  # "#rrggbb", or empty for the side's own
    territories: tuple[str, ...] = ()  # most act only in a campaign

    @property
    def cost(self) -> int:
        return sum(recruit.cost for recruit in self.fighters)

    @property
    def rating(self) -> int:
        return sum(recruit.rating for recruit in self.fighters)

    @property
    def members(self) -> list[Recruit]:
        """All but the hired guns."""
        return [recruit for recruit in self.fighters if not recruit.hire_fee]

    @property
    def leader(self) -> Recruit | None:
        """Kommandos with no Kaptin follow their first Sargeant."""
        leaders = [each for each in self.members if each.rank == "leader"]
        return next(iter(leaders or [each for each in self.members if each.calling.deputy]), None)

    def muster(self, side: str, first: int, prefix: str = "u") -> list[Fighter]:
        """In the roster's order, with ids that count on from `first`."""
        fighters, leader = [], self.leader
        territories = tuple(kind for kind in self.territories if kind in gang_list().territories)
        for number, recruit in enumerate(self.fighters, first):
            fighter = recruit.muster(f"{prefix}{number}", side, self.house)
            fighter.colour, fighter.territories = self.colour, territories
            if recruit is leader:
                fighter.role = "leader"
            fighters.append(fighter)
        return fighters

    def faults(self) -> Iterator[str]:
        """Each way in which the gang is illegal. Its cost is the players' affair."""
        yield from self.gang_faults()
        for place, recruit in enumerate(self.fighters):
            yield from (f"fighter {place + 1} ({recruit.name}): {fault}" for fault in self.faults_of(place))

    def faults_of(self, place: int) -> Iterator[str]:
        recruit = self.fighters[place]
        yield from (*recruit.faults(), *self._partner_faults(recruit), *self._seat_faults(recruit, place))

    def gang_faults(self) -> Iterator[str]:
        """Those that are no one fighter's."""
        limits, members, boss = gang_list(), self.members, self.leader
        ranks = Counter("leader" if recruit is boss else recruit.rank for recruit in members)
        if len(members) < limits.fewest_fighters:
            yield f"a gang needs at least {limits.fewest_fighters} fighters"
        leader, heavies, juniors = _OWN_WORDS.get(self.house, _HOUSE_WORDS)
        if ranks["leader"] != 1:
            yield f"a gang needs exactly one {leader}, and this has {ranks['leader']}"
        if ranks["heavy"] > limits.most_heavies:
            yield f"a gang may have at most {limits.most_heavies} {heavies}"
        if (ranks["juve"] + sum(recruit.calling.partnered for recruit in members)) * 2 > len(members):
            yield f"at most half of a gang may be {juniors}"
        if self.house == SQUAT and any(recruit.role == "bounty-hunter" for recruit in self.fighters):
            yield "no bounty hunter works for squats"

    def no_room_for(self, role: str) -> str:
        """Why it can take no more of this role, whoever else joined; empty if it can."""
        rank, most = Recruit("", role).rank, gang_list().most_heavies
        if rank == "leader" and any(each.rank == rank for each in self.members):
            return "The gang has its leader."
        alike = sum(each.rank == rank for each in self.members if each is not self.leader)
        return f"A gang may have only {most}." if rank == "heavy" and alike >= most else ""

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


def _named(item: str) -> str:
    return armoury().items[item].name.lower()


def sentences(faults: Iterable[str]) -> str:
    return " ".join(f"{fault[0].upper()}{fault[1:]}." for fault in faults)
