"""Before the alarm."""

from game.bots import aims
from game.bots.rookie.fighting import edge_in_a_fight
from game.bots.rookie.missions.tasks import is_leaving
from game.core.orders import Order
from game.core.questions import Question
from game.core.space import ahead, bearing, flat_distance
from game.rules.classic.movement.charging import Charge
from game.rules.classic.state import ClassicBattle
from game.scenarios.classic.sentries.duty import Patrol
from game.scenarios.classic.sentries.watch import watch_of

_ON_A_SENTRY = 2
_LAST_TURNS = 2


def lies_low(battle: ClassicBattle, side: str) -> bool:
    """Any sentry who is hit will likely raise the alarm. That matters only to those with more to do than kill."""
    if not aims.is_sneaking(battle, side) or aims.turns_left(battle) < _LAST_TURNS:
        return False
    return any(each.kind != "destroy" for each in aims.aims_of(battle, side))


def pounce(battle: ClassicBattle, question: Question) -> Order | None:
    """A wandering sentry fights at half skill, and one who falls in a fight makes no sound."""
    if not aims.is_sneaking(battle, question.side) or battle.charges_closed:
        return None
    if not (sentries := [each for each in watch_of(battle).sentries(battle) if each.distracted and not each.casualty]):
        return None
    charges = (
        (edge_in_a_fight(battle, battle.fighters[charge.unit], sentry) - len(sentry.foes), charge, sentry)
        for charge in filter(None, (question.open_option(Charge, unit) for unit in question.units()))
        if not is_leaving(battle, battle.fighters[charge.unit])
        for sentry in sentries
        if sentry.id in charge.candidates() and len(sentry.foes) < _ON_A_SENTRY
    )
    best_first = sorted(charges, key=lambda each: -each[0])
    return question.first_legal(charge.order(sentry.id) for _, charge, sentry in best_first if charge.reaches(sentry))


def patrol(battle: ClassicBattle, question: Question) -> Order | None:
    """The enemy walks a sentry away from the nearest intruder, and his own side toward him."""
    move = next(option for option in question.options if isinstance(option, Patrol))
    sentry = move.fighter
    nearest = min(battle.enemies(sentry), key=lambda enemy: flat_distance(enemy.pos, sentry.pos), default=sentry)
    way = bearing(sentry.pos, nearest.pos) + 180 * (question.side != sentry.side)
    return move.plan([ahead(sentry.pos, way, move.paces()[0].allowance)])
