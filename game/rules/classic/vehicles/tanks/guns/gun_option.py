"""A tank's gun as an option in the shooting phase."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property

from game.core.checks import Check
from game.core.orders import Mark, Odds, Order, Preview, Ray
from game.core.questions import Aim
from game.core.space import Outline, flat_distance, inches
from game.core.steps import Steps
from game.rules.classic.combat.engagement import participants
from game.rules.classic.movement.fall_odds import after_a_hit
from game.rules.classic.shooting.odds import friend_odds, hit_odds
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.tanks.designs import TWIN
from game.rules.classic.vehicles.tanks.guns.gun_areas import area_on_target, friends_under
from game.rules.classic.vehicles.tanks.guns.gunfire import fire_gun, shots_left
from game.rules.classic.vehicles.tanks.guns.gunnery import (
    RULE,
    Laying,
    Mount,
    chance_a_shot,
    gun_barred,
    gun_rolls,
    lay,
    laying_refusal,
    ordnance_check,
    target_refusal,
    to_hit,
)
from game.rules.classic.vehicles.tanks.guns.landing_odds import lands_on
from game.rules.classic.vehicles.tanks.penetration import armour_check, strike_odds
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.classic.wounds.wound_odds import harm
from game.rules.classic.wounds.wounding import save_check, wound_check
from game.table.templates import arc_outline

_LONGEST_HULL = 9.0  # a target's centre may be well beyond its nearest part


class FireGun(Aim):
    rule, icon = RULE, "shoot"

    def __init__(self, battle: ClassicBattle, mount: Mount, unit: str) -> None:
        """`unit` is the tank or the gunner: either may be the one that is given the order."""
        self.unit, self.action, self.weapon = unit, f"gun:{mount.gun.id}", mount.gun.kind
        self.label = f"{mount.gun.name} ({mount.seat.name.lower()})"
        self.free = unit != mount.tank.id  # so that a tank is one unit with something to do, and not a crew of them
        self.mount, self._battle = mount, battle

    @cached_property
    def area(self) -> Outline:  # type: ignore[override]
        """A turret's would only veil the whole table."""
        if self.mount.seat.is_turret:
            return ()
        mount, (way, width) = self.mount, self.mount.seat.arc
        facing = mount.tank.facing + way
        reach = flat_distance(mount.pivot, mount.leaves_hull(facing)) + self._longest_range
        return arc_outline(mount.pivot, facing, width, reach)

    @property
    def _longest_range(self) -> float:
        return min(self.mount.longest_range, self._battle.vision or math.inf)

    def why_barred(self) -> str:
        if reason := gun_barred(self._battle, self.mount):
            return reason
        battle, tank = self._battle, self.mount.tank
        nearest_first = sorted(self.candidates(), key=lambda unit: tank.distance_to(battle.unit(unit).pos))
        if any(not self.refusal(self.order(target)) for target in nearest_first):
            return ""
        why = f" {self.refusal(self.order(nearest_first[0]))}" if nearest_first else ""
        return f"This gun has nothing to fire at.{why}"

    def candidates(self) -> Sequence[str]:
        battle, tank = self._battle, self.mount.tank
        longest = self._longest_range + _LONGEST_HULL
        tanks = [other for other in battle.intact_tanks() if battle.may_attack(battle.active, other)]
        enemies = [fighter for fighter in battle.present() if fighter.side != battle.active]
        return [unit.id for unit in (*enemies, *tanks) if tank.distance_to(unit.pos) <= longest]

    def _target(self, order: Order) -> Fighter | Tank | None:
        battle = self._battle
        if tank := battle.tanks.get(order.target):
            return tank if battle.may_attack(battle.active, tank) else None
        fighter = battle.fighters.get(order.target)
        return fighter if fighter and fighter.on_table and fighter.side != battle.active else None

    def laying(self, order: Order) -> Laying:
        gunner, target = self._battle.in_seat(self.mount.tank, self.mount.seat.id), self._target(order)
        assert gunner and target
        return lay(self._battle, self.mount, gunner, target)

    def refusal(self, order: Order) -> str:
        battle, target = self._battle, self._target(order)
        if target is None:
            return "Choose an enemy."
        if reason := target_refusal(battle, self.mount, target):
            return reason
        laying = self.laying(order)
        if (reason := laying_refusal(battle, laying)) or self.mount.gun.rolls_to_hit:
            return reason
        area = area_on_target(battle, laying)
        if friends := friends_under(battle, area, battle.active):
            return f"It may not be laid on friends: {', '.join(friends)}."
        return "" if any(unit is target for unit in area.under) else f"It cannot reach {target.name}."

    def preview(self, order: Order) -> Preview:
        if refusal := self.refusal(order):
            return Preview(title=self.label, refusal=refusal)
        battle, laying, gun = self._battle, self.laying(order), self.mount.gun
        test = ordnance_check(battle, self.mount, laying.gunner)
        hit = to_hit(battle, laying) if gun.rolls_to_hit else None
        area = None if hit else area_on_target(battle, laying)
        lands = chance_a_shot(gun, hit) if hit else lands_on(battle, laying)
        later, odds = _effects(battle, laying, lands)
        hits, friends = _hit_odds(battle, laying, lands)
        return Preview(
            title=f"{gun.name} at {laying.target.name}",
            facts=(f"{inches(laying.distance, exact=True)} away" + (f", {gun.shots} shots" if gun.shots > 1 else ""),),
            checks=tuple(filter(None, (test, *(gun_rolls(hit) if hit else ()), *later))),
            odds=(hits, *odds, *friends),
            notes=tuple(_notes(battle, laying, test)),
            rays=(Ray(laying.source, laying.at),),
            areas=(area.outline,) if area else (),
            marks=tuple(Mark(unit.id, "hit", "bad") for unit in area.under) if area else (),
        )

    def perform(self, order: Order) -> Steps[None]:
        yield from fire_gun(self._battle, self.laying(order))


