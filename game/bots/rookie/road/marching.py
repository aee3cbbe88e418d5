"""A fighter on foot."""

import numpy as np

from game.bots.rookie.road.attacking import GOOD_SHOT, best_charge, best_shot, hand_to_hand, scour, shoot
from game.bots.rookie.road.crewing import mend, odd_jobs
from game.bots.rookie.road.hand import Hand
from game.bots.rookie.road.stakes import for_the_taking, prize
from game.bots.rookie.spot_map import spot_map
from game.core.orders import Order
from game.core.space import Pos, ahead, bearing, flat_distance
from game.rules.roadwar.loot import REACH, carried_by
from game.rules.roadwar.movement.moving import Move, TakeCover, Walk
from game.rules.roadwar.shooting.sight import nearest_enemy
from game.rules.roadwar.vehicles.crews.crew import driver
from game.rules.roadwar.vehicles.crews.seating import MountVehicle
from game.rules.roadwar.vehicles.state import Rig

_WORTH_A_DETOUR = 4  # moves
_A_LONG_WALK = 14.0
_COVER = 2.5  # inches of progress that it is worth
_CLOSE_ENOUGH = 4.0
_IN_RANGE = 24.0
_MOST_TRIED = 3
_A_STEP = 0.5


def next_on_foot(hand: Hand) -> Order | None:
    return (
        mount(hand, for_the_taking(hand.battle, hand.fighter))
        or hand.order("pick-up")
        or hand_to_hand(hand)
        or mount(hand, _rides(hand))
        or mend(hand, urgent=True)
        or _fetch(hand)
        or scour(hand)
        or _charge(hand)
        or shoot(hand, GOOD_SHOT if hand.fighter.actions > 1 else GOOD_SHOT / 4)
        or odd_jobs(hand)
        or _lie_low(hand)
        or _advance(hand)
        or shoot(hand)
    )


def mount(hand: Hand, rigs: list[Rig]) -> Order | None:
    return hand.question.first_legal(Order(MountVehicle.action, hand.fighter.id, rig.id) for rig in rigs)


def _rides(hand: Hand) -> list[Rig]:
    """A vehicle that wants a driver; or any, to stow a crate or to save a long walk."""
    battle, fighter = hand.battle, hand.fighter
    if "dismount" in fighter.done:
        return []
    enemy = nearest_enemy(battle, fighter)
    idle = not _errands(hand) and (enemy is None or flat_distance(enemy.pos, fighter.pos) > _A_LONG_WALK)
    wants_a_lift = idle or bool(carried_by(battle, fighter.id))
    own = (rig for rig in battle.rigs.values() if rig.side == fighter.side and rig.movement)
    return [rig for rig in own if wants_a_lift or driver(battle, rig) is None]


def _errands(hand: Hand) -> list[Pos]:
    """Empty vehicles and loose crates within a walk."""
    battle, fighter = hand.battle, hand.fighter
    idle = [r for r in battle.rigs.values() if r.side == fighter.side and r.movement and driver(battle, r) is None]
    rigs = (rig for rig in (*for_the_taking(battle, fighter), *idle) if rig.on_table)
    places = [(*rig.shape.nearest(rig.pose, fighter.pos[:2], REACH), rig.pos[2]) for rig in rigs]
    if not carried_by(battle, fighter.id):
        places += [crate.pos for crate in carried_by(battle, "")]
    return [pos for pos in places if flat_distance(pos, fighter.pos) <= _WORTH_A_DETOUR * fighter.movement]


def _fetch(hand: Hand) -> Order | None:
    here = hand.fighter.pos
    place = min(_errands(hand), key=lambda pos: flat_distance(pos, here), default=None)
    move = hand.one(Move)
    return _step(move, place) if move and place else None


def _charge(hand: Hand) -> Order | None:
    charge = best_charge(hand)
    return charge.order if charge.order and charge.gain > best_shot(hand).gain else None


def _lie_low(hand: Hand) -> Order | None:
    """Whoever has a crate to keep, or has fired and has an action left, gets behind something."""
    battle, fighter = hand.battle, hand.fighter
    enemy, laden = nearest_enemy(battle, fighter), bool(carried_by(battle, fighter.id))
    if not enemy or flat_distance(enemy.pos, fighter.pos) > _IN_RANGE or not (laden or "shoot" in fighter.done):
        return None
    walk = hand.one(TakeCover) if laden and fighter.actions == 1 else hand.one(Move)
    if walk is None:
        return None
    known = spot_map(battle.table)
    apart = np.linalg.norm(known.points - fighter.pos, axis=1)
    (near,) = (apart <= walk.allowance).nonzero()
    covered = near[known.sheltered(near, fighter.pos, enemy.pos) > 0]
    spots = (known.spots[index] for index in sorted(covered, key=lambda index: apart[index])[:_MOST_TRIED])
    return next(filter(None, (_step(walk, spot) for spot in spots)), None)


def _advance(hand: Hand) -> Order | None:
    """From cover to cover, toward the prize or else the nearest enemy."""
    battle, fighter = hand.battle, hand.fighter
    enemy, quarry, move = nearest_enemy(battle, fighter), prize(battle), hand.one(Move)
    if not enemy or not move or carried_by(battle, fighter.id):
        return None
    goal = ahead(quarry.pos, 0.0, quarry.movement) if quarry else enemy.pos
    if flat_distance(fighter.pos, goal) <= _CLOSE_ENOUGH:
        return None
    known = spot_map(battle.table)
    (near,) = (np.linalg.norm(known.points - fighter.pos, axis=1) <= move.allowance).nonzero()
    to_go = np.maximum(known.distances([goal])[near], _CLOSE_ENOUGH)
    ranked = near[np.argsort(to_go - _COVER * known.sheltered(near, fighter.pos, enemy.pos), kind="stable")]
    straight = ahead(fighter.pos, bearing(fighter.pos, goal), move.allowance)
    spots = (*(known.spots[index] for index in ranked[:_MOST_TRIED]), straight)
    return next(filter(None, (_step(move, spot) for spot in spots)), None)


def _step(walk: Walk, spot: Pos) -> Order | None:
    order = walk.plan([spot])
    goes = order.path and flat_distance(order.path[-1], walk.fighter.pos) > _A_STEP
    return order if goes and not walk.refusal(order) else None
