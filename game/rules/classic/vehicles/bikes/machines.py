"""The kinds of bike and their customisations, as `assets/data/classic/bikes.toml` lists them."""

from functools import cache

from msgspec import Struct

from game.core.space import Point
from game.data import by_id, data
from game.table.motion import Hull

RIDER, SIDE_CAR = "rider", "side-car"  # seats; the second is a fitting too
SIDE_CAR_SEAT: Point = (-0.2, 1.0)
SIDE_CAR_REACH = 1.5


class Machine(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    id: str
    name: str
    cost: int
    m: int
    t: int
    w: int
    size: Point  # length and width
    seats: tuple[tuple[str, Point], ...]
    difficult: int  # the fastest band at which it crosses such ground
    impassable: int
    crew_hit: int  # a shot hits someone aboard on this or less


class Fitting(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    cost: int = 0
    share: int = 0  # per cent of a mounted weapon's price
    arc: int = 0  # of a mounted weapon
    only: str = ""  # the one kind of bike that can have it

    @property
    def rule(self) -> str:
        return f"bike.gear.{self.id}"


@cache
def machines() -> dict[str, Machine]:
    bikes = data("classic/bikes")
    return by_id({key: bikes["profile"] | entry for key, entry in bikes["types"].items()}, Machine)


@cache
def fittings() -> dict[str, Fitting]:
    return by_id(data("classic/bikes")["fittings"], Fitting)


@cache
def hull_of(machine: Machine, side_car: bool) -> Hull:
    length, width = machine.size
    x, y = length / 2, width / 2
    right = ((x, y), (0.6, SIDE_CAR_REACH), (-1.0, SIDE_CAR_REACH), (-x, y)) if side_car else ((x, y), (-x, y))
    return Hull((*right, (-x, -y), (x, -y)), length, width)
