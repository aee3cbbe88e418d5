"""The driver: the best place to end up, against a ram or a shot."""

from functools import partial

import numpy as np

from game.bots.rookie.road.attacking import best_shot, hand_to_hand, shoot
from game.bots.rookie.road.crewing import abandon, odd_jobs, work_the_gear
from game.bots.rookie.road.hand import Hand
from game.bots.rookie.road.missions import mission_of
from game.bots.rookie.road.motoring import best_ram, cast_off, drive, evade
from game.bots.rookie.road.motoring import next_at_the_wheel as on_an_errand
from game.bots.rookie.road.stakes import is_marked, prize
from game.bots.veteran.road.courses import endings
from game.bots.veteran.road.marching import get_off
from game.bots.veteran.road.parking import Parking
from game.core.orders import Order
from game.core.space import flat_distance
from game.rules.roadwar.loot import carried_by
from game.rules.roadwar.state import Fighter
from game.rules.roadwar.vehicles.movement.progress import Run
from game.rules.roadwar.vehicles.movement.ramming import Ram

_A_MINE = 1.0
_AN_ACTION = 0.01  # so that it does not shuffle for a trifle
_RAM = 1.5  # times what `rookie` makes of it, who values a life less
_THRUSTS_BEYOND = 16.0
_WORTH_A_STEADY_DECK = 0.1


def next_at_the_wheel(hand: Hand) -> Order | None:
    battle, rig = hand.battle, hand.rig
    if prize(battle, rig.side) or mission_of(battle, rig) or is_marked(battle, rig):
        return on_an_errand(hand)
    order = hand_to_hand(hand) or work_the_gear(hand) or get_off(hand).order or drive(hand, _to_the_best_place)
    return order or shoot(hand) or odd_jobs(hand) or evade(hand, partial(_will_shoot, hand)) or abandon(hand)


def _will_shoot(wheel: Hand, mate: Fighter) -> bool:
    return mate.status == "pinned" or best_shot(Hand(wheel.battle, wheel.question, mate)).gain >= _WORTH_A_STEADY_DECK


def _thrust(hand: Hand) -> Order | None:
    """In the race for the crates."""
    crates = (flat_distance(crate.pos, hand.fighter.pos) for crate in carried_by(hand.battle, ""))
    return hand.once("thrust") if hand.fighter.actions > 1 and min(crates, default=0.0) > _THRUSTS_BEYOND else None


def _to_the_best_place(hand: Hand) -> Order | None:
    battle, wheel = hand.battle, hand.fighter
    crates = (crate.pos for crate in carried_by(battle, ""))
    errand = min(crates, key=lambda pos: flat_distance(pos, wheel.pos), default=None)
    if order := (cast_off(hand, errand) if errand else None) or _thrust(hand):
        return order
    ways, ram = endings(battle, wheel), best_ram(hand)
    poses, moved = ways.poses, ways.moved
    if ram.order and (option := hand.one(Ram)) and isinstance(run := option.run_at(ram.order.target), Run):
        poses, moved = np.vstack([poses, run.course.end]), np.append(moved, moved[0] + run.course.length)
    worths = Parking(battle, wheel, poses, moved).worths()
    shot = best_shot(hand).gain
    scores = worths[: len(ways.first)] - ways.mines * _A_MINE - ways.actions * _AN_ACTION
    scores += shot * (ways.actions < wheel.actions)
    best = int(scores.argmax())
    if len(worths) > len(scores) and worths[-1] + ram.gain * _RAM > scores[best]:
        return ram.order
    if shot and ways.actions[best] < wheel.actions:
        return shoot(hand) if not ways.actions[best] else best_shot(hand).order
    orders = (ways.first[n] for n in map(int, np.argsort(-scores, kind="stable")))
    return next(order for order in orders if order is None or hand.legal(order))
