"""The houses and their roles, as `assets/data/classic/gang.toml` lists them."""

from functools import cache

from msgspec import Struct

from game.data import load
from game.rules.classic.roster.armoury import WeaponKind
from game.rules.classic.roster.profile import Profile
from game.rules.classic.vehicles.bikes.spec import BIKER

SQUAT, KOMMANDO, ARBITRATOR = "squat", "kommando", "arbitrator"
CULTIST, PDF = "cultist", "pdf"
OUTSIDERS = (CULTIST, PDF)  # they are fielded only when they are asked for


class Role(Struct, frozen=True, forbid_unknown_fields=True):
    cost: int
    profile: Profile
    weapons: tuple[WeaponKind, ...]
    counts_as: str = ""
    skills: tuple[str, ...] = ()
    partnered: bool = False
    experience: int = 0  # a recruit's, with `experience_dice` added
    experience_dice: str = ""
    becomes: str = ""  # the role that he grows into
    deputy: bool = False  # leads the gang when it has no leader
    fee: int = 0  # a hired gun's, for each battle
    kit: tuple[str, ...] = ()  # what a hired gun or an Arbitrator usually brings
    wears: str = ""  # the armour that comes with the role, unless he has other


class GangList(Struct, frozen=True):
    credits: int
    fewest_fighters: int
    most_heavies: int
    rating_per_fee: int
    houses: tuple[str, ...]  # the six that share `roles`
    territories: tuple[str, ...]  # those that act in a battle
    maxima: dict[str, Profile]
    roles: dict[str, Role]
    biker_roles: dict[str, Role]
    squat_roles: dict[str, Role]
    kommando_roles: dict[str, Role]
    pdf_roles: dict[str, Role]
    arbitrator_roles: dict[str, Role]
    hired_roles: dict[str, Role]

    @property
    def all_houses(self) -> tuple[str, ...]:
        """Every kind of gang that a player may recruit."""
        return (*self.houses, BIKER, SQUAT, KOMMANDO, *OUTSIDERS)

    def roles_of(self, house: str) -> dict[str, Role]:
        """Leaving out the hired guns, whom any gang may take."""
        own = {
            BIKER: self.biker_roles,
            SQUAT: self.squat_roles,
            KOMMANDO: self.kommando_roles,
            PDF: self.pdf_roles,
            ARBITRATOR: self.arbitrator_roles,
        }
        return own.get(house, self.roles)

    @property
    def all_roles(self) -> dict[str, Role]:
        others = self.biker_roles | self.squat_roles | self.kommando_roles | self.pdf_roles | self.arbitrator_roles
        return self.roles | others | self.hired_roles

    def role(self, role: str) -> Role:
        return self.roles.get(role) or self.all_roles[role]

    def maximum(self, house: str) -> Profile:
        """The best that advances can make a profile."""
        return self.maxima.get(house, self.maxima["human"])


@cache
def gang_list() -> GangList:
    return load("classic/gang", GangList)


def house_name(house: str) -> str:
    return "PDF" if house == PDF else house.replace("-", " ").title()


def plain_role(role: str) -> str:
    """Without the name of a house that has its own leaders, heavies, gangers and juves."""
    return role.removeprefix(f"{SQUAT}-").removeprefix(f"{PDF}-")
