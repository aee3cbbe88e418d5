"""What each tank does with its move: it runs for an edge, goes where it is wanted, heads off a runaway, or fights."""

from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from game.bots import aims
from game.bots.classic.foot.moving import FACING_SLACK
from game.bots.classic.vehicles.tanks.crews import postings
from game.bots.classic.vehicles.tanks.gunnery import best_gun_gain
from game.bots.classic.vehicles.tanks.seats import BENCH, CUPOLA
from game.bots.classic.vehicles.tanks.stakes import Tanks, blows, is_crippled, roads_for, speed
from game.bots.navigation.roads import Goal, Roads, from_the_edge
from game.bots.navigation.steering import Moves, Steering
from game.bots.search import Candidate
from game.core.orders import Order
from game.core.space import Pos, ahead, angle_between, bearing
from game.rules.classic.movement.pace import pace
from game.rules.classic.vehicles.tanks.movement.control import Repair, Start, control_check
from game.rules.classic.vehicles.tanks.movement.driving import COMBAT_SPEED, Drive, FlatOut, Pivot
from game.rules.classic.vehicles.tanks.movement.out_of_control import SWERVES
from game.rules.classic.vehicles.tanks.movement.ramming import Ram
from game.rules.classic.vehicles.tanks.state import Tank
from game.table.motion.contacts import reach_of
from game.table.surfaces import Floats
from game.table.terrain import BASE_RADIUS, Piece

# In fighters.
_AN_INCH_ON_AN_ERRAND, _AN_INCH_TO_HEAD_OFF, _AN_INCH_TO_THE_FIGHT = 0.4, 0.15, 0.02
_A_PIVOT = 0.01
# In inches.
_WORTH_MOVING = 0.75
_REVERSING = 1.0  # it shows the thin armour, and points the hull guns the wrong way
_TO_GET_UNSTUCK = 18.0  # the loss that it takes, every few turns, sooner than wait for a way to clear
_FIGHTS_AT = 10.0
_STUCK_FOR = 3  # turns
_WAITS_FOR_CREWS = {False: (7, CUPOLA), True: (11, 2 * BENCH)}  # by foresight: until which turn, and for what seats
_FIRING_PLACES = 6  # that a tank with foresight compares


def drive(tanks: Tanks) -> Iterator[Candidate]:
    """Of the first tank that has anything to gain. The dearest goes first, before another can park in its way."""
    ready = (tank for tank in tanks.ours if not tank.has_moved and not is_crippled(tank))
    for tank in sorted(ready, key=lambda each: (-tanks.worth(each), -each.design.speed - each.design.flat_out)):
        if found := [each for each in _moves(tanks, tank) if each.gain > 0]:
            yield from found
            return


def flat_out(tanks: Tanks) -> Iterator[Candidate]:
    for tank in tanks.ours:
        if tank.fired or not (option := tanks.question.open_option(FlatOut, tank.id)):
            continue
        goal = tanks.errand(tank) or _heading_off(tanks, tank)
        if goal and any(goal) and not _waits_for_passengers(tanks, tank):
            shot = 0.0 if goal.edges else best_gun_gain(tanks, tank)
            for gain, order in _make_way(tanks, [option], goal):
                yield Candidate(gain * (_AN_INCH_ON_AN_ERRAND if goal.edges else _AN_INCH_TO_THE_FIGHT) - shot, order)
                return


def _moves(tanks: Tanks, tank: Tank) -> Iterator[Candidate]:
    if not tank.running and _holds_the_engines(tanks):
        return
    if order := tanks.question.first_legal(Order(kind.action, tank.id) for kind in (Repair, Start)):
        yield Candidate(1.0, order)
        return
    if not (drives := list(tanks.question.open_options(Drive, tank.id))) or _waits_for_passengers(tanks, tank):
        return
    yield from _rams(tanks, tank)
    goal = tanks.errand(tank)
    if goal is None or not any(goal):
        yield from _fight(tanks, drives, may_move=goal is None)
        return
    patience = _TO_GET_UNSTUCK * (bool(goal.edges) and tanks.battle.turn % _STUCK_FOR == 0)
    for gain, order in _make_way(tanks, drives, goal, -patience):
        yield Candidate(max(gain * _AN_INCH_ON_AN_ERRAND, _A_PIVOT), order)


