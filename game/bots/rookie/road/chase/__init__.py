"""On a road that rolls: keep up, close, and never get off."""

from collections.abc import Callable

from game.bots.rookie.road.attacking import GOOD_SHOT, best_charge, hand_to_hand, scour, shoot
from game.bots.rookie.road.chase.racing import race
from game.bots.rookie.road.crewing import board, mend, odd_jobs, take_the_wheel, work_the_gear
from game.bots.rookie.road.hand import Hand, Play, best
from game.bots.rookie.road.marching import mount
from game.bots.rookie.road.motoring import drive, evade
from game.bots.rookie.road.stakes import enemy_rigs
from game.core.orders import Order
from game.core.space import ahead
from game.rules.roadwar.movement.moving import Move
from game.rules.roadwar.shooting.fire_options import Fire
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.vehicles.crews.crew import rigs_present
from game.rules.roadwar.vehicles.gunnery import mounted
from game.scenarios.features.rolling_road.state import RollingRoad, walker_margin

_A_FAIR_CAST = 0.1  # the chance that a harpoon bites


def is_a_chase(battle: RoadBattle) -> bool:
    return RollingRoad.find(battle) is not None


def next_in_the_chase(hand: Hand, wariness: float = 0.0, dares: Callable[[Order], bool] = bool) -> Order | None:
    """With `wariness`, a driver also keeps out of the way of rams and boarders. `dares` judges a leap."""
    if not hand.fighter.aboard:
        return _on_foot(hand)
    if hand.drives:
        order = hand_to_hand(hand) or work_the_gear(hand) or drive(hand, lambda hand: race(hand, wariness))
        return order or shoot(hand) or odd_jobs(hand) or evade(hand)
    order = take_the_wheel(hand) or hand_to_hand(hand) or mend(hand, urgent=True) or work_the_gear(hand)
    if not order and (leap := board(hand)) and dares(leap):
        return leap
    return order or _harpoon(hand) or scour(hand) or shoot(hand) or odd_jobs(hand)


def _harpoon(hand: Hand) -> Order | None:
    """At a hull, which is how a line is made fast. One line on a vehicle is enough."""
    battle, hooked = hand.battle, {line.target for rig in hand.battle.rigs.values() for line in rig.lines}
    guns = (fire for fire in hand.each(Fire) if (found := mounted(battle, fire.gun.key)) and found[1].mount.line)
    hulls = [rig.id for rig in enemy_rigs(battle, hand.fighter) if rig.id not in hooked]
    shots = ((fire, fire.order(hull)) for fire in guns for hull in hulls if not fire.refusal(fire.order(hull)))
    bites, order = best(
        Play(float(odds.chance), order) for fire, order in shots for odds in fire.odds(order) if odds.key == "wound"
    )
    return hand.order("aim") or order if bites >= _A_FAIR_CAST else None


def _on_foot(hand: Hand) -> Order | None:
    """Any ride will do. Without one he fights while he can, and runs when he must."""
    battle, fighter = hand.battle, hand.fighter
    if order := mount(hand, [rig for rig in rigs_present(battle) if rig.movement]) or hand_to_hand(hand):
        return order
    if -fighter.movement * fighter.actions <= walker_margin(battle, fighter.pos) < 0 and (order := _run(hand)):
        return order
    return best_charge(hand).order or shoot(hand, GOOD_SHOT / 4) or _run(hand) or shoot(hand)


def _run(hand: Hand) -> Order | None:
    if (move := hand.one(Move)) is None:
        return None
    orders = (move.plan([ahead(hand.fighter.pos, way, move.allowance - 0.01)]) for way in (0, 30, -30))
    return hand.question.first_legal(order for order in orders if order.path)
