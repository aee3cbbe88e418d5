"""What it is worth for a vehicle to end its activation in each place, having gone so far to get there."""

import numpy as np

from game.bots.rookie.road.clear_runs import clear_run, from_hull
from game.bots.rookie.road.stakes import for_the_taking, is_last_round, theft
from game.bots.veteran.road.arms import arms
from game.bots.veteran.road.chances import chance
from game.bots.veteran.road.threats import RUN_DOWN, UNSEEN, Threats, could_ram
from game.bots.veteran.road.worth import STILL_THERE, a_crate_taken, keenness, stake
from game.core.space import Pos, flat_distance
from game.rules.roadwar.loot import REACH, carried_by
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles.crews.crew import crew, empty_seats, rigs_present
from game.rules.roadwar.vehicles.crews.leaving import SAFE_SPEED
from game.rules.roadwar.vehicles.movement.driving import speed_steps
from game.rules.roadwar.vehicles.state import DRIVER_SEAT
from game.table.surfaces import Floats

# Worths are in victory points.
_CAUTION = 0.6
_NEXT_ROUNDS_FIRE = 0.35
_IN_A_SEAT = 2  # to hit: picked out, and in partial cover
_AFTER_A_CREEP = 0.75
_AN_INCH_OFF = 0.07  # of what is left of a prize's worth
_A_LIFT, _A_LIFT_FOR_LOOT = 0.5, 1.8
_RAMMED = 0.35
_BOARDED = 0.15  # by each who could leap
_A_WAY_OUT = 0.2
_AN_INCH_NEARER = 0.012
_GUN_RANGE = 10.0
_STAYS_ON_FOOT = 0.4  # the chance that an enemy is still there to be rammed
_BAIT = 0.6  # a crate that someone may stop for
_AT_THE_WHEEL = 0.3  # of his shots that a driver has time for
_CLAIMED, _CLAIMED_WITHIN = 0.35, 2.4
_LEFT_BEHIND, _A_WALK_AWAY = 0.6, 0.8  # of a lift's worth


