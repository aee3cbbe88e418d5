"""A vehicle in battle: how it was built, and what has happened to it."""

import math
from typing import Any, Literal

import shapely
from msgspec import Struct
from msgspec.structs import replace

from game.core.events import Change, Modifier, change
from game.core.space import Point, Pos, rounded
from game.rules.common.battle import Unit
from game.rules.roadwar.roster.armoury import Weapon, armoury
from game.rules.roadwar.vehicles import catalogue
from game.rules.roadwar.vehicles.catalogue import DriveType, HullType, MountType, Sturdiness, Upgrade
from game.rules.roadwar.vehicles.design import Damage, RigDesign, footprint, weapon_of
from game.table.motion import Hull, Pose
from game.table.terrain import BASE_RADIUS

HULL = "hull"
DRIVER_SEAT = "driver"
Kind = Literal["hull", "engine", "drive", "mount", "gear", "line"]


class Station(Struct, frozen=True):
    """A crew slot. Its id is what `Fighter.seat` holds."""

    id: str
    label: str
    at: Point
    perch: str = ""  # the id of the upgrade that it is built on, such as a pole


class MountedGun(Struct, frozen=True):
    """A mount and what is on it. Its id is its component's."""

    id: str
    name: str
    mount: MountType
    weapon: Weapon
    seat: str
    at: Point
    facing: float


class Gear(Struct, frozen=True):
    """One fitted upgrade. If it can be destroyed, its id is its component's."""

    id: str
    upgrade: Upgrade
    at: Point
    facing: float
    on: str = ""  # the component or seat that it is fitted to
    contents: tuple[Weapon, ...] = ()


class Build(Struct, frozen=True):
    """A design with every profile that it names, so that editing the data cannot break a save."""

    design: RigDesign
    cost: int
    hull: HullType
    drive: DriveType
    moves: tuple[int, ...]  # on each engine
    seats: tuple[Station, ...]
    guns: tuple[MountedGun, ...]
    gear: tuple[Gear, ...]


class Component(Struct, frozen=True):
    id: str
    kind: Kind
    label: str
    at: Point
    whole: Sturdiness
    toughness: int
    wounds: int

    @classmethod
    def new(cls, key: str, kind: Kind, label: str, at: Point, whole: Sturdiness) -> "Component":
        return cls(key, kind, label, at, whole, whole.toughness, whole.wounds)

    @property
    def destroyed(self) -> bool:
        return self.toughness <= 0

    @property
    def damaged(self) -> bool:
        return self.toughness < self.whole.toughness or self.wounds < self.whole.wounds


class Line(Struct, frozen=True):
    """A harpoon's line. Its id is its component's."""

    id: str
    gun: str
    target: str
    drags: int = 0


class Rig(Unit, kw_only=True):
    """`side` is whoever holds it now."""

    owner: str
    build: Build
    components: tuple[Component, ...]
    moved: float = 0.0  # in its latest activation
    moved_turn: int = 0  # the round of that activation
    boost: int = 0  # inches added to its Movement until its activation ends
    evading: bool = False
    absent: bool = False  # taken out of the battle, in a sandbox
    escaped: bool = False
    left_behind: bool = False  # by a road that rolls
    lines: tuple[Line, ...] = ()
    aims: tuple[tuple[str, float], ...] = ()  # where each gun last pointed, from straight ahead
    plank: str = ""  # the vehicle that its Boarding Plank lies on
    spent: tuple[str, ...] = ()  # the gear that is used up
    worked: tuple[str, ...] = ()  # the gear that has had its one use this round
    grips: tuple[tuple[str, str], ...] = ()  # each claw that is shut, and the unit in it
    locked: bool = False  # against thieves
    bouts: tuple[tuple[str, str], ...] = ()  # the pairs who have come to blows aboard it

    @property
    def pose(self) -> Pose:
        return Pose(self.pos[0], self.pos[1], self.facing)

    @property
    def shape(self) -> Hull:
        return footprint(self.build.hull.length, self.build.hull.width)

    @property
    def hull(self) -> Component:
        return self.components[0]

    @property
    def wrecked(self) -> bool:
        return self.hull.destroyed

    @property
    def hijacked(self) -> bool:
        return self.side != self.owner

    @property
    def engine(self) -> Component | None:
        """The one that drives it."""
        return next((part for part in self.parts("engine") if not part.destroyed), None)

    @property
    def movement(self) -> int:
        """Its Movement as it stands, with damage and thrust counted."""
        full, lost = self._engine_and_drives
        if self.wrecked or full is None:
            return 0
        return full + self.boost - (max(0, lost - sum(gear.upgrade.limp for gear in self.build.gear)) if lost else 0)

    @property
    def movement_lost(self) -> int:
        """With wheels, legs or tracks, before any is given back."""
        return self._engine_and_drives[1]

    @property
    def _engine_and_drives(self) -> tuple[int | None, int]:
        """The Movement of the engine in use, or None if it cannot move; and how much of it has gone with its drives."""
        engines = [part.toughness > 0 for part in self.components if part.kind == "engine"]
        drives = [part.toughness > 0 for part in self.components if part.kind == "drive"]
        if True not in engines:
            return None, 0
        full = self.build.moves[engines.index(True)]
        return full if True in drives else None, full * drives.count(False) // len(drives)

    @property
    def damage(self) -> tuple[Damage, ...]:
        """As its design would carry it into the next battle."""
        worn = (part for part in self.components if part.damaged and part.kind != "line")
        return tuple(
            Damage(p.id, p.whole.toughness - max(0, p.toughness), p.whole.wounds - max(0, p.wounds)) for p in worn
        )

    def parts(self, kind: Kind) -> list[Component]:
        return [part for part in self.components if part.kind == kind]

    def part(self, key: str) -> Component:
        return next(part for part in self.components if part.id == key)

    def works(self, key: str) -> bool:
        """Whether a gun or a piece of gear is neither destroyed nor used up."""
        broken = any(part.id == key and part.destroyed for part in self.components)
        return not (self.wrecked or broken or key in self.spent)

    def fitted(self, *upgrades: str) -> list[Gear]:
        """Its working gear of these kinds, by id without the prefix."""
        return [gear for gear in self.build.gear if gear.upgrade.id in upgrades and self.works(gear.id)]

    def bonuses(self, number: str) -> list[Modifier]:
        """From each piece of working gear that has this among its `numbers`."""
        found = (gear.upgrade for gear in self.build.gear if number in gear.upgrade.numbers and self.works(gear.id))
        return [Modifier(upgrade.numbers[number], upgrade.name, upgrade.rule) for upgrade in found]

    def gap_to(self, other: "Rig") -> float:
        """From hull to hull."""
        own, theirs = (shapely.Polygon(rig.shape.at(rig.pose)) for rig in (self, other))
        return round(math.hypot(own.distance(theirs), self.pos[2] - other.pos[2]), 2)

    def step_to(self, pos: Pos) -> float:
        """How far it is to get on from a base here, or off to one."""
        return math.hypot(max(0.0, self.shape.distance(self.pose, pos[:2]) - BASE_RADIUS), pos[2] - self.pos[2])

    def station(self, seat: str) -> Station:
        return next(station for station in self.build.seats if station.id == seat)

    def spot(self, at: Point) -> Pos:
        """Where a place on its deck is on the table."""
        return rounded(*self.pose.to_table(at), self.pos[2] + self.build.hull.deck)

    def with_part(self, key: str, **fields: Any) -> Change:
        parts = tuple(replace(part, **fields) if part.id == key else part for part in self.components)
        return change(self, components=parts)


