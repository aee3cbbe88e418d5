"""Which of a tank's guns may fire at what, and the numbers that they need."""

from fractions import Fraction
from math import prod
from typing import NamedTuple

import shapely
from msgspec.structs import replace

from game.core.checks import Check
from game.core.events import Modifier
from game.core.prospects import OUT_OF_ARC, Reason, out_of_range
from game.core.space import Pos, ahead, angle_between, bearing, rounded
from game.data import numbers
from game.rules.classic.night import darkness
from game.rules.classic.shooting.clouds import clouds_between
from game.rules.classic.shooting.shots import Hit, Impact, Target
from game.rules.classic.shooting.targeting import COVER_MODIFIERS, IMPOSSIBLE, hit_rolls, impossible, unable
from game.rules.classic.shooting.view import too_dark
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.tanks.designs import TWIN, Gun, Seat
from game.rules.classic.vehicles.tanks.guns.sight import muzzle
from game.rules.classic.vehicles.tanks.movement.control import learning_penalty
from game.rules.classic.vehicles.tanks.movement.driving import speed_band
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.cover import Cover
from game.table.sight import Body, sightlines
from game.table.terrain import BASE_RADIUS, HEADROOM

RULE = "tank.fire"
ORDNANCE = "tank.ordnance"
TEARDROP = (8.0, 2.5)
_FIRST_ORDNANCE_PENALTY: int = numbers("tank.ordnance")["first_penalty"]


class Mount(NamedTuple):
    """One gun in one seat of one tank."""

    tank: Tank
    seat: Seat
    gun: Gun

    @property
    def pivot(self) -> Pos:
        return rounded(*self.tank.pose.to_table((0, 0) if self.seat.is_turret else self.seat.at), 0)

    def covers(self, heading: float) -> bool:
        way, width = self.seat.arc
        return angle_between(self.tank.facing + way, heading) <= width / 2

    def leaves_hull(self, heading: float) -> Pos:
        """Where a shot in this direction crosses the tank's outline."""
        line = shapely.LineString([self.pivot[:2], ahead(self.pivot, heading, self.tank.design.size[0] * 2)[:2]])
        return ahead(self.pivot, heading, line.intersection(shapely.Polygon(self.tank.outline)).length)

    @property
    def longest_range(self) -> float:
        return self.gun.range + (TEARDROP[0] if "template" in self.gun.traits else 0)


class Laying(NamedTuple):
    """A gun laid on a target."""

    mount: Mount
    gunner: Fighter
    target: Target
    source: Pos
    at: Pos
    distance: float
    cover: Cover

    @property
    def impact(self) -> Impact:
        """With no roll to hit, a twin-linked gun rolls again to wound or against armour."""
        gun = self.mount.gun
        traits = ("reroll-wound",) * (TWIN in gun.traits and not gun.rolls_to_hit) + ("ordnance",) * (
            "ordnance" in gun.traits
        )
        hit = Hit(gun.strength, ap=gun.ap, template=not gun.rolls_to_hit, traits=traits)
        return Impact(hit, self.mount.pivot, self.gunner)


def snap_reason(battle: ClassicBattle, mount: Mount) -> str:
    """Why this gun can only fire snap shots."""
    tank = mount.tank
    if tank.shaken_until >= battle.clock:
        return "the tank is shaken"
    if tank.rammed:
        return "the tank rammed"
    fired_ordnance = any("ordnance" in gun.traits and gun.id in tank.fired for gun in tank.design.guns)
    if fired_ordnance and not tank.has("super-heavy"):
        return "ordnance has been fired"
    return "the tank moved too fast" if tank.full_skill_shots >= tank.design.full_skill[speed_band(tank.moved)] else ""


def gun_barred(battle: ClassicBattle, mount: Mount) -> str:
    tank, seat, gun = mount
    gunner = battle.in_seat(tank, seat.id)
    if gun.id in tank.destroyed:
        return "This gun is destroyed."
    if gun.id in tank.spent or (gun.uses_shells and not tank.shells_for(gun)):
        return "Out of ammunition."
    if gunner is None:
        return Reason(f"Nobody is in the seat: {seat.name.lower()}.", "no gunner")
    if reason := unable(gunner):
        return reason
    if gun.id in tank.fired:
        return "It has fired this turn."
    if not seat.is_turret and any(other.id in tank.fired for other in seat.guns):
        return "A sponson fires one of its guns a turn."
    if tank.went_flat_out:
        return "The tank went flat out in place of shooting."
    if tank.has("walker") and any(f.assaulting == tank.id and not f.casualty for f in battle.present()):
        return "It is in hand-to-hand combat."
    if not gun.rolls_to_hit and (reason := snap_reason(battle, mount)):
        return Reason(f"It cannot fire snap shots, and {reason}.", reason)
    if "ordnance" in gun.traits and tank.full_skill_shots and not tank.has("super-heavy"):
        return "Ordnance must fire first, because it makes the other guns fire snap shots."
    return ""


