"""With foresight: how each tank is likely to get away, and how best to share out the grenades that could stop it."""

import math
from collections.abc import Iterator
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from game.bots.classic.vehicles.tanks.stakes import Tanks, from_hull, is_crippled, roads_for, speed, turns_to_take
from game.bots.navigation.roads import Goal
from game.core.space import Pos, rounded
from game.rules.classic.movement.moving import mover_barred
from game.rules.classic.movement.pace import pace
from game.rules.classic.shooting.targeting import longest_range, usable_attacks
from game.rules.classic.state import Fighter
from game.rules.classic.vehicles.tanks.movement.control import Repair, control_check
from game.rules.classic.vehicles.tanks.movement.driving import Drive
from game.rules.classic.vehicles.tanks.movement.rolling import dodge_check
from game.rules.classic.vehicles.tanks.placing import AGAINST
from game.rules.classic.vehicles.tanks.state import Tank
from game.table.graph import Indices
from game.table.ground import ground
from game.table.surfaces import Floats

_TURNS = np.arange(7)  # that it looks ahead
_FIRST_TRY, _EACH_TRY, _BEST_TRY = 0.25, 0.14, 0.7  # an untrained driver's chance, as he learns
_LURCH = 0.3  # of its speed, that a tank out of control gains on the way out
_WINDING = 1.08  # how much longer a man's way is than a straight line
_ATTACKS_IF_STILL, _ATTACKS_IF_MOVING = 1.5, 0.67  # that land in a turn: on top he attacks in the enemy's too
_A_THROW = 0.35  # of an attack: it may miss, or be his last
_STILL_FIGHTING = 0.8  # from one turn to the next
_LUCKY_HITS = 0.75  # of its hull points, after which a tank that is no super-heavy has as often as not stopped
_WORTH_HIS_TURN = 0.05  # in fighters, against a tank that is no objective
_ANOTHER_TANK = 0.4  # of what he could do to it: which will start is not yet known
_AN_INCH = 0.02  # nearer to his own tank, in fighters
_ONE_BLAST, _A_NEIGHBOUR = 3.0, 0.12  # inches, and the share of his use that it costs to be so near a friend
_STRIDES = np.outer([0.3, 0.42, 0.68, 0.93], np.exp(1j * np.radians(np.arange(0, 360, 20)))).ravel()  # shares of a run


class Flight:
    """Of one tank. Its tables have a row for each number of tests that the driver fails first, and a column a turn."""

    def __init__(self, tanks: Tanks, tank: Tank) -> None:
        self.tank, self.worth, self._tanks = tank, tanks.worth(tank), tanks
        edges = () if is_crippled(tank) else tanks.escapes_by(tank)
        start, goal = tank.pos[:2], Goal(edges=tuple(edges))
        way = roads_for(Drive(tanks.battle, tank), goal).way_from(start) if edges else [start]
        self._way = np.asarray(way) @ (1, 1j)
        self._along = np.append(0.0, abs(np.diff(self._way)).cumsum())
        self.odds, self.gone = self._timetable() if edges else (np.ones(1), np.zeros((1, len(_TURNS))))
        still = (self.gone == 0) & ((_TURNS > 0) | (not tank.on_the_move) | bool(tank.immobilised))
        on_table = self.gone <= self._along[-1]
        self._rate = np.where(still, _ATTACKS_IF_STILL, _ATTACKS_IF_MOVING) * on_table * _STILL_FIGHTING**_TURNS
        self.attacks_now = float(self._rate[0, 0])
        self.toughness = tank.hull_points * (1.0 if tank.has("super-heavy") else _LUCKY_HITS)

    def _timetable(self) -> tuple[Floats, Floats]:
        """The chance of each row, and how far it has gone."""
        tanks, tank, battle, design = self._tanks, self.tank, self._tanks.battle, self.tank.design
        driver = next((each for each in tanks.crews[tank.id] if each.seat == "driver" and not each.casualty), None)
        check = control_check(battle, tank) if driver else None
        first = float(check.chance) if check else 1.0 if driver and battle.is_trained(driver) else _FIRST_TRY
        passes = np.minimum(first + _EACH_TRY * _TURNS, max(first, _BEST_TRY))
        usual = passes[1] * (design.speed + design.flat_out) + (1 - passes[1]) * design.speed * _LURCH
        if tank.immobilised:
            passes = np.full(len(_TURNS), float(Repair.check.chance))
        waits = (not driver) + (tank.stunned_until > battle.clock) + bool(tank.immobilised)
        if not tanks.crews[tank.id]:
            waits += turns_to_take(tanks, tank) - 1
        turns, fails = (_TURNS - waits).clip(0), _TURNS[:, None]
        under_way = (turns > fails) * (design.speed + design.flat_out * tank.running + (turns - fails - 1) * usual)
        odds = np.append(passes[:-1], 1.0) * np.cumprod(np.append(1.0, 1 - passes[:-1]))
        return odds, np.minimum(turns, fails) * speed(tank) * _LURCH + under_way

    def _at(self, gone: Floats) -> NDArray[np.complex128]:
        return np.asarray(np.interp(gone, self._along, self._way), dtype=complex)

    def attacks(self, points: Floats, runs: Floats | float, in_hand: Floats | float) -> Floats:
        """By row and point, how many would land in later turns. He has `in_hand` inches still to run in this one."""
        hull = self.tank.hull
        moved = abs(self._at(self.gone)[..., None] - points[:, :2] @ (1, 1j)) - (hull.length + hull.width) / 4
        apart = np.where(self.gone[..., None] == 0, from_hull(self.tank, points), moved) + points[:, 2] - AGAINST
        spare = runs * _TURNS[:, None] + in_hand - apart * _WINDING
        found: Floats = ((spare / 2 + 0.5).clip(0, 1) * self._rate[..., None])[:, 1:].sum(axis=1)
        return found

    def a_throw(self, man: Fighter) -> float:
        """What a grenade thrown now is worth, for each hull point that it would take from behind."""
        armour, face = self.tank.design.armour_on, self.tank.hull.face_toward(self.tank.pose, man.pos[:2])
        is_open = self.tank in self._tanks.prey and armour(face) == armour("rear")
        return is_open * _A_THROW / self.toughness * self.worth

    def stopped(self, hull_points: Floats) -> Floats:
        """The chance, for each column of what it may be expected to lose in each row."""
        steepness = 1.5 * math.sqrt(self.tank.hull_points)
        chance: Floats = self.odds @ (1 - 1 / (1 + (hull_points / self.toughness) ** steepness))
        return chance

    def in_its_way(self, points: Floats) -> Floats:
        """The chance that its next move passes over each."""
        lane = self._at(self.gone[:, 1:2] * np.linspace(0, 1, 9))[..., None] - points[:, :2] @ (1, 1j)
        hull = self.tank.hull
        under = (abs(lane) < (hull.length + hull.width) / 4 + 2 * AGAINST).any(axis=1) & (self.gone[:, 1:2] > 0)
        chance: Floats = self.odds @ under
        return chance


