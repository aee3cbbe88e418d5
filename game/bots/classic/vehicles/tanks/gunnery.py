"""Tanks' guns and hatches, and what shots at tanks are worth."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import islice

import numpy as np
from msgspec.structs import replace

from game.bots.classic.support import Gun as Threat
from game.bots.classic.vehicles.tanks.stakes import Tanks, speed
from game.bots.search import Candidate
from game.core.orders import Order
from game.core.space import bearing, flat_distance
from game.rules.classic.shooting.shots import Target, Volley
from game.rules.classic.shooting.targeting import furthest_shot, shooter_barred
from game.rules.classic.shooting.targets import Person
from game.rules.classic.state import Fighter
from game.rules.classic.vehicles.tanks.designs import Gun
from game.rules.classic.vehicles.tanks.guns.gun_areas import area_on_target, friends_under
from game.rules.classic.vehicles.tanks.guns.gunfire import HANDLING
from game.rules.classic.vehicles.tanks.guns.gunnery import (
    Laying,
    Mount,
    chance_a_shot,
    gun_barred,
    lay,
    laying_refusal,
    ordnance_check,
    target_refusal,
    to_hit,
)
from game.rules.classic.vehicles.tanks.guns.landing_odds import lands_on
from game.rules.classic.vehicles.tanks.hatch import OpenHatch
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.classic.vehicles.tanks.under_fire import TankTarget
from game.table.terrain import BASE_RADIUS

_MEN_WEIGHED, _MEN_LOOKED_AT = 2, 6  # for each gun
_SCATTER = 4.0  # inches beyond a blast's rim that it often reaches
_UNDER_A_SCATTER = 0.2  # of those that miss, the share that harm a friend so near
_A_GUNNER_HURT = 0.2  # in fighters
_HATCH_RANGE = 16.0
_A_VOLLEY = 0.5  # the chance that a tank's gun puts down a man in the open, roughly


def is_loaded(tank: Tank, gun: Gun) -> bool:
    has_shells = not gun.uses_shells or tank.shells is None or tank.shells_for(gun) > 0
    return has_shells and gun.id not in (*tank.destroyed, *tank.spent)


def _manned(tanks: Tanks, tank: Tank) -> list[tuple[Mount, Fighter]]:
    seats = ((tank.design.seat(each.seat), each) for each in tanks.crews[tank.id] if not each.casualty)
    return [(Mount(tank, seat, gun), each) for seat, each in seats for gun in seat.guns if is_loaded(tank, gun)]


def fire(tanks: Tanks) -> Iterator[Candidate]:
    """The best shot of the first seat that has one. The strongest gun goes first, and so picks the target for all."""
    # Holding fire leaves no mark, so it goes on from the last tank that fired.
    begun = max((number for number, tank in enumerate(tanks.ours) if tank.fired), default=0)
    for tank in () if tanks.lies_low else tanks.ours[begun:]:
        ready = [each for each in _manned(tanks, tank) if not gun_barred(tanks.battle, each[0])]
        ready.sort(key=lambda each: (not each[0].gun.uses_shells, -each[0].gun.strength))
        for seat in dict.fromkeys(mount.seat.id for mount, _ in ready):
            layings = (each for pair in ready if pair[0].seat.id == seat for each in _layings(tanks, *pair))
            shots = [
                Candidate(gain, Order(f"gun:{laying.mount.gun.id}", tank.id, laying.target.id))
                for laying in layings
                if (gain := _gain(tanks, laying)) > 0
            ]
            if shots:
                yield from shots
                return


def best_gun_gain(tanks: Tanks, tank: Tank) -> float:
    """What its strongest gun could do from where it is, which may be somewhere that it is only thinking of going."""
    crew = [each for each in tanks.crews[tank.id] if not each.casualty]
    mounts = [Mount(tank, seat, gun) for seat in tank.design.seats for gun in seat.guns if is_loaded(tank, gun)]
    if not crew or not mounts:
        return 0.0
    mount = max(mounts, key=lambda each: (each.seat.is_turret, each.gun.strength))
    return max([0.0, *(_gain(tanks, laying) for laying in _layings(tanks, mount, crew[0]))])


def _layings(tanks: Tanks, mount: Mount, gunner: Fighter) -> Iterator[Laying]:
    """On each enemy tank that it bears on, and on the few men who are nearest, or most crowded for a template."""
    battle, tank = tanks.battle, mount.tank
    reach = min(mount.longest_range, battle.vision or math.inf) + tank.hull.length

    def laid(target: Target) -> Laying | None:
        laying = None if target_refusal(battle, mount, target) else lay(mount, gunner, target)
        return None if laying is None or laying_refusal(battle, laying) else laying

    hulls = (TankTarget(battle, each) for each in tanks.hostile if each.distance_to(tank.pos) <= reach)
    yield from filter(None, map(laid, hulls))
    enemies = (each for each in battle.present() if each.side != tanks.side and not each.casualty and not each.hidden)
    if not (men := [each for each in enemies if flat_distance(each.pos, tank.pos) <= reach]):
        return
    spots = np.array([each.pos[:2] for each in men]) @ (1, 1j)
    appeal = np.array([tanks.stakes.of(each) for each in men])
    if not mount.gun.rolls_to_hit:
        appeal = (abs(spots - spots[:, None]) < max(1.0, mount.gun.blast / 2) + BASE_RADIUS) @ appeal
    order = np.argsort((abs(spots - complex(*tank.pos[:2])) / reach - appeal).round(4), kind="stable")
    in_arc = (men[n] for n in order if men[n].aboard != tank.id and mount.covers(bearing(mount.pivot, men[n].pos)))
    looked_at = (laid(Person(battle, man)) for man in islice(in_arc, _MEN_LOOKED_AT))
    yield from islice(filter(None, looked_at), _MEN_WEIGHED)


def _gain(tanks: Tanks, laying: Laying) -> float:
    battle, gun, target = tanks.battle, laying.mount.gun, laying.target
    risk = 0.0 if battle.is_trained(laying.gunner) else _A_GUNNER_HURT * float(1 - HANDLING.chance)
    if gun.rolls_to_hit:
        if target.fighter and target.fighter.foes:
            return 0.0
        volley = Volley(laying.at, shots=gun.shots, each=chance_a_shot(gun, to_hit(battle, laying)))
        return _harm(tanks, laying, target, volley) - risk
    area = area_on_target(battle, laying)
    if friends_under(area, tanks.side) or not any(unit is target.unit for unit in area.under):
        return 0.0
    test = ordnance_check(battle, laying.mount, laying.gunner)
    # Only a true shot counts, which also spares working out where a wild one might land.
    untested = laying.mount._replace(gun=replace(gun, ammo=1))  # as if it needed no test to lay
    true = lands_on(battle, laying._replace(mount=untested), target)
    volley = Volley(laying.at, true * (test.chance if test else Fraction(1)))
    caught = (*(Person(battle, each) for each in area.fighters if not each.casualty), *area.vehicles)
    near = gun.blast / 2 + _SCATTER
    at_risk = sum(flat_distance(each.pos, area.at) <= near for each in battle.present(tanks.side)) + sum(
        tanks.worth(each) / each.hull_points for each in tanks.ours if gun.blast and each.distance_to(area.at) <= near
    )
    risk += at_risk * _UNDER_A_SCATTER * float(1 - volley.lands)
    return sum(_harm(tanks, laying, each, volley) for each in caught) - risk


def _harm(tanks: Tanks, laying: Laying, target: Target, volley: Volley) -> float:
    odds = target.odds(laying.impact, volley)
    if isinstance(target.unit, Tank):
        return tanks.damage(target.unit, odds) * (1 if target.unit in tanks.hostile else -1)
    return target.worth(odds) * (tanks.stakes.of(target.fighter) if target.fighter else 1.0)


def open_hatches(tanks: Tanks) -> Iterator[Candidate]:
    battle = tanks.battle
    for tank in (each for each in tanks.ours if each.design.hatch and not (each.went_flat_out or tanks.lies_low)):
        crew = tanks.crews[tank.id]
        below = [f for f in crew if tank.design.seat(f.seat).role == "passenger" and not f.on_table]
        foes = [each for each in battle.enemies(crew[0]) if each.steady and not each.hidden] if below else []
        if foes and sum(each.on_table for each in crew) < tank.design.hatch:
            foe = min(foes, key=lambda each: flat_distance(tank.pos, each.pos) / tanks.stakes.of(each))
            for fighter in (each for each in below if not shooter_barred(each)):
                spare = min(_HATCH_RANGE, furthest_shot(battle, fighter)) - flat_distance(tank.pos, foe.pos)
                yield Candidate(spare, Order(OpenHatch.action, fighter.id, facing=bearing(tank.pos, foe.pos)))


def threats(tanks: Tanks) -> Iterator[Threat]:
    """The enemy's guns, to those on foot."""
    for tank in tanks.hostile:
        mounts = {mount.seat.id: mount for mount, _ in sorted(_manned(tanks, tank), key=lambda m: m[0].gun.strength)}
        for mount in mounts.values():
            (way, width), muzzle = mount.seat.arc, (*mount.pivot[:2], tank.tall)
            reach, arc = mount.longest_range + speed(tank), min(360.0, width + 90 * bool(speed(tank)))
            yield Threat(muzzle, reach, _A_VOLLEY, mount.gun.blast / 2, tank.facing + way, arc)
