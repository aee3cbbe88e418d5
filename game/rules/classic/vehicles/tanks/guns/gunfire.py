"""Firing a tank's gun, from the gunner's test to the ammo roll."""

from game.core.checks import Check, attempt
from game.core.events import Cue, Event, change
from game.core.space import Pos, ahead, bearing, inches
from game.core.steps import Steps, roll
from game.data import numbers
from game.rules.classic.dice import scatter_die
from game.rules.classic.points import AFTER_SHOT
from game.rules.classic.shooting.hits import suffer, take_hits
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.tanks.designs import TWIN
from game.rules.classic.vehicles.tanks.guns.gun_areas import Area, area_on_target, blast_at, flame_from
from game.rules.classic.vehicles.tanks.guns.gunnery import (
    RULE,
    Laying,
    Mount,
    gun_rolls,
    ordnance_check,
    snap_reason,
    to_hit,
)
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.dice import direction
from game.table.ground import ground

GUNNER_HURT = "tank.gunner-hurt"
SHELLS = "tank.shells"
BLAST = "tank.blast"
WILD = "tank.wild-shot"
HANDLING = Check(GUNNER_HURT, "Handle the gun", 2, "An untrained gunner is hurt on a 1")
_RECOIL = Hit(numbers("tank.gunner-hurt")["strength"])


def fire_gun(battle: ClassicBattle, laying: Laying) -> Steps[None]:
    (tank, _, gun), gunner = laying.mount, laying.gunner
    check = to_hit(battle, laying) if gun.rolls_to_hit else None
    yield _opens_fire(battle, laying)
    if check:
        naturals, victims = yield from _shots(battle, laying, check)
    else:
        naturals = [] if battle.is_trained(gunner) else [(yield from _handle(gunner))]
        area = yield from _land(battle, laying)
        victims = yield from _hit_all_under(battle, laying, area)
    hurt = 1 in naturals and not battle.is_trained(gunner)
    if hurt and not gunner.out:
        text = f"Something goes wrong with the gun, and {gunner.name} is hit."
        yield Event(GUNNER_HURT, text, target=gunner.id, tone="bad")
        yield from suffer(battle, gunner, _RECOIL)
    if gun.ammo and (6 in naturals or not gun.rolls_to_hit) and tank.intact:
        yield from _ammo_roll(battle, laying, may_explode=not hurt)
    yield from AFTER_SHOT.run(battle, laying.impact.hit, victims)


def _handle(gunner: Fighter) -> Steps[int]:
    """The die that stands in for a roll to hit."""
    result = yield from attempt(HANDLING)
    yield result.event(f"{gunner.name} {'handles' if result.passed else 'mishandles'} the gun.", actor=gunner.id)
    return result.faces[0]


def shots_left(count: int) -> str:
    return "1 shot is left." if count == 1 else f"{count or 'No'} shots are left."


def _opens_fire(battle: ClassicBattle, laying: Laying) -> Event:
    (tank, seat, gun), gunner = laying.mount, laying.gunner
    shells = tuple((key, count - 1 if key == gun.id else count) for key, count in tank.shells or ())
    fired = change(
        tank,
        fired=(*tank.fired, gun.id),
        target=laying.target.id,
        full_skill_shots=tank.full_skill_shots + (0 if snap_reason(battle, laying.mount) else 1),
        shells=shells,
        turret=_traversed(tank, laying.at) if seat.is_turret else tank.turret,
    )
    left = f" {shots_left(tank.shells_for(gun) - 1)}" if gun.uses_shells else ""
    text = f"{gunner.name} fires {tank.name}'s {gun.name.lower()} at {laying.target.name}, "
    text += f"{inches(laying.distance, exact=True)} away.{left}"
    cue = Cue("shot", gun.style, (laying.source, laying.at)) if gun.rolls_to_hit else None
    return Event(RULE, text, gunner.id, laying.target.id, (fired, change(gunner, has_shot=True)), cue)


def _traversed(tank: Tank, toward: Pos) -> float:
    return round((bearing(tank.pos, toward) - tank.facing) % 360, 1)


def _shots(battle: ClassicBattle, laying: Laying, check: Check) -> Steps[tuple[list[int], list[Fighter]]]:
    """Each shot's die as it stood after any re-roll, and the fighters who were hit."""
    gun, target = laying.mount.gun, laying.target
    first, *second = gun_rolls(check)
    naturals, hits = [], 0
    for _ in range(gun.shots):
        result = yield from attempt(first)
        if not result.passed and TWIN in gun.traits:
            yield result.event("A miss, but twin-linked guns roll again.", target=target.id)
            result = yield from attempt(first)
        naturals.append(result.faces[0])
        if result.passed and second:
            yield result.event("A 6: the long shot has a chance.", target=target.id)
            result = yield from attempt(second[0])
        if result.passed:
            hits += 1
            yield result.event("A hit.", target=target.id, cue=Cue("impact", "spark", (laying.at,)), flash="Hit")
        else:
            yield result.event("A miss.", target=target.id, flash="Miss")
    return naturals, (yield from target.take(laying.impact, hits))


