"""A tank's gun as an option in the shooting phase."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import chain, islice

from game.core.checks import Check
from game.core.cutaway import Cutaway
from game.core.orders import Mark, Odds, Order, Preview, Ray
from game.core.prospects import Reason, no_target
from game.core.space import Outline, flat_distance, inches
from game.core.steps import Steps
from game.rules.classic.shooting.caught_vehicles import vehicle_under, vehicles
from game.rules.classic.shooting.cutaways import of_a_line
from game.rules.classic.shooting.odds import friend_odds, friends_in_the_fight
from game.rules.classic.shooting.shooting_phase import Gunfire
from game.rules.classic.shooting.shots import Target, Volley
from game.rules.classic.shooting.targets import Person, targets_for
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.engines import gunfire_warning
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
from game.rules.classic.vehicles.tanks.guns.sight import muzzle
from game.rules.common.odds import NEVER
from game.table.templates import arc_outline

_WORTH_SHOWING = Fraction(1, 200)
_LONGEST_HULL = 9.0  # a target's centre may be well beyond its nearest part


class FireGun(Gunfire):
    rule, icon = RULE, "shoot"

    def __init__(self, battle: ClassicBattle, mount: Mount, unit: str) -> None:
        """`unit` is the tank or the gunner: either may be the one that is given the order."""
        self.unit, self.action, self.weapon = unit, f"gun:{mount.gun.id}", mount.gun.kind
        self.label = f"{mount.gun.name} ({mount.seat.name.lower()})"
        self.free = unit != mount.tank.id  # so that a tank is one unit with something to do, and not a crew of them
        self.mount, self._battle = mount, battle
        self._wild: dict[str, Fraction] = {}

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

    def cannot_fire(self) -> str:
        return gun_barred(self._battle, self.mount)

    def why_barred(self) -> str:
        """With no target, it tells of the nearest enemy that it bears on. An empty vehicle is no enemy."""
        if reason := self.cannot_fire():
            return reason
        nearest_first = sorted(self.candidates(), key=self._distances.__getitem__)
        if any(not self.refusal(self.order(target)) for target in nearest_first):
            return ""
        manned = [each for each in self.enemies.values() if each.fighter or (each.side and each.manned)]
        manned.sort(key=lambda each: self._distances[each.id])
        borne_on = (each for each in manned if not target_refusal(self._battle, self.mount, each))
        return no_target({each.name: self.refusal(self.order(each.id)) for each in islice(chain(borne_on, manned), 1)})

    @cached_property
    def enemies(self) -> dict[str, Target]:
        return targets_for(self._battle, self._battle.active)

    @cached_property
    def _distances(self) -> dict[str, float]:
        return {key: self.mount.tank.distance_to(each.unit.pos) for key, each in self.enemies.items()}

    def candidates(self) -> Sequence[str]:
        longest = self._longest_range + _LONGEST_HULL
        return [key for key, distance in self._distances.items() if distance <= longest]

    def laying(self, order: Order) -> Laying:
        gunner = self._battle.in_seat(self.mount.tank, self.mount.seat.id)
        assert gunner
        return lay(self.mount, gunner, self.enemies[order.target])

    def refusal(self, order: Order) -> str:
        battle, target = self._battle, self.enemies.get(order.target)
        if target is None:
            return "Choose an enemy."
        if reason := target_refusal(battle, self.mount, target):
            return reason
        laying = self.laying(order)
        if (reason := laying_refusal(battle, laying)) or self.mount.gun.rolls_to_hit:
            return reason
        area = area_on_target(battle, laying)
        if friends := friends_under(area, battle.active):
            return Reason(f"It may not be laid on friends: {', '.join(friends)}.", "too near friends")
        return "" if any(unit is target.unit for unit in area.under) else f"It cannot reach {target.name}."

    def cutaway(self, order: Order) -> Cutaway | None:
        if (target := self.enemies.get(order.target)) is None:
            return None
        eye = muzzle(self.mount.tank, self.mount.seat, target.unit.pos)
        return of_a_line(eye, target, target.seen_from(eye))

    def describe(self, order: Order) -> Preview:
        battle, laying, gun = self._battle, self.laying(order), self.mount.gun
        test = ordnance_check(battle, self.mount, laying.gunner)
        hit = to_hit(battle, laying) if gun.rolls_to_hit else None
        area = None if hit else area_on_target(battle, laying)
        volley = (
            Volley(laying.at, shots=gun.shots, each=chance_a_shot(gun, hit))
            if hit
            else _landing(battle, laying, self._wild)
        )
        at_risk = friends_in_the_fight(laying.target, laying.gunner.side, volley) if hit else {}
        friends = (friend_odds(battle.fighters[unit], chance) for unit, chance in at_risk.items())
        shown = Preview(
            title=f"{gun.name} at {laying.target.name}",
            facts=(f"{inches(laying.distance, exact=True)} away" + (f", {gun.shots} shots" if gun.shots > 1 else ""),),
            checks=tuple(filter(None, (test, *(gun_rolls(hit) if hit else ())))),
            odds=(
                *laying.target.odds(laying.impact, volley),
                *(friends if hit else _friends_hit(battle, laying, self._wild)),
            ),
            notes=tuple(_notes(battle, laying, test)),
            warning=gunfire_warning(battle, laying.impact.hit),
            rays=(Ray(laying.source, laying.at),),
            areas=(area.outline,) if area else (),
            marks=tuple(Mark(unit.id, "hit", "bad") for unit in area.under) if area else (),
        )
        return laying.target.explained(laying.impact, shown)

    def perform(self, order: Order) -> Steps[None]:
        yield from fire_gun(self._battle, self.laying(order))


def _landing(battle: ClassicBattle, laying: Laying, wild: dict[str, Fraction]) -> Volley:
    vehicle, lands = vehicle_under(battle, laying.target.fighter), lands_on(battle, laying, laying.target, wild)
    return Volley(
        laying.at, lands, on_vehicle=max(lands, lands_on(battle, laying, vehicle, wild)) if vehicle else NEVER
    )


def _friends_hit(battle: ClassicBattle, laying: Laying, wild: dict[str, Fraction]) -> list[Odds]:
    """By a scatter or a wild shot, the likeliest first."""
    side, (tank, _, gun) = laying.gunner.side, laying.mount
    crewed = (each for each in vehicles(battle) if each.side == side and (gun.blast or each.unit is not tank))
    friends = (*(Person(battle, fighter) for fighter in battle.present(side)), *crewed)
    odds = (Odds(f"friend:{each.id}", f"Hits {each.name}", lands_on(battle, laying, each, wild)) for each in friends)
    return sorted((each for each in odds if each.chance >= _WORTH_SHOWING), key=lambda each: -each.chance)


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
    if not battle.is_trained(laying.gunner):
        yield f"A 1 hurts {laying.gunner.name}."
