"""The driver: the best place to end up, against a ram, a drag or a shot; and who of the crew should act first."""

from collections.abc import Iterator, Mapping
from functools import partial

import numpy as np

from game.bots.road.chores import SPARE
from game.bots.road.courses import ACTIONS, FIRST, MINES, MOVED, Courses, standing_still
from game.bots.road.fighting import ramming
from game.bots.road.ground import between_hulls, could_ram, turn_to
from game.bots.road.outlook import Hand
from game.bots.road.parking import Parking
from game.bots.search import Candidate
from game.core.orders import Order
from game.core.space import ahead, flat_distance
from game.rules.roadwar.state import Fighter
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.movement.dragging import Drag
from game.rules.roadwar.vehicles.movement.driving import STEER, Drive, Evade
from game.rules.roadwar.vehicles.movement.ramming import REACH, Ram
from game.rules.roadwar.vehicles.state import Rig
from game.scenarios.plot.areas import from_edge
from game.table.motion.clearance import Clearance
from game.table.surfaces import Floats
from game.table.terrain import BASE_RADIUS

_IF_ALL_GOES_WELL = 0.8  # of what the tables promise a passenger at the end of a drive
_A_MINE = 0.4
_MOST_TRIED = 5
_HELD_FAST = 0.2  # of what it is worth to stop a rig that is running, for keeping a line or a plank on it
_AN_INCH_DRAGGED = 0.05  # of the same
_IN_THEIR_SIGHTS = 24.0


def driving(hand: Hand, shot: Candidate, mates: Mapping[str, Candidate]) -> Iterator[Candidate]:
    """`mates` has the best that each of the crew could do now. Whoever would do no better afterward goes first."""
    if (drive := hand.open(Drive)) is None:
        yield Candidate(hand.outlook.stall(hand.rig) * _HELD_FAST, hand.order("shake-plank"))
        return
    if not mates and _wants_thrust(hand) and hand.is_legal(thrust := hand.order("thrust")):
        yield Candidate(np.inf, thrust)  # nobody waits on the plan, so none is made until its speed is known
        return
    courses = Courses(hand, drive)
    runs = list(rams(hand, courses.room))
    endings = np.vstack([courses.endings, *(ending for ending, _ in runs)])
    parking = Parking(hand, endings, courses.room)
    planned = parking.waiting if hand.outlook.style.foresees else ()
    after, now = {each.id: _IF_ALL_GOES_WELL * parking.chances_for(each) for each in planned}, {}
    for mate, play in mates.items():  # one who has to get up first has had no shot weighed
        now[mate] = max(play.gain, after[mate][0] * hand.battle.fighters[mate].prone)
        after[mate] = np.append(now[mate], np.maximum(after[mate][1:], now[mate]))
    worths = sum(after.values(), parking.worths()) - _A_MINE * endings[:, MINES] - SPARE * endings[:, ACTIONS]
    gains = (worths - worths[0] + shot.gain * (endings[:, ACTIONS] < hand.fighter.actions)).round(6)
    drives, ram_gains = gains[: len(courses.endings)], gains[len(courses.endings) :] + [ram.gain for _, ram in runs]
    held = np.where(_is_allowed(hand, courses.endings), drives, -np.inf)
    best = int(held.argmax())
    most, row = max([(held[best], best), *((gain, len(drives) + n) for n, gain in enumerate(ram_gains))])
    yield from (Candidate(most + 1 + gain, mates[mate].order) for mate, gain in now.items() if gain >= after[mate][row])
    if _wants_thrust(hand):
        yield Candidate(most + SPARE, hand.order("thrust"))
    yield from (Candidate(gain, ram.order) for gain, (_, ram) in zip(ram_gains, runs, strict=True))
    yield from _getting_free(hand, drives.max() - held[best], held[best])
    yield from _drags(hand)
    if best and shot.gain and endings[best, ACTIONS] < hand.fighter.actions:
        yield Candidate(held[best], shot.order)  # while the deck is steady
    if best:
        yield Candidate(held[best], partial(_first_action, courses, held))


def evading(hand: Hand) -> Iterator[Candidate]:
    """Not if it would spoil the aim of crew who have yet to shoot."""
    outlook, wheel = hand.outlook, hand.fighter
    near = [flat_distance(each.pos, wheel.pos) for each in outlook.enemies]
    gunners = (each for each in outlook.crew(hand.rig) if each.ready and each is not wheel)
    has_a_shot = (gun.at(min(near), 0) for each in gunners for gun in outlook.batteries(each))
    if near and min(near) <= _IN_THEIR_SIGHTS and not any(has_a_shot):
        yield Candidate(SPARE / 2, hand.order(Evade.action))


