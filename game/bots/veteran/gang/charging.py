"""Charges, each played out on forks to the end of the turn and set against what he could do instead."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from game.bots.lookahead import Lookahead
from game.bots.position import Position, ending
from game.bots.rookie.charging import likely_in_reach
from game.bots.rookie.fighting import edge_in_a_fight
from game.bots.veteran.gang.chances import strength
from game.bots.veteran.gang.exchange import feared
from game.bots.veteran.gang.field import Field
from game.bots.veteran.gang.intentions import Intentions
from game.bots.veteran.gang.stakes import Stakes
from game.bots.veteran.gang.threats import Threats
from game.core.orders import Order
from game.rules.classic.movement.charging import Charge
from game.rules.classic.state import ClassicBattle, Fighter

_FUTURES = 20
_MOST_TRIED = 3
_GUESS_SLACK = 0.1  # a charge is tried if the guess at it falls no further short than this
_FINISHING_OFF = 0.15  # the guess, against someone who is down
_LEAST_GAIN = 0.1
_REPLY = 0.6  # of the harm that the enemy could do in his turn, what he does


def best_charge(position: Position, field: Field, intentions: Intentions) -> Order | None:
    battle, question = field.battle, position.question
    if battle.charges_closed or (end := ending(question)) is None:
        return None
    ahead = Lookahead(position, lambda game: game.state.clock != battle.clock)
    best, most, tried = None, _LEAST_GAIN, 0
    for guess, charge, target in sorted(_promising(position, field), key=lambda each: -each[0]):
        order, unit = charge.order(target.id), charge.unit
        instead = intentions.over_standing_idle(unit)
        hopeful = tried < _MOST_TRIED and guess + _GUESS_SLACK - instead > most
        if hopeful and not charge.refusal(order) and charge.reaches(target):
            tried += 1
            worth = partial(_outcome, field.stakes, (battle.fighters[unit], target, *battle.foes(target)))
            gain = ahead.mean(order, _FUTURES, worth) - ahead.mean(end, _FUTURES if target.foes else 1, worth)
            if (gain := round(gain - instead, 6)) > most:
                best, most = order, gain
    return best


def _promising(position: Position, field: Field) -> Iterator[tuple[float, Charge, Fighter]]:
    """Each with a guess at what it would gain."""
    for fighter in field.threats.gang:
        for charge, target in likely_in_reach(field.battle, position.question, fighter):
            if not (target.wild or target.casualty):
                wins = (1 + edge_in_a_fight(field.battle, fighter, target)) / 2
                yield wins * field.stakes.of(target) - (1 - wins) * field.stakes.of(fighter), charge, target
            elif not (target.wild or target.foes):
                yield _FINISHING_OFF, charge, target


def _outcome(stakes: Stakes, in_the_fight: Sequence[Fighter], later: ClassicBattle) -> float:
    """What a future is worth: those in the fight, and what the gang then has to fear."""
    weights = {f.id: stakes.weight(f) * (1 if f.side == stakes.side else -1) for f in in_the_fight}
    held = sum(_stake(later.fighters[unit]) * weight for unit, weight in weights.items())
    threats = Threats(later, stakes)
    return held - feared(np.array([threats.as_he_is(each) for each in threats.gang], ndmin=2)) * _REPLY


def _stake(fighter: Fighter) -> float:
    """He counts for what he can do, and for keeping off the bottle test."""
    return (strength(fighter) + (not fighter.casualty)) / 2
