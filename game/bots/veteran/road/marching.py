"""A fighter on foot, and getting off to fetch a crate. Nothing is so deadly to him as a vehicle's front."""

import numpy as np

from game.bots.rookie.road.attacking import GOOD_SHOT, best_charge, best_shot, hand_to_hand, scour, shoot
from game.bots.rookie.road.clear_runs import from_hull
from game.bots.rookie.road.crewing import can_be_spared, mend, odd_jobs, step_off
from game.bots.rookie.road.hand import NOTHING, Hand, Play, best
from game.bots.rookie.road.marching import mount
from game.bots.rookie.road.stakes import for_the_taking, guards, is_last_round, theft
from game.bots.veteran.lanes import lanes
from game.bots.veteran.road.threats import Threats
from game.bots.veteran.road.worth import STILL_THERE, a_crate_taken, keenness, stake
from game.core.orders import Order
from game.core.space import Pos, ahead, flat_distance
from game.rules.roadwar.loot import REACH, carried_by
from game.rules.roadwar.movement.moving import Move
from game.rules.roadwar.vehicles.crews.crew import driver, empty_seats, rigs_present
from game.rules.roadwar.vehicles.crews.leaving import Dismount, too_fast
from game.rules.roadwar.vehicles.crews.seating import MountVehicle
from game.rules.roadwar.vehicles.state import Rig
from game.table.bases import gap
from game.table.surfaces import Floats

_CAUTION = 0.7
_AN_INCH_OFF = 0.09  # of what is left of a prize's worth
_A_SEAT, _A_WHEEL, _STOWING = 0.3, 2.5, 0.8
_AN_INCH_NEARER = 0.02
_GUN_RANGE = 8.0
_WORTH_A_STEP = 0.05
_ABOUT_TO_MOUNT, _ONE_MORE_MOVE = 0.2, 0.8  # of the risk at a spot, when he need not stay there
_MOST_TRIED = 4


def get_off(hand: Hand) -> Play:
    """To take an empty vehicle, or a crate that is worth the risk of standing beside it."""
    battle, fighter = hand.battle, hand.fighter
    if fighter.actions < 2 or not can_be_spared(hand) or (dismount := hand.one(Dismount)) is None:
        return NOTHING
    if (rigs := for_the_taking(battle, fighter)) and (order := step_off(hand, crates=False)):
        return Play(theft(battle, rigs[0]), order)
    rig, far = dismount.rig, fighter.movement + 1.5 + REACH
    near = [crate.pos for crate in carried_by(battle, "") if rig.shape.distance(rig.pose, crate.pos[:2]) <= far]
    orders = [order for pos in near for order in map(dismount.plan, _around(pos)) if gap(order.path[0], pos) <= REACH]
    if not orders or _would_be_stolen(hand, rig):
        return NOTHING
    points = np.array([order.path[0][:2] for order in orders])
    risks = (
        Threats(battle, fighter.side, points).on_foot()
        * (stake(battle, fighter) / 2 + a_crate_taken(battle))
        * _CAUTION
    )
    gains = (a_crate_taken(battle) - risks - _AN_INCH_NEARER * from_hull(rig.pose, rig, *points.T)).round(6)
    legal = (Play(gains[n], orders[n]) for n in np.argsort(-gains, kind="stable") if hand.legal(orders[n]))
    return best([next(legal, NOTHING)])


def _would_be_stolen(hand: Hand, rig: Rig) -> bool:
    """If he got off, by an enemy who has yet to act. That is worth more than any crate."""
    battle, fighter = hand.battle, hand.fighter
    thieves = (enemy for enemy in battle.enemies(fighter) if enemy.ready and not enemy.casualty)
    alone = len(guards(battle, rig, fighter.side)) == 1
    return alone and any(rig.step_to(thief.pos) <= 2 * thief.movement for thief in thieves)


def _around(crate: Pos) -> list[Pos]:
    return [crate, *(ahead(crate, turn, 0.9 + REACH) for turn in range(0, 360, 30))]


def peril(hand: Hand) -> float:
    """Of staying where he is, on foot."""
    fighter = hand.fighter
    felled = Threats(hand.battle, fighter.side, np.array([fighter.pos[:2]])).on_foot()[0]
    return float(felled * stake(hand.battle, fighter))


def next_on_foot(hand: Hand) -> Order | None:
    fighter = hand.fighter
    if order := mount(hand, for_the_taking(hand.battle, fighter)) or hand.order("pick-up") or hand_to_hand(hand):
        return order
    shot, charge = best_shot(hand), best_charge(hand)
    going = best((_walk(hand), *_lifts(hand)))
    if charge.order and charge.gain > shot.gain + going.gain:
        return charge.order
    if going.order and (going.gain > shot.gain / 3 if fighter.actions > 1 else going.gain > shot.gain):
        mounts = going.order.action == MountVehicle.action
        # A shot comes first, unless he needs both actions to get where he is going.
        if fighter.actions > 1 and shot.gain >= GOOD_SHOT and (mounts or going.gain < 2 * shot.gain):
            return shot.order
        return going.order
    return mend(hand, urgent=True) or scour(hand) or shoot(hand) or odd_jobs(hand)


