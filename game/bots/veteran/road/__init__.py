"""`veteran` in Road War. Every question but the activation has a sound default, which it leaves to `rookie`."""

from functools import partial

from game.bots.lookahead import Lookahead
from game.bots.position import Position, ending
from game.bots.rookie.road import next_of, only_action
from game.bots.rookie.road.aims import way_out
from game.bots.rookie.road.attacking import best_shot, hand_to_hand, scour, shoot
from game.bots.rookie.road.chase import is_a_chase, next_in_the_chase
from game.bots.rookie.road.crewing import abandon, board, mend, odd_jobs, take_the_wheel, work_the_gear
from game.bots.rookie.road.errands import get_off_for_it
from game.bots.rookie.road.hand import Hand
from game.bots.rookie.road.marching import has_an_errand
from game.bots.rookie.road.marching import next_on_foot as on_an_errand
from game.bots.rookie.road.motoring import best_ram
from game.bots.rookie.road.stakes import for_the_taking, is_running, theft
from game.bots.veteran.road.chances import lead
from game.bots.veteran.road.driving import next_at_the_wheel
from game.bots.veteran.road.marching import get_off, next_on_foot, peril
from game.bots.veteran.road.worth import a_crate_taken
from game.core.orders import Order
from game.core.space import flat_distance
from game.rules.roadwar.loot import carried_by
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.turn.action_phase import compelled
from game.rules.roadwar.turn.activation import may_act

_WORTH_SHOOTING_FIRST = 0.08
_A_CREEP_AND_A_STEP = 13.0
_A_WALK = 7.0
_A_SPARE_TURN = 0.1  # spending it first lets the vehicles see more of the enemy's moves
_THE_GETAWAY = 10.0
_CAN_WAIT = 0.3  # of a shot's worth: the target will mostly still be there
_FUTURES = 16
_WARINESS = 0.6  # in a chase


def next_on_the_road(position: Position) -> Order | None:
    battle: RoadBattle = position.state
    question = position.question
    if question.topic != "activation":
        return None
    hands = [Hand(battle, question, fighter) for fighter in may_act(battle)]
    acting = next((hand for hand in hands if hand.fighter.id == battle.acting), None)
    if acting and (order := _next_action(position, acting)):
        return order
    hands = [hand for hand in hands if hand is not acting]
    order = next_of(hands if battle.group else _most_pressing(hands), partial(_next_action, position), _goes_first)
    return order or (ending(question) if battle.group else None)


def _most_pressing(hands: list[Hand]) -> list[Hand]:
    """A crew, or one fighter: whoever has most to lose by waiting."""
    groups: dict[str, list[Hand]] = {}
    for hand in hands:
        groups.setdefault(hand.fighter.aboard if hand.fighter.seat else hand.fighter.id, []).append(hand)
    if len(groups) == 1:
        return hands
    return max(groups.values(), key=lambda group: round(sum(map(_at_stake, group)), 6))


def _at_stake(hand: Hand) -> float:
    battle, fighter = hand.battle, hand.fighter
    if fighter.casualty or compelled(battle, fighter):
        return _A_SPARE_TURN
    if fighter.aboard and (fighter.prone or fighter.broken):
        return 0.0
    if hand.drives:
        return _THE_GETAWAY if is_running(battle, hand.rig) else best_ram(hand).gain
    if fighter.aboard:
        return max(get_off(hand).gain, _pickings(hand, _A_CREEP_AND_A_STEP) / 2, best_shot(hand).gain * _CAN_WAIT)
    if way_out(battle, fighter):
        return 2 * _THE_GETAWAY  # he boards before his ride goes
    return _A_SPARE_TURN + peril(hand) + _pickings(hand, _A_WALK)


def _pickings(hand: Hand, inches: float) -> float:
    """The worth of the best thing that he could take, this near."""
    battle, fighter = hand.battle, hand.fighter
    found = [(rig.pos, theft(battle, rig), 2 * inches) for rig in for_the_taking(battle, fighter)]
    found += [
        (crate.pos, a_crate_taken(battle), inches)
        for crate in carried_by(battle, "")
        if not carried_by(battle, fighter.id)
    ]
    return max((worth for pos, worth, reach in found if flat_distance(pos, fighter.pos) <= reach), default=0.0)


def _goes_first(hand: Hand, wheel: Hand) -> bool:
    if mend(hand, urgent=True) or get_off_for_it(hand) or get_off(hand).gain > best_shot(hand).gain:
        return True
    creeps = _pickings(hand, _A_CREEP_AND_A_STEP) or best_ram(wheel).gain > 1
    return not creeps and best_shot(hand).gain >= _WORTH_SHOOTING_FIRST


def _next_action(position: Position, hand: Hand) -> Order | None:
    fighter = hand.fighter
    if action := only_action(hand):
        return hand.order(action)
    if is_a_chase(hand.battle):
        return next_in_the_chase(hand, _WARINESS, lambda leap: _is_worth_it(position, leap, best_shot(hand).gain))
    if not fighter.aboard:
        return on_an_errand(hand) if has_an_errand(hand) else next_on_foot(hand)
    if hand.drives:
        return next_at_the_wheel(hand)
    if order := take_the_wheel(hand) or hand_to_hand(hand) or mend(hand, urgent=True) or work_the_gear(hand):
        return order
    if (off := get_off(hand)).gain > best_shot(hand).gain:
        return off.order
    if order := get_off_for_it(hand):
        return order
    if (leap := board(hand)) and _is_worth_it(position, leap, best_shot(hand).gain):
        return leap
    return scour(hand) or shoot(hand) or odd_jobs(hand) or abandon(hand)


def _is_worth_it(position: Position, order: Order, instead: float) -> bool:
    """Whether, played out on forks, it adds more than `instead` to the side's lead. A free action always does."""
    question = position.question
    option = question.option(order.action, order.unit)
    if option and option.free:
        return True
    ahead = Lookahead(position, lambda game: bool(game.question and game.question.topic == "activation"))
    later = ahead.mean(order, _FUTURES, lambda battle: lead(battle, question.side))
    return later - lead(position.state, question.side) > instead
