"""Changes to one rig. Each gives a new design, which may be illegal."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from game.core.space import Point
from game.gangs.editing.editor import swapped
from game.rules.roadwar.vehicles import catalogue
from game.rules.roadwar.vehicles.design import Fitting, Mount, RigDesign, Seat
from game.rules.roadwar.vehicles.legality import design_faults
from game.storage.rosters.road_rosters import MOST_MOUNTS, MOST_UPGRADES

_FIRST_WEAPON = "autogun"
_GRID = 0.05  # inches


def with_hull(rig: RigDesign, hull: str) -> RigDesign:
    """Seats and mounts go back to their usual places, as the old ones belong to another shape."""
    if hull == rig.hull:
        return rig
    mounts = tuple(replace(mount, at=None) for mount in rig.mounts)
    return _trimmed(replace(rig, hull=hull, mounts=mounts, seats=tuple(Seat(seat.occupant) for seat in rig.seats)))


def with_seat(rig: RigDesign, number: int, **fields: Any) -> RigDesign:
    seats = (*rig.seats, *[Seat()] * (number + 1 - len(rig.seats)))
    return _trimmed(replace(rig, seats=swapped(seats, number, replace(seats[number], **fields))))


def with_mount(rig: RigDesign, number: int, **fields: Any) -> RigDesign:
    return replace(rig, mounts=swapped(rig.mounts, number, replace(rig.mounts[number], **fields)))


def with_fitting(rig: RigDesign, number: int, **fields: Any) -> RigDesign:
    return replace(rig, upgrades=swapped(rig.upgrades, number, replace(rig.upgrades[number], **fields)))


def on_deck(rig: RigDesign, at: Point) -> Point:
    """The nearest place on the hull."""
    halves = (rig.hull_type.length / 2, rig.hull_type.width / 2)
    x, y = (round(max(-half, min(half, round(v / _GRID) * _GRID)), 2) for v, half in zip(at, halves, strict=True))
    return x, y


def without_fitting(rig: RigDesign, number: int) -> RigDesign:
    return _trimmed(rig.without_fitting(number))


@lru_cache(maxsize=256)
def bought(rig: RigDesign, item: str) -> tuple[RigDesign, str]:
    """The rig with one more mount or upgrade, wherever it fits best, and why that is illegal if it is."""
    full = len(rig.mounts) >= MOST_MOUNTS if item in catalogue.mounts() else len(rig.upgrades) >= MOST_UPGRADES
    if full:
        return rig, f"A roster's rig has at most {MOST_MOUNTS} mounts and {MOST_UPGRADES} upgrades."
    tried = list(_ways_to_mount(rig, item) if item in catalogue.mounts() else _ways_to_fit(rig, item))
    best = next((way for way in tried if not new_faults(rig, way)), tried[0])
    return best, new_faults(rig, best)


@lru_cache(maxsize=512)
def faults(rig: RigDesign) -> list[str]:
    return design_faults(rig)


def new_faults(before: RigDesign, after: RigDesign) -> str:
    return " ".join(fault for fault in faults(after) if fault not in faults(before))


def _ways_to_mount(rig: RigDesign, item: str) -> Iterable[RigDesign]:
    kind = catalogue.mounts()[item]
    busy = [mount.seat for mount in rig.mounts]
    seats = [0] if kind.part == "hull-mount" else sorted(range(1, rig.profile.crew), key=busy.count)
    weapon = "" if kind.weapon else _FIRST_WEAPON
    return (replace(rig, mounts=(*rig.mounts, Mount(item, weapon, seat))) for seat in seats)


def _ways_to_fit(rig: RigDesign, item: str) -> Iterable[RigDesign]:
    upgrade = catalogue.upgrades()[item]
    seats = range(rig.profile.crew - 1, 0, -1) if upgrade.perch else [0]
    fittings = (Fitting(item, on, seat) for on in range(max(1, rig.hosts(upgrade))) for seat in seats)
    return (replace(rig, upgrades=(*rig.upgrades, fitting)) for fitting in fittings)


def _trimmed(rig: RigDesign) -> RigDesign:
    seats = rig.seats[: rig.profile.crew]
    while seats and seats[-1] == Seat():
        seats = seats[:-1]
    return replace(rig, seats=seats)