class Parking:
    """Its arrays have a value for each pose."""

    def __init__(self, battle: RoadBattle, wheel: Fighter, poses: Floats, moved: Floats) -> None:
        self._battle, self._wheel, self._poses, self._moved = battle, wheel, poses, moved
        self._rig = rig = battle.rigs[wheel.aboard]
        self._crew = [fighter for fighter in crew(battle, rig) if not fighter.casualty]
        self._steps = np.array([speed_steps(inches) for inches in moved.tolist()], dtype=float)
        self._enemies = [enemy for enemy in battle.enemies(wheel) if not enemy.casualty and enemy.aboard != rig.id]
        self._walkers = [f for f in battle.on_foot() if f.side == rig.side and not f.casualty and not f.broken]
        self._last = is_last_round(battle)
        self._threats = Threats(battle, wheel.side, poses[:, :2])
        self._wariness = 2 * chance(battle, wheel.side)

    def worths(self) -> Floats:
        bold = 2 - self._wariness
        worths = self._pickings() + self._lifts() + self._fire() * bold - self._danger() * _CAUTION * self._wariness
        if not self._last:
            way_out = clear_run(self._battle, self._rig, self._poses) / max(1, self._rig.movement)
            worths += self._rams() + way_out * _A_WAY_OUT
            worths -= self._threats.beyond(_GUN_RANGE) * _AN_INCH_NEARER * keenness(self._battle, self._rig.side)
        return worths.round(6)

    def _from_hull(self, pos: Pos) -> Floats:
        return from_hull(self._poses, self._rig, pos[0], pos[1])

    def _pickings(self) -> Floats:
        """Loose crates and empty vehicles, one for each of the crew who can be spared."""
        battle, wheel = self._battle, self._wheel
        spare = [fighter for fighter in self._crew if fighter.seat != DRIVER_SEAT]
        step = wheel.movement + 0.5
        found = [
            (self._from_hull(crate.pos) - step - 0.9 - REACH, a_crate_taken(battle), crate.pos)
            for crate in carried_by(battle, "")
        ]
        found += [
            (self._from_hull(rig.pos) - 2 * step - rig.build.hull.width / 2, theft(battle, rig), rig.pos)
            for rig in for_the_taking(battle, wheel)
        ]
        if not found or not spare:
            return np.zeros(len(self._poses))
        worths = np.array([self._in_reach(beyond) * worth * self._share(pos) for beyond, worth, pos in found])
        best: Floats = np.sort(worths, axis=0)[-len(spare) :].sum(axis=0)
        return best

    def _in_reach(self, beyond: Floats) -> Floats:
        """The chance to get something that is this far beyond a step off the vehicle."""
        waiting = any(f.ready and not f.prone and f.id not in (self._wheel.id, self._battle.acting) for f in self._crew)
        now = (beyond <= 0) & (self._moved <= SAFE_SPEED) & waiting
        later = np.where(beyond <= 0, 1.0, _AFTER_A_CREEP * np.exp(-beyond * _AN_INCH_OFF))
        return np.where(now, 1.0, later * STILL_THERE * (not self._last))

    def _share(self, pos: Pos) -> float:
        """Less, if a friend already has it in reach."""
        battle, rig = self._battle, self._rig
        walkers = (fighter for fighter in self._walkers if not carried_by(battle, fighter.id))
        friends = (r for r in rigs_present(battle) if r.side == rig.side and r is not rig and len(crew(battle, r)) > 1)
        near = [flat_distance(f.pos, pos) - f.movement for f in walkers]
        near += [other.shape.distance(other.pose, pos[:2]) - self._wheel.movement for other in friends]
        return _CLAIMED if min(near, default=np.inf) <= _CLAIMED_WITHIN else 1.0

    def _lifts(self) -> Floats:
        """For friends on foot, who can get on before it next moves."""
        battle, worths = self._battle, np.zeros(len(self._poses))
        walkers = sorted(
            self._walkers, key=lambda f: (not carried_by(battle, f.id), flat_distance(f.pos, self._rig.pos))
        )
        for fighter in () if self._last else walkers[: len(empty_seats(battle, self._rig))]:
            beyond = self._from_hull(fighter.pos) - 0.5 - fighter.movement
            worth = _A_LIFT_FOR_LOOT if carried_by(battle, fighter.id) else _A_LIFT
            # Someone who has yet to act cannot get on a vehicle that has gone fast.
            in_time = np.where(fighter.ready & (self._moved > SAFE_SPEED), _LEFT_BEHIND, 1.0)
            worths += worth * in_time * np.where(beyond <= 0, 1.0, _A_WALK_AWAY * np.exp(-beyond * _AN_INCH_OFF))
        return worths

    def _fire(self) -> Floats:
        """Now, by crew who have yet to act, and next round by all."""
        battle, threats, worths = self._battle, self._threats, np.zeros(len(self._poses))
        prizes = ((enemy, (threats.covers(enemy) != UNSEEN) * stake(battle, enemy)) for enemy in self._enemies)
        targets = [(threats.range_from(enemy), worth, _hard_to_hit(battle, enemy)) for enemy, worth in prizes]
        for fighter in self._crew if targets else ():
            guns, drives = arms(battle, fighter), fighter.seat == DRIVER_SEAT
            if fighter.ready and not drives and not fighter.prone:
                worths += np.max([guns.worth(d, hard - 1 + self._steps) * worth for d, worth, hard in targets], axis=0)
            if not self._last:
                later = np.max([guns.worth(d, hard - 1) * worth for d, worth, hard in targets], axis=0)
                worths += later * _NEXT_ROUNDS_FIRE * (_AT_THE_WHEEL if drives else 1.0)
        return worths

    def _rams(self) -> Floats:
        """Next round, at those on foot and at whoever comes for a crate."""
        battle, worths = self._battle, np.zeros(len(self._poses))
        prey = [(e.pos, stake(battle, e) * _STAYS_ON_FOOT / (1 + e.ready)) for e in self._enemies if not e.aboard]
        prey += [(crate.pos, _BAIT) for crate in carried_by(battle, "")]
        for pos, worth in prey:
            points = np.tile(pos[:2], (len(worths), 1))
            worths = np.maximum(worths, could_ram(battle, self._rig, self._poses, points, 0.5) * worth * RUN_DOWN)
        return worths

    def _danger(self) -> Floats:
        """Until it next activates."""
        battle, threats = self._battle, self._threats
        lives = threats.shots(self._steps + _IN_A_SEAT) + threats.charges()
        danger = lives * max(stake(battle, fighter) for fighter in self._crew)
        for other in threats.rigs:
            leapers = sum(not each.casualty for each in crew(battle, other)) - 1
            danger += threats.rams(other, self._rig.build.hull.width / 2) * (_RAMMED + _BOARDED * leapers)
        return danger


def _hard_to_hit(battle: RoadBattle, fighter: Fighter) -> int:
    rig = battle.rigs.get(fighter.aboard)
    return _IN_A_SEAT + speed_steps(rig.moved) if rig else int(fighter.prone)