def _rides(hand: Hand) -> list[tuple[Rig, float]]:
    """His gang's vehicles that have room, each with the worth of a seat in it."""
    battle, fighter = hand.battle, hand.fighter
    laden = bool(carried_by(battle, fighter.id))
    own = (rig for rig in rigs_present(battle) if rig.side == fighter.side and not rig.wrecked)
    return [
        (rig, _A_SEAT * bool(rig.movement) + _STOWING * laden + _A_WHEEL * (driver(battle, rig) is None))
        for rig in own
        if empty_seats(battle, rig)
    ]


def _lifts(hand: Hand) -> list[Play]:
    if "dismount" in hand.fighter.done:
        return []
    orders = [(worth, order) for rig, worth in _rides(hand) if (order := hand.order(MountVehicle.action, rig.id))]
    here = np.array([hand.fighter.pos[:2]])
    given_up = float(_errands(hand, here, hand.fighter.actions, rides=False)[0]) if orders else 0.0
    return [Play(worth + peril(hand) * _CAUTION - given_up, order) for worth, order in orders]


def _walk(hand: Hand) -> Play:
    battle, fighter = hand.battle, hand.fighter
    if (move := hand.one(Move)) is None:
        return NOTHING
    known = lanes(battle.table)
    (near,) = (np.linalg.norm(known.spot_map.points - fighter.pos, axis=1) <= move.allowance).nonzero()
    crates = [] if carried_by(battle, fighter.id) else carried_by(battle, "")
    beside = (
        pos for crate in crates for pos in _around(crate.pos) if flat_distance(pos, fighter.pos) <= move.allowance
    )
    places = [fighter.pos, *(known.spot_map.spots[spot] for spot in near), *beside]
    points = np.array(places)[:, :2]
    threats = Threats(battle, fighter.side, points)
    risks = threats.on_foot() * stake(battle, fighter) * _CAUTION
    errands = _errands(hand, points, fighter.actions - 1)
    if fighter.actions > 1:
        risks *= np.where(_boards_from(hand, points), _ABOUT_TO_MOUNT, _ONE_MORE_MOVE)
    scores = errands - risks
    if not carried_by(battle, fighter.id):
        scores -= threats.beyond(_GUN_RANGE) * _AN_INCH_NEARER * keenness(battle, fighter.side)
    gains = (scores - scores[0] - _WORTH_A_STEP).round(6)
    (better,) = (gains > 0).nonzero()
    if len(better):
        better = better[move.reach().costs(np.array(places)[better]) <= move.allowance]
    for n in better[np.argsort(-gains[better], kind="stable")[:_MOST_TRIED]]:
        if order := hand.legal(move.order(path=move.reach().path_to(places[n]) or ())):
            return Play(gains[n], order)
    return NOTHING


def _beyond_a_step(hand: Hand, rig: Rig, points: Floats) -> Floats:
    return from_hull(rig.pose, rig, *points.T) - hand.fighter.movement - 0.45


def _boards_from(hand: Hand, points: Floats) -> Floats:
    still = (rig for rig, _ in _rides(hand) if not too_fast(hand.battle, rig))
    boards: Floats = np.any([np.zeros(len(points)), *(_beyond_a_step(hand, rig, points) <= 0 for rig in still)], axis=0)
    return boards


def _errands(hand: Hand, points: Floats, actions: int, *, rides: bool = True) -> Floats:
    """The worth of the best thing that he could go on to from each point, with so many actions left."""
    battle, fighter = hand.battle, hand.fighter
    rigs = [(rig, theft(battle, rig)) for rig in for_the_taking(battle, fighter)] + (_rides(hand) if rides else [])
    aims = [(_beyond_a_step(hand, rig, points), worth, not too_fast(battle, rig)) for rig, worth in rigs]
    if not carried_by(battle, fighter.id):
        aims += [
            (np.hypot(*(points - c.pos[:2]).T) - 0.95 - REACH, a_crate_taken(battle), True)
            for c in carried_by(battle, "")
        ]
    later = STILL_THERE * (not is_last_round(battle))
    found = np.zeros(len(points))
    for beyond, worth, at_once in aims:
        now = (beyond <= (actions - 1) * fighter.movement) & (at_once and actions > 0)
        found = np.maximum(found, worth * np.where(now, 1.0, later * np.exp(-np.maximum(0.0, beyond) * _AN_INCH_OFF)))
    return found
