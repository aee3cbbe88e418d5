"""Who can see whom from each of many points, and what the enemy could do there before the mover next acts."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from game.bots.road.arms import Battery, punch, sturdiness
from game.bots.road.fighting import boarding, ramming
from game.bots.road.ground import between_hulls, clearance, could_ram, turn_to
from game.bots.road.outlook import IN_A_SEAT, Outlook, Party
from game.rules.common.cover import cover_of
from game.rules.roadwar.movement.charging import CHARGE_DIE
from game.rules.roadwar.shooting.aiming import COVER_PENALTIES
from game.rules.roadwar.shooting.sight import BLACKOUT, eye_at, unaided_range
from game.rules.roadwar.state import ACTIONS, Fighter
from game.rules.roadwar.vehicles.crews.boarding import Board
from game.rules.roadwar.vehicles.movement.driving import SPEED_STEP, STEER
from game.rules.roadwar.vehicles.state import DRIVER_SEAT, Rig
from game.table.sight import POINTS
from game.table.sight_batch import sight_batch
from game.table.surfaces import Floats
from game.table.terrain import BASE_RADIUS

GOES_FIRST = 0.5  # in the next round
AT_THE_WHEEL = 0.4  # of his shots that a driver has time for
_ON_THE_MOVE = 0.6  # the chance that an enemy drives or walks to get his chance
_ROUND_A_CORNER = 0.4  # and that he then sees what was out of sight
_OTHER_TARGETS = 0.7
_BASE_TO_SEAT = 2.0  # inches by which a range is less than the distance between middles
_MOST_EYES, _ALIKE = 6, 2.0  # it looks from the nearest parties, and at one point in each square this wide
_COVER = np.array([-COVER_PENALTIES.get(cover_of(hidden), 0) for hidden in range(POINTS + 1)])


class Threats:
    """Points are rows of x, y and z. An array has a row for each enemy party, and a column for each point."""

    def __init__(self, outlook: Outlook, points: Floats) -> None:
        self._outlook, self._points, self.parties = outlook, points, outlook.parties
        self.places = np.array([party.pos for party in self.parties]).reshape(-1, 3)
        self.apart = np.hypot(points[:, 0] - self.places[:, :1], points[:, 1] - self.places[:, 1:2])
        self.ranges = self.apart - _BASE_TO_SEAT

    @cached_property
    def _hidden(self) -> Floats:
        """Of a body's points, by terrain. Only a side that foresees troubles to look."""
        hidden = np.zeros(self.apart.shape, np.intp)
        if self._outlook.style.foresees:
            cells = (self._points // _ALIKE) @ (1 << 20, 1 << 10, 1)
            keys = np.arange(len(cells)) if len(cells) < 100 else cells  # a few are each looked at
            _, firsts, alike = np.unique(keys, return_index=True, return_inverse=True)
            sight = sight_batch(self._outlook.battle.terrain).at(self._points[firsts])
            for row in np.argsort(self.apart.min(axis=1), kind="stable")[:_MOST_EYES]:
                hidden[row] = sight.hidden_points(eye_at(self.parties[row].pos).eye)[alike]
        return hidden

    @cached_property
    def seen(self) -> NDArray[np.bool_]:
        seen = self._hidden < POINTS
        for row, party in enumerate(self.parties) if BLACKOUT in self._outlook.battle.in_play else ():
            if not any(each.revealed for each in party.people):
                seen[row] &= self.ranges[row] <= unaided_range(party.people[0])
        return seen

    def to_a_walker(self, fighter: Fighter) -> Floats:
        """The share of his worth that he stands to lose."""
        outlook, harm = self._outlook, self._shots(0) * _OTHER_TARGETS / sturdiness(fighter)
        for row, party in enumerate(self.parties):
            if party.rig and (wheel := outlook.driver(party.rig)):
                felled = ramming(outlook, wheel, fighter) / outlook.of_fighter(fighter)
                harm += 2 * felled * self._rams(row, wheel, fighter.id, BASE_RADIUS)
            elif not party.rig:
                harm += self._charge(row, fighter)
        return 1 - np.exp(-harm)

    def to_a_rig(self, rig: Rig, poses: Floats, steps: Floats) -> Floats:
        """In fighters. `steps` is how much harder its speed makes it to hit."""
        outlook = self._outlook
        victim = max(outlook.crew(rig), key=lambda each: outlook.of_fighter(each) / sturdiness(each))
        stake = outlook.of_fighter(victim)
        loss = self._shots(steps + IN_A_SEAT) * stake / sturdiness(victim)
        for row, party in enumerate(self.parties):
            if party.rig is None:
                loss += self._charge(row, victim) * stake
                continue
            wheel, drives = outlook.driver(party.rig), np.zeros(len(poses))
            if wheel:
                reaches = self._rams(row, wheel, rig.id, rig.build.hull.width / 2)
                loss += max(0.0, ramming(outlook, wheel, rig)) * reaches
                drives = ACTIONS * party.rig.movement * self._ahead_of(party.rig)
            gaps = between_hulls(poses, rig, party.rig)
            for boarder in (each for each in party.people if each.seat != DRIVER_SEAT and not each.prone):
                leap = Board(outlook.battle, boarder)
                beyond = gaps - leap.reach(rig)
                gets_there = np.where(beyond <= 0, 1.0, _ON_THE_MOVE * (beyond < drives))
                if gets_there.any():
                    gain = float(leap.chance(rig)) ** 2 * max(0.0, boarding(outlook, boarder, rig))
                    loss += gain * gets_there * self._acts(boarder)
        return loss

    def _acts(self, enemy: Fighter) -> float:
        """How likely he is to act in time."""
        in_time = 1.0 if enemy.ready and not enemy.broken else GOES_FIRST * bool(self._outlook.rounds_left)
        return in_time * (not enemy.burning)

    def _volley(self, party: Party) -> Battery | None:
        """All their guns as one, as if they could bring them to bear."""
        tables = [
            np.max([gun.table for gun in guns], axis=0) * self._acts(each) * (AT_THE_WHEEL if drives else 1.0)
            for each in party.people
            for guns, drives in [(self._outlook.batteries(each), each.seat == DRIVER_SEAT or each.prone)]
            if guns
        ]
        return Battery(np.sum(tables, axis=0), None, 360.0) if tables else None

    def _shots(self, penalty: Floats | int) -> Floats:
        """At a ganger who is this much harder to hit, besides any cover."""
        total = np.zeros(len(self._points))
        for row, party in enumerate(self.parties):
            if (guns := self._volley(party)) is None:
                continue
            ranges, seen, closer = self.ranges[row], self.seen[row], np.zeros(len(total))
            standing = guns.harm(ranges, np.maximum(penalty, _COVER[self._hidden[row]]) - 1) * seen
            if party.rig is None:
                closer = guns.harm(ranges - party.people[0].movement, penalty)
            elif self._outlook.driver(party.rig):
                ahead, most = self._ahead_of(party.rig), ACTIONS * party.rig.movement
                for steps in range(int(most // SPEED_STEP) + 1):
                    inches = np.minimum((steps + 1) * SPEED_STEP - 0.5, most * ahead)
                    closer = np.maximum(closer, guns.harm(ranges - inches, penalty + steps - 1))
            total += np.maximum(standing, closer * _ON_THE_MOVE * np.maximum(seen, _ROUND_A_CORNER))
        return total

    def _charge(self, row: int, victim: Fighter) -> Floats:
        (enemy,) = self.parties[row].people
        reaches = ((enemy.movement + CHARGE_DIE - self.ranges[row]) / CHARGE_DIE).clip(0, 1) * (not enemy.prone)
        felled = punch(self._outlook.battle, enemy, victim, charging=True) if reaches.any() else 0.0
        found: Floats = reaches * felled * self._acts(enemy) * _ON_THE_MOVE
        return found

    def _rams(self, row: int, wheel: Fighter, mover: str, radius: float) -> Floats:
        rig = self._outlook.battle.rigs[wheel.aboard]
        acts = self._acts(wheel) * (not wheel.prone)
        if not acts or self.apart[row].min() > rig.movement + rig.build.hull.length + radius:
            return np.zeros(len(self._points))
        poses, room = np.tile(rig.pose, (len(self._points), 1)), clearance(self._outlook, rig, rig.movement, but=mover)
        level = abs(self._points[:, 2] - rig.pos[2]) < 1
        found: Floats = could_ram(room, rig, poses, self._points[:, :2], radius) * acts * level
        return found

    def _ahead_of(self, rig: Rig) -> Floats:
        """The share of its speed that it could make toward each point."""
        off = abs(turn_to(np.array(rig.pose), self._points[:, 0], self._points[:, 1]))
        return np.interp(off, (STEER, 3 * STEER, 180.0), (1.0, 0.5, 0.4))
