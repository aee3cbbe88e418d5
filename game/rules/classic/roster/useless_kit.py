"""Kit that is legal, but would give a fighter nothing. No shop sells it to him."""

from game.rules.classic.gear.gadgets import FILTERS, VISORS
from game.rules.classic.gear.sights import INFRA_RED, TELESCOPIC
from game.rules.classic.roster.armoury import Gear, Weapon, armoury
from game.rules.classic.roster.gang import FREE_WEAPON, Recruit
from game.rules.classic.roster.injury_list import injury_list
from game.rules.classic.roster.kit_pieces import parts
from game.rules.classic.roster.outfitting import fitted_weapons
from game.rules.classic.wounds.old_wounds import LOST_HANDS

_BEST_AMMO_ROLL = 2
_DONE_BY = {  # what does all that each of these does
    **dict.fromkeys(VISORS, VISORS),
    **dict.fromkeys(FILTERS, FILTERS),
    "infra-goggles": ("bio-scanner",),
}


def wasted_on(recruit: Recruit, piece: str, gun: str = "") -> str:
    """Why he would gain nothing by it; empty if he would. An add-on is for `gun`, which is a piece of his kit."""
    item = armoury().items[parts(piece)[0]]
    if isinstance(item, Weapon):
        return _idle_weapon(recruit, item)
    if isinstance(item, Gear):
        return idle_add_on(item, gun, recruit.kit) if gun else _idle_gear(recruit, item)
    return ""


def _injuries(recruit: Recruit) -> tuple[str, ...]:
    """Those that no implant cancels yet."""
    return recruit.muster("", "", "").injuries if recruit.injuries else ()


def _idle_weapon(recruit: Recruit, weapon: Weapon) -> str:
    """A spare gun is of use when the first runs dry."""
    owned, hands = recruit.kit.count(weapon.id), sum(each not in _injuries(recruit) for each in LOST_HANDS)
    if weapon.id == FREE_WEAPON and not owned:
        return "Everyone has a knife already."
    if weapon.kind == "grenade" and owned:
        return "One supply lasts a whole battle."
    if not weapon.one_handed and hands < len(LOST_HANDS):
        return "It takes two hands."
    full = weapon.kind == "melee" and owned >= (hands if weapon.one_handed else 1)
    return "There is no hand free for another." * full


def _idle_gear(recruit: Recruit, gear: Gear) -> str:
    cures = any(injury_list().injuries[each].cured_by == gear.id for each in _injuries(recruit))
    if cures or gear.one_use or gear.fits:
        return ""
    if gear.id == "lobo-chip":
        return "There is no head wound for it to cure."
    if gear.id in recruit.kit:
        return "One supply lasts a whole battle." if gear.feeds else "A second adds nothing."
    better = next((each for each in _DONE_BY.get(gear.id, ()) if each in recruit.kit), "")
    return f"It adds nothing to the {armoury().gear[better].name.lower()}." if better else ""


def idle_add_on(gear: Gear, gun: str, kit: tuple[str, ...] = ()) -> str:
    """`gun` is a piece, and `kit` holds any ammunition for it."""
    _, *add_ons = parts(gun)
    if rival := next((each for each in add_ons if armoury().gear[each].slot == gear.slot), ""):
        return f"The gun has its {armoury().gear[rival].name.lower()} already."
    ammunition = (item for item in kit if item in armoury().gear and armoury().gear[item].feeds)
    weapon = fitted_weapons((*parts(gun), *ammunition))[0]
    modes = weapon.modes or armoury().weapons[weapon.id].modes
    if gear.id == TELESCOPIC and all(mode.hit[0] <= mode.hit[1] for mode in modes):
        return "The gun hits no better at short range."
    if gear.id == INFRA_RED and all("ignores-cover" in mode.traits for mode in modes):
        return "The gun ignores cover already."
    if gear.kind == "reload" and "one-in-a-million" in weapon.traits:
        return "A one-in-a-million gun has no use for a reload."
    if gear.kind == "reload" and all(mode.ammo == _BEST_AMMO_ROLL for mode in modes):
        return f"The gun's ammo roll is {_BEST_AMMO_ROLL}+ already, and a 1 always fails."
    return ""


def idle_fitting(fitting: str, rider: Recruit | None) -> str:
    """Why a bike's customisation would be no use to its rider; empty if it would be, or if nobody rides it."""
    unarmed = rider and not any(weapon.kind == "grenade" for weapon in rider.weapons)
    return "The rider has no grenades to drop." if fitting == "dropper" and unarmed else ""
