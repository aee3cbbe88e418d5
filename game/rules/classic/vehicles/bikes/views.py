"""How bikes and bikers are described to the window."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.space import inches
from game.core.views import Badge, Card, Chassis, Look, Model, Report, Scar
from game.rules.classic import views
from game.rules.classic.roster.armoury import item_rule
from game.rules.classic.roster.injury_list import injury_list
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.machines import fittings
from game.rules.classic.vehicles.bikes.seats import bike_of, side_of
from game.rules.classic.vehicles.bikes.spec import MOUNTS
from game.rules.classic.vehicles.bikes.state import BAND_NAMES, RULES, Bike
from game.rules.classic.vehicles.seats import berths
from game.rules.common.scars import hull_scars

_CONDITIONS = {
    "down": Badge(
        "Down", "It coasts to a stop. A Biker beside it may repair it.", "bike.field-repair", "repair", "bad"
    ),
    "out": Badge("Out of action", "Beyond repair in this battle.", "bike.last-wound", "out", "bad"),
    "lost": Badge("Gone", "It takes no further part.", RULES, "out", "bad"),
    "sunk": Badge("Sunk", "It is lost for good in the river.", "bike.terrain", "out", "bad"),
}
_LEFT = Badge("Left the table", "It takes no further part.", "bike.leaving", "leave")
_GRIEF = {
    "panic": Badge("Panicked", "Runs for the table edge, and never rallies.", "bike.mamma-down", "broken", "bad"),
    "protect": Badge(
        "Protecting", "Stays within Initiative range of the fallen.", "bike.mamma-down", "hold", "warning"
    ),
}


def with_bikes(battle: ClassicBattle, fighters: list[Model]) -> list[Model]:
    if RULES not in battle.in_play:
        return fighters
    bikes = (_bike_model(battle, bike, number) for number, bike in enumerate(battle.bikes.values()))
    return [*bikes, *(_biker_model(battle, model, battle.fighters[model.id]) for model in fighters)]


def _biker_model(battle: ClassicBattle, model: Model, fighter: Fighter) -> Model:
    look = replace(model.look, role="mamma") if fighter.partner else model.look
    badges = [_GRIEF[fighter.grief]] if fighter.grief in _GRIEF and fighter.on_table else []
    if bike := bike_of(battle, fighter):
        badges.append(Badge(bike.seat_name(fighter.seat), f"On {bike.name}.", "bike.types"))
        model = replace(model, badges=tuple(badge for badge in model.badges if badge.label != "Walked"))
    return replace(model, look=look, badges=(*model.badges, *badges), carrier=bike.id if bike else model.carrier)


def _bike_model(battle: ClassicBattle, bike: Bike, number: int) -> Model:
    chassis = Chassis(bike.machine.id, bike.hull.outline, bike.facing, number, bike.condition != "running")
    return Model(
        bike.id,
        bike.name,
        side_of(battle, bike),
        bike.pos if bike.on_table else None,
        bike.facing,
        bike.machine.size[1] / 2,
        Look("", bike.house, bike.mounts[0].weapon.id if bike.mounts else "", variant=number),
        "out" if bike.condition == "lost" or bike.gone == "crushed" else "standing",
        tuple(_states(bike)),
        chassis=replace(chassis, fittings=bike.fittings, scars=tuple(_scars(bike))),
    )


def _scars(bike: Bike) -> Iterator[Scar]:
    if bike.condition == "running":
        yield from hull_scars(bike.hull.length, bike.hull.width, bike.wounds_lost, bike.machine.w)
        if bike.sputters:
            yield Scar("smoke", (-bike.hull.length / 2, 0.0), size=0.4 + 0.15 * min(3, bike.sputters))


def _states(bike: Bike) -> Iterator[Badge]:
    if bike.gone == "left":
        yield _LEFT
    if bike.condition != "running":
        yield _CONDITIONS[bike.ending]
    if not bike.on_table:
        return
    if bike.out_of_control:
        yield Badge("Out of control", "It runs on by itself.", "bike.out-of-control", "warning", "bad")
    speed = f"Its speed is {inches(bike.speed)}." if bike.moving else "It may set off in any direction."
    yield Badge(BAND_NAMES[bike.band], speed, RULES, f"speed-{bike.band}" if bike.moving else "")
    if bike.condition == "running":
        if bike.sputters:
            label = "Sputtering" if bike.sputters == 1 else f"{bike.sputters} Sputter Hits"
            detail = f"-{bike.sputters} on control rolls, and fewer safe turns."
            yield Badge(label, detail, "bike.sputter", "sputter", "warning")
        if bike.jury_rigged:
            yield Badge("Jury rigged", "It will last out the battle.", "bike.skill.jury-rig", "repair", "warning")
        if bike.wounds_lost:
            yield Badge("Damaged", f"{bike.wounds} of {bike.machine.w} wounds left.", "bike.save", "wound", "warning")


def biker_card(battle: ClassicBattle, fighter: Fighter, plain: Card) -> Card:
    if not fighter.partner:
        return plain
    tie = Badge(f"Keeps to {battle.fighters[fighter.partner].name}", "", "bike.mamma-near", "hold")
    return replace(plain, kit=(*plain.kit, tie))


def bike_card(battle: ClassicBattle, bike: Bike) -> Card:
    stats = (
        Badge("M", str(bike.movement), RULES),
        Badge("T", str(bike.toughness), "bike.save"),
        Badge("W", str(bike.wounds), "bike.last-wound", tone="bad" if bike.wounds_lost else "plain"),
        Badge("Speed", inches(bike.speed), RULES),
    )
    arc = max((fittings()[mount.fitting].arc for mount in bike.mounts), default=0)
    subtitle = f"{bike.machine.name} · {BAND_NAMES[bike.band]}"
    return Card(subtitle, stats, tuple(_equipment(bike)), float(arc), bike.id, berths(battle, bike))


def _equipment(bike: Bike) -> Iterator[Badge]:
    for mount in bike.mounts:
        weapon, fitting = mount.weapon, fittings()[mount.fitting]
        detail = "out of ammo" if mount.spent else views.mode_summary(weapon, weapon.modes[0])
        yield Badge(weapon.name, detail, item_rule(weapon.id), tone="bad" if mount.spent else "plain", weapon=weapon.id)
        yield Badge(fitting.name, f"{fitting.arc}°" + ", side car" * mount.in_side_car, fitting.rule, "shoot")
    for fault in (injury_list().bike_faults[each] for each in bike.faults):
        yield Badge(fault.name, fault.gist, "bike.serious-damage", "repair", "warning")
    for each in bike.fittings:
        if each not in MOUNTS:
            yield Badge(fittings()[each].name, "", fittings()[each].rule, "dropper" if each == "dropper" else "bike")


def report(battle: ClassicBattle, side: str) -> Report:
    plain = views.report(battle, side)
    blanks = ("",) * (len(plain.columns) - 1)
    rows = tuple((bike.id, _ending(bike), *blanks) for bike in battle.bikes.values() if bike.side == side)
    return replace(plain, rows=(*plain.rows, *rows))


def _ending(bike: Bike) -> str:
    if bike.ending in _CONDITIONS:
        return _CONDITIONS[bike.ending].label + " (jury rigged)" * (bike.condition == "running")
    return "Got away" if bike.gone else bike.ending.capitalize()
