"""A bike on paper: what it costs, whether it is legal, and the bike that it puts on the table."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from game.rules.classic.roster.armoury import armoury
from game.rules.classic.vehicles.bikes.machines import SIDE_CAR, fittings, machines
from game.rules.classic.vehicles.bikes.state import Bike, MountedWeapon

BIKER = "biker"  # the skill, and the house of a biker gang
MOUNTS = ("weapon-mount", "swivel-mount")


class Gun(Struct, frozen=True):
    weapon: str
    mount: str
    in_side_car: bool = False

    @property
    def cost(self) -> int:
        """The weapon, and its mount's share of that rounded up."""
        price = armoury().weapons[self.weapon].cost
        return price - (-price * fittings()[self.mount].share // 100)

    def fitted(self, kit: tuple[str, ...]) -> MountedWeapon:
        """It takes its ammunition from its owner's kit, and the mount lets it fire on the move."""
        weapon = armoury().weapons[self.weapon].loaded_with(kit)
        traits = (*(trait for trait in weapon.traits if trait != "move-or-fire"), "mounted", self.mount)
        weapon = replace(weapon, name=f"Mounted {weapon.name.lower()}", traits=traits)
        return MountedWeapon(weapon, self.mount, self.in_side_car)


class BikeSpec(Struct, frozen=True):
    type: str
    customisations: tuple[str, ...] = ()  # all but the mounts
    guns: tuple[Gun, ...] = ()
    faults: tuple[str, ...] = ()  # lasting results of the Serious Damage table

    @property
    def cost(self) -> int:
        extras = sum(fittings()[each].cost for each in self.customisations)
        return machines()[self.type].cost + extras + sum(gun.cost for gun in self.guns)

    @property
    def passengers(self) -> int:
        return len(self.build("", "", "", ()).seats) - 1

    def breaches(self, kit: tuple[str, ...], *, for_a_wrench: bool) -> Iterator[str]:
        for each in dict.fromkeys(self.customisations):
            if self.customisations.count(each) > 1:
                yield f"a bike may have only one {each}"
            if (only := fittings()[each].only) not in ("", self.type):
                yield f"only a {only} may have a {each}"
        places = [SIDE_CAR if gun.in_side_car else gun.mount for gun in self.guns]
        yield from (f"there is room for only one weapon in a {p}" for p in sorted(set(places)) if places.count(p) > 1)
        if SIDE_CAR in places and SIDE_CAR not in self.customisations:
            yield "a side car's mount needs a side-car"
        for gun in self.guns:
            weapon = armoury().weapons[gun.weapon]
            if weapon.kind != "basic" and not (weapon.kind == "heavy" and gun.in_side_car and for_a_wrench):
                yield f"a mount takes a basic weapon, or a heavy one in a wrench's side car, and not a {weapon.id}"
            elif not weapon.loaded_with(kit).modes:
                loads = " or ".join(armoury().items[mode.needs].name for mode in weapon.modes)
                yield f"the {weapon.name} needs {loads} in its owner's kit".lower()

    def build(self, unit: str, owner_name: str, side: str, kit: tuple[str, ...]) -> Bike:
        machine = machines()[self.type]
        return Bike(
            id=unit,
            name=f"{owner_name}'s {machine.name if machine.name.isupper() else machine.name.lower()}",
            side=side,
            machine=machine,
            fittings=tuple(dict.fromkeys((*(gun.mount for gun in self.guns), *self.customisations))),
            faults=self.faults,
            mounts=tuple(gun.fitted(kit) for gun in self.guns),
        )
