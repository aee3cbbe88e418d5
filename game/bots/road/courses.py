"""The ways in which a driver could spend what is left of his activation, found in bulk. The rules try the best."""

from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.bots.road.ground import clearance
from game.bots.road.outlook import Hand
from game.core.orders import Order
from game.core.space import ahead, angle_between
from game.rules.roadwar.vehicles.crews.crew import moved_this_round
from game.rules.roadwar.vehicles.crews.leaving import SAFE_SPEED
from game.rules.roadwar.vehicles.movement.driving import STEER, TURN, Drive, Reverse, Turn
from game.rules.roadwar.vehicles.movement.progress import rough_ground
from game.table.predicates import contains_xy
from game.table.surfaces import Floats

X, Y, FACING, MOVED, MINES, ACTIONS, FIRST = range(7)  # an ending's columns. FIRST is the row of its first action
_SHORT_OF = 0.1  # inches from what it would touch
_SHORTEST = 0.25
_SAMPLES = np.array([0.125, 0.375, 0.625, 0.875])  # of a drive, for difficult ground
_AS_PLANNED, _AS_FACED = 0.75, 10.0  # inches and degrees


class _Fan(NamedTuple):
    """The actions that are tried from one pose."""

    ahead: tuple[float, ...]  # shares of the widest steer
    astern: tuple[float, ...]
    turns: tuple[float, ...]  # shares of the widest turn
    stops: tuple[float, ...]  # shares of the way that is clear
    pivots: tuple[float, ...] = ()  # other ways to face at the end, as shares of the widest steer


_FIVE, _SEVEN, _THREE = (-1, -0.5, 0, 0.5, 1), (-1, -2 / 3, -1 / 3, 0, 1 / 3, 2 / 3, 1), (-1, 0, 1)
_OPENING = _Fan(_SEVEN, _THREE, (-1, -0.5, 0.5, 1), (1.0, 0.65, 0.3))
_CAREFUL_OPENING = _Fan(_FIVE, _THREE, (-1, 1), (1.0, 0.7, 0.35), (0,))
_LAST = _OPENING._replace(pivots=_THREE)
_QUICK_SECOND, _CAREFUL_SECOND = _Fan(_FIVE, (), (), (1.0, 0.5)), _Fan(_FIVE, (0,), (-1, 1), (1.0, 0.7, 0.35), (0,))


def standing_still(hand: Hand) -> Floats:
    return np.array([[*hand.rig.pose, moved_this_round(hand.battle, hand.rig), 0, 0, 0]], dtype=float)


class Courses:
    """`endings` has a row for each, and the first is to stay put."""

    def __init__(self, hand: Hand, drive: Drive) -> None:
        battle, rig, actions, foresees = hand.battle, drive.rig, hand.fighter.actions, hand.outlook.style.foresees
        self._hand, self._drive, self._back = hand, drive, Reverse(battle, hand.fighter)
        mines = drive.pilot.hazards[1:] if battle.mines else ()
        self.room = clearance(hand.outlook, rig, (actions + foresees) * drive.allowance, mines)
        opening, second = (_CAREFUL_OPENING, _CAREFUL_SECOND) if foresees else (_OPENING, _QUICK_SECOND)
        start = standing_still(hand)
        firsts = self._onward(start, _LAST if actions < 2 else opening)
        firsts[:, FIRST] = np.arange(1, len(firsts) + 1)
        self.endings = np.concatenate([start, firsts, *([self._onward(firsts, second)] if actions > 1 else [])])

    def order(self, row: int) -> tuple[Order | None, bool]:
        """The first action toward an ending, if it is legal; and whether it would go as planned."""
        rig, (x, y, facing) = self._drive.rig, self.endings[int(self.endings[row, FIRST]), :MOVED].tolist()
        dx, dy = x - rig.pos[0], y - rig.pos[1]
        length, heading = np.hypot(dx, dy), np.degrees(np.arctan2(dy, dx))
        if not length:
            turn = Turn(self._hand.battle, self._hand.fighter)
            end = turn.as_turned(order := turn.order(facing=round(facing % 360, 1))).course.end
            turned = angle_between(end.facing, rig.facing) >= 1
            return (order if turned else None), angle_between(end.facing, facing) < _AS_FACED
        option = self._drive if angle_between(heading, rig.facing) < 90 else self._back
        order = replace(option.plan([ahead(rig.pos, float(heading), float(length))]), facing=round(facing % 360, 1))
        course = option.as_driven(order).course
        kept_to = course.length > length - _AS_PLANNED and angle_between(course.end.facing, facing) < _AS_FACED
        return (order if course.length >= _SHORTEST / 2 else None), bool(kept_to)

    def _onward(self, starts: Floats, fan: _Fan) -> Floats:
        """One more action from each."""
        swings = np.array([*(STEER * each for each in (*fan.ahead, *fan.astern)), *(TURN * each for each in fan.turns)])
        ways = np.repeat([1, -1, 0], [len(fan.ahead), len(fan.astern), len(fan.turns)])
        rays, way, swing = starts.repeat(len(swings), axis=0), np.tile(ways, len(starts)), np.tile(swings, len(starts))
        rays[:, FACING] += swing
        rays[:, ACTIONS] += 1
        headings = rays[:, FACING] + 180 * (way < 0)
        runs = self.room.runs(rays[:, X], rays[:, Y], headings)
        # What it would swing into, it meets on every heading beyond.
        passed = (swings[:, None] * swings > 0) & (abs(swings[:, None]) < abs(swings))
        runs[((runs[:, 0] < 0).reshape(len(starts), len(swings)) @ passed).ravel(), 0] = -1.0
        steps = np.column_stack([np.cos(np.radians(headings)), np.sin(np.radians(headings))])
        allowed = np.choose(way + 1, (self._back.allowance, 0.0, self._drive.allowance))
        clear = self._afforded(rays, steps, np.minimum(runs[:, 0] - _SHORT_OF, allowed), allowed)
        gently = SAFE_SPEED - _SHORT_OF - rays[:, MOVED]  # so that it can still be stepped off
        lengths = np.column_stack([clear[:, None] * fan.stops, gently * (gently < clear)])
        ray, stop = (lengths >= _SHORTEST).nonzero()
        ends, length = rays[ray], lengths[ray, stop]
        ends[:, :FACING] += steps[ray] * length[:, None]
        ends[:, MOVED] += length
        ends[:, MINES] += (runs[ray, 1:] < length[:, None]).sum(axis=1)
        found = [ends, rays[(way == 0) & (runs[:, 0] >= 0)]]
        if fan.pivots:
            pivots = (STEER * np.array(fan.pivots) - swing[ray, None]).ravel()
            turned = ends.repeat(len(fan.pivots), axis=0)[pivots != 0]
            turned[:, FACING] += pivots[pivots != 0]
            found.append(turned[self.room.runs(*turned[:, :MOVED].T)[:, 0] >= 0])
        return np.concatenate(found)

    def _afforded(self, rays: Floats, steps: Floats, clear: Floats, allowed: Floats) -> Floats:
        """Difficult ground costs double."""
        if self._drive.rig.build.drive.ignores_difficult:
            return clear
        along = np.maximum(clear, 0.0)[:, None] * _SAMPLES
        xs, ys = rays[:, X, None] + along * steps[:, :1], rays[:, Y, None] + along * steps[:, 1:]
        rough = contains_xy(rough_ground(self._hand.battle.terrain), xs, ys).mean(axis=1)
        found: Floats = np.minimum(clear, allowed / (1 + rough))
        return found
