"""Choosing shots by their odds: in the shooting phase, on overwatch, and when sharing out hits."""

from collections.abc import Iterable, Iterator

from game.bots.aims import bounty
from game.bots.rookie.boldness import value
from game.core.orders import Order
from game.core.questions import Aim, Question
from game.rules.classic.combat.engagement import participants
from game.rules.classic.overwatch.crossfire import FireOnTheMove, first_to_fire
from game.rules.classic.shooting.caught_vehicles import vehicles_caught
from game.rules.classic.shooting.odds import shot_worth
from game.rules.classic.shooting.shooting_phase import Fire
from game.rules.classic.shooting.shot_preview import under_template
from game.rules.classic.shooting.shots import Shot
from game.rules.classic.shooting.targeting import impact_of
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.seats import bike_of, crew
from game.rules.classic.wounds.medipack import patient_of

_A_FRIEND_HIT = -2.5
_PARTLY_COVERED = 0.5
_ALREADY_PINNED = 0.85
_NEEDS_RECHARGING = 0.75
_JAM_RISK = 0.03  # for each sustained fire die
_LEAST_WORTH = 0.005  # below this, the risk to the ammunition outweighs it
_WORTH_SPRINGING = 0.04  # an overwatch shot, while others may yet walk into a better one


def next_shot(battle: ClassicBattle, question: Question) -> Order | None:
    for unit in question.units():
        fighter = battle.fighters.get(unit)
        free = fighter and question.can_act(unit) and not patient_of(battle, fighter)
        if free and (order := worth_firing(_shots(battle, question, unit))):
            return order
    return None


def worth_firing(shots: Iterable[tuple[float, Order]]) -> Order | None:
    """The best of them, if any is."""
    worth, order = max(shots, key=lambda each: each[0], default=(0.0, None))
    return order if worth > _LEAST_WORTH else None


def overwatch_shot(battle: ClassicBattle, question: Question) -> Order:
    more_to_come = battle.phase != "overwatch" and any(
        enemy.status == "standing" and not enemy.move and not enemy.gave_up_turn
        for enemy in battle.present(battle.active)
    )
    least = _WORTH_SPRINGING if more_to_come else _LEAST_WORTH
    shots = [shot for unit in question.units() for shot in _shots(battle, question, unit) if shot[0] > least]
    options = ((worth, question.option(order.action, order.unit)) for worth, order in shots)
    if first := first_to_fire((worth, option) for worth, option in options if isinstance(option, FireOnTheMove)):
        return first.best[1]
    return worth_firing(shots) or Order("hold")


def spread_hit(battle: ClassicBattle, question: Question) -> Order | None:
    """Each hit pins, and a second on the same fighter is often wasted."""
    spread = next((option for option in question.options if isinstance(option, Aim)), None)
    if spread is None or question.scene is None:
        return None
    already_hit = {mark.unit for mark in question.scene.marks}

    def appeal(unit: str) -> float:
        target = battle.fighters[unit]
        return 0.0 if target.foes else value(target) * (0.5 if unit in already_hit else 1.0)

    return spread.order(max(spread.targets, key=appeal))


def _shots(battle: ClassicBattle, question: Question, unit: str) -> Iterator[tuple[float, Order]]:
    for option in question.options_for(unit):
        if isinstance(option, FireOnTheMove):
            order = option.best[1]
            shot = option.by_spot[order.path[0]].shot
            yield worth_of(shot.target.battle, shot) if shot.target.fighter else option.best[0], order
        elif isinstance(option, Fire) and not option.barred:
            for order in map(option.order, option.targets):
                at_a_fighter = order.target in battle.fighters
                yield worth_of(battle, option.shot(order)) if at_a_fighter else option.worth(order), order


def worth_of(battle: ClassicBattle, shot: Shot) -> float:
    """The rules' odds against the target stand in for those against anyone else who may be hit."""
    target, (caught, _) = shot.target.fighter, under_template(battle, shot)
    assert target
    if caught:
        others = (each for each in caught if each.fighter is not target)
        stake = _stake(shot, target)
        stake += sum(_stake(shot, fighter) * (1.0 if wholly else _PARTLY_COVERED) for fighter, wholly in others)
        vehicles = vehicles_caught(battle, shot, shot.at, caught)
        stake -= sum(each.is_friend_of(shot.shooter.side) and each.can_be_harmed(impact_of(shot)) for each in vehicles)
    elif (bike := bike_of(battle, target)) and not target.foes:
        stake = sum(_stake(shot, fighter) for fighter in crew(battle, bike))
    else:
        stake = sum(_stake(shot, fighter) for fighter in participants(battle, target))
    worth = shot_worth(battle, shot) * stake * (1 - shot.attack.bursts * _JAM_RISK)
    return worth * _NEEDS_RECHARGING if "recharge" in shot.attack.mode.traits else worth


def _stake(shot: Shot, victim: Fighter) -> float:
    if victim.side == shot.shooter.side:
        return _A_FRIEND_HIT
    worth = value(victim) * bounty(shot.target.battle, shot.shooter.side, victim)
    return worth * (_ALREADY_PINNED if victim.status == "pinned" else 1.0)
