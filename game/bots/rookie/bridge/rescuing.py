"""Dragging a fallen comrade into cover, when the rescuer has nothing better to do."""

from collections.abc import Iterator

import numpy as np

from game.bots.rookie.firepower import firepower
from game.bots.rookie.spot_map import spot_map
from game.core.orders import Order
from game.core.questions import Question
from game.core.space import Pos
from game.rules.classic.movement.rescue.carrying import Carry, is_safe
from game.rules.classic.movement.rescue.setting_out import Rescue, carrying_distance, rescuer_barred
from game.rules.classic.shooting.sight import cover, is_seen
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.bases import gap

_NEAR_ENOUGH = 5.0
_A_SHOT_NOT_TO_GIVE_UP = 0.12
_HAVENS_TRIED = 4


def worthwhile_rescue(battle: ClassicBattle, question: Question) -> Order | None:
    for comrade in battle.present(question.side):
        if comrade.status != "down" or comrade.move or comrade.rescued or comrade.aboard:
            continue
        near = [f for f in battle.friends(comrade) if gap(f.pos, comrade.pos) <= _NEAR_ENOUGH]
        near = [fighter for fighter in near if not rescuer_barred(battle, fighter)]
        if near and is_seen(battle, comrade) and not is_safe(battle, comrade, comrade.pos):
            orders = (_rescue_by(battle, question, fighter, comrade) for fighter in near)
            if order := next(filter(None, orders), None):
                return order
    return None


def _rescue_by(battle: ClassicBattle, question: Question, fighter: Fighter, comrade: Fighter) -> Order | None:
    guns = firepower(fighter)
    shots = (guns.worth(gap(fighter.pos, e.pos), cover(battle, fighter, e)) for e in battle.enemies(fighter))
    if any(worth >= _A_SHOT_NOT_TO_GIVE_UP for worth in shots) or not any(_havens(battle, comrade, fighter.profile.s)):
        return None
    rescue = question.option(Rescue.action, fighter.id)
    if not isinstance(rescue, Rescue) or rescue.refusal(rescue.order(comrade.id)):
        return None
    dash = rescue.dash(comrade)
    return rescue.order(comrade.id) if dash and any(_havens(battle, comrade, carrying_distance([dash]))) else None


def _havens(battle: ClassicBattle, comrade: Fighter, within: float) -> Iterator[Pos]:
    """Safe spots on his own floor, nearest first."""
    known = spot_map(battle.table)
    away = np.linalg.norm(known.points - comrade.pos, axis=1).round(3)
    (near,) = ((away <= within) & (abs(known.points[:, 2] - comrade.pos[2]) < 1)).nonzero()
    spots = (known.spots[index] for index in near[np.argsort(away[near], kind="stable")])
    return (spot for spot in spots if is_safe(battle, comrade, spot))


def carry_to_safety(battle: ClassicBattle, question: Question) -> Order | None:
    carry = question.options[0]
    assert isinstance(carry, Carry)
    havens = list(_havens(battle, battle.fighters[question.subject], carry.distance))[:_HAVENS_TRIED]
    orders = [order for order in (carry.plan([haven]) for haven in havens) if not carry.refusal(order)]
    return max(orders, key=lambda order: carry.saves(order.path[-1]), default=None)
