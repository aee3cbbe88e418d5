"""A vehicle as the Garage and a roster have it: what was chosen, what that costs, and what it comes to."""

import math
from functools import cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.core.space import Point
from game.rules.roadwar.roster.armoury import Weapon, armoury
from game.rules.roadwar.vehicles import catalogue
from game.rules.roadwar.vehicles.catalogue import BEARINGS, DriveType, HullType, Side, Sturdiness, Upgrade
from game.table.motion import Hull

DRIVER = 0  # the number of the driver's seat
ENGINE_BAY = 0.24  # the share of the hull's length, at its front, that the engine fills


class Seat(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    occupant: str = ""  # the name of a fighter of the roster
    at: Point | None = None  # about the hull's centre, with the front along +x; left out, the usual place


class Mount(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    kind: str  # one of `catalogue.mounts()`
    weapon: str = ""  # a harpoon brings its own
    seat: int = DRIVER  # whose it is to fire
    at: Point | None = None
    facing: float = 0.0  # the middle of a pintle's or a harpoon's arc, from straight ahead


class Fitting(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One purchase of an upgrade other than a mount. The `Upgrade` says which of the other fields it takes."""

    id: str
    on: int = 0  # the engine or the mount that it is fitted to, counting from 0
    seat: int = DRIVER  # the seat that a perch is built on
    side: Side | None = None  # left out, the last that is allowed
    contents: tuple[str, ...] = ()  # the ids of the weapons or mines that it holds


class Damage(NamedTuple):
    """What a component lost in an earlier battle, and has not had repaired."""

    part: str
    toughness: int
    wounds: int


class Profile(NamedTuple):
    """With every upgrade counted."""

    moves: tuple[int, ...]  # on each engine
    hull: Sturdiness
    engine: Sturdiness
    drive: Sturdiness
    drives: int  # how many wheels, legs or tracks
    crew: int

    @property
    def move(self) -> int:
        return self.moves[0]


class RigDesign(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """All but `faults` take it that every id is in the catalogue."""

    name: str
    hull: str
    drive: str = "wheels"
    mounts: tuple[Mount, ...] = ()
    upgrades: tuple[Fitting, ...] = ()
    seats: tuple[Seat, ...] = ()  # the driver's first; those left off the end are empty
    damage: tuple[Damage, ...] = ()

    @property
    def hull_type(self) -> HullType:
        return catalogue.hulls()[self.hull]

    @property
    def drive_type(self) -> DriveType:
        return catalogue.drives()[self.drive]

    @property
    def fitted(self) -> list[tuple[Fitting, Upgrade]]:
        return [(fitting, catalogue.upgrades()[fitting.id]) for fitting in self.upgrades]

    @property
    def cost(self) -> int:
        mounted = sum(mount_cost(mount) for mount in self.mounts)
        return self.hull_type.cost + self.drive_type.cost + mounted + sum(map(fitting_cost, self.upgrades))

    @property
    def profile(self) -> Profile:
        hull, drive, fitted = self.hull_type, self.drive_type, self.fitted
        upgrades = [upgrade for _, upgrade in fitted]
        move = hull.move + sum(upgrade.move for upgrade in upgrades if upgrade.per != "engine")
        move += sum(upgrade.move_after_first for n, upgrade in enumerate(upgrades) if upgrade in upgrades[:n])
        moves = tuple(
            move + sum(upgrade.move for fitting, upgrade in fitted if upgrade.per == "engine" and fitting.on == engine)
            for engine in range(1 + sum(upgrade.engines for upgrade in upgrades))
        )
        save = min([drive.profile.save, *(upgrade.drive_save for upgrade in upgrades if upgrade.drive_save)])
        return Profile(
            moves,
            hull.profile._replace(wounds=hull.profile.wounds + sum(upgrade.hull_wounds for upgrade in upgrades)),
            hull.engine,
            drive.profile._replace(save=save - sum(upgrade.drive_save_bonus for upgrade in upgrades)),
            drive.count[self.hull],
            hull.crew + sum(upgrade.seats for upgrade in upgrades),
        )

    @property
    def seating(self) -> tuple[Seat, ...]:
        """Every seat that it has, each with its place."""
        crew = self.profile.crew
        given = (*self.seats, *[Seat()] * crew)[:crew]
        usual = _usual_seats(self.hull, crew)
        return tuple(Seat(seat.occupant, seat.at or at) for seat, at in zip(given, usual, strict=True))

    def seat_place(self, seat: int) -> Point:
        seating = self.seating
        return (seating[seat].at if 0 <= seat < len(seating) else None) or (0.0, 0.0)

    def role(self, seat: int) -> str:
        if seat == DRIVER:
            return "Driver"
        return "Gunner" if any(mount.seat == seat for mount in self.mounts) else "Passenger"

    def hosts(self, upgrade: Upgrade) -> int:
        """How many engines or mounts it has for such an upgrade to go on; 1 for one that goes on neither."""
        return {"engine": len(self.profile.moves), "mount": len(self.mounts), "": 1}[upgrade.per]

    def mount_place(self, number: int) -> Point:
        mount, hull = self.mounts[number], self.hull_type
        if mount.at:
            return mount.at
        kind = catalogue.mounts()[mount.kind]
        if kind.part == "hull-mount":
            before = sum(catalogue.mounts()[other.kind].part == kind.part for other in self.mounts[:number])
            aside = (hull.width / 2 - 0.3) * (-1 if before % 2 else 1)
            return (round(max(-hull.length / 2, hull.length * 0.36 - 0.7 * (before // 2)), 2), round(aside, 2))
        x, y = self.seat_place(mount.seat)
        angle = math.radians(mount.facing)
        x, y = x + 0.5 * math.cos(angle), y + 0.5 * math.sin(angle)
        return (_within(x, hull.length), _within(y, hull.width))

    def fitting_place(self, number: int) -> tuple[Point, float]:
        """Its place and facing. Most upgrades have none, and give the centre."""
        fitting, upgrade = self.fitted[number]
        if upgrade.perch:
            return (self.seat_place(fitting.seat), 0.0)
        if upgrade.per == "mount" and 0 <= fitting.on < len(self.mounts):
            return (self.mount_place(fitting.on), 0.0)
        if not upgrade.sides:
            return ((0.0, 0.0), 0.0)
        side = side_of(fitting)
        x, y = self.hull_type.length / 2, self.hull_type.width / 2
        return ({"front": (x, 0.0), "right": (0.0, y), "rear": (-x, 0.0), "left": (0.0, -y)}[side], BEARINGS[side])

    def engine_place(self, engine: int) -> Point:
        hull = self.hull_type
        aside = 0.0 if len(self.profile.moves) == 1 else hull.width * (0.2 if engine else -0.2)
        return (round(hull.length * (1 - ENGINE_BAY) / 2, 2), round(aside, 2))

    def drive_places(self) -> list[Point]:
        """Left then right, from the front. A bike's two wheels are in line."""
        hull, pairs = self.hull_type, self.profile.drives // 2
        reach, aside = hull.length * 0.33, round(hull.width / 2 - 0.15, 2)
        if pairs == 1 and self.drive_type.part == "wheel":
            return [(round(hull.length / 2 - 0.2, 2), 0.0), (round(0.2 - hull.length / 2, 2), 0.0)]
        along = [reach - 2 * reach * n / (pairs - 1) for n in range(pairs)] if pairs > 1 else [0.0]
        return [(round(x, 2), y) for x in along for y in (-aside, aside)]

    def without_mount(self, number: int) -> "RigDesign":
        """What was fitted to it goes too."""
        upgrades = tuple(
            replace(fitting, on=fitting.on - 1) if upgrade.per == "mount" and fitting.on > number else fitting
            for fitting, upgrade in self.fitted
            if (upgrade.per, fitting.on) != ("mount", number)
        )
        return replace(self, mounts=(*self.mounts[:number], *self.mounts[number + 1 :]), upgrades=upgrades)

    def without_fitting(self, number: int) -> "RigDesign":
        """Any seats that it gave go too."""
        bare = replace(self, upgrades=(*self.upgrades[:number], *self.upgrades[number + 1 :]))
        return replace(bare, seats=self.seats[: bare.profile.crew])


def may_fire(role: str, weapon: Weapon) -> bool:
    """By hand, from a seat. A driver or a gunner has only one free."""
    return role not in ("Driver", "Gunner") or "sidearm" in weapon.traits


def weapon_of(mount: Mount) -> str:
    return catalogue.mounts()[mount.kind].weapon or mount.weapon


def side_of(fitting: Fitting) -> Side:
    """Of an upgrade that is attached to one."""
    return fitting.side or catalogue.upgrades()[fitting.id].sides[-1]


def mount_cost(mount: Mount) -> int:
    """With its weapons."""
    kind = catalogue.mounts()[mount.kind]
    weapon = None if kind.weapon else armoury().weapons.get(mount.weapon)
    return catalogue.upgrades()[mount.kind].cost + (kind.guns * weapon.cost if weapon else 0)


def fitting_cost(fitting: Fitting) -> int:
    """With what it holds."""
    return catalogue.upgrades()[fitting.id].cost + sum(armoury().weapons[held].cost for held in fitting.contents)


@cache
def footprint(length: float, width: float) -> Hull:
    x, y = length / 2, width / 2
    return Hull(((x, y), (-x, y), (-x, -y), (x, -y)), length, width)


def _within(value: float, span: float) -> float:
    return round(max(-span / 2, min(span / 2, value)), 2)


@cache
def _usual_seats(hull_id: str, crew: int) -> tuple[Point, ...]:
    """The hull's own, and then each platform seat wherever there is most room."""
    hull = catalogue.hulls()[hull_id]
    places = list(hull.seats)
    rear, front = 0.1 - hull.length / 2, hull.length * (0.5 - ENGINE_BAY)
    grid = [
        (round(rear + (front - rear) * i / 24, 2), round((hull.width / 2 - 0.05) * j / 4, 2))
        for i in range(25)
        for j in range(-4, 5)
    ]
    while len(places) < crew:
        places.append(max(grid, key=lambda spot: min(math.dist(spot, place) for place in places)))
    return tuple(places[:crew])
