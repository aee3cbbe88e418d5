"""What a fighter's kit makes of him before a battle: add-ons go on his weapons, and implants cancel his injuries."""

from collections import Counter

from msgspec.structs import replace

from game.rules.classic.roster.armoury import Gear, Weapon, armoury
from game.rules.classic.roster.injury_list import injury_list
from game.rules.classic.roster.profile import Profile

_HOTSHOT_AMMO = 6


def bearers(kit: tuple[str, ...]) -> dict[int, int | None]:
    """By each add-on's place in the kit, its weapon's: the last before it that has room for it, or else the next."""
    taken: set[tuple[int, str]] = set()
    found = {}
    for place, item in enumerate(kit):
        if (gear := armoury().gear.get(item)) and gear.fits:
            order = (*range(place - 1, -1, -1), *range(place + 1, len(kit)))
            found[place] = bearer = next(
                (n for n in order if gear.goes_on(kit[n]) and (n, gear.slot) not in taken), None
            )
            if bearer is not None:
                taken.add((bearer, gear.slot))
    return found


def fitted_weapons(kit: tuple[str, ...]) -> tuple[Weapon, ...]:
    weapons = {n: armoury().weapons[item].loaded_with(kit) for n, item in enumerate(kit) if item in armoury().weapons}
    for place, bearer in bearers(kit).items():
        if bearer is not None:
            weapons[bearer] = _with_add_on(weapons[bearer], armoury().gear[kit[place]])
    return tuple(weapons.values())


def _with_add_on(weapon: Weapon, gear: Gear) -> Weapon:
    modes = weapon.modes
    if gear.id == "hotshot-pack":
        modes = tuple(replace(mode, strength=(mode.strength or 0) + 1, ammo=_HOTSHOT_AMMO) for mode in modes)
    elif gear.id == "silencer":
        modes = tuple(replace(mode, traits=(*mode.traits, "silent")) for mode in modes)
    return replace(weapon, modes=modes, traits=(*weapon.traits, gear.kind))


def mended(
    profile: Profile, injuries: tuple[str, ...], kit: tuple[str, ...], no_loss: tuple[str, ...], best: Profile
) -> tuple[Profile, tuple[str, ...]]:
    """His profile and his injuries, once each implant has cancelled one and given back what it took, up to `best`."""
    implants, losses, left = list(kit), Counter(injuries) - Counter(no_loss), []
    for injury in injuries:
        listed = injury_list().injuries[injury]
        if listed.cured_by not in implants:
            left.append(injury)
            continue
        implants.remove(listed.cured_by)
        if losses[injury]:
            losses[injury] -= 1
            lost = (stat for stat in listed.changes if getattr(profile, stat) < getattr(best, stat))
            profile = profile.changed({stat: -listed.changes[stat] for stat in lost})
    return replace(profile, i=1) if "lobo-chip" in kit else profile, tuple(left)


def presumed_no_loss(profile: Profile | None, usual: Profile, injuries: tuple[str, ...]) -> tuple[str, ...]:
    """The curable injuries that took nothing, where nobody has kept count.

    With no profile of his own none took anything. A characteristic that is at 1 is taken to have begun as his role's.
    """
    found, left = [], usual
    for injury in injuries:
        listed = injury_list().injuries[injury]
        if listed.cured_by and listed.changes:
            at_the_floor = all(getattr(left, stat) == getattr(profile or left, stat) == 1 for stat in listed.changes)
            found += [injury] * (profile is None or at_the_floor)
            left = left.changed(listed.changes)
    return tuple(found)
