"""Legal gangs of 1,000 credits, which between them have every item, skill and injury."""

from functools import cache
from random import Random

from msgspec.structs import replace

from game.campaign.names import gang_names, stock_names
from game.rules.classic.roster.armoury import Armour, Gear, Weapon, armoury
from game.rules.classic.roster.gang import Recruit, Roster, gang_list
from game.rules.classic.roster.injury_list import injury_list
from game.rules.classic.roster.skill_list import skill_list
from game.rules.classic.vehicles.bikes.spec import BIKER

_SIZES = (9, 12)
_FULL_KIT = 5
_REPAIRERS = 0.05  # only a heavy may have one, so shopping would hardly ever find it
_FOR_EXTRAS, _DEAR_GUNNER = 120, 250  # credits
_ADD_ONS = 0.25  # of purchases
_SHOPPING_TRIPS = 150
_VETERANS, _SCARRED, _MOST_SKILLS = 0.4, 0.3, 3
_TITLES, _NAMES = 10, 120  # how many stock names it draws from; other numbers would change every seed's gangs


def random_gangs(count: int, rng: Random) -> list[Roster]:
    """No two share a name, and no two of their fighters do."""
    titles, names = gang_names(rng, count, _TITLES), stock_names()[:_NAMES]
    rng.shuffle(names)
    gangs = [
        Roster(
            title,
            rng.choice(gang_list().houses),
            tuple(replace(recruit, name=names.pop()) for recruit in _with_extras(_armed_recruits(rng), rng)),
        )
        for title in titles
    ]
    return [with_a_past(gang, rng) for gang in gangs]


def with_a_past(gang: Roster, rng: Random) -> Roster:
    """Some of its fighters are veterans. Nothing that they gain costs credits."""
    fighters = tuple(_veteran(recruit, rng) if rng.random() < _VETERANS else recruit for recruit in gang.fighters)
    return replace(gang, fighters=fighters, territories=("workshop",) * (rng.random() < _SCARRED))


def _veteran(recruit: Recruit, rng: Random) -> Recruit:
    open_to_him = [skill for skill in skill_list().skills if skill != BIKER and not recruit.skill_barred(skill)]
    skills = tuple(dict.fromkeys((*recruit.skills, *rng.sample(open_to_him, rng.randint(1, _MOST_SKILLS)))))
    recruit = replace(
        recruit, skills=skills, profile=recruit.stats.changed({"a": 1}) if "fast-shot" in skills else None
    )
    if rng.random() < _SCARRED:
        injury = rng.choice(list(injury_list().injuries))
        recruit = replace(
            recruit, injuries=(injury,), profile=recruit.stats.changed(injury_list().injuries[injury].changes)
        )
    if rng.random() < _SCARRED:
        recruit = replace(recruit, hates=tuple(f"house:{house}" for house in rng.sample(gang_list().houses, 2)))
    return recruit


def _armed_recruits(rng: Random) -> list[Recruit]:
    """The big gun is chosen first and the gang is fitted around it, or the dearest would hardly ever be afforded."""
    gunner = Recruit("", "heavy", a_gun(("special", "heavy"), rng))
    if gunner.cost < _DEAR_GUNNER and rng.random() < _REPAIRERS:
        gunner = replace(gunner, kit=(*gunner.kit, "auto-repairer"))
    for_extras = _FOR_EXTRAS * (gunner.cost < _DEAR_GUNNER)
    while True:
        size = rng.randint(*_SIZES)
        roles = ["heavy"] * rng.randrange(gang_list().most_heavies) + ["juve"] * rng.randint(1, size // 2)
        roles += ["ganger"] * (size - len(roles) - 2)
        leader, *others = (Recruit("", role, a_gun(gun_kinds(role), rng)) for role in ("leader", *roles))
        recruits = [leader, gunner, *others]
        if sum(recruit.cost for recruit in recruits) <= gang_list().credits - for_extras:
            return recruits


def gun_kinds(role: str) -> tuple[str, ...]:
    return tuple(kind for kind in gang_list().role(role).weapons if kind not in ("melee", "grenade"))


def a_gun(kinds: tuple[str, ...], rng: Random) -> tuple[str, ...]:
    return _loaded(rng.choice([weapon for weapon in armoury().weapons.values() if weapon.kind in kinds]), rng)


def _loaded(weapon: Weapon, rng: Random) -> tuple[str, ...]:
    """The weapon, and what one of its modes needs."""
    needs = rng.choice(weapon.modes).needs
    return (weapon.id, needs) if needs else (weapon.id,)


def an_item_for(recruit: Recruit, rng: Random) -> Weapon | Armour | Gear:
    """Of add-ons, only those for a weapon that he has."""
    add_ons = [gear for gear in _add_ons() if any(map(gear.goes_on, recruit.kit))] if rng.random() < _ADD_ONS else []
    return rng.choice(add_ons or _wares())


@cache
def _add_ons() -> list[Gear]:
    return [gear for gear in armoury().gear.values() if gear.fits]


@cache
def _wares() -> list[Weapon | Armour | Gear]:
    return [item for item in armoury().carried.values() if item not in _add_ons()]


def _with_extras(recruits: list[Recruit], rng: Random) -> list[Recruit]:
    """Spend what is left on anything that somebody may carry."""
    credits = gang_list().credits - sum(recruit.cost for recruit in recruits)
    for _ in range(_SHOPPING_TRIPS):
        recruit = recruits[number := rng.randrange(len(recruits))]
        item = an_item_for(recruit, rng)
        if item.cost <= credits and item.id not in recruit.kit and len(recruit.kit) < _FULL_KIT:
            richer = replace(recruit, kit=(*recruit.kit, item.id))
            if not any(richer.faults()):
                credits -= richer.cost - recruit.cost
                recruits[number] = richer
    return recruits
