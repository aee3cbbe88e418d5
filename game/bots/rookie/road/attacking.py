"""The best shot, blow, charge or power that a fighter has."""

from collections.abc import Iterator
from itertools import islice

from game.bots.rookie.road.hand import Hand, Play, best
from game.bots.rookie.road.stakes import A_FIGHTER, gain, harm, is_a_prize, value
from game.core.orders import Order
from game.core.space import flat_distance
from game.rules.roadwar.attacks import Target
from game.rules.roadwar.combat.blows import Bout, blow_odds
from game.rules.roadwar.combat.engagement import foes
from game.rules.roadwar.combat.fighting import CoupDeGrace, Fight
from game.rules.roadwar.movement.charging import Charge
from game.rules.roadwar.shooting.ammo import Reload
from game.rules.roadwar.shooting.areas import TEMPLATE, under
from game.rules.roadwar.shooting.fire_options import Fire
from game.rules.roadwar.shooting.firing import area_of
from game.rules.roadwar.shooting.sight import nearest_enemy
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.targets import Person, enemy_targets
from game.rules.roadwar.vehicles.crews.boarding import FightAboard
from game.rules.roadwar.vehicles.damage import PartTarget
from game.rules.roadwar.vehicles.gunnery import mounted
from game.rules.roadwar.wyrd import Assail
from game.table.bases import gap

GOOD_SHOT = 0.25
_MOST_TARGETS = 5  # for each weapon: the odds are dear to work out
_MOST_CHARGES = 2
_NEAR = 8.0  # a target this far off looks half as promising
_A_FRIEND_CAUGHT = 0.8
_A_FOE_CAUGHT = 0.3
_A_LINE_ON_THE_PRIZE = 2.0
_ASSAIL_ON_FOOT, _ASSAIL_ABOARD = 0.1, 0.25  # shares of the victim's value
_UNDER_FIRE = 18.0


def best_shot(hand: Hand) -> Play:
    if hand.shot is None:
        hand.shot = best((*(play for fire in hand.each(Fire) for play in _shots(hand, fire)), *_assaults(hand)))
    return hand.shot


def shoot(hand: Hand, least: float = 0.0) -> Order | None:
    """It aims first, if there is time and a roll to hit."""
    worth, order = best_shot(hand)
    if order is None or worth < least:
        return None
    option = hand.question.option(order.action, order.unit)
    aims = isinstance(option, Fire) and option.cost == "basic" and not option.mode.template
    return (hand.order("aim") if aims else None) or order


def _promising(battle: RoadBattle, fighter: Fighter, targets: list[Target]) -> list[Target]:
    """The likeliest first, with only the weakest of each vehicle's like parts."""

    def promise(target: Target) -> float:
        sturdiness = (target.wounds + 1) * max(1, target.toughness)
        return round(value(battle, target) / sturdiness / (_NEAR + target.gap_from(fighter.pos)), 6)

    kept: dict[tuple[str, str], Target] = {}
    for target in sorted((each for each in targets if value(battle, each)), key=promise, reverse=True):
        kept.setdefault((target.unit, target.kind if isinstance(target, PartTarget) else ""), target)
    return list(kept.values())


def _shots(hand: Hand, fire: Fire) -> Iterator[Play]:
    if fire.action.endswith(":short"):
        return
    battle = hand.battle
    ranked = _promising(battle, hand.fighter, [fire.view.targets[key] for key in fire.candidates()])
    open_to_it = (target for target in ranked if not fire.refusal(fire.order(target.id)))
    chosen = list(islice(open_to_it, _MOST_TARGETS))
    # A hull is the easiest thing to hit, so it is always worth a look.
    hull = next((each for each in ranked if isinstance(each, PartTarget) and each.kind == "hull"), None)
    if hull and hull not in chosen and not fire.refusal(fire.order(hull.id)):
        chosen.append(hull)
    for target in chosen:
        order = fire.order(target.id)
        odds = fire.odds(order)
        wounds = next((float(each.chance) for each in odds if each.key == "wound"), 0.0)
        yield Play(gain(battle, target, odds) + wounds * _hook(fire, target) + _splash(fire, order), order)


