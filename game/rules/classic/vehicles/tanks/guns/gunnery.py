"""Which of a tank's guns may fire at what, and the numbers that they need."""

from fractions import Fraction
from math import prod
from typing import NamedTuple

import shapely
from msgspec.structs import replace

from game.core.checks import Check
from game.core.events import Modifier
from game.core.space import Pos, ahead, angle_between, bearing, flat_distance, inches, out_of, rounded
from game.rules.classic.points import AT_RANGE
from game.rules.classic.shooting import sight
from game.rules.classic.shooting.clouds import clouds_between
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.shooting.targeting import COVER_MODIFIERS, IMPOSSIBLE, hit_rolls, unable
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.tanks.designs import TWIN, Gun, Seat
from game.rules.classic.vehicles.tanks.guns.sight import muzzle, tank_cover
from game.rules.classic.vehicles.tanks.hatch import hard_cover
from game.rules.classic.vehicles.tanks.movement.control import learning_penalty
from game.rules.classic.vehicles.tanks.movement.driving import speed_band
from game.rules.classic.vehicles.tanks.penetration import Strike
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.cover import Cover
from game.table.bases import gap
from game.table.terrain import BASE_RADIUS

RULE = "tank.fire"
ORDNANCE = "tank.ordnance"
TEARDROP = (8.0, 2.5)
_FIRST_ORDNANCE_PENALTY = 3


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

    @property
    def hit(self) -> Hit:
        traits = ("reroll-wound",) if self._rerolls_harm else ()
        return Hit(self.gun.strength, ap=self.gun.ap, template=not self.gun.rolls_to_hit, traits=traits)

    @property
    def _rerolls_harm(self) -> bool:
        """With no roll to hit, a twin-linked gun rolls again to wound or against armour."""
        return TWIN in self.gun.traits and not self.gun.rolls_to_hit

    def strike(self, target: Tank) -> Strike:
        gun, face = self.gun, target.hull.face_toward(target.pose, self.pivot[:2])
        return Strike(gun.strength, face, gun.ap, best_of_two="ordnance" in gun.traits, reroll=self._rerolls_harm)


class Laying(NamedTuple):
    """A gun laid on a target."""

    mount: Mount
    gunner: Fighter
    target: Fighter | Tank
    source: Pos
    at: Pos
    distance: float
    cover: Cover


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
        return f"Nobody is in the seat: {seat.name.lower()}."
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
        return f"It cannot fire snap shots, and {reason}."
    if "ordnance" in gun.traits and tank.full_skill_shots and not tank.has("super-heavy"):
        return "Ordnance must fire first, because it makes the other guns fire snap shots."
    return ""


def lay(battle: ClassicBattle, mount: Mount, gunner: Fighter, target: Fighter | Tank) -> Laying:
    eye = muzzle(mount.tank, mount.seat, target.pos)
    if isinstance(target, Tank):
        cover, at = tank_cover(battle, eye, target)
        return Laying(mount, gunner, target, eye.pos, at, round(flat_distance(eye.pos, at), 3), cover)
    cover = hard_cover(battle, target, sight.cover_from(battle, eye, target))
    return Laying(mount, gunner, target, eye.pos, target.pos, gap(eye.pos, target.pos) + BASE_RADIUS, cover)


def target_refusal(battle: ClassicBattle, mount: Mount, target: Fighter | Tank) -> str:
    """What can be said without tracing a line of sight."""
    tank = mount.tank
    if isinstance(target, Fighter) and target.hidden:
        return f"{target.name} is hidden."
    if isinstance(target, Fighter) and target.aboard == tank.id:
        return f"The guns cannot reach {target.name}, on the tank's own back."
    if tank.target not in ("", target.id) and not tank.has("super-heavy"):
        return f"All its guns share one target: {battle.unit(tank.target).name}."
    points = [target.pos[:2]]
    if isinstance(target, Tank):
        points += [target.nearest(mount.pivot)[:2], *target.outline]
    if not any(mount.covers(bearing(mount.pivot, point)) for point in points):
        return f"{target.name} is outside this gun's arc."
    return ""


def laying_refusal(battle: ClassicBattle, laying: Laying) -> str:
    if battle.vision and laying.distance > battle.vision:
        return f"Too dark: nobody sees further than {inches(battle.vision)}."
    if laying.cover == "unseen" or clouds_between(battle.clouds, laying.source, laying.at):
        return f"{laying.target.name} cannot be seen from this gun."
    if laying.distance > laying.mount.longest_range:
        return f"Out of range: {out_of(laying.distance, laying.mount.longest_range)}."
    if laying.mount.gun.rolls_to_hit and (needs := to_hit(battle, laying).needs) >= IMPOSSIBLE:
        return f"An impossible shot: it needs {needs}."
    return ""


def to_hit(battle: ClassicBattle, laying: Laying) -> Check:
    """A snap shot hits on a 6, whatever else applies."""
    if reason := snap_reason(battle, laying.mount):
        return Check(RULE, "To hit", 6, f"A snap shot, on 6 only: {reason}")
    skill = laying.gunner.bs
    modifiers: list[Modifier] = [COVER_MODIFIERS[laying.cover]] if laying.cover in COVER_MODIFIERS else []
    modifiers += [modifier for rule in AT_RANGE.of(battle) for modifier in rule(battle, laying.distance)]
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
    if gunner.side in battle.trained or not mount.gun.uses_shells:
        return None
    modifiers = learning_penalty(_FIRST_ORDNANCE_PENALTY, mount.tank.tried(gunner, mount.gun.id), ORDNANCE)
    basis = f"{gunner.name}'s Leadership {gunner.profile.ld}"
    return Check(ORDNANCE, "Lay the gun", gunner.profile.ld, basis, modifiers, dice=2, under=True)
