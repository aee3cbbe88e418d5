"""How tanks and their crews are described to the window."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.space import inches
from game.core.views import Badge, Card, Chassis, Look, Model, Scar
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.seats import berths
from game.rules.classic.vehicles.state import ON_TOP
from game.rules.classic.vehicles.tanks.designs import Gun
from game.rules.classic.vehicles.tanks.seating import ChangeSeat
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.scars import hull_scars

_FATES = {
    "wrecked": Badge("Wrecked", "The hulk stays as terrain.", "tank.damage", "burning", "bad"),
    "exploded": Badge("Exploded", "Nothing is left.", "tank.damage", "out", "bad"),
    "stolen": Badge("Stolen", "Driven off the table.", "tank.steal", "trophy", "good"),
    "sunk": Badge("Sunk", "It is lost in the river.", "tank.river", "out", "bad"),
    "lost": Badge("Lost", "Gone, and no use to either side.", "tank.steal", "out", "bad"),
}


def with_tanks(battle: ClassicBattle, models: list[Model]) -> list[Model]:
    if not (tanks := battle.tanks):
        return models
    shown = (tank for tank in tanks.values() if tank.on_table or tank.fate or battle.crew_side(tank))
    crews = {fighter.id: fighter for fighter in battle.fighters.values() if fighter.aboard in tanks}
    seated = (_with_seat(m, f, tanks[f.aboard]) if (f := crews.get(m.id)) else m for m in models)
    return [*(_tank_model(battle, tank) for tank in shown), *seated]


def _with_seat(model: Model, fighter: Fighter, tank: Tank) -> Model:
    if fighter.seat == ON_TOP:
        badge = Badge("On top", f"Riding on {tank.name}.", "tank.stay-on", "jump", "warning")
    elif fighter.on_table:
        badge = Badge("In the hatch", "Can be shot at, in full cover.", "tank.hatch", "hatch", "warning")
    else:
        badge = Badge(tank.seat_name(fighter.seat), f"Inside {tank.name}.", "tank.change-seat", "tank")
    states = tuple(each for each in model.badges if each.icon)
    return replace(model, carrier=tank.id, badges=(*states, badge))


def _tank_model(battle: ClassicBattle, tank: Tank) -> Model:
    twins = [other.id for other in battle.tanks.values() if other.design.id == tank.design.id]
    hatch_open = any(each.on_table for each in battle.occupants(tank))
    turret = (tank.facing + tank.turret) % 360
    chassis = Chassis(
        tank.design.id, tank.hull.outline, turret, twins.index(tank.id), tank.fate == "wrecked", hatch_open
    )
    return Model(
        tank.id,
        tank.name,
        battle.crew_side(tank) or ("" if battle.turn else tank.owner),
        tank.pos if tank.on_table else None,
        tank.facing,
        tank.design.size[1] / 2,
        Look("", "", tank.design.guns[0].kind),
        "standing" if tank.on_table or not tank.fate else "out",
        tuple(_states(battle, tank)),
        chassis=chassis if tank.fate else replace(chassis, scars=tuple(_scars(tank))),
    )


def _scars(tank: Tank) -> Iterator[Scar]:
    length, width, _ = tank.design.size
    yield from hull_scars(length, width, tank.hull_lost, tank.design.hull_points)
    if tank.immobilised and tank.has("walker"):
        yield Scar("gun", (0.0, width * 0.3), 120, 0.7)  # a leg, buckled in the same way
    elif tank.immobilised:
        yield Scar("wire" if tank.immobilised == "fence" else "track", (-length * 0.2, width / 2 - 0.3))
    for seat in tank.design.seats:
        for number, gun in enumerate(seat.guns):
            if gun.id in tank.destroyed and seat.is_turret:
                yield Scar("turret", (0.0, 0.6 * number))
            elif gun.id in tank.destroyed:
                x, y = seat.at
                yield Scar("gun", (x + 0.4 + 0.6 * number, y * 1.1), seat.arc[0] / 2)


def _states(battle: ClassicBattle, tank: Tank) -> Iterator[Badge]:
    if tank.fate:
        yield replace(_FATES[tank.fate], label="Got away") if tank.got_away else _FATES[tank.fate]
        return
    if tank.immobilised == "fence":
        yield Badge("Caught", "On the fence. The driver may repair it on a 6.", "tank.repair", "repair", "warning")
    elif tank.immobilised:
        yield Badge("Immobilised", "It cannot move or pivot again.", "tank.damage", "hold", "bad")
    if tank.shaken_until >= battle.clock:
        stunned = tank.stunned_until >= battle.clock
        detail = "Snap shots only" + (", and it cannot move." if stunned else ".")
        yield Badge("Stunned" if stunned else "Shaken", detail, "tank.damage", "warning", "warning")
    if tank.hull_lost:
        label = f"Hull {tank.hull_points}/{tank.design.hull_points}"
        yield Badge(label, "At 0 it is destroyed.", "tank.penetration", "armour", "warning")
    if tank.running:
        yield Badge("Running", "It need not be started again.", "tank.start", "start", "good")


def crew_card(battle: ClassicBattle, fighter: Fighter, plain: Card) -> Card:
    if fighter.on_table or not (tank := battle.tanks.get(fighter.aboard)):
        return plain
    where = f"{tank.seat_name(fighter.seat)}, {tank.name}"
    return replace(plain, subtitle=where, vehicle=tank.id, berths=berths(battle, tank, ChangeSeat.action))


def tank_card(battle: ClassicBattle, tank: Tank) -> Card:
    design = tank.design
    stats = (
        *(
            Badge(face, str(value), "tank.penetration")
            for face, value in zip(("Front", "Side", "Rear"), design.armour, strict=True)
        ),
        Badge("Hull", str(tank.hull_points), "tank.damage", tone="bad" if tank.hull_lost else "plain"),
        Badge("Move", inches(design.speed), "tank.drive"),
    )
    subtitle = f"{len(battle.occupants(tank))} of {len(design.seats)} seats taken"
    return Card(
        subtitle,
        stats,
        tuple(_gun(tank, gun) for gun in design.guns),
        0.0,
        tank.id,
        berths(battle, tank, ChangeSeat.action),
    )


def _gun(tank: Tank, gun: Gun) -> Badge:
    trouble = "destroyed" if gun.id in tank.destroyed else "empty" if gun.id in tank.spent else ""
    shells = ("?" if tank.shells is None else str(tank.shells_for(gun))) if gun.uses_shells else ""
    detail = trouble or (f"{shells} shot{'s' * (shells != '1')}" if shells else f"S{gun.strength} AP{gun.ap}")
    return Badge(
        gun.name, detail, "tank.shells" if shells else "tank.fire", tone="bad" if trouble else "plain", weapon=gun.kind
    )
