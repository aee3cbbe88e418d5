"""Tanks and their guns, as `assets/data/classic/tanks.toml` lists them."""

import math
from functools import cache
from typing import Any, Literal

from msgspec import Struct

from game.core.space import Point
from game.data import Tables, by_id, load
from game.rules.classic.roster.profile import Profile
from game.table.motion import Hull

TWIN = "twin-linked"


class Gun(Struct, frozen=True, forbid_unknown_fields=True):
    id: str  # its seat and its kind, as in "left/lascannon"
    kind: str
    name: str
    range: float
    strength: int
    ap: int
    shots: int = 1
    blast: float = 0
    ammo: int = 0
    style: str = "cannon"
    traits: tuple[str, ...] = ()

    @property
    def uses_shells(self) -> bool:
        return not self.ammo

    @property
    def rolls_to_hit(self) -> bool:
        return not self.blast and "template" not in self.traits


class Seat(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    role: Literal["driver", "gunner", "cupola", "passenger"]
    at: Point
    arc: tuple[float, float] = (0, 0)
    guns: tuple[Gun, ...] = ()

    @property
    def is_turret(self) -> bool:
        return self.arc[1] == 360


class Design(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    id: str
    name: str
    armour: tuple[int, int, int]
    hull_points: int
    speed: float
    flat_out: float
    full_skill: tuple[int, int, int]
    traits: tuple[str, ...]
    size: tuple[float, float, float]  # length, width, height
    seats: tuple[Seat, ...]
    sponsons: Point | None = None  # how far they reach fore and aft, and out from the middle
    learning: int = 3  # the penalty on an untrained driver's first test
    loading: int | None = None  # on an untrained gunner's first test to fire a big gun, if not the usual one
    hatch: int = 0  # how many passengers can shoot from it
    fights_as: Profile | None = None  # a walker's

    @property
    def guns(self) -> tuple[Gun, ...]:
        return tuple(gun for seat in self.seats for gun in seat.guns)

    def seat(self, seat: str) -> Seat:
        return next(each for each in self.seats if each.id == seat)

    def armour_on(self, face: str) -> int:
        return self.armour[("front", "side", "rear").index(face)]


@cache
def hull_of(design: Design) -> Hull:
    length, width, _ = design.size
    if "walker" in design.traits:
        angles = (math.tau * n / 12 for n in range(12))
        return Hull(tuple((length / 2 * math.cos(a), length / 2 * math.sin(a)) for a in angles), length, width)
    right = [(length / 2, width / 2), (-length / 2, width / 2)]
    if design.sponsons:
        reach, out = design.sponsons
        right[1:1] = [(reach, out), (-reach, out)]
    return Hull((*right, *((x, -y) for x, y in reversed(right))), length, width)


@cache
def designs() -> dict[str, Design]:
    tables = load("classic/tanks", Tables)

    def mounted(seat: str, entry: str) -> dict[str, Any]:
        kind = entry.removeprefix("twin ")
        gun = {"id": f"{seat}/{kind}", "kind": kind, **tables["guns"][kind]}
        if kind != entry:
            gun |= {"name": f"Twin {gun['name'].lower()}", "traits": [*gun.get("traits", ()), TWIN]}
        return gun

    for design in tables["designs"].values():
        for seat in design["seats"]:
            seat["guns"] = [mounted(seat["id"], entry) for entry in seat.get("guns", ())]
    return by_id(tables["designs"], Design)
