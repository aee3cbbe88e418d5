"""The driver in a chase: a ram, a drag, or the drives that end in the best place."""

import numpy as np
from msgspec.structs import replace

from game.bots.rookie.road.chase.placings import Placings
from game.bots.rookie.road.clear_runs import clear_run
from game.bots.rookie.road.hand import Hand, Play, best
from game.bots.rookie.road.motoring import best_ram
from game.bots.rookie.road.roads import roads_off
from game.bots.rookie.road.steering import steer
from game.core.orders import Order
from game.core.space import ahead
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.vehicles.crews.crew import moved_this_round
from game.rules.roadwar.vehicles.movement.dragging import Drag
from game.rules.roadwar.vehicles.movement.driving import STEER, Drive
from game.rules.roadwar.vehicles.movement.ramming import Ram
from game.rules.roadwar.vehicles.movement.rolling import mines_met
from game.rules.roadwar.vehicles.state import Rig
from game.scenarios.features.rolling_road.state import RollingRoad, rig_margin
from game.table.surfaces import Floats

# Worths are in victory points.
_A_RAM = 2.5  # times the harm that one does: a chase is won by wrecks, and few chances come
_DRAGGED_OFF, _AN_INCH_DRAGGED = 2.5, 0.1
_AN_ACTION = 0.03
_SWERVES = np.linspace(-STEER, STEER, 7)
_SHARES = (1.0, 0.65, 0.3)
_SHORTEST = 0.5
_NEAR_ENOUGH = 1.0  # inches by which the rules may cut a drive short of the grid's
_MOST_TRIED = 6


def race(hand: Hand, wariness: float) -> Order | None:
    battle, rig, option = hand.battle, hand.rig, hand.one(Drive)
    assert option
    placings = Placings(battle, hand.fighter, wariness)
    here = np.array([(*rig.pose, moved_this_round(battle, rig))])
    staying = float(placings.worths(here)[0])
    driving = _best_drive(option, placings, here)
    attack = best(_attacks(hand, placings, staying, max(staying, driving.gain)))
    if attack.order:
        return attack.order
    if order := _get_free(hand, option) or _thrust(hand):
        return order
    if driving.order and driving.gain > staying:
        return driving.order
    is_hemmed_in = rig.pos[0] + rig.movement < RollingRoad.of(battle).line and not placings.has_a_way_on(here)
    return steer(hand, roads_off(battle, rig, ("east",))).order if is_hemmed_in else None


def _onward(battle: RoadBattle, rig: Rig, starts: Floats) -> tuple[Floats, Floats, np.typing.NDArray[np.intp]]:
    """One drive from each row of x, y, facing and inches moved: the same rows after it, its heading, and its start."""
    east = np.clip((180 - starts[:, 2:3]) % 360 - 180, -STEER, STEER)
    swerves = np.column_stack([np.tile(_SWERVES, (len(starts), 1)), east])
    parents = np.repeat(np.arange(len(starts)), swerves.shape[1])
    rows, headings = starts[parents], (starts[:, 2:3] + swerves).ravel()
    clear = clear_run(battle, rig, np.column_stack([rows[:, :2], headings]))
    rows[:, 2] += east[parents, 0]
    lengths = np.concatenate([clear * share for share in _SHARES])
    rows = np.tile(rows, (len(_SHARES), 1))
    headings, parents = np.tile(headings, len(_SHARES)), np.tile(parents, len(_SHARES))
    angles = np.radians(headings)
    rows[:, [0, 1, 3]] += lengths[:, None] * np.column_stack([np.cos(angles), np.sin(angles), np.ones(len(rows))])
    goes = lengths > _SHORTEST
    return rows[goes], headings[goes], parents[goes]


def _best_drive(option: Drive, placings: Placings, here: Floats) -> Play:
    """A grid suggests them, and the rules check the first."""
    battle, rig = option.battle, option.rig
    firsts, headings, _ = _onward(battle, rig, here)
    if not len(firsts):
        return Play(-np.inf, None)
    worths = placings.worths(firsts) - _AN_ACTION
    if option.fighter.actions > 1 and len((seconds := _onward(battle, rig, firsts))[0]):
        np.maximum.at(worths, seconds[2].astype(int), placings.worths(seconds[0]) - 2 * _AN_ACTION)
    found = Play(-np.inf, None)
    for row in np.argsort(-worths.round(6), kind="stable")[:_MOST_TRIED].tolist():
        length, facing = float(firsts[row, 3] - here[0, 3]), round(float(firsts[row, 2]) % 360, 1)
        order = replace(option.plan([ahead(rig.pos, float(headings[row]), length)]), facing=facing)
        run = option.as_driven(order)
        if run.course.length < _SHORTEST or option.refusal(order):
            continue
        if run.course.length > length - _NEAR_ENOUGH and not mines_met(battle, rig, run):
            return max(found, Play(float(worths[row]), order), key=lambda play: play.gain)
        short = float(placings.worths(np.array([(*run.course.end, here[0, 3] + run.course.length)]))[0])
        found = max(found, Play(short, order), key=lambda play: play.gain)
    return found


def _attacks(hand: Hand, placings: Placings, staying: float, otherwise: float) -> list[Play]:
    """Each takes both actions. Its gain is over the best that driving would do."""
    battle, plays, ram = hand.battle, [], best_ram(hand)
    if ram.order and (option := hand.one(Ram)) and not isinstance(run := option.run_at(ram.order.target), str):
        there = float(placings.worths(np.array([(*run.course.end, run.course.length)]))[0])
        plays.append(Play(there + _A_RAM * ram.gain - otherwise, ram.order))
    for drag in hand.each(Drag):
        for hooked in (battle.rigs[key] for key in drag.targets):
            shown = drag.preview(order := drag.order(hooked.id))
            back, margin = hooked.pos[0] - shown.path[-1][0], rig_margin(battle, hooked, hooked.pose)
            worth = back * _AN_INCH_DRAGGED + _DRAGGED_OFF * (0 <= margin < back and hooked.moved_turn == battle.turn)
            plays.append(Play(staying + worth * float(shown.chance("pass")) - otherwise, order))
    return plays


def _get_free(hand: Hand, option: Drive) -> Order | None:
    """Of a plank at once. A line is kept while there is road to spare, for it holds the enemy back too."""
    battle, rig = hand.battle, hand.rig
    run = option.as_driven(option.plan([ahead(rig.pos, 0.0, rig.movement)]))
    if not run.held:
        return None
    if rig.plank:
        return hand.order("lift-plank")
    is_pressed = rig_margin(battle, rig, run.course.end) < RollingRoad.of(battle).pace
    if is_pressed and any(line.target == run.held.other.id for line in rig.lines):
        return hand.order("cut-line")
    return hand.order("shake-plank") if is_pressed and run.held.other.plank == rig.id else None


def _thrust(hand: Hand) -> Order | None:
    """When two drives would not reach the pace line."""
    rig = hand.rig
    is_behind = rig.pos[0] + rig.build.hull.length + 2 * rig.movement < RollingRoad.of(hand.battle).line
    return hand.once("thrust") if is_behind and hand.fighter.actions > 1 else None
