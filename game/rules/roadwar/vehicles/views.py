"""How vehicles and their crews are described to the window."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.space import inches
from game.core.views import Badge, Berth, Card, Chassis, Component, Look, Model, Part, Scar, Tone
from game.rules.common.scars import hull_scars
from game.rules.roadwar import points as base
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles import catalogue, points, state
from game.rules.roadwar.vehicles.crews.crew import aboard, crew, driver, rigs_present
from game.rules.roadwar.vehicles.crews.seating import ChangeSeat, seat_action
from game.rules.roadwar.vehicles.crews.theft import is_stolen
from game.rules.roadwar.vehicles.damage import RULE as DAMAGE
from game.rules.roadwar.vehicles.damage import target_id
from game.rules.roadwar.vehicles.design import RigDesign
from game.rules.roadwar.vehicles.lines import LENGTH
from game.rules.roadwar.vehicles.movement.driving import speed_steps
from game.rules.roadwar.vehicles.state import Rig, new_rig

_RULES = {
    "hull": "road.wreck",
    "engine": "road.engine-lost",
    "drive": "road.drive-lost",
    "mount": "road.mount-lost",
    "line": "road.drag",
}
_ICONS = {
    "hull": "hull",
    "engine": "engine",
    "drive": "wheel",
    "mount": "mount-gun",
    "gear": "settings",
    "line": "harpoon",
}


def design_chassis(design: RigDesign) -> Chassis:
    """As it leaves the Garage. A mount that has no weapon yet is drawn bare."""
    unarmed = [
        n for n, mount in enumerate(design.mounts) if not (mount.weapon or catalogue.mounts()[mount.kind].weapon)
    ]
    bare = (Part(catalogue.mounts()[design.mounts[n].kind].part, design.mount_place(n)) for n in unarmed)
    armed = tuple(mount for n, mount in enumerate(design.mounts) if n not in unarmed)
    drawn = chassis(new_rig("", "", replace(design, mounts=armed)))
    return replace(drawn, parts=(*drawn.parts, *bare))


def chassis(rig: Rig) -> Chassis:
    look = sum(map(ord, rig.name))  # the same in the Garage and in every battle
    kind, parts, scars = f"rig-{rig.build.hull.id}", tuple(_parts(rig)), () if rig.wrecked else tuple(_scars(rig))
    return Chassis(kind, rig.shape.outline, 0.0, look, wrecked=rig.wrecked, parts=parts, scars=scars)


def _scars(rig: Rig) -> Iterator[Scar]:
    """A part that is destroyed has a picture of its own."""
    hull, size = rig.hull, rig.build.hull
    lost = hull.whole.wounds - hull.wounds + hull.whole.toughness - hull.toughness
    yield from hull_scars(size.length, size.width, lost, lost + hull.toughness)
    for part in (each for each in rig.components if each.kind not in ("hull", "line")):
        if part.damaged and not part.destroyed:
            yield Scar("hole", part.at, size=0.6)
        if part.kind == "engine" and (part.damaged or part.destroyed):
            yield Scar("smoke", part.at, size=1.0 if part.destroyed else 0.6)


def _parts(rig: Rig) -> Iterator[Part]:
    build, aims = rig.build, dict(rig.aims)
    lost = {part.id for part in rig.components if part.destroyed}
    yield from (Part("engine", part.at, destroyed=part.destroyed) for part in rig.parts("engine"))
    yield from (Part(build.drive.part, part.at, destroyed=part.destroyed) for part in rig.parts("drive"))
    yield from (Part("seat", seat.at) for seat in build.seats)
    for gun in build.guns:
        yield Part(
            gun.mount.part, gun.at, aims.get(gun.id, gun.facing), gun.weapon.id, gun.mount.guns > 1, gun.id in lost
        )
    for gear in build.gear:
        if not (gear.upgrade.spare and gear.id in rig.spent):
            yield Part(gear.upgrade.id, gear.at, gear.facing, destroyed=gear.id in lost)


@base.MODELS.attach()
def models(battle: RoadBattle) -> Iterator[Model]:
    for rig in (each for each in battle.rigs.values() if not each.absent):
        held = points.TETHERS.gather(battle, rig)
        yield Model(
            rig.id,
            rig.name,
            rig.side,
            rig.pos if rig.on_table else None,
            rig.facing,
            rig.build.hull.width / 2,
            Look("", "", rig.build.guns[0].weapon.id if rig.build.guns else ""),
            "standing",
            tuple(_states(battle, rig)),
            chassis=chassis(rig),
            tethers=(*(line.target for line in rig.lines), *held),
        )


def _states(battle: RoadBattle, rig: Rig) -> Iterator[Badge]:
    if rig.wrecked:
        yield Badge("Wrecked", "The hulk stays in the way.", "road.wreck", "burning", "bad")
        return
    if rig.left_behind:
        yield Badge("Left behind", "It could not keep up, and scores as a wreck.", "road.left-behind", "leave", "bad")
    if rig.escaped:
        yield Badge("Escaped", "Driven off the table.", "road.getting-away", "trophy", "good")
    if not rig.on_table:
        return
    if not rig.side:
        yield Badge("Nobody's", "Whoever mounts it takes it.", "road.hijack", "hijack")
    elif rig.hijacked:
        terms = "It scores, and is kept, only if a thief is aboard at the end, or the thieves hold the field."
        label = ("Hijacked" if rig.owner else "Taken") + ", but deserted" * (not is_stolen(battle, rig))
        whose = f"Taken from {battle.side_name(rig.owner)}. " if rig.owner else ""
        yield Badge(label, whose + terms, "road.hijack", "hijack", "warning")
    if not rig.movement:
        rule = "road.drive-lost" if rig.engine else "road.engine-lost"
        yield Badge("Immobilised", "It cannot move or turn.", rule, "hold", "bad")
    elif (at_the_wheel := driver(battle, rig)) is None:
        yield Badge("No driver", "It cannot move or turn.", "road.crew", "seat", "warning")
    elif at_the_wheel.broken:
        yield Badge("Driver Broken", "It cannot move or turn until a rally.", "road.crew-injury", "broken", "warning")
    if steps := speed_steps(rig.moved):
        yield Badge(
            f"Moved {inches(rig.moved)}", f"-{steps} to shots at it.", "road.shoot-at", f"speed-{min(steps, 4)}"
        )
    if rig.evading:
        yield Badge("Evading", "-1 to shots at it and from it.", "road.evade", "skid")
    for other in rigs_present(battle):
        if any(line.target == rig.id for line in other.lines):
            detail = f"{other.name} has a line on it, which holds the two within {inches(LENGTH)}."
            yield Badge("Harpooned", detail, "road.drag", "harpoon", "warning")
    yield from points.BADGES.gather(battle, rig)


@base.BADGES.attach()
def seat_badge(battle: RoadBattle, fighter: Fighter) -> Iterator[Badge]:
    if not (fighter.aboard and fighter.on_table):
        return
    rig = battle.rigs[fighter.aboard]
    if fighter.seat:
        yield Badge(rig.station(fighter.seat).label, f"Aboard {rig.name}.", "road.crew")
    else:
        yield Badge("Boarder", f"Clinging to {rig.name}.", "road.board", "board", "warning")


@base.CARD.attach()
def card(battle: RoadBattle, unit: str, plain: Card | None) -> Card | None:
    fighter = battle.fighters.get(unit)
    rig = battle.rigs.get(fighter.aboard if fighter and fighter.on_table else unit)
    if rig is None:
        return plain
    berths, components = _berths(battle, rig), tuple(_components(rig))
    if fighter and plain:
        where = f"{rig.station(fighter.seat).label if fighter.seat else 'Boarder'}, {rig.name}"
        return replace(plain, subtitle=where, arc=0.0, vehicle=rig.id, berths=berths, components=components)
    build, hull = rig.build, rig.hull
    stats = (
        Badge("M", inches(rig.movement), "road.drive", tone="bad" if rig.movement < build.moves[0] else "plain"),
        Badge("T", str(hull.toughness), DAMAGE, tone="bad" if hull.toughness < hull.whole.toughness else "plain"),
        Badge("W", str(hull.wounds), DAMAGE, tone="bad" if hull.wounds < hull.whole.wounds else "plain"),
        Badge("Sv", f"{hull.whole.save}+", "road.build"),
        Badge("Crew", f"{len(crew(battle, rig))}/{len(build.seats)}", "road.crew"),
    )
    subtitle = f"{build.hull.name} hull on {build.drive.name.lower()}, {build.cost} credits"
    return Card(subtitle, stats, tuple(_kit(rig)), 90.0, rig.id, berths, components)


def _kit(rig: Rig) -> Iterator[Badge]:
    for gun in rig.build.guns:
        works = rig.works(gun.id)
        detail = f"{gun.mount.arc}° arc" if works else "destroyed"
        yield Badge(
            gun.name, detail, catalogue.GEAR + gun.mount.id, tone="plain" if works else "bad", weapon=gun.weapon.id
        )
    for upgrade in {gear.upgrade.id: gear.upgrade for gear in rig.build.gear}.values():
        left = len(rig.fitted(upgrade.id))
        detail = "gone" if not left else f"x{left}" if left > 1 else ""
        yield Badge(upgrade.name, detail, upgrade.rule, "settings", "plain" if left else "bad")


def _berths(battle: RoadBattle, rig: Rig) -> tuple[Berth, ...]:
    sitters = {fighter.seat: fighter.id for fighter in aboard(battle, rig)}
    seats = (
        Berth(seat.label, seat.at, sitters.get(seat.id, ""), seat_action(seat), ChangeSeat.action)
        for seat in rig.build.seats
    )
    boarders = (
        Berth("Boarder", rig.pose.to_local(each.pos[:2]), each.id, f"boarder:{each.id}", "")
        for each in aboard(battle, rig)
        if not each.seat
    )
    return (*seats, *boarders)


def _components(rig: Rig) -> Iterator[Component]:
    for part in rig.components:
        if part.kind == "line" and part.destroyed:
            continue
        # A line is shown off the nose, as its harpoon is a component too.
        at = (rig.build.hull.length / 2 + 0.4, part.at[1]) if part.kind == "line" else part.at
        tone: Tone = "bad" if part.destroyed else "warning" if part.damaged else "plain"
        rule = _RULES.get(part.kind, "road.component-damage")
        yield Component(target_id(rig, part.id), part.label, at, _ICONS[part.kind], _profile(part), tone, rule)


def _profile(part: state.Component) -> str:
    if part.destroyed:
        return "Destroyed"
    whole = part.whole
    save = f"Sv {whole.save}+" if whole.save else "no save"
    return f"T {part.toughness}/{whole.toughness}, W {part.wounds}/{whole.wounds}, {save}"
