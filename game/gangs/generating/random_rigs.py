"""New legal Road War gangs, which between them use everything that is for sale."""

from random import Random

from msgspec.structs import replace

from game.campaign.names import gang_names, stock_names
from game.rules.roadwar.roster.armoury import MOUNTABLE, Weapon, armoury
from game.rules.roadwar.roster.gang import HOUSES, Recruit, Roster, gang_list, kit_items
from game.rules.roadwar.state import Role
from game.rules.roadwar.vehicles import catalogue
from game.rules.roadwar.vehicles.design import Fitting, Mount, RigDesign, Seat

RIG_NAMES = (
    *("Bad Debt", "Cinder Cart", "Dry Heave", "Dust Widow", "Gravel Tooth", "Hard Bargain", "Long Goodbye"),
    *("Old Thirsty", "Rattletrap", "Scrap Duchess", "Short Fuse", "Slow Puncture", "Tin Prophet", "Wrong Turn"),
)
_TITLES, _NAMES = 8, 78  # how many stock names it draws from; other numbers would change every seed's gangs
_HULLS = ("small", "small", "medium", "medium", "medium", "large", "superheavy")
_DRIVES = ("wheels", "wheels", "legs", "tracks")
_ROLES: tuple[Role, ...] = ("champion", "ganger", "ganger", "ganger", "juve", "juve", "wyrd")
_SIDEARMS = ("autogun", "lasgun", "autopistol", "blunderbuss", "wasteland-crossbow", "wasteland-bow")
_MOST_RIGS = 3
_CREW = (5, 9)
_BARE_SHARE = 0.85  # of the credits, the most that is spent before the shopping starts
_FULL_KIT = 4
_SHOPPING_TRIPS = 60


def random_road_gangs(count: int, rng: Random) -> list[Roster]:
    """No two share a name, and no two of their fighters or rigs do."""
    titles = gang_names(rng, count, _TITLES)
    names, rig_names = rng.sample(stock_names()[:_NAMES], count * _CREW[1]), rng.sample(RIG_NAMES, count * _MOST_RIGS)
    return [
        _with_extras(_bare_gang(title, names[n::count], rig_names[n::count], rng), rng)
        for n, title in enumerate(titles)
    ]


def _bare_gang(title: str, names: list[str], rig_names: list[str], rng: Random) -> Roster:
    """The first hull is chosen once and the gang is fitted around it, or the dearest would hardly ever be afforded."""
    flagship = rng.choice(_HULLS)
    while True:
        hulls = [flagship, *rng.choices(_HULLS, k=rng.randrange(_MOST_RIGS))]
        roles: list[Role] = ["leader", *rng.choices(_ROLES, k=rng.randint(*_CREW) - 1)]
        crew = [Recruit(name, role, (rng.choice(_SIDEARMS),)) for name, role in zip(names, roles, strict=False)]
        # Every driver's seat is filled first, and the leader boards last.
        berths = sorted((seat, n) for n, hull in enumerate(hulls) for seat in range(catalogue.hulls()[hull].crew))
        seats: list[list[Seat]] = [[] for _ in hulls]
        for recruit, (_, rig) in zip(reversed(crew), berths, strict=False):
            seats[rig].append(Seat(recruit.name))
        rigs = (
            RigDesign(name, hull, rng.choice(_DRIVES), seats=tuple(seated))
            for name, hull, seated in zip(rig_names, hulls, seats, strict=False)
        )
        gang = Roster(title, rng.choice(HOUSES), fighters=tuple(crew), rigs=tuple(rigs))
        if len(crew) <= len(berths) and gang.cost <= _BARE_SHARE * gang_list().credits:
            return gang


def _with_extras(gang: Roster, rng: Random) -> Roster:
    for _ in range(_SHOPPING_TRIPS):
        richer = _with_kit(gang, rng) if rng.random() < 0.35 else _with_part(gang, rng)
        if richer.cost <= gang_list().credits and not richer.faults():
            gang = richer
    return gang


def _with_kit(gang: Roster, rng: Random) -> Roster:
    buyer = rng.choice(gang.fighters)
    item = rng.choice(list(kit_items().values()))
    wanted = (item.feeds, item.id) if isinstance(item, Weapon) and item.feeds else (item.id,)
    richer = replace(buyer, kit=tuple(dict.fromkeys((*buyer.kit, *wanted)))[:_FULL_KIT])
    if rng.random() < 0.12:
        richer = replace(buyer, skills=(rng.choice(list(gang_list().skills)),))
    return replace(gang, fighters=tuple(richer if each is buyer else each for each in gang.fighters))


def _with_part(gang: Roster, rng: Random) -> Roster:
    rig = rng.choice(gang.rigs)
    seat = rng.randrange(len(rig.seats))
    if rng.random() < 0.25:
        richer = replace(rig, mounts=(*rig.mounts, _a_mount(seat, rng)))
    else:
        richer = replace(rig, upgrades=(*rig.upgrades, _a_fitting(rig, seat, rng)))
    return replace(gang, rigs=tuple(richer if each is rig else each for each in gang.rigs))


def _a_mount(seat: int, rng: Random) -> Mount:
    kind = rng.choice(list(catalogue.mounts().values()))
    weapon = "" if kind.weapon else rng.choice(_weapons(MOUNTABLE))
    return Mount(kind.id, weapon, 0 if kind.part == "hull-mount" else seat)


def _a_fitting(rig: RigDesign, seat: int, rng: Random) -> Fitting:
    sold = [each for each in catalogue.upgrades().values() if each.id not in catalogue.mounts()]
    upgrade = rng.choice([each for each in sold if each.drive in ("", rig.drive)])
    stock = _weapons(("mine",) if upgrade.holds == "mines" else ("pistol", "basic", "melee"))
    return Fitting(
        upgrade.id,
        on=rng.randrange(max(1, rig.hosts(upgrade))),
        seat=seat if upgrade.perch else 0,
        side=rng.choice(upgrade.sides) if upgrade.sides else None,
        contents=tuple(rng.choices(stock, k=rng.randint(1, 3))) if upgrade.holds else (),
    )


def _weapons(kinds: tuple[str, ...]) -> list[str]:
    return [weapon.id for weapon in armoury().weapons.values() if weapon.kind in kinds]
