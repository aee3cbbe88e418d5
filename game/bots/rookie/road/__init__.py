"""`rookie` in Road War. Every question but the activation has a sound default, which it takes."""

from collections.abc import Callable
from itertools import chain

from game.bots.rookie.road.aims import way_out
from game.bots.rookie.road.chase import is_a_chase, next_in_the_chase
from game.bots.rookie.road.crewing import next_aboard, stops_first
from game.bots.rookie.road.hand import Hand
from game.bots.rookie.road.marching import next_on_foot
from game.bots.rookie.road.motoring import next_at_the_wheel
from game.core.orders import Order
from game.core.questions import Question
from game.core.space import bearing, flat_distance
from game.rules.roadwar.shooting.sight import nearest_enemy
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.turn.action_phase import compelled
from game.rules.roadwar.turn.activation import may_act


def next_on_the_road(battle: RoadBattle, question: Question) -> Order | None:
    """None ends an activation that has begun."""
    if question.topic != "activation":
        return None
    ready = may_act(battle)
    first = min(ready, key=lambda each: _urgency(battle, each))
    if battle.acting == first.id and (order := _next_action(Hand(battle, question, first))):
        return order
    crew = [each for each in ready if first.seat and each.seat and each.aboard == first.aboard]
    group = (each for each in (ready if battle.group else crew or [first]) if each.id != battle.acting)
    return next_of([Hand(battle, question, each) for each in group], _next_action, lambda hand, _: stops_first(hand))


def next_of(
    hands: list[Hand], action: Callable[[Hand], Order | None], goes_first: Callable[[Hand, Hand], bool]
) -> Order | None:
    """A moving vehicle spoils the aim and cannot be stepped off, so the driver lets some go first."""
    hands = sorted(hands, key=lambda hand: not hand.drives)
    able = (hand for hand in hands[1:] if hands[0].drives and not (hand.fighter.prone or hand.fighter.broken))
    queue = chain((hand for hand in able if goes_first(hand, hands[0])), hands)
    order = next(filter(None, map(action, queue)), None)
    return _sit_out(hands[0]) if hands and not order and not hands[0].battle.group else order


def _urgency(battle: RoadBattle, fighter: Fighter) -> tuple[bool, bool, bool, bool, float]:
    """Whoever is nearest to trouble acts before it strikes. Runners board before their rig goes. The fallen go last."""
    enemy, rig = nearest_enemy(battle, fighter), battle.rigs.get(fighter.aboard)
    running = way_out(battle, rig or fighter) is not None
    apart = flat_distance(fighter.pos, enemy.pos) if enemy else 0.0
    return (fighter.id != battle.acting, fighter.casualty, not running, running and rig is not None, apart)


def _next_action(hand: Hand) -> Order | None:
    if action := only_action(hand):
        return hand.order(action)
    if is_a_chase(hand.battle):
        return next_in_the_chase(hand)
    if not hand.fighter.aboard:
        return next_on_foot(hand)
    return next_at_the_wheel(hand) if hand.drives else next_aboard(hand)


def only_action(hand: Hand) -> str:
    """What the fighter must do before anything else; empty if there is a choice."""
    if forced := compelled(hand.battle, hand.fighter):
        return forced.action
    if hand.fighter.broken:
        return "wait"
    return "stand-up" if hand.fighter.prone or hand.fighter.held else ""


def _sit_out(hand: Hand) -> Order | None:
    enemy = nearest_enemy(hand.battle, hand.fighter)
    facing = round(bearing(hand.fighter.pos, enemy.pos), 1) if enemy else hand.fighter.facing
    return hand.order("wait") or hand.order("face", facing=facing)
