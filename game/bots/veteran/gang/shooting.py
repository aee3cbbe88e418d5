"""The shooting phase: each shot by the harm it does, the harm it prevents, and what it gives away."""

import numpy as np

from game.bots.rookie.shooting import worth_of
from game.bots.veteran.gang.exchange import Choices, best_plan
from game.bots.veteran.gang.field import Field
from game.bots.veteran.gang.guns import A_SHOT_SPENT
from game.core.orders import Order
from game.core.questions import Question
from game.rules.classic.shooting.odds import shot_odds
from game.rules.classic.shooting.shooting_phase import Fire
from game.rules.classic.state import Fighter
from game.rules.classic.wounds.medipack import patient_of


def next_shot(field: Field, question: Question) -> Order | None:
    """The hidden wait to see what the others' shots do."""
    gang = sorted(field.threats.gang, key=lambda fighter: fighter.hidden)
    shots = {fighter.id: _shots(field, question, fighter) for fighter in gang}
    picks = best_plan({fighter.id: _choices(field, fighter, shots[fighter.id]) for fighter in gang}).picks
    return next((shots[unit][pick - 1][1] for unit, pick in picks.items() if pick), None)


def _shots(field: Field, question: Question, fighter: Fighter) -> list[tuple[Fire, Order]]:
    if not question.can_act(fighter.id) or patient_of(field.battle, fighter):
        return []
    return [(fire, fire.order(target)) for fire in question.open_options(Fire, fighter.id) for target in fire.targets]


def _choices(field: Field, fighter: Fighter, shots: list[tuple[Fire, Order]]) -> Choices:
    """The first is to hold his fire."""
    battle, threats = field.battle, field.threats
    exposure = threats.to(fighter, np.full(1 + len(shots), threats.spot(fighter)))
    exposure[:, 0] = threats.as_he_is(fighter)
    merits, harm, pins = np.zeros(1 + len(shots)), np.zeros_like(exposure), np.zeros_like(exposure)
    rows = {enemy.id: row for row, enemy in enumerate(threats.enemies)}
    for column, (option, order) in enumerate(shots, 1):
        if order.target not in battle.fighters:
            merits[column] = option.worth(order) - A_SHOT_SPENT
            continue
        shot = option.shot(order)
        worth = worth_of(battle, shot) * field.stakes.weight(battle.fighters[order.target])
        if order.target in rows and worth > 0:
            merits[column], harm[rows[order.target], column] = -A_SHOT_SPENT, worth
            pins[rows[order.target], column] = shot_odds(battle, shot)[0].chance
        else:
            merits[column] = worth - A_SHOT_SPENT
    return Choices(merits, exposure, harm, pins)
