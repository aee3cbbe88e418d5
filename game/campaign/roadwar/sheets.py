"""How a Road War gang is described on paper."""

from collections.abc import Iterator

from msgspec.structs import astuple, replace

from game.campaign.sheets import Sheet
from game.core.views import Badge, Tone
from game.rules.roadwar.roster.armoury import Armour, Weapon, armoury, gear_rule
from game.rules.roadwar.roster.gang import Recruit, Roster, gang_list, hands_full, kit_items
from game.rules.roadwar.roster.veterans import SPECIALIST, veterans
from game.rules.roadwar.vehicles import catalogue
from game.rules.roadwar.vehicles.catalogue import BEARINGS
from game.rules.roadwar.vehicles.damage import RULE as DAMAGE
from game.rules.roadwar.vehicles.design import Mount, RigDesign, side_of, weapon_of
from game.rules.roadwar.vehicles.state import new_rig
from game.rules.roadwar.vehicles.views import design_chassis
from game.rules.roadwar.views import look, mode_summary

_STATS = ("M", "WS", "BS", "S", "T", "W", "I", "A", "Ld", "Cl", "Wil", "Int")
_TARGETS = ("WS", "BS", "I", "Ld", "Cl", "Wil", "Int")
_ADVANCE, _INJURY = "modern.advance", "modern.lasting-injury"
_SHELVES = {
    "melee": "Close combat",
    "ammo": "Ammunition",
    "mine": "Grenades and mines",
    "grenade": "Grenades and mines",
}


def item_badge(key: str) -> Badge:
    item = kit_items()[key]
    if isinstance(item, Weapon):
        return Badge(item.name, mode_summary(item.modes[0]), item.rule, weapon=item.id)
    if isinstance(item, Armour):
        return Badge(item.name, f"save {item.save}+", gear_rule(key), "armour")
    return Badge(item.name, item.effect, gear_rule(key), "eye")


def shelf(key: str) -> str:
    """Where the trading post keeps it; empty for what comes only with a vehicle."""
    item = kit_items()[key]
    if not isinstance(item, Weapon):
        return "Armour and gear"
    return "" if item.kind == "vehicle" else _SHELVES.get(item.kind, f"{item.kind.capitalize()} weapons")


def sheets(roster: Roster) -> tuple[list[Sheet], list[Sheet]]:
    fighters = [fighter_sheet(recruit, roster, number) for number, recruit in enumerate(roster.fighters)]
    return fighters, [rig_sheet(design, number) for number, design in enumerate(roster.rigs)]


def fighter_sheet(recruit: Recruit, gang: Roster, number: int) -> Sheet:
    fighter = recruit.muster("", "", gang.house, gang.colour)
    values = zip(_STATS, astuple(recruit.profile), astuple(recruit.rank.profile), strict=True)
    riding = (aboard(rig.name) for rig in gang.rigs if any(seat.occupant == recruit.name for seat in rig.seats))
    return Sheet(
        id=str(number),
        name=recruit.name,
        gang="",
        title="Specialist"
        if SPECIALIST in recruit.advances and recruit.role == "ganger"
        else recruit.role.capitalize(),
        value=recruit.cost,
        look=look(fighter, number),
        stats=tuple(_stat(*each) for each in values),
        kit=tuple(map(item_badge, filter(None, (*recruit.kit, gang_list().free_weapon, recruit.rank.armour)))),
        traits=tuple(_traits(recruit)),
        states=(*riding, *idle_weapons(hands_full(recruit.name, gang.role_of(recruit.name), recruit.kit))),
        experience=recruit.experience,
    )


def aboard(vehicle: str) -> Badge:
    return Badge(f"Aboard {vehicle}", "", "campaign.wastes", "seat")


def idle_weapons(caution: str) -> tuple[Badge, ...]:
    return (Badge("Only a Sidearm", caution, "road.shoot-from", "warning", "warning"),) * bool(caution)


