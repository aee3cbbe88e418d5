"""What is for sale, and how a gang's rigs and fighters are described."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.campaign.roadwar.sheets import fighter_sheet
from game.core.views import Chassis, Look
from game.gangs.editing.ware import Ware
from game.rules.common.roster_limits import MOST_KIT
from game.rules.roadwar import views
from game.rules.roadwar.roster.armoury import MOUNTABLE, Armour, Gear, Mode, Weapon, gear_rule
from game.rules.roadwar.roster.gang import Recruit, Roster, gang_list, hands_full, kit_items
from game.rules.roadwar.vehicles.catalogue import drives, hulls, mounts, upgrades
from game.rules.roadwar.vehicles.design import RigDesign, fitting_cost, mount_cost, side_of, weapon_of
from game.rules.roadwar.vehicles.legality import design_faults
from game.rules.roadwar.vehicles.state import new_rig
from game.rules.roadwar.vehicles.views import design_chassis

__all__ = ["drives", "fitting_cost", "gang_list", "hulls", "mount_cost", "mounts", "side_of", "upgrades", "weapon_of"]

KIT_SHELVES = {
    "Pistols": ("pistol",),
    "Basic weapons": ("basic",),
    "Special and heavy weapons": ("special", "heavy"),
    "Close combat weapons": ("melee",),
    "Grenades and mines": ("grenade", "mine"),
    "Ammunition": ("ammo",),
    "Armour and gear": ("",),
}


class ComponentRow(NamedTuple):
    """A component's line on a vehicle card."""

    name: str
    number: int
    toughness: int
    wounds: int
    save: int


def upgrade_ware(item: str) -> Ware:
    upgrade = upgrades()[item]
    return Ware(item, upgrade.name, upgrade.cost, upgrade.effect, upgrade.rule)


@cache
def upgrade_shelf(component: str, drive: str) -> list[Ware]:
    """Without the mounts. Those for another drive come last."""
    sold = [each for each in upgrades().values() if each.component == component and each.id not in mounts()]
    return [upgrade_ware(each.id) for each in sorted(sold, key=lambda each: each.drive not in ("", drive))]


@cache
def kit_ware(item: str) -> Ware:
    thing = kit_items()[item]
    if isinstance(thing, Weapon):
        modes = (f"{mode.name}: " * bool(mode.name) + _line(mode) for mode in thing.modes)
        return Ware(item, thing.name, thing.cost, "; ".join(modes), thing.rule, weapon=thing.feeds or item)
    icon = "armour" if isinstance(thing, Armour) else "loot"
    return Ware(item, thing.name, thing.cost, _effect(thing), gear_rule(item), icon=icon)


def _line(mode: Mode) -> str:
    accuracy = "to hit {:+}/{:+}".format(*mode.accuracy) * any(mode.accuracy)
    traits = ", ".join(trait.replace("-", " ") for trait in mode.traits if trait != "template")
    return " · ".join(filter(None, (views.mode_summary(mode), accuracy, traits)))


def _effect(thing: Armour | Gear) -> str:
    if isinstance(thing, Gear):
        return thing.effect
    blasts = f", or {thing.blast_save}+ against blasts and templates" * (thing.blast_save != thing.save)
    return f"Saves on {thing.save}+{blasts}."


@cache
def kit_shelf(kinds: tuple[str, ...]) -> list[Ware]:
    return [
        kit_ware(key) for key, item in kit_items().items() if (item.kind if isinstance(item, Weapon) else "") in kinds
    ]


def mountable() -> list[Ware]:
    return kit_shelf(MOUNTABLE)


def storable(upgrade: str) -> list[Ware]:
    mines = upgrades()[upgrade].holds == "mines"
    return kit_shelf(("mine",) if mines else ("pistol", *MOUNTABLE, "melee", "grenade"))


def armed(recruit: Recruit, item: str) -> tuple[Recruit, str]:
    """The fighter with one more item, and why that is illegal if it is."""
    if len(recruit.kit) >= MOST_KIT:
        return recruit, f"A roster's fighter has at most {MOST_KIT} items."
    richer, old = replace(recruit, kit=(*recruit.kit, item)), recruit.faults()
    return richer, " ".join(fault for fault in richer.faults() if fault not in old) or recruit.no_use_for(item)


def caution(gang: Roster, recruit: Recruit, kit: Iterable[str]) -> str:
    """What of this kit the fighter could not fire from the seat that is theirs."""
    return hands_full(recruit.name, gang.role_of(recruit.name), kit)


def free_kit(recruit: Recruit) -> list[Ware]:
    return [kit_ware(item) for item in (gang_list().free_weapon, recruit.rank.armour) if item]


@lru_cache(maxsize=32)
def fighter_stats(recruit: Recruit) -> dict[str, str]:
    return {stat.label: stat.detail for stat in fighter_sheet(recruit, Roster(""), 0).stats}


@lru_cache(maxsize=128)
def look(recruit: Recruit, house: str, number: int) -> Look:
    return views.look(recruit.muster("", "", house), number)


@lru_cache(maxsize=64)
def chassis(rig: RigDesign) -> Chassis:
    return design_chassis(rig)


@lru_cache(maxsize=8)
def faults(gang: Roster) -> list[str]:
    """The gang's, with the rig's name before each of a rig's that lacks it."""
    owners = [(rig.name, fault) for rig in gang.rigs for fault in design_faults(rig)]
    named = [fault if fault.startswith(name) else f"{name}: {fault}" for name, fault in owners]
    return [*named, *(fault for fault in gang.faults() if fault not in {text for _, text in owners})]


def components(rig: RigDesign) -> Iterator[ComponentRow]:
    """Of a legal rig. Those that are alike share a row."""
    parts = new_rig("", "", rig).components
    alike = Counter((rig.drive_type.name if part.kind == "drive" else part.label, part.whole) for part in parts)
    return (ComponentRow(name, count, *profile) for (name, profile), count in alike.items())