def _holds_the_engines(tanks: Tanks) -> bool:
    """The first engine raises the alarm, so all start together if they can."""
    battle, (last_turn, least_need) = tanks.battle, _WAITS_FOR_CREWS[tanks.wary]
    if not aims.is_sneaking(battle, tanks.side) or battle.turn >= aims.patience(battle, last_turn, 0.5):
        return False
    return any(t.new_driver for t in tanks.all) or any(p.need >= least_need for p in postings(tanks).values())


def _waits_for_passengers(tanks: Tanks, tank: Tank) -> bool:
    posted = {} if tanks.prizes else postings(tanks)
    coming = (tanks.battle.fighters[unit] for unit, each in posted.items() if each.is_a_lift and each.tank is tank)
    return any(each.status == "standing" for each in coming)


def _make_way(
    tanks: Tanks, drives: Sequence[Drive], goal: Goal, least: float = 0.0, face: Pos | None = None
) -> Iterator[tuple[float, Order]]:
    """The best course of each, with its gain in inches. It thinks of reversing only if forward makes poor way."""
    tank = drives[0].tank
    way = roads_for(drives[0], goal)
    here = float(way.to_go([tank.pos])[0])
    for option in drives:
        steering = Steering(option.pilot)
        moves = steering.moves(way)
        costs = steering.costs(moves, way) + _REVERSING * option.reverse
        if goal.edges:  # any way off is as good as the next, and far better than stopping short
            costs = np.where(way.to_go(moves.poses) < 0, steering.tolls(moves) - 2 * tank.design.speed, costs)
        feared = costs + _dangers(tanks, tank, moves) / _AN_INCH_ON_AN_ERRAND
        for row, trial in steering.tried(moves, np.where(here - costs > (least or _WORTH_MOVING), feared, np.inf)):
            if _runs_at_a_friend(option, trial.order):
                continue
            facing = bearing(trial.end, face) if face else float(way.onward([trial.end])[0])
            yield here - costs[row], trial.order if trial.leaves else _facing(option, trial.order, trial.risk, facing)
            if here - costs[row] > min(here, option.allowance) / 2:
                return
            break


def _runs_at_a_friend(option: Drive, order: Order) -> bool:
    met = (each.met for each in option.as_driven(order)[1] if not each.stops(option.tank))
    return any(not isinstance(each, Piece) and each.side == option.battle.active for each in met)


def in_harms_way(tanks: Tanks, points: Floats) -> Floats:
    """Whether one of its own tanks could run over each point, if the driver lost control in this turn."""
    found = np.zeros(len(points))
    for tank in tanks.ours:
        if speed(tank) and not tank.has_moved and not tanks.battle.has_trained_driver(tank):
            turns = np.radians([tank.facing + swerve for swerve in set(SWERVES.values())])[:, None]
            local = ((points[:, :2] - tank.pos[:2]) @ (1, 1j)) * np.exp(-1j * turns)
            apart = abs(local - local.real.clip(0, speed(tank)))
            found = np.maximum(found, (apart < reach_of(tank.hull) + BASE_RADIUS).any(axis=0) & (points[:, 2] < 1))
    return found


def _facing(option: Drive, order: Order, risk: float, facing: float) -> Order:
    """With a last pivot, unless that adds to the risk."""
    turned = replace(order, facing=round(facing, 1))
    trial = option.pilot.trial(turned)
    return turned if trial and trial.risk <= risk else order


def _dangers(tanks: Tanks, tank: Tank, moves: Moves) -> Floats:
    """What those who could charge it at the end of each would do to it."""
    battle, harm = tanks.battle, np.zeros(len(moves.poses))
    for enemy in battle.present() if tanks.wary else ():
        if enemy.side != tanks.side and enemy.steady and not enemy.aboard:
            reach = pace(enemy, "charge").allowance + tank.hull.length / 2
            harm += blows(battle, enemy, [tank])[0] * (np.hypot(*(moves.poses[:, :2] - enemy.pos[:2]).T) <= reach)
    on_table = from_the_edge(battle.table.size, moves.poses) >= 0
    dangers: Floats = (harm / tank.hull_points).clip(0, 1) * on_table * tanks.worth(tank) / 2
    return dangers