def _stat(name: str, value: int, usual: int) -> Badge:
    better = value < usual if name in _TARGETS else value > usual
    tone: Tone = "plain" if value == usual else "good" if better else "bad"
    return Badge(name, f"{value}{'+' * (name in _TARGETS)}", _ADVANCE, tone=tone)


def _traits(recruit: Recruit) -> Iterator[Badge]:
    yield from (Badge(skill.capitalize(), "May Repair.", "road.repair", "repair", "good") for skill in recruit.skills)
    yield from (Badge(veterans().injuries[each].name, "", _INJURY, "wound", "bad") for each in recruit.injuries)


def rig_sheet(design: RigDesign, number: int) -> Sheet:
    profile = design.profile
    parts = {"Hull": profile.hull, "Engine": profile.engine, "Drive": profile.drive}
    stats = {"M": profile.move, **{n: f"T{p.toughness} W{p.wounds}" for n, p in parts.items()}, "Seats": profile.crew}
    mounts = (_mount(design, mount) for mount in design.mounts)
    upgrades = (_fitting(design, number) for number in range(len(design.upgrades)))
    crew = (Badge(seat.occupant, design.role(n), icon="seat") for n, seat in enumerate(design.seats) if seat.occupant)
    return Sheet(
        id=f"v{number}",
        name=design.name,
        gang="",
        title=f"{design.hull_type.name} hull on {design.drive}",
        value=design.cost,
        chassis=design_chassis(design),
        stats=tuple(Badge(name, str(value), DAMAGE) for name, value in stats.items()),
        kit=(*mounts, *upgrades),
        traits=tuple(_damage(design)),
        states=tuple(crew),
    )


def seat_name(design: RigDesign, seat: int) -> str:
    return design.role(seat).lower() + f" {seat}" * bool(seat)


def mount_name(kind: str, gun: str) -> str:
    """With its gun, unless it brings its own."""
    name = catalogue.upgrades()[kind].name
    return name if catalogue.mounts()[kind].weapon else f"{name}: {armoury().weapons[gun].name}"


def fitting_name(design: RigDesign, number: int) -> str:
    """With where it is, if that was a choice."""
    fitting, upgrade = design.fitted[number]
    if upgrade.perch:
        return f"{upgrade.name}, {seat_name(design, fitting.seat)}"
    if len(upgrade.sides) > 1:
        return f"{upgrade.name}, {side_of(fitting)}"
    if upgrade.per == "mount" and fitting.on < len(design.mounts) and (gun := weapon_of(design.mounts[fitting.on])):
        return f"{upgrade.name}, {item_badge(gun).label.lower()}"
    return upgrade.name + ", second engine" * (upgrade.per == "engine" and fitting.on > 0)


def _fitting(design: RigDesign, number: int) -> Badge:
    fitting, upgrade = design.fitted[number]
    held = ", ".join(item_badge(item).label.lower() for item in fitting.contents) or "nothing"
    detail = upgrade.effect + f" It holds {held}." * bool(upgrade.holds)
    return Badge(fitting_name(design, number), detail, upgrade.rule, "settings")


def _mount(design: RigDesign, mount: Mount) -> Badge:
    upgrade, gun = catalogue.upgrades()[mount.kind], weapon_of(mount)
    if not gun:
        return Badge(upgrade.name, "", upgrade.rule, "mount-gun")
    badge = item_badge(gun)
    faces = "".join(f", facing {side}" for side, bearing in BEARINGS.items() if bearing and bearing == mount.facing)
    detail = f"{badge.detail}. Fired by the {seat_name(design, mount.seat)}{faces}."
    return replace(badge, label=f"{upgrade.name}: {badge.label}" if mount.weapon else upgrade.name, detail=detail)


def _damage(design: RigDesign) -> Iterator[Badge]:
    for part in new_rig("", "", design).components if design.damage else ():
        if part.damaged:
            state = f"T{part.toughness} of {part.whole.toughness}, W{part.wounds} of {part.whole.wounds}"
            label = f"{part.label} {'destroyed' if part.destroyed else 'damaged'}"
            yield Badge(label, state, "road.post-repair", "repair", "bad" if part.destroyed else "warning")