def _hook(fire: Fire, target: Target) -> float:
    found = mounted(fire.battle, fire.gun.key)
    hooks = found and found[1].mount.line and isinstance(target, PartTarget) and is_a_prize(fire.battle, target.rig)
    return _A_LINE_ON_THE_PRIZE if hooks else 0.0


def _splash(fire: Fire, order: Order) -> float:
    if not fire.mode.covers_area:
        return 0.0
    caught = [each for each, _ in under(fire.battle, area_of(fire.shots(order)[0])) if each.id != order.target]
    friends = {each.unit for each in caught if each.side == fire.fighter.side}
    others = sum(each.side != fire.fighter.side and each.fighter is not None for each in caught)
    return others * _A_FOE_CAUGHT - len(friends) * _A_FRIEND_CAUGHT


def _assaults(hand: Hand) -> Iterator[Play]:
    for assail in hand.each(Assail):
        for victim in (hand.battle.fighters[key] for key in assail.targets):
            share = _ASSAIL_ABOARD if victim.aboard else _ASSAIL_ON_FOOT
            order = assail.order(victim.id)
            yield Play(share * value(hand.battle, Person(victim)) * float(assail.preview(order).chance("pass")), order)


def reload(hand: Hand) -> Order | None:
    return next((option.order() for option in hand.each(Reload)), None)


def duel(battle: RoadBattle, fighter: Fighter, foe: Fighter) -> float:
    """What a charge that gets there gains, less what the answering blows cost."""
    if foe.casualty:
        return A_FIGHTER / 2
    dealt = harm(Person(foe), blow_odds(battle, Bout(fighter, Person(foe), charging=True)))
    taken = harm(Person(fighter), blow_odds(battle, Bout(foe, Person(fighter))))
    return dealt * value(battle, Person(foe)) - (1 - dealt) * taken * A_FIGHTER


def best_charge(hand: Hand) -> Play:
    battle, fighter = hand.battle, hand.fighter
    offered = hand.question.option(Charge.action, fighter.id)
    if not isinstance(offered, Charge) or fighter.actions < 2:
        return best(())
    targets, plays = enemy_targets(battle, fighter), []
    for target in _promising(battle, fighter, [targets[key] for key in offered.candidates()])[:_MOST_CHARGES]:
        if target.fighter:
            worth = duel(battle, fighter, target.fighter)
        else:
            worth = gain(battle, target, blow_odds(battle, Bout(fighter, target, charging=True)))
        if worth > max(GOOD_SHOT, best_shot(hand).gain) and (order := hand.order(Charge.action, target.id)):
            plays.append(Play(worth * float(offered.preview(order).chance("reach")), order))
    return best(plays)


def hand_to_hand(hand: Hand) -> Order | None:
    """Against whoever is already within reach."""
    battle, plays = hand.battle, []
    for fight in hand.each(Fight):
        for key, bout in fight.bouts().items():
            plays.append(Play(gain(battle, bout.target, blow_odds(battle, bout)), fight.order(key)))
    for scuffle in hand.each(FightAboard):
        for key in scuffle.targets:
            order = scuffle.order(key)
            plays.append(Play(gain(battle, Person(battle.fighters[key]), scuffle.preview(order).odds), order))
    blow = best(plays)
    if blow.order and (foes(battle, hand.fighter) or blow.gain >= best_shot(hand).gain):
        return (hand.once("power:warp-strength") if hand.fighter.actions > 1 else None) or blow.order
    coup = hand.one(CoupDeGrace)
    return coup.order(max(coup.targets, key=lambda key: value(battle, Person(battle.fighters[key])))) if coup else None


def scour(hand: Hand) -> Order | None:
    """Calls up the flame when there is still time to use it."""
    enemy = nearest_enemy(hand.battle, hand.fighter)
    close = enemy and gap(enemy.pos, hand.fighter.pos) <= TEMPLATE[0]
    return hand.order("power:scouring") if close and hand.fighter.actions > 1 else None


def ward(hand: Hand) -> Order | None:
    """For a wyrd's spare action. Far from the enemy it is not worth the Perils."""
    enemy = nearest_enemy(hand.battle, hand.fighter)
    if not hand.fighter.powers or not enemy or flat_distance(enemy.pos, hand.fighter.pos) > _UNDER_FIRE:
        return None
    return hand.once("power:maintain") or hand.once("power:dark-shield")
