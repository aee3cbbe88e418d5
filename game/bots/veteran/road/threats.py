"""What the enemy could do to someone at each of many points, before he next acts."""

import numpy as np

from game.bots.rookie.road.clear_runs import clear_run
from game.bots.rookie.road.stakes import is_last_round
from game.bots.veteran.lanes import COVERS, lanes
from game.bots.veteran.road.arms import arms
from game.core.space import Pos
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles.crews.crew import driver, rigs_present
from game.rules.roadwar.vehicles.movement.driving import SPEED_STEP, STEER
from game.rules.roadwar.vehicles.movement.ramming import REACH
from game.rules.roadwar.vehicles.state import DRIVER_SEAT, Rig
from game.table.surfaces import Floats

RUN_DOWN = 0.85  # the chance that a ram fells someone on foot
_GOES_FIRST = 0.5  # in the next round
_ON_THE_MOVE = 0.7  # the chance that an enemy drives or walks to get his shot
_OUT_OF_SIGHT = 0.4  # for someone who moves first
_AT_THE_WHEEL = 0.4
_OTHER_TARGETS = 0.6
_CHARGED = 0.2
_BASE_TO_SEAT = 1.5  # inches by which a range is less than the distance between middles
UNSEEN = COVERS.index("unseen")


class Threats:
    """To one side. Points are (x, y) rows, and results are in fighters put down."""

    def __init__(self, battle: RoadBattle, side: str, points: Floats) -> None:
        self._battle, self._points, self._lanes = battle, points, lanes(battle.table)
        self._spots = self._lanes.nearest(points)
        self._enemies = [each for each in battle.present() if each.side != side and not each.casualty]
        self.rigs = [rig for rig in rigs_present(battle) if rig.side != side and can_drive(battle, rig)]

    def apart(self, pos: Pos) -> Floats:
        apart: Floats = np.hypot(*(self._points - pos[:2]).T)
        return apart

    def range_from(self, enemy: Fighter) -> Floats:
        return self.apart(enemy.pos) - _BASE_TO_SEAT

    def beyond(self, inches: float) -> Floats:
        """How much further off than this the nearest enemy is."""
        nearest: Floats = np.min([self.apart(e.pos) for e in self._enemies] or [np.zeros(len(self._points))], axis=0)
        return np.maximum(0.0, nearest - inches)

    def covers(self, enemy: Fighter) -> Floats:
        """Places in `COVERS`."""
        spot_map = self._lanes.spot_map
        from_him = self._lanes.from_pos(spot_map.spots[spot_map.nearest(enemy.pos)])
        return (from_him[self._spots] % len(COVERS)).astype(float)

    def acts(self, enemy: Fighter) -> float:
        """How likely he is to act in time."""
        in_time = 1.0 if enemy.ready and not enemy.broken else _GOES_FIRST * (not is_last_round(self._battle))
        return in_time * (0.5 if enemy.prone else 1.0) * (not enemy.burning)

    def shots(self, penalty: Floats | int) -> Floats:
        """At someone who is this much harder to hit, besides any cover."""
        battle, total = self._battle, np.zeros(len(self._points))
        for enemy in self._enemies:
            apart, guns, covers = self.range_from(enemy), arms(battle, enemy), self.covers(enemy)
            ride, seen = battle.rigs.get(enemy.aboard), covers != UNSEEN
            if ride and can_drive(battle, ride):
                drives = np.ceil(np.maximum(0.0, apart - 6) / SPEED_STEP).clip(0, ride.movement * 2 // SPEED_STEP)
                closer = guns.worth(apart - drives * SPEED_STEP - 3, penalty - 1 + drives) * self._ahead_of(ride)
            else:
                closer = guns.worth(apart - (0 if ride else enemy.movement), penalty)
            standing = guns.worth(apart, penalty - 1 + covers) * seen
            best = np.maximum(standing, closer * _ON_THE_MOVE * np.maximum(seen, _OUT_OF_SIGHT))
            total += best * self.acts(enemy) * (_AT_THE_WHEEL if enemy.seat == DRIVER_SEAT else 1.0)
        return total

    def charges(self) -> Floats:
        walkers = (enemy for enemy in self._enemies if not enemy.aboard and not enemy.prone)
        reached = ((self.apart(enemy.pos) <= enemy.movement + 4) * self.acts(enemy) for enemy in walkers)
        return sum(reached, np.zeros(len(self._points))) * _CHARGED

    def rams(self, rig: Rig, radius: float) -> Floats:
        """The chance that this vehicle is able to ram something of this size there."""
        wheel = driver(self._battle, rig)
        assert wheel
        poses = np.tile(rig.pose, (len(self._points), 1))
        return could_ram(self._battle, rig, poses, self._points, radius) * self.acts(wheel) * (not wheel.prone)

    def on_foot(self) -> Floats:
        harms = self.shots(0) * _OTHER_TARGETS + self.charges()
        harms += sum(self.rams(rig, 0.5) for rig in self.rigs) * RUN_DOWN
        return np.tanh(harms)

    def _ahead_of(self, rig: Rig) -> Floats:
        """1 where it can drive straight at once, and less as it must turn."""
        off = np.abs(_turn_to(np.array([rig.pose]), self._points))
        return np.interp(off, (STEER, 2 * STEER, 180.0), (1.0, 0.5, 0.25))


def can_drive(battle: RoadBattle, rig: Rig) -> bool:
    wheel = driver(battle, rig)
    return bool(rig.movement and wheel and not wheel.casualty)


def could_ram(battle: RoadBattle, rig: Rig, poses: Floats, points: Floats, radius: float) -> Floats:
    """1 for each pose from which it has a clear run at something of this radius, at the point in the same row."""
    hull, turns = rig.build.hull, _turn_to(poses, points)
    apart = np.maximum(0.1, np.hypot(*(points - poses[:, :2]).T))
    to_go = apart - hull.length / 2 - radius
    swept = np.degrees(np.arctan2(hull.width / 2 + radius, apart))
    (rows,) = ((to_go <= rig.movement + REACH) & (np.abs(turns) <= STEER + swept)).nonzero()
    aimed, able = poses[rows], np.zeros(len(poses))
    aimed[:, 2] += turns[rows].clip(-STEER, STEER)
    able[rows] = clear_run(battle, rig, aimed) >= to_go[rows] - REACH - 0.5
    return able


def _turn_to(poses: Floats, points: Floats) -> Floats:
    bearings = np.degrees(np.arctan2(points[:, 1] - poses[:, 1], points[:, 0] - poses[:, 0]))
    return (bearings - poses[:, 2] + 180) % 360 - 180
