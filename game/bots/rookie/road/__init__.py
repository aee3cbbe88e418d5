"""`rookie` in Road War. Every question but the activation has a sound default, which it takes."""

from game.bots.rookie.road.crewing import next_aboard, stops_first
from game.bots.rookie.road.hand import Hand
from game.bots.rookie.road.marching import next_on_foot
from game.bots.rookie.road.motoring import next_at_the_wheel
from game.bots.rookie.road.stakes import is_running
from game.core.orders import Order
from game.core.questions import Question
from game.core.space import bearing, flat_distance
from game.rules.roadwar.shooting.sight import nearest_enemy
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.turn.action_phase import compelled
from game.rules.roadwar.turn.activation import may_act
from game.rules.roadwar.vehicles.state import DRIVER_SEAT


def next_on_the_road(battle: RoadBattle, question: Question) -> Order | None:
    """None ends an activation that has begun."""
    if question.topic != "activation":
        return None
    ready = may_act(battle)
    first = min(ready, key=lambda each: _urgency(battle, each))
    if battle.acting == first.id and (order := _next_action(Hand(battle, question, first))):
        return order
    crew = [each for each in ready if first.seat and each.seat and each.aboard == first.aboard]
    hands = [Hand(battle, question, each) for each in (ready if battle.group else crew or [first])]
    hands = sorted((hand for hand in hands if hand.fighter.id != battle.acting), key=lambda hand: not hand.drives)
    # A moving vehicle spoils the aim and cannot be stepped off, so the driver lets others go first.
    early = (hand for hand in hands[1:] if hands[0].drives and stops_first(hand))
    for queue in (early, hands):
        if order := next(filter(None, map(_next_action, queue)), None):
            return order
    return None if battle.group else sit_out(hands[0])


def _urgency(battle: RoadBattle, fighter: Fighter) -> tuple[bool, bool, bool, float]:
    """Whoever is nearest to trouble acts before it strikes. The fallen go last."""
    enemy, rig = nearest_enemy(battle, fighter), battle.rigs.get(fighter.aboard)
    running = bool(rig and is_running(battle, rig))
    apart = flat_distance(fighter.pos, enemy.pos) if enemy else 0.0
    return (fighter.id != battle.acting, fighter.casualty, not running, apart)


def _next_action(hand: Hand) -> Order | None:
    fighter = hand.fighter
    if action := only_action(hand):
        return hand.order(action)
    if not fighter.aboard:
        return next_on_foot(hand)
    return next_at_the_wheel(hand) if fighter.seat == DRIVER_SEAT else next_aboard(hand)


def only_action(hand: Hand) -> str:
    """What the fighter must do before anything else; empty if there is a choice."""
    if forced := compelled(hand.battle, hand.fighter):
        return forced.action
    if hand.fighter.broken:
        return "wait"
    return "stand-up" if hand.fighter.prone or hand.fighter.held else ""


def sit_out(hand: Hand) -> Order | None:
    enemy = nearest_enemy(hand.battle, hand.fighter)
    facing = round(bearing(hand.fighter.pos, enemy.pos), 1) if enemy else hand.fighter.facing
    return hand.order("wait") or hand.order("face", facing=facing)
