"""What a fighter's kit makes of him before a battle: add-ons go on his weapons, and implants cancel his injuries."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.classic.armoury import Gear, Weapon, armoury
from game.rules.classic.injury_list import injury_list
from game.rules.classic.state import Profile

_HOTSHOT_AMMO = 6


def bearers(kit: tuple[str, ...]) -> Iterator[tuple[Gear, int | None]]:
    """Each add-on, with its weapon's place in the kit: the last before it that has room for it, or else the next."""
    taken: set[tuple[int, str]] = set()
    for place, item in enumerate(kit):
        if (gear := armoury().gear.get(item)) and gear.fits:
            order = (*range(place - 1, -1, -1), *range(place + 1, len(kit)))
            slot = gear.family or gear.id
            bearer = next((n for n in order if gear.goes_on(kit[n]) and (n, slot) not in taken), None)
            if bearer is not None:
                taken.add((bearer, slot))
            yield gear, bearer


def fitted_weapons(kit: tuple[str, ...]) -> tuple[Weapon, ...]:
    weapons = {n: armoury().weapons[item].loaded_with(kit) for n, item in enumerate(kit) if item in armoury().weapons}
    for gear, place in bearers(kit):
        if place is not None:
            weapons[place] = _with_add_on(weapons[place], gear)
    return tuple(weapons.values())


def _with_add_on(weapon: Weapon, gear: Gear) -> Weapon:
    modes = weapon.modes
    if gear.id == "hotshot-pack":
        modes = tuple(replace(mode, strength=(mode.strength or 0) + 1, ammo=_HOTSHOT_AMMO) for mode in modes)
    elif gear.id == "silencer":
        modes = tuple(replace(mode, traits=(*mode.traits, "silent")) for mode in modes)
    return replace(weapon, modes=modes, traits=(*weapon.traits, gear.kind))


def mended(profile: Profile, injuries: tuple[str, ...], kit: tuple[str, ...]) -> tuple[Profile, tuple[str, ...]]:
    """His profile and his injuries, once each implant has cancelled one."""
    implants, left = list(kit), []
    for injury in injuries:
        listed = injury_list().injuries[injury]
        if listed.cured_by in implants:
            implants.remove(listed.cured_by)
            profile = profile.changed({stat: -by for stat, by in listed.changes.items()})
        else:
            left.append(injury)
    return replace(profile, i=1) if "lobo-chip" in kit else profile, tuple(left)
