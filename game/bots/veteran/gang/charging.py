"""Charges, each played out on forks to the end of the turn and set against what he could do instead."""

from collections.abc import Iterator

from game.bots.position import Position, ending
from game.bots.rookie.fighting import edge_in_a_fight
from game.bots.veteran.gang.chances import strength
from game.bots.veteran.gang.field import Field
from game.bots.veteran.gang.footing import Survey
from game.bots.veteran.gang.threats import Threats
from game.bots.veteran.lookahead import Lookahead
from game.core.orders import Order
from game.rules.classic.charging import Charge
from game.rules.classic.medipack import patient_of
from game.rules.classic.moving import Move
from game.rules.classic.pace import pace
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.bases import gap

_FUTURES = 20
_MOST_TRIED = 3
_LEAST_EDGE = -0.1  # the chance to win a round less the chance to lose it
_LEAST_GAIN = 0.05
_ATLAS_ERROR = 3.0  # it measures between fixed spots, and from centre to centre
_REPLY = 0.6  # of the harm that the enemy could do in his turn, what he does


def best_charge(position: Position, field: Field) -> Order | None:
    battle, question = field.battle, position.question
    if battle.charges_closed or (end := ending(question)) is None:
        return None
    ahead = Lookahead(position, lambda game: game.state.clock != battle.clock)
    best, most, tried = None, _LEAST_GAIN, 0
    for _, charge, target in sorted(_promising(position, field), key=lambda each: -each[0]):
        order, fighter = charge.order(target.id), battle.fighters[charge.unit]
        if tried < _MOST_TRIED and not charge.refusal(order) and charge.reaches(target):
            tried += 1
            worth = _Outcome(field, fighter, target)
            gain = ahead.mean(order, _FUTURES, worth) - ahead.mean(end, _FUTURES if target.foes else 1, worth)
            if (gain := round(gain - _instead(position, field, fighter), 6)) > most:
                best, most = order, gain
    return best


def _promising(position: Position, field: Field) -> Iterator[tuple[float, Charge, Fighter]]:
    """Finding the way into contact is slow, so first guess which charges could pay."""
    battle = field.battle
    for fighter in field.threats.gang:
        charge = position.question.option(Charge.action, fighter.id)
        if not isinstance(charge, Charge) or charge.barred or patient_of(battle, fighter):
            continue
        for target in (battle.fighters[each] for each in charge.candidates()):
            on_foot = field.threats.lanes.atlas.distance(fighter.pos, target.pos) - _ATLAS_ERROR
            if max(on_foot, gap(fighter.pos, target.pos)) <= pace(fighter, "charge").allowance and not target.wild:
                edge = 0.0 if target.casualty else edge_in_a_fight(battle, fighter, target)
                if edge > _LEAST_EDGE and not (target.casualty and target.foes):
                    yield edge, charge, target


def _instead(position: Position, field: Field, fighter: Fighter) -> float:
    move = position.question.option(Move.action, fighter.id)
    return Survey(field, fighter, move.paces() if isinstance(move, Move) else (), None).over_standing_idle()


class _Outcome:
    """What a future is worth: those in the fight, and what the gang then has to fear."""

    def __init__(self, field: Field, fighter: Fighter, target: Fighter) -> None:
        self._caution, self._side = field.caution, fighter.side
        self._units = (fighter.id, target.id, *target.foes)

    def __call__(self, later: ClassicBattle) -> float:
        fighters = (later.fighters[unit] for unit in self._units)
        held = sum(_stake(each) * (self._caution if each.side == self._side else -1.0) for each in fighters)
        feared = Threats(later, self._side).to_the_others(None).sum() if later.present(self._side) else 0.0
        return float(held - feared * self._caution * _REPLY)


def _stake(fighter: Fighter) -> float:
    """He counts for what he can do, and for keeping off the bottle test."""
    return (strength(fighter) + (not fighter.casualty)) / 2
