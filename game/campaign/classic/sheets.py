"""How a classic gang is described on paper."""

from collections.abc import Iterator

from msgspec.structs import astuple, replace

from game.campaign.classic.tables import underhive
from game.campaign.sheets import Sheet
from game.core.views import Badge, Chassis, Tone
from game.rules.classic.roster.armoury import Armour, Weapon, armoury, item_rule
from game.rules.classic.roster.gang import Recruit, Roster
from game.rules.classic.roster.gang_list import house_name, plain_role
from game.rules.classic.roster.injury_list import injury_list
from game.rules.classic.roster.kit_pieces import on_guns, on_which, parts, piece_name
from game.rules.classic.roster.outfitting import fitted_weapons
from game.rules.classic.roster.profile import STAT_LABELS
from game.rules.classic.roster.skill_list import skill_list
from game.rules.classic.vehicles.bikes.machines import fittings
from game.rules.classic.vehicles.bikes.spec import BikeSpec
from game.rules.classic.views import gear_icon, look, mode_summary

_INJURY, _DAMAGE = "campaign.serious-injury", "bike.serious-damage"
_SHELVES = {"melee": "Hand-to-hand", "pistol": "Pistols", "grenade": "Grenades"}


def role_name(role: str) -> str:
    return plain_role(role).replace("-", " ").title()


def item_badge(piece: str) -> Badge:
    key, *add_ons = parts(piece)
    item = armoury().items[key]
    if isinstance(item, Weapon):
        modes = (fitted_weapons(parts(piece))[0].modes if add_ons else ()) or item.modes
        return Badge(piece_name(piece), mode_summary(item, modes[0]), item_rule(parts(piece)[-1]), weapon=key)
    if isinstance(item, Armour):
        return Badge(item.name, f"save {item.save}+", item_rule(key), "armour")
    return Badge(item.name, "", item_rule(key), gear_icon(item))


def shelf(key: str) -> str:
    item = armoury().items[key]
    if isinstance(item, Weapon):
        return _SHELVES.get(item.kind, f"{item.kind.capitalize()} weapons")
    return "Ammunition" if getattr(item, "feeds", "") else "Gear"


def fighter_sheet(recruit: Recruit, gang: Roster, number: int, house: str = "") -> Sheet:
    fighter = recruit.muster("", "", house or gang.house)
    fighter.colour = gang.colour
    usual = astuple(Recruit("", recruit.recruited_as or recruit.role).stats)
    later = (threshold for threshold in underhive().advance_at if threshold > recruit.experience)
    return Sheet(
        id=str(number),
        name=recruit.name,
        gang="",
        title=role_name(recruit.role),
        value=recruit.cost - (recruit.bike.cost if recruit.bike else 0),
        look=replace(look(fighter, number), role="mamma") if recruit.calling.partnered else look(fighter, number),
        stats=tuple(_stat(*each) for each in zip(STAT_LABELS.values(), astuple(fighter.profile), usual, strict=True)),
        kit=tuple(_carried(recruit, item, gun) for item, gun in on_guns(recruit.kit)),
        traits=tuple(_traits(recruit, fighter.injuries)),
        states=(Badge("Hired", f"{recruit.hire_fee} credits a battle.", "campaign.hired-gun", "loot"),)
        * bool(recruit.hire_fee),
        experience=recruit.experience,
        next_advance=None if recruit.calling.fee else next(later, None),
    )


def _carried(recruit: Recruit, item: str, gun: str) -> Badge:
    badge = item_badge(item)
    return replace(badge, label=f"{badge.label} {on_which(recruit.kit, item, gun)}".strip())


def _stat(name: str, value: int, usual: int) -> Badge:
    tone: Tone = "plain" if value == usual else "good" if value > usual else "bad"
    return Badge(name, str(value), "campaign.advance", tone=tone)


def _traits(recruit: Recruit, injuries: tuple[str, ...]) -> Iterator[Badge]:
    for skill in (skill_list().skills[each] for each in recruit.all_skills):
        yield Badge(skill.name, skill.gist, skill.rule, "experience", "good")
    for injury in (injury_list().injuries[each] for each in injuries):
        yield Badge(injury.name, injury.gist, _INJURY, "wound", "bad")
    for kind, _, name in (each.partition(":") for each in recruit.hates):
        yield Badge(f"Hates {house_name(name) if kind == 'house' else name}", "", "classic.hatred", "frenzy", "warning")


def bike_sheet(spec: BikeSpec, name: str, number: int) -> Sheet:
    bike = spec.build("", "", "", ())
    mounts = ((fittings()[gun.mount].name, gun.weapon) for gun in spec.guns)
    guns = (Badge(f"{mount}: {item_badge(gun).label}", "", item_rule(gun), weapon=gun) for mount, gun in mounts)
    extras = (Badge(fittings()[each].name, "", fittings()[each].rule, "settings") for each in spec.customisations)
    faults = ((injury_list().bike_faults[each], each == "survivor") for each in spec.faults)
    stats = {"M": bike.movement, "T": bike.toughness, "W": bike.wounds, "Seats": len(bike.seats)}
    return Sheet(
        id=f"v{number}",
        name=name,
        gang="",
        title=bike.machine.name,
        value=spec.cost,
        chassis=Chassis(spec.type, bike.hull.outline, 0.0, number, fittings=bike.fittings),
        stats=tuple(Badge(label, str(value), "bike.speed") for label, value in stats.items()),
        kit=(*guns, *extras),
        traits=tuple(
            Badge(fault.name, fault.gist, _DAMAGE, "repair", "good" if boon else "bad") for fault, boon in faults
        ),
    )


def company(partner: str, lift: str, own: str) -> Iterator[Badge]:
    """By name: his partner, the bike that carries him, and the one that he rides."""
    if partner:
        yield Badge(f"Partner of {partner}", "", "bike.mamma-bereaved", "group")
    if own or lift:
        yield Badge(f"Rides {own}" if own else f"Passenger on {lift}", "", "bike.speed", "bike" if own else "seat")


def sheets(roster: Roster) -> tuple[list[Sheet], list[Sheet]]:
    recruits = roster.fighters
    names = {n: each.bike.build("", each.name, "", ()).name for n, each in enumerate(recruits) if each.bike}
    fighters = []
    for n, recruit in enumerate(recruits):
        plain = fighter_sheet(recruit, roster, n)
        partner = "" if recruit.partner is None else recruits[recruit.partner].name
        ties = company(
            partner, "" if recruit.rides_with is None else names.get(recruit.rides_with, ""), names.get(n, "")
        )
        fighters.append(replace(plain, states=(*plain.states, *ties)))
    return fighters, [bike_sheet(each.bike, names[n], n) for n, each in enumerate(recruits) if each.bike]