class Pursuit:
    """`harms` has a row for each tank and a column for each man: the hull points that an attack may take."""

    def __init__(self, tanks: Tanks, prey: list[Tank], men: list[Fighter], harms: Floats, now: Floats) -> None:
        """`now` is the same, for those who could charge it in this turn."""
        self._tanks, self._men, self._harms, self._now = tanks, men, harms, now
        self._flights = [Flight(tanks, tank) for tank in prey]

    @cached_property
    def _runs(self) -> tuple[Floats, Floats]:
        """How far each goes in a turn, and in what is left of this one."""
        runs = np.array([pace(each, "charge").allowance for each in self._men])
        return runs, (runs - [each.head_start for each in self._men]) * [not mover_barred(each) for each in self._men]

    def parties(self) -> Iterator[tuple[Tank, Indices]]:
        """It sends the one that adds most, for its size, to the chance of stopping a tank; and then the next."""
        points, free = np.array([each.pos for each in self._men]), np.array([not f.assaulting for f in self._men])
        shares = []
        for flight, harms, now in zip(self._flights, self._harms, self._now, strict=True):
            at_it = np.array([each.assaulting == flight.tank.id for each in self._men])
            later = flight.attacks(points, *self._runs) * harms
            shares.append((later + flight.attacks_now * np.maximum(now, harms * at_it)) * (free | at_it))
        done = [share[:, ~free].sum(axis=1, keepdims=True) for share in shares]
        while free.any():
            offers = []
            for number, (flight, share) in enumerate(zip(self._flights, shares, strict=True)):
                order = np.argsort(-(flight.odds @ share).round(4), kind="stable")
                order = order[free[order]]
                stops = flight.stopped(done[number] + np.insert(share[:, order].cumsum(axis=1), 0, 0.0, axis=1))
                gains = ((stops[1:] - stops[0]) / np.arange(1, len(stops)) * flight.worth).round(4)
                offers.append((gains.max(), number, order[: gains.argmax() + 1]))
            gain, number, party = max(offers, key=lambda each: each[0])
            tank = self._flights[number].tank
            if gain <= _WORTH_HIS_TURN * (not self._tanks.objectives[tank.id]):
                return
            free[party], done[number] = False, done[number] + shares[number][:, party].sum(axis=1, keepdims=True)
            yield tank, party

    def place(self, number: int, tank: Tank) -> Pos:
        """Where one man should end this turn: able to charge it in the next, out of every tank's way, and apart."""
        battle, man, (runs, in_hand) = self._tanks.battle, self._men[number], self._runs
        if man.pos[2] or not in_hand[number]:
            return tank.nearest(man.pos, 2 * AGAINST)
        spots = complex(*man.pos[:2]) + np.append(0, _STRIDES) * in_hand[number]
        points = np.column_stack([spots.real, spots.imag, np.zeros(len(spots))])
        uses, throws, safe = np.zeros(len(spots)), np.zeros(len(spots)), np.ones(len(spots))
        grenades = (each for each in usable_attacks(battle, man) if each.weapon.kind == "grenade")
        reach = max((longest_range(man, each) for each in grenades), default=-1.0)
        for flight, harm in zip(self._flights, self._harms[:, number], strict=True):
            share = flight.odds @ flight.attacks(points, runs[number], 0.0) * harm / flight.toughness * flight.worth
            uses += share - from_hull(tank, points) * _AN_INCH if flight.tank is tank else share * _ANOTHER_TANK
            safe *= 1 - flight.in_its_way(points) * float(1 - dodge_check(man).chance)
            throws = np.maximum(throws, (from_hull(flight.tank, points) <= reach) * flight.a_throw(man) * harm)
        uses += throws * (abs(spots - spots[0]) <= pace(man, "walk").allowance - man.head_start)
        friends = [complex(*each.pos[:2]) for each in battle.present(man.side) if each.move and each is not man]
        crowd = (abs(spots - np.array(friends)[:, None]) < _ONE_BLAST).sum(axis=0) if friends else 0
        gains = (1 + uses - uses.min()) * (1 - _A_NEIGHBOUR) ** crowd * safe
        best_first = (rounded(*points[row]) for row in np.argsort(-gains.round(5), kind="stable"))
        return next((pos for pos in best_first if ground(battle.terrain).footing(pos)), man.pos)
