"""`veteran` in Road War. Every question but the activation has a sound default, which it leaves to `rookie`."""

from game.bots.position import Position
from game.bots.rookie.road import sit_out
from game.bots.rookie.road.attacking import best_shot
from game.bots.rookie.road.crewing import mend, next_aboard, step_off
from game.bots.rookie.road.hand import Hand
from game.bots.rookie.road.marching import next_on_foot
from game.bots.rookie.road.stakes import for_the_taking, nearest_enemy, prize
from game.bots.veteran.road.driving import next_at_the_wheel
from game.core.orders import Order
from game.core.space import flat_distance
from game.rules.roadwar.action_phase import compelled
from game.rules.roadwar.activation import may_act
from game.rules.roadwar.loot import carried_by
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles.crew import crew

_WORTH_SHOOTING_FIRST = 0.08


def next_on_the_road(position: Position) -> Order | None:
    battle: RoadBattle = position.state
    question = position.question
    if question.topic != "activation" or prize(battle):
        return None
    end = next(option.order() for option in question.options if option.ends_phase)
    ready = may_act(battle)
    first = min(ready, key=lambda each: _urgency(battle, each))
    if battle.acting == first.id and (order := _next_action(Hand(battle, question, first))):
        return order
    mates = [each for each in ready if first.seat and each.seat and each.aboard == first.aboard]
    hands = [Hand(battle, question, each) for each in (ready if battle.group else mates or [first])]
    hands = sorted((hand for hand in hands if hand.fighter.id != battle.acting), key=lambda hand: not hand.drives)
    early = [hand for hand in hands[1:] if hands[0].drives and _goes_first(hand)]
    for hand in (*early, *hands):
        if order := _next_action(hand):
            return order
    return end if battle.group else sit_out(hands[0])


def _goes_first(hand: Hand) -> bool:
    """A moving vehicle spoils the aim and cannot be stepped off."""
    if hand.fighter.prone:
        return False
    if mend(hand, urgent=True) or step_off(hand):
        return True
    return not _pickings_within(hand.battle, hand.fighter, 15.0) and best_shot(hand).gain >= _WORTH_SHOOTING_FIRST


def _pickings_within(battle: RoadBattle, fighter: Fighter, inches: float) -> float:
    rigs = sum(flat_distance(rig.pos, fighter.pos) <= inches + 4 for rig in for_the_taking(battle, fighter))
    return 3 * rigs + sum(flat_distance(crate.pos, fighter.pos) <= inches for crate in carried_by(battle, ""))


def _urgency(battle: RoadBattle, fighter: Fighter) -> tuple[bool, bool, float, float]:
    """First whoever can take something, then whoever wants a lift, then whoever is nearest to trouble."""
    enemy, rig = nearest_enemy(battle, fighter), battle.rigs.get(fighter.aboard)
    if rig:
        takes = min(3 * (len(crew(battle, rig)) - 1), _pickings_within(battle, fighter, 10.0) + _pickings_within(battle, fighter, 15.0)) / 2
    else:
        takes = _pickings_within(battle, fighter, 7.0) * (not carried_by(battle, fighter.id))
        takes += 0.4 * bool(carried_by(battle, fighter.id))
    apart = flat_distance(fighter.pos, enemy.pos) if enemy else 0.0
    return (fighter.id != battle.acting, fighter.casualty, -takes, apart)


def _next_action(hand: Hand) -> Order | None:
    fighter = hand.fighter
    if forced := compelled(hand.battle, fighter):
        return hand.order(forced.action)
    if fighter.prone or fighter.held:
        return hand.order("stand-up")
    if not fighter.aboard:
        return next_on_foot(hand)
    return next_at_the_wheel(hand) if hand.drives else next_aboard(hand)