def _hit_odds(battle: ClassicBattle, laying: Laying, lands: Fraction) -> tuple[Odds, tuple[Odds, ...]]:
    """At least once: for the target, and for each friend in the target's fight."""
    target, gun = laying.target, laying.mount.gun
    if isinstance(target, Tank) or not gun.rolls_to_hit:
        return Odds("hit", "Hit", 1 - (1 - lands) ** gun.shots), ()
    fighting = participants(battle, target)
    each = 1 - (1 - lands / len(fighting)) ** gun.shots
    friends = (friend_odds(fighter, each) for fighter in fighting if fighter.side == laying.gunner.side)
    return hit_odds(target, each, among_others=bool(target.foes)), tuple(friends)


def _effects(battle: ClassicBattle, laying: Laying, lands: Fraction) -> tuple[Sequence[Check | None], Sequence[Odds]]:
    mount, target = laying.mount, laying.target
    if isinstance(target, Tank):
        strike = mount.strike(target)
        return [armour_check(target, strike)], strike_odds(target, strike, lands, mount.gun.shots)
    share = lands / (len(participants(battle, target)) if mount.gun.rolls_to_hit else 1)
    checks = [wound_check(mount.hit.strength, target.profile.t), save_check(target.armour, mount.hit)]
    fall = after_a_hit(battle, target, mount.hit)
    return checks, harm(target, mount.hit, share=share, shots=mount.gun.shots, then=fall).odds()


def _notes(battle: ClassicBattle, laying: Laying, test: Check | None) -> Iterator[str]:
    tank, seat, gun = laying.mount
    if TWIN in gun.traits:
        yield f"Twin-linked: {'misses' if gun.rolls_to_hit else 'failed wound and armour rolls'} are rolled again."
    if gun.blast:
        yield f'Unless the die shows HIT it scatters 2D6", less BS {laying.gunner.bs}, and may still hit.'
    if test:
        yield f'If the test fails, it lands {round(gun.range / 6)}D6" away, anywhere in its {seat.arc[1]:g}° arc.'
    if gun.uses_shells:
        yield shots_left(tank.shells_for(gun))
    if laying.gunner.side not in battle.trained:
        yield f"A 1 hurts {laying.gunner.name}."
