"""A rig's guns and upgrades, as fields of the books."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.campaign.books import quietly
from game.campaign.organiser.corrections import one_by_one, refuse
from game.campaign.organiser.fields import Field, by_name, surplus
from game.campaign.roadwar.fitting_out import MOST_MOUNTS, MOST_UPGRADES, ways_for
from game.campaign.roadwar.organiser.damage import damage_of
from game.campaign.roadwar.sheets import fitting_name, mount_name, seat_name
from game.campaign.roadwar.state import RoadVehicle
from game.core.events import change
from game.core.steps import Steps
from game.rules.roadwar.roster.armoury import MOUNTABLE, armoury
from game.rules.roadwar.vehicles import catalogue
from game.rules.roadwar.vehicles.catalogue import BEARINGS
from game.rules.roadwar.vehicles.design import Mount, RigDesign
from game.rules.roadwar.vehicles.legality import design_faults

_SIDES = {bearing: side for side, bearing in BEARINGS.items()}


def fitting_fields(vehicle: RoadVehicle) -> Iterator[Field]:
    design = vehicle.design
    yield _guns(vehicle)
    yield from (_post(vehicle, number) for number in range(len(design.mounts)))
    yield _upgrades(vehicle)
    yield from (_load(vehicle, number) for number, (_, upgrade) in enumerate(design.fitted) if upgrade.holds)


def _refit(vehicle: RoadVehicle, design: RigDesign) -> Steps[None]:
    refuse(next(iter(surplus(tuple(design_faults(design)), tuple(design_faults(vehicle.design)))), ""))
    yield quietly(change(vehicle, design=replace(design, damage=damage_of(design, {}))))


def _renumbered(design: RigDesign, kind: str, kept: Iterable[int]) -> RigDesign:
    """Damage names mounts and gear by their order, and must stay with the parts that are kept."""
    now = {f"{kind}-{old + 1}": f"{kind}-{new}" for new, old in enumerate(kept, 1)}
    left = (each for each in design.damage if each.part in now or not each.part.startswith(f"{kind}-"))
    return replace(design, damage=tuple(each._replace(part=now.get(each.part, each.part)) for each in left))


def _guns(vehicle: RoadVehicle) -> Field:
    def add(key: str) -> Steps[None]:
        ways = (way.design for way in ways_for(vehicle.design, *key.split(":")))
        yield from _refit(vehicle, min(ways, key=lambda design: len(design_faults(design))))

    def remove(key: str) -> Steps[None]:
        design, gone = vehicle.design, int(key)
        gear = (n for n, (fitting, upgrade) in enumerate(design.fitted) if (upgrade.per, fitting.on) != ("mount", gone))
        bare = _renumbered(design.without_mount(gone), "mount", (n for n in range(len(design.mounts)) if n != gone))
        yield from _refit(vehicle, _renumbered(bare, "gear", gear))

    guns = [key for key, weapon in armoury().weapons.items() if weapon.kind in MOUNTABLE]
    kinds = ((key, gun) for key, kind in catalogue.mounts().items() for gun in ([""] if kind.weapon else guns))
    options = by_name({f"{key}:{gun}": mount_name(key, gun) for key, gun in kinds})
    held = {str(number): mount_name(each.kind, each.weapon) for number, each in enumerate(vehicle.design.mounts)}
    return Field(
        "guns",
        "Guns",
        tuple(held),
        options=options,
        most=MOST_MOUNTS,
        hint="What is fitted to a gun goes with it.",
        name_of=(held | options).__getitem__,
        write=one_by_one(tuple(reversed(held)), add, remove),  # the last first, so that the others keep their numbers
    )


def _upgrades(vehicle: RoadVehicle) -> Field:
    design = vehicle.design
    plain = (key for key in catalogue.upgrades() if key not in catalogue.mounts())
    ways = {f"{key}:{n}": way.design for key in plain for n, way in enumerate(ways_for(design, key, ""))}

    def add(key: str) -> Steps[None]:
        yield from _refit(vehicle, replace(vehicle.design, upgrades=(*vehicle.design.upgrades, ways[key].upgrades[-1])))

    def remove(key: str) -> Steps[None]:
        kept = (n for n in range(len(vehicle.design.upgrades)) if n != int(key))
        yield from _refit(vehicle, _renumbered(vehicle.design.without_fitting(int(key)), "gear", kept))

    options = by_name({key: fitting_name(way, len(design.upgrades)) for key, way in ways.items()})
    held = {str(number): fitting_name(design, number) for number in range(len(design.upgrades))}
    write, names = one_by_one(tuple(reversed(held)), add, remove), held | options
    return Field(
        "upgrades", "Upgrades", tuple(held), options=options, most=MOST_UPGRADES, name_of=names.__getitem__, write=write
    )


def _load(vehicle: RoadVehicle, number: int) -> Field:
    design, weapons = vehicle.design, armoury().weapons
    fitting, upgrade = design.fitted[number]

    def write(contents: tuple[str, ...]) -> Steps[None]:
        upgrades = (*design.upgrades[:number], replace(fitting, contents=contents), *design.upgrades[number + 1 :])
        yield from _refit(vehicle, replace(design, upgrades=upgrades))

    mines = upgrade.holds == "mines"
    options = by_name({key: weapon.name for key, weapon in weapons.items() if (weapon.kind == "mine") == mines})
    label = f"In the {upgrade.name}"
    return Field(f"load:{number}", label, fitting.contents, options=options, most=upgrade.capacity, write=write)


def _post(vehicle: RoadVehicle, number: int) -> Field:
    """Who fires a gun, and which way it faces."""
    design, mount = vehicle.design, vehicle.design.mounts[number]

    def key_of(moved: Mount) -> str:
        return f"{moved.seat}:{moved.facing:g}"

    def words(moved: Mount) -> str:
        return f"{seat_name(design, moved.seat).capitalize()}, facing {_SIDES.get(moved.facing, f'{moved.facing:g}°')}"

    def write(key: str) -> Steps[None]:
        mounts = (*design.mounts[:number], posts[key], *design.mounts[number + 1 :])
        yield from _refit(vehicle, replace(design, mounts=mounts))

    others = (way.design.mounts[-1] for way in ways_for(design, mount.kind, mount.weapon))
    posts = {key_of(each): each for each in (*others, mount)}
    options, label = {key: words(each) for key, each in posts.items()}, mount_name(mount.kind, mount.weapon)
    hint = "Who fires it, and which way."
    return Field(f"post:{number}", label, key_of(mount), options=options, hint=hint, write=write)
