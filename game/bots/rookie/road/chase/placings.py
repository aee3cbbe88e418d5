"""What it is worth for a vehicle in a chase to end its activation in each place."""

import numpy as np
import shapely

from game.bots.rookie.road.clear_runs import clear_run, from_hull
from game.bots.rookie.road.stakes import enemy_rigs, is_last_round
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.crews.boarding import LEAP
from game.rules.roadwar.vehicles.crews.crew import crew, driver
from game.rules.roadwar.vehicles.crews.leaving import SAFE_SPEED
from game.rules.roadwar.vehicles.lines import LENGTH
from game.rules.roadwar.vehicles.movement.driving import STEER
from game.rules.roadwar.vehicles.state import DRIVER_SEAT, Rig
from game.scenarios.features.rolling_road.state import AHEAD, BRAKING, RollingRoad
from game.scenarios.plot.state import Plot
from game.table.surfaces import Floats

# Worths are in victory points.
_LEFT_BEHIND = 6.0
_AN_INCH_ON, _AN_INCH_TO_SPARE = 0.04, 0.1  # the second, until it could sit out a round
_THE_LEAD, _SECOND_THERE = 1.0, 0.15  # of its points, which it wins or denies
_A_CRASH, _A_WAY_ON, _A_DEGREE = 1.2, 0.5, 0.004
_A_LEAP_NOW, _A_LEAP_LATER = 0.45, 0.15  # for each who could make it
_A_RAM_LINED_UP, _A_PROW = 0.25, 0.35
_A_HARPOON, _AN_INCH_NEARER = 0.3, 0.015
_GUN_RANGE = 6.0


