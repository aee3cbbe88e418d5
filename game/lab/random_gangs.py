"""New legal gangs, which between them carry everything in the armoury."""

from random import Random

from msgspec.structs import replace

from game.rules.classic.armoury import Weapon, armoury
from game.rules.classic.roster import Recruit, Roster, gang_list

_SIZES = (9, 12)
_FULL_KIT = 5
_SHOPPING_TRIPS = 150
_ADJECTIVES = ("Ashen", "Bitter", "Hollow", "Leaden", "Rusted", "Scalded", "Sooty", "Sunken", "Tarred", "Thirsty")
_NOUNS = ("Bolts", "Crows", "Eels", "Hooks", "Jackals", "Lamps", "Nails", "Rivets", "Saints", "Spiders")
_NAME_STARTS = ("Bar", "Cor", "Dag", "Fen", "Gor", "Hul", "Jor", "Kes", "Lum", "Mor", "Ned", "Pel", "Ros", "Tor", "Vik")
_NAME_ENDS = ("a", "ek", "en", "ic", "is", "o", "ut", "y")


def random_gangs(count: int, rng: Random) -> list[Roster]:
    """No two share a name, and no two of their fighters do."""
    titles = zip(rng.sample(_ADJECTIVES, count), rng.sample(_NOUNS, count), strict=True)
    names = [start + end for start in _NAME_STARTS for end in _NAME_ENDS]
    rng.shuffle(names)
    return [
        Roster(
            f"{adjective} {noun}",
            rng.choice(gang_list().houses),
            tuple(replace(recruit, name=names.pop()) for recruit in _with_extras(_armed_recruits(rng), rng)),
        )
        for adjective, noun in titles
    ]


def _armed_recruits(rng: Random) -> list[Recruit]:
    """The big gun is chosen first and the gang is fitted around it, or the dearest would hardly ever be afforded."""
    gunner = Recruit("", "heavy", a_gun(("special", "heavy"), rng))
    while True:
        size = rng.randint(*_SIZES)
        roles = ["heavy"] * rng.randrange(gang_list().most_heavies) + ["juve"] * rng.randint(1, size // 2)
        roles += ["ganger"] * (size - len(roles) - 2)
        leader, *others = (Recruit("", role, a_gun(gun_kinds(role), rng)) for role in ("leader", *roles))
        recruits = [leader, gunner, *others]
        if sum(recruit.cost for recruit in recruits) <= gang_list().credits:
            return recruits


def gun_kinds(role: str) -> tuple[str, ...]:
    return tuple(kind for kind in gang_list().role(role).weapons if kind not in ("melee", "grenade"))


def a_gun(kinds: tuple[str, ...], rng: Random) -> tuple[str, ...]:
    return _loaded(
        rng.choice([weapon for weapon in armoury().weapons.values() if weapon.kind in kinds and not weapon.rare]), rng
    )


def _loaded(weapon: Weapon, rng: Random) -> tuple[str, ...]:
    """The weapon, and what one of its modes needs."""
    needs = rng.choice(weapon.modes).needs
    return (weapon.id, needs) if needs else (weapon.id,)


def _with_extras(recruits: list[Recruit], rng: Random) -> list[Recruit]:
    """Spend what is left on anything that somebody may carry."""
    items = list(armoury().carried.values())
    credits = gang_list().credits - sum(recruit.cost for recruit in recruits)
    for _ in range(_SHOPPING_TRIPS):
        item, number = rng.choice(items), rng.randrange(len(recruits))
        recruit = recruits[number]
        if item.cost <= credits and item.id not in recruit.kit and len(recruit.kit) < _FULL_KIT:
            richer = replace(recruit, kit=(*recruit.kit, item.id))
            if not any(richer.faults()):
                credits -= richer.cost - recruit.cost
                recruits[number] = richer
    return recruits
