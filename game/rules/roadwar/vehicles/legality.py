"""Why a design is illegal."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from game.core.space import Point
from game.rules.roadwar.roster.armoury import MOUNTABLE, armoury
from game.rules.roadwar.vehicles import catalogue
from game.rules.roadwar.vehicles.design import RigDesign

SEAT_GAP = 0.6  # the least distance between two seats
BESIDE = 1.0  # the farthest that a pintle is from its gunner


def design_faults(design: RigDesign) -> list[str]:
    found = list(_unknown(design)) or [*_seats(design), *_mounts(design), *_upgrades(design), *_limits(design)]
    return list(dict.fromkeys(found))


def _unknown(design: RigDesign) -> Iterator[str]:
    if design.hull not in catalogue.hulls():
        yield f"There is no hull called {design.hull!r}."
    if design.drive not in catalogue.drives():
        yield f"There is no drive called {design.drive!r}."
    for mount in design.mounts:
        if mount.kind not in catalogue.mounts():
            yield f"There is no mount called {mount.kind!r}."
        if mount.weapon and mount.weapon not in armoury().weapons:
            yield f"There is no weapon called {mount.weapon!r}."
    for fitting in design.upgrades:
        if fitting.id in catalogue.mounts():
            yield f"{catalogue.upgrades()[fitting.id].name} belongs with the mounts, not the upgrades."
        elif fitting.id not in catalogue.upgrades():
            yield f"There is no upgrade called {fitting.id!r}."
        yield from (f"There is no weapon called {w!r}." for w in fitting.contents if w not in armoury().weapons)


def _on_hull(design: RigDesign, at: Point) -> bool:
    return abs(at[0]) <= design.hull_type.length / 2 and abs(at[1]) <= design.hull_type.width / 2


def _seats(design: RigDesign) -> Iterator[str]:
    crew = design.profile.crew
    if len(design.seats) > crew:
        yield f"{design.name} has room for {crew} seats, not {len(design.seats)}."
    places = [design.seat_place(seat) for seat in range(crew)]
    yield from (f"Seat {n} is off the hull." for n, at in enumerate(places, 1) if not _on_hull(design, at))
    for (first, a), (second, b) in combinations(enumerate(places, 1), 2):
        if math.dist(a, b) < SEAT_GAP:
            yield f"Seats {first} and {second} are too close together."
    for name, seats in Counter(seat.occupant for seat in design.seats if seat.occupant).items():
        if seats > 1:
            yield f"{name} cannot sit in {seats} seats."


def _mounts(design: RigDesign) -> Iterator[str]:
    taken: set[int] = set()
    for number, mount in enumerate(design.mounts):
        kind, name = catalogue.mounts()[mount.kind], catalogue.upgrades()[mount.kind].name
        if kind.weapon:
            if mount.weapon not in ("", kind.weapon):
                yield f"{name} takes no other weapon."
        elif not mount.weapon:
            yield f"{name} needs a weapon."
        elif (weapon := armoury().weapons[mount.weapon]).kind not in MOUNTABLE:
            yield f"{weapon.name} cannot be mounted: only a basic, special or heavy weapon can."
        if not 0 <= mount.seat < design.profile.crew:
            yield f"{name} is fired from seat {mount.seat + 1}, and there is no such seat."
            continue
        at = design.mount_place(number) if math.isfinite(mount.facing) else (math.inf, 0.0)
        if not _on_hull(design, at):
            yield f"{name} is off the hull."
        if kind.part == "hull-mount" and mount.facing:
            yield f"{name} must face forward."
        if not kind.takes_seat:
            continue
        if mount.seat == 0:
            yield f"{name} needs a gunner: the driver cannot fire it."
        elif mount.seat in taken:
            yield f"Seat {mount.seat + 1} can have only one pintle or turret."
        elif kind.part == "pintle-mount" and math.dist(at, design.seat_place(mount.seat)) > BESIDE:
            yield f"{name} must be beside its gunner's seat."
        taken.add(mount.seat)


def _upgrades(design: RigDesign) -> Iterator[str]:
    profile = design.profile
    perches: set[int] = set()
    for fitting, upgrade in design.fitted:
        name = upgrade.name
        if upgrade.hulls and design.hull not in upgrade.hulls:
            yield f"{name} needs a {catalogue.hulls()[upgrade.hulls[0]].name} hull or a bigger one."
        if upgrade.drive and upgrade.drive != design.drive:
            yield f"{name} needs {upgrade.drive}."
        if upgrade.needs == "harpoon" and not any(catalogue.mounts()[mount.kind].line for mount in design.mounts):
            yield f"{name} needs {catalogue.NEEDS[upgrade.needs]}."
        if any(other.id == upgrade.outdone_by for other in design.upgrades):
            yield f"{name} would add nothing to {catalogue.upgrades()[upgrade.outdone_by].name}."
        if upgrade.per == "engine" and not 0 <= fitting.on < len(profile.moves):
            yield f"{name} is fitted to an engine that is not there."
        if upgrade.per == "mount" and not 0 <= fitting.on < len(design.mounts):
            yield f"{name} needs a mount to be fitted to."
        if upgrade.sides and fitting.side and fitting.side not in upgrade.sides:
            yield f"{name} cannot go on the {fitting.side}."
        if upgrade.perch:
            if not 0 < fitting.seat < profile.crew:
                yield f"{name} needs a seat other than the driver's."
            elif fitting.seat in perches:
                yield f"Seat {fitting.seat + 1} can have only one pole or nest."
            perches.add(fitting.seat)
        if len(fitting.contents) > upgrade.capacity:
            yield f"{name} holds {upgrade.capacity or 'no'} {upgrade.holds or 'weapons'}."
        for held in (armoury().weapons[each] for each in fitting.contents):
            if upgrade.holds == "mines" and held.kind != "mine":
                yield f"{name} holds only mines, not {held.name}."
            elif upgrade.holds == "weapons" and held.kind in ("mine", "vehicle"):
                yield f"{name} cannot hold {held.name}."
            elif held.feeds and held.feeds not in fitting.contents:
                yield f"{name} has no weapon that fires {held.name}."
    if min(profile.moves) < 1:
        yield f"{design.name} is too heavy to move."


def _limits(design: RigDesign) -> Iterator[str]:
    bought = Counter((upgrade.id, fitting.on if upgrade.per else 0) for fitting, upgrade in design.fitted)
    upgrades = catalogue.upgrades()
    for (key, _), count in bought.items():
        upgrade = upgrades[key]
        if upgrade.limit and count > upgrade.limit:
            times = "once" if upgrade.limit == 1 else f"{upgrade.limit} times"
            yield f"{upgrade.name} can be fitted only {times}{f' to each {upgrade.per}' if upgrade.per else ''}."
    for (first, first_on), (second, second_on) in combinations(bought, 2):
        a, b = upgrades[first], upgrades[second]
        if a.family and a.family == b.family and first_on == second_on:
            yield f"{a.name} cannot be combined with {b.name}."