def seat_id(number: int) -> str:
    return f"seat-{number + 1}" if number else DRIVER_SEAT


def new_rig(key: str, side: str, design: RigDesign) -> Rig:
    build = _build(design)
    losses = {damage.part: damage for damage in design.damage}
    parts = tuple(_worn(part, losses.get(part.id)) for part in _components(design, build))
    return Rig(id=key, name=design.name, side=side, owner=side, build=build, components=parts)


def _worn(part: Component, damage: Damage | None) -> Component:
    if damage is None:
        return part
    return replace(
        part, toughness=max(0, part.toughness - damage.toughness), wounds=max(0, part.wounds - damage.wounds)
    )


def _engine_id(number: int) -> str:
    return f"engine-{number + 1}" if number else "engine"


def _build(design: RigDesign) -> Build:
    weapons, fitted = armoury().weapons, design.fitted
    perches = {fitting.seat: upgrade.id for fitting, upgrade in fitted if upgrade.perch}
    seats = tuple(
        Station(seat_id(n), design.role(n), design.seat_place(n), perches.get(n, ""))
        for n in range(design.profile.crew)
    )
    guns = []
    for n, mount in enumerate(design.mounts):
        kind, weapon = catalogue.mounts()[mount.kind], weapons[weapon_of(mount)]
        style = f"{'twin ' if kind.guns > 1 else ''}{kind.part.removesuffix('-mount')}"
        name = weapon.name if kind.weapon else f"{style.capitalize()} {weapon.name.lower()}"
        guns.append(
            MountedGun(f"mount-{n + 1}", name, kind, weapon, seat_id(mount.seat), design.mount_place(n), mount.facing)
        )
    gear = []
    for n, (fitting, upgrade) in enumerate(fitted):
        hosts = {"engine": _engine_id(fitting.on), "mount": f"mount-{fitting.on + 1}", "": ""}
        on = seat_id(fitting.seat) if upgrade.perch else hosts[upgrade.per]
        contents = armoury().arm((*upgrade.comes_with, *fitting.contents))
        gear.append(Gear(f"gear-{n + 1}", upgrade, *design.fitting_place(n), on, contents))
    moves = design.profile.moves
    return Build(design, design.cost, design.hull_type, design.drive_type, moves, seats, tuple(guns), tuple(gear))


def _components(design: RigDesign, build: Build) -> tuple[Component, ...]:
    profile, part = design.profile, build.drive.part
    found = [Component.new(HULL, "hull", "Hull", (0.0, 0.0), profile.hull)]
    for n in range(len(profile.moves)):
        label = "Second engine" if n else "Engine"
        found.append(Component.new(_engine_id(n), "engine", label, design.engine_place(n), profile.engine))
    places = design.drive_places()
    for n, at in enumerate(places):
        found.append(Component.new(f"{part}-{n + 1}", "drive", _drive_label(part, n, places), at, profile.drive))
    found += [Component.new(gun.id, "mount", gun.name, gun.at, gun.mount.profile) for gun in build.guns]
    flimsy = catalogue.mounts()["hull-mounted"].profile
    found += [Component.new(g.id, "gear", g.upgrade.name, g.at, flimsy) for g in build.gear if g.upgrade.destructible]
    return tuple(found)


def _drive_label(part: str, number: int, places: list[Point]) -> str:
    x, y = places[number]
    if not y:
        return f"{'Front' if x > 0 else 'Rear'} {part}"
    rows = {1: [""], 2: ["front", "rear"], 3: ["front", "middle", "rear"], 4: ["front", "second", "third", "rear"]}
    return f"{rows[len(places) // 2][number // 2]} {'left' if y < 0 else 'right'} {part}".strip().capitalize()
