"""The fighters, kit and skills that a classic gang may have, and why one is refused."""

from functools import cache, lru_cache

from msgspec.structs import replace

from game.campaign.classic.paper import item_badge
from game.campaign.classic.recruiting import role_name
from game.lab.ware import Ware, gist
from game.lab.workbench import swapped
from game.rules.classic.armoury import Armour, Gear, Weapon, armoury, item_rule
from game.rules.classic.gang_list import gang_list, house_name
from game.rules.classic.roster import FREE_WEAPON, Recruit, Roster, sentences
from game.rules.classic.skill_list import BIKER_TABLE, skill_list
from game.storage.rosters import MOST_KIT

AMMO, RARE = "ammo", "rare"
SHELVES = {
    "melee": "Melee",
    "pistol": "Pistols",
    "basic": "Basic",
    "special": "Special",
    "heavy": "Heavy",
    "grenade": "Grenades",
    AMMO: "Gear",
    RARE: "Rare",
}


def kindred(house: str) -> dict[str, str]:
    """The houses that recruit from the same list, by id."""
    return {each: house_name(each) for each in (gang_list().houses if house in gang_list().houses else (house,))}


@cache
def roles(house: str) -> list[Ware]:
    return [role_ware(role) for role in gang_list().roles_of(house)]


@cache
def hired_guns() -> list[Ware]:
    return [role_ware(role) for role in gang_list().hired_roles]


def role_ware(role: str) -> Ware:
    calling = gang_list().role(role)
    arms = "Brings own kit, for one battle" if calling.fee else f"Weapons: {', '.join(calling.weapons)}"
    return Ware(role, role_name(role), calling.fee or calling.cost, f"{calling.profile.summary}\n{arms}", "")


def free_weapon() -> Ware:
    return kit_ware(FREE_WEAPON)


@cache
def kit_ware(item: str) -> Ware:
    thing, rule = armoury().items[item], item_rule(item)
    if isinstance(thing, Weapon):
        traits = (trait.replace("-", " ") for trait in thing.traits)
        return Ware(item, thing.name, thing.cost, " · ".join((gist(rule), *traits)), rule, weapon=item)
    return Ware(item, thing.name, thing.cost, gist(rule), rule, icon=item_badge(item).icon)


@lru_cache(maxsize=32)
def shelf(name: str, recruit: Recruit) -> list[Ware]:
    """Without what is made for a gun that this fighter lacks."""
    sold = (item for item in armoury().carried.values() if _shelf_of(item) == name and item.id != FREE_WEAPON)
    return [kit_ware(item.id) for item in sold if not isinstance(item, Gear) or _has_a_use(item, recruit)]


def _shelf_of(item: Weapon | Armour | Gear) -> str:
    return RARE if item.rare else item.kind if isinstance(item, Weapon) else AMMO


def _has_a_use(gear: Gear, recruit: Recruit) -> bool:
    guns = (*recruit.kit, *(gun.weapon for gun in (recruit.bike.guns if recruit.bike else ())))
    return gear.feeds in guns if gear.feeds else not gear.fits or any(map(gear.goes_on, recruit.kit))


def with_ammunition(kit: tuple[str, ...], item: str) -> tuple[str, ...]:
    """The kit with the cheapest shot for this weapon, if it has nothing to fire without."""
    weapon = armoury().weapons.get(item)
    if not weapon or weapon.loaded_with(kit).modes:
        return kit
    shots = (armoury().items[mode.needs] for mode in weapon.modes)
    return (*kit, min(shots, key=lambda shot: (shot.rare, shot.cost)).id)


@lru_cache(maxsize=512)
def armed(recruit: Recruit, item: str) -> tuple[Recruit, str]:
    """The fighter with one more item, and why that is illegal if it is."""
    richer, thing = replace(recruit, kit=with_ammunition((*recruit.kit, item), item)), armoury().items[item]
    if len(richer.kit) > MOST_KIT:
        return recruit, f"A roster's fighter has at most {MOST_KIT} items."
    supply = thing.kind == "grenade" if isinstance(thing, Weapon) else isinstance(thing, Gear) and bool(thing.feeds)
    if supply and item in recruit.kit:
        return recruit, "One supply lasts a whole battle."
    return richer, new_faults(recruit, richer)


def disarmed(recruit: Recruit, item: str) -> Recruit:
    return without_spares(replace(recruit, kit=swapped(recruit.kit, recruit.kit.index(item))))


def without_spares(recruit: Recruit) -> Recruit:
    """Ammunition and sights go with the last gun that could use them."""
    gear = armoury().gear
    kept = (item for item in recruit.kit if item not in gear or _has_a_use(gear[item], recruit))
    return replace(recruit, kit=tuple(kept))


def new_faults(before: Recruit, after: Recruit) -> str:
    old = set(before.faults())
    return sentences(fault for fault in after.faults() if fault not in old)


def faults_of(gang: Roster, place: int) -> str:
    return sentences(gang.faults_of(place))


def skill_barred(recruit: Recruit, skill: str) -> str:
    return sentences(filter(None, [recruit.skill_barred(skill)]))


@cache
def skill_tables() -> dict[str, list[Ware]]:
    listed = skill_list()
    tables = listed.tables | {BIKER_TABLE: (BIKER_TABLE, *listed.tables[BIKER_TABLE])}
    skills = {table.title(): [listed.skills[key] for key in keys] for table, keys in tables.items()}
    return {table: [Ware(s.id, s.name, 0, s.gist, s.rule) for s in each if s.built] for table, each in skills.items()}