def _heading_off(tanks: Tanks, tank: Tank) -> Goal | None:
    """A hull in a runaway's path stops it as surely as a shell."""
    target = tanks.quarry(tank.pos)
    if target is None or is_crippled(target) or not tanks.escapes_by(target):
        return None
    room = (target.hull.length + tank.hull.length) / 2 + min(speed(target), COMBAT_SPEED)
    return Goal((ahead(target.pos, target.facing, room)[:2],), 1.0)


def _fight(tanks: Tanks, drives: Sequence[Drive], *, may_move: bool) -> Iterator[Candidate]:
    """It goes where its best gun does most, or on toward the enemy, and turns its thickest armour to them."""
    battle, tank, target = tanks.battle, drives[0].tank, tanks.quarry(drives[0].tank.pos)
    men = [each for each in battle.present() if each.side not in ("", tanks.side) and not each.casualty]
    marks = [each.pos for each in [each for each in men if aims.marked_by(battle, tanks.side, each)] or men]
    if (mark := target.pos if target else min(marks, key=tank.distance_to, default=None)) is None:
        return

    def shot(pos: Pos, moved: float) -> float:
        return best_gun_gain(tanks, replace(tank, pos=pos, facing=bearing(pos, mark), moved=moved))

    pivot, facing = tanks.question.open_option(Pivot, tank.id), bearing(tank.pos, mark)
    askew = angle_between(tank.facing, facing) > FACING_SLACK and not control_check(battle, tank)
    if pivot and askew and not drives[0].as_driven(drives[0].order(facing=facing))[1]:
        yield Candidate(_A_PIVOT, pivot.order(facing=facing))
    # With thieves still on foot, it would only be out of place when one of them starts.
    if not may_move or (not target and any(map(tanks.is_coveted, tanks.all)) and aims.is_all_about_tanks(battle)):
        return
    here, head_off = shot(tank.pos, 0.0), _heading_off(tanks, tank)
    goal = head_off or Goal((mark[:2],), _FIGHTS_AT)
    an_inch = _AN_INCH_TO_HEAD_OFF if head_off else _AN_INCH_TO_THE_FIGHT
    if head_off or not here:
        for gain, order in _make_way(tanks, drives, goal, face=mark):
            yield Candidate(gain * an_inch + shot(order.path[-1], drives[0].allowance) - here + _A_PIVOT, order)
    if tanks.wary:
        for gain, order in _firing_places(tanks, drives[0], roads_for(drives[0], goal), an_inch, mark):
            yield Candidate(gain + shot(order.path[-1], COMBAT_SPEED) - here, order)


def _firing_places(tanks: Tanks, option: Drive, way: Roads, an_inch: float, mark: Pos) -> Iterator[tuple[float, Order]]:
    """A safe move at combat speed each way, with its gain but for the shot."""
    steering, tank = Steering(option.pilot), option.tank
    moves = steering.start.plus(steering.extend(steering.start, min(COMBAT_SPEED, option.allowance)))
    gains = -steering.costs(moves, way) * an_inch - _dangers(tanks, tank, moves)
    sectors = moves.poses[:, 2] // (360 / _FIRING_PLACES)
    for sector in range(_FIRING_PLACES):
        able = (sectors == sector) & (moves.lengths > COMBAT_SPEED / 2) & ~moves.met.any(axis=1)
        for row, trial in steering.tried(moves, np.where(able, -gains - moves.lengths * an_inch, np.inf)):
            yield gains[row] - gains[0], _facing(option, trial.order, trial.risk, bearing(trial.end, mark))
            break


def _rams(tanks: Tanks, tank: Tank) -> Iterator[Candidate]:
    """It gives up its guns' best shot. A dent in its own hull matters as much as the tank does."""
    near = any(each.distance_to(tank.pos) <= tank.design.speed + tank.hull.length / 2 for each in tanks.hostile)
    if not near or not (ram := tanks.question.open_option(Ram, tank.id)):
        return
    for target in (each for each in tanks.hostile if each.id in ram.targets):
        shown = ram.preview(ram.order(target.id))
        if not shown.loss and not any(mark.tone == "bad" for mark in shown.marks):
            at_stake = tanks.worth(tank) if tanks.is_prize(tank) or tank.hunted_by else 1.0
            recoil = float(shown.chance("lose")) * at_stake / tank.hull_points
            harm = tanks.damage(target, shown.odds) * (_A_PIVOT if tanks.is_prize(tank) else 1.0)
            yield Candidate(harm - recoil - best_gun_gain(tanks, tank), ram.order(target.id))