class Placings:
    """Its methods take rows of x, y, facing and inches moved, and give a value for each."""

    def __init__(self, battle: RoadBattle, wheel: Fighter, wariness: float) -> None:
        self._battle, self._wheel, self._wariness = battle, wheel, wariness
        self._rig, self._road, self._last = battle.rigs[wheel.aboard], RollingRoad.of(battle), is_last_round(battle)
        self._open_road = open_road = battle.copy()  # as it will be when the others have moved on
        open_road.rearrangement = battle.rearrangement.without(AHEAD)
        open_road.rigs = {key: rig for key, rig in battle.rigs.items() if not rig.movement}

    def worths(self, rows: Floats) -> Floats:
        worths = self._keeping_up(rows) + self._lead(rows)
        if enemies := enemy_rigs(self._battle, self._wheel):
            worths += np.max([self._closing(rows, other) for other in enemies], axis=0)
        if enemies and self._wariness and not self._last:
            worths -= self._wariness * np.sum([self._exposure(rows, other) for other in enemies], axis=0)
        return worths

    def has_a_way_on(self, rows: Floats) -> bool:
        eastward = abs((rows[0, 2] + 180) % 360 - 180) <= STEER
        return bool(eastward and clear_run(self._battle, self._rig, rows[:, :3])[0] > self._rig.movement / 2)

    def _keeping_up(self, rows: Floats) -> Floats:
        rig, pace = self._rig, self._road.pace
        margin = rows[:, 0] - np.hypot(rig.build.hull.length, rig.build.hull.width) / 2 - pace
        clear = clear_run(self._open_road, rig, rows[:, :3])
        crashes = (clear <= min(BRAKING, rig.movement / 2 - 0.5)) & (rows[:, 3] > SAFE_SPEED)
        worths: Floats = rows[:, 0] * _AN_INCH_ON - _LEFT_BEHIND * (margin < 0) - _A_CRASH * crashes
        if not self._last:
            worths += _AN_INCH_TO_SPARE * np.minimum(margin, pace) + _A_WAY_ON * clear / max(1, rig.movement)
            worths -= _A_DEGREE * abs((rows[:, 2] + 180) % 360 - 180)
        return worths

    def _lead(self, rows: Floats) -> Floats:
        plot, worths = Plot.of(self._battle), np.zeros(len(rows))
        friends = [each for each in self._battle.friends(self._wheel) if each.aboard != self._rig.id]
        for objective in plot.objectives(self._wheel.side, "hold"):
            area = plot.areas[objective.area]
            left, top, right, bottom = shapely.Polygon(area.zone.outline).bounds
            share = _SECOND_THERE if any(area.holds(each.pos) for each in friends) else _THE_LEAD
            xs, ys = rows[:, 0] + self._rig.station(DRIVER_SEAT).at[0] - 0.3, rows[:, 1]
            worths += share * int(objective.points) * ((left < xs) & (xs < right) & (top < ys) & (ys < bottom))
        return worths

    def _next_round(self, other: Rig) -> tuple[float, float, float]:
        """Where it is likely to end this one."""
        at_the_wheel = driver(self._battle, other)
        if not (at_the_wheel and at_the_wheel.ready and not at_the_wheel.casualty):
            return other.pose
        x = min(other.pos[0] + 1.6 * other.movement, self._road.line - other.build.hull.length / 2 - 1)
        return (max(x, other.pos[0]), other.pos[1], 0.0)

    def _gaps(self, rows: Floats, other: Rig, pose: tuple[float, float, float]) -> Floats:
        """From hull to hull, roughly."""
        hull, angles = self._rig.build.hull, np.radians(rows[:, 2])
        along = np.array([[-1], [0], [1]]) * (hull.length - hull.width) / 2
        xs, ys = rows[:, 0] + along * np.cos(angles), rows[:, 1] + along * np.sin(angles)
        gaps: Floats = from_hull(pose, other, xs, ys).min(axis=0) - hull.width / 2
        return gaps

    def _leapers(self, rig: Rig, onto: Rig) -> list[tuple[Fighter, float]]:
        """Those who could board, each with his reach."""
        battle = self._battle
        able = (each for each in crew(battle, rig) if each.seat != DRIVER_SEAT and not (each.casualty or each.broken))
        reaches = points.BOARDING_REACH.of(battle)
        return [(each, max([LEAP, *(reach(battle, each, onto) for reach in reaches)])) for each in able]

    def _closing(self, rows: Floats, other: Rig) -> Floats:
        rig, later = self._rig, self._next_round(other)
        now, then = self._gaps(rows, other, other.pose), self._gaps(rows, other, later)
        worths: Floats = -_AN_INCH_NEARER * np.maximum(then - _GUN_RANGE, 0.0)
        for fighter, reach in self._leapers(rig, other)[:2]:
            if fighter.ready and not fighter.prone and not fighter.done:
                worths += _A_LEAP_NOW * (now < reach - 0.3) * (1 if reach > LEAP else 0.5)
            worths += _A_LEAP_LATER * (then < reach - 0.3) * (not self._last)
        if self._last:
            return worths
        is_ahead = _off_the_nose(rows, later) < STEER * 0.8
        worths += (_A_RAM_LINED_UP + _A_PROW * _has_a_prow(rig)) * (is_ahead & (then < rig.movement))
        if any(gun.mount.line and rig.works(gun.id) for gun in rig.build.guns):
            worths += _A_HARPOON * ((_off_the_nose(rows, later) < 2 * STEER) & (then < LENGTH / 2))
        return worths

    def _exposure(self, rows: Floats, other: Rig) -> Floats:
        """To its ram and its boarders: in this round if it has yet to move, or else early in the next."""
        gaps = self._gaps(rows, other, other.pose)
        bearings = np.degrees(np.arctan2(rows[:, 1] - other.pos[1], rows[:, 0] - other.pos[0]))
        in_its_way = (abs((bearings - other.facing + 180) % 360 - 180) < STEER) & (gaps < other.movement + 1)
        exposure: Floats = (_A_RAM_LINED_UP + _A_PROW * _has_a_prow(other)) * in_its_way * (other.movement > 0)
        for _, reach in self._leapers(other, self._rig)[:2]:
            exposure += _A_LEAP_LATER * (gaps <= reach)
        return exposure


def _has_a_prow(rig: Rig) -> bool:
    return any("prow" in gear.upgrade.id and rig.works(gear.id) for gear in rig.build.gear)


def _off_the_nose(rows: Floats, pose: tuple[float, float, float]) -> Floats:
    bearings = np.degrees(np.arctan2(pose[1] - rows[:, 1], pose[0] - rows[:, 0]))
    off: Floats = abs((bearings - rows[:, 2] + 180) % 360 - 180)
    return off