def _first_action(courses: Courses, gains: Floats) -> Order | None:
    """Of the best ending whose first action goes as planned; failing that, one that gets somewhere."""
    ranked = np.argsort(-gains, kind="stable")[: int((gains > gains[0]).sum())]
    _, places = np.unique(courses.endings[ranked, FIRST], return_index=True)
    fallback = None
    for row in ranked[np.sort(places)[:_MOST_TRIED]].tolist():
        order, as_planned = courses.order(row)
        if order and as_planned:
            return order
        fallback = fallback or order
    return fallback


def rams(hand: Hand, room: Clearance) -> Iterator[tuple[Floats, Candidate]]:
    """Each that looks likely, with where it would end."""
    outlook, rig, start = hand.outlook, hand.rig, standing_still(hand)[0]
    units: list[Rig | Fighter] = [*outlook.rigs, *hand.battle.on_foot()]
    for victim in (each for each in units if each.side != rig.side and hand.fighter.actions > 1):
        bulk = victim.build.hull.length / 2 if isinstance(victim, Rig) else BASE_RADIUS
        short = flat_distance(rig.pos, victim.pos) - rig.build.hull.length / 2 - bulk
        if short > rig.movement + REACH or abs(turn := float(turn_to(start, *victim.pos[:2]))) > 2 * STEER:
            continue
        clear = could_ram(room, rig, start[None, :MOVED], np.array([victim.pos[:2]]), bulk)[0]
        if clear and (gain := ramming(outlook, hand.fighter, victim)) > 0:
            facing, length = rig.facing + min(max(turn, -STEER), STEER), min(max(0.0, short), rig.movement)
            ending = (*ahead(rig.pos, facing, length)[:2], facing, start[MOVED] + length, 0, hand.fighter.actions, 0)
            yield np.array(ending), Candidate(gain, hand.order(Ram.action, victim.id))


def _is_allowed(hand: Hand, endings: Floats) -> Floats:
    """By the lines and planks that hold it."""
    allowed = np.ones(len(endings), bool)
    for hold in points.HOLDS.gather(hand.battle, hand.rig):
        gaps = between_hulls(endings, hand.rig, hold.other)
        within = gaps <= max(hold.length, gaps[0])
        allowed &= within & within[endings[:, FIRST].astype(int)]
    return allowed


def _getting_free(hand: Hand, freedom: float, otherwise: float) -> Iterator[Candidate]:
    """Its own line or plank is kept while that holds the enemy back by more."""
    outlook, rig = hand.outlook, hand.rig
    ties = {"cut-line": [line.target for line in rig.lines], "lift-plank": [rig.plank] * bool(rig.plank)}
    for action, held in ties.items():
        others = (hand.battle.rigs[each] for each in held)
        kept = sum(_HELD_FAST * outlook.stall(r) for r in others if r.side != rig.side and outlook.is_running(r))
        if held and freedom > kept + SPARE:
            yield Candidate(otherwise + freedom, hand.order(action))
    if freedom and any(other.plank == rig.id for other in outlook.rigs):
        yield Candidate(freedom / 2 - outlook.wreck(rig) / (2 + 2 * rig.hull.wounds), hand.order("shake-plank"))


def _drags(hand: Hand) -> Iterator[Candidate]:
    """Back from where it is running to."""
    outlook, table = hand.outlook, hand.battle.table
    for drag in (each for each in hand.offered(Drag) if hand.rig.lines and not each.barred):
        for hooked in (hand.battle.rigs[key] for key in drag.targets):
            shown, aim = drag.preview(order := drag.order(hooked.id)), outlook.way_out(hooked)
            edges = aim.edges if aim else ("east",) if outlook.drift else ()
            gained = (from_edge(table, edge, shown.path[-1]) - from_edge(table, edge, hooked.pos) for edge in edges)
            back = min(gained, default=0.0)
            odds = 2 * float(shown.chance("pass")) - 1  # a failure drags it instead
            yield Candidate(odds * (back * _AN_INCH_DRAGGED * outlook.stall(hooked) + SPARE), order)


def _wants_thrust(hand: Hand) -> bool:
    """When two drives would not get it there."""
    outlook, rig = hand.outlook, hand.rig
    if hand.fighter.actions < 2 or "thrust" in hand.fighter.done:
        return False
    if outlook.drift:
        return rig.pos[0] + rig.build.hull.length + 2 * rig.movement < outlook.drift.front
    wanted = (flat_distance(each.place, rig.pos) for each in outlook.errands_of(rig) if each.job != "guard")
    return bool(outlook.way_out(rig)) or min(wanted, default=0.0) > 2 * rig.movement