def lay(mount: Mount, gunner: Fighter, target: Target) -> Laying:
    eye = muzzle(mount.tank, mount.seat, target.unit.pos)
    return Laying(mount, gunner, target, eye.pos, *target.seen_from(eye))


def target_refusal(battle: ClassicBattle, mount: Mount, target: Target) -> str:
    """What can be said without tracing a line of sight."""
    tank, pivot = mount.tank, mount.pivot
    if target.fighter and target.fighter.hidden:
        return Reason(f"{target.name} is hidden.", "hidden")
    if target.fighter and target.fighter.aboard == tank.id:
        return f"The guns cannot reach {target.name}, on the tank's own back."
    if tank.target not in ("", target.id) and not tank.has("super-heavy"):
        return f"All its guns share one target: {battle.unit(tank.target).name}."
    if not any(mount.covers(bearing(pivot, point)) for point in target.extremes(pivot)):
        return Reason(f"{target.name} is outside this gun's arc.", "outside the arc", OUT_OF_ARC)
    return ""


def _blocked_by(battle: ClassicBattle, laying: Laying) -> str:
    eye = muzzle(laying.mount.tank, laying.mount.seat, laying.target.unit.pos)
    blocker = sightlines(battle.terrain).obstruction(eye, Body("", laying.at, BASE_RADIUS, HEADROOM), [])
    return f": blocked by {blocker.name}" if blocker else ""


def laying_refusal(battle: ClassicBattle, laying: Laying) -> str:
    if battle.vision and laying.distance > battle.vision:
        return too_dark(battle.vision)
    if laying.cover == "unseen" or clouds_between(battle.clouds, laying.source, laying.at):
        return Reason(
            f"{laying.target.name} cannot be seen from this gun{_blocked_by(battle, laying)}.", "out of sight"
        )
    if laying.distance > laying.mount.longest_range:
        return out_of_range(laying.distance, laying.mount.longest_range)
    if laying.mount.gun.rolls_to_hit and (needs := to_hit(battle, laying).needs) >= IMPOSSIBLE:
        return impossible(needs)
    return ""


def to_hit(battle: ClassicBattle, laying: Laying) -> Check:
    """A snap shot hits on a 6, whatever else applies."""
    if reason := snap_reason(battle, laying.mount):
        return Check(RULE, "To hit", 6, f"A snap shot, on 6 only: {reason}")
    skill = laying.gunner.bs
    modifiers: list[Modifier] = [COVER_MODIFIERS[laying.cover]] if laying.cover in COVER_MODIFIERS else []
    modifiers += darkness(battle, laying.distance)
    return Check(
        RULE, "To hit", 7 - skill, f"{laying.gunner.name}'s BS {skill}: {7 - skill}+", tuple(modifiers), easiest=2
    )


def gun_rolls(check: Check) -> tuple[Check, ...]:
    return tuple(replace(each, rule=RULE) for each in hit_rolls(check))


def chance_a_shot(gun: Gun, check: Check) -> Fraction:
    """Twin-linked guns roll a missed first die again."""
    first, *second = (each.chance for each in gun_rolls(check))
    return (1 - (1 - first) ** (2 if TWIN in gun.traits else 1)) * prod(second, start=Fraction(1))


def ordnance_check(battle: ClassicBattle, mount: Mount, gunner: Fighter) -> Check | None:
    if battle.is_trained(gunner) or not mount.gun.uses_shells:
        return None
    first = _FIRST_ORDNANCE_PENALTY if mount.tank.design.loading is None else mount.tank.design.loading
    modifiers = learning_penalty(first, mount.tank.tried(gunner, mount.gun.id), ORDNANCE)
    basis = f"{gunner.name}'s Leadership {gunner.profile.ld}"
    return Check(ORDNANCE, "Lay the gun", gunner.profile.ld, basis, modifiers, dice=2, under=True)
