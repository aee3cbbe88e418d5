"""A fighter on foot."""

import numpy as np

from game.bots.rookie.road.aims import open_aims, to_the_edge, way_out, worth_of
from game.bots.rookie.road.attacking import GOOD_SHOT, best_charge, best_shot, hand_to_hand, scour, shoot
from game.bots.rookie.road.crewing import mend, odd_jobs
from game.bots.rookie.road.errands import WALKING_DISTANCE, go_on, is_there, run_for_the_edge, step
from game.bots.rookie.road.hand import Hand
from game.bots.rookie.road.missions import Mission, mission_of
from game.bots.rookie.road.stakes import for_the_taking, heading_of, is_marked, is_running, prize
from game.bots.rookie.spot_map import spot_map
from game.core.orders import Order
from game.core.space import Pos, ahead, bearing, flat_distance
from game.rules.roadwar.loot import REACH, carried_by
from game.rules.roadwar.movement.moving import Move, TakeCover
from game.rules.roadwar.shooting.sight import nearest_enemy
from game.rules.roadwar.vehicles.crews.crew import driver, empty_seats, rigs_present
from game.rules.roadwar.vehicles.crews.seating import MountVehicle
from game.rules.roadwar.vehicles.state import Rig

_WORTH_A_DETOUR = 4  # moves
_COVER = 2.5  # inches of progress that it is worth
_CLOSE_ENOUGH = 4.0
_IN_RANGE = 24.0
_MOST_TRIED = 3


def has_an_errand(hand: Hand) -> bool:
    return bool(way_out(hand.battle, hand.fighter) or mission_of(hand.battle, hand.fighter))


def next_on_foot(hand: Hand) -> Order | None:
    battle, fighter = hand.battle, hand.fighter
    if order := hand.order("cut-free"):
        return order
    if aim := way_out(battle, fighter):
        far = to_the_edge(battle, fighter, aim) > 2 * fighter.movement
        order = hand_to_hand(hand) or (_hitch_a_lift(hand) if far else None) or run_for_the_edge(hand, aim)
        return order or shoot(hand)
    mission = mission_of(battle, fighter)
    return _on_a_mission(hand, mission) if mission else _in_the_fight(hand)


def _hitch_a_lift(hand: Hand) -> Order | None:
    """On one of his side's that can still go, if it is within a move and a step."""
    battle, fighter = hand.battle, hand.fighter
    own = (
        rig for rig in rigs_present(battle) if rig.side == fighter.side and rig.movement and empty_seats(battle, rig)
    )
    rigs = sorted(
        (*own, *(r for r in for_the_taking(battle, fighter) if r.movement)), key=lambda r: r.step_to(fighter.pos)
    )
    if not rigs or (order := mount(hand, rigs)) or rigs[0].step_to(fighter.pos) > 2 * fighter.movement:
        return order if rigs else None
    move, beside = hand.one(Move), rigs[0].shape.nearest(rigs[0].pose, fighter.pos[:2], REACH)
    return step(move, (*beside, rigs[0].pos[2])) if move else None


def _on_a_mission(hand: Hand, mission: Mission) -> Order | None:
    """Ground that he holds is not left for a ride or a charge."""
    battle, fighter, there = hand.battle, hand.fighter, is_there(hand, mission)
    if there and mission.job == "hold":
        return hand.order("pick-up") or hand_to_hand(hand) or scour(hand) or shoot(hand) or odd_jobs(hand)
    far = flat_distance(fighter.pos, mission.place) > WALKING_DISTANCE and "dismount" not in fighter.done
    own = [rig for rig in rigs_present(battle) if rig.side == fighter.side and not rig.wrecked]
    free = [*for_the_taking(battle, fighter), *(rig for rig in own if driver(battle, rig) is None)]
    wanted = [rig for rig in free if worth_of(battle, rig, "exit", "capture")]
    lifts = [
        r for r in (*free, *own) if r.movement and (far or is_running(battle, r) or carried_by(battle, fighter.id))
    ]
    picks_up = mission.job == "fetch" or any(aim.side == fighter.side for aim in open_aims(battle, "keep"))
    presses_on = mission.job in ("hold", "fetch") and (fighter.actions < 2 or mission.aim.side == fighter.side)
    return (
        mount(hand, wanted)
        or (hand.order("pick-up") if picks_up else None)
        or hand_to_hand(hand)
        or mount(hand, lifts)
        or mend(hand, urgent=True)
        or (shoot(hand, 3 * GOOD_SHOT) or go_on(hand, mission) if presses_on else None)
        or scour(hand)
        or _charge(hand)
        or shoot(hand, GOOD_SHOT if fighter.actions > 1 else GOOD_SHOT / 4)
        or odd_jobs(hand)
        or go_on(hand, mission)
        or shoot(hand)
    )


def _in_the_fight(hand: Hand) -> Order | None:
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
    idle = not _errands(hand) and (enemy is None or flat_distance(enemy.pos, fighter.pos) > WALKING_DISTANCE)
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
    return step(move, place) if move and place else None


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
    return next(filter(None, (step(walk, spot) for spot in spots)), None)


def _advance(hand: Hand) -> Order | None:
    """From cover to cover, toward the prize or else the nearest enemy."""
    battle, fighter = hand.battle, hand.fighter
    enemy, quarry, move = nearest_enemy(battle, fighter), prize(battle, fighter.side), hand.one(Move)
    if not enemy or not move or carried_by(battle, fighter.id) or is_marked(battle, fighter):
        return None
    goal = ahead(quarry.pos, heading_of(battle, quarry), quarry.movement) if quarry else enemy.pos
    if flat_distance(fighter.pos, goal) <= _CLOSE_ENOUGH:
        return None
    known = spot_map(battle.table)
    (near,) = (np.linalg.norm(known.points - fighter.pos, axis=1) <= move.allowance).nonzero()
    to_go = np.maximum(known.distances([goal])[near], _CLOSE_ENOUGH)
    ranked = near[np.argsort(to_go - _COVER * known.sheltered(near, fighter.pos, enemy.pos), kind="stable")]
    straight = ahead(fighter.pos, bearing(fighter.pos, goal), move.allowance)
    spots = (*(known.spots[index] for index in ranked[:_MOST_TRIED]), straight)
    return next(filter(None, (step(move, spot) for spot in spots)), None)