def _land(battle: ClassicBattle, laying: Laying) -> Steps[Area]:
    mount, gunner = laying.mount, laying.gunner
    if check := ordnance_check(battle, mount, gunner):
        result = yield from attempt(check)
        counted = (change(mount.tank, attempts=(*mount.tank.attempts, (gunner.id, mount.gun.id))),)
        text = f"{gunner.name} {'lays the gun true' if result.passed else 'fires wild'}."
        yield result.event(
            text, actor=gunner.id, target=mount.tank.id, changes=counted, flash="" if result.passed else "Wild shot"
        )
        if not result.passed:
            return (yield from _wild_shot(battle, mount))
    if not mount.gun.blast:
        return area_on_target(battle, laying)
    scatter = yield from scatter_die()
    faces = () if scatter.hit else (yield from roll(2, name="Distance"))
    drift = max(0, sum(faces) - gunner.bs)
    text = f"It scatters {inches(drift)}." if drift else "It lands on target."
    basis = f"HIT stays; else 2D6 less BS {gunner.bs}"
    dice: tuple[int | str, ...] = (scatter.face, *faces)
    yield Event(BLAST, text, actor=gunner.id, roll="Scatter", dice=dice, basis=basis, heading=scatter.direction)
    x, y, z = ahead(laying.at, scatter.direction, drift)
    return blast_at(battle, mount, ground(battle.terrain).pointed_at(x, y, z + 0.5) if drift else laying.at)


def _wild_shot(battle: ClassicBattle, mount: Mount) -> Steps[Area]:
    """Any direction in the gun's arc is as likely as another."""
    tank, seat, gun = mount
    way, width = seat.arc
    across_the_arc = (yield from direction()) / 360 - 0.5
    heading = (tank.facing + way + across_the_arc * width) % 360
    faces = yield from roll(round(gun.range / 6), name="Distance")
    at = ahead(mount.leaves_hull(heading), heading, sum(faces))
    changes = (change(tank, turret=_traversed(tank, at)),) if seat.is_turret else ()
    text = f"The wild shot flies {inches(sum(faces))}."
    basis = 'A D6 for each 6" of range, in a random direction within the arc'
    yield Event(WILD, text, actor=tank.id, changes=changes, roll="Wild shot", dice=faces, basis=basis, heading=heading)
    return blast_at(battle, mount, at) if gun.blast else flame_from(battle, mount, at, heading, 0.0)


def _hit_all_under(battle: ClassicBattle, laying: Laying, area: Area) -> Steps[list[Fighter]]:
    tank, _, gun = laying.mount
    yield Event(BLAST, "", actor=tank.id, cue=Cue("shot", gun.style, (tank.nearest(area.at), area.at)))
    cue = Cue("impact", "explosion", (area.at,), gun.blast / 2) if gun.blast else None
    names = ", ".join(unit.name for unit in area.under) or "nobody"
    yield Event(BLAST, f"The {'blast catches' if gun.blast else 'flames reach'} {names}.", actor=tank.id, cue=cue)
    victims = yield from take_hits(battle, area.fighters, laying.impact.hit, laying.gunner)
    for vehicle in area.vehicles:
        yield from vehicle.take(laying.impact)
    return victims


def _ammo_roll(battle: ClassicBattle, laying: Laying, *, may_explode: bool) -> Steps[None]:
    """A gun hurts its gunner at most once a turn, so one that already has cannot explode as well."""
    (tank, _, gun), gunner = laying.mount, laying.gunner
    basis, name = f"{gun.name}: {gun.ammo}+", f"{tank.name}'s {gun.name.lower()}"
    result = yield from attempt(Check(SHELLS, "Ammo roll", gun.ammo, basis))
    if result.passed:
        yield result.event(f"{name} passes its ammo roll.", target=tank.id)
        return
    spent = (change(tank, spent=(*tank.spent, gun.id)),)
    yield result.event(
        f"{name} is out of ammunition.", target=tank.id, changes=spent, tone="warning", flash="Out of ammo"
    )
    if result.faces == (1,) and may_explode and not gunner.out:
        second = yield from attempt(Check("classic.explode", "Explosion", gun.ammo, basis))
        yield second.event(
            "It does not explode." if second.passed else f"It explodes, and {gunner.name} is hit.", target=gunner.id
        )
        if not second.passed:
            yield from suffer(battle, gunner, Hit(gun.strength - 1, ap=gun.ap))
