"""New legal biker gangs, which between them have every kind of bike, customisation, fault and skill."""

from collections.abc import Callable, Iterator
from random import Random

from msgspec.structs import replace

from game.gangs.generating.random_gangs import a_gun, an_item_for, gun_kinds, with_a_past
from game.rules.classic.roster.gang import Recruit, Roster, gang_list
from game.rules.classic.roster.injury_list import injury_list
from game.rules.classic.roster.skill_list import skill_list
from game.rules.classic.vehicles.bikes.machines import SIDE_CAR, fittings, machines
from game.rules.classic.vehicles.bikes.spec import BIKER, MOUNTS, BikeSpec, Gun

_SIZE = 9
_BIKES = (2, 4)
_SHOPPING_TRIPS = 120
_FULL_KIT = 4
_SKILLED = 0.4
_FAULTY = 0.08
_HEAVY_SIDE_CAR = 0.25


def as_bikers(gang: Roster, rng: Random) -> Roster:
    """A biker gang with this gang's name, and its fighters' names."""
    recruits = _with_extras(_core(rng), rng)
    for number, (recruit, namesake) in enumerate(zip(recruits, gang.fighters, strict=False)):
        trained = bool(recruit.bike) and BIKER in recruit.calling.skills
        skills = tuple(
            skill
            for skill in skill_list().tables[BIKER]
            if trained and not recruit.skill_barred(skill) and rng.random() < _SKILLED
        )
        recruits[number] = replace(recruit, name=namesake.name, skills=skills)
    return with_a_past(Roster(gang.name, BIKER, tuple(_seated(recruits, rng))), rng)


def _core(rng: Random) -> list[Recruit]:
    """Everyone with a gun, and some with a bike."""
    big_gun = rng.random() < _HEAVY_SIDE_CAR
    while True:
        seniors = ["lord", "wrench", rng.choice(("wrench", "rider", "rider")), "rider", "rider"]
        juniors = [rng.choice(("mamma", "boy-toy", "spud", "spud")) for _ in range(_SIZE - len(seniors))]
        recruits = [Recruit("", role, a_gun(gun_kinds(role), rng)) for role in (*seniors, *juniors)]
        for number, partner in enumerate(rng.sample(range(len(seniors)), len(juniors)), len(seniors)):
            if recruits[number].calling.partnered:
                recruits[number] = replace(recruits[number], partner=partner)
        for number in rng.sample(range(len(seniors) + 1), rng.randint(*_BIKES)):
            faults = tuple(fault for fault in injury_list().bike_faults if rng.random() < _FAULTY)
            recruits[number] = replace(recruits[number], bike=BikeSpec(rng.choice(list(machines())), faults=faults))
        if big_gun:
            outfit = BikeSpec("motorcycle", (SIDE_CAR,), (Gun("heavy-stubber", MOUNTS[0], in_side_car=True),))
            recruits[1] = Recruit("", "wrench", bike=outfit)
        if sum(recruit.cost for recruit in recruits) <= gang_list().credits - (0 if big_gun else 120):
            return recruits


def _with_extras(recruits: list[Recruit], rng: Random) -> list[Recruit]:
    """The bikes get first call on what is left."""
    credits = gang_list().credits - sum(recruit.cost for recruit in recruits)
    for trip in range(_SHOPPING_TRIPS):
        number = rng.randrange(len(recruits))
        shop: Callable[[Recruit, Random], Recruit] = _customised if trip < _SHOPPING_TRIPS // 5 else _better_armed
        richer = shop(recruits[number], rng)
        if (price := richer.cost - recruits[number].cost) <= credits and not any(richer.faults()):
            credits, recruits[number] = credits - price, richer
    return recruits


def _customised(recruit: Recruit, rng: Random) -> Recruit:
    bike, fitting = recruit.bike, rng.choice(list(fittings()))
    if bike is None:
        return recruit
    if fitting in MOUNTS:
        gun = Gun(a_gun(("basic",), rng)[0], fitting, in_side_car=SIDE_CAR in bike.customisations)
        return replace(recruit, bike=replace(bike, guns=(*bike.guns, gun)))
    grenades = a_gun(("grenade",), rng) if fitting == "dropper" else ()
    bike = replace(bike, customisations=(*bike.customisations, fitting))
    return replace(recruit, bike=bike, kit=(*recruit.kit, *grenades))


def _better_armed(recruit: Recruit, rng: Random) -> Recruit:
    item = an_item_for(recruit, rng).id
    wanted = item not in recruit.kit and len(recruit.kit) < _FULL_KIT
    return replace(recruit, kit=(*recruit.kit, item)) if wanted else recruit


def _seated(recruits: list[Recruit], rng: Random) -> Iterator[Recruit]:
    """A Mamma rides with her partner or walks, and others take what seats are left."""
    seats = [number for number, each in enumerate(recruits) if each.bike for _ in range(each.bike.passengers)]
    rng.shuffle(seats)
    places = {}
    for number in sorted(range(len(recruits)), key=lambda n: recruits[n].partner is None):
        recruit = recruits[number]
        courted = any(other.partner == number for other in recruits)
        wanted = [seat for seat in seats if recruit.partner in (None, seat)]
        if wanted and not recruit.bike and not courted:
            places[number] = wanted[0]
            seats.remove(wanted[0])
    return (replace(recruit, rides_with=places.get(number)) for number, recruit in enumerate(recruits))
