"""What vehicles are built from: hulls, drives, mounts and upgrades."""

from functools import cache
from typing import Literal, NamedTuple

from msgspec import Struct

from game.core.space import Point
from game.data import by_id, data

GEAR = "road.gear."
Side = Literal["front", "right", "rear", "left"]
Need = Literal["", "harpoon", "wyrd", "mechanic", "vehicle"]
NEEDS: dict[Need, str] = {
    "harpoon": "a harpoon on the same vehicle",
    "wyrd": "a wyrd in the gang",
    "mechanic": "a Mechanic in the gang",
    "vehicle": "a second vehicle in the gang",
}
BEARINGS: dict[Side, float] = {"front": 0.0, "right": 90.0, "rear": 180.0, "left": 270.0}


class Sturdiness(NamedTuple):
    toughness: int
    wounds: int
    save: int

    def __str__(self) -> str:
        return f"T{self.toughness} W{self.wounds} Sv {self.save}+"


class HullType(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    example: str
    cost: int
    crew: int
    profile: Sturdiness
    move: int
    engine: Sturdiness
    length: float
    width: float
    deck: float  # how high the crew stand
    seats: tuple[Point, ...]  # their default places, the driver's first


class DriveType(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    part: str
    cost: int
    profile: Sturdiness
    count: dict[str, int]
    climb: int = 0  # inches of Movement for each inch up or down; 0 if it cannot climb
    ignores_difficult: bool = False


class MountType(Struct, frozen=True, forbid_unknown_fields=True):
    """Its name and cost are those of the upgrade with the same id."""

    id: str
    part: str
    profile: Sturdiness
    arc: int
    takes_seat: bool = False
    guns: int = 1
    weapon: str = ""  # the one that it comes with
    line: tuple[int, int] | None = None  # the Toughness and Wounds of a harpoon's line


class Upgrade(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    id: str
    name: str
    component: Literal["hull", "engine", "drive", "weapon"]
    cost: int
    effect: str
    ruling: str = ""  # for the rulebook: what we decided where the source is silent

    # What it needs and excludes.
    limit: int = 1  # 0 for any number
    per: Literal["", "engine", "mount"] = ""  # it is fitted to one of these, and the limit is for each
    family: str = ""  # different upgrades of one family exclude each other
    hulls: tuple[str, ...] = ()  # none for any
    drive: str = ""
    needs: Need = ""  # without which it would do nothing
    outdone_by: str = ""  # the upgrade beside which it would do nothing
    sides: tuple[Side, ...] = ()  # it is attached to one of these
    perch: bool = False  # it is built on one seat
    holds: Literal["", "weapons", "mines"] = ""
    capacity: int = 0
    comes_with: tuple[str, ...] = ()  # weapons that it holds from the start, at no cost

    # What it does to the vehicle's profile.
    move: int = 0
    move_after_first: int = 0
    hull_wounds: int = 0
    seats: int = 0
    engines: int = 0
    drive_save: int = 0
    drive_save_bonus: int = 0
    limp: int = 0  # inches given back of the Movement lost with wheels, legs or tracks
    climb: int = 0  # replaces the drive's
    spare: bool = False
    destructible: bool = False  # it is a component, with the hull mount's profile

    numbers: dict[str, int] = {}  # for its own rule

    @property
    def rule(self) -> str:
        return GEAR + self.id


@cache
def hulls() -> dict[str, HullType]:
    return by_id(data("roadwar/vehicles")["hulls"], HullType)


@cache
def drives() -> dict[str, DriveType]:
    return by_id(data("roadwar/vehicles")["drives"], DriveType)


@cache
def mounts() -> dict[str, MountType]:
    return by_id(data("roadwar/vehicles")["mounts"], MountType)


@cache
def upgrades() -> dict[str, Upgrade]:
    """All that the Trading Post sells for a vehicle, the mounts included."""
    return by_id(data("roadwar/upgrades")["road"]["gear"], Upgrade)
