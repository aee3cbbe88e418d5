"""The fighters, kit and skills that a classic gang may have, and why one is refused."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.campaign.classic.sheets import item_badge, role_name
from game.gangs.editing.ware import Ware, gist
from game.rules.classic.roster.armoury import Armour, Gear, Weapon, armoury, item_rule
from game.rules.classic.roster.gang import FREE_WEAPON, Recruit, Roster, sentences
from game.rules.classic.roster.gang_list import gang_list, house_name
from game.rules.classic.roster.kit_pieces import (
    guns_for,
    is_add_on,
    on_guns,
    on_which,
    pieces,
    with_piece,
    without_piece,
)
from game.rules.classic.roster.skill_list import BIKER_TABLE, skill_list
from game.rules.classic.roster.useless_kit import wasted_on
from game.rules.common.roster_limits import MOST_KIT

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


def issued(recruit: Recruit) -> list[Ware]:
    """What he has without buying it."""
    worn = [item.id for item in recruit.items if item.id == recruit.calling.wears and item.id not in recruit.kit]
    return [kit_ware(item) for item in (*worn, FREE_WEAPON)]


@cache
def kit_ware(item: str) -> Ware:
    thing, rule = armoury().items[item], item_rule(item)
    if isinstance(thing, Weapon):
        traits = (trait.replace("-", " ") for trait in thing.traits)
        return Ware(item, thing.name, thing.cost, " · ".join((gist(rule), *traits)), rule, weapon=item)
    return Ware(item, thing.name, thing.cost, gist(rule), rule, icon=item_badge(item).icon)


class Deal(NamedTuple):
    """A line of the shop, as it stands for one fighter."""

    ware: Ware
    owned: int
    richer: Recruit  # with one more
    barred: str
    poorer: Recruit  # with one fewer


@lru_cache(maxsize=32)
def shelf(name: str, recruit: Recruit) -> list[Deal]:
    """Without what is made for a gun that this fighter lacks. An add-on has a line for each gun that it fits."""
    sold = (item for item in armoury().carried.values() if _shelf_of(item) == name and item.id != FREE_WEAPON)
    useful = (item.id for item in sold if not isinstance(item, Gear) or _has_a_use(item, recruit))
    return [deal for item in useful for deal in _deals(recruit, item)]


def _deals(recruit: Recruit, item: str) -> Iterator[Deal]:
    placed, guns = on_guns(recruit.kit), guns_for(recruit.kit, item) if is_add_on(item) else [""]
    for number, gun in enumerate(guns, 1):
        ware = kit_ware(item)._replace(id=item + f".{number}" * (number > 1))
        if where := on_which(recruit.kit, item, gun):
            ware = ware._replace(effect=f"Goes {where}. {ware.effect}")
        places = [n for n, each in enumerate(placed) if each == (item, gun)]
        yield Deal(ware, len(places), *armed(recruit, item, gun), disarmed(recruit, places[-1]) if places else recruit)


def owned(recruit: Recruit) -> list[tuple[Ware, str]]:
    """In the kit's order, each with the gun that it is on."""
    return [(kit_ware(item), on_which(recruit.kit, item, gun)) for item, gun in on_guns(recruit.kit)]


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


def armed(recruit: Recruit, item: str, gun: str = "") -> tuple[Recruit, str]:
    """The fighter with one more item, and why that is illegal or useless if it is. An add-on goes on `gun`."""
    richer = replace(recruit, kit=with_ammunition(with_piece(recruit.kit, item, gun), item))
    if len(richer.kit) > MOST_KIT:
        return recruit, f"A roster's fighter has at most {MOST_KIT} items."
    if waste := wasted_on(recruit, item, gun):
        return recruit, waste
    return richer, new_faults(recruit, richer)


def disarmed(recruit: Recruit, place: int) -> Recruit:
    """Less the item at this place in the kit. A gun's add-ons go with it."""
    placed = on_guns(recruit.kit)
    item, gun = placed[place]
    piece = item if gun else pieces(recruit.kit)[sum(not bearer for _, bearer in placed[:place])]
    return without_spares(replace(recruit, kit=without_piece(recruit.kit, piece, gun)))


def without_spares(recruit: Recruit) -> Recruit:
    """Ammunition goes with the last gun that could use them."""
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
