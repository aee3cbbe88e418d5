"""Changes to one fighter's bike. Each gives the fighter back with it."""

from functools import cache, lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.campaign.books import toggled
from game.core.views import Chassis
from game.gangs.editing.classic.wares import with_ammunition, without_spares
from game.gangs.editing.ware import Ware, gist
from game.rules.classic.roster.armoury import armoury
from game.rules.classic.roster.gang import Recruit
from game.rules.classic.roster.useless_kit import idle_fitting
from game.rules.classic.vehicles.bikes.machines import SIDE_CAR, fittings, machines
from game.rules.classic.vehicles.bikes.spec import MOUNTS, BikeSpec, Gun

_RULE = "bike.types"


class GunPlace(NamedTuple):
    label: str
    mounts: tuple[str, ...]
    in_side_car: bool = False

    def holds(self, gun: Gun) -> bool:
        return gun.mount in self.mounts and gun.in_side_car == self.in_side_car


@cache
def types() -> list[tuple[Ware, Chassis]]:
    found = []
    for key, machine in machines().items():
        seats = BikeSpec(key).passengers
        ware = Ware(key, machine.name, machine.cost, f"{seats} passenger{'s' * (seats != 1)}", _RULE)
        found.append((ware, Chassis(key, (), 0)))
    return found


@cache
def customisations() -> list[Ware]:
    sold = (each for each in fittings().values() if each.id not in MOUNTS)
    return [Ware(each.id, each.name, each.cost, gist(each.rule), each.rule) for each in sold]


def with_type(recruit: Recruit, machine: str) -> Recruit:
    """Whatever fits the new machine moves over to it."""
    old = recruit.bike or BikeSpec(machine)
    kept = tuple(each for each in old.customisations if fittings()[each].only in ("", machine))
    return with_bike(recruit, replace(old, type=machine, customisations=kept))


def customised(recruit: Recruit, item: str) -> Recruit:
    """With it if the bike lacks it, and without it if it has it."""
    assert recruit.bike
    return with_bike(recruit, replace(recruit.bike, customisations=toggled(recruit.bike.customisations, item)))


def no_use(recruit: Recruit, item: str) -> str:
    return idle_fitting(item, recruit)


def with_bike(recruit: Recruit, bike: BikeSpec | None) -> Recruit:
    """A side car's gun goes with the side car, and a gun's ammunition comes and goes with the gun."""
    kit = recruit.kit
    if bike:
        guns = [gun for gun in bike.guns if not gun.in_side_car or SIDE_CAR in bike.customisations]
        bike = replace(bike, guns=tuple(sorted(guns, key=lambda gun: (gun.in_side_car, MOUNTS.index(gun.mount)))))
        for gun in guns:
            kit = with_ammunition(kit, gun.weapon)
    return without_spares(replace(recruit, bike=bike, kit=kit, rides_with=None))


def gun_places(bike: BikeSpec) -> list[GunPlace]:
    car = [GunPlace("Side car", MOUNTS, in_side_car=True)] * (SIDE_CAR in bike.customisations)
    return [GunPlace("Fixed", MOUNTS[:1]), GunPlace("Swivel", MOUNTS[1:]), *car]


def gun_in(bike: BikeSpec, place: GunPlace) -> str:
    return next((_key(gun) for gun in bike.guns if place.holds(gun)), "")


@lru_cache(maxsize=8)
def gun_choices(recruit: Recruit, place: GunPlace) -> dict[str, str]:
    """The labels of those that are legal there, by what `with_gun` takes."""
    faults, choices = set(recruit.faults()), {"": "No gun"}
    for key, gun in _guns(place).items():
        if set(with_gun(recruit, place, key).faults()) <= faults:
            swivel = ", swivel" * (place.in_side_car and gun.mount != MOUNTS[0])
            choices[key] = f"{armoury().weapons[gun.weapon].name}{swivel} · {gun.cost}"
    return choices


def with_gun(recruit: Recruit, place: GunPlace, key: str) -> Recruit:
    assert recruit.bike
    others = [gun for gun in recruit.bike.guns if not place.holds(gun)]
    return with_bike(recruit, replace(recruit.bike, guns=(*others, *([_guns(place)[key]] if key else []))))


@cache
def _guns(place: GunPlace) -> dict[str, Gun]:
    guns = (Gun(weapon, mount, place.in_side_car) for weapon in armoury().weapons for mount in place.mounts)
    return {_key(gun): gun for gun in guns if gun.weapon in armoury().carried}


def _key(gun: Gun) -> str:
    return f"{gun.weapon}.{gun.mount}"
