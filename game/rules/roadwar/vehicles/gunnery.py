"""Shooting at vehicles and from them."""

from collections.abc import Iterator

import shapely

from game.core.events import Event, Modifier, change
from game.core.space import bearing, inches
from game.core.steps import Steps
from game.rules.roadwar import points
from game.rules.roadwar.attacks import Area, Gun, Hit, Shot, Target
from game.rules.roadwar.combat.engagement import foes
from game.rules.roadwar.shooting.areas import DEPTH, WIDEST, shape_of
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles.catalogue import GEAR
from game.rules.roadwar.vehicles.crews.crew import rigs_present, speed_under
from game.rules.roadwar.vehicles.damage import PART_RADIUS, PartTarget, targets_of
from game.rules.roadwar.vehicles.design import may_fire
from game.rules.roadwar.vehicles.lines import make_fast
from game.rules.roadwar.vehicles.movement.driving import SPEED_STEP, speed_steps
from game.rules.roadwar.vehicles.sight import cover_of
from game.rules.roadwar.vehicles.state import MountedGun, Rig
from game.table.sight import Body
from game.table.terrain import BASE_RADIUS, HEADROOM

AT, FROM, EVADE = "road.shoot-at", "road.shoot-from", "road.evade"


def gun_key(rig: Rig, gun: MountedGun) -> str:
    """A twin's is the same with "/twin" after it."""
    return f"{rig.id}/{gun.id}"


def mounted(battle: RoadBattle, key: str) -> tuple[Rig, MountedGun] | None:
    """The mount that a gun's key names, if it names one."""
    unit, _, rest = key.partition("/")
    if rig := battle.rigs.get(unit):
        return next(((rig, gun) for gun in rig.build.guns if gun.id == rest.removesuffix("/twin")), None)
    return None


@points.GUNS.attach()
def mounts_of_a_seat(battle: RoadBattle, fighter: Fighter) -> Iterator[Gun]:
    rig = battle.rigs.get(fighter.aboard)
    for gun in rig.build.guns if rig else ():
        if rig and gun.seat == fighter.seat:
            key, facing = gun_key(rig, gun), (rig.facing + gun.facing) % 360
            twin = f"{key}/twin" if gun.mount.guns > 1 else ""
            yield Gun(key, gun.weapon, gun.name, rig.spot(gun.at), facing, gun.mount.arc, twin)


@points.GUN_BARRED.attach()
def what_the_crew_may_fire(battle: RoadBattle, fighter: Fighter, gun: Gun) -> str:
    if found := mounted(battle, gun.key):
        rig, mount = found
        if not rig.works(mount.id):
            return "The mount is destroyed."
        return "Its line is out: cut it first." if any(line.gun == mount.id for line in rig.lines) else ""
    if not fighter.seat or gun.mount:
        return ""
    role = battle.rigs[fighter.aboard].station(fighter.seat).label
    return "" if may_fire(role, gun.weapon) else f"A {role.lower()} has a hand free only for a Sidearm."


@points.TARGETS.attach()
def components(battle: RoadBattle) -> Iterator[Target]:
    for rig in battle.rigs.values():
        yield from targets_of(battle, rig)


@points.SHOT_BARRED.attach()
def not_into_the_melee(battle: RoadBattle, shot: Shot) -> str:
    own, target = shot.shooter.aboard, shot.target
    if not own or target is None:
        return ""
    if target.unit == own:
        return "Nobody can shoot the vehicle that they are on."
    if (fighter := target.fighter) and any(own in (fighter.aboard, foe.aboard) for foe in foes(battle, fighter)):
        return f"{fighter.name} is in the fight aboard."
    return ""


@points.TO_HIT.attach()
def at_a_vehicle(battle: RoadBattle, shot: Shot) -> Iterator[Modifier]:
    target = shot.target
    rig = target and battle.rigs.get(target.fighter.aboard if target.fighter else target.unit)
    if not target or not rig or rig.id == shot.shooter.aboard:
        return
    if isinstance(target, PartTarget) and target.kind == "line":
        yield Modifier(-1, "a harpoon line", "road.drag")
        return
    if steps := speed_steps(rig.moved):
        yield Modifier(-steps, f"target moved {inches(rig.moved)}", AT)
    if target.id != rig.id:
        yield Modifier(-1, "picking out one of the crew" if target.fighter else "picking out a component", AT)
    if rig.evading:
        yield Modifier(-1, "target evading", EVADE)


@points.TO_HIT.attach()
def from_a_vehicle(battle: RoadBattle, shot: Shot) -> Iterator[Modifier]:
    shooter = shot.shooter
    if (rig := battle.rigs.get(shooter.aboard)) is None:
        return
    fresh = bool(shooter.seat) and rig.moved_turn != battle.turn  # its activation will end the evading
    moved = speed_under(battle, shooter)
    if steps := speed_steps(moved):
        yield Modifier(-steps, f"own vehicle moved {inches(moved)}", FROM)
        if found := mounted(battle, shot.gun.key):
            yield Modifier(1, f'a mount ignores the first {SPEED_STEP}"', GEAR + found[1].mount.id)
    if rig.evading and not fresh:
        yield Modifier(-1, "own vehicle evading", EVADE)


@points.AFTER_SHOT.attach()
def mount_swings(battle: RoadBattle, shot: Shot) -> Steps[None]:
    if (found := mounted(battle, shot.gun.key)) and found[1].mount.part != "hull-mount":
        rig, gun = found
        aims = dict(rig.aims) | {gun.id: round((bearing(shot.origin, shot.at) - rig.facing) % 360, 1)}
        yield Event(FROM, "", changes=(change(rig, aims=tuple(aims.items())),))


@points.AFTER_HIT.attach()
def harpoon_bites(battle: RoadBattle, target: Target, hit: Hit, unsaved: int) -> Steps[None]:
    found = mounted(battle, hit.gun)
    if unsaved and found and found[1].mount.line and isinstance(target, PartTarget):
        rig, gun = found
        if target.kind != "line" and not target.rig.wrecked and rig.works(gun.id):
            yield from make_fast(rig, gun, target.rig)


@points.UNDER_AREA.attach()
def parts_underneath(battle: RoadBattle, area: Area) -> Iterator[Target]:
    """The hull comes last, so that the rest are hit before any wreck."""
    shape, firer = shape_of(area.outline), battle.fighters.get(area.firer)
    for rig in rigs_present(battle):
        if rig.wrecked or (firer and firer.aboard == rig.id) or abs(rig.pos[2] - area.origin[2]) > DEPTH:
            continue
        if rig.shape.distance(rig.pose, area.origin[:2]) > WIDEST or not shape.intersects(
            shape_of(rig.shape.at(rig.pose))
        ):
            continue
        on_top = not rig.shape.distance(rig.pose, area.origin[:2])
        if on_top or cover_of(battle, rig, Body("", area.origin, BASE_RADIUS, HEADROOM), *battle.rigs) != "unseen":
            hull, *parts = targets_of(battle, rig)
            near = (part for part in parts if shape.distance(shapely.Point(part.pos[:2])) <= PART_RADIUS)
            yield from (part for part in near if part.kind != "line")
            yield hull
